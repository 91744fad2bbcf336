"""Actions that cost more action points than their character can have."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import (
    BEFORE_ACTIONS,
    LIMITS,
    PackIndex,
    Placed,
    can_perform,
    sides_of,
)
from hexadome_builder.checks.static.boosts import most
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_engine.common.values import UNLIMITED
from hexadome_engine.effects.abilities import Action
from hexadome_engine.effects.amounts import Count
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.language.passives.figures import Modify
from hexadome_engine.language.verbs.free_actions import Perform
from hexadome_engine.language.verbs.payments import Pay
from hexadome_engine.language.verbs.points import Gain
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.items import Item

UNAFFORDABLE_ACTION = Code(
    "unaffordable-action",
    ("error", "warning"),
    """An action costs more action points than its character ever has.

    A character gets points equal to its energy, and can't save them up. What its own skills,
    tactics and states add or take off the cost counts too. It is only a warning if a teammate's
    card could make up the difference.
    """,
    """
    == characters/parvati.yaml
    extends: core/parvati
    energy: 3
    actions:
      reset:
        cost: <9|3>
    """,
)


def energy_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    for action, placed in () if index.pack.broken else index.every(Action, item):
        if (owner := index.owner(placed)) is None:
            continue
        energy = max(side.energy for side in sides_of(owner))
        cost = action.cost + sum(
            step.action_points
            for step in action.always
            if isinstance(step, Pay) and isinstance(step.action_points, int)
        )
        if cost <= energy:
            continue
        kit = [each for each in index.kit(item) if action not in each.around]
        points = energy + _savings(kit, action, energy)
        if cost > points:
            with_others = cost <= points + _savings(_shared_savings(index), action, energy)
            yield UNAFFORDABLE_ACTION.at(
                index.locate(action, "cost"),
                f"This costs {cost} action points, and the character has {points} at most"
                + (" without a teammate's card." if with_others else "."),
                f"Make it cost {points} or less, or raise `energy`.",
                "warning" if with_others else "error",
            )


@lru_cache(maxsize=1)
def _shared_savings(index: PackIndex) -> list[Placed]:
    # More than this many would pay for any action.
    return [each for each in index.shared_steps if _may_save_points(each)][: 2 * UNLIMITED]


def _may_save_points(placed: Placed) -> bool:
    step = placed.part
    return (
        isinstance(step, Perform)
        or (isinstance(step, Gain) and step.action_points is not None)
        or (isinstance(step, Modify) and step.attribute in ("energy", "cost"))
    )


def _savings(parts: Iterable[Placed], action: Action, energy: int) -> int:
    """The most points that these could add, or take off the action's cost."""
    return sum(_saving_of(placed, action, energy) for placed in parts if _may_save_points(placed))


def _saving_of(placed: Placed, action: Action, energy: int) -> int:
    step = placed.part
    if isinstance(step, Perform):
        return action.cost * can_perform(step, action)
    if isinstance(step, Gain):
        return most(step.action_points or 0) * _times(placed)
    assert isinstance(step, Modify)
    if step.attribute == "energy":
        return max(0, most(step.by or 0) * _times(placed), (step.to or 0) - energy)
    if not action.is_among(step.action):
        return 0
    if step.to is not None:
        return max(0, action.cost - step.to)
    if isinstance(step.by, Count):
        return action.cost * (step.by.each < 0)
    return min(action.cost, max(0, -most(step.by or 0)) * _times(placed))


def _times(placed: Placed) -> int:
    """How often a step can count in one activation."""
    if isinstance(placed.part, Modify) and placed.part.until is None:
        return UNLIMITED if getattr(placed.item, "stacks", False) else 1
    if isinstance(placed.part, Modify) and placed.part.until == "game-ends":
        return 1 if isinstance(placed.item, Tactic) else UNLIMITED
    trigger = placed.nearest(Trigger)
    once = trigger and (isinstance(trigger, Tactic) or trigger.event in BEFORE_ACTIONS)
    ability = trigger or placed.nearest(Action)
    limited = ability and ability.once_per in LIMITS
    return 1 if once or limited else UNLIMITED
