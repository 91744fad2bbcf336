"""Lays rendered cards out on sheets: cards.pdf, and the manifest that says where each one is."""

from collections.abc import Callable, Sequence
from itertools import count, pairwise

from hexadome_builder.printing.base.colours import WHITE
from hexadome_builder.printing.base.kinds import CardKind
from hexadome_builder.printing.base.options import Box, PrintOptions, Size
from hexadome_builder.printing.cards.designer import PrintedCard
from hexadome_builder.printing.cards.faces import Face
from hexadome_builder.printing.cards.render_queue import Side
from hexadome_builder.printing.pdf.canvas import Canvas, corners
from hexadome_builder.printing.pdf.pdf_builder import PdfBuilder
from hexadome_builder.printing.pdf.xobjects import RenderedPage
from hexadome_builder.printing.sheets.grid import (
    MARK_ROOM,
    Block,
    Grid,
    Placement,
    behind,
    costly_settings,
    plan_sheets,
)

_WIDTH = 0.12
"""A third of a point."""
_BLACK = "#000000"
_GREY = "#a8a8a8"
"""Shows on a dark card and on a white one."""
_LONGEST_MARK = 6.0
_GAP = 0.4
_ARM = 1.5
_CORNER_RADIUS = 3.0


class CardSheets:
    def __init__(self, groups: Sequence[Sequence[PrintedCard]], options: PrintOptions) -> None:
        """A group has each copy of the cards that belong together, such as one player's."""
        self._options = options
        self._sides = [_fronts(cards, options) for cards in groups]
        self._kinds: list[list[CardKind]] = [[c.kind for c, _ in each] for each in self._sides]
        self.grids = plan_sheets(self._kinds, options)

    def advice(self) -> list[str]:
        return costly_settings(self._kinds, self._options)

    def add_to(
        self,
        builder: PdfBuilder,
        rendered: Callable[[Face], RenderedPage],
        ruler: RenderedPage,
        captions: bytes = b"",
    ) -> list[dict[str, object]]:
        """`captions` is a PDF with a page for each sheet. Returns the manifest's entries."""
        options, manifest, page_numbers = self._options, [], count(1)

        def fill_page(canvas: Canvas, placed: Sequence[tuple[Side, Placement, Box]]) -> None:
            page = next(page_numbers)
            for (card, face), at, inked in placed:
                with canvas.clipped(inked):
                    builder.draw(canvas, rendered(face), at.box, at.turn)
                manifest.append(_entry(card, face, page, at))

        def draw_strip(canvas: Canvas, strip: RenderedPage, box: Box) -> None:
            # On a tight sheet it lies over the far ends of cut marks, which would read as ticks.
            canvas.polygon(corners(box), WHITE)
            builder.draw(canvas, strip, box, 90 if box.height > box.width else 0)

        for number, grid in enumerate(self.grids):
            paper = grid.frame.paper
            slots = [(self._sides[b.group][s.card], s) for b in grid.blocks for s in b.slots]
            fronts = [(side, Placement(slot.box), slot.inked) for side, slot in slots]
            backs = [
                (
                    (card, card.back),
                    behind(slot.box, paper, options),
                    behind(slot.inked_behind, paper, options).box,
                )
                for (card, _), slot in slots
            ]
            with builder.page(paper) as canvas:
                fill_page(canvas, fronts + backs if options.backs == "fold" else fronts)
                _paint_guides(canvas, grid, options)
                if options.backs == "fold":
                    _paint_fold_line(canvas, paper, options)
                draw_strip(canvas, ruler, grid.frame.ruler)
                if captions:
                    draw_strip(canvas, RenderedPage(captions, number), grid.frame.caption)
            if options.duplex:
                with builder.page(paper) as canvas:
                    draw_strip(canvas, ruler, grid.frame.ruler)
                    fill_page(canvas, backs)
        return manifest

    def cut_files(self, first_page: int = 1) -> dict[str, bytes]:
        """For a cutting machine: an SVG for each sheet, named after the page of its fronts."""
        pages = count(first_page, 2 if self._options.duplex else 1)
        return {f"cut/page-{next(pages):02}.svg": _cut_svg(grid).encode() for grid in self.grids}


def _fronts(cards: Sequence[PrintedCard], options: PrintOptions) -> list[Side]:
    """With no backs, a reverse that has rules on it is printed as one more card."""
    sides: list[Side] = []
    for card in cards:
        sides.append((card, card.front))
        if card.two_sided and options.backs == "none":
            sides.append((card, card.back))
    return sides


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


def _cut_svg(grid: Grid) -> str:
    width, height = grid.frame.paper
    cards = (
        f'<rect x="{box.x:.3f}" y="{box.y:.3f}" width="{box.width:g}" height="{box.height:g}"'
        f' rx="{_CORNER_RADIUS:g}" fill="none" stroke="#ff0000" stroke-width="0.1"/>\n'
        for box in (slot.box for block in grid.blocks for slot in block.slots)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm"'
        f' viewBox="0 0 {width:g} {height:g}">\n{"".join(cards)}</svg>\n'
    )


def _paint_guides(canvas: Canvas, grid: Grid, options: PrintOptions) -> None:
    if options.guides == "none":
        return
    paper, margin = grid.frame.paper, options.margin
    right = grid.frame.room.right + MARK_ROOM if options.backs == "fold" else paper.width - margin
    # The columns of two blocks don't line up, so a dashed line says to part them first.
    between = [_inked(block).bottom + MARK_ROOM for block in grid.blocks[:-1]]
    canvas.lines([[(margin, y), (right, y)] for y in between], _BLACK, _WIDTH, dash=1.5)
    ends = pairwise([margin, *between, paper.height - margin])
    for block, (top, bottom) in zip(grid.blocks, ends, strict=True):
        _paint_block_guides(canvas, block, Box(margin, top, right - margin, bottom - top), options)


def _paint_block_guides(canvas: Canvas, block: Block, within: Box, options: PrintOptions) -> None:
    cards, inked = [slot.box for slot in block.slots], _inked(block)
    xs = sorted({round(x, 3) for card in cards for x in (card.x, card.right)})
    ys = sorted({round(y, 3) for card in cards for y in (card.y, card.bottom)})
    near, far = inked.grown(_GAP), inked.grown(_LONGEST_MARK)
    top, bottom = max(far.y, within.y), min(far.bottom, within.bottom)
    left, right = max(far.x, within.x), min(far.right, within.right)
    marks = [[(x, a), (x, b)] for x in xs for a, b in ((top, near.y), (near.bottom, bottom))]
    marks += [[(a, y), (b, y)] for y in ys for a, b in ((left, near.x), (near.right, right))]
    canvas.lines(marks, _BLACK, _WIDTH)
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


def _inked(block: Block) -> Box:
    first, cells = block.slots[0].inked, [slot.inked for slot in block.slots]
    right = max(cell.right for cell in cells)
    return Box(first.x, first.y, right - first.x, cells[-1].bottom - first.y)


def _paint_fold_line(canvas: Canvas, paper: Size, options: PrintOptions) -> None:
    middle = paper.width / 2
    ends = [(middle, options.margin), (middle, paper.height - options.margin)]
    canvas.lines([ends], _BLACK, _WIDTH, dash=1.5)
