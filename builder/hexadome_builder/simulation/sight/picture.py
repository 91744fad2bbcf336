"""A sight map as SVG, with its legend."""

from collections.abc import Iterator
from dataclasses import replace

from hexadome_builder.common import defaults
from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.maps import ORIGIN, Mark
from hexadome_builder.simulation.sight.sight_map import SightMap
from hexadome_builder.simulation.sight.terminal import verdict_text
from hexadome_engine.common.values import Coord

_FILLS = {"clear": "#f4ffe8", "limited": "#f5c85a", "blocked": "#97a1ae"}
_YOU = Mark("@", fill="#c2185b")
_TARGET = Mark("T", fill="#5b2ea6")
_CHARACTER = Mark("C")
_COVER = Mark(shape="shield", fill="#2f6098")

_LEAST_WIDTH = 480
_TITLE_HEIGHT = 34
_KEY_HEIGHT = 30
_KEYS_IN_A_ROW = 4


def sight_map_shapes(sight_map: SightMap, target: Coord | None = None) -> list[str]:
    """The board alone, with what each hex shows."""
    verdicts = sight_map.everywhere()
    standing = dict.fromkeys(sight_map.characters, _CHARACTER)
    standing |= {} if target is None else {target: _TARGET}
    standing[sight_map.viewer] = _YOU
    drawing = replace(
        sight_map.map,
        coordinates=True,
        fills={at: _FILLS[each.sight] for at, each in verdicts.items()}
        | {sight_map.viewer: _FILLS["clear"]},
        marks=standing,
    )
    shapes = list(maps.board_shapes(drawing))
    zones = {zone.centre for zone in drawing.board.zones.values()}
    zones.update(drawing.markers)
    for at, verdict in verdicts.items():
        terrain = drawing.terrain.get(at)
        if verdict.cover and not (terrain and terrain.obstacle):
            shapes.append(_shield(at, aside=at in standing or at in zones or terrain is not None))
    return shapes


def sight_map_svg(sight_map: SightMap, title: str, target: Coord | None = None) -> str:
    title += f", seen from {sight_map.viewer}"
    if target is not None:
        title += f" to {target}: {verdict_text(sight_map.towards(target))}"
    shapes = sight_map_shapes(sight_map, target)
    width, height = maps.extent(sight_map.map.board)
    width = max(width, _LEAST_WIDTH)
    left, top = -width / 2, -height / 2 - _TITLE_HEIGHT
    keys = list(sight_map_keys(sight_map, target is not None))
    for number, (shape, words) in enumerate(keys):
        row, column = divmod(number, _KEYS_IN_A_ROW)
        x = left + 28 + column * (width - 28) / _KEYS_IN_A_ROW
        y = height / 2 + (row + 0.7) * _KEY_HEIGHT
        shapes.append(f'<g transform="translate({x:.2f} {y:.2f}) scale(0.7)">{shape}</g>')
        shapes.append(maps.text((x + 20, y + 4), words, 12, anchor="start"))
    height += _TITLE_HEIGHT + (-(-len(keys) // _KEYS_IN_A_ROW) + 0.5) * _KEY_HEIGHT
    page = (
        f'<rect x="{left:.2f}" y="{top:.2f}" width="{width:.2f}" height="{height:.2f}"'
        f' fill="{maps.PAPER}"/>'
    )
    size = min(16, round(1.6 * width / len(title), 1))
    heading = maps.text((0, top + 24), title, size, bold=True)
    return maps.picture([page, heading, *shapes], (left, top, width, height), scale=1.4)


def _shield(at: Coord, aside: bool) -> str:
    shield = maps.mark_shape(at, _COVER)
    return f'<g transform="translate(11 -6)">{shield}</g>' if aside else shield


def sight_map_keys(sight_map: SightMap, has_target: bool) -> Iterator[tuple[str, str]]:
    """The legend: a shape drawn at 0,0, and what it means."""
    yield maps.hexagon(ORIGIN, _FILLS["clear"]), "Clear sight"
    yield maps.hexagon(ORIGIN, _FILLS["limited"]), "Limited sight"
    yield maps.hexagon(ORIGIN, _FILLS["blocked"]), "No sight"
    yield maps.mark_shape(ORIGIN, _COVER), "Has cover"
    yield maps.mark_shape(ORIGIN, _YOU), "You"
    if has_target:
        yield maps.mark_shape(ORIGIN, _TARGET), "Target"
    if sight_map.characters:
        yield maps.mark_shape(ORIGIN, _CHARACTER), "Character"
    yield maps.hexagon(ORIGIN, maps.BLOCKED), "Blocked hex"
    if sight_map.map.markers:
        yield maps.marker_shape((0, 0), None), "Marker"
        yield maps.outline([ORIGIN], maps.MARKER, 2), "Holds a marker"
    for terrain in dict.fromkeys(sight_map.map.terrain.values()):
        yield maps.terrain_shape(ORIGIN, terrain), terrain.name.in_language(defaults.LANGUAGE)
        if terrain.reach:
            yield maps.outline([ORIGIN], maps.INK, 2.4, maps.DOTTED), "Its reach"
