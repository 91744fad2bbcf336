"""Skills, tactics and delayed effects that wait for a moment that never comes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import (
    AFTER_THE_TURNS,
    BEFORE_ACTIONS,
    BEFORE_THE_TURNS,
    OF_ACTIVATIONS,
    OF_CHARACTERS,
    OF_ROUNDS,
    OUTSIDE_ACTIVATIONS,
    PackIndex,
    Placed,
)
from hexadome_builder.common.diagnostics import Diagnostic, Severity
from hexadome_engine.common.spec import walk
from hexadome_engine.common.values import short_id
from hexadome_engine.effects.abilities import Ability, Action, Extension, Switch
from hexadome_engine.effects.moments import MOMENTS, NEVER, is_roll_of
from hexadome_engine.effects.selectors import Group
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.language.passives.grants import Grant
from hexadome_engine.language.passives.passive import PassiveVerb
from hexadome_engine.language.verbs.flow import Later
from hexadome_engine.language.verbs.health import Damage
from hexadome_engine.model.cards import CommonAction
from hexadome_engine.model.components import Minion, State
from hexadome_engine.model.items import Item

IMPOSSIBLE_MOMENT = Code(
    "impossible-moment",
    ("error", "warning"),
    """A skill, tactic or delayed effect waits for a moment that never comes.

    It names an action that the character lacks or that makes no such roll, waits for a minion to
    activate, or lapses before its moment. It is only a warning where another pack's card could
    bring the moment about, such as by giving the character an action or a switch.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    skills:
      showing-off:
        name: Showing Off
        when: before-my-roll
        action: <freerun|misdirection>
        do:
          - add: {dice: [yellow]}
    """,
)

_AFTER_EXPIRY = {
    "roll-ends": (*OUTSIDE_ACTIVATIONS, *OF_ACTIVATIONS),
    "action-ends": (*OUTSIDE_ACTIVATIONS, *OF_ACTIVATIONS),
    "activation-ends": OUTSIDE_ACTIVATIONS,
    "comparison-ends": (*OF_ROUNDS, *OF_ACTIVATIONS, "turn-starts", "turn-ends"),
    "turn-ends": OF_ROUNDS,
    "round-ends": ("round-starts",),
}
_OF_TURNS = ("turn-starts", "initiative-revealed", *OF_ACTIVATIONS, "turn-ends")
_IN_ORDER = (*BEFORE_THE_TURNS, *_OF_TURNS, *AFTER_THE_TURNS)
_COME_AGAIN = {"activation-ends": (), "turn-ends": OF_ACTIVATIONS, "round-ends": _OF_TURNS}
_OF_ROLLS = (
    *("before-roll", "after-dice", "after-critical-blocks", "switches", "after-switches"),
    *("after-resolution", "after-roll"),
)


class _Reason(NamedTuple):
    field: str
    why: str
    help: str
    severity: Severity = "error"


def moment_checks(index: PackIndex, item: Item) -> Iterator[tuple[Trigger, Diagnostic]]:
    finders = (_lapses, _minion, _other_party, _named_action, _lacking, _after_the_frag, _red)
    for trigger, placed in index.every(Trigger, item):
        reasons = (never for find in finders for never in find(index, trigger, placed))
        never = min(reasons, key=lambda each: each.severity != "error", default=None)
        if trigger.when and never:
            message = f"This never happens: {never.why}."
            span = index.locate(trigger, never.field)
            yield trigger, IMPOSSIBLE_MOMENT.at(span, message, never.help, never.severity)


def ending_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    for step, _ in index.every(PassiveVerb, item):
        moment = MOMENTS[step.ends_when] if step.ends_when else NEVER
        if moment.event in _AFTER_EXPIRY.get(step.until or "", ()):
            message = f"It is over at `{step.until}`, before `{step.ends_when}` can come."
            help = "Give `until` a later end, or remove `ends-when`."
            yield IMPOSSIBLE_MOMENT.at(index.locate(step, "ends_when"), message, help, "error")


def _lapses(index: PackIndex, trigger: Trigger, placed: Placed) -> Iterator[_Reason]:
    step = placed.around[-1] if placed.around else None
    if not (isinstance(step, Later | Grant) and step.until):
        return
    starter = next(p for p in reversed(placed.around) if isinstance(p, Item | Ability | Extension))
    start, event = starter.event if isinstance(starter, Trigger) else "", trigger.event
    if start == event:
        return
    why = f"it lapses at `{step.until}`, before `{trigger.when}` can come"
    never = _Reason("when", why, "Give `until` a later end, or pick an earlier moment.")
    if event in _AFTER_EXPIRY.get(step.until, ()) or _is_past(event, start, step.until):
        yield never
    # Another card could have an action performed early, or start a roll inside this one.
    in_action = isinstance(starter, Switch | Extension)
    if in_action and step.until == "activation-ends" and event in BEFORE_ACTIONS:
        yield never._replace(severity="warning")
    is_over = start in AFTER_THE_TURNS if step.until == "round-ends" else start == step.until
    if is_over and "names-action" in trigger.moment.provides:
        yield never._replace(severity="warning")
    start = "switches" if isinstance(starter, Switch) else start
    if step.until == "roll-ends" and _precedes(event, start, _OF_ROLLS):
        yield never._replace(severity="warning")


def _is_past(event: str, start: str, until: str) -> bool:
    """Whether `event` is over by `start`, and does not come again before `until`."""
    if until not in _COME_AGAIN or not _precedes(event, start, _IN_ORDER):
        return False
    return not {event, start} <= set(_COME_AGAIN[until])


def _precedes(first: str, second: str, order: Sequence[str]) -> bool:
    return first in order and second in order[order.index(first) + 1 :]


def _after_the_frag(index: PackIndex, trigger: Trigger, placed: Placed) -> Iterator[_Reason]:
    nested = (part for step in trigger.steps for part in walk(step) if isinstance(part, Step))
    steps = takewhile(lambda step: step.word not in ("revive", "later", "grant"), nested)
    if trigger.event == "frag" and any(getattr(step, "who", "") == "target" for step in steps):
        help = "Use a `defeat` moment, or aim at another piece."
        yield _Reason("when", "the target is in the infirmary by then", help, "warning")


def _red(index: PackIndex, trigger: Trigger, placed: Placed) -> Iterator[_Reason]:
    state = placed.item
    is_red = isinstance(state, State) and state.red and trigger in state.red.triggers
    if is_red and trigger.when == "my-activation-ends":
        help = "Write `my-actions-end`, or move this to `blue` or `on-turning`."
        yield _Reason("when", "the token has turned blue by then", help, "warning")


def _minion(index: PackIndex, trigger: Trigger, placed: Placed) -> Iterator[_Reason]:
    if not isinstance(placed.item, Minion) or placed.is_lent or trigger.moment.whose != "my":
        return
    if trigger.event in OF_CHARACTERS:
        help = "Use a moment of the round, such as `round-starts`, or an `ally-` one."
        yield _Reason("when", "a minion never activates", help)


def _other_party(index: PackIndex, trigger: Trigger, placed: Placed) -> Iterator[_Reason]:
    against = trigger.against
    friendly = against == "self" or (isinstance(against, Group) and against.kind == "allies")
    hostile = isinstance(against, Group) and against.kind == "enemies"
    of_attacks = trigger.event == "defense-declared" or trigger.moment.variety == "attack"
    opposed = of_attacks or (trigger.roll and "action" not in trigger.roll)
    # A switch can hurt an ally in the middle of an opposed roll.
    if "that-much" in trigger.moment.provides or trigger.event in ("defeat", "frag"):
        return
    if opposed and friendly and trigger.moment.whose in ("my", "ally"):
        why = "allies never attack or hinder each other"
        yield _Reason("against", why, "Write `against: {one: enemies}`, or remove it.")
    if opposed and hostile and trigger.moment.whose == "enemy":
        why = "enemies never attack or hinder each other"
        yield _Reason("against", why, "Write `against: {one: allies}`, or remove it.")


def _named_action(index: PackIndex, trigger: Trigger, placed: Placed) -> Iterator[_Reason]:
    key = trigger.action
    if key is None or key not in index.actions or index.pack.broken:
        return
    actions = index.actions[key]
    owner = index.owner(placed) if trigger.moment.whose == "my" else None
    if owner and key not in _shared_actions(index):
        actions = [each for each in index.in_kit(Action, placed.item) if each.key == key]
        if not actions:
            why = f"`{short_id(owner.id)}` has no `{key}`"
            yield _Reason("action", why, "Name one of its own attacks or actions.", "warning")
            return
    if trigger.moment.variety == "attack" and not any(each.is_attack for each in actions):
        help = f"Write `{str(trigger.when).replace('attack', 'action')}`, or name an attack."
        yield _Reason("action", f"`{key}` is not an attack", help)
    harms = (a.is_attack or any(isinstance(p, Damage) for p in walk(a)) for a in actions)
    if trigger.event in ("damage-dealt", "frag") and not any(harms):
        yield _Reason("action", f"`{key}` deals no damage", "Name one that does.", "warning")
    if trigger.moment.variety == "own" and not any(each.switches for each in actions):
        yield _Reason("action", f"`{key}` has no switch", "Name an action that has one.", "warning")
    needs_dice = trigger.roll or trigger.moment.provides & {"roll", "result"}
    if needs_dice and not any(each.dice for each in actions):
        help = "Name an action that has `dice`, or use a moment such as `before-my-action`."
        yield _Reason("action", f"`{key}` makes no roll", help)
    if not any(is_roll_of(trigger.roll, "attack" if a.is_attack else "action") for a in actions):
        why = f"`{key}` is never that kind of roll"
        yield _Reason("roll", why, "Remove `roll`: the action already says which roll it is.")


def _lacking(index: PackIndex, trigger: Trigger, placed: Placed) -> Iterator[_Reason]:
    owner = index.owner(placed)
    is_of_switches, is_of_actions = trigger.event == "switch-bought", trigger.roll == ("action",)
    if not (is_of_switches or is_of_actions) or trigger.moment.whose != "my":
        return
    if owner is None or index.pack.broken:
        return
    kit, name = index.kit(placed.item), short_id(owner.id)
    holders = [around[-1] for part, around in kit if isinstance(part, Switch)]
    if trigger.moment.variety:
        holders = [holder for holder in holders if isinstance(holder, Extension)]
    if is_of_switches and not holders:
        why = f"`{name}` has no such switch to buy"
        yield _Reason("when", why, "Give it one, or pick another moment.", "warning")
    actions = [*index.in_kit(Action, placed.item), *index.library.actions.values()]
    if is_of_actions and not any(each.dice and not each.is_attack for each in actions):
        why = f"`{name}` has no action that rolls dice, other than attacks"
        yield _Reason("roll", why, "Write `roll: attack`, or remove `roll`.", "warning")


@lru_cache(maxsize=1)
def _shared_actions(index: PackIndex) -> set[str]:
    """The keys of the actions that every character has, or that any might be granted."""
    given = {each.part for each in index.shared_steps}
    return {
        part.key
        for part, around in index.everything
        if isinstance(part, Action) and (isinstance(part, CommonAction) or around[-1] in given)
    }
