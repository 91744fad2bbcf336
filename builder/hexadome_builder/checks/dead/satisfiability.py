"""Whether a condition can hold, and what an amount can come to."""

from collections.abc import Iterator
from typing import get_args

from hexadome_builder.checks.dead.scenes import (
    ABSENT,
    ANY_NUMBER,
    ON_BOARD,
    AbstractPiece,
    Never,
    Scene,
)
from hexadome_builder.checks.dead.selections import (
    covers,
    fitting,
    given_fields,
    is_of_kind,
    joined_reasons,
    overlap,
    selected,
    surely_fits,
)
from hexadome_builder.simulation.games.mechanics import mechanics
from hexadome_builder.wording.phrase_renderer import figures
from hexadome_engine.common.spec import walk
from hexadome_engine.common.values import SYMBOLS, UNLIMITED, Range, ResourceId, short_id
from hexadome_engine.effects.amounts import Count, Portion
from hexadome_engine.effects.conditions import Condition
from hexadome_engine.effects.selectors import Filter, Group, Name
from hexadome_engine.language.verbs.health import Damage
from hexadome_engine.language.verbs.payments import Pay

_FIELDS = {"self_" if name == "self" else name: name for name in get_args(Name)}
_NOTHING = Range(0, 0)


def never_holds(condition: Condition | None, scene: Scene) -> Never | None:
    return next(_reasons_against(condition, scene), None) if condition else None


def given(condition: Condition | None, scene: Scene) -> Scene:
    """The scene just after the condition has held."""
    for _, name, wanted in _filters(condition) if condition else ():
        scene = scene.knowing(scene.the(name), wanted)
    if condition and (group := condition.none):
        for piece in scene.pieces:
            if _is_surely_in(piece, group, scene.knowing(piece, ON_BOARD)):
                scene = scene.knowing(piece, ABSENT)
    return scene


def bounds(amount: Portion, scene: Scene) -> Range:
    """The least and the most that an amount can be, without its sign."""
    if isinstance(amount, int):
        return Range(abs(amount), abs(amount))
    if not isinstance(amount, Count):
        return scene.that_much if amount == "that-much" else ANY_NUMBER
    if amount.up_to:
        return Range(0, amount.up_to)
    if isinstance(amount.beyond, Count) and _counts_the_same(amount, amount.beyond):
        return _NOTHING
    counted, floor = _counted(amount, scene), bounds(amount.beyond or 0, scene)
    ends = counted.low - floor.high, counted.high - floor.low
    lots = (max(0, end) // (amount.every or 1) for end in ends)
    low, high = (abs(amount.each) * min(each, amount.max or UNLIMITED) for each in lots)
    return Range(low, UNLIMITED if counted.high == UNLIMITED and not amount.max else high)


def _counts_the_same(one: Count, other: Count) -> bool:
    return all(
        mechanics(getattr(one, k)) == mechanics(getattr(other, k))
        for k in ("per", "of", "state", "to")
    )


def _counted(count: Count, scene: Scene) -> Range:
    if isinstance(count.per, Group):
        pieces = selected(count, "per", scene)[0]
        sure = sum(_is_surely_in(piece, count.per, scene) for piece in pieces)
        return Range(sure, len(pieces) if all(each.number for each in pieces) else UNLIMITED)
    if {"tactic-in-hand": "tactics"}.get(str(count.per), count.per) in scene.used_up:
        return _NOTHING
    if count.per == "that-much":
        return scene.that_much
    if count.resource:
        pieces = selected(count, "of", scene, Filter(with_resource=ResourceId(count.resource)))[0]
        is_one = isinstance(count.of, str) and count.of != "chosen"
        most = scene.library.resources[count.resource].cap if is_one else UNLIMITED
        return Range(0, most if pieces else 0)
    if count.to and all(p.kind == "obstacle" for p in scene.named(count.to)):
        return _NOTHING
    if count.per == "round":
        return Range(1, UNLIMITED)
    if count.per in ("movement-spent", "action-points") and not scene.named("active"):
        return _NOTHING
    if count.per == "movement-spent" and scene.event in ("activation-starts", "preparation-starts"):
        return _NOTHING
    if count.per == "movement-spent" and scene.event == "movement":
        return Range(1, UNLIMITED)
    if count.per not in ("initiative", "speed", "energy", "health", "damage", "token", *SYMBOLS):
        return ANY_NUMBER
    return _of_pieces(count, scene)


def _of_pieces(count: Count, scene: Scene) -> Range:
    having = {"damage": Filter(damaged=True), "token": Filter(with_state=(count.state or "any",))}
    needs = [having[count.per]] if isinstance(count.per, str) and count.per in having else []
    pieces = selected(count, "of", scene, *needs)[0]
    if count.per in SYMBOLS:
        # A delayed effect, or a lasting one, may count in another roll.
        pieces = [each for each in pieces if each in scene.rollers or not scene.event]
    elif count.per in ("health", "damage"):
        pieces = [each for each in pieces if each.kind != "obstacle"]
    else:
        pieces = [each for each in pieces if each.kind == "character"]
    if not pieces:
        return _NOTHING
    is_one = isinstance(count.of, str) and count.of != "chosen"
    state = scene.library.states.get(count.state or "")
    if is_one and state and not state.stacks:
        return Range(0, 1)
    is_there = isinstance(count.of, str) and scene.the(count.of) is not None
    return Range(int(count.per == "health" and is_there), UNLIMITED)


def _is_surely_in(piece: AbstractPiece, group: Group, scene: Scene) -> bool:
    is_here = ON_BOARD in scene.facts.get(piece, ())
    return is_here and is_of_kind(piece, group.kind) and surely_fits(piece, group, scene)


def _filters(condition: Condition) -> Iterator[tuple[str, str, Filter]]:
    for field, name in _FIELDS.items():
        if wanted := getattr(condition, field):
            yield field, name, wanted


def _reasons_against(condition: Condition, scene: Scene) -> Iterator[Never]:
    for field, name, wanted in _filters(condition):
        if not scene.named(name):
            yield Never(condition, field, f"`{name}` is nobody here")
        elif never := fitting(scene.named(name), [wanted], scene, (condition, field))[1]:
            yield never
        scene = scene.knowing(scene.the(name), wanted)
    if condition.some and (never := selected(condition, "some", scene)[1]):
        yield never
    if condition.none and any(_is_surely_in(p, condition.none, scene) for p in scene.pieces):
        yield Never(condition, "none", "there is always such a piece, since `self` counts too")
    if condition.some and mechanics(condition.some) == mechanics(condition.none):
        yield Never(condition, "none", "it asks for such a piece, and for none")
    if condition.count and condition.is_:
        possible = bounds(condition.count, scene)
        if not overlap(possible, condition.is_):
            yield Never(condition, "is_", f"this number is always {figures(possible)}")
    if condition.succeeded and scene.me not in scene.rollers:
        yield Never(condition, "succeeded", "`self` is not in the roll")
    if condition.underdog is False and scene.is_the_underdogs:
        yield Never(condition, "underdog", "a scenario's event is always the Underdog's")
    yield from _of_the_cause(condition, scene)
    nevers = [never_holds(each, scene) for each in condition.any_of]
    if nevers and all(nevers):
        yield Never(condition, "any_of", joined_reasons([each.why for each in nevers if each]))
    if condition.not_ and _implies(condition, condition.not_):
        yield Never(condition, "not_", "it asks for something, and for its opposite")
    if condition.not_ and _always_holds(condition.not_, scene):
        yield Never(condition, "not_", "what `not` rules out is always so")


def _of_the_cause(condition: Condition, scene: Scene) -> Iterator[Never]:
    if state := scene.library.states.get(condition.caused_by or ""):
        harms = (isinstance(p, Damage) or (isinstance(p, Pay) and p.damage) for p in walk(state))
        if not any(harms):
            yield Never(condition, "caused_by", f"`{short_id(state.id)}` deals no damage")
        if scene.the("attacker"):
            yield Never(condition, "caused_by", "a state's damage has no attacker")


def _implies(whole: Condition, other: Condition) -> bool:
    claims, others = mechanics(whole), mechanics(other)
    assert isinstance(claims, dict) and isinstance(others, dict)
    return bool(others) and all(claims.get(key) == claim for key, claim in others.items())


def _always_holds(condition: Condition, scene: Scene) -> bool:
    sure = {
        field: (piece := scene.the(name)) is not None and surely_fits(piece, wanted, scene)
        for field, name, wanted in _filters(condition)
    }
    if group := condition.some:
        sure["some"] = any(_is_surely_in(piece, group, scene) for piece in scene.pieces)
    if condition.none:
        sure["none"] = not selected(condition, "none", scene)[0]
    if condition.count and condition.is_:
        sure["count"] = sure["is_"] = covers(condition.is_, bounds(condition.count, scene))
    sure["succeeded"] = condition.succeeded is False and scene.me not in scene.rollers
    sure["underdog"] = bool(condition.underdog) and scene.is_the_underdogs
    sure["any_of"] = any(_always_holds(each, scene) for each in condition.any_of)
    sure["not_"] = never_holds(condition.not_, scene) is not None
    return all(sure.get(name) for name in given_fields(condition))
