"""The code that `confirmed` holds: a short hash of an ability's mechanics, as they are written.

Packs store it, so it must be the same in every release. It therefore leaves out the classes'
defaults and the generated wording, and all that tells two spellings of one value apart.
"""

import hashlib
import json

from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.typed_tree import Entries, Items, Leaf, Value
from hexadome_engine.common.spec import written_fields, yaml_key
from hexadome_engine.common.values import Range, Text, short_id
from hexadome_engine.model.items import LOOKS, Card, Item

_LOOKS = {*LOOKS, "copies", "character", *(yaml_key(f.name) for f in written_fields(Card))}
_LETTERS = "bcdfghjkmnpqrstv"
"""No digit, which YAML or a spreadsheet could take for a number, and no vowel to make a word."""


def fingerprint(place: Entries) -> str:
    text = json.dumps(as_written(place), sort_keys=True)
    return "".join(_LETTERS[int(at, 16)] for at in hashlib.sha256(text.encode()).hexdigest()[:8])


def as_written(value: Value) -> object:
    """A value keeps its form here if its field later comes to take a list, a range or a map."""
    if isinstance(value, Leaf):
        if isinstance(reach := value.value, Range):
            return reach.low if reach.low == reach.high else list(reach)
        return short_id(value.json) if isinstance(value.json, str) else value.json
    if isinstance(value, Items):
        entries = [as_written(entry) for entry in value.entries]
        return entries[0] if len(entries) == 1 else entries
    assert isinstance(value, Entries)
    record = value.shape if isinstance(value.shape, shapes.Record) else None
    looks = {"confirmed", *(_LOOKS if issubclass(record.cls, Item) else ())} if record else set()
    fields = {
        short_id(key): as_written(entry)
        for key, entry in value.entries.items()
        if key not in looks and not _is_text(entry)
    }
    if record and record.shorthand and list(fields) == [record.shorthand.key]:
        return fields[record.shorthand.key]
    return fields


def _is_text(value: Value) -> bool:
    if isinstance(value, Leaf):
        return isinstance(value.value, Text)
    return isinstance(value, Entries) and value.shape is shapes.TEXT
