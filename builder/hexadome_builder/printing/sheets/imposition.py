"""Lays rendered cards out on sheets: cards.pdf, and the manifest that says where each one is."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, groupby

from hexadome_builder.printing.base.colours import WHITE
from hexadome_builder.printing.base.options import Box, PrintOptions, Size
from hexadome_builder.printing.cards.designer import PrintedCard
from hexadome_builder.printing.cards.faces import Face
from hexadome_builder.printing.cards.render_queue import Side
from hexadome_builder.printing.pdf.canvas import Canvas, Point, corners
from hexadome_builder.printing.pdf.pdf_builder import PdfBuilder
from hexadome_builder.printing.pdf.xobjects import RenderedPage
from hexadome_builder.printing.sheets.grid import MARK_ROOM, Grid, Placement, behind, grid_for

_WIDTH = 0.12
"""A third of a point."""
_BLACK = "#000000"
_GREY = "#a8a8a8"
"""Shows on a dark card and on a white one."""
_LONGEST_MARK = 6.0
_GAP = 0.4
_ARM = 1.5


def add_sheets(
    builder: PdfBuilder,
    cards: Sequence[PrintedCard],
    rendered: Callable[[Face], RenderedPage],
    ruler: RenderedPage,
    options: PrintOptions,
) -> list[dict[str, object]]:
    """`cards` has each copy, in order of kind. Returns the manifest's entries."""
    manifest = []
    page_numbers = count(1)

    def fill_page(canvas: Canvas, placed: Sequence[tuple[Side, Placement]]) -> None:
        page = next(page_numbers)
        for (card, face), at in placed:
            with canvas.clipped(at.box.grown(options.bleed)):
                builder.draw(canvas, rendered(face), at.box, at.turn)
            manifest.append(_entry(card, face, page, at))

    def draw_ruler(canvas: Canvas, box: Box) -> None:
        # On a tight sheet it lies over the far ends of the cut marks, which would read as ticks.
        canvas.polygon(corners(box), WHITE)
        builder.draw(canvas, ruler, box, 90 if box.height > box.width else 0)

    for grid, sides in _sheets(cards, options):
        boxes = grid.fronts[: len(sides)]
        fronts = [(side, Placement(box)) for side, box in zip(sides, boxes, strict=True)]
        backs = [
            ((card, card.back), behind(at.box, grid.paper, options)) for (card, _), at in fronts
        ]
        with builder.page(grid.paper) as canvas:
            fill_page(canvas, fronts + backs if options.backs == "fold" else fronts)
            paint_guides(canvas, boxes, grid.paper, options)
            if options.backs == "fold":
                paint_fold_line(canvas, grid.paper, options)
            draw_ruler(canvas, grid.ruler)
        if options.duplex:
            with builder.page(grid.paper) as canvas:
                draw_ruler(canvas, grid.ruler)
                fill_page(canvas, backs)
    return manifest


def _sheets(
    cards: Sequence[PrintedCard], options: PrintOptions
) -> Iterator[tuple[Grid, list[Side]]]:
    """What is on the front of each sheet. A sheet has cards of one kind."""
    for kind, of_kind in groupby(cards, key=lambda card: card.kind):
        sides: list[Side] = []
        for card in of_kind:
            sides.append((card, card.front))
            if card.two_sided and options.backs == "none":
                sides.append((card, card.back))
        grid = grid_for(kind, len(sides), options)
        for start in range(0, len(sides), len(grid.fronts)):
            yield grid, sides[start : start + len(grid.fronts)]


def _entry(card: PrintedCard, face: Face, page: int, at: Placement) -> dict[str, object]:
    pack, _, id = card.item.id.rpartition("/")
    return {
        "id": id,
        "pack": pack,
        "kind": card.kind,
        "name": face.name or card.front.name,
        "face": "front" if face is card.front else "back",
        "page": page,
        "box": [round(float(length), 3) for length in at.box],
        "rotation": at.turn,
    }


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
