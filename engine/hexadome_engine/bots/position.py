"""A position as the bots size it up: who is still to act, and who will be where when it scores."""

from typing import Final

from hexadome_engine.bots.bitboard import FAR, bitboard_of
from hexadome_engine.bots.card_stats import CardStats, stats_of
from hexadome_engine.bots.dice_odds import dice_odds_of
from hexadome_engine.bots.mission_goals import goals_of, marker_sites
from hexadome_engine.bots.scoring_sites import POINT, Site, site, zone_sites
from hexadome_engine.sequence.deployment import entries
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.queries import ALLOWED, FIGURES, SECURES

MOVE_COST: Final = 2
"""What walking usually costs, for guessing how far others can get."""
_STAYS: Final = (1.0, 0.92, 0.86, 0.82, 0.8)
"""The chance of keeping a place, by how many enemies are still to act."""
_WEIGHING: Final = (ALLOWED["score"], FIGURES["presence"], SECURES)
_MOST_SITES: Final = 24
_SECURING: Final = 2
"""A character who secures a marker counts as this many more."""
_LATER: Final = 0.45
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
        self.strides: dict[Piece, tuple[int, int]] = {}
        """How far a character can still walk this round: leaving it time to act, and at all."""
        self.forfeits: dict[Piece, float] = {}
        """What a character whose stakes are known would lose by attacking."""
        self._weights: dict[Piece, int] = {}
        self._crowds = [[(0, 0), (0, 0)] for _ in self.sites]
        """By site and side."""
        self._counted: dict[Piece, dict[Site, bool]] = {}
        """The crowds that a character is counted in, and whether as being there already."""
        self._stakes: dict[Piece, list[tuple[Site, float, float]]] = {}
        self._free = 0, 0
        self._firepower: dict[int, tuple[float, float]] = {}
        self._from_the_bench: dict[int, int | None] = {}
        self._entries: dict[tuple[int, int], int] = {}
        in_force = game.active_effects.in_force()
        self._all_count_alike = not any(query in in_force for query in _WEIGHING)
        to_act = [0, 0]
        for piece in game.characters:
            if piece.seat and piece.where != "infirmary":
                self._count(piece, piece.seat.side)
                to_act[piece.seat.side] += piece in self.waiting
        self._stays = _STAYS[min(4, to_act[1])], _STAYS[min(4, to_act[0])]

    def build(self, piece: Piece) -> CardStats:
        return stats_of(piece.profile, self.game.library, self.game.edition)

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
        stays = self._stays[side], self._stays[1 - side]
        sites = zip(self.sites, self._crowds, strict=True)
        return sum([s.now.expected(at[side], at[1 - side], *stays) for s, at in sites if s.now])

    def stakes(self, piece: Piece) -> list[tuple[Site, float, float]]:
        """What its being at each site is worth this round, and for the rounds after."""
        stakes = self._stakes.get(piece)
        if stakes is None:
            stakes = self._stakes[piece] = self._site_stakes(piece, piece.side or 0)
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

    def _site_stakes(self, piece: Piece, side: int) -> list[tuple[Site, float, float]]:
        weight, counted = self._weights.get(piece, 1), self._counted.get(piece, {})
        stays, rival_stays = self._stays[side], self._stays[1 - side]
        stakes = []
        for place, crowds in zip(self.sites, self._crowds, strict=True):
            now, later = 0.0, place.pull
            (there, coming), rival = crowds[side], crowds[1 - side]
            own = (there, coming)
            if place in counted:
                own = (there - weight, coming) if counted[place] else (there, coming - weight)
            if place.now:
                now = POINT * stays * place.now.joining(own, rival, stays, rival_stays, weight)
            if place.later:
                # By then anyone may have come to dispute it.
                rival = rival[0], rival[1] + 1
                later += _LATER * place.later.joining(own, rival, 0.75, 0.75, weight or 1)
            stakes.append((place, now, later))
        return stakes

    def _count(self, piece: Piece, side: int) -> None:
        """Adds it to the crowds of the sites that it is at, or of the one that it will go to."""
        at = piece.hex
        if at is not None:
            self.on_board[side].append(piece)
        self.strides[piece] = stride = self.stride(piece)
        weight = self._weights[piece] = 1 if self._all_count_alike else self._weight(piece)
        counted = self._counted[piece] = {}
        nearest, gap = -1, stride[1] + 1 if stride[1] else 0
        for number, place in enumerate(self.sites):
            steps = self.steps_to(piece, place) if at is None else place.steps[at]
            if not steps and at is not None:
                there, coming = self._crowds[number][side]
                self._crowds[number][side], counted[place] = (there + weight, coming), True
                if place.now:
                    nearest, gap = -1, 0
            elif steps < gap and place.now:
                nearest, gap = number, steps
        if nearest >= 0:
            there, coming = self._crowds[nearest][side]
            self._crowds[nearest][side] = there, coming + weight
            counted[self.sites[nearest]] = False

    def _weight(self, piece: Piece) -> int:
        """How many characters it counts as at a site."""
        game = self.game
        if not game.allowed(piece, "score"):
            return 0
        weight = min(4, max(0, game.answer(FIGURES["presence"], piece, 1)))
        return weight + _SECURING * bool(game.scorer and game.answer(SECURES, piece, False))

    def stride(self, piece: Piece) -> tuple[int, int]:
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


def _waiting(game: Game) -> frozenset[Piece]:
    if not game.revealed:
        return frozenset(game.characters)
    # As a set, the cards that are still face down show nothing of their order.
    first, second = game.sides
    return frozenset(game.due + first.order[game.revealed :] + second.order[game.revealed :])
