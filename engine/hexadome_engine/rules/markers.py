"""A mission's places on the board: markers and who holds them, quarters and zones."""

from collections.abc import Iterator
from typing import Final

from hexadome_engine.common.values import Coord
from hexadome_engine.missions.events import (
    CENTRE,
    ENEMY_ZONE,
    OWN_ZONE,
    QUARTERS,
    UnitPosition,
    marker_area,
)
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.queries import FIGURES, SECURES

_MIDDLE: Final = Coord(0, 0)


def marker_hexes(game: Game) -> dict[int, int]:
    """By the marker's number."""
    coords = game.scenario.mission.markers if game.scenario.mission else ()
    return {number: game.grid.index[coord] for number, coord in enumerate(coords, 1)}


def at_marker(game: Game, marker: int) -> list[Piece]:
    """The characters that count towards holding the marker on this hex."""
    assert game.scenario.mission is not None
    distances, reach = game.grid.distance[marker], game.scenario.mission.hold_within
    near = (p for p in game.characters if p.hex is not None and distances[p.hex] <= reach)
    return [piece for piece in near if game.allowed(piece, "score")]


def holder_of(game: Game, marker: int) -> int | None:
    """The side that holds the marker on this hex. If both sides secure it, numbers decide."""
    present, secured = [0, 0], [False, False]
    for piece in at_marker(game, marker):
        side = piece.side or 0
        present[side] += max(0, game.answer(FIGURES["presence"], piece, 1))
        secured[side] |= game.answer(SECURES, piece, False)
    first, second = zip(secured, present, strict=True)
    return None if first == second else int(second > first)


def holders(game: Game) -> dict[int, int]:
    sides = {number: holder_of(game, at) for number, at in marker_hexes(game).items()}
    return {number: side for number, side in sides.items() if side is not None}


def markers_such_as(game: Game, which: str, side: int) -> list[int]:
    hexes = list(marker_hexes(game).values())
    if which == "any":
        return hexes
    held = [at for at in hexes if holder_of(game, at) == side ^ (which == "held-by-rival")]
    if which != "held-by-captain":
        return held
    return [at for at in held if any(p.is_captain and p.side == side for p in at_marker(game, at))]


def quarter_of(coord: Coord, zone: Coord, opposite: Coord) -> str | None:
    """The line through two zones' centres cuts the board, and so does one square to it, halfway.

    A hex on either cut is in no quarter.
    """
    q, r = 2 * coord.q - zone.q - opposite.q, 2 * coord.r - zone.r - opposite.r
    dq, dr = zone.q - opposite.q, zone.r - opposite.r
    along, across = q * dq + r * dr + (q + r) * (dq + dr), q * dr - r * dq
    return QUARTERS[2 * (along < 0) + (across < 0)] if along and across else None


def stands_at(game: Game, piece: Piece, at: int) -> Iterator[UnitPosition]:
    """The areas that a character would be in on this hex, and its distance from each point."""
    grid, zones = game.grid, game.library.boards[game.scenario.board].zones
    yield UnitPosition(piece.name, CENTRE, grid.distance[at][grid.index[_MIDDLE]])
    for number, marker in marker_hexes(game).items():
        yield UnitPosition(piece.name, marker_area(number), grid.distance[at][marker])
    first, second = (side.zone for side in game.sides)
    if first is None or second is None:
        return
    if quarter := quarter_of(grid.coords[at], zones[first].centre, zones[second].centre):
        yield UnitPosition(piece.name, quarter)
    for side, zone in enumerate((first, second)):
        if at in grid.zones[zone]:
            yield UnitPosition(piece.name, OWN_ZONE if side == piece.side else ENEMY_ZONE)


def stands(game: Game) -> tuple[UnitPosition, ...]:
    return tuple(
        stand
        for piece in game.characters
        if piece.hex is not None and game.allowed(piece, "score")
        for stand in stands_at(game, piece, piece.hex)
    )
