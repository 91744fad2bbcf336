"""Opens and saves a spreadsheet: a workbook, or CSV as any country's programs write it."""

import csv
from collections.abc import Sequence
from io import StringIO
from itertools import islice
from pathlib import Path

from hexadome_builder.common.saving.outputs import write_files
from hexadome_builder.exchange.spreadsheets import grids
from hexadome_builder.exchange.spreadsheets.excel_escaping import guarded
from hexadome_builder.exchange.spreadsheets.grids import Cell, Grid, Place, Table
from hexadome_builder.exchange.spreadsheets.sheet_layout import known_headings
from hexadome_builder.exchange.spreadsheets.workbooks import read_workbook, xlsx_bytes
from hexadome_builder.packs import LoadError
from hexadome_builder.packs.yaml.encoding import decode
from hexadome_builder.packs.yaml.load_errors import Faults

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_grids(path: Path, faults: Faults) -> list[Grid]:
    """Goes by what the file holds, whatever its name says."""
    file = path.as_posix()
    try:
        with path.open("rb") as stream:
            data = stream.read(grids.FILE_BYTES + 1)
    except OSError as error:
        message = f"This file can't be read: {error.strerror}."
        raise grids.unreadable(file, message, "If a program has it open, close it.") from None
    if len(data) > grids.FILE_BYTES:
        raise grids.too_big(file)
    if data.startswith(_WORKBOOKS):
        return read_workbook(data, file)
    return read_csv(data, file, faults)


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def write_tables(tables: Sequence[Table], path: Path, separator: str, force: bool) -> None:
    """A CSV file takes one table."""
    data = xlsx_bytes(tables) if is_workbook(path) else csv_bytes(tables[0], separator)
    write_files({path: data}, force)


SEPARATORS = (",", ";", "\t", "|")
_LINES_ABOVE_HEADINGS = 100


def read_csv(data: bytes, file: str, faults: Faults) -> list[Grid]:
    text = decode(data, file, faults)
    top = text.split("\n", _LINES_ABOVE_HEADINGS)[:_LINES_ABOVE_HEADINGS]
    separator = max(SEPARATORS, key=lambda each: max(_headings_in(line, each) for line in top))
    if text.count(separator) > grids.CELLS:
        raise grids.too_big(file)
    rows: list[list[Cell]] = []
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for row in islice(reader, grids.ROWS + 1):
            rows.append([Cell(cell.strip()) for cell in row])
    except csv.Error:
        place = Place(Grid(file, "", []), len(rows) + 1)
        help = 'Close the quote. Inside a quoted cell, write a quotation mark twice: "".'
        raise LoadError(place.finding("A quoted cell does not end as it should.", help)) from None
    grids.require_size(file, rows)
    return [Grid(file, "", rows)]


def _headings_in(line: str, separator: str) -> int:
    cells = line.split(separator, grids.COLUMNS)
    return len(known_headings([cell.strip(' "') for cell in cells]))


def csv_bytes(table: Table, separator: str) -> bytes:
    stream = StringIO()
    writer = csv.writer(stream, delimiter=separator)
    writer.writerow(table.headings)
    writer.writerows([guarded(str(cell)) for cell in row] for row in table.rows)
    # Without a byte order mark, Excel misreads every accent.
    return stream.getvalue().encode("utf-8-sig")
