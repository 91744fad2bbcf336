"""Abilities that might go on for ever, because what they give leads back to what they need.

This only says where to look: `loops` plays them, and reports what really doesn't end.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hexadome_builder.checks.base.pack_index import LIMITS, PackIndex, Placed
from hexadome_builder.simulation.games.mechanics import reachable
from hexadome_engine.common.values import SYMBOLS
from hexadome_engine.effects.abilities import Ability, Action, FreeAction, Switch
from hexadome_engine.effects.moments import MOMENTS
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.language.passives.figures import Modify
from hexadome_engine.language.passives.grants import Extend, LiftLimit
from hexadome_engine.language.verbs.free_actions import Perform
from hexadome_engine.language.verbs.payments import Pay
from hexadome_engine.language.verbs.points import Gain
from hexadome_engine.language.verbs.rolls import Add, Convert
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.items import Item

ACTION_POINTS = "action-points"
_NOTHING = "nothing"
"""What an ability needs if it can be used at will."""
_DAMAGE = ("damage-incoming", "damage-taken", "damage-dealt", "defeat", "frag")
_OF_AN_ACTION = (
    *{moment.event for moment in MOMENTS.values() if "names-action" in moment.provides},
    *("defense-declared", *_DAMAGE),
)
_GIVEN_BY: Mapping[str, tuple[str, ...]] = {
    "damage": _DAMAGE,
    "heal": ("healing",),
    "displace": ("displacement", "arrival"),
    "push": ("displacement", "arrival"),
    "place": ("placement", "arrival"),
    "swap": ("placement", "arrival"),
    "impose": ("state-received",),
    "perform": (*_OF_AN_ACTION, "free-action"),
    "repeat": (*_OF_AN_ACTION, "free-action"),
    "take": ("tactics",),
    "return": ("tactics",),
}
_AT_WILL = ("activation", "switches")


class LoopCandidate(NamedTuple):
    ability: Ability
    item: Item
    needs: frozenset[str]
    gives: frozenset[str]


def loop_candidates(index: PackIndex) -> list[LoopCandidate]:
    """Searches the whole library, since a loop may run through the cards of several packs."""
    links = [link for item in index.library.items() for link in _links(index, item)]
    leads_to: dict[str, set[str]] = {}
    for link in links:
        for need in link.needs:
            leads_to.setdefault(need, set()).update(link.gives)
    # Points buy any action, and so bring about every moment of one.
    leads_to.setdefault(ACTION_POINTS, set()).update(_OF_AN_ACTION)
    return [link for link in links if _NOTHING in link.needs or _is_on_a_cycle(link, leads_to)]


def _is_on_a_cycle(link: LoopCandidate, leads_to: Mapping[str, set[str]]) -> bool:
    # One card that refunds points puts every action on a cycle, so only that card counts.
    if link.needs == {ACTION_POINTS} and ACTION_POINTS not in link.gives:
        return False
    return not link.needs.isdisjoint(reachable(link.gives, lambda given: leads_to.get(given, ())))


def _links(index: PackIndex, item: Item) -> Iterator[LoopCandidate]:
    steps: dict[object, list[Placed]] = {}
    for _, placed in index.every(Step, item):
        for outer in placed.around:
            steps.setdefault(outer, []).append(placed)
    for ability, _ in index.every(Ability, item):
        inside = steps.get(ability, [])
        gives = {given for placed in inside for given in _given_by(placed)}
        gives |= {"switch-bought"} if isinstance(ability, Switch) else set()
        if needs := _needs(index, ability, inside):
            yield LoopCandidate(ability, item, frozenset(needs), frozenset(gives))
        if any(_frees_actions(placed) for placed in inside):
            yield LoopCandidate(ability, item, frozenset({_NOTHING}), frozenset({ACTION_POINTS}))


def _needs(index: PackIndex, ability: Ability, inside: list[Placed]) -> set[str]:
    """The events and resources of which any one lets it repeat. Empty if it has a limit."""
    if isinstance(ability, Switch):
        return set(ability.spend)
    if not isinstance(ability, Action | Trigger) or not (inside or isinstance(ability, Action)):
        return set()
    if ability.once_per in LIMITS and not _limit_is_lifted(index, ability, inside):
        return set()
    if isinstance(ability, Tactic):
        # A card that is played is gone, unless something brings it back.
        return (
            {"tactics"} if ability.event in _AT_WILL and ability.afterwards != "removed" else set()
        )
    if isinstance(ability, Action) and any(_performs_itself(ability, each) for each in inside):
        return {_NOTHING}
    if isinstance(ability, FreeAction):
        return set()
    if isinstance(ability, Action) and ability.cost:
        return {ACTION_POINTS}
    if isinstance(ability, Trigger) and ability.event not in _AT_WILL:
        return {ability.event}
    if ability.once_per == "roll" and not _limit_is_lifted(index, ability, inside):
        return set()
    first = inside[0].part if inside else None
    price = _price(first) if isinstance(first, Pay) else None
    return {price or _NOTHING}


def _price(payment: Pay) -> str | None:
    """None if the player may pay nothing."""
    prices = {
        ACTION_POINTS: payment.action_points,
        "movement-points": payment.movement_points,
        "tactics": payment.tactics,
        "healing": payment.damage,
        "state-received": payment.tokens if payment.state else None,
        payment.resource: payment.amount if payment.resource else None,
    }
    return next((name for name, amount in prices.items() if isinstance(amount, int)), None)


def _given_by(placed: Placed) -> tuple[str, ...]:
    step = placed.part
    assert isinstance(step, Step)
    if isinstance(step, Gain) and step.resource:
        return (step.resource,)
    if isinstance(step, Gain):
        return (ACTION_POINTS if step.action_points else "movement-points",)
    if isinstance(step, Add | Convert):
        # A die is added only up to the limit for its colour, and may come up blank.
        added = step.dice if isinstance(step, Add) else (step.to,)
        symbols = [entry for entry in added if entry in SYMBOLS]
        return (*symbols, *(symbol.removeprefix("critical-") for symbol in symbols))
    if isinstance(step, Pay):
        return _DAMAGE if step.damage else ()
    return _GIVEN_BY.get(step.word, ())


def _frees_actions(placed: Placed) -> bool:
    """Whether it could make an action cost nothing, or pay for itself."""
    step = placed.part
    if isinstance(step, Modify) and step.attribute == "cost" and step.until != "action-ends":
        return not isinstance(step.by, int) or step.by < 0
    refunds = ACTION_POINTS in _given_by(placed) or "free-action" in _given_by(placed)
    return refunds and placed.nearest(Extend) is not None


def _performs_itself(action: Action, placed: Placed) -> bool:
    step, switch = placed.part, placed.nearest(Switch)
    fixed = {entry.removeprefix("critical-") for entry in action.dice}
    if switch and not all(symbol.removeprefix("critical-") in fixed for symbol in switch.spend):
        # Like Ken No Sen, it needs a lucky roll each time.
        return False
    if isinstance(step, Perform):
        return step.max_cost is None or step.max_cost >= action.cost
    return isinstance(step, Step) and step.word == "repeat"


def _limit_is_lifted(index: PackIndex, ability: Ability, inside: list[Placed]) -> bool:
    lifts = index.in_kit(LiftLimit, inside[0].item) if inside else []
    return any(step.skill == ability.key for step in lifts)
