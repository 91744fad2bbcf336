"""State tokens arriving, turning and leaving, and the expiry of all that lasts for a time."""

from hexadome_engine.common.values import Until
from hexadome_engine.model.components import State
from hexadome_engine.rules import damage, ground
from hexadome_engine.rules.resolving import run_steps
from hexadome_engine.rules.triggers import announce
from hexadome_engine.state.active_effects import token_context
from hexadome_engine.state.context import Context, Event
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece, Token
from hexadome_engine.state.queries import RESISTED


def can_receive(game: Game, piece: Piece, imposer: Piece | None, state: str | None = None) -> bool:
    in_play = piece.kind == "character" and piece.where in ("board", "bench")
    if not (in_play and game.allowed(piece, "receive-states", imposer)):
        return False
    return state not in game.answer(RESISTED, piece, frozenset())


def impose(
    game: Game, piece: Piece, state: State, by: Context | None = None, ends_with: object = None
) -> None:
    token = Token(state, ends_with=ends_with)
    if by is not None:
        token.imposer, token.imposer_seat = by.me, by.seat
        if by.state == state.id and by.me is piece:
            # A state that spreads on its holder is still to the credit of whoever began it.
            token.imposer_seat = by.credit
        for step in (step for side in (state.red, state.blue) if side for step in side.passive):
            passive = step.as_passive()
            token.named = token.named or (passive and passive.name_something(by, piece))
    if not state.stacks:
        piece.tokens = [other for other in piece.tokens if other.state is not state]
    piece.tokens.append(token)
    game.active_effects.changed()
    game.record("imposed", token.imposer_seat, piece, token.imposer, state.id)
    announce(game, Event("state-received", piece, token.imposer, cause=state.id))


def clear(game: Game, piece: Piece, token: Token) -> None:
    piece.tokens.remove(token)
    game.active_effects.changed()
    game.record("cleared", piece=piece, what=token.state.id)


def turn(game: Game, piece: Piece, token: Token, blue: bool) -> None:
    state = token.state
    token.blue = blue
    game.active_effects.changed()
    game.record("turned", piece=piece, what=state.id, amount=blue)
    if not blue:
        return
    if state.leaves == "on-turning":
        clear(game, piece, token)
    if state.on_turning:
        game.fired.add(state.id)
        with game.resolving(state.id):
            run_steps(state.on_turning, token_context(game, piece, token))


def turn_red_tokens(game: Game, piece: Piece) -> None:
    for token in [token for token in piece.tokens if not token.blue]:
        # An earlier token may have sent the character to the infirmary.
        if token in piece.tokens and not token.blue:
            turn(game, piece, token, blue=True)


def states_step(game: Game, piece: Piece) -> None:
    for token in [token for token in piece.tokens if token.blue]:
        clear(game, piece, token)
    turn_red_tokens(game, piece)


def scope_of(context: Context, until: Until) -> object:
    """What `expire` will be called with when the time is up; None if it already is."""
    game = context.game
    under_way: dict[str, object] = {
        "roll-ends": game.roll,
        "action-ends": game.performance,
        "activation-ends": game.activation,
        "my-next-activation": context.me,
    }
    return under_way.get(until, until)


def scope_awaiting(context: Context, until: Until, event: str) -> object:
    """The same for a trigger. One that awaits the event which ends it expires after that."""
    scope = scope_of(context, until)
    last_call = {"round-ends": "round-ends", "my-next-activation": "activation-starts"}.get(until)
    return ("after", scope) if scope and event == last_call else scope


def expire(game: Game, scope: object) -> None:
    game.active_effects.expire(scope)
    for piece in tuple(game.pieces):
        if piece.ends_with == scope:
            game.record("removed", piece=piece, at=piece.hex)
            damage.take_off(game, piece)
        for token in [token for token in piece.tokens if token.ends_with == scope]:
            clear(game, piece, token)
    for lying in [each for each in game.ground + game.face_down if each.ends_with == scope]:
        ground.remove(game, lying)
