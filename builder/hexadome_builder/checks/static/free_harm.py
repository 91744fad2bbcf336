"""Harm that costs nothing, or pays for itself, and so stops only when its victims run out."""

from collections.abc import Iterable, Iterator, Sequence

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import LIMITS, PackIndex, Placed, can_perform
from hexadome_builder.checks.static.boosts import most
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_engine.common.spec import walk
from hexadome_engine.effects.abilities import Action, FreeAction
from hexadome_engine.effects.amounts import Count
from hexadome_engine.effects.selectors import Group
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Skill, Trigger
from hexadome_engine.language.passives.figures import Modify
from hexadome_engine.language.passives.grants import Extend, Grant
from hexadome_engine.language.verbs.flow import All, Either, Later, May
from hexadome_engine.language.verbs.free_actions import Perform, Repeat
from hexadome_engine.language.verbs.health import Damage, Frag
from hexadome_engine.language.verbs.payments import Pay
from hexadome_engine.language.verbs.points import Gain
from hexadome_engine.model.cards import CommonAction, Tactic
from hexadome_engine.model.components import Minion
from hexadome_engine.model.items import Item

FREE_HARM = Code(
    "free-harm",
    ("warning",),
    """An ability does harm, and nothing limits how often.

    It costs nothing, gets its whole cost back, or sets itself off again. A player can then repeat
    it in one activation until every enemy in reach is fragged, or the rival has no tactics left.
    What needs a lucky roll each time, or uses something up, is left alone.
    """,
    """
    == characters/parvati.yaml
    extends: core/parvati
    attacks:
      jab:
        name: Jab
        cost: 0
        <|once-per: activation>
        dice: [orange]
        range: 1
    """,
)

_OF_EVERY_ACTION = ("before-action", "action-declared", "after-action")
_PRICES = ("action_points", "movement_points", "tactics", "damage")


def repeat_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    for placed in index.parts(item):
        part, why = placed.part, None
        if isinstance(part, Action) and _harms(part):
            why = _free_action(index, part, placed)
        elif isinstance(part, Trigger) and not isinstance(part, Tactic) and _harms(part):
            why = None if isinstance(placed.around[-1], Later) else _free_trigger(part, placed)
        if why:
            field, reason = why
            yield FREE_HARM.at(
                index.locate(part, field),
                f"{reason}, so it can be repeated until it has nobody left to harm.",
                "Give it a cost that it can't win back, or a limit: `once-per: activation`.",
            )


def _harms(ability: Action | Trigger) -> bool:
    def harms(part: object) -> bool:
        if isinstance(part, Perform):
            return part.action not in ("actions", "move")
        if isinstance(part, Damage | Frag):
            return part.who != "self"
        is_of_rival = getattr(part, "player", None) == "rival"
        return isinstance(part, Step) and is_of_rival and part.word in ("discard", "take", "return")

    return getattr(ability, "is_attack", False) or any(map(harms, walk(ability)))


def _free_action(index: PackIndex, action: Action, placed: Placed) -> tuple[str, str] | None:
    if action.once_per:
        return None
    kit = [each.part for each in index.parts(placed.item) if _is_always_on(each)]
    added = (e.always for e in kit if isinstance(e, Extend) and action.is_among(e.action))
    own = [step for steps in (action.always, *added) for step in steps]
    reactions = [s for each in kit if isinstance(each, Skill) and (s := _reaction_to(each, action))]
    sure = list(_sure_steps([*own, *(step for steps in reactions for step in steps)]))
    if _uses_up(sure, but="action_points"):
        return None
    extra = _total(sure, Pay, "action_points") - _total(sure, Gain, "action_points")
    if extra <= 0 and any(_does_again(step, action) for step in sure):
        return "always" if action.always else "cost", "This is performed again each time, for free"
    cost = _cost(action, [each for each in kit if isinstance(each, Modify)])
    if cost + extra > 0 or not _is_picked_at_will(index, action, placed):
        return None
    if extra < 0 < cost:
        return "cost", "This gets back all the action points that it costs"
    return "cost", "A skill makes this free" if action.cost else "This costs nothing"


def _is_picked_at_will(index: PackIndex, action: Action, placed: Placed) -> bool:
    """A minion's action, or one that no edition lists, is performed only when a card says so."""
    if isinstance(action, FreeAction):
        return False
    if isinstance(action, CommonAction):
        return any(action.id in each.common_actions for each in index.library.editions.values())
    who = getattr(placed.nearest(Grant), "who", None)
    if isinstance(who, Group):
        return not (who.minion or "minions" in (who.kind, who.is_))
    return not (who == "self" and isinstance(placed.item, Minion))


def _free_trigger(trigger: Trigger, placed: Placed) -> tuple[str, str] | None:
    steps = list(_sure_steps(trigger.steps))
    if trigger.once_per in LIMITS or _uses_up(steps):
        return None
    if isinstance(placed.item, Minion) and any(step.word == "dismiss" for step in steps):
        return None
    if trigger.event == "activation" or (trigger.event == "switches" and trigger.may):
        return None if trigger.once_per else ("when", "This costs nothing")
    if trigger.once_per or trigger.roll or trigger.action or trigger.if_:
        return None
    damages = [step for step in steps if isinstance(step, Damage) and step.who != "self"]
    if any(_sets_off(step, trigger, placed) for step in damages):
        return "when", "Its own damage sets this off again"
    return None


def _sets_off(damage: Damage, trigger: Trigger, placed: Placed) -> bool:
    whose = trigger.moment.whose
    if trigger.event == "damage-dealt":
        # A state's damage has no dealer.
        is_dealt = placed.nearest(Skill) or isinstance(trigger, Skill) or placed.nearest(Grant)
        return bool(is_dealt) and whose != "enemy"
    at_enemies = isinstance(damage.who, Group) and damage.who.kind == "enemies"
    is_again = damage.who == "that" or (at_enemies and whose in ("enemy", "any"))
    return trigger.event == "damage-taken" and is_again


def _is_always_on(placed: Placed) -> bool:
    """A skill of the card, or an unconditional effect that one has on the card's own character."""
    part, around = placed.part, placed.around
    if isinstance(part, Skill):
        return True
    is_passive = bool(around) and part in getattr(around[-1], "passive", ())
    who = getattr(part, "who", None)
    is_own = who == "self" or (isinstance(who, Group) and who.kind == "allies" and not who.other)
    return is_passive and is_own and not getattr(part, "if_", None)


def _reaction_to(skill: Skill, action: Action) -> Sequence[Step]:
    """What a skill does each time that the action is performed."""
    moment = skill.moment
    fits = skill.action in (None, action.key) and (action.is_attack or not moment.variety)
    in_its_roll = bool(action.dice) and "roll" in moment.provides and skill.event != "switch-bought"
    comes = skill.event in _OF_EVERY_ACTION or (in_its_roll and not skill.roll)
    is_limited = skill.once_per in LIMITS or skill.if_ or skill.of or _uses_up(skill.steps)
    return skill.steps if fits and comes and moment.whose != "enemy" and not is_limited else ()


def _sure_steps(steps: Iterable[Step]) -> Iterator[Step]:
    """The steps that need neither luck nor a condition."""
    for step in steps:
        if step.if_ is None:
            yield step
            if isinstance(step, All | May | Either):
                yield from _sure_steps(step.inner())


def _uses_up(steps: Sequence[Step], but: str = "") -> bool:
    prices = (each for each in _PRICES if each != but)
    regained = {step.resource for step in steps if isinstance(step, Gain)} | {None}
    return any(_total(steps, Pay, each) > _total(steps, Gain, each) for each in prices) or any(
        isinstance(step, Pay) and (step.state or step.resource not in regained) for step in steps
    )


def _total(steps: Sequence[Step], cls: type[Pay | Gain], currency: str) -> int:
    """A variable payment counts as 1. A variable gain counts only if the player picks it."""
    amounts = [getattr(step, currency, None) for step in steps if isinstance(step, cls)]
    if cls is Pay:
        return sum(each if isinstance(each, int) else 1 for each in amounts if each)
    return sum(most(a) for a in amounts if isinstance(a, int) or (isinstance(a, Count) and a.up_to))


def _does_again(step: Step, action: Action) -> bool:
    if isinstance(step, Perform):
        is_another = step.own_attack or step.own_action
        return step.who in ("self", "active") and not is_another and can_perform(step, action)
    return isinstance(step, Repeat)


def _cost(action: Action, changes: Sequence[Modify]) -> int:
    changes = [c for c in changes if c.attribute == "cost" and action.is_among(c.action)]
    base = next((each.to for each in reversed(changes) if each.to is not None), action.cost)
    return max(0, base + sum(each.by for each in changes if isinstance(each.by, int)))
