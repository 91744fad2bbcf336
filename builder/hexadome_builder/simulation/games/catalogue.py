"""Looks up abilities and items by the ids in a game's ledger, and gives their printed names."""

from typing import NamedTuple

from hexadome_builder.common.defaults import LANGUAGE
from hexadome_engine.common.spec import Part, parts_in, written_fields
from hexadome_engine.common.values import Text, short_id
from hexadome_engine.effects.abilities import Ability, Switch, Worded
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import Library

ON_SUCCESS = ".on-success"
"""What a game adds to an action's id when its on-success effect fires."""

# Two kinds of item can share an id, and then the later kind is the likelier meaning.
_KINDS_WITH_EFFECTS = (
    *("objectives", "stratagems", "scenarios", "terrain", "minions"),
    *("characters", "states", "actions", "tactics"),
)


class Source(NamedTuple):
    """An item or one of its abilities."""

    id: str
    part: Part
    item: Item
    name: str
    """Its own printed name, or else that of the nearest thing around it that has one."""

    def described(self) -> str:
        """`Arc Lamp (Lumen)`, `the special + special switch of Arc Lamp (Lumen)`."""
        card = name_of(self.item)
        whole = self.name if self.name == card else f"{self.name} ({card})"
        if isinstance(self.part, Switch):
            return f"the {price_of(self.part)} switch of {whole}"
        return f"the on-success effect of {whole}" if self.id.endswith(ON_SUCCESS) else whole


def name_of(item: Item) -> str:
    return item.name.in_language(LANGUAGE) or short_id(item.id)


def price_of(switch: Switch) -> str:
    return " + ".join(switch.spend).replace("-", " ")


def sources_in(item: Item) -> list[Source]:
    """The item, then its abilities, each before those inside it."""
    found = []

    def visit(part: Part, name: str) -> None:
        if isinstance(own := getattr(part, "name", None), Text):
            name = own.in_language(LANGUAGE) or name
        if isinstance(part, Item | Ability) or getattr(part, "unscripted", None):
            assert isinstance(part, Item | Worded)
            found.append(Source(part.id, part, item, name))
        for field in written_fields(type(part)):
            for inner in parts_in(getattr(part, field.name)):
                visit(inner, name)

    visit(item, name_of(item))
    return found


def items_with_effects(library: Library) -> list[Item]:
    return [item for kind in _KINDS_WITH_EFFECTS for item in library.of_kind(kind).values()]


class Catalogue:
    """Everything in a library that can take effect in a game."""

    def __init__(self, library: Library) -> None:
        items = items_with_effects(library)
        self._sources = {source.id: source for item in items for source in sources_in(item)}

    def get(self, id: str | None) -> Source | None:
        """What has this id, or else the nearest thing around it."""
        while id and id not in self._sources:
            id = id.rpartition(".")[0]
        return self._sources[id] if id else None
