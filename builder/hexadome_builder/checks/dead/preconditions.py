"""Why a step can do nothing in a scene. A verb that isn't known here is taken to be possible."""

from collections.abc import Callable, Iterator, Sequence

from hexadome_builder.checks.base.pack_index import AFTER_THE_TURNS
from hexadome_builder.checks.dead.satisfiability import bounds
from hexadome_builder.checks.dead.scenes import (
    CHARACTER,
    FIGHTERS,
    IN_PLAY,
    ON_BOARD,
    AbstractPiece,
    Never,
    Scene,
)
from hexadome_builder.checks.dead.selections import (
    is_of_kind,
    no_such_hex,
    origin_of,
    overlap,
    selected,
    surely_fits,
)
from hexadome_engine.common.spec import yaml_key
from hexadome_engine.common.values import Range, short_id
from hexadome_engine.effects.abilities import ACTION_KINDS, Action
from hexadome_engine.effects.amounts import Count
from hexadome_engine.effects.moments import is_roll_of
from hexadome_engine.effects.selectors import Filter, Group, Spot
from hexadome_engine.effects.steps import Step
from hexadome_engine.language.base.verb import PieceStep
from hexadome_engine.language.passives.passive import Opposed, PassiveVerb
from hexadome_engine.language.verbs.cards import Reorder
from hexadome_engine.language.verbs.free_actions import Perform
from hexadome_engine.language.verbs.health import Redirect
from hexadome_engine.language.verbs.luck import Contest, Throw
from hexadome_engine.language.verbs.movement import Displace, Place, Push, Swap
from hexadome_engine.language.verbs.payments import Pay
from hexadome_engine.language.verbs.points import Gain, Lose
from hexadome_engine.language.verbs.rolls import RollStep
from hexadome_engine.language.verbs.terrain import Lift, Put
from hexadome_engine.language.verbs.tokens import Transfer, Turn

Actions = Callable[[str], Sequence[Action]]
"""Looks up the actions with a key."""

_OTHER_PIECE = "Aim it at another piece, or pick another moment."
_FREE = Spot(free=True)
_ONLY_FOR = {
    **dict.fromkeys(("impose", "clear", "turn", "transfer", "flip", "revive"), ("character",)),
    **dict.fromkeys(("resist", "secure", "require"), ("character",)),
    **dict.fromkeys(("damage", "frag", "heal", "perform"), ("character", "minion")),
    "dismiss": ("minion", "obstacle"),
}
_CHARACTER_ONLY = (
    *("initiative", "speed", "energy", "presence", "spend-movement", "disengage", "hinder"),
    *("be-hindered", "play-tactics", "receive-states", "score", "yield-tactic"),
)
"""What `modify` changes, or `forbid` bans, that means nothing to any other piece."""
_NEEDS = {
    **dict.fromkeys(("perform", "displace", "push", "swap", "dismiss"), ON_BOARD),
    **dict.fromkeys(("damage", "frag", "impose", "place"), IN_PLAY),
    "heal": Filter(damaged=True),
    "revive": Filter(where="infirmary"),
}
_AMOUNTS = ("amount", "tactics", "times", "points", "command_points", "by")
_POINTS = ("action_points", "movement_points")


def unmet_precondition(step: Step, scene: Scene, actions: Actions) -> Never | None:
    return next(filter(None, _reasons_against(step, scene, actions)), None)


def subjects_of(
    step: PieceStep | PassiveVerb, scene: Scene
) -> tuple[list[AbstractPiece], Never | None]:
    # A passive on `all` of a group reaches the bench too, and whoever fits while it lasts.
    is_open = isinstance(step, PassiveVerb) and isinstance(step.who, Group) and bool(step.who.all)
    is_lasting = isinstance(step, PassiveVerb) and step.until is not None
    needs = [IN_PLAY] if is_lasting and not is_open else _needs(step)
    scene = scene.at_any_time() if is_open and is_lasting else scene
    kinds = _kinds_for(step)
    pieces, never = selected(step, "who", scene, *needs, anywhere=is_open)
    if suited := [each for each in pieces if each.kind in kinds]:
        return suited, None
    meant = pieces or selected(step, "who", scene, anywhere=is_open)[0]
    if meant and all(each.kind not in kinds for each in meant):
        never = Never(step, "who", f"it does nothing to {meant[0].kind}s")
    return [], never._replace(help=_OTHER_PIECE) if never and meant else never


def _needs(step: Step) -> list[Filter]:
    if step.word in ("clear", "turn", "transfer"):
        return [Filter(with_state=getattr(step, "state", ()) or ("any",))]
    return [_NEEDS[step.word]] if step.word in _NEEDS else []


def _kinds_for(step: Step) -> Sequence[str]:
    if getattr(step, "attribute", getattr(step, "to", None)) in _CHARACTER_ONLY:
        return CHARACTER
    fits_obstacles = not isinstance(step, PassiveVerb) or step.fits_obstacles
    return _ONLY_FOR.get(step.word, (*FIGHTERS, "obstacle") if fits_obstacles else FIGHTERS)


def _reasons_against(step: Step, scene: Scene, actions: Actions) -> Iterator[Never | None]:
    if isinstance(step, PieceStep | PassiveVerb) and not getattr(step, "player", None):
        pieces, never = subjects_of(step, scene)
        yield never
        yield from _with_others(step, pieces, scene, actions)
    yield from _amounts(step, scene)
    for currency in scene.used_up:
        if _takes(step, currency, scene):
            why = f"all the {currency.replace('-', ' ')} have just been paid"
            yield Never(step, None, why, "Pay less, or move this step up.")
    match step:
        case Gain() | Lose() if step.resource:
            needs = [Filter(with_resource=step.resource)] if isinstance(step, Lose) else []
            yield _fighter(step, "who", scene, *needs)
        case Gain() | Lose() if not set(scene.named(str(step.who))) & set(scene.named("active")):
            why = f"`{step.who}` is not the active character, who alone has points"
            yield Never(step, "who", why, "Write `who: active`, or pick another moment.")
        case RollStep():
            yield _in_the_roll(step, scene)
        case Pay():
            yield from _payment(step, scene)
        case Put() | Lift():
            yield from _terrain(step, scene)
        case Redirect():
            yield _redirection(step, scene)
        case Contest():
            foes = [p for p in scene.named(step.against) if p[:2] == ("character", "enemy")]
            if not foes:
                why = f"`{step.against}` is not an enemy character"
                yield Never(step, "against", why, _OTHER_PIECE)
        case Reorder() if scene.event in ("round-starts", *AFTER_THE_TURNS):
            why = "no initiative card is waiting to be revealed then"
            yield Never(step, None, why, "Use `planning-ends`, or a moment of a turn.")
        case Throw() if step.below is not None and bounds(step.below, scene).high < 2:
            yield Never(step, "below", "no result is below 1")


def _fighter(step: Step, field: str, scene: Scene, *needs: Filter) -> Never | None:
    pieces, never = selected(step, field, scene, *needs)
    if pieces and all(each.kind == "obstacle" for each in pieces):
        return Never(step, field, "an obstacle holds nothing", _OTHER_PIECE)
    return never


def _takes(step: Step, currency: str, scene: Scene) -> bool:
    amount = getattr(step, currency.replace("-", "_"), None)
    if isinstance(step, Pay):
        return bool(amount and bounds(amount, scene).low)
    from_hand = step.word == "discard" or getattr(step, "from_", None) == "hand"
    is_own = getattr(step, "player", None) == "me"
    return bool(amount) and (isinstance(step, Lose) or (from_hand and is_own))


def _amounts(step: Step, scene: Scene) -> Iterator[Never]:
    if isinstance(step, PassiveVerb) and step.until:
        scene = scene.at_any_time()
    for field in () if isinstance(step, Pay) else (*_AMOUNTS, *_POINTS):
        amount = getattr(step, field, None)
        if (isinstance(amount, Count) or amount == "that-much") and not bounds(amount, scene).high:
            why = f"`{yaml_key(field)}` is always 0 here"
            yield Never(step, field, why, "Count something else, or write a number.")


def _with_others(
    step: PieceStep | PassiveVerb, pieces: list[AbstractPiece], scene: Scene, actions: Actions
) -> Iterator[Never | None]:
    match step:
        case Displace() | Push():
            for field in ("towards", "away_from"):
                if isinstance(getattr(step, field), Spot):
                    yield no_such_hex(step, field, scene)
                elif getattr(step, field):
                    yield _second_piece(step, field, pieces, scene)
            if isinstance(step, Displace) and step.to:
                yield _destination(step, pieces, scene)
        case Place():
            yield no_such_hex(step, "to", scene, _FREE)
        case Swap():
            yield _second_piece(step, "with_", pieces, scene, ON_BOARD)
        case Transfer():
            yield _second_piece(step, "to", pieces, scene, IN_PLAY, Filter(is_="characters"))
        case Turn() if step.to == "red" and step.state:
            if all(scene.library.states[id].leaves == "on-turning" for id in step.state):
                why = f"`{short_id(step.state[0])}` leaves as it turns, so it is never blue"
                yield Never(step, "state", why, "Name another state, or `impose` it again.")
        case Perform():
            yield _performance(step, pieces, scene, actions)
        case PassiveVerb():
            yield from _circumstances(step, pieces, scene.at_any_time(), actions)


def _second_piece(
    step: Step, field: str, pieces: list[AbstractPiece], scene: Scene, *needs: Filter
) -> Never | None:
    others, never = selected(step, field, scene, *needs)
    if others == pieces and len(pieces) == 1 and pieces[0].number:
        why = f"`who` and `{yaml_key(field)}` are the same piece here"
        return Never(step, field, why, _OTHER_PIECE)
    return never


def _destination(step: Displace, pieces: list[AbstractPiece], scene: Scene) -> Never | None:
    to, most = step.to, bounds(step.amount, scene).high
    is_from_start = to and pieces == [origin_of(to, scene)]
    if to and to.range and is_from_start and not overlap(to.range, Range(1, most)):
        why = f"it ends 1 to {most} hexes from where it began, never in this range"
        return Never(to, "range", why, "Change the range or the `amount`, or `place` it.")
    return no_such_hex(step, "to", scene, _FREE)


def _in_the_roll(step: RollStep, scene: Scene) -> Never | None:
    if step.who is None and not any(each.side == "enemy" for each in scene.rollers):
        return Never(step, None, "no enemy is rolling", "Say whose roll it is, with `who`.")
    if step.who and not set(scene.named(step.who)) & set(scene.rollers):
        return Never(step, "who", f"`{step.who}` is not rolling", "Name a piece that is.")
    return None


def _payment(step: Pay, scene: Scene) -> Iterator[Never | None]:
    for field in _POINTS:
        price = getattr(step, field)
        if price and bounds(price, scene).low and scene.me not in scene.named("active"):
            why = "`self` is not the active character, who alone has points"
            yield Never(step, field, why, "Ask another price, or pick another moment.")
    if step.state and bounds(step.tokens, scene).low:
        yield selected(step, "from_", scene, Filter(with_state=(step.state,)))[1]
    if step.resource and (price := bounds(step.amount, scene).low):
        yield selected(step, "from_", scene, Filter(with_resource=step.resource))[1]
        cap = scene.library.resources[step.resource].cap
        if price > cap and isinstance(step.from_, str) and step.from_ != "chosen":
            why = f"nobody has more than {cap} of `{short_id(step.resource)}`"
            yield Never(step, "amount", why, "Ask less, or raise the resource's `cap`.")


def _terrain(step: Put | Lift, scene: Scene) -> Iterator[Never | None]:
    terrain = scene.library.terrain.get(step.terrain or "")
    is_token = bool(terrain and not terrain.fills_its_hex)
    field = "at" if isinstance(step, Put) else "to"
    if spot := getattr(step, field):
        if is_token and spot.in_ == step.terrain:
            yield Never(spot, "in_", "a hex never has two tokens of one kind")
        goes_under = is_token and not (terrain and terrain.face_down)
        yield no_such_hex(step, field, scene, Spot(blocked=False) if goes_under else _FREE)
    if isinstance(step, Lift) and step.carried_by:
        if not is_token:
            why = f"`{short_id(step.terrain)}` fills its hex, so nobody can carry it"
            yield Never(step, "carried_by", why, "Name a token, or `displace` an obstacle.")
        yield _fighter(step, "carried_by", scene, ON_BOARD)
    if isinstance(step, Lift) and step.at:
        under = Spot(blocked=bool(terrain and terrain.blocked))
        under = Spot(holds=Group(one="obstacles")) if terrain and terrain.obstacle else under
        yield no_such_hex(step, "at", scene, under)


def _redirection(step: Redirect, scene: Scene) -> Never | None:
    pieces, never = selected(step, "to", scene, ON_BOARD)
    others = [each for each in pieces if each != scene.subject]
    if never or not others:
        return never or Never(step, "to", "it is already aimed at that piece", _OTHER_PIECE)
    if scene.event == "damage-incoming" and all(each.kind == "obstacle" for each in others):
        return Never(step, "to", "an obstacle takes no damage", _OTHER_PIECE)
    sides = {each.side for each in scene.named("attacker")}
    if scene.event == "defense-declared" and all({each.side} == sides for each in others):
        return Never(step, "to", "an attack is never aimed at the attacker's side", _OTHER_PIECE)
    return None


def only_gives_points(step: Perform, named: Sequence[Action]) -> Never | None:
    """Why the step does nothing for a piece that isn't active."""
    if named and all(each.only_gives_points for each in named):
        why = f"`{step.action}` only gives points, which only the active character has"
        return Never(step, "action", why, "To move another piece, `displace` it.")
    return None


def _performance(
    step: Perform, pieces: list[AbstractPiece], scene: Scene, actions: Actions
) -> Never | None:
    named = () if step.action in ACTION_KINDS else actions(str(step.action))
    named = (step.own,) if step.own else named
    is_active = set(pieces) & set(scene.named("active"))
    if not is_active and (never := only_gives_points(step, named)):
        return never
    if step.needs_a_target and named and not any(each.is_aimed for each in named):
        why = f"`{step.action or 'own-action'}` has no target"
        return Never(step, "at" if step.at else None, why, "Remove what says whom it is aimed at.")
    if step.from_ and not scene.named(step.from_):
        return Never(step, "from_", f"`{step.from_}` is nobody here", _OTHER_PIECE)
    if not step.at:
        return None
    targets = scene.named(step.at)
    is_attack = all(each.is_attack for each in named) if named else "attacks" in str(step.action)
    if not any(p.side != t.side or not is_attack for p in pieces for t in targets):
        why = "allies never attack each other" if targets else f"`{step.at}` is nobody here"
        return Never(step, "at", why, _OTHER_PIECE)
    return None


def _limits_nothing(
    step: PassiveVerb, to: Group, is_of_attacks: bool, pieces: list[AbstractPiece], scene: Scene
) -> Never | None:
    sides = {each.side for each in pieces}
    targets = (each for each in scene.pieces if not (is_of_attacks and sides == {each.side}))
    if all(is_of_kind(each, to.kind) and surely_fits(each, to, scene) for each in targets):
        return Never(step, "to", "every possible target is such a piece", "Name fewer pieces.")
    return None


def _circumstances(
    step: PassiveVerb, pieces: list[AbstractPiece], scene: Scene, actions: Actions
) -> Iterator[Never | None]:
    what = getattr(step, "attribute", None) or getattr(step, "to", None)
    key, rolls = getattr(step, "action", None), getattr(step, "roll", ())
    named = actions(key) if isinstance(key, str) and key not in ACTION_KINDS else ()
    is_of_attacks = all(each.is_attack for each in named) if named else key in ACTION_KINDS[1:3]
    is_of_rolls = step.word == "modify-pool" or what in ("buy-switches", "gain-dice", "reroll")
    if isinstance(step, Opposed) and step.against:
        others, never = selected(step, "against", scene, anywhere=True)
        yield never
        is_opposed = is_of_rolls and (is_of_attacks or not is_roll_of(rolls, "action"))
        is_hostile = is_opposed or what in ("disengage", "hinder", "be-hindered")
        if is_hostile and not any(one.side != other.side for one in pieces for other in others):
            yield Never(step, "against", "allies never attack or hinder each other", _OTHER_PIECE)
    if step.word == "limit-targets" and isinstance(what, Group):
        yield _limits_nothing(step, what, is_of_attacks, pieces, scene)
    through = set(getattr(step, "through", ()))
    if key and through and not through & {"actions", "switches"}:
        yield Never(
            step, "through", "a tactic or skill is no part of an action", "Remove `action`."
        )
    needs_aim = what in ("min-range", "max-range") or step.word.endswith("-targets")
    if needs_aim and named and not any(each.range for each in named):
        yield Never(step, "action", f"`{key}` has no range", "Name another action.")
    if is_of_rolls and named and not any(each.dice for each in named):
        yield Never(step, "action", f"`{key}` makes no roll", "Name another action.")
    can_attack = is_of_attacks or any(each.is_attack for each in named)
    fits = (can_attack and is_roll_of(rolls, "attack")) or (
        not is_of_attacks and is_roll_of(rolls, "action")
    )
    if key and not fits:
        why = f"`{key}` is never that kind of roll"
        yield Never(step, "roll", why, "Remove `roll`: the action says which roll it is.")
