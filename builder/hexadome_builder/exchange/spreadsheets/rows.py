"""Finds the headings in a sheet, wherever they are, and reads the rows below them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.exchange.spreadsheets import grids
from hexadome_builder.exchange.spreadsheets.excel_escaping import is_failed_formula, unguarded
from hexadome_builder.exchange.spreadsheets.grids import Cell, Grid, Place
from hexadome_builder.exchange.spreadsheets.sheet_layout import (
    KEYS,
    PRINTED,
    STAMP,
    Column,
    column_for,
    is_a_note,
    known_headings,
)
from hexadome_builder.packs.yaml.load_errors import Faults, quoted

_HEADINGS_HELP = (
    "A table needs a row of headings: `id` or `name`, and fields such as `health`."
    " `hexadome export` writes one to start from."
)


@dataclass(frozen=True, eq=False)
class Row:
    place: Place
    cells: Mapping[Column, Cell]
    """Every column of its table, empty or not."""
    positions: Mapping[Column, int]
    stamp: str = ""
    is_exported: bool = False
    """Whether its table has a column that only `export` writes."""

    def text(self, key: str) -> str:
        return unguarded(self.cells.get(Column(key), Cell()).text)

    def at(self, column: Column | str) -> Place:
        wanted = Column(column) if isinstance(column, str) else column
        return self.place._replace(column=self.positions.get(wanted))


def read_rows(sheets: Sequence[Grid], faults: Faults) -> list[Row]:
    rows: list[Row] = []
    has_table = [any(_is_headings(row) for row in grid.rows) for grid in sheets]
    if not any(has_table):
        raise grids.unreadable(sheets[0].file, "No row of headings was found.", _HEADINGS_HELP)
    for grid, is_read in zip(sheets, has_table, strict=True):
        if is_read:
            rows += _rows_of(grid, faults)
        elif any(cell.text for row in grid.rows for cell in row):
            message = "This sheet has no row of headings, so it is not read."
            faults.add(Place(grid, 1).finding(message, _HEADINGS_HELP, "note"))
    if not (rows or faults.errors):
        message = "There is no row below the headings."
        raise grids.unreadable(sheets[0].file, message, "Fill in some rows, and save the file.")
    return rows


def _is_headings(cells: Sequence[Cell]) -> bool:
    return bool(known_headings([cell.text for cell in cells]))


def _rows_of(grid: Grid, faults: Faults) -> Iterator[Row]:
    positions: dict[Column, int] = {}
    headings: list[str] = []
    unheaded: dict[int, Place] = {}
    for number, cells in enumerate(grid.rows, start=1):
        place = Place(grid, number)
        filled = [cell.text for cell in cells if cell.text]
        # A second table may follow the first. A card that is merely called Name starts none.
        if _is_headings(cells) and (
            not positions or 2 * len(known_headings(filled)) > len(filled) + 1
        ):
            positions, headings = _positions(place, cells, faults), [cell.text for cell in cells]
        elif positions and not (filled and filled[0].startswith("# ") and cells[0].text):
            if not grid.tab and any(cell.text for cell in cells[len(headings) :]):
                help = "A cell that holds the separator needs double quotes around it."
                faults.add(place.finding("This row has more cells than there are headings.", help))
            elif not grid.tab and filled and len(cells) < max(positions.values()):
                help = "End it with a separator for each empty cell, or start it with `# `."
                faults.add(place.finding("This row has fewer cells than there are headings.", help))
            elif row := _row(place, cells, positions, faults):
                for at, (heading, cell) in enumerate(zip(headings, cells, strict=False), start=1):
                    if cell.text and not heading:
                        unheaded.setdefault(at, place._replace(column=at))
                notes = dict(zip(headings, cells, strict=False))
                is_exported = STAMP in headings or PRINTED in headings
                yield replace(row, stamp=notes.get(STAMP, Cell()).text, is_exported=is_exported)
    for place in unheaded.values():
        help = "Head it with a field's name, or with `#` if it is for your own notes."
        faults.add(place.finding("This column has no heading, so it is not read.", help, "warning"))


def _row(
    place: Place, cells: Sequence[Cell], positions: Mapping[Column, int], faults: Faults
) -> Row | None:
    held = {key: cells[at - 1] if at <= len(cells) else Cell() for key, at in positions.items()}
    row, errors_before = Row(place, held, positions), faults.errors
    for column, cell in held.items():
        if is_failed_formula(cell.text):
            cell = Cell(fault=f"shows {quoted(cell.text)}, as its formula failed")
        if cell.fault:
            help = "Type the value itself, or mend the cell and save the file again."
            faults.add(row.at(column).finding(f"`{column}` {cell.fault}.", help))
    is_empty = not any(cell.text for cell in held.values())
    return None if is_empty or faults.errors > errors_before else row


def _positions(place: Place, cells: Sequence[Cell], faults: Faults) -> dict[Column, int]:
    positions: dict[Column, int] = {}
    known = {column_for(cell.text) for cell in cells}
    for position, cell in enumerate(cells, start=1):
        here, heading = place._replace(column=position), cell.text
        if not heading or is_a_note(heading):
            continue
        column = column_for(heading)
        if column is None:
            faults.add(_unknown(here, heading, [key for key in KEYS if Column(key) not in known]))
        elif positions.setdefault(column, position) != position:
            message = (
                f"`{column}` is also the heading in {place._replace(column=positions[column])}."
            )
            faults.add(here.finding(message, "Keep one of the two, or start the other with `#`."))
    return positions


def _unknown(place: Place, heading: str, absent: Sequence[str]) -> Diagnostic:
    own = "If the column is for your own notes, start its heading with `#`."
    # Only a close likeness stops the import: designers' sheets are full of columns of their own.
    for meant in get_close_matches(heading[:60].lower(), absent, n=1, cutoff=0.8):
        return place.finding(
            f"There is no field {quoted(heading)}.", f"Did you mean `{meant}`? {own}"
        )
    help = f"docs/spreadsheets.md lists the headings. {own}"
    return place.finding(f"The column {quoted(heading)} is not imported.", help, "warning")
