"""The hexes from which the active character could aim an action at each target."""

from typing import Final

from hexadome_engine.bots.bitboard import Bitboard
from hexadome_engine.bots.position import Position
from hexadome_engine.common.values import UNLIMITED
from hexadome_engine.effects.abilities import Action
from hexadome_engine.rules import actions, vision
from hexadome_engine.rules.vision import range_of
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.queries import EXPOSED, SEEN_UP_TO, SEES_UP_TO

_ON_SIGHT: Final = frozenset({EXPOSED, SEEN_UP_TO, SEES_UP_TO})


def firing_regions(
    game: Game, bitboard: Bitboard, piece: Piece, action: Action, within: int, further: int = 0
) -> dict[Piece, int]:
    """For each target, the hexes of a region that are in range and that the board lets see it."""
    reach = range_of(game, piece, action)
    assert reach is not None and piece.seat is not None
    needs_sight = action.needs_sight and not vision.is_guided(game, piece, action)
    is_hindered = needs_sight and not _ON_SIGHT.isdisjoint(game.active_effects.in_force())
    sees = game.answer(SEES_UP_TO, piece, UNLIMITED) if is_hindered else UNLIMITED
    low, high = max(1, reach.low), reach.high + further
    spared = piece.side if action.is_attack else -1
    regions = {}
    for other in game.pieces:
        at = other.hex
        # A roll against an obstacle gains too little to be worth weighing.
        if at is None or other.side == spared or (other.seat is None and action.dice):
            continue
        if other is piece:
            region = within if reach.low == 0 else 0
        else:
            region = within & bitboard.ring(at, low, high)
            if region and is_hindered and not game.answer(EXPOSED, other, False, piece):
                seen = min(sees, game.answer(SEEN_UP_TO, other, UNLIMITED, piece))
                region &= bitboard.shots(at, 1, seen)
            elif region and needs_sight and not is_hindered:
                region &= bitboard.watchers(at)
        if region and actions.may_target(game, piece, action, other):
            regions[other] = region
    return regions


def vantage_points(position: Position, piece: Piece) -> int:
    """From where its best attack would have a target. Pieces in the way count only nearby."""
    game, bitboard, found = position.game, position.bitboard, 0
    low, high = position.build(piece).attack_range
    assert piece.hex is not None
    nearby = bitboard.near[piece.hex][1] & position.free() | bitboard.bit[piece.hex]
    for enemy in position.on_board[1 - (piece.side or 0)]:
        region = 0 if enemy.hex is None else bitboard.shots(enemy.hex, low, high)
        for index in bitboard.hexes(region & nearby & ~found):
            if not can_aim_from(game, piece, index, enemy):
                region ^= bitboard.bit[index]
        found |= region
    return found


def can_aim_from(
    game: Game, piece: Piece, index: int, target: Piece, action: Action | None = None
) -> bool:
    """For a hex of a firing region: whether no piece or terrain is in the way either."""
    start = suppose_at(game, piece, index)
    try:
        return vision.can_aim(game, piece, target, action)
    finally:
        suppose_at(game, piece, start)


def suppose_at(game: Game, piece: Piece, index: int) -> int:
    """Moves a piece for a what-if, unseen by the rules. Returns the hex to put it back on."""
    start = piece.hex
    assert start is not None
    game.occupied = game.occupied & ~(1 << start) | 1 << index
    piece.hex = index
    return start
