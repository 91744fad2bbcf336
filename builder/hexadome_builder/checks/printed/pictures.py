"""A first look at the cards' pictures, so that one that is refused is refused at once.

Laying the cards out finds the same faults and more, but only after everything else has passed.
"""

from collections.abc import Iterator

from hexadome_builder.checks.explained.printing import BAD_PICTURE
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base.errors import PictureError, PrintError
from hexadome_builder.printing.cards.art_files import read_picture
from hexadome_builder.printing.cards.pictures import screen
from hexadome_engine.common.values import short_id
from hexadome_engine.model.items import Card
from hexadome_engine.model.looks import Art


def picture_checks(pack: LoadedPack) -> Iterator[Diagnostic]:
    for card in (item for item in pack.items if isinstance(item, Card)):
        if card.art is None:
            continue
        file = card.art.file if isinstance(card.art, Art) else card.art
        try:
            screen(file, read_picture(card, pack))
        except PrintError as error:
            yield from error.diagnostics
        except PictureError as error:
            message = f"`{short_id(card.id)}`: the picture `{file}` {error}."
            yield BAD_PICTURE.at(pack.locate(card, "art"), message, error.help)
