"""An item as the page holds it: plain values, with full ids and no short forms."""

from collections.abc import Iterator
from typing import Any

from hexadome_builder.common.diagnostics import FieldPath
from hexadome_builder.packs.edit.yaml_writer import Namer, Plain, Translations, plain_of
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.shapes import Shape
from hexadome_builder.packs.schema.typed_tree import Entries, Faulty, Items, Leaf, Value
from hexadome_builder.packs.yaml import spellings
from hexadome_builder.packs.yaml.load_errors import Faults
from hexadome_builder.packs.yaml.nodes import MapNode, Node
from hexadome_builder.packs.yaml.schemaless import as_plain

UNREAD = "?"
"""The one key of a value that the loader refused. It holds what was typed, so that none is lost."""


def value_of(typed: Value, shape: Shape) -> Plain:
    if isinstance(typed, Leaf):
        return plain_of(typed, shape, lambda _, id: id)
    if isinstance(typed, Items):
        listed = shapes.list_option(shape)
        assert listed
        return [value_of(entry, listed.entry) for entry in typed.entries]
    if not isinstance(typed, Entries):
        return _unread(typed.node) if isinstance(typed, Faulty) else None
    entries = {
        key: value_of(entry, _entry_shape(typed.shape, key))
        for key, entry in typed.entries.items()
        if not _is_misspelt(typed, key, entry)
    }
    return entries | dict(_unknown_entries(typed))


def _is_misspelt(holder: Entries, key: str, entry: Value) -> bool:
    is_field = isinstance(holder.shape, shapes.Record) and isinstance(entry, Faulty)
    return is_field and entry.key is not None and not spellings.word(entry.key.text, [key])


def _unknown_entries(typed: Entries) -> Iterator[tuple[str, Plain]]:
    misspelt = {e.key for k, e in typed.entries.items() if _is_misspelt(typed, k, e)}
    if isinstance(typed.node, MapNode) and (typed.incomplete or misspelt):
        read = {entry.key for entry in typed.entries.values()} - misspelt
        known = typed.shape.fields if isinstance(typed.shape, shapes.Record) else ()
        for key, node in typed.node.pairs:
            if key not in read and not spellings.word(key.text, known):
                yield key.text, _unread(node)


def _unread(node: Node) -> Plain:
    return {UNREAD: as_plain(node, Faults())}


def is_unread(value: Plain) -> bool:
    return isinstance(value, dict) and UNREAD in value


def _entry_shape(shape: Shape, key: str) -> Shape:
    match shape:
        case shapes.Record():
            return shape.fields[key].shape if key in shape.fields else shapes.STRING
        case shapes.Verb():
            return shapes.verbs().get(key, shapes.STRING)
        case shapes.MapOf(_, entry) | shapes.ListOf(entry):
            return entry
    return shapes.STRING


def option_for(shape: Shape, value: Plain) -> Shape:
    """Which of a field's alternatives a value is."""
    options = shapes.options_of(shape)
    return next((option for option in options if _is_a(option, value)), options[-1])


def _is_a(option: Shape, value: Plain) -> bool:
    match option:
        case shapes.Choice(words):
            return isinstance(value, str | int) and value in words
        case shapes.FLAG:
            return isinstance(value, bool)
        case shapes.NUMBER:
            return isinstance(value, int)
        case shapes.RANGE:
            return isinstance(value, str | int) and spellings.hex_range(str(value)) is not None
        case shapes.COORD:
            return isinstance(value, list) and list(map(type, value)) == [int, int]
        case shapes.ListOf():
            return isinstance(value, list)
        case shapes.TEXT:
            return isinstance(value, str | dict)
    return isinstance(value, dict if shapes.is_map(option) else str)


def shape_at(value: Plain, shape: Shape, path: FieldPath) -> Shape:
    """The declared shape at a path, whose last step need not be there yet."""
    for step in path:
        shape = _entry_shape(option_for(shape, value), str(step))
        is_there = isinstance(value, list) and isinstance(step, int)
        value = value[step] if is_there else (value.get(step) if isinstance(value, dict) else None)
    return shape


def value_at(value: Plain, path: FieldPath) -> Plain:
    for step in path:
        value = value[step]
    return value


def as_written(value: Plain, shape: Shape, name: Namer) -> Plain:
    """As a file would have it, with short forms and the names that `name` gives."""
    if is_unread(value):
        return value[UNREAD]
    option = option_for(shape, value)
    if isinstance(value, list) and isinstance(option, shapes.ListOf):
        return [as_written(entry, option.entry, name) for entry in value]
    if isinstance(value, str) and isinstance(option, shapes.Reference):
        written = name(option.kind, value)
        # A state called `any` must not be read as the word `any`.
        return written if option_for(shape, written) == option else value
    if not isinstance(value, dict):
        return value
    if option is shapes.TEXT:
        return Translations({code: as_written(text, option, name) for code, text in value.items()})
    keys = option.key if isinstance(option, shapes.MapOf) else shapes.STRING
    entries: dict[Any, Plain] = {
        as_written(key, keys, name): as_written(entry, _entry_shape(option, key), name)
        for key, entry in value.items()
    }
    short = option.shorthand if isinstance(option, shapes.Record) else None
    return entries[short.key] if short and list(entries) == [short.key] else entries


def path_in(value: Plain, shape: Shape, written: FieldPath) -> FieldPath:
    """Where in a value a finding stands, given the path as its file spells it."""
    path: list[str | int] = []
    waiting = list(written)
    while waiting and isinstance(value, dict | list) and not is_unread(value):
        option, step = option_for(shape, value), waiting[0]
        short = option.shorthand if isinstance(option, shapes.Record) else None
        if isinstance(value, list):
            # A list of one may be written without its brackets.
            step = waiting.pop(0) if isinstance(step, int) else 0
        elif (key := _key_among(str(step), value)) is not None:
            step = key
            waiting.pop(0)
        elif short and short.key in value:
            step = short.key
        else:
            break
        if isinstance(step, int) and (step >= len(value) or option is shapes.COORD):
            break
        path.append(step)
        value, shape = value_at(value, (step,)), _entry_shape(option, str(step))
    return tuple(path)


def _key_among(written: str, keys: dict[str, Plain]) -> str | None:
    alike = (k for k in keys if spellings.word(written, [k, k.rpartition("/")[2]]))
    return written if written in keys else next(alike, None)
