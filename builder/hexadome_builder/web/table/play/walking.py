"""Where a character can walk to, buying movement points as it goes."""

from typing import NamedTuple

from hexadome_builder.printing.base.maps import centre
from hexadome_engine.effects.abilities import Action
from hexadome_engine.language.verbs.points import Gain
from hexadome_engine.rules import actions, movement, obligations
from hexadome_engine.rules.evaluating import most_of
from hexadome_engine.state.context import Context
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Activation, Piece


class Mover(NamedTuple):
    """A common action that does nothing but give movement points."""

    action: Action
    cost: int
    gain: int


class Route(NamedTuple):
    path: tuple[int, ...]
    """From the first step to the last."""
    moves: int
    """How often the mover must be used."""


def mover_of(game: Game, piece: Piece) -> Mover | None:
    assert piece.seat is not None
    for id in game.edition.common_actions if piece.profile else ():
        printed = game.library.actions[id]
        action = actions.as_performed(game, piece, printed)
        steps = [step for stage in action.stages for step in stage]
        if action.dice or action.is_aimed or action.once_per or len(steps) != 1:
            continue
        if isinstance(step := steps[0], Gain) and step.movement_points and not step.if_:
            gain = most_of(step.movement_points, Context(game, piece.seat, id, piece))
            return Mover(printed, actions.cost_of(game, piece, printed), gain)
    return None


def routes(game: Game, activation: Activation) -> dict[int, Route]:
    """Each ends at the latest next to an enemy, where the rules stop a walk."""
    piece, points = activation.piece, activation.movement_points
    if piece.hex is None or not movement.can_walk(game, Activation(piece, 0, 1)):
        return {}
    mover, bought = mover_of(game, piece), 0
    only = obligations.only_actions(game, piece)
    is_open = mover and (not only or mover.action in only)
    if mover and mover.cost and is_open and actions.is_legal(game, piece, mover.action):
        bought = mover.gain * (activation.action_points // mover.cost)
    stops = movement.stopping_hexes(game, piece)
    costs = movement.reachable(game, piece.hex, points + bought, stops)
    found = {}
    for goal, steps in costs.items():
        moves = -(-(steps - points) // mover.gain) if mover and steps > points else 0
        found[goal] = Route(_path(game, piece.hex, goal, costs, stops), moves)
    return found


def _path(game: Game, start: int, goal: int, costs: dict[int, int], stops: int) -> tuple[int, ...]:
    """Of the shortest, the one that looks straightest, around tokens where it can."""
    (x0, y0), (x1, y1) = (centre(game.grid.coords[at]) for at in (start, goal))
    tokens = {token.hex for token in (*game.ground, *game.face_down)}

    def awkwardness(at: int) -> tuple[bool, float]:
        x, y = centre(game.grid.coords[at])
        return at in tokens, abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0))

    path = [goal]
    for step in range(costs[goal] - 1, 0, -1):
        around = game.grid.neighbours[path[-1]]
        before = [at for at in around if costs.get(at) == step and not stops >> at & 1]
        path.append(min(before, key=awkwardness))
    return tuple(reversed(path))
