"""Where a scoring zone that moves may go next, and who is placed to score there."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from typing import TYPE_CHECKING, Final, NamedTuple

from hexadome_engine.bots.arrivals import crowd_of, next_round
from hexadome_engine.bots.bitboard import FAR, Bitboard
from hexadome_engine.bots.scoring_sites import Payoff, Site, payoff_of_the_next_zone, site
from hexadome_engine.model.scenarios import Scenario
from hexadome_engine.state.pieces import Piece

if TYPE_CHECKING:
    from hexadome_engine.bots.position import Position

_NEXT_ROUND: Final = 0.7
"""How much of what a character may score next round is owed to where it ends this one."""
_UNDECIDED: Final = 0.2
"""The chance to be in any next zone, for one who has yet to pick its place."""
_KEPT: Final = 2
"""How many of the zones are weighed as places to wait by."""


class _Zone(NamedTuple):
    inside: Site
    beside: Site
    """Only an empty zone can be picked."""
    payoff: Payoff
    from_the_bench: int
    """The steps from the nearest other zone."""


_Runner = tuple[Piece, int, Sequence[float], float, float]
"""A character, its side, its chances by steps, the share of those that it has, and its least."""


class Contest:
    """Next round's race to one zone."""

    def __init__(self, runners: Sequence[_Runner], zone: _Zone) -> None:
        self.zone = zone
        self.chances: tuple[dict[Piece, float], dict[Piece, float]] = ({}, {})
        """By side."""
        for piece, side, by_steps, share, least in runners:
            steps = zone.from_the_bench if piece.hex is None else zone.inside.steps[piece.hex]
            if (chance := least + share * by_steps[steps]) > 0.04:
                self.chances[side][piece] = chance
        self._crowds = crowd_of(self.chances[0].values()), crowd_of(self.chances[1].values())
        self.lead = zone.payoff.expected(self._crowds[0], self._crowds[1])
        """The first side's."""

    def joining(self, piece: Piece, side: int) -> float:
        own, chances = self._crowds[side], self.chances[side]
        if piece in chances:
            own = crowd_of([chance for other, chance in chances.items() if other is not piece])
        return self.zone.payoff.joining(own, self._crowds[1 - side], 1)


class NextZone:
    def __init__(self, position: Position, lead: float) -> None:
        """`lead` is what the first side is set to score this round, less what the second is."""
        game = position.game
        zones = _zones(position.bitboard, game.scenario, max(1, game.round))
        current, runners = zones.get(game.scoring_zone or ""), _runners(position, False)
        self._same = Contest(runners, current) if current else None
        self._others = [
            Contest(runners, zone)
            for name, zone in zones.items()
            if zone is not current and name not in game.burnt
        ]
        lead += game.sides[0].points - game.sides[1].points
        first_picks = _rounded(1 / (1 + exp(max(-9.0, min(9.0, 0.79 * lead)))))
        self._picks = first_picks, 1 - first_picks
        """By side: the chance that it is the Underdog."""
        self._picked_by = _choice(self._others, 1), _choice(self._others, -1)

    def stakes(self, piece: Piece, unscored: float) -> tuple[list[tuple[float, Site]], float]:
        """What waiting by the best zones is worth, and what being in reach of them all is.

        `unscored` is the chance that nobody else scores, which leaves the zone where it is.
        """
        side = piece.side or 0
        sign, picks = 1 - 2 * side, self._picks[side]
        gains = [contest.joining(piece, side) for contest in self._others]
        without = [
            sign * contest.lead - gain * contest.chances[side].get(piece, 0.0)
            for contest, gain in zip(self._others, gains, strict=True)
        ]
        best, moves = max(without, default=0.0), _NEXT_ROUND * (1 - unscored)
        found: list[tuple[float, Site]] = []
        own_best = guarding = 0.0
        for place, contest in enumerate(self._others):
            own = picks * max(0.11 * gains[place], without[place] + 0.77 * gains[place] - best)
            theirs = (1 - picks) * self._picked_by[1 - side][place] * gains[place]
            own_best, guarding = max(own_best, own), guarding + theirs
            found.append((moves * (own + 0.6 * theirs), contest.zone.beside))
        found = sorted(found, key=lambda each: -round(each[0], 6))[:_KEPT]
        if self._same and unscored > 0.031:
            worth = _NEXT_ROUND * unscored * self._same.joining(piece, side)
            found.append((1.6 * worth + 0.26 * moves * own_best, self._same.zone.beside))
        return found, moves * (0.2 * own_best + 0.38 * guarding)


def leads_in(position: Position, side: int, names: Sequence[str]) -> list[float]:
    """What a side would score in each zone next round, less what the rival would."""
    game = position.game
    zones = _zones(position.bitboard, game.scenario, game.round)
    runners = _runners(position, True)
    leads = [Contest(runners, zones[name]).lead if name in zones else 0.0 for name in names]
    return [(1 - 2 * side) * lead for lead in leads]


def _runners(position: Position, is_settled: bool) -> list[_Runner]:
    """`is_settled` says whether everyone has ended this round."""
    runners: list[_Runner] = []
    for piece in position.game.characters:
        speed, side = piece.profile.speed if piece.profile else 0, piece.side or 0
        share, least = position.freedom(piece), 0.0
        if piece.hex is not None and not is_settled and position.strides[piece][1]:
            share, least = 0.58 * share, _UNDECIDED * share
        # From the bench it comes short of energy, with one Move to spend.
        runners.append(
            (piece, side, next_round(speed, 1 if piece.hex is None else 2), share, least)
        )
    return runners


def _choice(contests: Sequence[Contest], sign: int) -> list[float]:
    """How likely a side is to pick each."""
    weights = [_rounded(exp(max(-9.0, min(9.0, 1.3 * sign * each.lead)))) for each in contests]
    total = sum(weights, 0.0)
    return [weight / total for weight in weights]


def _rounded(number: float) -> float:
    """The last digit of `exp` may differ between machines."""
    return round(number, 6)


@lru_cache(maxsize=64)
def _zones(bitboard: Bitboard, scenario: Scenario, round: int) -> dict[str, _Zone]:
    zones, grid = {}, bitboard.grid
    entries = [index for name in grid.deployment_zones for index in grid.zones[name]]
    for name in bitboard.grid.deployment_zones:
        region = bitboard.region(bitboard.grid.zones[name])
        around = bitboard.grown(region) & bitboard.open & ~region or region
        if payoff := payoff_of_the_next_zone(scenario, name, round):
            inside, beside = site(bitboard, region, None, None), site(bitboard, around, None, None)
            gap = min(filter(None, [inside.steps[index] for index in entries]), default=FAR)
            zones[name] = _Zone(inside, beside, payoff, gap)
    return zones
