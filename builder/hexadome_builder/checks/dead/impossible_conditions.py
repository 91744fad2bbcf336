"""Conditions and descriptions that nothing fits, where `dead` can't rule their effect out."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, get_args

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex, Placed, sides_of
from hexadome_builder.checks.dead.satisfiability import never_holds
from hexadome_builder.checks.dead.scenes import FIGHTERS, Scene, unconstrained
from hexadome_builder.checks.dead.selections import why_nothing_fits
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.wording.phrase_renderer import figures
from hexadome_engine.common.spec import Part
from hexadome_engine.common.values import UNLIMITED, Attribute, Range, short_id
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.effects.amounts import Count
from hexadome_engine.effects.conditions import Condition
from hexadome_engine.effects.selectors import Area, Filter
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.language.passives.figures import Modify
from hexadome_engine.model.cards import Character

IMPOSSIBLE_CONDITION = Code(
    "impossible-condition",
    ("warning",),
    """A condition can never hold, or no piece can fit a description.

    It asks for what no card or scenario here brings about: a round after the last, more damage
    than the character survives, a target beyond the action's range. Or it contradicts itself, but
    is only one option of `any-of`, or stands under `none` or `not`, so its effect can still happen.
    """,
    """
    == characters/parvati.yaml
    extends: core/parvati
    health: 3
    skills:
      last-stand:
        name: Last Stand
        when: before-my-roll
        if: {self: {damage: <3+|2+>}}
        do:
          - add: {dice: [orange]}
    """,
)

_BEFORE_THE_INFIRMARY = ("damage-taken", "defeat", "healing", "damage-incoming")


class _Never(NamedTuple):
    field: str | None
    why: str


def condition_checks(index: PackIndex, parts: Iterable[Placed]) -> Iterator[Diagnostic]:
    """`parts` come before what they hold, and only the innermost at fault is reported."""
    blamed: set[Part] = set()
    for placed in () if index.pack.broken else reversed(list(parts)):
        part = placed.part
        if isinstance(part, Condition):
            never, verdict = next(_condition(index, part, placed), None), "This can never hold"
        elif isinstance(part, Area):
            never, verdict = next(_area(index, part, placed), None), "Nothing can be like this"
        else:
            continue
        if never and part not in blamed:
            blamed.update(placed.around)
            yield IMPOSSIBLE_CONDITION.at(
                index.locate(part, never.field),
                f"{verdict}: {never.why}.",
                "Change or remove this part of it. For one thing or another, use `any-of`.",
            )


def _condition(index: PackIndex, condition: Condition, placed: Placed) -> Iterator[_Never]:
    of_a_character, of_a_minion = _scenes(index)
    if (never := never_holds(condition, of_a_character)) and never_holds(condition, of_a_minion):
        yield _Never(never.field, never.why)
    count, wanted = condition.count, condition.is_
    if not isinstance(count, Count) or wanted is None:
        return
    if count.per == "round":
        last = max((scenario.rounds for scenario in index.library.scenarios.values()), default=0)
        if last and not _overlap(wanted, Range(1, last)):
            yield _Never("is_", f"the rounds go from 1 to {last}")
    if count.of == "self" and count.per == "damage" and (why := _survives(index, wanted, placed)):
        yield _Never("is_", why)


def _area(index: PackIndex, area: Area, placed: Placed) -> Iterator[_Never]:
    of_a_character, of_a_minion = _scenes(index)
    if (why := why_nothing_fits(area, of_a_character)) and why_nothing_fits(area, of_a_minion):
        yield _Never(None, why)
    if isinstance(area, Filter):
        if area.is_ == "self" or area is getattr(placed.around[-1], "self_", None):
            yield from _own_figures(index, area, placed)
        if not area.from_hex and area.from_ in (None, "self"):
            yield from _out_of_reach(index, area, placed)


@lru_cache(maxsize=1)
def _scenes(index: PackIndex) -> list[Scene]:
    return [unconstrained(index.library, kind) for kind in FIGHTERS]


def _is_target(wanted: Filter, placed: Placed) -> bool:
    """Whether it describes an action's target as it is when the action is declared."""
    match placed.around:
        case (*_, Action() as action):
            return wanted is action.targets
        case (*_, Action(), Switch(), Condition() as condition):
            return wanted is condition.target
    return False


def _own_figures(index: PackIndex, wanted: Filter, placed: Placed) -> Iterator[_Never]:
    owner = index.owner(placed)
    if owner is None:
        return
    damage = wanted.damage or (Range(1, UNLIMITED) if wanted.damaged else None)
    if damage and (why := _survives(index, damage, placed)):
        yield _Never("damage", why)
    for name in get_args(Attribute):
        asked, possible = getattr(wanted, name), _possible(index, owner, name)
        if asked and asked.low <= asked.high and not _overlap(asked, possible):
            way = "above" if asked.low > possible.high else "below"
            bound = possible.high if way == "above" else possible.low
            yield _Never(name, f"nothing takes `{short_id(owner.id)}`'s {name} {way} {bound}")


def _survives(index: PackIndex, damage: Range, placed: Placed) -> str | None:
    """Why `self` never has so much damage."""
    owner, trigger = index.owner(placed), placed.nearest(Trigger)
    if owner is None or (trigger and trigger.event in _BEFORE_THE_INFIRMARY):
        return None
    health = _possible(index, owner, "health").high
    if damage.low < health or health == UNLIMITED:
        return None
    return f"at {health} damage `{short_id(owner.id)}` is in the infirmary"


def _out_of_reach(index: PackIndex, wanted: Filter, placed: Placed) -> Iterator[_Never]:
    action = placed.nearest(Action)
    if not (action and action.range and wanted.range):
        return
    if not (wanted.in_range or _is_target(wanted, placed)) or _overlap(wanted.range, action.range):
        return
    if not any(_changes(each.part, "min-range", "max-range") for each in index.kit(placed.item)):
        yield _Never("range", f"the action's own range is {figures(action.range)}")


def _possible(index: PackIndex, character: Character, attribute: str) -> Range:
    printed = [getattr(side, attribute) for side in sides_of(character)]
    own = (each.part for each in index.kit(character))
    ways = {way for step in own for way in _ways(step)} | _shared_ways(index)
    low = 0 if (attribute, False) in ways else min(printed)
    return Range(low, UNLIMITED if (attribute, True) in ways else max(printed))


@lru_cache(maxsize=1)
def _shared_ways(index: PackIndex) -> set[tuple[str, bool]]:
    return {way for placed in index.shared_steps for way in _ways(placed.part)}


def _ways(step: Part) -> list[tuple[str, bool]]:
    """The attribute that a step changes, and whether upwards."""
    if not isinstance(step, Modify):
        return []
    if isinstance(step.by, int):
        return [(step.attribute, step.by > 0)]
    return [(step.attribute, True), (step.attribute, False)]


def _changes(step: Part, *attributes: str) -> bool:
    return isinstance(step, Modify) and step.attribute in attributes


def _overlap(first: Range, second: Range) -> bool:
    """A range that is written backwards has an error of its own."""
    return max(min(first), min(second)) <= min(max(first), max(second))
