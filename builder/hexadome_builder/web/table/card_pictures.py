"""Any card on a shelf as a picture, rendered exactly as for print."""

from functools import lru_cache
from io import BytesIO

from hexadome_builder.common.cache import default_folder
from hexadome_builder.common.diagnostics import has_errors
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.selection import kinds_of
from hexadome_builder.printing.cards.designer import Designer
from hexadome_builder.printing.cards.render_queue import RenderQueue
from hexadome_builder.printing.exports.raster import picture_of
from hexadome_builder.printing.pdf import renderer
from hexadome_builder.web.drawing import DRAWING
from hexadome_builder.web.table.play.shelf import Shelf
from hexadome_builder.web.table.view.film import item_at
from hexadome_engine.model.items import Card

_DPI = 200


@lru_cache(maxsize=200)
def card_picture(shelf: Shelf, key: str, face: str, language: str) -> bytes | None:
    """A WebP of its `front`, its `back` or its card of another kind. None if it can't print."""
    item = item_at(key, shelf.library)
    if not (isinstance(item, Card) and (kinds := kinds_of(item))):
        return None
    options = PrintOptions(cache=default_folder(), jobs=1)
    with DRAWING:
        renderer.require_pango()
        designer = Designer(shelf.pack, shelf.voices(language)[1])
        card = designer.card(next((kind for kind in kinds if kind == face), kinds[0]), item)
        side, queue = (card, card.back if face == "back" else card.front), RenderQueue(options)
        if designer.diagnostics:
            return None
        with queue.rendering([side]):
            pass
        if has_errors(queue.diagnostics([side])):
            return None
        size = options.size_of(card.kind)
        width, height = (round(length * _DPI / 25.4) for length in size)
        image = picture_of(queue.rendered(side[1]), size, (width, height), _DPI)
    stream = BytesIO()
    image.save(stream, "WEBP", quality=88, method=0)
    return stream.getvalue()
