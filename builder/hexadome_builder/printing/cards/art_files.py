"""Finds the file that a card's `art` names. Only files inside the pack are ever read."""

from dataclasses import replace

from hexadome_builder.common.cache import digest
from hexadome_builder.packs import LoadedPack, LoadError
from hexadome_builder.printing.base.errors import PrintError
from hexadome_builder.printing.cards.faces import Picture
from hexadome_engine.model.items import Art, Card


def artist_of(item: Card) -> str | None:
    return item.art.artist if isinstance(item.art, Art) else None


def picture_of(item: Card, pack: LoadedPack) -> Picture | None:
    if item.art is None:
        return None
    art = _details(item)
    focus = art.focus_x / 100, None if art.focus_y is None else art.focus_y / 100
    return Picture(art.file, digest(read_picture(item, pack)), focus)


def read_picture(item: Card, pack: LoadedPack) -> bytes:
    span = pack.locate(item.art, "file") if isinstance(item.art, Art) else pack.locate(item, "art")
    # A picture that comes through `extends` lies in the pack whose file names it.
    writers = (
        [one for one in pack.requirements if span.file in _files_of(one)] if item.extends else []
    )
    try:
        return (writers[0] if writers else pack).read(_details(item).file)
    except LoadError as error:
        raise PrintError(replace(found, span=span) for found in error.diagnostics) from None


def _files_of(pack: LoadedPack) -> set[str]:
    return {pack.locate(item, "art").file for item in pack.items if isinstance(item, Card)}


def _details(item: Card) -> Art:
    assert item.art is not None
    return item.art if isinstance(item.art, Art) else Art(file=item.art)
