"""Range, sight and cover in a game, as effects change them."""

from hexadome_engine.common.values import UNLIMITED, Range
from hexadome_engine.effects.abilities import Action
from hexadome_engine.geometry import sight
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.queries import COVER, EXPOSED, FIGURES, IGNORED, SEEN_UP_TO, SEES_UP_TO

_MIN_RANGE, _MAX_RANGE = FIGURES["min-range"], FIGURES["max-range"]
_NOTHING: frozenset[str] = frozenset()


def range_of(game: Game, piece: Piece, action: Action) -> Range | None:
    in_force = game.active_effects.in_force()
    if action.range is None or not (_MIN_RANGE in in_force or _MAX_RANGE in in_force):
        return action.range
    low = game.answer(_MIN_RANGE, piece, action.range.low, action=action)
    high = game.answer(_MAX_RANGE, piece, action.range.high, action=action)
    return Range(max(0, low), high)


def sight_stoppers(game: Game, viewer: Piece | None = None, action: Action | None = None) -> int:
    ignored = game.answer(IGNORED, viewer, _NOTHING, None, action) if viewer else _NOTHING
    stoppers = 0 if "pieces" in ignored else game.occupied ^ game.see_through
    for piece in game.pieces if ignored else ():
        if piece.hex is not None and piece.item.id in ignored:
            stoppers &= ~(1 << piece.hex)
    for token in game.ground:
        if token.terrain.stops_sight and token.terrain.id not in ignored:
            stoppers |= 1 << token.hex
    return stoppers | game.blocked


def sees_hex(game: Game, viewer: Piece, index: int, action: Action | None = None) -> bool:
    if viewer.hex is None:
        return False
    apart = game.grid.distance[viewer.hex][index]
    if apart > game.answer(SEES_UP_TO, viewer, UNLIMITED):
        return False
    return apart <= 1 or sight.sees(
        game.grid, viewer.hex, index, sight_stoppers(game, viewer, action)
    )


def sees(game: Game, viewer: Piece, target: Piece, action: Action | None = None) -> bool:
    if viewer.hex is None or target.hex is None:
        return False
    if game.grid.distance[viewer.hex][target.hex] > game.answer(
        SEEN_UP_TO, target, UNLIMITED, viewer
    ):
        return False
    return sees_hex(game, viewer, target.hex, action)


def can_aim(
    game: Game,
    viewer: Piece,
    target: Piece,
    action: Action | None = None,
    origin: int | None = None,
) -> bool:
    """Whether an effect that needs sight may pick this target, from the viewer or `origin`."""
    if origin is None:
        is_seen = sees(game, viewer, target, action)
    else:
        is_seen = target.hex is not None and can_aim_at_hex(
            game, viewer, target.hex, action, origin
        )
    return is_seen or game.answer(EXPOSED, target, False, viewer) or is_guided(game, viewer, action)


def can_aim_at_hex(
    game: Game, viewer: Piece, index: int, action: Action | None = None, origin: int | None = None
) -> bool:
    if origin is None:
        is_seen = sees_hex(game, viewer, index, action)
    else:
        is_seen = sight.sees(game.grid, origin, index, sight_stoppers(game, viewer, action))
    return is_seen or is_guided(game, viewer, action)


def is_guided(game: Game, viewer: Piece, action: Action | None) -> bool:
    """Whether an effect lets the viewer's action do without sight."""
    return action is not None and "sight" in game.answer(IGNORED, viewer, _NOTHING, None, action)


def has_cover(game: Game, piece: Piece, viewer: Piece, action: Action | None = None) -> bool:
    """Whether a piece has cover from a viewer, who may be using `action` on it."""
    if piece.hex is None or viewer.hex is None or game.grid.distance[piece.hex][viewer.hex] < 2:
        return False
    grid, givers = game.grid, game.blocked | game.occupied
    # Passives that bear on sight count as having taken effect, so then sight is always asked.
    in_force = game.active_effects.in_force()
    plain = not (SEEN_UP_TO in in_force or SEES_UP_TO in in_force or IGNORED in in_force)
    covered = (
        (not plain or sight.is_screened(grid, viewer.hex, piece.hex, givers))
        and sees(game, viewer, piece, action)
        and sight.has_cover(
            grid, viewer.hex, piece.hex, sight_stoppers(game, viewer, action), givers
        )
    )
    return game.answer(COVER, piece, covered, viewer)
