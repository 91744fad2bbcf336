"""A board's geometry. A hex is a small integer, and a set of hexes is a bit mask."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from hexadome_engine.common.values import Coord
from hexadome_engine.model.components import Board

DIRECTIONS: Final = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))


def distance(a: Coord, b: Coord) -> int:
    dq, dr = a.q - b.q, a.r - b.r
    return max(abs(dq), abs(dr), abs(dq + dr))


def headings(start: Coord, end: Coord) -> list[tuple[int, int]]:
    """The direction, or the two, that point most nearly from one hex to another."""
    q, r = end.q - start.q, end.r - start.r
    alignment = {(dq, dr): q * dq + r * dr + (q + r) * (dq + dr) for dq, dr in DIRECTIONS}
    return [way for way, along in alignment.items() if along == max(alignment.values())]


def mask_of(hexes: Iterable[int]) -> int:
    mask = 0
    for index in hexes:
        mask |= 1 << index
    return mask


class Grid:
    def __init__(self, board: Board) -> None:
        span = range(-board.radius, board.radius + 1)
        self.coords = [Coord(q, r) for q in span for r in span if abs(q + r) <= board.radius]
        self.index = {coord: index for index, coord in enumerate(self.coords)}
        self.labels = [str(coord) for coord in self.coords]
        self.hexes = range(len(self.coords))
        self.neighbours = [
            self._on_board(Coord(q + dq, r + dr) for dq, dr in DIRECTIONS) for q, r in self.coords
        ]
        self.around = [mask_of(hexes) for hexes in self.neighbours]
        self.distance = [bytes(distance(a, b) for b in self.coords) for a in self.coords]
        self.blocked = mask_of(self._on_board(board.blocked))
        self.zones = {name: self.within(zone.centre, 1) for name, zone in board.zones.items()}
        self.opposite = {
            name: zone.opposite for name, zone in board.zones.items() if zone.opposite is not None
        }
        """Its keys are the zones in which a team can start."""
        self.deployment_zones = [name for name, zone in board.zones.items() if zone.is_deployment]
        self.deployment = tuple(i for name in self.deployment_zones for i in self.zones[name])

    def __deepcopy__(self, memo: object) -> Grid:
        return self

    def within(self, centre: Coord, reach: int) -> tuple[int, ...]:
        if centre in self.index:
            return self.ring(self.index[centre], 0, reach)
        return tuple(i for i, coord in enumerate(self.coords) if distance(centre, coord) <= reach)

    @lru_cache(maxsize=4096)  # noqa: B019 (grids are few, and kept anyway)
    def ring(self, centre: int, low: int, high: int) -> tuple[int, ...]:
        return tuple([i for i, apart in enumerate(self.distance[centre]) if low <= apart <= high])

    def ray(self, start: int, direction: tuple[int, int]) -> tuple[int, ...]:
        """The hexes from `start`, not counting it, straight to the edge."""
        (q, r), (dq, dr) = self.coords[start], direction
        steps = range(1, max(self.distance[start]) + 1)
        return self._on_board(Coord(q + step * dq, r + step * dr) for step in steps)

    def rows_through(self, centre: int) -> list[int]:
        return [at for direction in DIRECTIONS for at in self.ray(centre, direction)]

    def _on_board(self, coords: Iterable[Coord]) -> tuple[int, ...]:
        return tuple(self.index[coord] for coord in coords if coord in self.index)


@lru_cache(maxsize=16)
def grid_of(board: Board) -> Grid:
    return Grid(board)
