"""Finding what the schema allows but makes no sense, such as `target` where there is none.

A scope is the set of names (`target`) and situations (`dice`) that a place in an ability provides.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hexadome_engine.common.spec import Part, parts_in, written_fields, yaml_key
from hexadome_engine.common.values import Range

Scope = frozenset[str]

NAMES: Mapping[str, str] = {
    "self": "Use a `my-...` moment, or say whose card it is with `played-by`.",
    "target": "There is a target in a roll and in an action with a range. Elsewhere pick one,"
    " as in `{one: enemies, range: 1-3}`.",
    "that": "`that` is whoever an `ally-`, `enemy-` or `any-` moment is about. Use `self` with a"
    " `my-` moment.",
    "attacker": "There is an attacker at the `defense-declared`, `damage-incoming`, `damage-taken`"
    " and `defeat` moments.",
    "active": "There is an active character only during an activation.",
    "imposer": "Only a state or a terrain token has an imposer.",
    "chosen": "Put a `choose` step before this one.",
    "each": "`each` is known only inside `for-each`.",
    "that-much": "It is the damage or healing of a moment, or what a `pay` step with"
    " `up-to` or `any` took. Write a number here.",
}
"""Each name, and what to do where it is not known."""

SITUATIONS: Mapping[str, tuple[str, str]] = {
    "roll": ("during a roll", "Use a moment such as `before-my-roll`, or a switch."),
    "pool": ("before the dice are rolled", "Use a moment such as `before-my-roll`."),
    "dice": (
        "between the dice being rolled and the roll being resolved",
        "Use a switch or a moment such as `after-my-dice`; in `always`, wrap it in `later`.",
    ),
    "result": (
        "while rolled dice are on the table",
        "Use a switch, or a moment such as `after-my-dice`, and no `until` beyond the roll.",
    ),
    "outcome": (
        "once a roll is resolved",
        "Use it in an action's `always`, or at a moment such as `after-my-roll`.",
    ),
    "action": ("during an action", "Use a moment such as `before-my-action`."),
    "own-action": ("in an action's own effects or switches", "Move it into an attack or action."),
    "range": ("in an action that has a range", "Give the range in figures, as in `range: 1-3`."),
    "activation": ("during an activation", "Use a moment such as `my-activation`."),
    "turn": ("during a turn", "Use `round-ends`, or a moment within a turn."),
    "comparison": ("while initiative is compared", "Use the moment `my-initiative-revealed`."),
    "incoming": (
        "while damage or healing is on its way",
        "Use a moment such as `my-damage-incoming`.",
    ),
    "redirectable": (
        "as an attack is declared or while damage is on its way",
        "Use a moment such as `ally-defense-declared` or `ally-damage-incoming`.",
    ),
    "counterable": (
        "as a tactic is played or a switch is bought",
        "Use a moment such as `rival-plays-tactic` or `enemy-switch-bought`.",
    ),
    "damage": ("at a moment of damage", "Use a moment such as `my-damage-incoming`."),
}
"""Each situation: when it holds, and how to get there."""

STANDING = "standing"
"""In a scope: this is a `passive` list, where nothing can be chosen or done."""
MID_ROLL = "mid-roll"
DECLARED = "declared"
"""In a scope: the action has been paid for and aimed."""
RESOLVED = "resolved"
"""In a scope: the roll's damage has been dealt."""
UNOPPOSED = "unopposed"
NO_POINTS = "no-points"
"""In a scope: the active character has not yet gained its points, or has lost them."""
GIVEN_TARGET = "given-target"
"""In a scope: the step that holds this attack says whom it is aimed at."""
OTHER_DECIDES = "other-decides"
"""In a scope: someone other than the ability's owner makes the choices."""
SEVERAL_CHOSEN = "several-chosen"
"""In a scope: `chosen` can stand for more than one piece."""

EXCLUSIONS: Mapping[str, tuple[str, str, str]] = {
    MID_ROLL: (
        "senseless-effect",
        "in the middle of a roll",
        "Use a moment such as `after-my-roll`, or give `perform` `afterwards: true`.",
    ),
    NO_POINTS: (
        "wrong-moment",
        "while the active character has no points",
        "Use an `actions-start` or `actions-end` moment.",
    ),
}
"""Situations that rule something out: the finding's code, when it holds, and how to avoid it."""


class Misuse(NamedTuple):
    part: Part
    field: str | None
    code: str
    message: str
    help: str


class Clause(Part):
    """A part of an effect, which can tell whether it makes sense where it stands."""

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        return iter(())

    def misuses_before(self, rest: Sequence[Part], field: str) -> Iterator[Misuse]:
        """What is wrong with it, given what follows it in the list that `field` holds."""
        return iter(())

    def scope_for(self, field: str, scope: Scope) -> Scope:
        """The scope of what one of its fields holds."""
        return scope

    @property
    def gives(self) -> Scope:
        """The names that it adds for the steps after it."""
        return frozenset()

    def scope_after(self, scope: Scope) -> Scope:
        return scope | self.gives

    def clash(self, field: str | None, message: str, help: str) -> Misuse:
        return Misuse(self, field, "senseless-effect", message, help)

    def needing(self, situation: str, scope: Scope, what: str, field: str | None) -> list[Misuse]:
        if situation in scope:
            return []
        if situation in NAMES:
            message = f"{what} speaks of `{situation}`, which means nothing here."
            return [Misuse(self, field, "unknown-name", message, NAMES[situation])]
        when, advice = SITUATIONS[situation]
        return [Misuse(self, field, "wrong-moment", f"{what} works only {when}.", advice)]

    def avoiding(self, situation: str, scope: Scope, what: str, field: str | None) -> list[Misuse]:
        if situation not in scope:
            return []
        code, when, advice = EXCLUSIONS[situation]
        return [Misuse(self, field, code, f"{what} doesn't work {when}.", advice)]

    def one_of(self, *fields: str, optional: bool = False) -> list[Misuse]:
        given = [name for name in fields if getattr(self, name) not in (None, (), False)]
        if len(given) == 1 or (optional and not given):
            return []
        keys = ", ".join(f"`{yaml_key(name)}`" for name in given or fields)
        if given:
            return [self.clash(given[1], f"These don't go together: {keys}.", "Keep one of them.")]
        return [self.clash(None, f"One of these is needed here: {keys}.", "Add one of them.")]

    def only_with(self, field: str, allowed: bool, reason: str) -> list[Misuse]:
        default = next(f.default for f in written_fields(type(self)) if f.name == field)
        if allowed or getattr(self, field) == default:
            return []
        key = yaml_key(field)
        return [self.clash(field, f"`{key}` means something only {reason}.", f"Remove `{key}`.")]


def mentions(parts: Iterable[Part], name: str) -> bool:
    """Whether the parts speak of a name such as `chosen`, as it is meant around them."""
    for part in parts:
        for entry in written_fields(type(part)):
            value = getattr(part, entry.name)
            if not value or _redefines(part, entry.name, name):
                continue
            is_about_it = entry.name == name and isinstance(value, Part)
            if is_about_it or value == name or mentions(parts_in(value), name):
                return True
        if isinstance(part, Clause) and name in part.gives:
            break
    return False


def _redefines(part: Part, field: str, name: str) -> bool:
    return isinstance(part, Clause) and name in part.scope_for(field, frozenset())


def misuses_in(part: Part, scope: Scope = frozenset()) -> Iterator[Misuse]:
    if isinstance(part, Clause):
        yield from part.misuses(scope)
    for entry in written_fields(type(part)):
        value = getattr(part, entry.name)
        if not value:
            continue
        inner = scope
        if isinstance(value, Range) and value.low > value.high:
            mended = f"Write the smaller number first: {value.high}-{value.low}."
            message = f"The range {value.low}-{value.high} holds no number."
            yield Misuse(part, entry.name, "empty-range", message, mended)
        if isinstance(part, Clause):
            inner = part.scope_for(entry.name, scope)
            if isinstance(value, str) and value in NAMES and entry.name != "number":
                yield from part.needing(value, inner, f"`{yaml_key(entry.name)}`", entry.name)
        children = list(parts_in(value))
        for position, child in enumerate(children, 1):
            yield from misuses_in(child, inner)
            if isinstance(child, Clause):
                yield from child.misuses_before(children[position:], entry.name)
                inner = child.scope_after(inner)
