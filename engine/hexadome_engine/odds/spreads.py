"""Chances, kept as whole numbers until they are reported."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from hexadome_engine.common.errors import HexadomeError

Distribution = Mapping[int, Fraction]
"""The chance of each amount that can come up, in rising order."""

Fact = tuple[str, Hashable]
"""Something that can be true of a roll, such as `("dealt", 2)`."""


MAX_HANDS = 30_000
"""The different ways in which one pool may fall."""

TOO_MANY = "This roll can go in too many ways to count them all. Try fewer dice or rerolls."


class OddsError(HexadomeError):
    """The roll can't be made, or has too many possibilities to count."""


class Spread(NamedTuple):
    """What follows from some point in a roll. Every number is a multiple of one certainty."""

    edge: tuple[int, ...]
    """What the active side wants high and its rival low, the weightiest first."""
    harm: int
    """The damage to both sides, which either wants low when the edge is the same."""
    facts: Mapping[Fact, int]


def mixed(weighted: Iterable[tuple[int, Spread]]) -> Spread:
    """Chance picks one of the spreads."""
    # Many outcomes lead to the very same spread, which is then added up once.
    weights: dict[int, int] = defaultdict(int)
    spreads = {}
    for weight, spread in weighted:
        weights[id(spread)] += weight
        spreads[id(spread)] = spread
    total, harm = sum(weights.values()), 0
    facts: dict[Fact, int] = defaultdict(int)
    edges = []
    for key, spread in spreads.items():
        weight = weights[key]
        edges.append([weight * each for each in spread.edge])
        harm += weight * spread.harm
        for fact, chance in spread.facts.items():
            facts[fact] += weight * chance
    edge = tuple(sum(column) // total for column in zip(*edges, strict=True))
    return Spread(edge, harm // total, {fact: each // total for fact, each in facts.items()})


def best(spreads: Iterable[Spread], side: int) -> Spread:
    """A player picks one of the spreads; of equals, the first."""
    if side == 0:
        return max(spreads, key=lambda spread: (spread.edge, -spread.harm))
    return min(spreads, key=lambda spread: (spread.edge, spread.harm))


def distribution(weights: Mapping[int, int]) -> Distribution:
    total = sum(weights.values())
    return {amount: Fraction(weights[amount], total) for amount in sorted(weights)}


def mean(chances: Distribution) -> Fraction:
    return sum((amount * chance for amount, chance in chances.items()), Fraction(0))
