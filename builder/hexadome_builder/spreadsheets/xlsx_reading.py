"""Excel workbooks. Only values are read: no formula is worked out, and no macro is run."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import islice
from typing import Any

from defusedxml.ElementTree import iterparse
from openpyxl import load_workbook
from openpyxl.utils import range_boundaries

from hexadome_builder.loading import LoadError, limits
from hexadome_builder.loading.encoding import decode
from hexadome_builder.spreadsheets import grids
from hexadome_builder.spreadsheets.grids import Cell, Grid

_MOST_CELLS = 250_000
_TAGS_PER_CELL = 4
_MOST_TABS = 50
_SAVE_AGAIN = "Open it, and save it again as an Excel workbook (.xlsx) or as CSV."


def read_xlsx(data: bytes, file: str) -> list[Grid]:
    try:
        _refuse_if_huge(data, file)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of charts and styles, which aren't wanted
            return _Book(data, file).grids()
    except LoadError:
        raise
    # A damaged workbook can fail in any of the library's many parsers.
    except Exception:
        message = "This is not an Excel workbook, or it is damaged."
        raise grids.unreadable(file, message, _SAVE_AGAIN) from None


def _refuse_if_huge(data: bytes, file: str) -> None:
    archive = zipfile.ZipFile(BytesIO(data))
    entries = archive.infolist()
    # Python can't cap how much the other methods unpack at a time.
    if {each.compress_type for each in entries} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise zipfile.BadZipFile
    if sum(each.file_size for each in entries) > grids.FILE_BYTES:
        raise _too_big(file, limits.in_words(grids.FILE_BYTES) + " once unpacked")
    tags = 0
    for entry in entries:
        with archive.open(entry) as stream:
            tags += stream.read(entry.file_size).count(b"<")
    # The library builds a whole row, or all the styles, before anything can be counted.
    if tags > _TAGS_PER_CELL * _MOST_CELLS:
        raise _too_big(file, f"{_MOST_CELLS:,} cells")


def _too_big(file: str, limit: str) -> LoadError:
    help = "Copy the cards' rows to a new workbook, or save them as CSV."
    return grids.unreadable(file, f"This workbook has over {limit}.", help)


class _Book:
    def __init__(self, data: bytes, file: str) -> None:
        self._file = file
        self._cells = 0
        # The library gives either a formula or its result, and one with no result looks empty.
        self._results, self._formulas = (
            load_workbook(BytesIO(data), read_only=True, data_only=results, keep_links=False)
            for results in (True, False)
        )

    def grids(self) -> list[Grid]:
        if len(self._results.worksheets) > _MOST_TABS:
            raise _too_big(self._file, f"{_MOST_TABS} sheets")
        pairs = zip(self._results.worksheets, self._formulas.worksheets, strict=True)
        return [self._grid(*pair) for pair in pairs]

    def _grid(self, results: Any, formulas: Any) -> Grid:
        rows = []
        for values, sources in zip(self._rows(results), self._rows(formulas), strict=True):
            self._count(len(values))
            rows.append([_cell(*pair) for pair in zip(values, sources, strict=True)])
        for left, top, right, bottom in self._merged(results):
            # Merged down a column, a value stands for each row. Merged across, it is a title.
            for row in rows[top:bottom] if left == right <= grids.COLUMNS else ():
                self._count(1)
                row += [Cell()] * (left - len(row))
                row[left - 1] = rows[top - 1][left - 1] if len(rows[top - 1]) >= left else Cell()
        return Grid(self._file, results.title, rows)

    def _rows(self, sheet: Any) -> Iterator[Sequence[Any]]:
        sheet.reset_dimensions()  # what a file says of its own size may be false
        return (row[: grids.COLUMNS] for row in islice(sheet.iter_rows(), grids.ROWS))

    def _merged(self, sheet: Any) -> Iterator[Any]:
        """The library tells of these only when it loads every cell that they cover."""
        with sheet._get_source() as source:
            for _, element in iterparse(source):
                if element.tag.endswith("}mergeCell"):
                    yield range_boundaries(element.attrib["ref"])
                elif element.tag.endswith("}row") and _is_far_down(element):
                    raise grids.too_long(self._file)
                if element.tag.endswith("}row"):
                    element.clear()

    def _count(self, cells: int) -> None:
        self._cells += cells
        if self._cells > _MOST_CELLS:
            raise _too_big(self._file, f"{_MOST_CELLS:,} cells")


def _is_far_down(row: Any) -> bool:
    """Empty rows may be stored all the way down, for the sake of their colours."""
    return int(row.get("r", 0)) > grids.ROWS and any(len(cell) for cell in row)


def _cell(result: Any, source: Any) -> Cell:
    value = result.value
    if value is None:
        # A formula that gives an empty text is stored with no value too, but with a text's type.
        unknown = source.data_type == "f" and result.data_type not in ("s", "str")
        return Cell(fault="is a formula whose result was not saved" if unknown else "")
    if isinstance(value, datetime.date):
        shows_day = "d" in result.number_format.lower()
        return Cell(f"{value:%Y-%m-%d}" if shows_day else f"{value:%Y-%m}", is_date=True)
    if isinstance(value, datetime.time | datetime.timedelta):
        return Cell(str(value), is_date=True)
    if isinstance(value, bool):
        return Cell(str(value).upper())
    if isinstance(value, int | float):
        width = len(result.number_format) if re.fullmatch("0+", result.number_format) else 0
        return Cell(f"{value:.15g}".zfill(width))
    try:
        return Cell(decode(str(value).replace("_x000D_", "").encode(), "").strip())
    except (LoadError, UnicodeError):
        return Cell(fault="holds a letter that can't be read")
