"""Every way that a roll's dice can fall, with the ways that play alike taken together."""

from collections.abc import Hashable, Iterator, Sequence
from enum import IntEnum
from itertools import product
from math import prod
from typing import NamedTuple

from hexadome_engine.common.values import Symbol
from hexadome_engine.model.components import Die
from hexadome_engine.odds.weights import MAX_HANDS, TOO_MANY, OddsError
from hexadome_engine.state.dice import Rolled

Face = tuple[Symbol, ...]
Hand = tuple[tuple[Die | None, Face], ...]
"""One side's dice as they lie. Its fixed symbols have no die."""


class Detail(IntEnum):
    """How closely the rules look at one side's dice."""

    TOTALS = 0
    FACES = 1
    """A critical block may remove one."""
    DICE = 2
    """They may be rerolled, or picked by colour."""


class Throw(NamedTuple):
    hands: tuple[Hand, ...]
    details: tuple[Detail, ...]
    """For each hand, the detail in which it matches all the throws that this one stands for."""


def dice_signature(dice: Sequence[Rolled], detail: Detail) -> Hashable:
    """Equal for dice that are the same in so much detail."""
    if detail is Detail.TOTALS:
        return tuple(sorted([symbol for each in dice for symbol in each.symbols]))
    if detail is Detail.FACES:
        return tuple(sorted([tuple(each.symbols) for each in dice if each.symbols]))
    return tuple(sorted([(each.die.id if each.die else "", *each.symbols) for each in dice]))


def laid_out(hand: Hand) -> list[Rolled]:
    return [Rolled(die, list(face)) for die, face in hand]


class Throws:
    def __init__(self, pools: Sequence[Sequence[Rolled]], details: Sequence[Detail]) -> None:
        """`pools` is any one throw; `details` is the least that each side needs."""
        self._groups: list[tuple[tuple[Detail, ...], list[list[tuple[Hand, int]]]]] = []
        hands = [
            {detail: _hands(pool, detail) for detail in {least, max(least, Detail.FACES)}}
            for pool, least in zip(pools, details, strict=True)
        ]
        # A side with a critical block may remove a die, so the rival's faces then matter.
        for crits in product((False, True), repeat=len(pools)):
            needed = tuple(
                max(least, Detail.FACES) if len(pools) > 1 and crits[1 - side] else least
                for side, least in enumerate(details)
            )
            sides = [
                [each for each in hands[side][detail] if _has_crit(each[0]) == crits[side]]
                for side, detail in enumerate(needed)
            ]
            self._groups.append((needed, sides))

    def __len__(self) -> int:
        return sum(prod(map(len, sides)) for _, sides in self._groups)

    def __iter__(self) -> Iterator[tuple[int, Throw]]:
        """Pairs of the number of ways in which a throw comes up, and the throw."""
        for details, sides in self._groups:
            for pairing in product(*sides):
                hands, ways = zip(*pairing, strict=True)
                yield prod(ways), Throw(hands, details)


def _hands(pool: Sequence[Rolled], detail: Detail) -> list[tuple[Hand, int]]:
    hands: list[tuple[Hand, int]] = [((), 1)]
    for rolled in pool:
        merged: dict[Hashable, tuple[Hand, int]] = {}
        faces = rolled.die.faces if rolled.die else (tuple(rolled.symbols),)
        for (hand, ways), face in product(hands, faces):
            grown = (*hand, (rolled.die, face))
            key = dice_signature(laid_out(grown), detail)
            example, before = merged.get(key, (grown, 0))
            merged[key] = example, before + ways
        hands = list(merged.values())
        if len(hands) > MAX_HANDS:
            raise OddsError(TOO_MANY)
    return hands


def _has_crit(hand: Hand) -> bool:
    return any("critical-block" in face for _, face in hand)
