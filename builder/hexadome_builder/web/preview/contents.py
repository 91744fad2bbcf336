"""The order in which a pack is shown: each character with its tactics, then the rest by kind."""

from collections.abc import Sequence
from typing import NamedTuple

from hexadome_builder.packs.load.loaded import by_number
from hexadome_builder.web.preview.pack_snapshot import Entry, PackSnapshot
from hexadome_engine.model.cards import Character, Tactic
from hexadome_engine.model.library import KINDS

_FIRST = ("characters", "tactics", "minions", "scenarios", "states")


class Shelf(NamedTuple):
    lead: Entry | None
    """The character, on a shelf that is one character's."""
    kind: str
    entries: Sequence[Entry]


def shelves(snapshot: PackSnapshot) -> list[Shelf]:
    """Kinds that have cards come before those that have none."""
    entries = sorted(snapshot.entries.values(), key=_by_number)
    families = {
        entry.good.item.id: [entry]
        for entry in entries
        if entry.good and isinstance(entry.good.item, Character)
    }
    rest: dict[str, list[Entry]] = {kind: [] for kind in (*_FIRST, *KINDS)}
    for entry in entries:
        item = entry.good.item if entry.good else None
        if isinstance(item, Tactic) and item.character and item.character in families:
            families[item.character].append(entry)
        elif not isinstance(item, Character):
            rest[entry.kind].append(entry)
    others = [Shelf(None, kind, each) for kind, each in rest.items() if each]
    others.sort(key=lambda shelf: not any(not e.good or e.good.picks for e in shelf.entries))
    return [*(Shelf(each[0], "characters", each) for each in families.values()), *others]


def _by_number(entry: Entry) -> tuple[object, ...]:
    return (*by_number(entry.good.item), entry.name) if entry.good else (True, [], entry.name)
