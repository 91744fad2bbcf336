"""Generated artwork: the patterned backdrop of a window, and the badges that stand on it."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from hexadome_builder.printing.base.colours import AS_CHOSEN, WHITE, Palette, contrast
from hexadome_builder.printing.base.glyphs import Glyph
from hexadome_builder.printing.base.icons import icon_path
from hexadome_builder.printing.base.options import Box
from hexadome_builder.printing.cards import emblems
from hexadome_builder.printing.cards.faces import Emblem, Look, Motif, Pattern
from hexadome_builder.printing.cards.themes import Style
from hexadome_builder.printing.pdf.canvas import Canvas, Point, circle, corners, hexagon, polar

PlaceGlyph = Callable[[Glyph, str, Box], None]
"""Draws an icon that is a picture, in an ink."""

_MISSION_STYLES = ("target", "chevrons")
_SQUARE = 4.5


def paint_backdrop(canvas: Canvas, area: Box, stage: Box, look: Look, style: Style) -> None:
    if style.backdrop is None:
        return
    tones, centre = style.palette.glow, stage.centre
    pattern = look.motifs[0].pattern if look.motifs else style.backdrop
    if look.squared or pattern == "hexes":
        canvas.polygon(corners(area), tones[0] if style.frame else WHITE)
        reach = max(stage.width * 0.62, stage.height * 0.66)
        paint_field(canvas, area, centre, reach, look, style.palette)
        return
    canvas.append(_patterned(pattern, area, centre, tones))


@lru_cache(maxsize=64)
def _patterned(pattern: Pattern, area: Box, centre: Point, tones: tuple[str, ...]) -> bytes:
    """Cards of one colour mostly have windows of one size too."""
    canvas = Canvas()
    with canvas.clipped(area):
        canvas.polygon(corners(area), tones[3])
        reach = max(math.dist(centre, corner) for corner in corners(area))
        for tone, shapes in _PATTERNS[pattern](area, centre, reach):
            canvas.polygons(shapes, tones[tone])
    return bytes(canvas)


def paint_emblems(
    canvas: Canvas, stage: Box, look: Look, style: Style, place_glyph: PlaceGlyph
) -> None:
    """The badge in the middle, and smaller ones beside it for what else a tactic does."""
    (x, y), low_ink = stage.centre, style.backdrop is None
    radius = min(stage.height * 0.45, stage.width * 0.36)
    if not look.motifs:
        paint_badge(canvas, (x, y), radius, look, style.palette, low_ink)
        return
    main, *others = look.motifs
    radius = min(radius, stage.width * 0.22 if others else radius)
    small = min(max(radius * 0.46, 3.4), radius * 0.8)
    gap = radius + small * 0.86
    for motif, side in zip(others, (1, -1), strict=False):
        at = (x + side * gap, y + (radius - small) * 0.45)
        _paint_motif(canvas, at, small, replace(motif, pattern="rings"), style, place_glyph)
    _paint_motif(canvas, (x, y), radius, main, style, place_glyph)


def _paint_motif(
    canvas: Canvas, centre: Point, radius: float, motif: Motif, style: Style, place: PlaceGlyph
) -> None:
    palette, (outline, share) = style.palette, _BADGES[motif.pattern]
    if style.backdrop is None:
        canvas.polygon(outline(centre, radius * 0.95), WHITE, palette.strong, 0.3)
        ground, ink = WHITE, palette.strong
    else:
        ground, ink = palette.well, palette.facets[0]
        canvas.polygon(outline(centre, radius), palette.deep)
        canvas.polygon(outline(centre, radius * 0.9), ground, palette.accent, max(radius / 24, 0.3))
    size = 2 * radius * share
    box = Box(centre[0] - size / 2, centre[1] - size / 2, size, size)
    if not motif.glyph.name:
        place(motif.glyph, ink, box)
        return
    fill, edge = motif.colour or ink, ink if motif.colour else None
    if style.backdrop is None:
        fill, edge = ground, ink
    elif motif.colour and contrast(motif.colour, ground) > 4:
        edge = None
    with canvas.transformed((size / 100, 0, 0, size / 100, box.x, box.y)):
        canvas.svg_path(icon_path(motif.glyph.name), fill, edge, max(5, 55 / size))


def paint_field(
    canvas: Canvas, area: Box, centre: Point, reach: float, look: Look, palette: Palette
) -> None:
    if not look.squared:
        emblem = Emblem("arena", "") if look.emblem.style in _MISSION_STYLES else look.emblem
        emblems.paint_field(canvas, area, centre, reach, emblem, palette)
        return
    count = int(max(area.width, area.height) / _SQUARE) + 1
    steps = [step * _SQUARE for step in range(-count, count + 1)]
    down = [[(centre[0] + step, area.y), (centre[0] + step, area.bottom)] for step in steps]
    across = [[(area.x, centre[1] + step), (area.right, centre[1] + step)] for step in steps]
    with canvas.clipped(area):
        canvas.polygon(corners(area), palette.glow[6])
        canvas.lines(down + across, palette.glow[-1], 0.3)


def paint_badge(
    canvas: Canvas, centre: Point, radius: float, look: Look, palette: Palette, low_ink: bool
) -> None:
    if look.emblem.style not in _MISSION_STYLES:
        emblems.paint_badge(canvas, centre, radius, look.emblem, palette, low_ink)
        return
    outline = circle if look.squared else hexagon
    ink = palette.strong if low_ink else palette.facets[0]
    width = radius / (40 if low_ink else 12)
    if low_ink:
        canvas.polygon(outline(centre, radius * 0.88), stroke=ink, width=width / 2)
    else:
        canvas.polygon(outline(centre, radius), palette.deep)
        canvas.polygon(outline(centre, radius * 0.88), palette.well, palette.accent, width / 2)
    if look.emblem.style == "target":
        canvas.polygon(outline(centre, radius * 0.5), stroke=ink, width=width)
        arms = [[polar(centre, radius * at, 90 * n) for at in (0.32, 0.7)] for n in range(4)]
        canvas.lines(arms, ink, width)
        shapes = [outline(centre, radius * 0.15)]
    else:
        shapes = [_chevron(centre, radius, top) for top in (-0.58, -0.26, 0.06)]
    canvas.polygons(shapes, None if low_ink else ink, ink if low_ink else None, width)


def _chevron(centre: Point, radius: float, top: float) -> list[Point]:
    points = ((0, 0), (0.42, 0.26), (0.42, 0.46), (0, 0.2), (-0.42, 0.46), (-0.42, 0.26))
    return _scaled([(x, top + y) for x, y in points], centre, radius)


def _scaled(points: Sequence[Point], centre: Point, radius: float) -> list[Point]:
    return [(centre[0] + x * radius, centre[1] + y * radius) for x, y in points]


_Layers = Iterator[tuple[int, Sequence[Sequence[Point]]]]
"""Each a tone and its shapes, from the bottom up."""


def _rays(area: Box, centre: Point, reach: float) -> _Layers:
    def wedges(length: float, start: float, width: float) -> list[list[Point]]:
        angles = (start + 20 * ray for ray in range(18))
        return [
            [centre, *(polar(centre, length, at + d) for d in (-width, width))] for at in angles
        ]

    yield AS_CHOSEN, wedges(reach * 1.1, 0, 5.5)
    yield 11, wedges(reach * 1.1, 0, 1)


def _rings(area: Box, centre: Point, reach: float) -> _Layers:
    for ring in range(9):
        yield min(ring + 4, 11) - 4 * (ring % 2), [circle(centre, reach * (1 - ring / 10.5))]


def _chevrons(area: Box, centre: Point, reach: float) -> _Layers:
    half, count = area.height, int(area.width / 9) + 4
    for at in range(count):
        x, y, width = area.x + 9 * at, centre[1], 1.4 + 5.6 * at / count
        front = [(x - 0.6 * half, y - half), (x, y), (x - 0.6 * half, y + half)]
        yield min(6 + at * 7 // count, 11), [[*front, *((a - width, b) for a, b in front[::-1])]]


def _stripes(area: Box, centre: Point, reach: float) -> _Layers:
    for at in range(-int(reach / 7) - 3, int(reach / 7) + 4):
        x, lean = centre[0] + 7 * at, area.height * 0.35
        bar = [(x + lean - 2, area.y), (x + lean + 2, area.y)]
        bar += [(x - lean + 2, area.bottom), (x - lean - 2, area.bottom)]
        yield max(11 - abs(at), 5), [bar]


def _dots(area: Box, centre: Point, reach: float) -> _Layers:
    """Diamonds that shrink away from the middle, as a halftone's do."""
    step, shapes = 3.2, []
    for row in range(-int(area.height / step), int(area.height / step) + 1):
        for column in range(-int(reach / step / 2) - 1, int(reach / step / 2) + 1):
            x, y = centre[0] + step * (2 * column + row % 2), centre[1] + step * row
            size = step * min(1.35 - 1.3 * math.dist((x, y), centre) / reach, 1.02)
            if size > 0.3 and area.y - size < y < area.bottom + size:
                shapes.append([(x, y - size), (x + size, y), (x, y + size), (x - size, y)])
    yield AS_CHOSEN + 1, shapes


_PATTERNS: Mapping[Pattern, Callable[[Box, Point, float], _Layers]] = {
    "rays": _rays,
    "rings": _rings,
    "chevrons": _chevrons,
    "stripes": _stripes,
    "dots": _dots,
}
_BURST = [polar((0, 0), 1.06 - 0.17 * (at % 2), 15 * at) for at in range(24)]
_TILE = [polar((0, 0), 1.12, 90 * side + off) for side in range(4) for off in (-36, 36)]
_ARROW = ((-1, -0.86), (0.6, -0.86), (1.14, 0), (0.6, 0.86), (-1, 0.86), (-0.8, 0))
_SHIELD = ((-0.86, -0.9), (0.86, -0.9), (0.86, 0.52), (0, 1.04), (-0.86, 0.52))
_BADGES: Mapping[Pattern, tuple[Callable[[Point, float], list[Point]], float]] = {
    "hexes": (hexagon, 0.54),
    "rings": (circle, 0.57),
    "rays": (partial(_scaled, _BURST), 0.55),
    "dots": (partial(_scaled, _TILE), 0.6),
    "chevrons": (partial(_scaled, _ARROW), 0.55),
    "stripes": (partial(_scaled, _SHIELD), 0.56),
}
"""The badge that goes with each pattern, and how much of it the icon takes."""
