"""Small diagrams of sight and cover. Each caption is the engine's verdict on its position."""

from collections.abc import Iterator
from dataclasses import dataclass

from hexadome_builder.printing.base import maps
from hexadome_builder.printing.documents.layout.drawings import address, blocked_marks
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_engine.common.values import Coord, Text
from hexadome_engine.geometry.hexes import grid_of, mask_of
from hexadome_engine.geometry.sight import has_cover, sight
from hexadome_engine.model.components import Board

Line = tuple[maps.Point, maps.Point]

_VIEWER, _TARGET = Coord(-2, 1), Coord(2, -2)
_BLOCKED_HEXES = ((Coord(0, 1),), (Coord(0, 0),), (Coord(1, -1),), (Coord(0, 0), Coord(0, -1)))
_BOARD = Board(id="", name=Text({}), radius=3, zones={})
_FRAME = (-4.1 * maps.SIZE, -2.7 * maps.SIZE, 8.2 * maps.SIZE, 5.4 * maps.SIZE)


@dataclass(frozen=True)
class Sightline:
    picture: str
    sight: str
    cover: bool
    unbroken: int


def sightlines(job: Job) -> Iterator[Sightline]:
    grid = grid_of(_BOARD)
    viewer, target = grid.index[_VIEWER], grid.index[_TARGET]
    shown = [c for c in grid.coords if abs(c.q) <= 2 and abs(c.r + c.q / 2) <= 1]
    for blocked in _BLOCKED_HEXES:
        mask = mask_of(grid.index[coord] for coord in blocked)
        shapes = list(maps.floor({c: maps.BLOCKED if c in blocked else maps.FLOOR for c in shown}))
        shapes += blocked_marks(blocked, job.low_ink)
        unbroken, broken = _best_fan(blocked)
        shapes += [maps.lines(broken, "#e0525e", 0.9, 'stroke-dasharray="2 2.5"')]
        shapes += [maps.lines(unbroken, "#14713f", 1.1)]
        shapes += [maps.mark_shape(_VIEWER, maps.Mark("A", fill=maps.PAPER, ink=maps.INK))]
        shapes += [maps.mark_shape(_TARGET, maps.Mark("B", fill=maps.PAPER, ink=maps.INK))]
        yield Sightline(
            address(shapes, _FRAME, job.low_ink),
            sight(grid, viewer, target, mask),
            has_cover(grid, viewer, target, mask, mask),
            len(unbroken),
        )


def _best_fan(blocked: tuple[Coord, ...]) -> tuple[list[Line], list[Line]]:
    """The unbroken lines and the broken ones, from the viewer's best corner."""
    fans = [[(start, end) for end in maps.corners(_TARGET)] for start in maps.corners(_VIEWER)]
    fan = min(fans, key=lambda lines: sum(_is_broken(line, blocked) for line in lines))
    broken = [line for line in fan if _is_broken(line, blocked)]
    return [line for line in fan if line not in broken], broken


def _is_broken(line: Line, blocked: tuple[Coord, ...]) -> bool:
    """Whether two points along it lie in or on a hex; touching a corner gives only one."""
    (start, end), steps = line, 60
    points = [
        (start[0] + (end[0] - start[0]) * n / steps, start[1] + (end[1] - start[1]) * n / steps)
        for n in range(steps + 1)
    ]
    return any(sum(_is_inside(point, coord) for point in points) > 1 for coord in blocked)


def _is_inside(point: maps.Point, coord: Coord) -> bool:
    x, y = (abs(a - b) / maps.SIZE for a, b in zip(point, maps.centre(coord), strict=True))
    return bool(max(2 * y / 3**0.5, x + y / 3**0.5) <= 1 + 1e-9)
