"""The best that a roll can come to, with what cards add to it.

It errs on the generous side: conditions are taken to hold, and payments to be met.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from hexadome_builder.checks.base.pack_index import Placed
from hexadome_builder.checks.static.card_rules import pool_fields
from hexadome_engine.common.values import SYMBOLS, RollKind, Symbol
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.effects.amounts import Count, Portion
from hexadome_engine.effects.moments import RollFilter, is_roll_of
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.language.passives.figures import ModifyPool
from hexadome_engine.language.passives.grants import Extend, Grant
from hexadome_engine.language.verbs.flow import Later
from hexadome_engine.language.verbs.rolls import Add, Convert, Replace, RollStep
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.components import Die
from hexadome_engine.state.dice import CRITICAL, within_limit

Entries = tuple[str, ...]
Worth = tuple[int, ...]

PLENTY = 8
"""Stands for "any number": as many symbols as the dearest switch can cost."""
_ADDING_NOTHING = ("keep", "drop", "reroll", "cancel", "roll", "tally")
_REPEATABLE = ("switches", "switch-bought", "activation")
"""Events at which a skill can be used again and again in one roll or activation."""


class RollOf(NamedTuple):
    kind: RollKind
    printed: Entries
    action: Action | None = None


class Boost(NamedTuple):
    """What one step can do for a roll."""

    adds: Entries = ()
    becomes: Entries = ()
    kinds: tuple[RollFilter, ...] = ()
    action: Action | str | None = None
    """The action that it is part of, or a filter for those that it serves."""
    price: tuple[Symbol, ...] = ()
    """What each use costs, if it is a switch or a conversion."""
    converts: str | None = None
    """For a conversion of dice: it can be used once for each die of this colour."""

    def serves(self, roll: RollOf) -> bool:
        if isinstance(self.action, Action):
            return self.action is roll.action
        if self.action and roll.action:
            kind = "attacks" if roll.action.is_attack else "actions"
            return self.action in (roll.action.key, kind) and is_roll_of(self.kinds, roll.kind)
        return not self.action and is_roll_of(self.kinds, roll.kind)


def boosts_in(parts: Iterable[Placed]) -> list[Boost]:
    return [boost for placed in parts if (boost := _boost_of(placed))]


def most(amount: Portion) -> int:
    if isinstance(amount, Count):
        return max(amount.each, 0) * (amount.up_to or amount.max or PLENTY)
    return amount if isinstance(amount, int) else PLENTY


class BestRolls:
    """What rolls of a library's dice can show at best."""

    def __init__(self, dice: Mapping[str, Die], per_colour: int) -> None:
        self._dice = dice
        self._per_colour = per_colour

    def can_pay(self, price: Sequence[Symbol], roll: RollOf, boosts: Iterable[Boost]) -> bool:
        fitting = [boost for boost in boosts if boost.serves(roll)]
        bases = dict.fromkeys((roll.printed, *(each.becomes for each in fitting if each.becomes)))
        return any(self._pays(price, self._boosted(base, fitting)) for base in bases)

    def shows(self, symbol: Symbol, pool: Entries) -> bool:
        return self._pays([symbol], pool)

    def _boosted(self, base: Entries, boosts: Sequence[Boost]) -> Entries:
        pool = self._capped(
            (*base, *(e for b in boosts if not (b.price or b.converts) for e in b.adds))
        )
        for boost in boosts:
            pool += boost.adds * pool.count(boost.converts) if boost.converts else ()
        bought = dict.fromkeys((boost for boost in boosts if boost.price), 0)
        # One switch can add what the next one costs.
        while affordable := [
            boost
            for boost, times in bought.items()
            if times < PLENTY and self._pays(boost.price * (times + 1), pool)
        ]:
            for boost in affordable:
                bought[boost] += 1
                pool = self._capped(pool + boost.adds)
        return pool

    def _capped(self, pool: Entries) -> Entries:
        dice = [entry for entry in within_limit(pool, self._per_colour) if entry not in SYMBOLS]
        return (*dice, *(s for s in SYMBOLS for _ in range(min(pool.count(s), 2 * PLENTY))))

    def _pays(self, price: Sequence[Symbol], pool: Entries) -> bool:
        faces = [
            self._dice[entry].faces if entry in self._dice else ((entry,),)
            for entry in sorted(self._capped(pool))
        ]
        return _can_reach(_worth(price), tuple(faces))


def _worth(symbols: Sequence[str]) -> Worth:
    """A critical is itself, and also counts as two of its kind."""
    return tuple(
        symbols.count(symbol) + 2 * symbols.count(CRITICAL.get(symbol, "")) for symbol in SYMBOLS
    )


@lru_cache(maxsize=4096)
def _can_reach(wanted: Worth, dice: tuple[tuple[Entries, ...], ...]) -> bool:
    lacking = {wanted}
    for faces in dice:
        worths = set(map(_worth, faces))
        lacking = {
            tuple(max(0, owed - paid) for owed, paid in zip(debt, worth, strict=True))
            for debt in lacking
            for worth in worths
        }
        # Far more ways than any real pool has: call it payable rather than keep the user waiting.
        if (0,) * len(wanted) in lacking or len(lacking) > 500:
            return True
    return False


def _boost_of(placed: Placed) -> Boost | None:
    step = placed.part
    if not isinstance(step, Step) or not (boost := _plain_boost(step)):
        return None
    trigger = placed.nearest(Trigger)
    if trigger and not isinstance(trigger, Tactic) and trigger.event in _REPEATABLE:
        boost = boost._replace(adds=boost.adds * PLENTY)
    if isinstance(step, ModifyPool):
        return boost._replace(kinds=step.roll, action=step.action)
    # The abilities around the step, innermost first, set its price and the rolls that it serves.
    for outer in reversed(placed.around):
        if isinstance(outer, Switch):
            boost = boost._replace(price=outer.spend)
        elif isinstance(outer, Trigger):
            boost = boost._replace(kinds=outer.roll, action=outer.action)
        elif isinstance(outer, Action):
            return boost._replace(action=outer)
        elif isinstance(outer, Extend):
            return boost._replace(action=outer.action)
        elif isinstance(outer, Grant) or (isinstance(outer, Later) and not outer.is_early):
            break
    return boost


def _plain_boost(step: Step) -> Boost | None:
    if isinstance(step, Add):
        return Boost(adds=step.dice * most(step.times))
    if isinstance(step, Replace):
        return Boost(becomes=step.dice)
    if isinstance(step, ModifyPool):
        return Boost(adds=step.add * most(step.times), becomes=step.to)
    if isinstance(step, Convert):
        price = tuple(symbol for symbol in SYMBOLS if symbol == step.from_)
        return Boost(adds=(step.to,), price=price, converts=None if price else step.from_)
    on_dice = isinstance(step, RollStep) or pool_fields(step)
    # An unknown verb that touches dice might add anything.
    return Boost(adds=SYMBOLS * PLENTY) if on_dice and step.word not in _ADDING_NOTHING else None
