"""Finds the file that a card's `art` names. Only files inside the pack are ever read."""

import re

from hexadome_builder.diagnostics import Diagnostic
from hexadome_builder.loading import LoadedPack
from hexadome_builder.printing.cache import digest
from hexadome_builder.printing.errors import PrintError
from hexadome_builder.printing.faces import Picture
from hexadome_engine.content.items import Card
from hexadome_engine.content.looks import Art
from hexadome_engine.errors import HexadomeError

_WEB_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:|www\.|//", re.IGNORECASE)
_COPY_IT = "Put the picture in the pack's art folder, and write its path: `art: art/name.png`."


class UnreadablePicture(PrintError):
    pass


def artist_of(item: Card) -> str | None:
    return item.art.artist if isinstance(item.art, Art) else None


def picture_of(item: Card, pack: LoadedPack) -> Picture | None:
    if item.art is None:
        return None
    art = _details(item)
    focus = art.focus_x / 100, art.focus_y / 100
    return Picture(art.file, digest(read_picture(item, pack)), focus)


def read_picture(item: Card, pack: LoadedPack) -> bytes:
    file = _details(item).file
    span = pack.locate(item, "art")
    if _WEB_ADDRESS.match(file):
        problem = f"The picture `{file}` is a web address, and hexadome fetches nothing."
    else:
        # A picture that comes through `extends` lies in the pack that was extended.
        reasons = []
        for place in (pack, *(pack.requirements if item.extends else ())):
            try:
                return place.read(file)
            except (HexadomeError, OSError) as error:
                reasons.append(str(error))
        problem = f"The picture `{file}` can't be used: {reasons[0]}"
    raise UnreadablePicture([Diagnostic("error", "bad-picture", problem, _COPY_IT, span)])


def _details(item: Card) -> Art:
    assert item.art is not None
    return item.art if isinstance(item.art, Art) else Art(file=item.art)
