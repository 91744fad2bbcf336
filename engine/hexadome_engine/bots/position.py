"""A position as the bots size it up: who is still to act, and who will be where when it scores."""

from functools import lru_cache
from typing import Final

from hexadome_engine.bots.arrivals import Stride, breaks_away, crowd_of, gets_there, nearness, stays
from hexadome_engine.bots.bitboard import FAR, bitboard_of
from hexadome_engine.bots.card_stats import CardStats, stats_of
from hexadome_engine.bots.dice_odds import dice_odds_of
from hexadome_engine.bots.mission_goals import goals_of, marker_sites
from hexadome_engine.bots.next_zone import NextZone
from hexadome_engine.bots.scoring_sites import POINT, Crowd, Site, site, zone_sites
from hexadome_engine.sequence.deployment import entries
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.queries import ALLOWED, FIGURES, SECURES

MOVE_COST: Final = 2
"""What walking usually costs, for guessing how far others can get."""
_WEIGHING: Final = (ALLOWED["score"], FIGURES["presence"], SECURES)
_MOST_SITES: Final = 24
_SECURING: Final = 2
"""A character who secures a marker counts as this many more."""
_LATER: Final = 0.35
"""How much of what a place scores next round is owed to being there already."""


def fingerprint(game: Game) -> object:
    """The cache key of a `Position`."""
    active = game.activation.piece if game.activation else None
    hexes = [p.where if p is active else p.hex for p in game.pieces]
    profiles = [p.profile for p in game.characters]
    return game.activation, game.round, game.revealed, game.scoring_zone, hexes, profiles


class Position:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.bitboard = bitboard_of(game.grid)
        self.chances = dice_odds_of(game.library, game.edition)
        round = max(1, game.round)
        zones = zone_sites(self.bitboard, game.scenario, game.scoring_zone, round)
        self.sites = [*zones, *marker_sites(self.bitboard, game.scenario, game.library, round)]
        self.goes_on = game.round < game.scenario.rounds
        self.zone_moves = any(each.now and not each.later for each in self.sites)
        """Whether a place that scores this round won't the next."""
        self.active = game.activation.piece if game.activation else None
        self.waiting = _waiting(game)
        """The characters whose activation this round is still to come."""
        self.on_board: tuple[list[Piece], list[Piece]] = ([], [])
        """Each side's characters."""
        self.strides: dict[Piece, Stride] = {}
        self.holders: dict[Piece, list[Piece]] = {}
        """The enemies that a character would have to disengage from."""
        self.forfeits: dict[Piece, float] = {}
        """What a character whose stakes are known would lose by attacking."""
        self._weights: dict[Piece, int] = {}
        self._chances: list[tuple[dict[Piece, float], dict[Piece, float]]] = [
            ({}, {}) for _ in self.sites
        ]
        """By site and side: who may end the round there."""
        self._stats: dict[Piece, CardStats] = {}
        self._freedom: dict[Piece, float] = {}
        self._keeps: dict[Piece, float] = {}
        self._next_zone: NextZone | None = None
        self._pulls: dict[Piece, tuple[float, float]] = {}
        self._stakes: dict[Piece, list[tuple[Site, float, float]]] = {}
        self._free = 0, 0
        self._firepower: dict[int, tuple[float, float]] = {}
        self._from_the_bench: dict[int, int | None] = {}
        self._entries: dict[tuple[int, int], int] = {}
        in_force = game.active_effects.in_force()
        self._all_count_alike = not any(query in in_force for query in _WEIGHING)
        self._to_act = [0, 0]
        in_play = [p for p in game.characters if p.seat and p.where != "infirmary"]
        for piece in in_play:
            self._to_act[piece.side or 0] += piece in self.waiting
            if piece.hex is not None:
                self.on_board[piece.side or 0].append(piece)
        self._find_holders()
        for piece in in_play:
            self._count(piece, piece.side or 0)
        self._crowds = [
            (self._crowd(first), self._crowd(second)) for first, second in self._chances
        ]

    def build(self, piece: Piece) -> CardStats:
        stats = self._stats.get(piece)
        if stats is None:
            stats = stats_of(piece.profile, self.game.library, self.game.edition)
            self._stats[piece] = stats
        return stats

    def free(self) -> int:
        """The region that is open and holds no piece."""
        game = self.game
        if self._free[0] != game.occupied | game.blocked or not game.occupied:
            hexes = [p.hex for p in game.pieces if p.hex is not None]
            taken = self.bitboard.region(hexes + [t.hex for t in game.ground if t.terrain.blocked])
            self._free = game.occupied | game.blocked, self.bitboard.open & ~taken
        return self._free[1]

    def left(self, piece: Piece) -> int:
        """The damage that would remove it."""
        return max(1, self.game.attribute(piece, "health") - piece.damage)

    def steps_to(self, piece: Piece, site: Site) -> int:
        if piece.hex is not None:
            return site.steps[piece.hex]
        return self._steps_on_entering(piece.side or 0, site)

    def freedom(self, piece: Piece) -> float:
        """How much of its chance to get anywhere the enemies next to it leave it."""
        return self._freedom.get(piece, 1.0)

    def breaks_from(self, piece: Piece, holder: Piece, others: int = 0) -> float:
        assert piece.profile is not None and holder.profile is not None
        return breaks_away(self.chances, piece.profile.agility, holder.profile.brawn, others)

    def scoring(self, piece: Piece, stride: Stride) -> float:
        """What it is set to score this round, if nobody holds it."""
        best = 0.0
        for place, now, _ in self.stakes(piece):
            if now > best:
                best = max(best, now * gets_there(self.steps_to(piece, place), stride))
        return best

    def scoring_region(self, piece: Piece) -> int:
        """Where it would make a difference to this round's points."""
        region = 0
        for place, now, _ in self.stakes(piece):
            region |= place.region if now > 0.33 else 0
        return region

    def pulls(self, piece: Piece) -> tuple[float, float]:
        """What it stands to gain by walking from where it is: this round, and the next."""
        if piece not in self._pulls:
            stride, now, later = self.strides.get(piece, (0, 0)), 0.0, 0.0
            if stride[1]:
                now = self.scoring(piece, stride) - self.scoring(piece, (0, 0))
            near = nearness(piece.profile.speed if piece.profile else 0)
            for place, _, worth in self.stakes(piece) if self.goes_on else ():
                steps = self.steps_to(piece, place)
                later = max(later, worth * near[steps] * (1.0 if steps or self.zone_moves else 0.0))
            self._pulls[piece] = now, later * (1.0 if self.zone_moves else 0.36)
        return self._pulls[piece]

    def pinning(self, piece: Piece, enemy: Piece) -> float:
        """What the enemy loses by having to disengage from the piece."""
        now, later = self.pulls(enemy)
        holders = self.holders.get(enemy, ())
        share = 0.14 if len(holders) > (piece in holders) else 1.0
        later *= 0.4 if any(self.strides[enemy]) else 0.57
        return share * (0.6 * now + later) * (1 - self.breaks_from(enemy, piece))

    def from_the_bench(self, side: int) -> int | None:
        """The steps from where a side enters to next round's points, if their place is known."""
        if side not in self._from_the_bench:
            gaps = [self._steps_on_entering(side, each) for each in self.sites if each.later]
            self._from_the_bench[side] = min(gaps) if gaps else None
        return self._from_the_bench[side]

    def firepower(self, side: int) -> tuple[float, float]:
        """The damage that a side's characters usually deal: those still to act, and all."""
        if side not in self._firepower:
            to_come = in_all = 0.0
            for piece in self.game.characters:
                if piece.side == side:
                    damage_output = self.build(piece).damage_output
                    in_all += damage_output
                    if piece in self.waiting and piece.where != "infirmary":
                        to_come += damage_output
            self._firepower[side] = to_come, in_all
        return self._firepower[side]

    def _steps_on_entering(self, side: int, site: Site) -> int:
        key = side, self.game.occupied
        if key not in self._entries:
            self._entries[key] = self.bitboard.region(entries(self.game, side))
        for steps, near in enumerate(site.within):
            if near & self._entries[key]:
                return steps
        return FAR

    def expected_lead(self, side: int) -> float:
        """What the side is set to score at the sites this round, less what the rival is."""
        sites = zip(self.sites, self._crowds, strict=True)
        return sum([s.now.expected(at[side], at[1 - side]) for s, at in sites if s.now], 0.0)

    def stakes(self, piece: Piece) -> list[tuple[Site, float, float]]:
        """What its being at each site is worth this round, and for the rounds after."""
        stakes = self._stakes.get(piece)
        if stakes is None:
            stakes = self._stakes[piece] = self._site_stakes(piece, piece.side or 0)
            rule = self.game.scenario.scoring_zone
            if rule and rule.moves and self.goes_on:
                self._add_next_zones(piece, stakes)
            if self.game.scorer:
                self._add_goals(piece, stakes)
        return stakes

    def _add_goals(self, piece: Piece, stakes: list[tuple[Site, float, float]]) -> None:
        """Where a secondary's place overlaps a site, the overlap is worth both."""
        for region, now, later, idle in goals_of(self, piece):
            for other, other_now, other_later in stakes[:_MOST_SITES]:
                if overlap := other.region & region & self.bitboard.open:
                    both = site(self.bitboard, overlap, None, None)
                    stakes.append((both, now + other_now, later + other_later))
            stakes.append((site(self.bitboard, region, None, None), now, later))
            if idle:
                self.forfeits[piece] = now

    def _add_next_zones(self, piece: Piece, stakes: list[tuple[Site, float, float]]) -> None:
        """The middle is the last of the sites."""
        if self._next_zone is None:
            self._next_zone = NextZone(self, self.expected_lead(0))
        unscored = 1.0
        for first, second in self._chances:
            for other, chance in [*first.items(), *second.items()]:
                unscored *= 1.0 if other is piece else 1 - chance
        places, in_reach = self._next_zone.stakes(piece, unscored)
        middle, _, pull = stakes.pop()
        places.append((pull + in_reach, middle))
        near = nearness(piece.profile.speed if piece.profile else 0)
        for number, (place, now, later) in enumerate(stakes):
            # Whoever scores there goes on from there.
            at = self.bitboard.one_of(place.core or place.region, False)
            onward = [worth * near[other.steps[at]] for worth, other in places]
            stakes[number] = place, now, 0.33 * later + 0.69 * max(onward)
        stakes += [(place, 0.0, worth) for worth, place in places]

    def _site_stakes(self, piece: Piece, side: int) -> list[tuple[Site, float, float]]:
        weight = self._weights.get(piece, 1)
        keeps = POINT * self._keeps.get(piece, 1.0)
        stakes = []
        for number, place in enumerate(self.sites):
            now, later = 0.0, place.pull
            chances, crowds = self._chances[number][side], self._crowds[number]
            own, rival = crowds[side], crowds[1 - side]
            if piece in chances:
                own = self._crowd({other: p for other, p in chances.items() if other is not piece})
            if place.now:
                now = keeps * place.now.joining(own, rival, weight)
            if place.later:
                # By then anyone may have come to dispute it.
                later += _LATER * place.later.joining(_faded(own), _faded(rival, 0.33), weight or 1)
            stakes.append((place, now, later))
        return stakes

    def _crowd(self, chances: dict[Piece, float]) -> Crowd:
        if self._all_count_alike:
            return crowd_of(chances.values()) if chances else ()
        return crowd_of([p for piece, p in chances.items() for _ in range(self._weights[piece])])

    def _find_holders(self) -> None:
        for piece in self.on_board[0]:
            apart = self.game.grid.distance[piece.hex or 0]
            for enemy in self.on_board[1]:
                if apart[enemy.hex or 0] == 1:
                    self.holders.setdefault(piece, []).append(enemy)
                    self.holders.setdefault(enemy, []).append(piece)
        for piece, holders in self.holders.items():
            chances = [self.breaks_from(piece, holder, len(holders) - 1) for holder in holders]
            self._freedom[piece] = min(chances)

    def _count(self, piece: Piece, side: int) -> None:
        """Adds it to the crowds of the sites that it is at, or of the one that it will go to."""
        at = piece.hex
        self.strides[piece] = stride = self.stride(piece)
        self._weights[piece] = 1 if self._all_count_alike else self._weight(piece)
        to_act = self._to_act[1 - side]
        keeps = self._keeps[piece] = stays(to_act, self.left(piece)) if to_act else 1.0
        nearest, gap = -1, stride[1] + 1 if stride[1] else 0
        for number, place in enumerate(self.sites):
            steps = self.steps_to(piece, place) if at is None else place.steps[at]
            if not steps and at is not None and (place.now or place.later):
                self._chances[number][side][piece] = keeps * (0.94 if stride[1] else 1.0)
                if place.now:
                    nearest, gap = -1, 0
            elif steps < gap and place.now:
                nearest, gap = number, steps
        if nearest >= 0:
            arrives = 0.74 * gets_there(gap, stride) * self.freedom(piece)
            self._chances[nearest][side][piece] = keeps * arrives

    def _weight(self, piece: Piece) -> int:
        """How many characters it counts as at a site."""
        game = self.game
        if not game.allowed(piece, "score"):
            return 0
        weight = min(4, max(0, game.answer(FIGURES["presence"], piece, 1)))
        return weight + _SECURING * bool(game.scorer and game.answer(SECURES, piece, False))

    def stride(self, piece: Piece) -> Stride:
        game, activation = self.game, self.game.activation
        if activation and activation.piece is piece:
            energy, spare = activation.action_points, activation.movement_points
        elif piece in self.waiting:
            energy, spare = game.attribute(piece, "energy"), 0
        else:
            return 0, 0
        if not game.allowed(piece, "spend-movement"):
            return 0, 0
        speed, moves = game.attribute(piece, "speed"), energy // MOVE_COST
        return spare + speed * (moves > 1), spare + speed * moves


@lru_cache(maxsize=4096)
def _faded(crowd: Crowd, newcomer: float = 0.0) -> Crowd:
    """The same crowd, a round later."""
    return crowd_of([newcomer, *[0.83 * tenths / 10 for tenths in crowd]])


def _waiting(game: Game) -> frozenset[Piece]:
    if not game.revealed:
        return frozenset(game.characters)
    # As a set, the cards that are still face down show nothing of their order.
    first, second = game.sides
    return frozenset(game.due + first.order[game.revealed :] + second.order[game.revealed :])
