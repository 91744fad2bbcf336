"""Actions and attacks: which are legal, declaring one, and applying its effects."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Final

from hexadome_engine.effects.abilities import Action
from hexadome_engine.effects.selectors import Filter
from hexadome_engine.model.cards import Profile
from hexadome_engine.model.components import Minion
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Edition
from hexadome_engine.rules import triggers
from hexadome_engine.rules.resolving import can_pay, could_act, is_wanted, pay_price, run_steps
from hexadome_engine.rules.rolls import make_roll, rolling
from hexadome_engine.rules.selecting import narrow
from hexadome_engine.rules.states import expire
from hexadome_engine.rules.switches import declare_switches
from hexadome_engine.rules.vision import can_aim, range_of
from hexadome_engine.state import queries
from hexadome_engine.state.active_effects import Offer
from hexadome_engine.state.context import Context, Event
from hexadome_engine.state.dice import Roll, Roller
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import trigger_options
from hexadome_engine.state.pieces import Performance, Piece

TargetTest = Callable[[Piece], bool]
_Sources = Sequence[tuple[Action, Context]]

_COST: Final = queries.FIGURES["cost"]
_NONE: frozenset[str] = frozenset()


def actions_of(game: Game, piece: Piece) -> Sequence[Action]:
    """A minion has no common actions."""
    printed: Sequence[Action] = ()
    if piece.profile:
        printed = _printed_actions(game.library, game.edition, piece.profile)
    elif isinstance(piece.item, Minion):
        printed = (*piece.item.attacks.values(), *piece.item.actions.values())
    granted = game.answer(queries.GRANTED_ACTIONS, piece, ())
    return (*printed, *dict.fromkeys(granted)) if granted else printed


@lru_cache(maxsize=1024)
def _printed_actions(library: Library, edition: Edition, profile: Profile) -> Sequence[Action]:
    common = (library.actions[action] for action in edition.common_actions)
    return (*common, *profile.attacks.values(), *profile.actions.values())


def cost_of(game: Game, piece: Piece, action: Action, target: Piece | None = None) -> int:
    return max(0, game.answer(_COST, piece, action.cost, target, action))


def targets_of(
    game: Game,
    piece: Piece,
    action: Action,
    free: bool,
    test: TargetTest | None,
    origin: int | None = None,
) -> Iterator[Piece]:
    reach = range_of(game, piece, action)
    if reach is None or piece.hex is None:
        return
    (low, high), apart = reach, game.grid.distance[piece.hex if origin is None else origin]
    spared = piece.side if action.is_attack else -1
    for other in game.pieces:
        if (
            other.hex is not None
            and low <= apart[other.hex] <= high
            and other.side != spared
            and (test is None or test(other))
            and (free or cost_of(game, piece, action, other) <= _points_of(game, piece))
            and may_target(game, piece, action, other)
            and (not action.needs_sight or can_aim(game, piece, other, action, origin))
        ):
            yield other


def may_target(game: Game, piece: Piece, action: Action, other: Piece) -> bool:
    """Range, sight and cost aside."""
    accepted = action.targets is None or accepts(action, _context(game, piece, action), other)
    accepted = game.answer(queries.MAY_TARGET, piece, accepted, other, action)
    return accepted and game.allowed(other, "be-targeted", piece, cause=queries.AN_ACTION)


def accepts(action: Action, context: Context, piece: Piece) -> bool:
    return not isinstance(action.targets, Filter) or bool(narrow(action.targets, context, [piece]))


def is_legal(
    game: Game,
    piece: Piece,
    action: Action,
    free: bool = False,
    test: TargetTest | None = None,
    origin: int | None = None,
) -> bool:
    if not can_start(game, piece, action, free):
        return False
    return not action.is_aimed or any(targets_of(game, piece, action, free, test, origin))


def can_declare(game: Game, piece: Piece, action: Action, free: bool = False) -> bool:
    """Legal now, or lacking only what a tactic played before the action might give."""
    if is_legal(game, piece, action, free):
        return True
    if piece.seat is None or "before-action" not in [c.tactic.event for c in piece.seat.playable]:
        return False
    outer, game.performance = game.performance, Performance(piece, action, free)
    helped = can_start(game, piece, action, free=True) and bool(_openers(game, game.performance))
    game.performance = outer
    return helped and (free or can_start(game, piece, action, free) or _lowers_cost(piece))


def perform(
    game: Game,
    piece: Piece,
    action: Action,
    free: bool = False,
    test: TargetTest | None = None,
    origin: int | None = None,
) -> None:
    performance = Performance(piece, action, free, origin=origin)
    outer = game.performance, game.roll
    game.performance, game.roll = performance, None
    with game.resolving(action.id):
        if _declare(game, performance, test):
            _carry_out(game, performance)
            triggers.announce(game, _event("after-action", performance))
        game.performance, game.roll = outer
        expire(game, performance)
        for follow_up in performance.afterwards:
            follow_up()


def roll_for(game: Game, performance: Performance, action: Action) -> Roll:
    """The roll of a declared action; `action` is the form in which it is being performed."""
    piece, target = performance.piece, performance.target
    rollers = [Roller(piece, "attack" if action.is_attack else "action", target, action.dice)]
    if action.is_attack and target is not None:
        defense = getattr(target.profile or target.item, "defense", ())
        rollers.append(Roller(target, "defense", piece, defense))
    return Roll(rollers)


def as_performed(game: Game, piece: Piece, action: Action) -> Action:
    """The action with what effects add to it or, for a silenced attack, take from it."""
    if action.key in game.answer(queries.SILENCED, piece, _NONE):
        return action.bare()
    return action.extended(game.answer(queries.EXTENSIONS, piece, (), action=action))


def _context(game: Game, piece: Piece, action: Action) -> Context:
    assert piece.seat is not None
    return Context(game, piece.seat, action.id, piece, action=action)


def _event(name: str, performance: Performance) -> Event:
    action = performance.action
    variety = "attack" if action.is_attack else None
    return Event(name, performance.piece, performance.target, action=action, variety=variety)


def can_start(game: Game, piece: Piece, action: Action, free: bool) -> bool:
    if piece.where != "board" or not game.allowed(piece, "act", action=action):
        return False
    if action.is_attack and not game.allowed(piece, "attack", action=action):
        return False
    if not action.is_attack and action.key in game.answer(queries.SILENCED, piece, _NONE):
        return False
    cost = 0 if free else _lowest_cost(game, piece, action)
    if cost > _points_of(game, piece):
        return False
    if action.once_per and game.uses.get((action.id, piece)) == _period(game, action):
        return False
    performed = as_performed(game, piece, action)
    return not performed.has_a_price or _can_pay_price(
        performed, _context(game, piece, action), cost
    )


def _can_pay_price(action: Action, context: Context, cost: int) -> bool:
    """Whether its compulsory payments can be met on top of `cost`."""
    activation = context.game.activation
    if activation:
        activation.action_points -= cost
    payable = can_pay(action.stages[0], context)
    if activation:
        activation.action_points += cost
    return payable


def _points_of(game: Game, piece: Piece) -> int:
    activation = game.activation
    return activation.action_points if activation and activation.piece is piece else 0


def _lowest_cost(game: Game, piece: Piece, action: Action) -> int:
    if _COST not in game.active_effects.in_force():
        return action.cost
    if action.is_aimed:
        return min(cost_of(game, piece, action, target) for target in game.pieces)
    return cost_of(game, piece, action)


def _period(game: Game, action: Action) -> object:
    return triggers.period(game, action.once_per or "game")


def _openers(game: Game, performance: Performance) -> list[Offer]:
    offers = triggers.offers_for(game, [_event("before-action", performance)])
    return [o for o in offers if o.card and o.context.seat is performance.piece.seat]


def _lowers_cost(piece: Piece) -> bool:
    hand = piece.seat.playable if piece.seat else []
    steps = (s for c in hand if c.tactic.event == "before-action" for s in c.tactic.steps)
    return any((p := s.as_passive()) and p.query is queries.FIGURES["cost"] for s in steps)


def _declare(game: Game, performance: Performance, test: TargetTest | None) -> bool:
    """Step 1. An action that turns out not to be legal is given up, and costs nothing."""
    piece, action, free = performance.piece, performance.action, performance.free
    origin = performance.origin
    assert piece.seat is not None
    # Whoever names an action that only a tactic could make legal has to play one.
    while not (legal := is_legal(game, piece, action, free, test, origin)) and (
        cards := _openers(game, performance)
    ):
        offer = game.ask(piece.seat, "reaction", trigger_options(cards), "before-action")
        triggers.resolve(game, offer)
    if triggers.is_heeded(game, "before-action"):
        triggers.announce(game, _event("before-action", performance))
        legal = is_legal(game, piece, action, free, test, origin)
    if not legal:
        return False
    if action.is_aimed:
        targets = list(targets_of(game, piece, action, free, test, origin))
        performance.target = game.ask_piece(piece.seat, "target", targets, action.id)
    cost = 0 if free else cost_of(game, piece, action, performance.target)
    if game.activation and game.activation.piece is piece:
        game.activation.action_points -= cost
        game.activation.performed.append((action, performance.target))
    if action.is_attack:
        piece.attacked_in = game.round
    if action.once_per:
        game.uses[action.id, piece] = _period(game, action)
    game.record("action", piece.seat, piece, performance.target, action.id, cost)
    game.fired.add(action.id)
    return True


def _carry_out(game: Game, performance: Performance) -> None:
    piece = performance.piece
    action = as_performed(game, piece, performance.action)
    # What one extension chooses or pays must not be taken for the action's own.
    sources = [(each, _context(game, piece, performance.action)) for each in action.sources]
    _aim(sources, performance)
    if not all(pay_price(each.stages[0], context) for each, context in sources):
        return
    _announce_declaration(game, performance)
    _aim(sources, performance)
    if piece.where != "board" or (performance.target and performance.target.where != "board"):
        return
    if not action.dice:
        _run_stage(sources, 1)
        _run_stage(sources, 2)
        return
    roll = roll_for(game, performance, action)
    with rolling(game, roll):
        for roller in roll.rollers:
            declare_switches(game, roller, action.switches if roller.piece is piece else ())
        _run_stage(sources, 1)
        succeeded = make_roll(game, roll)
        if roll.rolled:
            _run_stage(sources, 2)
            if succeeded:
                _offer_on_success(action, sources)


def _run_stage(sources: _Sources, stage: int) -> None:
    for each, context in sources:
        run_steps(each.stages[stage], context)


def _offer_on_success(action: Action, sources: _Sources) -> None:
    own = sources[0][1]
    worth_asking = any(could_act(each.on_success, context) for each, context in sources)
    if worth_asking and is_wanted(action.on_success, own):
        own.game.fired.add(f"{action.id}.on-success")
        for each, context in sources:
            run_steps(each.on_success, context)


def _aim(sources: _Sources, performance: Performance) -> None:
    for _, context in sources:
        context.target = performance.target


def _announce_declaration(game: Game, performance: Performance) -> None:
    events = [_event("action-declared", performance)]
    if performance.action.is_attack:
        events.append(Event("defense-declared", performance.target, performance.piece))
    triggers.announce(game, *events)
    if performance.action.is_attack:
        performance.target = events[1].subject
