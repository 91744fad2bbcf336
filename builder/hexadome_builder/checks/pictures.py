"""A first look at the cards' pictures, so that one that is refused is refused at once.

Laying the cards out finds the same faults and more, but only after everything else has passed.
"""

import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from xml.etree.ElementTree import Element

from hexadome_builder.checks.explained.printing import BAD_PICTURE
from hexadome_builder.diagnostics import Diagnostic
from hexadome_builder.loading import LoadedPack
from hexadome_builder.printing.art import read_picture
from hexadome_builder.printing.errors import PictureError, PrintError
from hexadome_engine.content.items import Card
from hexadome_engine.content.looks import Art
from hexadome_engine.values import short_id

MOST_SHAPES = 50_000
_REFERENCE = re.compile(r"""(?:^|url\(\s*["']?)#([^\s"')]+)""")


def picture_checks(pack: LoadedPack) -> Iterator[Diagnostic]:
    for card in (item for item in pack.items if isinstance(item, Card)):
        if card.art is None:
            continue
        file = card.art.file if isinstance(card.art, Art) else card.art
        try:
            _screen(file, read_picture(card, pack))
        except PrintError as error:
            yield from error.diagnostics
        except PictureError as error:
            message = f"`{short_id(card.id)}`: the picture `{file}` {error}."
            yield BAD_PICTURE.at(pack.locate(card, "art"), message, error.help)


def _screen(file: str, data: bytes) -> None:
    """Raises PictureError for what can be told without drawing or decoding the picture."""
    # Imported late: most packs have no pictures.
    from PIL import Image

    from hexadome_builder.printing import pictures, svg

    if file.lower().endswith(".svg"):
        if _shapes_in(svg.vetted(data)) > MOST_SHAPES:
            help = "Export the picture as PNG, and use that."
            raise PictureError(f"has over {MOST_SHAPES:,} shapes, counting repeats", help)
        return
    with suppress(OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            header = Image.open(BytesIO(data), formats=pictures.FORMATS)
        if header.width * header.height <= pictures.MOST_PIXELS:
            return
    # This fails as quickly, and words the fault.
    pictures.open_picture(file, data)


def _shapes_in(root: Element) -> int:
    """Counted just past the limit. With repeats of repeats, a few lines take hours to draw."""
    by_id = {element.get("id"): element for element in root.iter()}
    inside: dict[Element, list[Element]] = {}
    waiting, count = [root], 1
    while waiting and count <= MOST_SHAPES:
        element = waiting.pop()
        if element not in inside:
            named = (id for value in element.attrib.values() for id in _REFERENCE.findall(value))
            # A gradient is paint, however many shapes share it.
            repeated = (by_id[id] for id in named if id in by_id)
            inside[element] = [*element, *(e for e in repeated if "Gradient" not in e.tag)]
        waiting += inside[element]
        count += len(inside[element])
    return count
