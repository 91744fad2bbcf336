"""Opens and saves a spreadsheet, of whichever sort."""

from collections.abc import Sequence
from pathlib import Path

from hexadome_builder.common.saving.outputs import write_files
from hexadome_builder.exchange.spreadsheets import grids
from hexadome_builder.exchange.spreadsheets.csv_files import csv_bytes, read_csv
from hexadome_builder.exchange.spreadsheets.grids import Grid, Table
from hexadome_builder.exchange.spreadsheets.workbooks import read_workbook
from hexadome_builder.packs.yaml.faults import Faults

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_grids(path: Path, faults: Faults | None = None) -> list[Grid]:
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
    if is_workbook(path):
        from hexadome_builder.exchange.spreadsheets.xlsx_writing import xlsx_bytes

        data = xlsx_bytes(tables)
    else:
        data = csv_bytes(tables[0], separator)
    write_files({path: data}, force)
