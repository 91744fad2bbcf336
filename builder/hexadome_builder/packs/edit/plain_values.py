"""Converts a loaded file to plain dicts, lists and scalars, in their canonical spellings."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from typing import Any

from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.load.item_reader import ItemFile
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.scalars import forms_of
from hexadome_builder.packs.schema.scope import Scope
from hexadome_builder.packs.schema.shapes import Shape
from hexadome_builder.packs.schema.typed_tree import Entries, Items, Leaf, Value
from hexadome_engine.common.values import UNLIMITED, Coord, Range, short_id
from hexadome_engine.model.library import KINDS

Plain = Any
"""Dicts, lists, strings, numbers, flags and None."""

Namer = Callable[[str, str], str]
"""What to write for an item, given its kind and its `pack/id`."""


class Translations(dict[str, str]):
    """A text by language, told apart from other maps."""


def scope_of(pack: LoadedPack, coming: Iterable[tuple[str, str]] = ()) -> Scope:
    """`coming` is the kind and id of each item that is about to be added."""
    own = deepcopy(pack.names)
    for kind, id in coming:
        own.ids[kind].setdefault(id, f"{own.pack}/{id}")
    return Scope(own, [each.names for each in pack.requirements])


def shortest_in(scope: Scope) -> Namer:
    def name(kind: str, id: str) -> str:
        return short_id(id) if scope.matches(kind, short_id(id)) == [id] else id

    return name


def fields_of(file: ItemFile, name: Namer) -> dict[str, Plain]:
    """With the fields that it inherits. The item must have loaded."""
    assert file.fields
    fields: dict[str, Plain] = plain_of(file.fields, shapes.record_of(KINDS[file.kind]), name)
    return fields


def plain_of(value: Value, shape: Shape, name: Namer) -> Plain:
    if isinstance(value, Leaf):
        return _leaf(value, shape, name)
    if isinstance(value, Items):
        listed = shapes.list_option(shape)
        assert listed
        return [plain_of(entry, listed.entry, name) for entry in value.entries]
    if not isinstance(value, Entries):
        return None
    entries = value.entries
    match value.shape:
        case shapes.Record() as record:
            fields = {k: plain_of(v, record.fields[k].shape, name) for k, v in entries.items()}
            is_shorthand = len(entries) == 1 and next(iter(entries.values())).node is value.node
            return next(iter(fields.values())) if is_shorthand else fields
        case shapes.Verb():
            return {k: plain_of(v, shapes.verbs()[k], name) for k, v in entries.items()}
        case shapes.MapOf(key, entry):
            return {_named(k, key, name): plain_of(v, entry, name) for k, v in entries.items()}
    return Translations({code: plain_of(text, shapes.TEXT, name) for code, text in entries.items()})


def _leaf(leaf: Leaf, shape: Shape, name: Namer) -> Plain:
    match leaf.value:
        case Range(low, high):
            return low if low == high else f"{low}+" if high == UNLIMITED else f"{low}-{high}"
        case Coord():
            return list(leaf.value)
        case str():
            return _named(leaf.value, shape, name)
    return leaf.json


def _named(text: str, shape: Shape, name: Namer) -> str:
    kinds = [form.kind for form in forms_of(shape) if isinstance(form, shapes.Reference)]
    if not (kinds and "/" in text):
        return text
    written = name(kinds[0], text)
    # A state called `any` must not be read as the word `any`.
    is_a_word = any(isinstance(f, shapes.Choice) and written in f.options for f in forms_of(shape))
    return text if is_a_word else written
