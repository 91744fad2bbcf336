"""Builds engine parts from the page's values, however unfinished, to ask them what fits."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from hexadome_builder.common.diagnostics import FieldPath
from hexadome_builder.packs.edit.yaml_writer import Plain
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.shapes import Record, Shape
from hexadome_builder.packs.yaml import spellings
from hexadome_builder.web.studio.forms.values import is_unread, option_for
from hexadome_engine.common.spec import Part, parts_in, written_fields
from hexadome_engine.common.values import Coord, Text
from hexadome_engine.effects.validation import Clause, Misuse, Scope, misuses_in

UNFINISHED = (AttributeError, TypeError, ValueError, LookupError, AssertionError, StopIteration)
"""What a part may raise when it is asked something while a field that it needs is missing."""


class Parts:
    def __init__(self) -> None:
        self.paths: dict[Part, FieldPath] = {}

    def record(self, value: Plain, record: Record, path: FieldPath = ()) -> Part:
        """A field that is missing or unread is None if it is required, and else has its default."""
        arguments: dict[str, Any] = {record.fields[key].name: None for key in record.required}
        for key, field in record.fields.items():
            if key in value:
                with suppress(*UNFINISHED):
                    arguments[field.name] = self.build(value[key], field.shape, (*path, key))
        if record.takes_id:
            arguments["id"] = str(path[-1]) if path else ""
        part = record.cls(**arguments)
        self.paths[part] = path
        return part

    def build(self, value: Plain, shape: Shape, path: FieldPath = ()) -> Any:
        if is_unread(value):
            raise ValueError(value)
        match None if value is None else option_for(shape, value):
            case Record() as record:
                return self.record(value, record, path)
            case shapes.Verb():
                ((word, fields),) = value.items()
                return self.build(fields, shapes.verbs()[word], (*path, word))
            case shapes.ListOf(entry):
                return tuple(each for _, each in self._entries(enumerate(value), entry, path))
            case shapes.MapOf(_, entry):
                return dict(self._entries(value.items(), entry, path))
            case shapes.TEXT:
                return Text(value if isinstance(value, dict) else {"": value})
            case shapes.RANGE:
                return spellings.hex_range(str(value))
            case shapes.COORD:
                return Coord(*value)
        return value

    def _entries(self, entries: Any, shape: Shape, path: FieldPath) -> Iterator[tuple[Any, Any]]:
        for key, entry in entries:
            with suppress(*UNFINISHED):
                yield key, self.build(entry, shape, (*path, key))


def scoped(part: Part, scope: Scope = frozenset()) -> Iterator[tuple[Part, Scope]]:
    """A part and all inside it, each with the scope that it stands in."""
    yield part, scope
    for field in written_fields(type(part)):
        children = list(parts_in(getattr(part, field.name)))
        inner = scope_inside(part, field.name, scope) if children else scope
        for child in children:
            yield from scoped(child, inner)
            with suppress(*UNFINISHED):
                inner = child.scope_after(inner) if isinstance(child, Clause) else inner


def scope_inside(part: Part, field: str, scope: Scope) -> Scope:
    with suppress(*UNFINISHED):
        return part.scope_for(field, scope) if isinstance(part, Clause) else scope
    return scope


def misuses_of(part: Part, scope: Scope) -> list[Misuse]:
    found: list[Misuse] = []
    with suppress(*UNFINISHED):
        found.extend(misuses_in(part, scope))
    return found
