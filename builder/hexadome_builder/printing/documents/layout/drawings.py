"""Maps and diagrams for paper, as pictures that a template can show."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.maps import ORIGIN
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_engine.common.values import Coord
from hexadome_engine.geometry.hexes import distance, grid_of
from hexadome_engine.model.components import Board, Terrain
from hexadome_engine.model.scenarios import Scenario

_FILLS = (maps.FLOOR, maps.BLOCKED, maps.ZONE, maps.SCORING, maps.OBSTACLE, maps.GROUND, maps.REACH)
_FLOOR_RINGS = ("#e6ebf1", "#f0f3f7")
_ONE_HEX = (-1.1 * maps.SIZE, -maps.SIZE, 2.2 * maps.SIZE, 2 * maps.SIZE)


@dataclass(frozen=True)
class KeyEntry:
    picture: str
    label: str


@dataclass(frozen=True)
class ScenarioMap:
    picture: str
    key: Sequence[KeyEntry]


def address(shapes: Iterable[str], box: maps.ViewBox, low_ink: bool) -> str:
    """The picture as a data: address, in the bundled font."""
    svg = maps.picture(shapes, box).replace(maps.FONT, "Hexadome Text, Hexadome Symbols")
    for fill in _FILLS if low_ink else ():
        svg = svg.replace(f'fill="{fill}"', f'fill="{maps.PAPER}"')
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


def board_picture(
    drawing: maps.Map, low_ink: bool, under: Iterable[str] = (), over: Iterable[str] = ()
) -> str:
    blocked = blocked_marks(drawing.board.blocked, low_ink)
    shapes = [*under, *maps.board_shapes(drawing), *blocked, *over]
    return address(shapes, maps.view_box(drawing.board), low_ink)


def arena(board: Board, low_ink: bool) -> str:
    """The board to play on: a map with a rim, and with a tile's edge inside each hex."""
    if low_ink:
        return board_picture(maps.Map(board), low_ink)
    grid = grid_of(board)
    outermost = [coord for coord in grid.coords if distance(coord, ORIGIN) == board.radius]
    rim = [rings(outermost, [1], *line) for line in ((maps.BLOCKED, 10), ("#8fb4e0", 4.4))]
    zones = {grid.coords[at] for hexes in grid.zones.values() for at in hexes}
    free = [coord for coord in grid.coords if coord not in board.blocked]
    fills = {coord: _FLOOR_RINGS[distance(coord, ORIGIN) % 2] for coord in free}
    fills |= dict.fromkeys(zones, "#b5d1f2")
    edges = rings(free, [0.84], maps.PAPER, 0.9)
    return board_picture(maps.Map(board, fills=fills), low_ink, rim, [edges])


def blocked_marks(coords: Sequence[Coord], low_ink: bool) -> Iterator[str]:
    """Rings, which still tell a blocked hex when it has no fill."""
    if low_ink:
        yield rings(coords, (0.86, 0.58, 0.3), maps.INK, 1)
    else:
        yield rings(coords, (0.66,), "#5a6a7e", 1)


def rings(coords: Iterable[Coord], sizes: Sequence[float], ink: str, width: float) -> str:
    outlines = (maps.corners(coord, shrink=size) for coord in coords for size in sizes)
    return maps.lines([[*points, points[0]] for points in outlines], ink, width)


def terrain_picture(terrain: Terrain | None, low_ink: bool, letter: str = "") -> str:
    """One hex with the terrain on it; with none, a blocked hex."""
    if terrain is None:
        shapes = [maps.hexagon(ORIGIN, maps.BLOCKED), *blocked_marks([ORIGIN], low_ink)]
    else:
        shapes = [maps.hexagon(ORIGIN, maps.FLOOR), maps.terrain_shape(ORIGIN, terrain)]
        shapes += [maps.mark_shape(ORIGIN, _lettered(letter))] if letter else []
    return address(shapes, _ONE_HEX, low_ink)


def scenario_map(job: Job, scenario: Scenario) -> ScenarioMap:
    drawing, label = maps.scenario_map(job.library, scenario), job.wording.label
    kinds = {job.library.terrain[id]: hexes for id, hexes in scenario.terrain.items() if hexes}
    # Kinds that would be drawn alike get letters.
    shapes = {terrain: maps.terrain_shape(ORIGIN, terrain) for terrain in kinds}
    sharing = Counter(shapes.values())
    alike = [terrain for terrain in kinds if sharing[shapes[terrain]] > 1]
    letters = {terrain: _letters(number) for number, terrain in enumerate(alike)}
    marks = {coord: _lettered(letters[terrain]) for terrain in alike for coord in kinds[terrain]}

    key = []
    if drawing.scoring_zone:
        key.append(_zone_entry(job, label("doc-key-scoring"), maps.SCORING, maps.INK, 3.2))
    shown = drawing.board.zones
    if scenario.mission and not (scenario.scoring or scenario.scoring_zone):
        shown = {name: zone for name, zone in shown.items() if zone.opposite}
        drawing = replace(drawing, only_zones=shown)
    if zones := [zone for name, zone in shown.items() if name != drawing.scoring_zone]:
        name = label("doc-key-zone", deployment=all(zone.is_deployment for zone in zones))
        key.append(_zone_entry(job, name, maps.ZONE, maps.ZONE_LINE, 1.6))
    if drawing.markers:
        marker = address([maps.marker_shape((0, 0), None)], _ONE_HEX, job.low_ink)
        key.append(KeyEntry(marker, f"{label('team-marker')} ×\u00a0{len(drawing.markers)}"))
        key.append(_zone_entry(job, label("team-key-reach"), maps.REACH, maps.MARKER, 2))
    if drawing.board.blocked:
        key.append(KeyEntry(terrain_picture(None, job.low_ink), label("doc-blocked-hex")))
    for terrain, hexes in kinds.items():
        picture = terrain_picture(terrain, job.low_ink, letters.get(terrain, ""))
        key.append(KeyEntry(picture, f"{job.wording.text(terrain.name)} ×\u00a0{len(hexes)}"))
        if terrain.reach:
            dots = address([maps.outline([ORIGIN], maps.INK, 3, maps.DOTTED)], _ONE_HEX, False)
            key.append(KeyEntry(dots, label("team-key-terrain-reach", terrain=terrain.name)))
    return ScenarioMap(board_picture(replace(drawing, marks=marks), job.low_ink), key)


def _zone_entry(job: Job, label: str, fill: str, ink: str, width: float) -> KeyEntry:
    shapes = [maps.hexagon(ORIGIN, fill), rings([ORIGIN], [1], ink, width)]
    return KeyEntry(address(shapes, _ONE_HEX, job.low_ink), label)


def _lettered(letter: str) -> maps.Mark:
    return maps.Mark(letter, fill=maps.PAPER, ink=maps.INK)


def _letters(number: int) -> str:
    rounds, letter = divmod(number, len(ascii_uppercase))
    return ascii_uppercase[letter] + (str(rounds) if rounds else "")
