"""Probabilities, kept as whole-number weights until they are reported as fractions."""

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
"""The limit on the different ways in which one pool may fall."""

TOO_MANY = "This roll can go in too many ways to count them all. Try fewer dice or rerolls."


class OddsError(HexadomeError):
    """The roll can't be made, or has too many possibilities to count."""


class NodeValue(NamedTuple):
    """The expected result from a point in a roll, with `Search.certainty` standing for 1."""

    advantage: tuple[int, ...]
    """What the active side maximises and its rival minimises, the most important first."""
    harm: int
    """The damage to both sides, which both minimise when the advantage is equal."""
    facts: Mapping[Fact, int]


def weighted_average(weighted: Iterable[tuple[int, NodeValue]]) -> NodeValue:
    """The value of a chance node."""
    # Many outcomes lead to the same object, which is then added up once.
    weights: dict[int, int] = defaultdict(int)
    values = {}
    for weight, value in weighted:
        weights[id(value)] += weight
        values[id(value)] = value
    total, harm = sum(weights.values()), 0
    facts: dict[Fact, int] = defaultdict(int)
    advantages = []
    for key, value in values.items():
        weight = weights[key]
        advantages.append([weight * each for each in value.advantage])
        harm += weight * value.harm
        for fact, chance in value.facts.items():
            facts[fact] += weight * chance
    advantage = tuple(sum(column) // total for column in zip(*advantages, strict=True))
    chances = {fact: each // total for fact, each in facts.items()}
    return NodeValue(advantage, harm // total, chances)


def best(values: Iterable[NodeValue], side: int) -> NodeValue:
    """The value of a player's choice. Of equal options, the first is taken."""
    if side == 0:
        return max(values, key=lambda value: (value.advantage, -value.harm))
    return min(values, key=lambda value: (value.advantage, value.harm))


def distribution(weights: Mapping[int, int]) -> Distribution:
    total = sum(weights.values())
    return {amount: Fraction(weights[amount], total) for amount in sorted(weights)}


def mean(chances: Distribution) -> Fraction:
    return sum((amount * chance for amount, chance in chances.items()), Fraction(0))
