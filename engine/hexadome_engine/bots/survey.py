"""A position as the bots size it up: who is still to act, and who will be where when it scores."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hexadome_engine.bots.builds import Build, build_of
from hexadome_engine.bots.chances import chances_of
from hexadome_engine.bots.chart import FAR, chart_of
from hexadome_engine.bots.objectives import goals_of, marker_sites
from hexadome_engine.bots.sites import Site, site, zone_sites
from hexadome_engine.deployment import entries
from hexadome_engine.queries import FIGURES, SECURES

if TYPE_CHECKING:
    from hexadome_engine.game import Game
    from hexadome_engine.table import Piece

MOVE_COST = 2
"""What walking usually costs, for guessing how far others can get."""
_STAYS = (1.0, 0.92, 0.86, 0.82, 0.8)
"""The chance of keeping a place, by how many enemies are still to act."""
_MOST_SITES = 24
_SECURING = 2
"""Securing a marker is taken for counting as so many more characters."""
_LATER = 0.5
"""How much of what a place scores next round is owed to being there already."""


def fingerprint(game: Game) -> object:
    """A survey serves for as long as this stays the same."""
    active = game.activation.piece if game.activation else None
    pieces = [(p.where if p is active else p.hex, p.profile) for p in game.pieces]
    return game.activation, game.round, game.revealed, game.scoring_zone, pieces


class Survey:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.chart = chart_of(game.grid)
        self.chances = chances_of(game.library, game.edition)
        round = max(1, game.round)
        self.sites = zone_sites(self.chart, game.scenario, game.scoring_zone, round)
        if game.scorer:
            self.sites = [
                *self.sites,
                *marker_sites(self.chart, game.scenario, game.library, round),
            ]
        self.goes_on = game.round < game.scenario.rounds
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
        self._crowds = [[0, 0, 0, 0] for _ in self.sites]
        self._counted: dict[Piece, list[tuple[int, int]]] = {}
        self._stakes: dict[Piece, list[tuple[Site, float, float]]] = {}
        to_act = [0, 0]
        for piece in game.characters:
            if piece.seat and piece.where != "infirmary":
                self._count(piece, piece.seat.side)
                to_act[piece.seat.side] += piece in self.waiting
        self._stays = _STAYS[min(4, to_act[1])], _STAYS[min(4, to_act[0])]

    def build(self, piece: Piece) -> Build:
        assert piece.profile is not None
        return build_of(piece.profile, self.game.library, self.game.edition)

    def free(self) -> int:
        """The region that is open and holds no piece."""
        taken = [piece.hex for piece in self.game.pieces if piece.hex is not None]
        return self.chart.open & ~self.chart.region(taken)

    def left(self, piece: Piece) -> int:
        """The damage that would remove it."""
        return max(1, self.game.attribute(piece, "health") - piece.damage)

    def steps_to(self, piece: Piece, site: Site) -> int:
        if piece.hex is not None:
            return site.steps[piece.hex]
        ways_in = self.chart.region(entries(self.game, piece.side or 0))
        return next((n for n, near in enumerate(site.within) if near & ways_in), FAR)

    def stakes(self, piece: Piece) -> list[tuple[Site, float, float]]:
        """What its being at each site is worth this round, and for the rounds after."""
        if piece not in self._stakes:
            side = piece.side or 0
            self._stakes[piece] = [
                self._stake(piece, side, number) for number in range(len(self.sites))
            ]
            if self.game.scorer:
                self._add_goals(piece, self._stakes[piece])
        return self._stakes[piece]

    def _add_goals(self, piece: Piece, stakes: list[tuple[Site, float, float]]) -> None:
        """Where a secondary's place overlaps a site, the overlap is worth both."""
        for region, now, later, idle in goals_of(self, piece):
            for other, other_now, other_later in stakes[:_MOST_SITES]:
                if overlap := other.region & region & self.chart.open:
                    both = site(self.chart, overlap, None, None)
                    stakes.append((both, now + other_now, later + other_later))
            stakes.append((site(self.chart, region, None, None), now, later))
            if idle:
                self.forfeits[piece] = now

    def _stake(self, piece: Piece, side: int, number: int) -> tuple[Site, float, float]:
        site, crowds = self.sites[number], self._crowds[number].copy()
        weight = self._weights.get(piece, 1)
        for counted_at, slot in self._counted.get(piece, ()):
            crowds[slot] -= weight * (counted_at == number)
        own = crowds[2 * side], crowds[2 * side + 1]
        rival = crowds[2 - 2 * side], crowds[3 - 2 * side]
        now, later, stays = 0.0, site.pull, self._stays[side]
        if site.now:
            now = stays * site.now.joining(own, rival, stays, self._stays[1 - side], weight)
        if site.later:
            # By then anyone may have come to dispute it.
            later += _LATER * site.later.joining(
                own, (rival[0], rival[1] + 1), 0.75, 0.75, weight or 1
            )
        return site, now, later

    def _count(self, piece: Piece, side: int) -> None:
        if piece.hex is not None:
            self.on_board[side].append(piece)
        self.strides[piece] = stride = self.stride(piece)
        steps = [self.steps_to(piece, site) for site in self.sites]
        counted = [
            (n, 2 * side) for n, gap in enumerate(steps) if not gap and piece.hex is not None
        ]
        if stride[1] and not any(self.sites[n].now for n, _ in counted):
            gaps = [(gap, n) for n, gap in enumerate(steps) if self.sites[n].now]
            if gaps and min(gaps)[0] <= stride[1]:
                counted.append((min(gaps)[1], 2 * side + 1))
        weight = self._weights[piece] = self._weight(piece)
        for number, slot in counted:
            self._crowds[number][slot] += weight
        self._counted[piece] = counted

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
    return frozenset((*game.due, *(p for side in game.sides for p in side.order[game.revealed :])))
