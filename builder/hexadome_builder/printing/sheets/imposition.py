"""Lays rendered cards out on sheets: cards.pdf, and the manifest that says where each one is."""

from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

from hexadome_builder.printing.base.colours import WHITE
from hexadome_builder.printing.base.kinds import CardKind
from hexadome_builder.printing.base.options import Box, PrintOptions, Size
from hexadome_builder.printing.cards.designer import PrintedCard
from hexadome_builder.printing.cards.faces import Face
from hexadome_builder.printing.cards.render_queue import Side
from hexadome_builder.printing.pdf.canvas import Canvas, corners
from hexadome_builder.printing.pdf.pdf_builder import PdfBuilder
from hexadome_builder.printing.pdf.xobjects import RenderedPage
from hexadome_builder.printing.sheets import guides
from hexadome_builder.printing.sheets.grid import Grid, Placement, behind, grid_for


class Imposition:
    def __init__(
        self,
        builder: PdfBuilder,
        rendered: Callable[[Face], RenderedPage],
        ruler: RenderedPage,
        options: PrintOptions,
    ) -> None:
        self._builder, self._rendered = builder, rendered
        self._ruler, self._options = ruler, options
        self._manifest: list[dict[str, object]] = []
        self._page = 0
        self._guides: dict[tuple[tuple[Box, ...], Size], bytes] = {}

    def write(self, cards: Sequence[PrintedCard], target: Path) -> list[dict[str, object]]:
        """`cards` has each copy, in order of kind. Returns the manifest's entries."""
        for kind, of_kind in groupby(cards, key=lambda card: card.kind):
            self._add_sheets(kind, list(of_kind))
        target.write_bytes(self._builder.to_bytes())
        return self._manifest

    def _add_sheets(self, kind: CardKind, cards: Sequence[PrintedCard]) -> None:
        options = self._options
        sides: list[Side] = []
        for card in cards:
            sides.append((card, card.front))
            if card.two_sided and options.backs == "none":
                sides.append((card, card.back))
        grid = grid_for(kind, len(sides), options)
        for start in range(0, len(sides), len(grid.fronts)):
            self._add_sheet(grid, sides[start : start + len(grid.fronts)])

    def _add_sheet(self, grid: Grid, sides: Sequence[Side]) -> None:
        options = self._options
        boxes = grid.fronts[: len(sides)]
        fronts = [(side, Placement(box)) for side, box in zip(sides, boxes, strict=True)]
        backs = [
            ((card, card.back), behind(at.box, grid.paper, options)) for (card, _), at in fronts
        ]
        with self._builder.page(grid.paper) as canvas:
            self._fill_page(canvas, fronts + backs if options.backs == "fold" else fronts)
            canvas.append(self._guides_around(boxes, grid.paper))
            if options.backs == "fold":
                guides.paint_fold_line(canvas, grid.paper, options)
            self._draw_ruler(canvas, grid)
        if options.duplex:
            with self._builder.page(grid.paper) as canvas:
                self._draw_ruler(canvas, grid)
                self._fill_page(canvas, backs)

    def _guides_around(self, boxes: tuple[Box, ...], paper: Size) -> bytes:
        if (boxes, paper) not in self._guides:
            canvas = Canvas()
            guides.paint_guides(canvas, boxes, paper, self._options)
            self._guides[boxes, paper] = bytes(canvas)
        return self._guides[boxes, paper]

    def _fill_page(self, canvas: Canvas, placed: Sequence[tuple[Side, Placement]]) -> None:
        self._page += 1
        for (card, face), at in placed:
            turn = 180 if at.upside_down else 0
            with canvas.clipped(at.box.grown(self._options.bleed)):
                self._builder.draw(canvas, self._rendered(face), at.box, turn)
            pack, _, id = card.item.id.rpartition("/")
            self._manifest.append(
                {
                    "id": id,
                    "pack": pack,
                    "kind": card.kind,
                    "name": face.name or card.front.name,
                    "face": "front" if face is card.front else "back",
                    "page": self._page,
                    "box": [round(float(length), 3) for length in at.box],
                    "rotation": turn,
                }
            )

    def _draw_ruler(self, canvas: Canvas, grid: Grid) -> None:
        # On a tight sheet it lies over the far ends of the cut marks, which would read as ticks.
        canvas.polygon(corners(grid.ruler), WHITE)
        turn = 90 if grid.ruler.height > grid.ruler.width else 0
        self._builder.draw(canvas, self._ruler, grid.ruler, turn)
