"""A character's activation: preparation, actions, states."""

from hexadome_engine.effects.abilities import Action
from hexadome_engine.rules import actions, damage, ground, movement, obligations, states, triggers
from hexadome_engine.rules.states import expire
from hexadome_engine.sequence import deployment
from hexadome_engine.state.active_effects import Offer
from hexadome_engine.state.context import Event
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import PASS, Option, UseAction, Walk, trigger_options
from hexadome_engine.state.pieces import Activation, Piece, Seat
from hexadome_engine.state.queries import MUST_MOVE

Menu = list[Option[Action | Offer | Activation | None]]


def rest(game: Game) -> None:
    """A point at which nothing is half done."""
    damage.settle(game)
    game.last_hexes.clear()
    game.struck.clear()
    ground.turn_up(game)
    if game.watch:
        game.watch(game)


def activate(game: Game, piece: Piece) -> None:
    game.effort = 0
    expire(game, piece)
    if piece.where == "infirmary":
        game.record("skipped", piece.seat, piece)
        return
    game.activation = activation = Activation(piece)
    game.record("activation", piece.seat, piece)
    _moment(game, "activation-starts", piece)
    expire(game, ("after", piece))
    _moment(game, "preparation-starts", piece)
    _prepare(game, activation)
    _moment(game, "actions-start", piece)
    finish_activation(game, activation)


def finish_activation(game: Game, activation: Activation) -> None:
    """Goes on from between two actions."""
    piece = activation.piece
    _actions_step(game, activation)
    _moment(game, "actions-end", piece)
    activation.action_points = activation.movement_points = 0
    states.states_step(game, piece)
    _moment(game, "activation-ends", piece)
    game.activation = None
    expire(game, activation)
    rest(game)


def _moment(game: Game, name: str, piece: Piece) -> None:
    if piece.where != "infirmary" and triggers.is_heeded(game, name):
        triggers.announce(game, Event(name, piece))


def _prepare(game: Game, activation: Activation) -> None:
    piece = activation.piece
    assert piece.seat is not None
    activation.action_points += game.attribute(piece, "energy")
    if piece.where != "bench":
        return
    if entries := deployment.entries(game, piece.seat.side):
        game.set_hex(piece, game.ask_hex(piece.seat, entries, "enter"))
        game.record("entered", piece.seat, piece, at=piece.hex)


def _actions_step(game: Game, activation: Activation) -> None:
    piece = activation.piece
    assert piece.seat is not None
    while True:
        rest(game)
        if piece.where != "board":
            return
        offers = triggers.offers_for(game, [Event("activation", piece)])
        if any(_interject(game, seat, offers) for seat in game.seats if seat is not piece.seat):
            continue
        choice = game.ask(piece.seat, "activation", _menu(game, activation, offers))
        if choice is None:
            return
        if isinstance(choice, Activation):
            movement.walk(game, activation)
        elif isinstance(choice, Offer):
            triggers.resolve(game, choice)
        else:
            actions.perform(
                game, piece, choice, test=obligations.only_actions(game, piece).get(choice)
            )


def _interject(game: Game, seat: Seat, offers: list[Offer]) -> bool:
    """Lets another player act between the active character's actions."""
    options = trigger_options(triggers.of_seat(offers, seat))
    choice = game.ask_or_pass(seat, "reaction", options, "activation")
    if choice is not None:
        triggers.resolve(game, choice)
    return choice is not None


def _menu(game: Game, activation: Activation, offers: list[Offer]) -> Menu:
    piece = activation.piece
    assert piece.seat is not None
    usable = [a for a in actions.actions_of(game, piece) if actions.can_declare(game, piece, a)]
    can_walk = movement.can_walk(game, activation)
    if only := obligations.only_actions(game, piece):
        usable = [action for action in usable if action in only]
    must_walk = can_walk and not activation.movement_spent and game.answer(MUST_MOVE, piece, False)
    menu: Menu = [] if must_walk or obligations.is_obliged(game, piece) else [PASS]
    if can_walk:
        menu.append(Walk(activation))
    taken = {PASS.label, Walk.LABEL}
    for action in usable:
        menu.append(UseAction(action, key_is_taken=action.key in taken))
        taken.add(action.key)
    return [*menu, *trigger_options(triggers.of_seat(offers, piece.seat))]
