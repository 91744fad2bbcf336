"""The artwork of objectives and stratagems, which shows their kind and their form at a glance.

An objective has a target and a stratagem has chevrons. The HexaDome's are in a hexagon on a field
of hexes; the tabletop's are in a circle on a square grid.
"""

from hexadome_builder.printing.base.colours import WHITE, Palette
from hexadome_builder.printing.base.options import Box
from hexadome_builder.printing.cards import emblems
from hexadome_builder.printing.cards.faces import Emblem, Look
from hexadome_builder.printing.pdf.canvas import Canvas, Point, hexagon, polar

STYLES = ("target", "chevrons")
_SQUARE = 4.5


def paint_field(
    canvas: Canvas, area: Box, centre: Point, reach: float, look: Look, palette: Palette
) -> None:
    if not look.squared:
        emblems.paint_field(canvas, area, centre, reach, Emblem("arena", ""), palette)
        return
    count = int(max(area.width, area.height) / _SQUARE) + 1
    steps = [step * _SQUARE for step in range(-count, count + 1)]
    down = [[(centre[0] + step, area.y), (centre[0] + step, area.bottom)] for step in steps]
    across = [[(area.x, centre[1] + step), (area.right, centre[1] + step)] for step in steps]
    with canvas.clipped(area):
        canvas.polygon(_circle(centre, area.width + area.height), palette.glow[6])
        canvas.lines(down + across, palette.glow[-1], 0.3)


def paint_badge(
    canvas: Canvas, centre: Point, radius: float, look: Look, palette: Palette, low_ink: bool
) -> None:
    outline = _circle if look.squared else hexagon
    ink, trim = (palette.strong, palette.strong) if low_ink else (WHITE, palette.accent)
    width = radius / (40 if low_ink else 12)
    if not low_ink:
        canvas.polygon(outline(centre, radius), palette.deep)
    canvas.polygon(outline(centre, radius * 0.88), stroke=trim, width=width / 2)
    if look.emblem.style == "target":
        canvas.polygon(outline(centre, radius * 0.5), stroke=ink, width=width)
        arms = [[polar(centre, radius * at, 90 * n) for at in (0.32, 0.7)] for n in range(4)]
        canvas.lines(arms, ink, width)
        shapes = [outline(centre, radius * 0.15)]
    else:
        shapes = [_chevron(centre, radius, top) for top in (-0.58, -0.26, 0.06)]
    canvas.polygons(shapes, None if low_ink else ink, ink if low_ink else None, width)


def _circle(centre: Point, radius: float) -> list[Point]:
    return [polar(centre, radius, 6 * step) for step in range(60)]


def _chevron(centre: Point, radius: float, top: float) -> list[Point]:
    points = ((0, 0), (0.42, 0.26), (0.42, 0.46), (0, 0.2), (-0.42, 0.46), (-0.42, 0.26))
    return [(centre[0] + x * radius, centre[1] + (top + y) * radius) for x, y in points]
