"""Tests of range and sight, made once for a selector and then put to many hexes."""

from collections.abc import Callable, Sequence

from hexadome_engine import sight, vision
from hexadome_engine.context import Context
from hexadome_engine.table import Piece
from hexadome_engine.values import Range

HexTest = Callable[[int, Piece | None], bool]
"""Takes a hex, and the piece on it when it is a piece that is being selected."""


def from_pieces(
    context: Context, pieces: Sequence[Piece], reach: Range, needs_sight: bool
) -> HexTest:
    game = context.game
    viewers = [(p, game.grid.distance[p.hex]) for p in pieces if p.hex is not None]
    vacated = [at for piece, at in game.last_hexes.items() if piece in pieces and piece.hex is None]
    from_vacated = from_hexes(context, vacated, reach, needs_sight) if vacated else None

    def test(at: int, piece: Piece | None) -> bool:
        for viewer, distances in viewers:
            if not low <= distances[at] <= high:
                continue
            if not needs_sight or _in_sight(context, viewer, at, piece):
                return True
        return from_vacated is not None and from_vacated(at, piece)

    low, high = reach
    return test


def from_hexes(context: Context, starts: Sequence[int], reach: Range, needs_sight: bool) -> HexTest:
    game = context.game
    stoppers = vision.sight_stoppers(game)
    return lambda at, _: any(
        reach.covers(game.grid.distance[start][at])
        and (not needs_sight or sight.sees(game.grid, start, at, stoppers))
        for start in starts
    )


def _in_sight(context: Context, viewer: Piece, at: int, piece: Piece | None) -> bool:
    if piece is None:
        return vision.sees_hex(context.game, viewer, at, context.action)
    return vision.can_aim(context.game, viewer, piece, context.action)
