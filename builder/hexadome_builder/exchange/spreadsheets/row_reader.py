"""Reads a row against what its card says now, and gives the fields that differ."""

import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING

from hexadome_builder.exchange.spreadsheets import excel_escaping
from hexadome_builder.exchange.spreadsheets.cells import (
    as_read,
    as_text_field,
    by_language,
    cells_of,
    value_of,
)
from hexadome_builder.exchange.spreadsheets.matching import Entry
from hexadome_builder.exchange.spreadsheets.sheet_layout import Column, is_text
from hexadome_builder.packs import LoadError
from hexadome_builder.packs.edit.plain_values import Plain
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.scope import Scope
from hexadome_builder.packs.yaml.load_errors import Faults, quoted
from hexadome_builder.printing.base import fonts
from hexadome_builder.wording.messages import shipped_languages

EMPTY = object()
"""In place of a value: the cell is empty, so the field is to be removed."""

_CHARACTER = shapes.Reference("characters")
_AS_TEXT = "Type an apostrophe before it, as in {}, and the spreadsheet will leave it alone."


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
