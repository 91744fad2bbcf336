"""How a report shows an item: as its printed card if that can be made, or else as its wording."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from typing import NamedTuple

from hexadome_builder.checks.base.complexity_limits import can_be_worded
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base.errors import MissingPango
from hexadome_builder.printing.base.kinds import CardKind
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.selection import kinds_of
from hexadome_builder.wording import Wording
from hexadome_builder.wording.phrase_renderer import MessageError
from hexadome_builder.wording.transcript import transcript
from hexadome_engine.model.items import Card, Item

_DPI = 170
"""Sharp on a dense screen at the size that the page shows a card."""


class Picture(NamedTuple):
    kind: CardKind
    address: str
    """A `data:` URL."""


@dataclass
class Thumbnail:
    wording: list[str] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)


def thumbnails(
    pack: LoadedPack, items: Sequence[Item], options: PrintOptions
) -> dict[Item, Thumbnail]:
    wording, index = Wording(pack), PackIndex(pack)
    found = {item: Thumbnail() for item in items}
    cards = []
    for item in items:
        # An effect that makes no sense has no wording. Nor has one that names an item which failed
        # to load, and so is not in the library.
        with suppress(KeyError, MessageError):
            if can_be_worded(index, item):
                found[item].wording = transcript(item, wording)
                cards += [item] if isinstance(item, Card) else []
    with suppress(MissingPango):
        for card, picture in _pictures(pack, wording, cards, options):
            found[card].pictures.append(picture)
    return found


def _pictures(
    pack: LoadedPack, wording: Wording, items: Sequence[Card], options: PrintOptions
) -> Iterator[tuple[Card, Picture]]:
    # Imported late: the PDF libraries would slow the start of every command that explains a code.
    from hexadome_builder.printing.base import fonts
    from hexadome_builder.printing.cards.designer import Designer
    from hexadome_builder.printing.cards.render_queue import RenderQueue, Side
    from hexadome_builder.printing.exports.raster import picture_of
    from hexadome_builder.printing.pdf import renderer

    renderer.require_pango()
    if any(fonts.missing_glyphs(wording.text(die.letter)) for die in pack.library.dice.values()):
        return
    designer, queue = Designer(pack, wording), RenderQueue(options)
    sides: list[Side] = []
    for item in items:
        with suppress(KeyError, MessageError):
            card = designer.card(kinds_of(item)[0], item)
            sides += [(card, card.front), *([(card, card.back)] if card.two_sided else [])]
    with queue.rendering(sides):
        pass
    for card, face in sides:
        if all(found.severity != "error" for found in queue.diagnostics([(card, face)])):
            size = options.size_of(card.kind)
            pixels = round(size.width * _DPI / 25.4), round(size.height * _DPI / 25.4)
            stream = BytesIO()
            picture_of(queue.rendered(face), size, pixels, _DPI).save(stream, "WEBP", quality=82)
            address = f"data:image/webp;base64,{b64encode(stream.getvalue()).decode()}"
            yield card.item, Picture(card.kind, address)
