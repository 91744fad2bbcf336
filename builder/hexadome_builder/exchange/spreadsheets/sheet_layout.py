"""How a pack maps onto a sheet: a row for each card or ability, and a column for each field."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from hexadome_builder.common import defaults
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.edit.yaml_writer import Plain, fields_of, scope_of, shortest_in
from hexadome_builder.packs.load.item_reader import ItemFile
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.scope import ABILITY_MAPS
from hexadome_builder.packs.schema.shapes import Field
from hexadome_builder.packs.yaml import spellings
from hexadome_engine.common.spec import Part
from hexadome_engine.effects.abilities import Action, Attack
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.model.cards import Character, Profile, Tactic

KIND, ID, OWNER, NAME, REVERSE = "kind", "id", "character", "name", "reverse"
PRINTED = "# as printed (not imported)"
STAMP = "# as exported (do not edit)"


class RowKind(NamedTuple):
    word: str
    folder: str
    key: str
    """The field of a character that it lies under. Empty for a whole file."""
    fields: Mapping[str, Field]

    @property
    def is_ability(self) -> bool:
        return self.key in ABILITY_MAPS

    def takes(self, key: str) -> bool:
        return key in (KIND, ID, *self.fields) or (key == OWNER and bool(self.key))


def _kind(word: str, folder: str, key: str, cls: type[Part]) -> RowKind:
    fields = shapes.record_of(cls).fields
    own = {name: field for name, field in fields.items() if name not in (*ABILITY_MAPS, REVERSE)}
    return RowKind(word, folder, key, own)


ROW_KINDS = {
    kind.word: kind
    for kind in (
        _kind("character", "characters", "", Character),
        _kind(REVERSE, "characters", REVERSE, Profile),
        _kind("attack", "characters", "attacks", Attack),
        _kind("action", "characters", "actions", Action),
        _kind("skill", "characters", "skills", Skill),
        _kind("tactic", "tactics", "", Tactic),
    )
}
FIELDS = {key: field for kind in ROW_KINDS.values() for key, field in kind.fields.items()}
KEYS = (KIND, ID, *FIELDS)
NUMERIC = frozenset(key for key, field in FIELDS.items() if field.shape is shapes.NUMBER)

_WITH_LANGUAGE = re.compile(r"(.+?)[ ._:(\[-]+([a-z]{2})(?:[_-]([A-Za-z]{2}))?[)\]]?", re.I)


class Column(NamedTuple):
    key: str
    language: str = ""
    """Empty for English, or for a text that serves every language."""

    def __str__(self) -> str:
        return f"{self.key} ({self.language})" if self.language else self.key


def is_text(key: str) -> bool:
    return key in FIELDS and FIELDS[key].shape is shapes.TEXT


def is_a_note(heading: str) -> bool:
    return heading.startswith("#")


@lru_cache(maxsize=1024)
def column_for(heading: str) -> Column | None:
    """`Played By`, `name (es)` and `name_es` will all do."""
    heading = heading[:60].strip(" :*")
    if key := spellings.word(heading, KEYS):
        return Column(key)
    found = _WITH_LANGUAGE.fullmatch(heading)
    key = spellings.word(found[1], KEYS) if found else None
    if not (found and key and is_text(key)):
        return None
    language = found[2].lower() + (f"-{found[3].upper()}" if found[3] else "")
    return Column(key, "" if language == defaults.LANGUAGE else language)


def known_headings(cells: Sequence[str]) -> set[Column]:
    """Empty unless they could be a table's headings."""
    if not re.search(f"{ID}|{NAME}", " ".join(cell[:60] for cell in cells), re.I):
        return set()  # most rows, without the cost of reading each cell
    known = {column for cell in cells if cell and (column := column_for(cell))}
    return known if len(known) > 1 and {ID, NAME} & {column.key for column in known} else set()


class Address(NamedTuple):
    folder: str
    id: str
    """The id of the file."""
    path: tuple[str, ...] = ()
    """The keys that lead to it in the file."""

    def __str__(self) -> str:
        return ".".join((self.id, *self.path))


class Record(NamedTuple):
    kind: RowKind
    address: Address
    fields: dict[str, Plain]
    """Those that its row can hold, inherited or not."""
    file: ItemFile
    part: Part


def records_of(pack: LoadedPack) -> dict[Address, Record]:
    """In the order of the printed numbers, with each character's abilities after it."""
    files = {file.item: file for file in pack.files.values()}
    name = shortest_in(scope_of(pack))
    found: dict[Address, Record] = {}
    for item in pack.items:
        file = files[item]
        for kind in ROW_KINDS.values():
            if kind.folder == file.kind and not kind.key:
                fields = fields_of(file, name)
                # As typed: a shorter name might be this very file's.
                fields |= {"extends": file.extends.text} if file.extends else {}
                address = Address(file.kind, file.name)
                found |= {each.address: each for each in _within(kind, address, fields, file, item)}
    return found


def _within(
    kind: RowKind, address: Address, fields: dict[str, Plain], file: ItemFile, part: Part
) -> Iterator[Record]:
    yield Record(kind, address, {k: v for k, v in fields.items() if k in kind.fields}, file, part)
    for inner in (each for each in ROW_KINDS.values() if each.is_ability):
        for key, ability in fields.get(inner.key, {}).items():
            within = address._replace(path=(*address.path, inner.key, key))
            yield from _within(inner, within, ability, file, getattr(part, inner.key)[key])
    if REVERSE in fields:
        other, side = address._replace(path=(REVERSE,)), getattr(part, REVERSE)
        yield from _within(ROW_KINDS[REVERSE], other, fields[REVERSE], file, side)
