"""The chance that a character is at a site when it is scored."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from hexadome_engine.bots.bitboard import FAR
from hexadome_engine.bots.dice_odds import DiceOdds
from hexadome_engine.bots.scoring_sites import Crowd
from hexadome_engine.common.values import Pool

Stride = tuple[int, int]
"""How far a character can still walk this round: leaving it time to act, and at all."""


def crowd_of(chances: Iterable[float]) -> Crowd:
    return tuple(sorted([round(10 * chance) for chance in chances if chance > 0.037]))


def gets_there(steps: int, stride: Stride) -> float:
    if not steps:
        return 1.0
    return 0.72 if steps <= stride[0] else 0.83 if steps <= stride[1] else 0.0


def stays(enemies_to_act: int, health_left: int) -> float:
    """The chance that it is neither fragged nor moved away."""
    return max(0.14, 1 - enemies_to_act * (0.035 + 0.14 / health_left))


@lru_cache(maxsize=4096)
def breaks_away(chances: DiceOdds, agility: Pool, brawn: Pool, others: int) -> float:
    """How much of its chance to get somewhere it keeps, if it has to disengage first."""
    return (0.087 + 0.81 * (1 - chances.opposed(agility, brawn)[0][0])) * 0.75**others


@cache
def nearness(speed: int) -> Sequence[float]:
    """By steps from a site: how much of its worth for later rounds is kept."""
    moves = [0.9 if n <= speed else 0.68 if n <= 2 * speed else 0.41 for n in range(FAR + 1)]
    return (1.0, *[moves[n] - 0.35 * n / (n + 10) for n in range(1, FAR + 1)])


@cache
def next_round(speed: int, moves: int) -> Sequence[float]:
    """By steps from a zone as a round starts: the chance of ending the round in it."""
    return [
        0.92 - n / 100 if n <= speed else 0.68 - n / 100 if n <= moves * speed else 0.0
        for n in range(FAR + 1)
    ]
