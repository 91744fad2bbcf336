"""Whether any piece or hex can fit a description."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, product
from typing import TypeVar

from hexadome_builder.checks.base.pack_index import AFTER_THE_TURNS, BEFORE_THE_TURNS
from hexadome_builder.checks.dead.scenes import (
    ABSENT,
    ON_BOARD,
    AbstractPiece,
    Never,
    Scene,
)
from hexadome_builder.common.english import joined
from hexadome_engine.common.spec import Part, written_fields, yaml_key
from hexadome_engine.common.values import UNLIMITED, Range, short_id
from hexadome_engine.effects.selectors import ADJACENT, Area, Filter, Group, Selector, Spot

A = TypeVar("A", Filter, Spot)


_CHARACTER_FIELDS = (
    "with_state",
    "initiative",
    "speed",
    "energy",
    "lowered",
    "active",
    "activated",
    "captain",
)
_OTHERWISE = "; otherwise, "
_MOST_CASES = 64
_APART, _SAME = Range(1, UNLIMITED), Range(0, 0)


def selected(
    part: Part, field: str, scene: Scene, *needs: Filter, anywhere: bool = False
) -> tuple[list[AbstractPiece], Never | None]:
    """Whom a field's selector may stand for, or else why nobody.

    A group is on the board, unless it says `where` or is sought `anywhere`.
    """
    if (key := (part, field, needs, anywhere)) not in scene.memo:
        scene.memo[key] = _selected(part, field, scene, needs, anywhere)
    answer: tuple[list[AbstractPiece], Never | None] = scene.memo[key]
    return answer


def _selected(
    part: Part, field: str, scene: Scene, needs: Sequence[Filter], anywhere: bool
) -> tuple[list[AbstractPiece], Never | None]:
    selector: Selector = getattr(part, field)
    if isinstance(selector, str):
        if not (pieces := scene.named(selector)):
            return [], Never(part, field, f"`{selector}` is nobody here")
        return fitting(pieces, needs, scene, (part, field))
    pieces = tuple(each for each in scene.pieces if is_of_kind(each, selector.kind))
    seeks_elsewhere = selector.where or any(each.where for each in _alternatives(selector))
    usual = () if seeks_elsewhere or anywhere else (ON_BOARD,)
    return fitting(pieces, (selector, *needs, *usual), scene, (part, field))


def fitting(
    pieces: Sequence[AbstractPiece], wanted: Sequence[Filter], scene: Scene, at: tuple[Part, str]
) -> tuple[list[AbstractPiece], Never | None]:
    whys = {piece: _misfit(piece, wanted, scene) for piece in pieces}
    if found := [piece for piece, why in whys.items() if why is None]:
        return found, None
    return [], Never(*at, joined_reasons([why for why in whys.values() if why]))


def joined_reasons(whys: Sequence[str]) -> str:
    """Joins the first three distinct reasons. Each may already be such a join."""
    distinct = dict.fromkeys(each for why in whys for each in why.split(_OTHERWISE))
    return _OTHERWISE.join(list(distinct)[:3]) or "there is no such piece"


def is_of_kind(piece: AbstractPiece, kind: str) -> bool:
    sides = {"allies": "ally", "enemies": "enemy"}
    return kind in ("pieces", f"{piece.kind}s") or sides.get(kind) == piece.side


def surely_fits(piece: AbstractPiece, wanted: Filter, scene: Scene) -> bool:
    is_here = ON_BOARD in scene.facts.get(piece, ())
    is_character, active = piece.kind == "character", scene.the("active")
    sure = {
        **dict.fromkeys(("one", "all", "several", "up_to", "needs_sight", "from_"), True),
        "is_": is_of_kind(piece, str(wanted.is_)) or scene.the(str(wanted.is_)) == piece,
        "other": wanted.other == (piece != scene.me),
        "where": is_here and str(wanted.where).startswith("board"),
        "active": bool(active) and wanted.active == (piece == active),
        "activated": bool(wanted.activated) and piece == active,
        "side_of": getattr(scene.the(str(wanted.side_of)), "side", None) == piece.side,
        "without_state": not is_character,
        "damage": wanted.damage == Range(0, UNLIMITED),
        "health": piece.kind != "obstacle" and covers(wanted.health, _APART),
        "in_cover": wanted.in_cover is False and piece == scene.me,
        "sees": is_here and scene.the(str(wanted.sees)) == piece,
        "range": is_here and _is_surely_in_range(piece, wanted, scene),
        "any_of": any(surely_fits(piece, each, scene) for each in wanted.any_of),
    }
    for name in ("initiative", "speed", "energy"):
        sure[name] = is_character and covers(getattr(wanted, name), Range(0, UNLIMITED))
    return all(sure.get(name) for name in given_fields(wanted))


def _is_surely_in_range(piece: AbstractPiece, wanted: Filter, scene: Scene) -> bool:
    origin = origin_of(wanted, scene)
    if origin == piece:
        return covers(wanted.range, _SAME)
    is_known = origin is not None and ON_BOARD in scene.facts.get(origin, ())
    return is_known and not wanted.needs_sight and covers(wanted.range, _APART)


def given_fields(part: Part) -> list[str]:
    fields = written_fields(type(part))
    return [each.name for each in fields if getattr(part, each.name) != each.default]


def no_such_hex(part: Part, field: str, scene: Scene, *needs: Spot) -> Never | None:
    if (key := (part, field, needs)) not in scene.memo:
        scene.memo[key] = _no_hex([getattr(part, field), *needs], scene)
    why: str | None = scene.memo[key]
    return Never(part, field, why) if why else None


def why_nothing_fits(area: Area, scene: Scene) -> str | None:
    if isinstance(area, Spot):
        return _no_hex([area], scene)
    assert isinstance(area, Filter)
    pieces = [each for each in scene.pieces if is_of_kind(each, getattr(area, "kind", "pieces"))]
    never = fitting(pieces, [area], scene, (area, ""))[1]
    return never.why if never else None


def _no_hex(wanted: Sequence[Spot], scene: Scene) -> str | None:
    whys = [next(_hex_conflicts(case, scene), None) for case in _cases(wanted)]
    return joined_reasons([why for why in whys if why]) if all(whys) else None


def overlap(*ranges: Range) -> bool:
    return max(each.low for each in ranges) <= min(each.high for each in ranges)


def covers(outer: Range | None, inner: Range) -> bool:
    return outer is not None and outer.low <= inner.low and inner.high <= outer.high


def _alternatives(wanted: Filter) -> Iterator[Filter]:
    for each in wanted.any_of:
        yield from (each, *_alternatives(each))


def _cases(wanted: Sequence[A]) -> list[Sequence[A]]:
    """Expands every `any-of` into its cases. If there are too many, `any-of` is ignored."""
    cases: list[Sequence[A]] = [wanted]
    for each in (each for each in wanted if each.any_of):
        options: list[Sequence[A]] = [way for one in each.any_of for way in _cases([one])]
        if len(cases) * len(options) > _MOST_CASES:
            return [wanted]
        cases = [list(chain(*pair)) for pair in product(cases, options)]
    return cases


def _misfit(piece: AbstractPiece, wanted: Sequence[Filter], scene: Scene) -> str | None:
    first = None
    for case in _cases([*wanted, *scene.facts.get(piece, ())]):
        if (why := next(_piece_conflicts(piece, case, scene.bare), None)) is None:
            return None
        first = first or why
    return first


def _piece_conflicts(piece: AbstractPiece, wanted: Sequence[Filter], scene: Scene) -> Iterator[str]:
    if ABSENT in wanted and ON_BOARD in wanted:
        yield "the condition has just said that there is no such piece"
    for each in wanted:
        yield from _kind_conflicts(piece, each)
        yield from _terrain_conflicts(each, scene)
        yield from _relation_conflicts(piece, each, scene)
    yield from _value_conflicts(wanted)
    yield from _where_conflicts(piece, wanted)
    yield from _area_conflicts(wanted, scene, piece)


def _kind_conflicts(piece: AbstractPiece, wanted: Filter) -> Iterator[str]:
    kind = piece.kind
    if kind != "character":
        for name in (name for name in _CHARACTER_FIELDS if getattr(wanted, name)):
            yield f"only a character can fit `{yaml_key(name)}`"
    if wanted.minion and kind != "minion":
        yield "only a minion can fit `minion`"
    if kind == "obstacle" and (wanted.health or _damage(wanted).low):
        yield "an obstacle has neither health nor damage"
    if wanted.obstacle and kind != "obstacle":
        yield "only an obstacle can fit `obstacle`"
    if kind == "obstacle" and (wanted.with_resource or wanted.carrying):
        yield "an obstacle holds nothing"
    if wanted.health and wanted.health.high == 0:
        yield "health is never below 1"


def _terrain_conflicts(wanted: Filter, scene: Scene) -> Iterator[str]:
    if wanted.obstacle and not scene.library.terrain[wanted.obstacle].obstacle:
        yield f"`{short_id(wanted.obstacle)}` is a token, not an obstacle"
    if wanted.carrying and scene.library.terrain[wanted.carrying].fills_its_hex:
        yield f"`{short_id(wanted.carrying)}` fills its hex, so nobody can carry it"


def _relation_conflicts(piece: AbstractPiece, wanted: Filter, scene: Scene) -> Iterator[str]:
    is_me, name = piece == scene.me, wanted.is_
    if name and not is_of_kind(piece, name) and piece not in scene.named(name):
        yield f"`is: {name}` doesn't fit the piece that is meant"
    if wanted.other and is_me:
        yield "`other` rules out `self`"
    if wanted.other is False and not is_me:
        yield "`other: false` is `self` alone"
    if wanted.side_of and piece.side not in {each.side for each in scene.named(wanted.side_of)}:
        yield f"that piece is not on the side of `{wanted.side_of}`"
    if wanted.active and piece not in scene.named("active"):
        is_anyone = scene.named("active")
        yield "that piece is not active" if is_anyone else "nobody is active then"
    if piece == scene.the("active") and (wanted.active is False or wanted.activated is False):
        yield "that piece is having its activation"
    if wanted.activated and scene.event in BEFORE_THE_TURNS:
        yield "nobody has had a turn yet in the round"
    if wanted.activated is False and piece.kind == "character" and scene.event in AFTER_THE_TURNS:
        yield "every character has had its turn by then"
    if wanted.in_cover and is_me:
        yield "a piece has no cover from itself"
    nearest_to = wanted.nearest_to if isinstance(wanted, Group) else None
    for other in filter(None, (wanted.sees, wanted.imposed_by, nearest_to)):
        if not scene.named(other):
            yield f"`{other}` is nobody here"
    if nearest_to and piece == scene.the(nearest_to):
        yield "`nearest-to` looks for another piece"
    if wanted.imposed_by and all(p.kind == "obstacle" for p in scene.named(wanted.imposed_by)):
        yield "an obstacle imposes nothing"


def _damage(wanted: Filter) -> Range:
    by_flag = {True: _APART, False: _SAME, None: Range(0, UNLIMITED)}
    return wanted.damage or by_flag[wanted.damaged]


def _value_conflicts(wanted: Sequence[Filter]) -> Iterator[str]:
    if wanted and not overlap(*map(_damage, wanted)):
        yield "it would need two different amounts of damage"
    for name in ("initiative", "speed", "energy", "health"):
        ranges = [r for each in wanted if (r := getattr(each, name))]
        if ranges and not overlap(*ranges):
            yield f"it would need two different values of `{name}`"
    lacked = {state for each in wanted for state in each.without_state}
    for each in wanted:
        if each.with_state and ("any" in lacked or lacked.issuperset(each.with_state)):
            yield "it would need a state that it must not have"
        if each.lowered and "any" in lacked:
            yield "only a state lowers an attribute, and it must have none"
    for name in ("in_cover", "active", "captain", "activated", "minion", "obstacle"):
        if len({getattr(each, name) for each in wanted} - {None}) > 1:
            yield f"`{yaml_key(name)}` would have to be two things at once"
    if any(each.active for each in wanted) and any(each.activated is False for each in wanted):
        yield "the active character's turn has come"


def _where_conflicts(piece: AbstractPiece, wanted: Sequence[Filter]) -> Iterator[str]:
    places = {"board", "bench", "infirmary"}
    for each in wanted:
        places &= set(each.where.split("-")) if each.where else places
    if not places:
        asked = joined(dict.fromkeys(f"`{each.where}`" for each in wanted if each.where))
        yield f"a piece can't be in both places, {asked}"
    if "board" not in places:
        if piece.kind != "character":
            yield "only a character is ever off the board"
        if any(_needs_a_hex(each) for each in wanted):
            yield "a character off the board is on no hex"
    is_marked = any(each.with_state or each.lowered or _damage(each).low for each in wanted)
    if places == {"infirmary"} and is_marked:
        yield "a character in the infirmary has neither damage nor states"


def _needs_a_hex(wanted: Filter) -> bool:
    fields = (each.name for each in written_fields(Area) if each.name != "needs_sight")
    asked = (*fields, "sees", "carrying", "nearest_to")
    return bool(wanted.in_cover) or any(getattr(wanted, name, None) is not None for name in asked)


def origin_of(area: Area, scene: Scene) -> AbstractPiece | None:
    name = None if area.from_hex else area.from_ or "self"
    return scene.the(name) if isinstance(name, str) else None


def _distances(
    wanted: Sequence[Area], scene: Scene
) -> Iterator[tuple[AbstractPiece | None, Range]]:
    for area in wanted:
        if area.range:
            yield origin_of(area, scene), area.range
        if isinstance(area.next_to, str):
            yield scene.the(area.next_to), ADJACENT
        for spot, reach in ((area.from_hex, area.range), (area.next_to_hex, ADJACENT)):
            if spot and reach and spot.range == _SAME:
                yield origin_of(spot, scene), reach
        if getattr(area, "in_cover", None):
            yield scene.me, Range(2, UNLIMITED)


def _area_conflicts(
    wanted: Sequence[Area], scene: Scene, piece: AbstractPiece | None
) -> Iterator[str]:
    """Why no hex fits. If `piece` is given, the hex is the one that it stands on."""
    for area in wanted:
        yield from _landmark_conflicts(area, scene, piece)
        terrain = scene.library.terrain.get(area.in_ or "")
        if terrain and area.put_by and terrain.obstacle:
            yield "an obstacle belongs to nobody, whoever put it"
        if (
            terrain
            and piece
            and (terrain.blocked or (terrain.obstacle and piece.kind != "obstacle"))
        ):
            yield f"`{short_id(terrain.id)}` fills its hex, so nobody stands in it"
    zones = {area.zone for area in wanted if area.zone}
    zones |= {"deployment"} if zones & {"own", "rival"} else set()
    if zones & {area.outside for area in wanted}:
        yield "nothing is both in a zone and outside it"
    if zones >= {"own", "rival"}:
        yield "the two sides start in different zones"
    distances = [(origin, reach) for origin, reach in _distances(wanted, scene) if origin]
    for origin, reach in distances if piece else ():
        if piece == origin and reach.low > 0:
            yield "a piece is at range 0 from itself"
        if piece != origin and reach.high == 0:
            yield "range 0 from a piece is that piece itself"
    for (one, near), (other, far) in combinations(distances, 2):
        if one == other and not overlap(near, far):
            yield "nothing is at two different distances from one piece"


def _landmark_conflicts(area: Area, scene: Scene, piece: AbstractPiece | None) -> Iterator[str]:
    for field in ("from_", "next_to"):
        if getattr(area, field):
            # A range can be measured from where a fragged piece last stood.
            needs = [ON_BOARD] if field == "next_to" else []
            marks, never = selected(area, field, scene, *needs)
            is_apart = field == "next_to" or (area.range and area.range.low > 0)
            if never:
                yield never.why
            elif piece and field == "from_" and area.range == _SAME and piece not in marks:
                yield "range 0 from a piece is that piece itself"
            elif piece and piece.number and marks == [piece] and is_apart:
                yield "a piece is at range 0 from itself"
    for field in ("from_hex", "next_to_hex"):
        if getattr(area, field) and (never := no_such_hex(area, field, scene)):
            yield never.why
    if piece and area.from_hex and area.range == _SAME:
        yield from _occupant_conflicts(piece, area.from_hex, scene)


def _occupant_conflicts(piece: AbstractPiece, spot: Spot, scene: Scene) -> Iterator[str]:
    if spot.free or spot.blocked:
        yield "a hex that holds a piece is neither free nor blocked"
    if spot.holds and piece not in selected(spot, "holds", scene)[0]:
        yield "`holds` doesn't fit the piece that is meant"
    yield from _area_conflicts([spot], scene, piece)


def _hex_conflicts(wanted: Sequence[Spot], scene: Scene) -> Iterator[str]:
    yield from _area_conflicts(wanted, scene, None)
    kinds = (scene.library.terrain[each.in_].blocked for each in wanted if each.in_)
    held = [False for each in wanted if each.holds]
    if len({*kinds, *held, *(each.blocked for each in wanted)} - {None}) > 1:
        yield "it would be both a blocked hex and an open one"
    if len({each.hex for each in wanted} - {None}) > 1:
        yield "it would be two hexes at once"
    for spot in (each for each in wanted if each.holds):
        pieces, never = selected(spot, "holds", scene, ON_BOARD)
        whys = [next(_area_conflicts(wanted, scene, piece), None) for piece in pieces]
        if all(whys):
            yield never.why if never else joined_reasons([why for why in whys if why])
    if any(each.free for each in wanted) and any(_is_taken(each, scene) for each in wanted):
        yield "the hex has to be free, and this one never is"


def _is_taken(spot: Spot, scene: Scene) -> bool:
    terrain = scene.library.terrain.get(spot.in_ or "")
    if spot.holds or spot.free is False or spot.blocked or (terrain and terrain.fills_its_hex):
        return True
    if spot.range != _SAME:
        return False
    if spot.from_hex:
        return _is_taken(spot.from_hex, scene)
    # The last hex of a piece that has been fragged is free.
    origin = origin_of(spot, scene)
    is_here = origin is not None and ON_BOARD in scene.facts.get(origin, ())
    return is_here or (isinstance(spot.from_, Group) and not spot.from_.where)
