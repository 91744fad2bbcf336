"""Reads XLSX, ODS and XLS, without running formulas or macros, and writes XLSX."""

import datetime
from collections.abc import Sequence
from io import BytesIO
from textwrap import wrap
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_rowcol_to_cell

from hexadome_builder.exchange.spreadsheets import grids
from hexadome_builder.exchange.spreadsheets.excel_escaping import (
    guarded,
    is_failed_formula,
    is_guarded,
)
from hexadome_builder.exchange.spreadsheets.grids import Cell, Grid, Table
from hexadome_builder.exchange.spreadsheets.sheet_layout import NAME, NUMERIC, STAMP, is_a_note
from hexadome_builder.exchange.spreadsheets.workbook_process import contents_of
from hexadome_builder.packs import LoadError
from hexadome_builder.packs.yaml.encoding import clean

_AUTHOR = "hexadome"
_SAVE_AS = "Open it, and save it as an Excel workbook (.xlsx) with no password, or as CSV."
_REFUSALS = {
    "damaged": "This workbook is damaged, locked, far too big, or not XLSX, ODS or XLS.",
    "merged": "Cells are merged down a column, which can't be read from an ODS file.",
}
_NO_RESULT = Cell(fault="is a formula whose result was not saved")
_NARROWEST_TEXT, _WIDEST = 12, 60
_LINE_HEIGHT = 15
_HEADING = {"bold": True, "font_color": "#FFFFFF", "bg_color": "#3D5A80"}
_NOTE = {"italic": True, "font_color": "#595959"}
_NUMBER = {"align": "center", "valign": "top"}
_TEXT = {"num_format": "@", "text_wrap": True, "valign": "top"}
"""In new rows too, `1-3` then stays a range and `009` keeps its zeros."""


def read_workbook(data: bytes, file: str) -> list[Grid]:
    contents = contents_of(data, grids.CELLS)
    if contents == "huge":
        raise grids.too_big(file)
    if isinstance(contents, str):
        raise grids.unreadable(file, _REFUSALS[contents], _SAVE_AS)
    tabs, no_result, creator, created = contents
    # Spreadsheet programs keep an export's author and date. Release 0.1 signed as openpyxl.
    exported = created.timestamp() + 1 if created and creator in (_AUTHOR, "openpyxl") else 0
    sheets = []
    for name, values in tabs:
        grids.require_size(file, values)
        rows = [[_cell(value) for value in row] for row in values]
        for number, row in enumerate(rows if no_result else ()):
            for at, cell in enumerate(row):
                if not cell.text and xl_rowcol_to_cell(number, at) in no_result:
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


def xlsx_bytes(tables: Sequence[Table]) -> bytes:
    stream = BytesIO()
    with Workbook(stream, {"in_memory": True}) as book:
        book.set_properties({"author": _AUTHOR})
        for table in tables:
            sheet = book.add_worksheet(table.name)
            sheet.freeze_panes(1, table.headings.index(NAME) + 1)
            for column, values in enumerate(zip(table.headings, *table.rows, strict=True)):
                _write_column(book, sheet, column, values)
            for row, cells in enumerate(table.rows, start=1):
                lines = max(_lines_in(str(value)) for value in cells[:-1])  # less the hidden stamp
                sheet.set_row(row, _LINE_HEIGHT * lines + 2)
    return stream.getvalue()


def _write_column(book: Any, sheet: Any, column: int, values: Sequence[str | int]) -> None:
    heading = str(values[0])
    is_numeric = heading in NUMERIC
    style = (_NUMBER if is_numeric else _TEXT) | (_NOTE if is_a_note(heading) else {})
    usual, quoted = book.add_format(style), book.add_format(style | {"quote_prefix": True})
    longest = max(len(line) for value in values for line in str(value).split("\n"))
    width = min(max(longest, 0 if is_numeric else _NARROWEST_TEXT), _WIDEST) + 3
    sheet.set_column(column, column, width, usual, {"hidden": heading == STAMP})
    sheet.write_string(0, column, heading, book.add_format(style | _HEADING))
    for row, value in enumerate(values[1:], start=1):
        if is_numeric and isinstance(value, int):
            sheet.write_number(row, column, value, usual)
        elif text := str(value):
            stored = guarded(text) if is_guarded(text) or is_failed_formula(text) else text
            sheet.write_string(row, column, stored, usual if guarded(text) == text else quoted)


def _lines_in(text: str) -> int:
    return sum(len(wrap(line, _WIDEST)) or 1 for line in text.split("\n"))
