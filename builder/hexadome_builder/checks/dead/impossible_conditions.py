"""Conditions and descriptions that nothing fits, inside effects that can still happen."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import get_args

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex, Placed, sides_of
from hexadome_builder.checks.dead.satisfiability import never_holds
from hexadome_builder.checks.dead.scenes import FIGHTERS, Never, unconstrained
from hexadome_builder.checks.dead.selections import overlap, why_nothing_fits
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


def condition_checks(index: PackIndex, parts: Iterable[Placed]) -> Iterator[Diagnostic]:
    """Reports only the innermost part at fault. `parts` must be ordered outermost first."""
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


def _condition(index: PackIndex, condition: Condition, placed: Placed) -> Iterator[Never]:
    of_a_character, of_a_minion = (unconstrained(index.library, kind) for kind in FIGHTERS)
    if (never := never_holds(condition, of_a_character)) and never_holds(condition, of_a_minion):
        yield never
    count, wanted = condition.count, condition.is_
    if not isinstance(count, Count) or wanted is None:
        return
    if count.per == "round":
        last = max((scenario.rounds for scenario in index.library.scenarios.values()), default=0)
        if last and not _overlap(wanted, Range(1, last)):
            yield Never(condition, "is_", f"the rounds go from 1 to {last}")
    if count.of == "self" and count.per == "damage" and (why := _survives(index, wanted, placed)):
        yield Never(condition, "is_", why)


def _area(index: PackIndex, area: Area, placed: Placed) -> Iterator[Never]:
    of_a_character, of_a_minion = (unconstrained(index.library, kind) for kind in FIGHTERS)
    if (why := why_nothing_fits(area, of_a_character)) and why_nothing_fits(area, of_a_minion):
        yield Never(area, None, why)
    if isinstance(area, Filter):
        if area.is_ == "self" or area is getattr(placed.around[-1], "self_", None):
            yield from _own_figures(index, area, placed)
        if not area.from_hex and area.from_ in (None, "self"):
            yield from _out_of_reach(index, area, placed)


def _is_target(wanted: Filter, placed: Placed) -> bool:
    """Whether it describes an action's target as it is when the action is declared."""
    match placed.around:
        case (*_, Action() as action):
            return wanted is action.targets
        case (*_, Action(), Switch(), Condition() as condition):
            return wanted is condition.target
    return False


def _own_figures(index: PackIndex, wanted: Filter, placed: Placed) -> Iterator[Never]:
    owner = index.owner(placed)
    if owner is None:
        return
    damage = wanted.damage or (Range(1, UNLIMITED) if wanted.damaged else None)
    if damage and (why := _survives(index, damage, placed)):
        yield Never(wanted, "damage", why)
    for name in get_args(Attribute):
        asked, possible = getattr(wanted, name), _possible(index, owner, name)
        if asked and asked.low <= asked.high and not _overlap(asked, possible):
            way = "above" if asked.low > possible.high else "below"
            bound = possible.high if way == "above" else possible.low
            yield Never(
                wanted, name, f"nothing takes `{short_id(owner.id)}`'s {name} {way} {bound}"
            )


def _survives(index: PackIndex, damage: Range, placed: Placed) -> str | None:
    """Why `self` never has so much damage."""
    owner, trigger = index.owner(placed), placed.nearest(Trigger)
    if owner is None or (trigger and trigger.event in _BEFORE_THE_INFIRMARY):
        return None
    health = _possible(index, owner, "health").high
    if damage.low < health or health == UNLIMITED:
        return None
    return f"at {health} damage `{short_id(owner.id)}` is in the infirmary"


def _out_of_reach(index: PackIndex, wanted: Filter, placed: Placed) -> Iterator[Never]:
    action = placed.nearest(Action)
    if not (action and action.range and wanted.range):
        return
    if not (wanted.in_range or _is_target(wanted, placed)) or _overlap(wanted.range, action.range):
        return
    changed = {step.attribute for step in index.in_kit(Modify, placed.item)}
    if not changed & {"min-range", "max-range"}:
        yield Never(wanted, "range", f"the action's own range is {figures(action.range)}")


def _possible(index: PackIndex, character: Character, attribute: str) -> Range:
    printed = [getattr(side, attribute) for side in sides_of(character)]
    ways = _directions(index.kit(character)) | _shared_directions(index)
    low = 0 if (attribute, False) in ways else min(printed)
    return Range(low, UNLIMITED if (attribute, True) in ways else max(printed))


@lru_cache(maxsize=1)
def _shared_directions(index: PackIndex) -> set[tuple[str, bool]]:
    return _directions(index.shared_steps)


def _directions(parts: Iterable[Placed]) -> set[tuple[str, bool]]:
    """Each attribute that these can change, with True for upwards and False for downwards."""
    return {
        (step.attribute, up)
        for step, _ in parts
        if isinstance(step, Modify)
        for up in ((step.by > 0,) if isinstance(step.by, int) else (True, False))
    }


def _overlap(first: Range, second: Range) -> bool:
    """A backwards range is reported elsewhere, so here it is read the right way round."""
    return overlap(Range(*sorted(first)), Range(*sorted(second)))
