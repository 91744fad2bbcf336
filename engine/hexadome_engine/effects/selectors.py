"""Selectors: which pieces and hexes an effect is about. Their words are in `descriptions`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import Field
from functools import cached_property
from typing import Any, Literal, get_args

from hexadome_engine.common.spec import about, parts_in, written_fields, yaml_key
from hexadome_engine.common.values import (
    Attribute,
    Coord,
    MinionId,
    Range,
    ResourceId,
    StateId,
    TerrainId,
)
from hexadome_engine.effects.validation import SEVERAL_CHOSEN, STANDING, Clause, Misuse, Scope

Name = Literal["self", "target", "that", "attacker", "active", "imposer", "chosen", "each"]
Kind = Literal["enemies", "allies", "characters", "minions", "obstacles", "pieces"]
ZoneKind = Literal["scoring", "deployment", "own", "rival"]
StateOrAny = Literal["any"] | StateId

ADJACENT = Range(1, 1)
_ANY_NUMBER = 1000


class Area(Clause):
    """Where something is."""

    range: Range | None = about("Its distance, such as 1-4 or 2+; 0 is oneself.", default=None)
    needs_sight: bool = about("Whether `range` also calls for sight.", default=True)
    from_: Name | Group | None = about(
        "The piece that `range` and sight are taken from, or any of a group. Leave out for `self`.",
        default=None,
    )
    from_hex: Spot | None = about("Measures `range` from any of these hexes.", default=None)
    next_to: Name | Group | None = about("It is next to this piece, or any of these.", default=None)
    next_to_hex: Spot | None = about("It is next to any of these hexes.", default=None)
    in_line_with: Name | None = about(
        "It is in one of the straight rows of hexes through this piece.", default=None
    )
    in_range: bool | None = about("Whether it is within this action's range.", default=None)
    in_: TerrainId | None = about("Its hex has this terrain token.", default=None)
    put_by: Name | None = about("Who put the token in `in`.", default=None)
    zone: ZoneKind | None = about(
        "It is in the `scoring` zone, any `deployment` zone, or the one in which the player's"
        " `own` side or the `rival` started.",
        default=None,
    )
    outside: ZoneKind | None = about("It is outside that kind of zone.", default=None)

    @cached_property
    def asks_of_the_hex(self) -> bool:
        return self._sets_any(written_fields(Area))

    @property
    def is_blank(self) -> bool:
        return not self._sets_any(written_fields(type(self)))

    def _sets_any(self, fields: Iterable[Field[Any]]) -> bool:
        return any(getattr(self, each.name) != each.default for each in fields)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        for field in ("needs_sight", "from_", "from_hex"):
            yield from self.only_with(field, self.range is not None, "with `range`")
        yield from self.one_of("from_", "from_hex", optional=True)
        yield from self.only_with("put_by", self.in_ is not None, "with `in`")
        if self.range and not (self.from_ or self.from_hex):
            yield from self.needing("self", scope, "A `range` with no `from`", "range")
        if self.in_range is not None:
            yield from self.needing("range", scope, "`in-range`", "in_range")
        for field in ("from_", "next_to"):
            yield from just_one(self, field)
        for field in ("from_hex", "next_to_hex"):
            yield from not_blank(self, field)


class Spot(Area):
    """Hexes. Every field that is given must hold."""

    holds: Group | None = about("It holds a piece such as this.", default=None)
    free: bool | None = about("Whether it is open and holds no piece.", default=None)
    blocked: bool | None = about("Whether it is a blocked hex.", default=None)
    hex: Coord | None = about("It is this very hex, as [q, r].", default=None)
    marker: Literal["any", "held", "held-by-captain", "held-by-rival"] | None = about(
        "It has a mission's marker: `any`, one `held` by the player's side, one that it holds with"
        " a captain there, or the rival's.",
        default=None,
    )
    any_of: tuple[Spot, ...] = about("At least one of these holds.", default=(), minimum=2)

    def most_hexes(self, scope: Scope) -> int:
        """How many hexes it can describe at once, as far as its own fields tell."""
        bounds = [_ANY_NUMBER]
        if self.range and not self.from_hex and is_single(self.from_ or "self", scope):
            rings = range(self.range.low, self.range.high + 1)
            bounds.append(sum(6 * distance or 1 for distance in rings))
        if self.next_to and is_single(self.next_to, scope):
            bounds.append(6)
        if self.hex or (self.holds and self.holds.is_ and is_single(self.holds.is_, scope)):
            bounds.append(1)
        if self.any_of:
            bounds.append(sum(each.most_hexes(scope) for each in self.any_of))
        return min(bounds)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from just_one(self, "holds")
        yield from self.one_of("holds", "free", "blocked", optional=True)
        yield from not_blank(self, "any_of")


class Filter(Area):
    """What a piece is like. Every field that is given must hold."""

    with_state: tuple[StateOrAny, ...] = about("It has one of these states, or `any`.", default=())
    imposed_by: Name | None = about("Who imposed the state in `with-state`.", default=None)
    without_state: tuple[StateOrAny, ...] = about("It has none of these states.", default=())
    with_resource: ResourceId | None = about("It has some of this resource.", default=None)
    carrying: TerrainId | None = about("It carries such a token.", default=None)
    damaged: bool | None = about("Whether it has any damage.", default=None)
    damage: Range | None = about("How much damage it has, such as 2+.", default=None)
    initiative: Range | None = about("Its initiative, such as 6+.", default=None)
    speed: Range | None = about("Its speed, such as 0-3.", default=None)
    energy: Range | None = about("Its energy.", default=None)
    health: Range | None = about("Its health, not counting damage.", default=None)
    lowered: Attribute | None = about("One of its states lowers this attribute.", default=None)
    sees: Name | None = about("It can see this piece.", default=None)
    in_cover: bool | None = about("Whether it has cover from `self`.", default=None)
    active: bool | None = about("Whether it is the active character.", default=None)
    captain: bool | None = about("Whether it is a captain, in a mission.", default=None)
    other: bool | None = about("Whether it is another piece than `self`.", default=None)
    is_: Name | Kind | None = about("It is the piece of this name, or of this kind.", default=None)
    minion: MinionId | None = about("It is a minion of this sort.", default=None)
    obstacle: TerrainId | None = about("It is an obstacle of this sort.", default=None)
    activated: bool | None = about("Whether its turn has come this round.", default=None)
    side_of: Name | None = about("It is on this piece's side.", default=None)
    where: Literal["board", "bench", "board-or-bench", "infirmary"] | None = about(
        "Where it is. Left out, a step reaches only the board and a passive reaches both.",
        default=None,
    )
    any_of: tuple[Filter, ...] = about("At least one of these holds.", default=(), minimum=2)

    @cached_property
    def asks_of_the_piece(self) -> bool:
        """Whether it has a field about the piece itself, not its hex."""
        fields = set(written_fields(Filter)) - set(written_fields(Area))
        return self._sets_any(each for each in fields if each.name != "any_of")

    @cached_property
    def attributes(self) -> list[tuple[Attribute, Range]]:
        """Those that it asks about, and what each must be."""
        return [(name, wanted) for name in _ATTRIBUTES if (wanted := getattr(self, name))]

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.one_of("damaged", "damage", optional=True)
        yield from self.one_of("minion", "obstacle", optional=True)
        yield from self.only_with("imposed_by", bool(self.with_state), "with `with-state`")
        if self.is_ == "pieces":
            yield self.clash("is_", "Everything here is a piece.", "Name a kind, or remove `is`.")
        if self.other is not None or self.in_cover is not None:
            field = "in_cover" if self.other is None else "other"
            yield from self.needing("self", scope, f"`{field.replace('_', '-')}`", field)
        if self.where in ("bench", "infirmary") and self.asks_of_the_hex:
            message = "A character off the board is on no hex, so nothing can match."
            yield self.clash("where", message, "Remove `where`, or what it says about hexes.")
        for field in ("with_state", "without_state"):
            if "any" in getattr(self, field) and len(getattr(self, field)) > 1:
                yield self.clash(field, "`any` already covers every state.", "Write only `any`.")
        yield from not_blank(self, "any_of")


class Group(Filter):
    """Pieces of a kind. `allies` includes `self`; allies and enemies include minions."""

    one: Kind | None = about("The player picks one piece of this kind.", default=None)
    all: Kind | None = about("Every piece of this kind.", default=None)
    several: Kind | None = about("The player picks any number of this kind.", default=None)
    up_to: int | None = about("The most that `several` can pick.", default=None, minimum=2)
    nearest_to: Name | None = about(
        "Of all that fit, only the nearest to this other piece. Several can tie.", default=None
    )

    @cached_property
    def kind(self) -> Kind:
        return self.one or self.all or self.several or "pieces"

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.one_of("one", "all", "several")
        yield from self.only_with("up_to", self.several is not None, "with `several`")
        if self.other is False:
            message = "`other: false` could mean `self` too, or `self` alone."
            yield self.clash(
                "other", message, "Remove it, since `self` is included, or write `self`."
            )
        for field in _LACKED.get(self.kind, ()):
            yield from self.only_with(field, False, f"for other pieces than {self.kind}")


Selector = Name | Group
_OF_CHARACTERS = (
    *("with_state", "without_state", "initiative", "speed", "energy", "lowered"),
    *("active", "activated", "where", "captain"),
)
_OF_FIGHTERS = ("minion", "health", "damaged", "damage", "side_of", "with_resource", "carrying")
_LACKED = {
    "characters": ("minion", "obstacle"),
    "allies": ("obstacle",),
    "enemies": ("obstacle",),
    "minions": (*_OF_CHARACTERS, "obstacle"),
    "obstacles": (*_OF_CHARACTERS, *_OF_FIGHTERS),
}
"""By kind of piece, the filter fields that it can never satisfy."""
_ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)


def calls_for_choice(selector: Selector) -> bool:
    return isinstance(selector, Group) and selector.all is None


def not_blank(clause: Clause, field: str) -> Iterator[Misuse]:
    """Refuses an empty filter or spot in the field, which would narrow nothing down."""
    for each in parts_in(getattr(clause, field)):
        if isinstance(each, Area) and each.is_blank:
            message = f"`{yaml_key(field)}` asks nothing here."
            yield clause.clash(field, message, "Fill it in or remove it.")


def just_one(clause: Clause, field: str) -> Iterator[Misuse]:
    """Refuses all but `one`, in a field that any one of a group satisfies."""
    group = getattr(clause, field)
    if isinstance(group, Group) and (group.all or group.several):
        message = "This is about one piece at a time."
        yield group.clash(None, message, f"Write `one: {group.kind}` here.")


def is_single(selector: Selector | Kind, scope: Scope) -> bool:
    """Whether it is the name of one piece."""
    return selector in get_args(Name) and not (selector == "chosen" and SEVERAL_CHOSEN in scope)


def one_piece(clause: Clause, field: str, scope: Scope) -> Iterator[Misuse]:
    """Refuses a selector of several pieces, in a field that takes one."""
    yield from just_one(clause, field)
    if getattr(clause, field) == "chosen" and SEVERAL_CHOSEN in scope:
        message = "This takes one piece, and several can have been chosen."
        yield clause.clash(field, message, "Choose `one`, or write `{one: pieces, is: chosen}`.")


def no_choice(clause: Clause, field: str, scope: Scope = frozenset({STANDING})) -> Iterator[Misuse]:
    """Refuses `one` and `several` where no player is asked to pick."""
    group = getattr(clause, field)
    if STANDING in scope and isinstance(group, Group) and (group.one or group.several):
        yield group.clash(None, "Nobody picks a piece here.", f"Write `all: {group.kind}`.")
