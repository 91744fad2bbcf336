"""Turns a loaded file into plain values, and writes those as YAML in the shipped packs' style."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from typing import Any

from hexadome_builder.packs.load.item_reader import ItemFile
from hexadome_builder.packs.load.loaded import LoadedPack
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
WIDTH = 100

_SAFE = re.compile(r"[^\W\d_](?:[\w .!'’&/()+-]*[\w.!'’)+])?|\d+(?:-\d+|\+)|\d+-[a-z][a-z-]*")
_RESERVED = frozenset({"yes", "no", "on", "off", "true", "false", "null"})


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


def inline(value: Plain, in_brackets: bool = False) -> str:
    if isinstance(value, dict):
        pairs = (f"{inline(key, True)}: {inline(entry, True)}" for key, entry in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(inline(entry, True) for entry in value)}]"
    if isinstance(value, str) and value.lower() not in _RESERVED:
        # Outside brackets, a comma is only a comma.
        signs = value if in_brackets else value[:1] + re.sub("[,;?]", ".", value[1:])
        if _SAFE.fullmatch(signs):
            return value
    return json.dumps(value, ensure_ascii=False)


def field_lines(key: str, value: Plain, indent: int = 0) -> list[str]:
    start = f"{' ' * indent}{inline(key)}:"
    if _suits_one_line(value, len(start)):
        return [f"{start} {inline(value)}"]
    return [start, *_block(value, indent + 2)]


def _block(value: Plain, indent: int) -> Iterator[str]:
    if isinstance(value, dict):
        for key, entry in value.items():
            yield from field_lines(key, entry, indent)
        return
    for entry in value:
        yield from item_lines(entry, indent)


def item_lines(entry: Plain, indent: int) -> list[str]:
    is_step = isinstance(entry, dict) and len(entry) == 1
    if not is_step and _suits_one_line(entry, indent + 1):
        return [f"{' ' * indent}- {inline(entry)}"]
    first, *rest = _block(entry, indent + 2)
    return [f"{' ' * indent}- {first.lstrip()}", *rest]


def _suits_one_line(value: Plain, used: int) -> bool:
    if not (isinstance(value, dict | list) and value):
        return True
    if _is_structure(value):
        return False
    return isinstance(value, list) or used + 1 + len(inline(value)) <= WIDTH


def _is_structure(value: Plain) -> bool:
    """Whether it holds steps or an ability, which are written in block style."""
    if isinstance(value, list):
        return any(isinstance(entry, dict) and entry for entry in value)
    if isinstance(value, dict) and not isinstance(value, Translations):
        return "name" in value or any(map(_is_structure, value.values()))
    return False
