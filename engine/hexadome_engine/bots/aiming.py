"""From where the active character could aim an action at whom."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hexadome_engine import actions, vision
from hexadome_engine.context import Context
from hexadome_engine.queries import EXPOSED, MAY_TARGET, SEEN_UP_TO, SEES_UP_TO
from hexadome_engine.values import UNLIMITED

if TYPE_CHECKING:
    from hexadome_engine.bots.chart import Chart
    from hexadome_engine.game import Game
    from hexadome_engine.language.abilities import Action
    from hexadome_engine.table import Piece


def firing_regions(
    game: Game, chart: Chart, piece: Piece, action: Action, within: int, further: int = 0
) -> dict[Piece, int]:
    """For each target, the hexes of a region that are in range and that the board lets see it."""
    reach = actions.range_of(game, piece, action)
    assert reach is not None and piece.seat is not None
    context = Context(game, piece.seat, action.id, piece, action=action)
    sees = game.answer(SEES_UP_TO, piece, UNLIMITED) if action.needs_sight else UNLIMITED
    low, high, is_attack = max(1, reach.low), reach.high + further, action.is_attack
    regions = {}
    for other in game.pieces:
        at, seat = other.hex, other.seat
        # Nothing comes of rolling against an obstacle that is worth the time to think of it.
        if at is None or (action.dice and seat is None):
            continue
        if is_attack and seat and seat.side == piece.seat.side:
            continue
        if other is piece:
            region = within if reach.low == 0 else 0
        else:
            region = within & chart.ring(at, low, high)
            if region and action.needs_sight and not game.answer(EXPOSED, other, False, piece):
                seen = min(sees, game.answer(SEEN_UP_TO, other, UNLIMITED, piece))
                region &= chart.ring(at, 1, seen) & (chart.watchers(at) if high > 1 else -1)
        if (
            region
            and game.answer(MAY_TARGET, piece, action.accepts(context, other), other, action)
            and game.allowed(other, "be-targeted", piece)
        ):
            regions[other] = region
    return regions


def can_aim_from(game: Game, piece: Piece, index: int, action: Action, target: Piece) -> bool:
    """For a hex of a firing region: whether no piece or terrain is in the way either."""
    if target is piece or not action.needs_sight:
        return True
    start = suppose_at(game, piece, index)
    try:
        return vision.can_aim(game, piece, target, action)
    finally:
        suppose_at(game, piece, start)


def suppose_at(game: Game, piece: Piece, index: int) -> int:
    """Shifts a piece behind the rules' back, and gives the hex that it must be put back on."""
    start = piece.hex
    assert start is not None
    game.occupied = game.occupied & ~(1 << start) | 1 << index
    piece.hex = index
    return start
