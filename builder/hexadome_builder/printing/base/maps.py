"""The one drawing of the board, as SVG: for print, the preview, the reports and `hexadome sight`.

It uses only shapes and attributes that WeasyPrint and browsers draw alike.
Things differ in shape or darkness as well as in colour, so a map can be read when printed in grey.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from html import escape
from math import sqrt
from typing import Literal

from hexadome_builder.printing.base.glyphs import glyph_of
from hexadome_engine.common.values import Coord
from hexadome_engine.geometry.hexes import DIRECTIONS, distance, grid_of
from hexadome_engine.model.components import Board, Terrain
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Scenario

Point = tuple[float, float]
ViewBox = tuple[float, float, float, float]
"""Left, top, width and height."""

ORIGIN = Coord(0, 0)
SIZE = 20.0
"""From a hex's centre to a corner, in the drawing's own units."""
FONT = "Fira Sans Condensed, sans-serif"
INK = "#1d2733"
PAPER = "#ffffff"
FLOOR = "#f7f8fa"
LINES = "#a9b3bf"
BLOCKED = "#2b3644"
ZONE = "#dbe7f5"
ZONE_LINE = "#2f6098"
SCORING = "#ffd970"
OBSTACLE = "#f08a4b"
GROUND = "#c3c9d1"
MARKER = "#7a1f8f"
REACH = "#d5aee2"
DOTTED = 'stroke-dasharray="0.1 4.5"'

_MARGIN = 0.3
_HALF_HEIGHT = sqrt(3) / 2
# Anticlockwise on the page, so that the side facing DIRECTIONS[i] ends at corner i.
_CORNERS: tuple[Point, ...] = (
    (1, 0),
    (0.5, -_HALF_HEIGHT),
    (-0.5, -_HALF_HEIGHT),
    (-1, 0),
    (-0.5, _HALF_HEIGHT),
    (0.5, _HALF_HEIGHT),
)


@dataclass(frozen=True)
class Mark:
    """Something drawn on a hex: a letter or two, on a shape or bare."""

    text: str = ""
    shape: Literal["disc", "shield", "none"] = "disc"
    fill: str = INK
    ink: str = PAPER


@dataclass(frozen=True)
class Map:
    """What to draw. `fills` and `marks` go over the board's own."""

    board: Board
    terrain: Mapping[Coord, Terrain] = field(default_factory=dict)
    scoring_zone: str | None = None
    coordinates: bool = False
    fills: Mapping[Coord, str] = field(default_factory=dict)
    marks: Mapping[Coord, Mark] = field(default_factory=dict)
    markers: Sequence[Coord] = ()
    """A mission's, from number 1."""
    hold_within: int | None = None
    only_zones: Collection[str] | None = None
    """Those to fill and outline, if not all."""
    only_hexes: Collection[Coord] | None = None
    """For a close-up: the floor is drawn under these alone, which saves most of the time."""


def scenario_map(library: Library, scenario: Scenario, coordinates: bool = False) -> Map:
    """The board as a scenario starts. Add fills and marks with `dataclasses.replace`."""
    terrain = {
        coord: library.terrain[kind]
        for kind, coords in scenario.terrain.items()
        for coord in coords
    }
    scoring_zone = scenario.scoring_zone.starts if scenario.scoring_zone else None
    drawing = Map(library.boards[scenario.board], terrain, scoring_zone, coordinates)
    if mission := scenario.mission:
        return replace(drawing, markers=mission.markers, hold_within=mission.hold_within)
    return drawing


def centre(coord: Coord, size: float = SIZE) -> Point:
    """Where a flat-top hex lies, with 0,0 at the origin and y growing down the page."""
    return 1.5 * size * coord.q, sqrt(3) * size * (coord.r + coord.q / 2)


def corners(coord: Coord, size: float = SIZE, shrink: float = 1.0) -> list[Point]:
    x, y = centre(coord, size)
    return [(x + dx * size * shrink, y + dy * size * shrink) for dx, dy in _CORNERS]


def extent(board: Board, size: float = SIZE) -> Point:
    """The width and height of a board's drawing, which is centred on 0,0."""
    width = 3 * board.radius + 2
    height = sqrt(3) * (2 * board.radius + 1)
    return (width + 2 * _MARGIN) * size, (height + 2 * _MARGIN) * size


def view_box(board: Board) -> ViewBox:
    width, height = extent(board)
    return -width / 2, -height / 2, width, height


def board_svg(drawing: Map) -> str:
    return picture(board_shapes(drawing), view_box(drawing.board))


def picture(shapes: Iterable[str], box: ViewBox, scale: float = 1) -> str:
    """Shapes wrapped as an SVG that shows `box`."""
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(f"{n:.2f}" for n in box)}"'
        f' width="{box[2] * scale:.2f}" height="{box[3] * scale:.2f}">'
    )
    return "\n".join((opening, *shapes, "</svg>\n"))


def board_shapes(drawing: Map) -> Iterator[str]:
    """The drawing's SVG elements from the bottom up, at `SIZE`, to put in a larger picture."""
    board, grid = drawing.board, grid_of(drawing.board)
    zones = {name: [grid.coords[i] for i in hexes] for name, hexes in grid.zones.items()}
    if drawing.only_zones is not None:
        zones = {name: zones[name] for name in drawing.only_zones}
    fills = {coord: ZONE for coords in zones.values() for coord in coords}
    reach = drawing.hold_within
    near = [_around(board, at, reach) for at in drawing.markers] if reach is not None else []
    fills |= {coord: REACH for coords in near for coord in coords}
    fills |= dict.fromkeys(zones.get(drawing.scoring_zone or "", ()), SCORING)
    fills |= {**drawing.fills, **dict.fromkeys(board.blocked, BLOCKED)}
    yield from floor(
        {coord: fills.get(coord, FLOOR) for coord in drawing.only_hexes or grid.coords}
    )
    yield outline(grid.coords, INK, 2)
    for name, coords in zones.items():
        scores = name == drawing.scoring_zone
        yield outline(coords, INK if scores else ZONE_LINE, 3.2 if scores else 1.6)
    yield from (outline(coords, MARKER, 2.6) for coords in near)
    for coord, terrain in drawing.terrain.items():
        if terrain.reach:
            yield outline(_around(board, coord, terrain.reach), INK, 2.4, DOTTED)
    yield from _contents(drawing, zones)
    for coord in grid.coords if drawing.coordinates else ():
        x, y = centre(coord)
        yield text((x, y + 0.77 * SIZE), str(coord), 7, PAPER if coord in board.blocked else INK)


def _contents(drawing: Map, zones: Collection[str]) -> Iterator[str]:
    """What is on the hexes. A marker is drawn inside terrain, and steps aside for a mark."""
    taken = {*drawing.terrain, *drawing.marks, *drawing.markers}
    for name, zone in drawing.board.zones.items():
        if zone.centre not in taken and (name in zones or not zone.opposite):
            yield _zone_label(name, zone.centre, zone.opposite is not None)
    for coord, terrain in drawing.terrain.items():
        yield terrain_shape(coord, terrain, 0.8 if coord in drawing.markers else 0.48)
    for coord, mark in drawing.marks.items():
        yield mark_shape(coord, mark)
    for number, coord in enumerate(drawing.markers, 1):
        x, y = centre(coord)
        if coord in drawing.marks:
            yield marker_shape((x - 12, y - 9), number, 0.55)
        elif drawing.coordinates:
            yield marker_shape((x, y - 3), number, 0.75)
        else:
            yield marker_shape((x, y), number)


def _around(board: Board, middle: Coord, reach: int) -> list[Coord]:
    return [coord for coord in grid_of(board).coords if distance(middle, coord) <= reach]


def marker_shape(at: Point, number: int | None, scale: float = 1) -> str:
    (x, y), radius = at, 0.82 * SIZE * scale
    diamond = [(x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)]
    figure = text((x, y + 6.2 * scale), str(number), 18 * scale, PAPER, True) if number else ""
    return _polygons([diamond], MARKER, PAPER, 1) + figure


def hexagon(coord: Coord, fill: str) -> str:
    return "".join(floor({coord: fill}))


def floor(fills: Mapping[Coord, str]) -> Iterator[str]:
    """One path for all the hexes of a colour, since WeasyPrint's time goes by the element."""
    hexes: defaultdict[str, list[list[Point]]] = defaultdict(list)
    for coord, fill in fills.items():
        hexes[fill].append(corners(coord))
    return (_polygons(shapes, fill, LINES, 0.7) for fill, shapes in hexes.items())


def terrain_shape(coord: Coord, terrain: Terrain, radius: float = 0.48) -> str:
    """An obstacle is a block; what lies on the ground is a dashed ring. Either holds its icon."""
    x, y = centre(coord)
    if glyph := glyph_of(terrain):
        if terrain.fills_its_hex:
            under = _polygons([corners(coord, shrink=0.8)], OBSTACLE, INK, 1.4)
        else:
            under = _circle((x, y), max(radius, 0.7), GROUND, ' stroke-dasharray="3 2"')
        return under + glyph.svg_element((x, y), 0.98 * SIZE, INK)
    if not terrain.fills_its_hex:
        return _circle((x, y), radius, GROUND, ' stroke-dasharray="3 2"')
    dx, dy = 0.55 * SIZE, 0.34 * SIZE
    box = [(x - dx, y - dy), (x + dx, y - dy), (x + dx, y + dy), (x - dx, y + dy)]
    cross = lines([(box[0], box[2]), (box[1], box[3])], INK, 1)
    return _polygons([box], OBSTACLE, INK, 1.4) + cross


def mark_shape(coord: Coord, mark: Mark) -> str:
    x, y = centre(coord)
    shape = ""
    if mark.shape == "disc":
        shape = _circle((x, y - 0.04 * SIZE), 0.5, mark.fill)
    elif mark.shape == "shield":
        rim = ((0, -7.5), (6, -5.5), (6, 0), (4, 4.2), (0, 7), (-4, 4.2), (-6, 0), (-6, -5.5))
        shape = _polygons([[(x + dx, y + dy) for dx, dy in rim]], mark.fill, INK, 1)
    letters = text((x, y + 0.18 * SIZE), mark.text, 13, mark.ink, bold=True) if mark.text else ""
    return shape + letters


def text(
    at: Point, words: str, size: float, ink: str = INK, bold: bool = False, anchor: str = "middle"
) -> str:
    """`at` is on the baseline."""
    weight = ' font-weight="600"' if bold else ""
    return (
        f'<text x="{at[0]:.2f}" y="{at[1]:.2f}" font-family="{FONT}" font-size="{size:g}"{weight}'
        f' text-anchor="{anchor}" fill="{escape(ink)}">{escape(words)}</text>'
    )


def _zone_label(name: str, coord: Coord, is_start: bool) -> str:
    """A long name doesn't fit a hex, and would be in one language only."""
    x, y = centre(coord)
    if len(name) > 2 and not is_start:
        return _circle((x, y), 0.34, "none") + _circle((x, y), 0.12, INK)
    label = name if len(name) <= 2 else name[:2].title()
    return text((x, y + 0.32 * SIZE), label, 21, ZONE_LINE, bold=True)


def outline(coords: Iterable[Coord], ink: str, width: float, more: str = "") -> str:
    inside = dict.fromkeys(coords)
    sides = [
        (corners(coord)[side - 1], corners(coord)[side])
        for coord in inside
        for side, (dq, dr) in enumerate(DIRECTIONS)
        if Coord(coord.q + dq, coord.r + dr) not in inside
    ]
    return lines(sides, ink, width, more)


def lines(polylines: Iterable[Sequence[Point]], ink: str, width: float, more: str = "") -> str:
    """`more` is further attributes, such as a dash pattern."""
    data = "".join(f"M{points_text(line)}" for line in polylines)
    return _path(data, "none", ink, width, f' stroke-linecap="round" {more}') if data else ""


def points_text(points: Iterable[Point], separator: str = "L") -> str:
    return separator.join(f"{x:.2f} {y:.2f}" for x, y in points)


def _polygons(shapes: Iterable[Sequence[Point]], fill: str, ink: str, width: float) -> str:
    return _path("".join(f"M{points_text(shape)}Z" for shape in shapes), fill, ink, width)


def _path(data: str, fill: str, ink: str, width: float, more: str = "") -> str:
    return (
        f'<path d="{data}" fill="{escape(fill)}" stroke="{ink}" stroke-width="{width:g}"'
        f' stroke-linejoin="round"{more}/>'
    )


def _circle(at: Point, radius: float, fill: str, more: str = "") -> str:
    return (
        f'<circle cx="{at[0]:.2f}" cy="{at[1]:.2f}" r="{radius * SIZE:.2f}" fill="{escape(fill)}"'
        f' stroke="{INK}" stroke-width="1.2"{more}/>'
    )
