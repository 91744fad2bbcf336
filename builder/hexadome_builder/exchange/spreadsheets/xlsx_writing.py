"""Writes a workbook that is pleasant to edit, and in which text stays text."""

from collections.abc import Sequence
from io import BytesIO
from textwrap import wrap
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.writer.excel import ExcelWriter

from hexadome_builder.exchange.spreadsheets.columns import NAME, NUMERIC, STAMP, is_a_note
from hexadome_builder.exchange.spreadsheets.excel_escaping import (
    guarded,
    is_failed_formula,
    is_guarded,
)
from hexadome_builder.exchange.spreadsheets.grids import Table

_TEXT = "@"
_NARROWEST_TEXT, _WIDEST = 12, 60
_LINE_HEIGHT = 15
_HEADING = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
_NOTE = Font(name="Calibri", size=11, italic=True, color="595959")
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_CENTRED = Alignment(horizontal="center", vertical="top")


def xlsx_bytes(tables: Sequence[Table]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for table in tables:
        _fill(book.create_sheet(table.name), table)
    stream = BytesIO()
    _MemoryWriter(book, ZipFile(stream, "w", ZIP_DEFLATED)).save()
    return stream.getvalue()


class _MemoryWriter(ExcelWriter):  # type: ignore[misc]
    """`Workbook.save` goes through temporary files, and on a full disk prints tracebacks."""

    def write_worksheet(self, sheet: Any) -> None:
        writer = WorksheetWriter(sheet, BytesIO())
        writer.write()
        self._archive.writestr(sheet.path[1:], writer.read())
        self.manifest.append(sheet)


def _fill(sheet: Any, table: Table) -> None:
    for position, values in enumerate(zip(table.headings, *table.rows, strict=True), start=1):
        _fill_column(sheet, position, values)
    for position, row in enumerate(table.rows, start=2):
        lines = max(_lines_in(str(value)) for value in row[:-1])  # less the hidden stamp
        sheet.row_dimensions[position].height = _LINE_HEIGHT * lines + 2
    for heading in sheet[1]:
        heading.font, heading.fill = _HEADING, PatternFill("solid", fgColor="3D5A80")
    sheet.freeze_panes = sheet.cell(2, list(table.headings).index(NAME) + 2).coordinate


def _fill_column(sheet: Any, position: int, values: Sequence[str | int]) -> None:
    is_numeric = values[0] in NUMERIC
    layout = sheet.column_dimensions[get_column_letter(position)]
    longest = max(len(line) for value in values for line in str(value).split("\n"))
    layout.width = min(max(longest, 0 if is_numeric else _NARROWEST_TEXT), _WIDEST) + 3
    layout.hidden = values[0] == STAMP
    # In new rows too, `1-3` then stays a range and `009` keeps its zeros.
    layout.number_format = "General" if is_numeric else _TEXT
    layout.alignment = _CENTRED if is_numeric else _WRAPPED
    for row, value in enumerate(values, start=1):
        cell = sheet.cell(row, position)
        cell.alignment = _CENTRED if is_numeric else _WRAPPED
        cell.number_format = layout.number_format
        if is_a_note(str(values[0])):
            cell.font = _NOTE
        if isinstance(value, int):
            cell.value = value if is_numeric else str(value)
        elif value:
            would_be_misread = is_guarded(value) or is_failed_formula(value)
            cell.value = guarded(value) if would_be_misread else value
            cell.data_type = "s"  # or the library would store `=SUM(A1)` as a formula
            cell.quotePrefix = guarded(value) != value


def _lines_in(text: str) -> int:
    return sum(len(wrap(line, _WIDEST)) or 1 for line in text.split("\n"))
