"""What all of one pack's documents share: paper, colours, wording and the typesetter."""

import unicodedata
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace

from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base.colours import NEUTRAL, WHITE, palette_of
from hexadome_builder.printing.base.options import PAPERS, Box, PrintOptions, Size
from hexadome_builder.printing.documents.layout.inventory import Inventory, ItemT
from hexadome_builder.printing.documents.layout.typesetter import Typesetter
from hexadome_builder.printing.pdf.renderer import PageRenderer, render_pages
from hexadome_builder.wording import Wording
from hexadome_engine.common.spec import Part

_SMALLEST_PRINTABLE = Size(134, 196)
"""On less than this, which is A5, the rules page would need type under 6 pt."""
_NARROWEST_BORDER = 7
_TEXT_AREA = Size(184, 269)
"""Pages of text are designed for this much of an A4 sheet, and scaled to other paper."""
_BODY_POINTS = 10.2


class Job:
    def __init__(
        self,
        pack: LoadedPack,
        wording: Wording,
        options: PrintOptions,
        page_renderer: PageRenderer = render_pages,
        inventory: Inventory | None = None,
    ) -> None:
        self.pack, self.library, self.wording = pack, pack.library, wording
        self.card_options, self.options = options, _on_usable_paper(options)
        self.paper, self.low_ink = self.options.paper, options.low_ink
        self.inventory = inventory or Inventory(pack)
        self.palette = palette_of(pack.manifest.colour or NEUTRAL, pack.manifest.accent)
        self.on_dark = self.palette.deep if self.low_ink else WHITE
        """The ink for text on a plate, which low-ink mode leaves unfilled."""
        self.name = wording.text(pack.manifest.name)
        self.typesetter = Typesetter(pack, wording, self.options, page_renderer)

        width, height = self.paper
        side = max(self.options.margin, width / 16.2)
        foot = self.options.margin + height / 33
        top = max(self.options.margin, height / 24)
        self.text_area = Box(side, top, width - 2 * side, height - top - foot)
        self.scale = min(
            self.text_area.width / _TEXT_AREA.width, self.text_area.height / _TEXT_AREA.height
        )
        self.body_points = _BODY_POINTS * self.scale
        """The rem of booklet.css."""

    def with_inventory(self, inventory: Inventory) -> "Job":
        job = copy(self)
        job.inventory = inventory
        return job

    def title(self, document: str) -> str:
        return f"{self.name} · {self.wording.label(f'doc-{document}')}"

    def by_name(self, items: Iterable[ItemT]) -> list[ItemT]:
        return sorted(items, key=lambda item: alphabetical(self.wording.text(item.name)))

    def pdf(
        self, template: str, fits: Mapping[str, Part] | None = None, **context: object
    ) -> bytes:
        context = {"job": self, "tabletop": self.inventory.is_tabletop, "first_page": 1, **context}
        return self.typesetter.pdf(f"documents/{template}.html.j2", fits=fits, **context)


def alphabetical(name: str) -> str:
    """Sorts É with E, and ¡No! under N."""
    return "".join(c for c in unicodedata.normalize("NFD", name.casefold()) if c.isalnum())


def _on_usable_paper(options: PrintOptions) -> PrintOptions:
    """Turns the paper to portrait. Cards may go on postcards; the documents then use A4."""
    paper = Size(*sorted(options.paper))
    border = 2 * max(options.margin, _NARROWEST_BORDER)
    sides = zip(paper, _SMALLEST_PRINTABLE, strict=True)
    if all(length - border >= least for length, least in sides):
        return replace(options, paper=paper)
    return replace(options, paper=PAPERS["a4"])
