"""The active character's routes: staying, walking, and the moves that its cards offer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from hexadome_engine.bots.appraiser import Appraiser
from hexadome_engine.bots.bitboard import FAR
from hexadome_engine.rules import dice_pools, movement
from hexadome_engine.state.pieces import Activation

if TYPE_CHECKING:
    from hexadome_engine.bots.candidates import Candidate

_MOST_MOVES: Final = 3


@dataclass(eq=False, slots=True)
class Route:
    steps: list[Candidate]
    """What it takes from the menu before it walks."""
    worth: float
    action_points: int
    """What is left to act with."""
    region: int
    walks: bool = False
    disengages: bool = False
    reached: Sequence[int] = ()
    """What its walk can reach in 0, 1, ... steps."""
    halts: int = 0
    """Where it may be stuck, if it has to disengage on the way."""


class RouteFinder:
    def __init__(self, judge: Appraiser, activation: Activation, aids: Sequence[Candidate]) -> None:
        """`aids` are the options that give points or move the character."""
        game, piece = judge.game, activation.piece
        assert piece.hex is not None
        self._judge, self._activation = judge, activation
        self._bitboard = bitboard = judge.position.bitboard
        self._here = bitboard.bit[piece.hex]
        enemies = movement.hinderers(game, piece)
        self._stops = bitboard.grown(bitboard.region([e.hex for e in enemies if e.hex is not None]))
        self._engaged = [enemy for enemy in enemies if game.distance(piece, enemy) == 1]
        self._can_walk = game.allowed(piece, "spend-movement")
        self._is_held = not all(game.allowed(piece, "disengage", e) for e in self._engaged)
        self._escape: float | None = None
        self.move = min(filter(_is_plain_move, aids), key=lambda aid: aid.cost, default=None)
        """The cheapest action that gives movement points and does nothing else."""

    def unaided(self) -> list[Route]:
        activation = self._activation
        return self._routes(
            [], 0.0, activation.action_points, activation.movement_points, self._here
        )

    def aided_by(self, aid: Candidate) -> list[Route]:
        activation, resources = self._activation, aid.resources
        points = activation.action_points - aid.cost + resources.action_points
        spare = activation.movement_points + resources.movement_points
        if aid is self.move or points < 0 or spare < 0:
            return []
        return self._routes([aid], aid.worth, points, spare, resources.landing or self._here)

    def escape(self) -> float:
        """The chance that it disengages."""
        if self._escape is None:
            game, engaged = self._judge.game, self._engaged
            piece = self._activation.piece
            if not engaged:
                return self._escape_on_the_way()
            roll = movement.disengage_roll(game, piece, engaged[0], len(engaged) - 1)
            own, other = (tuple(dice_pools.pool_of(game, roller)) for roller in roll.rollers)
            self._escape = 1 - self._judge.position.chances.opposed(own, other)[0][0]
        return self._escape

    def _escape_on_the_way(self) -> float:
        position, piece = self._judge.position, self._activation.piece
        enemies = position.on_board[1 - (piece.side or 0)]
        chances = [position.breaks_from(piece, enemy) for enemy in enemies]
        return 0.95 * sum(chances, 0.0) / max(1, len(chances))

    def on_the_way(self, route: Route, goal: int) -> int:
        """The hexes at which it could stop to act, and still walk on to the goal."""
        free, steps = self._judge.position.free() | self._here, len(route.reached) - 1
        back, region = self._bitboard.spread(goal, free, steps, self._stops), 0
        for taken in range(1, steps):
            region |= route.reached[taken] & back[steps - taken]
        return region & ~self._stops & ~self._here

    def _routes(
        self, steps: list[Candidate], worth: float, points: int, spare: int, start: int
    ) -> list[Route]:
        """Staying where the steps leave it, and walking on with each number of Moves."""
        routes = [Route(steps, worth, points, start)]
        move, stays = self.move, start == self._here
        moves = min(_MOST_MOVES, points // move.cost) if move else 0
        if not self._can_walk or (stays and self._is_held) or not (moves or spare):
            return routes
        cost, gain = (move.cost, move.resources.movement_points) if move else (0, 0)
        if not stays:
            start &= ~self._stops
        free = self._judge.position.free() | self._here
        reached = self._bitboard.spread(start, free, min(FAR, spare + moves * gain), self._stops)
        covered, disengages = start, stays and bool(self._engaged)
        for count in range(moves + 1):
            region = reached[min(FAR, spare + count * gain)]
            # What fewer Moves reach is left to the routes that keep more action points.
            if region != covered:
                taken = steps + [move] * count if move else steps
                route = Route(
                    taken, worth, points - cost * count, region & ~covered, True, disengages
                )
                route.reached = reached[: spare + count * gain + 1]
                routes.append(route)
                covered = region
        goal = self._judge.position.scoring_region(self._activation.piece) & free
        if goal and not (goal & covered or disengages) and covered & self._stops:
            past = self._bitboard.spread(covered & self._stops, free, 2)[-1] & goal
            unhindered = self._bitboard.spread(start, free, len(reached) - 1)
            for count in range(moves + 1):
                if region := unhindered[min(FAR, spare + count * gain)] & past:
                    taken = steps + [move] * count if move else steps
                    route = Route(taken, worth, points - cost * count, region, True, True)
                    route.halts = covered & self._bitboard.spread(region, free, 2)[-1] or covered
                    return [*routes, route]
        return routes


def _is_plain_move(aid: Candidate) -> bool:
    repeatable = aid.action is not None and aid.cost > 0 and not aid.action.once_per
    resources = aid.resources
    gives_more = resources.action_points or resources.range or resources.landing
    return repeatable and resources.movement_points > 0 and not (aid.worth or gives_more)
