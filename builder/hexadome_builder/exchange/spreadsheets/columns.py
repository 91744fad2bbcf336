"""The kinds of row that a sheet can have, and its columns: the fields of the files."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from hexadome_builder.common import defaults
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
