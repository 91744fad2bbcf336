"""Finds the item that a user named, and the name by which a user can ask for one."""

import re
from collections.abc import Container, Iterable, Mapping
from typing import Protocol, TypeVar

from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs.schema.scope import as_id
from hexadome_builder.packs.yaml.load_errors import listed, quoted, suggestion
from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.common.names import bearing, name_key
from hexadome_engine.common.values import Text, short_id
from hexadome_engine.model.cards import Character
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import Library
from hexadome_engine.teams.random_teams import FeaturedCard

T = TypeVar("T", bound=Item)

_TACTIC = "tactic:"
"""Marks a tactic that has the same id as a character."""
_QUOTES = "\"'‘’‚“”„«»"
"""Windows passes single quotes on, and every shell curly ones."""


class Named(Protocol):
    """An item or an ability."""

    @property
    def name(self) -> Text | None: ...


class UnknownItem(HexadomeError):
    """No item, or more than one, goes by a name that the user gave."""


def find(library: Library, kind: str, name: str) -> Item:
    """An item by its id, short or as pack/id. `kind` is its folder, such as `scenarios`."""
    return find_among(library.of_kind(kind), noun_of(kind), name)


def noun_of(kind: str) -> str:
    return "die" if kind == "dice" else kind.rstrip("s")


def find_among(items: Mapping[str, T], noun: str, name: str) -> T:
    """By its id, or failing that by its printed name."""
    if id := id_of(items, noun, name):
        return items[id]
    known = items if "/" in name else map(short_id, items)
    hint = suggestion(name, known, if_none="These packs have none.")
    raise UnknownItem(terminal_safe(f"There is no {noun} called {quoted(name)}. {hint}"))


def id_of(items: Mapping[str, Named], noun: str, name: str) -> str | None:
    """The one that has this id or printed name, if any. Raises UnknownItem if several do."""
    matches = _matches(items, name) or printed_as(items, name)
    if len(matches) > 1:
        message = f"More than one {noun} is called {quoted(name)}. Write {listed(matches)}."
        raise UnknownItem(terminal_safe(message))
    return matches[0] if matches else None


def listed_in(values: Iterable[str], among: Iterable[Named]) -> tuple[str, ...]:
    """The names in an option's values. Commas separate them, unless in a printed name."""
    texts = (text for item in among for text in _printed(item))
    whole = {_parts(text) for text in texts if re.search("[,;]", text)}
    longest = max(map(len, whole), default=1)
    names = []
    for value in values:
        rest = re.split("[,;]", value)
        while rest:
            runs = (rest[:count] for count in range(longest, 1, -1))
            run = next((run for run in runs if _is_whole(",".join(run), whole)), rest[:1])
            names.append(",".join(run).strip().strip(_QUOTES))
            rest = rest[len(run) :]
    return tuple(filter(None, names))


def _is_whole(text: str, names: Container[tuple[str, ...]]) -> bool:
    """Whether it is one of the names, leaving aside a `pack/`, `tactic:` or `:blue`."""
    return any(_parts(part) in names for part in (text, *re.split("[:/]", text)))


def _parts(name: str) -> tuple[str, ...]:
    return tuple(map(name_key, re.split("[,;]", name)))


def find_feature(library: Library, name: str) -> FeaturedCard:
    if name.startswith(_TACTIC):
        return find_among(library.tactics, "tactic", name.removeprefix(_TACTIC))
    cards: dict[str, FeaturedCard] = {**library.tactics, **library.characters}
    if not is_an_id(cards, name):
        # A character hides a tactic with its id, but not that tactic's printed name.
        hidden = library.tactics.keys() & library.characters.keys()
        cards |= {_TACTIC + id: library.tactics[id] for id in sorted(hidden)}
    return find_among(cards, "character or tactic", name)


def is_an_id(ids: Iterable[str], name: str) -> bool:
    return bool(_matches(ids, name))


def printed_as(items: Mapping[str, Named], name: str) -> list[str]:
    """The ids of the items that have this printed name in any language. It may follow `pack/`."""
    printed = {id: _printed(item) for id, item in items.items()}
    pack, _, rest = name.partition("/")
    in_pack = {id: printed[id] for id in printed if id.startswith(f"{as_id(pack)}/")}
    return bearing(printed, name) or bearing(in_pack, rest)


def _printed(item: Named) -> list[str]:
    return [*item.name.by_language.values()] if item.name else []


def shortest_name(library: Library, kind: str, item: Item) -> str:
    return _shortest(library.of_kind(kind), item)


def feature_name(library: Library, card: FeaturedCard) -> str:
    if not isinstance(card, Character) and card.id in library.characters:
        return _TACTIC + _shortest(library.tactics, card)
    return _shortest({**library.tactics, **library.characters}, card)


def _shortest(ids: Iterable[str], item: Item) -> str:
    return short_id(item.id) if len(_matches(ids, short_id(item.id))) == 1 else item.id


def _matches(ids: Iterable[str], name: str) -> list[str]:
    wanted = "/".join(as_id(part) for part in name.split("/"))
    return [id for id in ids if {name, wanted} & {id, short_id(id)}]
