"""What an import will do, found by comparing the pack with its rehearsal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from hexadome_builder.exchange.spreadsheets.cells import by_language, cells_of
from hexadome_builder.exchange.spreadsheets.columns import NAME
from hexadome_builder.exchange.spreadsheets.row_subjects import Address, Record
from hexadome_builder.packs.load.pack_files import Source


class FieldChange(NamedTuple):
    field: str
    old: str | None
    new: str | None


class RowChange(NamedTuple):
    file: str
    kind: str
    id: str
    name: str
    is_new: bool
    fields: Sequence[FieldChange]


def changes_between(
    before: Mapping[Address, Record], after: Mapping[Address, Record], source: Source
) -> list[RowChange]:
    """Cards that only inherit a change are among them."""
    changes = []
    for address, record in after.items():
        old = cells_of(before[address].fields) if address in before else {}
        new = cells_of(record.fields)
        fields = [
            FieldChange(
                str(column), *(str(side[column]) if column in side else None for side in (old, new))
            )
            for column in new | old
            if old.get(column) != new.get(column)
        ]
        if fields:
            name = next(iter(by_language(record.fields[NAME]).values()))
            file, is_new = source.shown(record.file.path), address not in before
            changes.append(RowChange(file, record.kind.word, str(address), name, is_new, fields))
    return changes


def as_lines(changes: Sequence[RowChange]) -> Iterator[str]:
    file = None
    for change in changes:
        if change.file != file:
            yield (file := change.file)
        what = f"New {change.kind}" if change.is_new else change.kind.capitalize()
        yield f"  {what} {change.name}"
        for field, *values in change.fields:
            old, new = ("(nothing)" if v is None else v.replace("\n", "; ") for v in values)
            if not change.is_new:
                yield f"    {field}: {old} -> {new}"
            elif field != NAME:
                yield f"    {field}: {new}"


def as_json(change: RowChange) -> dict[str, object]:
    fields = [field._asdict() for field in change.fields]
    action = "create" if change.is_new else "update"
    return {
        "file": change.file,
        "kind": change.kind,
        "id": change.id,
        "action": action,
        "fields": fields,
    }
