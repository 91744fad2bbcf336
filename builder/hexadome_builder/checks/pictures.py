"""A first look at the cards' pictures, so that one that is refused is refused at once.

Laying the cards out finds the same faults and more, but only after everything else has passed.
"""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO

from hexadome_builder.checks.explained.printing import BAD_PICTURE
from hexadome_builder.diagnostics import Diagnostic
from hexadome_builder.loading import LoadedPack
from hexadome_builder.printing.art import read_picture
from hexadome_builder.printing.errors import PictureError, PrintError
from hexadome_engine.content.items import Card
from hexadome_engine.content.looks import Art
from hexadome_engine.values import short_id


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
        svg._vetted(data)
        return
    with suppress(OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            header = Image.open(BytesIO(data), formats=pictures._FORMATS)
        if header.width * header.height <= pictures._MOST_PIXELS:
            return
    # This fails as quickly, and words the fault.
    pictures.open_picture(file, data)
