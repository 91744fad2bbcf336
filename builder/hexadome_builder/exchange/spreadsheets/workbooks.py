"""XLSX, ODS and XLS. Only values are read: no formula is worked out, and no macro is run."""

import datetime

from hexadome_builder.exchange.spreadsheets import grids
from hexadome_builder.exchange.spreadsheets.grids import Cell, Grid
from hexadome_builder.exchange.spreadsheets.workbook_process import contents_of
from hexadome_builder.packs import LoadError
from hexadome_builder.packs.yaml.encoding import clean

_SAVE_AS = "Open it, and save it as an Excel workbook (.xlsx) with no password, or as CSV."
_REFUSALS = {
    "damaged": "This workbook is damaged, locked, far too big, or not XLSX, ODS or XLS.",
    "merged": "Cells are merged down a column, which can't be read from an ODS file.",
}
_NO_RESULT = Cell(fault="is a formula whose result was not saved")


def read_workbook(data: bytes, file: str) -> list[Grid]:
    contents = contents_of(data, grids.CELLS)
    if contents == "huge":
        raise grids.too_big(file)
    if isinstance(contents, str):
        raise grids.unreadable(file, _REFUSALS[contents], _SAVE_AS)
    tabs, no_result, creator, created = contents
    # Spreadsheet programs keep the author and the date that release 0.1 gave its exports.
    exported = created.timestamp() + 1 if created and creator == "openpyxl" else 0
    sheets = []
    for name, values in tabs:
        grids.require_size(file, values)
        rows = [[_cell(value) for value in row] for row in values]
        for number, row in enumerate(rows if no_result else (), start=1):
            for at, cell in enumerate(row):
                if not cell.text and f"{grids.letters(at + 1)}{number}" in no_result:
                    row[at] = _NO_RESULT
        sheets.append(Grid(file, name, rows, exported))
    return sheets


def _cell(value: object) -> Cell:
    match value:
        case datetime.date():
            # `2-14` becomes February 2014, whose day tells nothing of the range.
            is_month = value.day == 1 and value.year < 2020
            return Cell(f"{value:%Y-%m}" if is_month else f"{value:%Y-%m-%d}", is_date=True)
        case datetime.time() | datetime.timedelta():
            return Cell(str(value), is_date=True)
        case bool():
            return Cell(str(value).upper())
        case int() | float():
            return Cell(f"{value:.15g}")
    try:
        return Cell(clean(str(value), "").strip())
    except LoadError:
        return Cell(fault="holds a letter that can't be read")
