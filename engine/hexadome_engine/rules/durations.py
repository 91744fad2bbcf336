"""How long things last."""

from hexadome_engine.common.values import Until
from hexadome_engine.rules import damage, states
from hexadome_engine.state.context import Context
from hexadome_engine.state.game import Game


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
    """The same for a trigger, which is still there for the very moment that ends its time."""
    scope = scope_of(context, until)
    last_call = {"round-ends": "round-ends", "my-next-activation": "activation-starts"}.get(until)
    return ("after", scope) if scope and event == last_call else scope


def expire(game: Game, scope: object) -> None:
    game.active_effects.expire(scope)
    for piece in tuple(game.pieces):
        if piece.ends_with == scope:
            game.record("removed", piece=piece, at=piece.hex)
            damage.take_off(game, piece)
        if piece.tokens:
            for token in [token for token in piece.tokens if token.ends_with == scope]:
                states.clear(game, piece, token)
    for ground in [ground for ground in game.ground if ground.ends_with == scope]:
        game.ground.remove(ground)
        game.active_effects.changed()
        game.record("removed", what=ground.terrain.id, at=ground.hex)
