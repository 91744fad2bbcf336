"""Who sees whom in a game: the board's lines of sight, as effects change them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hexadome_engine import sight
from hexadome_engine.queries import COVER, EXPOSED, IGNORED, SEEN_UP_TO, SEES_UP_TO
from hexadome_engine.values import UNLIMITED

if TYPE_CHECKING:
    from hexadome_engine.game import Game
    from hexadome_engine.language.abilities import Action
    from hexadome_engine.table import Piece


def sight_stoppers(game: Game, viewer: Piece | None = None, action: Action | None = None) -> int:
    ignored: frozenset[str] = frozenset()
    if viewer is not None:
        ignored = game.answer(IGNORED, viewer, ignored, action=action)
    stoppers = game.grid.blocked
    for piece in () if "pieces" in ignored else game.pieces:
        # Characters and minions have no such field, and always stop sight.
        stops = getattr(piece.item, "stops_sight", True)
        if stops and piece.hex is not None and piece.item.id not in ignored:
            stoppers |= 1 << piece.hex
    for token in game.ground:
        if token.terrain.stops_sight and token.terrain.id not in ignored:
            stoppers |= 1 << token.hex
    return stoppers


def sees_hex(game: Game, viewer: Piece, index: int, action: Action | None = None) -> bool:
    if viewer.hex is None:
        return False
    apart = game.grid.distance[viewer.hex][index]
    if apart > game.answer(SEES_UP_TO, viewer, UNLIMITED):
        return False
    return apart <= 1 or hex_sees_hex(game, viewer.hex, index, sight_stoppers(game, viewer, action))


def hex_sees_hex(game: Game, start: int, end: int, stoppers: int) -> bool:
    return sight.sight(game.grid, start, end, stoppers) != "blocked"


def sees(game: Game, viewer: Piece, target: Piece, action: Action | None = None) -> bool:
    apart = game.distance(viewer, target)
    if apart is None or target.hex is None:
        return False
    if apart > game.answer(SEEN_UP_TO, target, UNLIMITED, viewer):
        return False
    return sees_hex(game, viewer, target.hex, action)


def can_aim(game: Game, viewer: Piece, target: Piece, action: Action | None = None) -> bool:
    """Whether an effect that needs sight may pick this target."""
    return sees(game, viewer, target, action) or game.answer(EXPOSED, target, False, viewer)


def has_cover(game: Game, piece: Piece, viewer: Piece, action: Action | None = None) -> bool:
    """Whether a piece has cover from a viewer, who may be using `action` on it."""
    if piece.hex is None or viewer.hex is None or game.grid.distance[piece.hex][viewer.hex] < 2:
        return False
    covered = sees(game, viewer, piece, action) and sight.has_cover(
        game.grid,
        viewer.hex,
        piece.hex,
        sight_stoppers(game, viewer, action),
        game.grid.blocked | game.occupied,
    )
    return game.answer(COVER, piece, covered, viewer)
