"""Cut guides."""

from collections.abc import Sequence

from hexadome_builder.printing.base.options import Box, PrintOptions, Size
from hexadome_builder.printing.pdf.canvas import Canvas, Point, corners
from hexadome_builder.printing.sheets.grid import MARK_ROOM

_WIDTH = 0.12
"""A third of a point."""
_BLACK = "#000000"
_GREY = "#a8a8a8"
"""Shows on a dark card and on a white one."""
_LONGEST_MARK = 6.0
_GAP = 0.4
_ARM = 1.5


def paint_guides(canvas: Canvas, cards: Sequence[Box], paper: Size, options: PrintOptions) -> None:
    if options.guides == "none":
        return
    xs = sorted({round(x, 3) for card in cards for x in (card.x, card.right)})
    ys = sorted({round(y, 3) for card in cards for y in (card.y, card.bottom)})
    inked = Box(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0]).grown(options.bleed)
    canvas.lines(_edge_marks(xs, ys, inked, paper, options), _BLACK, _WIDTH)
    if options.guides == "lines":
        lines = [[(x, inked.y), (x, inked.bottom)] for x in xs]
        lines += [[(inked.x, y), (inked.right, y)] for y in ys]
        canvas.lines(lines, _GREY, _WIDTH)
    elif options.guides == "marks":
        # The first cut takes the edge marks away with the margin. These stay on the strip.
        points = dict.fromkeys((round(x, 3), round(y, 3)) for c in cards for x, y in corners(c))
        arms = [[(x - _ARM, y), (x + _ARM, y)] for x, y in points]
        arms += [[(x, y - _ARM), (x, y + _ARM)] for x, y in points]
        canvas.lines(arms, _GREY, _WIDTH)


def paint_fold_line(canvas: Canvas, paper: Size, options: PrintOptions) -> None:
    middle = paper.width / 2
    ends = [(middle, options.margin), (middle, paper.height - options.margin)]
    canvas.lines([ends], _BLACK, _WIDTH, dash=1.5)


def _edge_marks(
    xs: Sequence[float],
    ys: Sequence[float],
    inked: Box,
    paper: Size,
    options: PrintOptions,
) -> list[list[Point]]:
    near, far = inked.grown(_GAP), inked.grown(_LONGEST_MARK)
    top, left = max(far.y, options.margin), max(far.x, options.margin)
    bottom = min(far.bottom, paper.height - options.margin)
    right = min(far.right, paper.width - options.margin)
    if options.backs == "fold" and inked.right < paper.width / 2:
        right = min(right, inked.right + MARK_ROOM)
    marks = [[(x, a), (x, b)] for x in xs for a, b in ((top, near.y), (near.bottom, bottom))]
    return marks + [[(a, y), (b, y)] for y in ys for a, b in ((left, near.x), (near.right, right))]
