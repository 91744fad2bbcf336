"""One card at a time, as print shops want them: no cut marks, and the shop's bleed."""

from itertools import groupby
from pathlib import Path

from hexadome_builder.printing.base.kinds import CardKind
from hexadome_builder.printing.base.options import Box, PrintOptions, Size
from hexadome_builder.printing.cards.render_queue import RenderQueue
from hexadome_builder.printing.exports.file_names import safe_name
from hexadome_builder.printing.exports.raster import picture_of
from hexadome_builder.printing.exports.shops import products_for
from hexadome_builder.printing.pdf.pdf_builder import PdfBuilder
from hexadome_builder.printing.runs.print_run import PrintRun

DPI = 300


def write_pngs(run: PrintRun, queue: RenderQueue, options: PrintOptions, folder: Path) -> None:
    folder.mkdir()
    taken: set[str] = set()
    faces = {}
    for card in run.counts:
        # The kind comes first, so no name is one that Windows reserves.
        name = safe_name(f"{card.kind}-{card.item.id}", taken)
        faces[f"{name}-front"] = card.front
        faces[f"{card.kind if card.back.layout == 'back' else name}-back"] = card.back
    for name, face in faces.items():
        size = options.size_of(face.kind)
        image = picture_of(queue.rendered(face), size, _pixels(face.kind, options), DPI)
        image.save(folder / f"{name}.png", dpi=(DPI, DPI), compress_level=3)


def write_pdfs(run: PrintRun, queue: RenderQueue, options: PrintOptions, folder: Path) -> None:
    """A PDF for each size, in which every copy's front is followed by its back."""
    for kind, cards in groupby(run.cards, key=lambda card: card.kind):
        size = options.size_of(kind)
        if options.shop == "none":
            page = Size(*(length + 2 * (options.bleed or 3) for length in size))
        else:
            page = Size(*(count * 25.4 / DPI for count in _pixels(kind, options)))
        trim = Box((page.width - size.width) / 2, (page.height - size.height) / 2, *size)
        builder = PdfBuilder(run.wording.text(run.pack.manifest.name), run.wording.language)
        for face in (face for card in cards for face in (card.front, card.back)):
            with builder.page(page, trim) as canvas:
                builder.draw(canvas, queue.rendered(face), trim)
        (folder / f"singles-{kind}.pdf").write_bytes(builder.to_bytes())


def _pixels(kind: CardKind, options: PrintOptions) -> tuple[int, int]:
    if product := products_for([kind], options).get(kind):
        return product.pixels
    width, height = ((length + 2 * options.bleed) * DPI / 25.4 for length in options.size_of(kind))
    return round(width), round(height)
