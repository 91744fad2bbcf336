"""The three-way merge: keeps of each row only the cells that were changed in the sheet.

Its base is what a row and its card said when they last agreed. The export stamps that into a cell
of the row, so that it survives any format, sorting and computer. An import can't write to the
sheet, so it keeps a log in the pack. Both hold only hashes.
"""

import hashlib
import json
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import MISSING, replace
from pathlib import Path
from typing import Literal, NamedTuple

from hexadome_builder.authoring.drafts import Draft
from hexadome_builder.exchange.spreadsheets import excel_escaping
from hexadome_builder.exchange.spreadsheets.cells import (
    as_read,
    as_text_field,
    by_language,
    cells_of,
    value_of,
)
from hexadome_builder.exchange.spreadsheets.excel_escaping import unguarded
from hexadome_builder.exchange.spreadsheets.matching import Entry
from hexadome_builder.exchange.spreadsheets.sheet_layout import Address, Column, Record, is_text
from hexadome_builder.packs import LoadError
from hexadome_builder.packs.edit.yaml_writer import Plain
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.scope import Scope
from hexadome_builder.packs.yaml.load_errors import Faults, listed, quoted
from hexadome_builder.printing.base import fonts
from hexadome_builder.wording.messages import shipped_languages

EMPTY = object()
"""In place of a value: the cell is empty, so the field is to be removed."""

_CHARACTER = shapes.Reference("characters")
_AS_TEXT = "Type an apostrophe before it, as in {}, and the spreadsheet will leave it alone."
Side = Literal["sheet", "pack"]

_BOTH = "was changed both in the sheet and in the pack"
_UNKNOWN = "may have been changed in the pack since this sheet was made"
_SETTLE = (
    "Make the two agree. Or add `--prefer sheet` or `--prefer pack`, which settles every conflict"
    " that way."
)


LOG = ".imported-sheets.json"

_STAMP = re.compile(r"v1-(\w{8})-(\w{8})-(\w{8})((?:-\w{12})*)-end")
_COLUMN_HASH_LENGTH = 4


class RowReader:
    def __init__(self, scope: Scope, character: Callable[[str], str], padded: int) -> None:
        """`padded` is the width to which the pack's numbers are filled with zeros, if they are."""
        self._scope, self._character, self._padded = scope, character, padded

    def differences(
        self, entry: Entry, now: Mapping[str, Plain], faults: Faults
    ) -> dict[str, Plain]:
        """A cell that is at fault is reported, and left out."""
        shown, wanted = cells_of(now), {}
        texts: dict[str, dict[str, str]] = {}
        for column, cell in entry.row.cells.items():
            text, key = excel_escaping.unguarded(cell.text), column.key
            if key not in entry.kind.fields or text == as_read(shown.get(column, "")):
                continue
            try:
                if cell.is_date and key != "range":
                    message = f"The spreadsheet has made a date or a time of `{column}`."
                    raise LoadError(entry.row.at(column).finding(message, _AS_TEXT.format("'1:30")))
                if is_text(key):
                    _require_printable(text, entry, column)
                    texts.setdefault(key, by_language(now.get(key)))[column.language] = text
                else:
                    wanted[key] = (
                        self._value(entry, column, now.get(key), faults) if text else EMPTY
                    )
            except LoadError as error:
                faults.add(*error.diagnostics)
        for key, changed in texts.items():
            kept = {code: text for code, text in changed.items() if text}
            wanted[key] = as_text_field(kept, now.get(key)) if kept else EMPTY
        order = [key for key in entry.kind.fields if key in wanted]
        return {k: wanted[k] for k in order if wanted[k] != now.get(k, _default(entry, k))}

    def _value(self, entry: Entry, column: Column, was: Plain, faults: Faults) -> Plain:
        field, place = entry.kind.fields[column.key], entry.row.at(column)
        typed = entry.row.cells[column].text
        text = excel_escaping.unguarded(typed)
        if field.shape == _CHARACTER:
            text = self._character(text)
        elif field.shape is shapes.RANGE and (reach := excel_escaping.range_in_date(text)):
            if (value := value_of(reach, field, self._scope)) != was:
                message = f"The range has become the date {quoted(text)}, and is read as {reach}."
                help = f"To keep it from happening, type it as `{reach.replace('-', ' to ')}`."
                faults.add(place.finding(message, help, "warning"))
            return value
        elif column.key == "number" and not excel_escaping.is_guarded(typed):
            if was and excel_escaping.lost_zeros(text, was):
                return was
            if re.fullmatch("[1-9][0-9]*", text) and len(text) < self._padded:
                message = f"The number is {text}, and the pack's others start with zeros."
                help = _AS_TEXT.format(f"'{text.zfill(self._padded)}")
                faults.add(place.finding(message, f"If it lost them: {help}", "warning"))
        try:
            return value_of(text, field, self._scope)
        except LoadError as error:
            raise LoadError(*map(place.relocate, error.diagnostics)) from None


def _require_printable(text: str, entry: Entry, column: Column) -> None:
    if column.language in ("", *shipped_languages()) and (lacking := fonts.missing_glyphs(text)):
        raise LoadError(
            entry.row.at(column).finding(fonts.lack_of(lacking), "Write it another way.")
        )


def _default(entry: Entry, key: str) -> Plain:
    default = entry.kind.fields[key].default
    return EMPTY if default in (MISSING, None) else [] if default == () else default


class Stamp(NamedTuple):
    card: str
    pack: str
    export: str
    """Differs between two exports if there was an import between them."""
    cells: Mapping[str, str]

    def of(self, column: Column) -> str:
        return self.cells.get(digest(column)[:_COLUMN_HASH_LENGTH], digest(""))


class Imported(NamedTuple):
    """One cell, as the last import left it."""

    name: str
    """A hash of the sheet's file name."""
    export: str
    cell: str
    field: str


def digest(value: object) -> str:
    return hashlib.sha256(as_read(str(value)).encode(errors="replace")).hexdigest()[:8]


def card_key(address: Address) -> str:
    return digest(f"{address.folder}/{address}")


def stamp_text(address: Address, pack: str, export: str, cells: Mapping[Column, str | int]) -> str:
    hashes = (
        digest(column)[:_COLUMN_HASH_LENGTH] + digest(value) for column, value in cells.items()
    )
    return "-".join(("v1", card_key(address), digest(pack), export, *hashes, "end"))


def read_stamp(text: str) -> Stamp | None:
    if not (found := _STAMP.fullmatch(text)):
        return None
    cells = {
        each[:_COLUMN_HASH_LENGTH]: each[_COLUMN_HASH_LENGTH:] for each in found[4].split("-")[1:]
    }
    return Stamp(found[1], found[2], found[3], cells)


def saved_log(pack: Path) -> bytes | None:
    with suppress(OSError):
        return (pack / LOG).read_bytes() if (pack / LOG).is_file() else None
    return None


def read_log(data: bytes | None) -> dict[str, Imported]:
    """A damaged log counts as none."""
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        return {key: Imported(*each.split()) for key, each in json.loads(data or b"{}").items()}
    return {}


class Merge:
    def __init__(
        self,
        draft: Draft,
        records: Mapping[Address, Record],
        sheet: Path,
        prefer: Side | None,
        faults: Faults,
    ) -> None:
        self._draft, self._records, self._prefer, self._faults = draft, records, prefer, faults
        self._name, self._saved = digest(sheet.name), sheet.stat().st_mtime
        self._log = read_log(draft.hidden(LOG))
        self._settled: list[tuple[Address, Column, str, str]] = []

    def changed(self, entries: Sequence[Entry], reader: RowReader) -> list[Entry]:
        """Conflicts are reported as errors."""
        # Sorting only some columns separates rows from their stamps, so each stamp names its card.
        own = [read_stamp(entry.row.stamp) for entry in entries]
        stamps = {stamp.card: stamp for stamp in own if stamp}
        kept = []
        for entry, beside in zip(entries, own, strict=True):
            card = card_key(entry.address)
            stamp = beside if beside and beside.card == card else stamps.get(card)
            merge = self._existing if entry.address in self._records else self._missing
            cells = {
                column: self._cell_hashes(entry, column, reader)
                for column in entry.row.cells
                if column.key in entry.kind.fields
            }
            if columns := merge(entry, stamp, cells):
                row = replace(entry.row, cells={key: entry.row.cells[key] for key in columns})
                kept.append(entry._replace(row=row))
        return kept

    def record(self, after: Mapping[Address, Record]) -> None:
        """Adds the log to the draft, so that the same sheet can be edited and imported again."""
        for address, column, export, cell in self._settled:
            field = digest(cells_of(after[address].fields).get(column, ""))
            self._log[_key(address, column)] = Imported(self._name, export, cell, field)
        lines = {key: " ".join(each) for key, each in self._log.items()}
        self._draft.files[LOG] = f"{json.dumps(lines, indent=0, sort_keys=True)}\n".encode()

    def _cell_hashes(self, entry: Entry, column: Column, reader: RowReader) -> list[str]:
        """Hashes of a cell as typed and, last, as `export` would spell it."""
        cell, record, faults = entry.row.cells[column], self._records.get(entry.address), Faults()
        now: Mapping[str, Plain] = record.fields if record else {}
        now = {column.key: now[column.key]} if column.key in now else {}
        alone = entry._replace(row=replace(entry.row, cells={column: cell}))
        meant = {**now, **reader.differences(alone, now, faults)}
        clean = cells_of({key: value for key, value in meant.items() if value is not EMPTY})
        typed = digest(unguarded(cell.text))
        return [typed] if faults.errors else [typed, digest(clean.get(column, ""))]

    def _existing(
        self, entry: Entry, stamp: Stamp | None, cells: Mapping[Column, list[str]]
    ) -> list[Column]:
        shown, export = cells_of(self._records[entry.address].fields), _export(stamp)
        wanted, newer = [], []
        for column, cell in cells.items():
            field, last = digest(shown.get(column, "")), self._log.get(_key(entry.address, column))
            exported = stamp.of(column) if stamp else None
            is_again = last is not None and last[:2] == (self._name, export)
            if (last.cell if last and is_again else exported) in cell:
                newer += [str(column)] if field not in cell else []
                continue
            if field in cell:
                conflict = ""
            elif last and is_again:
                # A cell that is as exported again may be that of an older copy of the sheet.
                conflict = _BOTH if field != last.field else _UNKNOWN if exported in cell else ""
            elif stamp:
                was_undone = last and last.export == export and last.cell in cell
                conflict = _BOTH if field != exported or was_undone else ""
            else:
                is_edited = (last and field != last.field) or self._is_newer_than_sheet(entry)
                conflict = _UNKNOWN if is_edited else ""
            self._settled.append((entry.address, column, export, cell[-1]))
            if conflict and not self._prefer:
                self._conflict(entry, column, str(shown.get(column, "")), conflict)
            elif not conflict or self._prefer == "sheet":
                wanted.append(column)
        if newer:
            message = f"The pack has a newer {listed(newer, 'and')}, which stays."
            self._faults.add(entry.row.place.finding(message, "Export again to see it.", "note"))
        return wanted

    def _missing(
        self, entry: Entry, stamp: Stamp | None, cells: Mapping[Column, list[str]]
    ) -> list[Column]:
        """The card is new, unless it was in this pack when the sheet was exported or imported."""
        export, was = _export(stamp), {}
        if stamp and stamp.pack == digest(self._draft.pack.manifest.id):
            was = {column: stamp.of(column) for column in cells}
        for column in cells:
            last = self._log.get(_key(entry.address, column))
            was |= {column: last.cell} if last and last[:2] == (self._name, export) else {}
        # A pack with no cards at all is being restored from the sheet.
        if not (was and self._records) or self._prefer == "sheet":
            self._settled += [(entry.address, key, export, cell[-1]) for key, cell in cells.items()]
            return list(entry.row.cells)
        edited = [key for key, cell in cells.items() if was.get(key, digest("")) not in cell]
        if edited and not self._prefer:
            self._conflict(entry, edited[0], None, _BOTH)
        else:
            message = f"The pack no longer has {quoted(str(entry.address))}, so this is left out."
            help = "To bring it back, add `--prefer sheet`."
            self._faults.add(entry.row.place.finding(message, help, "note"))
        return []

    def _is_newer_than_sheet(self, entry: Entry) -> bool:
        """Compares the files' dates, for a row that has no stamp."""
        # An export's cells are as old as the export, however lately the sheet was saved.
        made = entry.row.place.grid.exported if entry.row.is_exported else self._saved
        card = self._records[entry.address._replace(path=())]
        sources = self._records.values() if "extends" in card.fields else [card]
        paths = {self._draft.folder.path_of(each.file.path) for each in sources}
        return max(path.stat().st_mtime for path in paths) > min(made, self._saved)

    def _conflict(self, entry: Entry, column: Column, field: str | None, why: str) -> None:
        ours, theirs = (
            f"`{text}`".replace("\n", "; ") if text else "nothing"
            for text in (unguarded(entry.row.cells[column].text), field)
        )
        pack = "the pack has no such card any more"
        if field is not None:
            pack = (
                f"{self._draft.folder.shown(self._records[entry.address].file.path)} has {theirs}"
            )
        message = (
            f"Conflict: `{column}` of `{entry.address}` {why}. The sheet has {ours}, and {pack}."
        )
        self._faults.add(entry.row.at(column).finding(message, _SETTLE))


def _key(address: Address, column: Column) -> str:
    return f"{address.folder}/{address} {column}"


def _export(stamp: Stamp | None) -> str:
    return stamp.export if stamp else "-"
