"""A sheet's cells, whatever file they came from, and where each of them is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from xlsxwriter.utility import xl_col_to_name

from hexadome_builder.checks.explained.pack_codes import BAD_SHEET, TOO_MANY_ERRORS
from hexadome_builder.common.diagnostics import Diagnostic, Severity, Span, errors_in
from hexadome_builder.packs import LoadError
from hexadome_builder.packs.yaml import limits
from hexadome_builder.packs.yaml.load_errors import Faults

FILE_BYTES = 20 * limits.MB
ROWS = 20_000
COLUMNS = 1_000
CELLS = 250_000
NEW_ROWS = 1_000
ERRORS = 100


class SheetFaults(Faults):
    """Raises LoadError at the error too many: each one of a junk sheet takes time to explain."""

    def add(self, *diagnostics: Diagnostic) -> None:
        super().add(*(each for each in diagnostics if each.code != TOO_MANY_ERRORS.name))
        if self.errors > ERRORS and len(errors := errors_in(self.in_order())) > ERRORS:
            message = "This sheet has so many errors that the rest of it was not checked."
            span = Span(errors[0].span.file if errors[0].span else "")
            last = TOO_MANY_ERRORS.at(span, message, "Mend those above first.")
            raise LoadError(*errors[:ERRORS], last)


class Cell(NamedTuple):
    text: str = ""
    is_date: bool = False
    fault: str = ""
    """Why it can't be read, as the end of a sentence."""


@dataclass(frozen=True, eq=False)
class Grid:
    file: str
    tab: str
    """Empty in a CSV file."""
    rows: Sequence[Sequence[Cell]]
    exported: float = 0
    """When `export` wrote it, if the file tells."""


class Place(NamedTuple):
    """Rows and columns count from 1."""

    grid: Grid
    row: int
    column: int | None = None

    def __str__(self) -> str:
        spot = (
            f"cell {xl_col_to_name(self.column - 1)}{self.row}"
            if self.column
            else f"row {self.row}"
        )
        return f"{spot} of {self.grid.tab}" if self.grid.tab else spot

    def finding(self, message: str, help: str, severity: Severity = "error") -> Diagnostic:
        return self.relocate(BAD_SHEET.at(Span(""), message, help, severity))

    def relocate(self, found: Diagnostic) -> Diagnostic:
        """Moves a finding about the YAML that came from this cell or row to here."""
        span = Span(self.grid.file, self.row, self.column or 1)
        message = f"In {self}: {found.message}"
        return Diagnostic(found.severity, found.code, message, found.help, span)


class Table(NamedTuple):
    """What is to be written: a row of headings, and the rows below it."""

    name: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str | int]]


def unreadable(file: str, message: str, help: str) -> LoadError:
    return LoadError(BAD_SHEET.at(Span(file), message, help))


def too_big(file: str) -> LoadError:
    message = (
        f"This sheet is over a limit: {ROWS:,} rows, {COLUMNS:,} columns, {CELLS:,} cells or"
        f" {limits.in_words(FILE_BYTES)}."
    )
    return unreadable(file, message, "Copy only the cells of the cards to a new one.")


def require_size(file: str, rows: Sequence[Sequence[object]]) -> None:
    if len(rows) > ROWS or any(len(row) > COLUMNS for row in rows):
        raise too_big(file)
