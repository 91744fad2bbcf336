"""The shapes and colours that the pieces share with the cards."""

from collections.abc import Sequence

from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.colours import INK, ink_on
from hexadome_builder.printing.base.options import Box
from hexadome_builder.printing.documents.layout.artwork import GUIDE, HAIRLINE
from hexadome_builder.printing.pdf.canvas import Canvas, Point, chamfered, corners
from hexadome_engine.common.values import Coord

SIDE_COLOURS = ("#1d7a44", "#f5a04a")
"""One dark and one light, so that the two players' pieces differ in grey too."""


def flat_hexagon(box: Box, shrink: float = 1) -> list[Point]:
    """A hex that lies as the board's do, as wide as the box."""
    x, y = box.centre
    return [(x + dx, y + dy) for dx, dy in maps.corners(Coord(0, 0), box.width / 2, shrink)]


def paint_cutout(canvas: Canvas, outline: Sequence[Point], fill: str, low_ink: bool) -> None:
    """A piece's background, with the line to cut along."""
    canvas.polygon(outline, None if low_ink else fill, GUIDE, HAIRLINE)


def paint_tile(canvas: Canvas, box: Box, fill: str, trim: str, low_ink: bool) -> None:
    """A square piece with a frame, set in far enough for a cut that strays."""
    paint_cutout(canvas, corners(box), fill, low_ink)
    canvas.polygon(chamfered(box.grown(-1), 1.6), stroke=fill if low_ink else trim, width=0.3)


def text_colour_on(fill: str, low_ink: bool) -> str:
    return INK if low_ink else ink_on(fill)
