"""Range, sight and cover from one hex of a scenario's board."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hexadome_builder.printing.base.maps import Map
from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.common.values import Coord
from hexadome_engine.effects.steps import Step
from hexadome_engine.geometry.hexes import distance, grid_of, mask_of
from hexadome_engine.geometry.sight import Sight, has_cover, sight
from hexadome_engine.language.passives.visibility import DenyCover, GiveCover


class BadPosition(HexadomeError):
    """A hex that is off the board, or where nobody can stand."""


class Verdict(NamedTuple):
    range: int
    sight: Sight
    cover: bool
    """The target's, from the viewer."""


def is_counted(step: Step) -> bool:
    """Whether a map shows this effect of a terrain, as it can if it is the same for anyone."""
    return isinstance(step, GiveCover) and step.who == "self" and not (step.if_ or step.against)


class SightMap:
    def __init__(self, map: Map, viewer: Coord, characters: Sequence[Coord]) -> None:
        self.map, self.viewer = map, viewer
        self.characters = [coord for coord in dict.fromkeys(characters) if coord != viewer]
        self._grid = grid_of(map.board)
        obstacles = [coord for coord, terrain in map.terrain.items() if terrain.obstacle]
        for coord in (viewer, *characters):
            self._check(coord)
            if coord in obstacles:
                raise BadPosition(f"Nobody can stand on {coord}: there is an obstacle on it.")
        screens = [coord for coord, terrain in map.terrain.items() if terrain.stops_sight]
        solid = self._grid.blocked | self._mask(self.characters)
        self._stoppers = solid | self._mask(screens)
        self._cover_givers = solid | self._mask(obstacles)

    def towards(self, target: Coord) -> Verdict:
        self._check(target)
        grid = self._grid
        start, end = grid.index[self.viewer], grid.index[target]
        apart, seen = grid.distance[start][end], sight(grid, start, end, self._stoppers)
        cover = has_cover(grid, start, end, self._stoppers, self._cover_givers)
        if apart >= 2 and seen != "blocked":
            effects = self._cover_effects(target)
            cover = (cover or GiveCover in effects) and DenyCover not in effects
        return Verdict(apart, seen, cover)

    def _cover_effects(self, at: Coord) -> set[type[GiveCover]]:
        """What terrain does to the cover of anyone on a hex, whoever they are."""
        return {
            type(step)
            for coord, terrain in self.map.terrain.items()
            if terrain.occupant and distance(coord, at) <= terrain.reach
            for step in terrain.occupant.passive
            if isinstance(step, GiveCover) and is_counted(step)
        }

    def everywhere(self) -> dict[Coord, Verdict]:
        """For every other hex that isn't blocked, as if a target stood there."""
        closed = {self.viewer, *self.map.board.blocked}
        return {coord: self.towards(coord) for coord in self._grid.coords if coord not in closed}

    def _check(self, coord: Coord) -> None:
        board = self.map.board
        if coord not in self._grid.index:
            raise BadPosition(
                f"{coord} is off the board, which is every hex within {board.radius} of 0,0."
            )
        if coord in board.blocked:
            raise BadPosition(f"{coord} is a blocked hex: nothing can stand there.")

    def _mask(self, coords: Iterable[Coord]) -> int:
        return mask_of(self._grid.index[coord] for coord in coords)
