"""Finds the item that a user named, and the name by which a user can ask for one."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from hexadome_builder.loading.faults import listed, quoted, suggestion
from hexadome_builder.loading.names import as_id
from hexadome_builder.reporting import harmless
from hexadome_engine.content.cards import Character
from hexadome_engine.content.items import Item
from hexadome_engine.content.library import Library
from hexadome_engine.errors import HexadomeError
from hexadome_engine.lineups import Feature
from hexadome_engine.values import short_id

T = TypeVar("T", bound=Item)

_TACTIC = "tactic:"
"""Marks a tactic that has the same id as a character."""


class UnknownItem(HexadomeError):
    """No item, or more than one, goes by a name that the user gave."""


def find(library: Library, kind: str, name: str) -> Item:
    """An item by its id, short or as pack/id. `kind` is its folder, such as `scenarios`."""
    return find_among(library.of_kind(kind), noun_of(kind), name)


def noun_of(kind: str) -> str:
    return "die" if kind == "dice" else kind.rstrip("s")


def find_among(items: Mapping[str, T], noun: str, name: str) -> T:
    """By its id, or failing that by its printed name."""
    matches = _matches(items, name) or printed_as(items, name)
    if len(matches) == 1:
        return items[matches[0]]
    if matches:
        message = f"More than one {noun} is called {quoted(name)}. Write {listed(matches)}."
    else:
        known = items if "/" in name else map(short_id, items)
        hint = suggestion(name, known, if_none="These packs have none.")
        message = f"There is no {noun} called {quoted(name)}. {hint}"
    raise UnknownItem(harmless(message))


def find_feature(library: Library, name: str) -> Feature:
    if name.startswith(_TACTIC):
        return find_among(library.tactics, "tactic", name.removeprefix(_TACTIC))
    cards: dict[str, Feature] = {**library.tactics, **library.characters}
    return find_among(cards, "character or tactic", name)


def is_an_id(ids: Iterable[str], name: str) -> bool:
    return bool(_matches(ids, name))


def printed_as(items: Mapping[str, Item], name: str) -> list[str]:
    """The ids of those that bear this name in any language, accents and punctuation aside."""
    wanted = _letters(name)
    return [
        id
        for id, item in items.items()
        if wanted and wanted in map(_letters, item.name.by_language.values())
    ]


def shortest_name(library: Library, kind: str, item: Item) -> str:
    return _shortest(library.of_kind(kind), item)


def feature_name(library: Library, card: Feature) -> str:
    if not isinstance(card, Character) and card.id in library.characters:
        return _TACTIC + _shortest(library.tactics, card)
    return _shortest({**library.tactics, **library.characters}, card)


def _shortest(ids: Iterable[str], item: Item) -> str:
    return short_id(item.id) if len(_matches(ids, short_id(item.id))) == 1 else item.id


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def _matches(ids: Iterable[str], name: str) -> list[str]:
    wanted = "/".join(as_id(part) for part in name.split("/"))
    return [id for id in ids if {name, wanted} & {id, short_id(id)}]
