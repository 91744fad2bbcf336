"""Fills a draft of a pack with what a sheet says, and checks the result before it is saved."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from hexadome_builder.authoring.drafts import Draft
from hexadome_builder.authoring.editor_help import add_missing_schemas
from hexadome_builder.authoring.file_text import from_fields
from hexadome_builder.checks.static.card_rules import TACTIC_COUNT
from hexadome_builder.common.diagnostics import Diagnostic, FieldPath
from hexadome_builder.exchange.spreadsheets.cells import by_language, cells_of
from hexadome_builder.exchange.spreadsheets.matching import Entry, Matcher
from hexadome_builder.exchange.spreadsheets.merging import EMPTY, Merge, RowReader, Side
from hexadome_builder.exchange.spreadsheets.rows import read_rows
from hexadome_builder.exchange.spreadsheets.sheet_files import read_grids
from hexadome_builder.exchange.spreadsheets.sheet_layout import NAME, Address, Record, records_of
from hexadome_builder.packs import Loaded, LoadError
from hexadome_builder.packs.edit.minimal_edits import rewrite
from hexadome_builder.packs.edit.yaml_file import CannotEdit, YamlFile
from hexadome_builder.packs.edit.yaml_writer import Plain, scope_of
from hexadome_builder.packs.load.pack_files import Source
from hexadome_builder.packs.yaml import spellings
from hexadome_builder.packs.yaml.load_errors import Faults
from hexadome_engine.model.library import KINDS

_MOST_PASSES = 8
_EXTENDS = "extends"
_FILL_IN = (
    "Fill in each, under a heading of that name. For a pool of no dice, write `none`. To leave a"
    " field as it is, leave out its whole column."
)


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


class SheetImport:
    def __init__(self, draft: Draft, sheet: Path, prefer: Side | None, faults: Faults) -> None:
        """The pack must have loaded without errors. `prefer` is the side that wins a conflict."""
        self._draft, self._faults = draft, faults
        self._incomplete: set[Address] = set()
        self._before = records_of(draft.pack)
        matcher = Matcher(draft.pack, self._before, self._faults)
        self._entries: dict[Address, list[Entry]] = defaultdict(list)
        """By file. A character comes before its abilities."""
        entries = matcher.entries(read_rows(read_grids(sheet, self._faults), self._faults))
        scope = scope_of(draft.pack, (entry.address[:2] for entry in entries))
        self._merge = Merge(draft, self._before, sheet, prefer, self._faults)
        entries = self._merge.changed(entries, RowReader(scope, matcher.character, 0))
        for entry in sorted(entries, key=lambda entry: len(entry.address.path)):
            self._entries[entry.address._replace(path=())].append(entry)
        self._paths = {
            file: self._before[file].file.path
            if file in self._before
            else draft.path_for(file.folder, file.id)
            for file in self._entries
        }
        scope = scope_of(draft.pack, (file[:2] for file in self._entries))
        numbers = (str(record.fields.get("number")) for record in self._before.values())
        padded = max((len(n) for n in numbers if n.isdigit() and n.startswith("0")), default=0)
        self._reader = RowReader(scope, matcher.character, padded)

    def plan(self) -> list[RowChange]:
        """Fills the draft. Raises LoadError, with all the findings, if it must not be saved."""
        after, records = self._draft.loaded, self._before
        # What a card inherits shows only once its base has changed, so one pass may not do.
        for _ in range(_MOST_PASSES):
            edited = [file for file in self._entries if self._edit(file, records)]
            if not edited:
                break
            after = self._draft.load_with_changes()
            if after.packs[0].broken:
                break
            records = records_of(after.packs[0])
        else:
            self._refuse(self._entries[edited[0]][0], None)
        if after is not self._draft.loaded:
            self._report_findings(after)
        if self._faults.errors:
            raise LoadError(*self._faults.in_order())
        if any(file not in self._before for file in self._entries):
            add_missing_schemas(self._draft)
        changes = changes_between(self._before, records, self._draft.folder)
        if changes:
            self._merge.record(records)
        return changes

    def _edit(self, file: Address, records: Mapping[Address, Record]) -> bool:
        path = self._paths[file]
        before = self._draft.files.get(path) or self._draft.original(path)
        if before is None:
            self._draft.files[path] = self._created(file)
            return True
        text = YamlFile(before)
        for entry in self._entries[file]:
            now = records[entry.address].fields if entry.address in records else None
            self._update(text, entry, now, _EXTENDS in records[file].fields)
        if (after := text.encoded()) != before:
            self._draft.files[path] = after
        return after != before

    def _created(self, file: Address) -> bytes:
        fields: dict[str, Plain] = {}
        for entry in self._entries[file]:
            holder = fields
            for key in entry.address.path:
                holder = holder.setdefault(key, {})
            holder |= self._differences(entry, {})
        # The next pass adds whatever differs from the base.
        fields = {_EXTENDS: fields[_EXTENDS]} if _EXTENDS in fields else fields
        heading = "Made from a spreadsheet. A later import keeps the comments that you add here."
        return from_fields(
            fields or {"name": file.id}, KINDS[file.folder], self._paths[file], heading
        )

    def _update(
        self, text: YamlFile, entry: Entry, now: Mapping[str, Plain] | None, inherits: bool
    ) -> None:
        wanted, path, key = self._differences(entry, now or {}), entry.address.path, None
        try:
            if now is None:
                text.put(path, wanted)
                return
            for key, value in wanted.items():
                if value is not EMPTY:
                    rewrite(text, (*path, key), now.get(key), value, inherits)
                elif text.node_at((*path, key)):
                    text.remove((*path, key))
                elif entry.address in self._before:
                    message = f"This cell is empty, and the card still inherits `{key}`."
                    help = f"To take it away, write `{key}: null` in the card's file."
                    self._faults.add(entry.row.at(key).finding(message, help, "note"))
        except CannotEdit:
            self._refuse(entry, key)

    def _differences(self, entry: Entry, now: Mapping[str, Plain]) -> dict[str, Plain]:
        errors_before = self._faults.errors
        wanted = self._reader.differences(entry, now, self._faults)
        if self._faults.errors > errors_before and entry.address not in self._before:
            self._incomplete.add(entry.address._replace(path=()))
        return wanted

    def _refuse(self, entry: Entry, key: str | None) -> None:
        file = self._draft.folder.shown(self._paths[entry.address._replace(path=())])
        place = entry.row.at(key) if key else entry.row.place
        message = f"This can't be written into {file} without changing something else."
        help = "Change it in that file: it may be shared with another field, through `&` and `*`."
        self._faults.add(place.finding(message, help))

    def _report_findings(self, after: Loaded) -> None:
        files = {self._draft.folder.shown(path): file for file, path in self._paths.items()}
        for found in self._draft.new_findings(after):
            if found.code == TACTIC_COUNT.name:
                # A designer's sheet often has the characters long before their tactics.
                found = replace(found, severity="warning")
            file = files.get(found.span.file) if found.span else None
            # A faulty cell is left out of a new file, and must not be reported as missing too.
            if file not in self._incomplete:
                self._faults.add(self._traced(found, file) if file else found)
        for id, other in self._draft.shadowed_ids(after):
            entry = next(rows[0] for file, rows in self._entries.items() if file.id == id)
            message = f"{other} names another `{id}`, and would come to mean this one."
            self._faults.add(entry.row.place.finding(message, "Give this row another `id`."))

    def _traced(self, found: Diagnostic, file: Address) -> Diagnostic:
        """Moves a finding from the unsaved YAML to the cell that caused it."""
        if found.span is None or self._paths[file] not in self._draft.files:
            return found
        path, entries = found.span.field_path, self._entries[file]
        holders = (entry for entry in reversed(entries) if _starts_with(path, entry.address.path))
        entry = next(holders, entries[0])
        for column in entry.row.cells:
            if _starts_with(path, (*entry.address.path, column.key)):
                return entry.row.at(column.key).relocate(found)
        return entry.row.place.relocate(
            replace(found, help=_FILL_IN) if found.code == "missing-field" else found
        )


def _starts_with(path: FieldPath, keys: Sequence[str]) -> bool:
    """However the file spells the keys."""
    pairs = zip(path, keys, strict=False)
    return len(path) >= len(keys) and all(spellings.word(str(a), [b]) for a, b in pairs)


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
