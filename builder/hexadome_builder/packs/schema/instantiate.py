"""Instantiates the content classes from a valid file, and records where each part was written."""

from hexadome_builder.common.diagnostics import Span
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.typed_tree import Entries, Items, Leaf, Value
from hexadome_builder.packs.yaml.load_errors import Faults, quoted
from hexadome_engine.common.spec import Part, yaml_key
from hexadome_engine.common.values import Text

SourceMap = dict[Part, Entries]
"""Where each part was written."""


def build(value: Value, id: str, places: SourceMap, faults: Faults) -> object:
    return _Builder(places, faults).build(value, id)


def span_in(
    place: Entries, field: str | None, index: int | str | None, position: int | None = None
) -> Span:
    value = place.entries.get(yaml_key(field)) if field else None
    if value is None:
        return place.heading
    if isinstance(value, Items) and isinstance(index, int) and index < len(value.entries):
        return _entry_span(value.entries[index])
    if isinstance(value, Entries) and isinstance(index, str) and index in value.entries:
        entry = value.entries[index]
        if isinstance(entry, Items) and position is not None:
            return _entry_span(entry.entries[position])
        return entry.span if isinstance(entry, Leaf) else entry.heading
    return value.span


def _entry_span(entry: Value) -> Span:
    if isinstance(entry, Entries) and isinstance(entry.shape, shapes.Verb):
        return next(iter(entry.entries.values())).heading
    return entry.node.span


class _Builder:
    def __init__(self, places: SourceMap, faults: Faults) -> None:
        self._places = places
        self._faults = faults
        self._ids: dict[str, Entries] = {}

    def build(self, value: Value, id: str) -> object:
        if isinstance(value, Leaf):
            return value.value
        if isinstance(value, Items):
            numbered = enumerate(value.entries, start=1)
            return tuple(self.build(entry, f"{id}-{number}") for number, entry in numbered)
        assert isinstance(value, Entries)
        entries = value.entries
        if isinstance(value.shape, shapes.Record):
            return self._part(value, value.shape, id)
        if isinstance(value.shape, shapes.Verb):
            return self.build(next(iter(entries.values())), id)
        if value.shape is shapes.TEXT:
            return Text(
                {code: str(one.json) for code, one in entries.items() if isinstance(one, Leaf)}
            )
        return {key: self.build(entry, f"{id}.{key}") for key, entry in entries.items()}

    def _part(self, value: Entries, record: shapes.Record, id: str) -> Part:
        arguments: dict[str, object] = {}
        if record.takes_id:
            arguments["id"] = id
            self._claim(id, value)
        for key, entry in value.entries.items():
            by_id = isinstance(entry, Entries) and isinstance(entry.shape, shapes.MapOf)
            arguments[record.fields[key].name] = self.build(entry, id if by_id else f"{id}.{key}")
        part = record.cls(**arguments)
        self._places[part] = value
        return part

    def _claim(self, id: str, value: Entries) -> None:
        first = self._ids.setdefault(id, value)
        if first is not value:
            self._faults.error(
                "duplicate-id",
                f"{quoted(id)} is the id of two things: at {first.heading} and here.",
                "Give one of them another id.",
                value.heading,
            )
