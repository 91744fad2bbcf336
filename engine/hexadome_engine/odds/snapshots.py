"""Saves and restores a game, and makes a hashable key of its position."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from hexadome_engine.state.active_effects import Origin
from hexadome_engine.state.game import Game


class Snapshot:
    """Restores a game in place, so that whatever refers to its pieces stays valid."""

    def __init__(self, game: Game) -> None:
        self._values: list[tuple[object, str, object]] = []
        self._containers: list[tuple[object, str, Any]] = []
        for thing in _mutable_parts(game):
            for name in _attributes_of(thing):
                value = getattr(thing, name)
                if isinstance(value, list | set | dict):
                    self._containers.append((thing, name, value.copy()))
                else:
                    self._values.append((thing, name, value))

    def restore(self) -> None:
        for thing, name, value in self._values:
            setattr(thing, name, value)
        for thing, name, container in self._containers:
            setattr(thing, name, container.copy())


def _attributes_of(thing: object) -> Iterable[str]:
    return getattr(thing, "__slots__", ()) or getattr(thing, "__mypyc_attrs__", ()) or vars(thing)


def _mutable_parts(game: Game) -> Iterator[object]:
    yield from (game, game.active_effects, *game.seats, *game.sides, *game.pieces, *game.ground)
    yield from game.face_down
    yield from (token for piece in game.pieces for token in piece.tokens)
    yield from filter(None, (game.activation, game.performance, game.roll))
    yield from game.roll.rollers if game.roll else ()


def position(game: Game, with_points: bool) -> Hashable:
    """All but the dice, in a form that is equal wherever the rules would go on alike."""
    activation, active, performance = game.activation, game.active_effects, game.performance
    return (
        tuple(
            [
                (
                    piece.hex,
                    piece.damage,
                    piece.profile or piece.item,
                    *[(token.state, token.blue, token.named) for token in piece.tokens],
                    *piece.resources.items(),
                )
                for piece in game.pieces
            ]
        ),
        *[(token.terrain, token.hex, token.carrier) for token in game.ground + game.face_down],
        *[
            (effect.passive, effect.named, _owner(effect.origin), *(effect.subjects or ()))
            for effect in active.lasting
        ],
        *[(listener.trigger, _owner(listener.origin)) for listener in active.pending],
        *game.uses,
        with_points and activation and (activation.action_points, activation.movement_points),
        performance and (bool(performance.afterwards), *performance.damage_dealt.items()),
    )


def _owner(origin: Origin) -> Hashable:
    context = origin.context
    return context.me, context.target, context.chosen, context.that_much
