"""Conditions that can't hold, and descriptions that no piece fits."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, get_args

from hexadome_builder.checks.codes import Code
from hexadome_builder.checks.survey import Placed, Survey, sides_of
from hexadome_builder.diagnostics import Diagnostic
from hexadome_builder.playing.mechanics import mechanics
from hexadome_builder.wording.speaker import figures
from hexadome_engine.content.cards import Character
from hexadome_engine.content.items import Item
from hexadome_engine.language.abilities import Action, Switch
from hexadome_engine.language.amounts import Count
from hexadome_engine.language.conditions import Condition
from hexadome_engine.language.passives.figures import Modify
from hexadome_engine.language.selectors import Area, Filter, Group, Kind
from hexadome_engine.language.triggers import Trigger
from hexadome_engine.spec import Part
from hexadome_engine.values import UNLIMITED, Attribute, Range, short_id

IMPOSSIBLE_CONDITION = Code(
    "impossible-condition",
    ("warning",),
    """A condition can never hold, or no piece can fit a description.

    The card prints an effect that never applies. Either the condition contradicts itself, or it
    asks for what can't be: an enemy at range 0, a round after the last, more damage than the
    character survives, a target beyond the action's range.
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

_CLASHING_KINDS = [
    {"allies", "enemies"},
    {"self", "enemies"},
    {"characters", "minions"},
    *({"obstacles", kind} for kind in ("allies", "enemies", "characters", "minions", "self")),
]
_BEFORE_THE_INFIRMARY = ("damage-taken", "defeat", "healing", "damage-incoming")


class _Never(NamedTuple):
    field: str | None
    why: str


def condition_checks(survey: Survey, item: Item) -> Iterator[Diagnostic]:
    for placed in survey.parts(item):
        part = placed.part
        if isinstance(part, Condition):
            never, verdict = next(_condition(survey, part, placed), None), "This can never hold"
        elif isinstance(part, Area):
            never, verdict = next(_area(survey, part, placed), None), "Nothing can be like this"
        else:
            continue
        if never:
            yield IMPOSSIBLE_CONDITION.at(
                survey.locate(part, never.field),
                f"{verdict}: {never.why}.",
                "Change or remove this part of it. For one thing or another, use `any-of`.",
            )


def _condition(survey: Survey, condition: Condition, placed: Placed) -> Iterator[_Never]:
    if condition.some and mechanics(condition.some) == mechanics(condition.none):
        yield _Never("none", "it asks for such a piece, and for none")
    if condition.not_ and _implies(condition, condition.not_):
        yield _Never("not_", "it asks for something, and for its opposite")
    count, wanted = condition.count, condition.is_
    if not isinstance(count, Count) or wanted is None or survey.pack.broken:
        return
    if count.per == "round":
        last = max((scenario.rounds for scenario in survey.library.scenarios.values()), default=0)
        if last and not _overlap(wanted, Range(1, last)):
            yield _Never("is_", f"the rounds go from 1 to {last}")
    if count.of == "self" and count.per == "damage" and (why := _survives(survey, wanted, placed)):
        yield _Never("is_", why)
    state = survey.library.states.get(count.state or "")
    of_one_piece = isinstance(count.of, str) and count.of != "chosen"
    if state and not state.stacks and of_one_piece and wanted.low > 1:
        yield _Never("is_", f"`{short_id(state.id)}` doesn't stack")


def _implies(whole: Condition, other: Condition) -> bool:
    claims, others = mechanics(whole), mechanics(other)
    assert isinstance(claims, dict) and isinstance(others, dict)
    return bool(others) and all(claims.get(key) == claim for key, claim in others.items())


def _area(survey: Survey, area: Area, placed: Placed) -> Iterator[_Never]:
    if area.zone and area.zone == area.outside:
        yield _Never("outside", "it is both in that zone and outside it")
    origin = None if area.from_hex else area.from_ or "self"
    if area.range and area.next_to and area.next_to == origin and not area.range.covers(1):
        yield _Never("range", "what is next to a piece is at range 1")
    if isinstance(area, Filter):
        kinds = _kinds(area, placed)
        yield from _tokens(area)
        yield from _sides(area, kinds, from_self=origin == "self")
        if not survey.pack.broken:
            yield from _own_figures(survey, area, placed) if "self" in kinds else ()
            yield from _out_of_reach(survey, area, placed) if origin == "self" else ()


def _kinds(wanted: Filter, placed: Placed) -> set[str]:
    """All that is known of the piece that is described."""
    kinds: set[str] = {str(wanted.is_)} if wanted.is_ in (*get_args(Kind), "self") else set()
    kinds |= {wanted.kind} if isinstance(wanted, Group) else set()
    holder, trigger, action = placed.around[-1], placed.nearest(Trigger), placed.nearest(Action)
    condition = holder if isinstance(holder, Condition) else None
    if condition and wanted is condition.self_:
        kinds.add("self")
    is_that = trigger and (wanted is trigger.of or (condition and wanted is condition.that))
    if trigger and is_that:
        kinds.add({"ally": "allies", "enemy": "enemies"}.get(trigger.moment.whose or "", "pieces"))
    if action and action.is_attack and _is_target(wanted, placed):
        kinds.add("attacked")
    return kinds


def _is_target(wanted: Filter, placed: Placed) -> bool:
    """Whether it describes an action's target as it is when the action is declared."""
    match placed.around:
        case (*_, Action() as action):
            return wanted is action.targets
        case (*_, Action(), Switch(), Condition() as condition):
            return wanted is condition.target
    return False


def _tokens(wanted: Filter) -> Iterator[_Never]:
    lacks_all = "any" in wanted.without_state
    if wanted.with_state and (lacks_all or set(wanted.with_state) <= set(wanted.without_state)):
        yield _Never("without_state", "it must have a state that it must not have")
    if wanted.lowered and lacks_all:
        yield _Never("lowered", "only a state lowers an attribute, and it must have none")


def _sides(wanted: Filter, kinds: set[str], from_self: bool) -> Iterator[_Never]:
    kinds = kinds | ({"allies"} if wanted.side_of == "self" else set())
    if clash := next((pair for pair in _CLASHING_KINDS if pair <= kinds), None):
        first, second = sorted(clash)
        yield _Never("is_", f"no piece is both `{first}` and `{second}`")
    if "attacked" in kinds and kinds & {"allies", "self"}:
        yield _Never("is_", "an attack is never aimed at an ally")
    if "self" in kinds and wanted.other:
        yield _Never("other", "`other` means any piece but `self`")
    if "self" in kinds and from_self and wanted.range and wanted.range.low > 0:
        yield _Never("range", "a piece is at range 0 from itself")
    someone_else = wanted.other or kinds & {"enemies", "obstacles"}
    if someone_else and from_self and wanted.range == Range(0, 0):
        yield _Never("range", "range 0 is oneself")


def _own_figures(survey: Survey, wanted: Filter, placed: Placed) -> Iterator[_Never]:
    owner = survey.owner(placed)
    if owner is None:
        return
    damage = wanted.damage or (Range(1, UNLIMITED) if wanted.damaged else None)
    if damage and (why := _survives(survey, damage, placed)):
        yield _Never("damage", why)
    for name in get_args(Attribute):
        asked, possible = getattr(wanted, name), _possible(survey, owner, name)
        if asked and asked.low <= asked.high and not _overlap(asked, possible):
            way = "above" if asked.low > possible.high else "below"
            bound = possible.high if way == "above" else possible.low
            yield _Never(name, f"nothing takes `{short_id(owner.id)}`'s {name} {way} {bound}")


def _survives(survey: Survey, damage: Range, placed: Placed) -> str | None:
    """Why `self` never has so much damage."""
    owner, trigger = survey.owner(placed), placed.nearest(Trigger)
    if owner is None or (trigger and trigger.event in _BEFORE_THE_INFIRMARY):
        return None
    health = _possible(survey, owner, "health").high
    if damage.low < health or health == UNLIMITED:
        return None
    return f"at {health} damage `{short_id(owner.id)}` is in the infirmary"


def _out_of_reach(survey: Survey, wanted: Filter, placed: Placed) -> Iterator[_Never]:
    action = placed.nearest(Action)
    if not (action and action.range and wanted.range):
        return
    if not (wanted.in_range or _is_target(wanted, placed)) or _overlap(wanted.range, action.range):
        return
    if not any(_changes(each.part, "min-range", "max-range") for each in survey.kit(placed.item)):
        yield _Never("range", f"the action's own range is {figures(action.range)}")


def _possible(survey: Survey, character: Character, attribute: str) -> Range:
    printed = [getattr(side, attribute) for side in sides_of(character)]
    own = (each.part for each in survey.kit(character))
    ways = {way for step in own for way in _ways(step)} | _shared_ways(survey)
    low = 0 if (attribute, False) in ways else min(printed)
    return Range(low, UNLIMITED if (attribute, True) in ways else max(printed))


@lru_cache(maxsize=1)
def _shared_ways(survey: Survey) -> set[tuple[str, bool]]:
    return {way for placed in survey.shared_steps for way in _ways(placed.part)}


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
