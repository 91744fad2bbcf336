"""One card at a time, as print shops want them: no cut marks, and the shop's bleed."""

from collections.abc import Mapping
from itertools import groupby
from pathlib import Path

from hexadome_builder.printing.assembly import Assembly
from hexadome_builder.printing.exports.files import safe_name
from hexadome_builder.printing.exports.raster import picture_of
from hexadome_builder.printing.options import Box, PrintOptions, Shop, Size
from hexadome_builder.printing.press import Press
from hexadome_builder.printing.runs import Run

DPI = 300

_SHOP_BLEED_PIXELS: Mapping[Shop, float] = {"game-crafter": 37.5, "makeplayingcards": 36}
_SHOP_POKER_PIXELS: Mapping[Shop, tuple[int, int]] = {
    "game-crafter": (825, 1125),
    "makeplayingcards": (816, 1110),
}
_POKER_SIZES = (Size(63, 88), Size(63.5, 88.9))


def write_pngs(run: Run, press: Press, options: PrintOptions, folder: Path) -> None:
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
        image = picture_of(press.rendered(face), size, _pixels(size, options), DPI)
        image.save(folder / f"{name}.png", dpi=(DPI, DPI), compress_level=3)


def write_pdfs(run: Run, press: Press, options: PrintOptions, folder: Path) -> None:
    """A PDF for each size, in which every copy's front is followed by its back."""
    for kind, cards in groupby(run.cards, key=lambda card: card.kind):
        size = options.size_of(kind)
        if options.shop == "none":
            page = Size(*(length + 2 * (options.bleed or 3) for length in size))
        else:
            page = Size(*(count * 25.4 / DPI for count in _pixels(size, options)))
        trim = Box((page.width - size.width) / 2, (page.height - size.height) / 2, *size)
        assembly = Assembly(run.wording.text(run.pack.manifest.name), run.wording.language)
        for face in (face for card in cards for face in (card.front, card.back)):
            with assembly.page(page, trim) as canvas:
                assembly.draw(canvas, press.rendered(face), trim)
        assembly.save(folder / f"singles-{kind}.pdf")


def _pixels(card: Size, options: PrintOptions) -> tuple[int, int]:
    if options.shop in _SHOP_POKER_PIXELS and card in _POKER_SIZES:
        return _SHOP_POKER_PIXELS[options.shop]
    bleed = _SHOP_BLEED_PIXELS.get(options.shop, options.bleed * DPI / 25.4)
    return round(card.width * DPI / 25.4 + 2 * bleed), round(card.height * DPI / 25.4 + 2 * bleed)
