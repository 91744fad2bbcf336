"""Range, sight and cover from one hex of a scenario's board."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hexadome_builder.maps import Map
from hexadome_engine.board import grid_of, mask_of
from hexadome_engine.errors import HexadomeError
from hexadome_engine.sight import Sight, has_cover, sight
from hexadome_engine.values import Coord


class BadPosition(HexadomeError):
    """A hex that is off the board, or where nobody can stand."""


class Verdict(NamedTuple):
    range: int
    sight: Sight
    cover: bool
    """The target's, from the viewer."""


class Survey:
    def __init__(self, board: Map, viewer: Coord, characters: Sequence[Coord]) -> None:
        self.board, self.viewer = board, viewer
        self.characters = [coord for coord in dict.fromkeys(characters) if coord != viewer]
        self._grid = grid_of(board.board)
        obstacles = [coord for coord, terrain in board.terrain.items() if terrain.obstacle]
        for coord in (viewer, *characters):
            self._check(coord)
            if coord in obstacles:
                raise BadPosition(f"Nobody can stand on {coord}: there is an obstacle on it.")
        screens = [coord for coord, terrain in board.terrain.items() if terrain.stops_sight]
        solid = self._grid.blocked | self._mask(self.characters)
        self._stoppers = solid | self._mask(screens)
        self._cover_givers = solid | self._mask(obstacles)

    def towards(self, target: Coord) -> Verdict:
        self._check(target)
        grid = self._grid
        start, end = grid.index[self.viewer], grid.index[target]
        return Verdict(
            grid.distance[start][end],
            sight(grid, start, end, self._stoppers),
            has_cover(grid, start, end, self._stoppers, self._cover_givers),
        )

    def everywhere(self) -> dict[Coord, Verdict]:
        """For every other hex that isn't blocked, as if a target stood there."""
        closed = {self.viewer, *self.board.board.blocked}
        return {coord: self.towards(coord) for coord in self._grid.coords if coord not in closed}

    def _check(self, coord: Coord) -> None:
        board = self.board.board
        if coord not in self._grid.index:
            raise BadPosition(
                f"{coord} is off the board, which is every hex within {board.radius} of 0,0."
            )
        if coord in board.blocked:
            raise BadPosition(f"{coord} is a blocked hex: nothing can stand there.")

    def _mask(self, coords: Iterable[Coord]) -> int:
        return mask_of(self._grid.index[coord] for coord in coords)
