"""Redraws the pictures of cards and icons in docs/images/, from the pack in scripts/showcase/."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from resvg_py import svg_to_bytes

from hexadome_builder.packs.load.icon_files import bundled_icons
from hexadome_builder.packs.load.loader import load_one
from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.glyphs import Glyph
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.selection import kinds_of
from hexadome_builder.printing.cards.designer import Designer
from hexadome_builder.printing.cards.render_queue import RenderQueue
from hexadome_builder.printing.exports.raster import picture_of
from hexadome_builder.wording import Wording

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs/images"
GAP = 12


def cards(theme: str, names: Sequence[str], dpi: int) -> Iterator[Image.Image]:
    """A name is a card's id, which may end in `:back` or `:initiative`."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(ROOT / "scripts/showcase", Path(scratch, "showcase")))
        with (folder / "pack.yaml").open("a") as manifest:
            manifest.write(f"theme: {theme}\n")
        pack, options = load_one(folder), PrintOptions()
        designer, queue, sides = Designer(pack, Wording(pack)), RenderQueue(options), []
        for id, _, which in (name.partition(":") for name in names):
            item = next(each for each in pack.items if each.id == f"showcase/{id}")
            card = designer.card(which if which == "initiative" else kinds_of(item)[0], item)
            sides.append((card, card.back if which == "back" else card.front))
        with queue.rendering(sides):
            pass
    for card, face in sides:
        size = options.size_of(card.kind)
        pixels = round(size.width * dpi / 25.4), round(size.height * dpi / 25.4)
        yield picture_of(queue.rendered(face), size, pixels, dpi)


def save(name: str, rows: Sequence[Sequence[Image.Image]]) -> None:
    widths = [sum(card.width + GAP for card in row) + GAP for row in rows]
    heights = [max(card.height for card in row) for row in rows]
    sheet = Image.new("RGB", (max(widths), sum(heights) + GAP * (len(rows) + 1)), "#dfe2e7")
    y = GAP
    for row, width, height in zip(rows, widths, heights, strict=True):
        x = (sheet.width - width) // 2 + GAP
        for card in row:
            cut = Image.new("L", (4 * card.width, 4 * card.height))
            ImageDraw.Draw(cut).rounded_rectangle((0, 0, *cut.size), 44, 255)
            sheet.paste(card, (x, y + (height - card.height) // 2), cut.reduce(4))
            x += card.width + GAP
        y += height + GAP
    sheet.save(IMAGES / name, optimize=True)


def save_icons(columns: int = 12) -> None:
    names, shapes = bundled_icons(), []
    box = (0, 0, 88 * columns, 80 * -(-len(names) // columns) + 8)
    for at, name in enumerate(names):
        x, y = 88 * (at % columns) + 44, 80 * (at // columns) + 34
        shapes += Glyph(name).svg_element((x, y), 40, maps.INK), maps.text((x, y + 38), name, 13)
    fonts = [str(ROOT / "templates/fonts/FiraSansCondensed-Regular.ttf")]
    png = svg_to_bytes(maps.picture(shapes, box), background="white", font_files=fonts)
    Image.open(BytesIO(png)).convert("L").save(IMAGES / "icons.png", optimize=True)


if __name__ == "__main__":
    lower = ("blackout", "top-rope", "short-circuit", "sol:initiative")
    save(
        "cards.png",
        [
            [*cards("arena", ("sol", "lumen"), 112), *cards("comic", ["sol:back"], 112)],
            [
                *cards("arena", lower[:2], 112),
                *cards("light", lower[2:3], 112),
                *cards("comic", lower[3:], 112),
            ],
        ],
    )
    themes = [
        list(cards(each, ("sol", "short-circuit"), 96)) for each in ("arena", "comic", "light")
    ]
    save("themes.png", list(zip(*themes, strict=True)))
    save_icons()
