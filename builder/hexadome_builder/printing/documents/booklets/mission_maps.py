"""A mission's own diagrams: the layouts with their quarters, and a wargame's table."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from hexadome_builder.printing.base import maps
from hexadome_builder.printing.documents.layout import drawings
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.wording.mission_wording import MissionWording, from_the_corner
from hexadome_engine.geometry.hexes import grid_of
from hexadome_engine.missions.events import QUARTERS
from hexadome_engine.model.battles import Battle
from hexadome_engine.model.scenarios import Scenario
from hexadome_engine.rules.markers import quarter_of

_TINTS, _PALE_TINTS = ("#f6d9a0", "#9fcfc0"), ("#fbf0d9", "#d9ece6")
"""Low ink keeps a trace, since a white hex is one in no quarter."""
_TABLE_WIDTH = 600
_RULER_ROOM = 46


@dataclass(frozen=True)
class LayoutMap:
    picture: str
    caption: str


def layouts(job: Job, scenario: Scenario) -> Iterator[LayoutMap]:
    """With no table for the die, every pair of zones that the board has."""
    assert scenario.mission
    whole, words = maps.scenario_map(job.library, scenario), MissionWording(job.wording, "hexadome")
    zones, grid = whole.board.zones, grid_of(whole.board)
    light, dark = _PALE_TINTS if job.low_ink else _TINTS
    tints = dict(zip(QUARTERS, (light, dark, dark, light), strict=True))
    rows: list[tuple[str, str | None]]
    rows = [(layout.zone, words.results(layout.die)) for layout in scenario.mission.layouts]
    for name, die in rows or [(one, None) for one, other in grid.opposite.items() if one < other]:
        pair = name, grid.opposite[name]
        ends = [zones[each].centre for each in pair]
        quarters = {coord: quarter_of(coord, *ends) for coord in grid.coords}
        fills = {at: tints[each] if each else maps.PAPER for at, each in quarters.items()}
        outlines = [
            maps.outline([at for at in quarters if quarters[at] == each], maps.INK, 2.4)
            for each in QUARTERS
        ]
        drawing = replace(
            whole, terrain={}, scoring_zone=None, fills=fills, hold_within=None, only_zones=pair
        )
        heavy = [
            maps.outline((grid.coords[at] for at in grid.zones[each]), maps.ZONE_LINE, 7)
            for each in pair
        ]
        picture = drawings.board_picture(drawing, job.low_ink, over=outlines + heavy)
        yield LayoutMap(
            picture, job.wording.label("team-layout", die=die, zone=name, opposite=pair[1])
        )


def table_picture(job: Job, battle: Battle) -> str:
    """To scale, with each marker's distance from the left and top edges on rulers along them."""
    inches = MissionWording(job.wording, "tabletop").inches
    scale = _TABLE_WIDTH / max(battle.width, battle.depth)
    width, depth, zone = (scale * n for n in (battle.width, battle.depth, battle.zone_depth))
    shapes = [_rectangle(0, width, depth, maps.FLOOR, maps.LINES)]
    for top, line in ((0, 17), (depth - zone, depth - 8)):
        shapes.append(_rectangle(top, width, zone, maps.ZONE, maps.ZONE_LINE))
        name = job.wording.label("team-key-table-zone")
        shapes.append(maps.text((width / 2 - 8, line), name, 13, maps.ZONE_LINE, True, "end"))
        size = inches(battle.zone_depth)
        shapes.append(
            maps.text((width + 6, top + zone / 2 + 5), size, 14, maps.ZONE_LINE, True, "start")
        )
    cuts = [[(width / 2, 0.0), (width / 2, depth)], [(0.0, depth / 2), (width, depth / 2)]]
    shapes.append(maps.lines(cuts, maps.INK, 1.2, 'stroke-dasharray="8 6"'))
    shapes.append(_rectangle(0, width, depth, "none", maps.INK))
    places = [from_the_corner(battle, marker) for marker in battle.mission.markers]
    for left in sorted({0.0, battle.width, *(left for left, _ in places)}):
        shapes.append(maps.lines([[(left * scale, -7), (left * scale, 0)]], maps.INK, 1.4))
        shapes.append(maps.text((left * scale, -11), inches(left), 14, bold=True))
    for top in sorted({battle.depth, *(top for _, top in places)}):
        shapes.append(maps.lines([[(-7, top * scale), (0, top * scale)]], maps.INK, 1.4))
        shapes.append(maps.text((-10, top * scale + 5), inches(top), 14, bold=True, anchor="end"))
    points = [(left * scale, top * scale) for left, top in places]
    guides = [[(x, 0), (x, y), (0, y)] for x, y in points]
    shapes.append(maps.lines(guides, maps.MARKER, 0.7, 'stroke-dasharray="1 3"'))
    for x, y in points:
        shapes.append(
            f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{battle.mission.hold_within * scale:.2f}"'
            f' fill="{maps.REACH}" stroke="{maps.MARKER}" stroke-width="1.6"/>'
        )
    shapes += [maps.marker_shape(point, number) for number, point in enumerate(points, 1)]
    box = (-_RULER_ROOM, -28, width + 2 * _RULER_ROOM, depth + 38)
    return drawings.address(shapes, box, job.low_ink)


def _rectangle(top: float, width: float, height: float, fill: str, ink: str) -> str:
    return (
        f'<rect y="{top:.2f}" width="{width:.2f}" height="{height:.2f}" fill="{fill}"'
        f' stroke="{ink}" stroke-width="1.6"/>'
    )
