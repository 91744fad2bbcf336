"""The board as the bots measure it: sets of hexes that can grow by a step in a few operations.

A region is a bit mask laid out in rows of equal length, unlike the engine's masks, so that
shifting it moves every hex the same way.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from hexadome_engine.geometry import sight
from hexadome_engine.geometry.hexes import Grid, headings

FAR: Final = 40
"""More steps than any walk takes."""


class Bitboard:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        radius = max(coord.q for coord in grid.coords)
        # A spare column keeps a shift from wrapping round to the next row.
        self._width = width = 2 * radius + 2
        places = [(q + radius) * width + r + radius for q, r in grid.coords]
        self._hex_at = dict(zip(places, grid.hexes, strict=True))
        self.bit = [1 << place for place in places]
        self.board = self.region(grid.hexes)
        self.open = self.region(i for i in grid.hexes if not grid.blocked >> i & 1)
        self.near = [self.spread(bit, self.board) for bit in self.bit]
        """By hex and range: the hexes within that range. A range can be up to `FAR`."""
        self._watchers: dict[int, int] = {}
        self.shots = lru_cache(1 << 13)(self._shots)
        """The watchers of a hex that are within a range of it."""
        self._shifts: dict[tuple[int, int], int] = {}

    def region(self, hexes: Iterable[int]) -> int:
        region, bit = 0, self.bit
        for index in hexes:
            region |= bit[index]
        return region

    def hexes(self, region: int) -> Iterator[int]:
        while region:
            lowest = region & -region
            yield self._hex_at[lowest.bit_length() - 1]
            region ^= lowest

    def one_of(self, region: int, last: bool) -> int:
        return self._hex_at[(region if last else region & -region).bit_length() - 1]

    def grown(self, region: int) -> int:
        """With its neighbours, some of which may be off the board."""
        down, up = region | region >> 1, region | region << 1
        return down | up | down << self._width | up >> self._width

    def spread(self, start: int, through: int, steps: int = FAR, stops: int = 0) -> list[int]:
        """What is reached in 0, 1, ... `steps` steps. No path goes on from one of `stops`."""
        reached, going, width = [start], start, self._width
        region, onward = start, ~stops
        for step in range(steps):
            down, up = going | going >> 1, going | going << 1
            larger = region | (down | up | down << width | up >> width) & through
            if larger == region:
                return reached + [region] * (steps - step)
            reached.append(region := larger)
            going = region & onward
        return reached

    def ring(self, index: int, low: int, high: int) -> int:
        near = self.near[index]
        if high < low or low > FAR:
            return 0
        return near[high if high < FAR else FAR] ^ (near[low - 1] if low > 0 else 0)

    def watchers(self, index: int) -> int:
        """The hexes that see this one when only the board is in the way."""
        if index not in self._watchers:
            self._watchers[index] = self.region(sight.watchers(self.grid, index))
        return self._watchers[index]

    def _shots(self, index: int, low: int, high: int) -> int:
        return self.ring(index, low, high) & self.watchers(index)

    def behind(self, walls: int, start: int, viewer: int) -> int:
        """The hexes that have a wall next to them, on the side that `start` has the viewer."""
        if (start, viewer) not in self._shifts:
            dq, dr = headings(self.grid.coords[start], self.grid.coords[viewer])[0]
            self._shifts[start, viewer] = dq * self._width + dr
        shift = self._shifts[start, viewer]
        return walls >> shift if shift > 0 else walls << -shift


@lru_cache(maxsize=16)
def bitboard_of(grid: Grid) -> Bitboard:
    return Bitboard(grid)
