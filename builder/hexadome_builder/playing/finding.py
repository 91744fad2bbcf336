"""Finds the item that a user named."""

from hexadome_builder.loading.faults import listed, quoted, suggestion
from hexadome_builder.loading.names import as_id
from hexadome_builder.reporting import harmless
from hexadome_engine.content.items import Item
from hexadome_engine.content.library import Library
from hexadome_engine.errors import HexadomeError
from hexadome_engine.values import short_id


class UnknownItem(HexadomeError):
    """No item, or more than one, goes by a name that the user gave."""


def find(library: Library, kind: str, name: str) -> Item:
    """An item by its id, short or as pack/id. `kind` is its folder, such as `scenarios`."""
    items = library.of_kind(kind)
    wanted = "/".join(as_id(part) for part in name.split("/"))
    matches = [id for id in items if name in (id, short_id(id))] or [
        id for id in items if wanted in (id, short_id(id))
    ]
    if len(matches) == 1:
        return items[matches[0]]
    noun = "die" if kind == "dice" else kind.removesuffix("s")
    if matches:
        message = f"More than one {noun} is called {quoted(name)}. Write {listed(matches)}."
    else:
        known = items if "/" in name else map(short_id, items)
        hint = suggestion(name, known, if_none="These packs have none.")
        message = f"There is no {noun} called {quoted(name)}. {hint}"
    raise UnknownItem(harmless(message))
