"""Cards and maps as pictures that a page can hold inside itself."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any, NamedTuple

from hexadome_builder.checks.base.complexity_limits import can_be_worded
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.common import defaults
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.load.item_reader import ItemFile
from hexadome_builder.packs.load.manifests import names_in
from hexadome_builder.packs.schema import shapes
from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.errors import MissingPango
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.selection import kinds_of
from hexadome_builder.wording import Wording
from hexadome_builder.wording.phrase_renderer import MessageError
from hexadome_builder.wording.transcript import transcript
from hexadome_engine.common.values import Text
from hexadome_engine.model.cards import Character
from hexadome_engine.model.components import Board, Minion, State
from hexadome_engine.model.items import Card, Item
from hexadome_engine.model.library import KINDS
from hexadome_engine.model.scenarios import Scenario

_DPI = 170
"""Sharp on a dense screen at the size that a page shows a card."""


class Picture(NamedTuple):
    kind: str
    """A kind of card, or `map`."""
    data: bytes
    media_type: str = "image/webp"

    @property
    def address(self) -> str:
        return data_url(self.data, self.media_type)


@dataclass
class Thumbnail:
    wording: list[str] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)


def data_url(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def thumbnails(
    pack: LoadedPack,
    items: Sequence[Item],
    options: PrintOptions,
    language: str = defaults.LANGUAGE,
) -> dict[Item, Thumbnail]:
    """The pack may have errors. What can't be shown is left empty."""
    pack = _with_placeholders(pack)
    wording, index = Wording(pack, language), PackIndex(pack)
    found = {item: Thumbnail() for item in items}
    cards = []
    for item in found:
        # An effect that makes no sense has no wording. Nor has one that names an item which failed
        # to load, and so is not in the library.
        with suppress(KeyError, MessageError):
            if can_be_worded(index, item):
                found[item].wording = transcript(item, wording)
                cards += [item] if isinstance(item, Card) else []
        with suppress(KeyError):
            found[item].pictures += _maps(pack, item)
    with suppress(MissingPango):
        for card, picture in _pictures(pack, wording, cards, options):
            found[card].pictures.append(picture)
    return found


def written_name(file: ItemFile) -> str:
    """Read as typed, so that a file with a fault still has one."""
    return next(filter(None, names_in(file.root) if file.root else ()), file.name)


def _with_placeholders(pack: LoadedPack) -> LoadedPack:
    """Other cards print only the name of a character, minion or state, so a broken one needn't
    blank them."""
    files = dict(pack.files)
    for key, file in pack.files.items():
        if file.item is None and (cls := KINDS[file.kind]) in (Character, Minion, State):
            required = (each for each in shapes.record_of(cls).fields.values() if each.required)
            blanks: dict[str, Any] = {
                e.name: 1 if e.shape == shapes.NUMBER else () for e in required
            }
            blanks |= {"id": file.id, "name": Text({"": written_name(file)})}
            files[key] = replace(file, item=cls(**blanks))
    return replace(pack, files=files) if pack.broken else pack


def _maps(pack: LoadedPack, item: Item) -> Iterator[Picture]:
    if isinstance(item, Scenario | Board):
        if isinstance(item, Board):
            drawing = maps.Map(item, coordinates=True)
        else:
            drawing = maps.scenario_map(pack.library, item, coordinates=True)
        yield Picture("map", maps.board_svg(drawing).encode(), "image/svg+xml")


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
            yield card.item, Picture(card.kind, stream.getvalue())
