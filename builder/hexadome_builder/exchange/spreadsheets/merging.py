"""The three-way merge: keeps of each row only the cells that were changed in the sheet.

Its base is what a row and its card said when they last agreed. The export stamps that into a cell
of the row, so that it survives any format, sorting and computer. An import can't write to the
sheet, so it keeps a log in the pack. Both hold only hashes.
"""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from hexadome_builder.authoring.drafts import Draft
from hexadome_builder.exchange.spreadsheets.cells import as_read, cells_of
from hexadome_builder.exchange.spreadsheets.excel_escaping import unguarded
from hexadome_builder.exchange.spreadsheets.matching import Entry
from hexadome_builder.exchange.spreadsheets.row_reader import EMPTY, RowReader
from hexadome_builder.exchange.spreadsheets.sheet_layout import Address, Column, Record
from hexadome_builder.packs.edit.plain_values import Plain
from hexadome_builder.packs.yaml.load_errors import Faults, listed, quoted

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
