"""What a row and its card said when they last agreed: at the export, or at the last import.

The export's stamp is a cell of the row, so that it survives any format, sorting and computer. An
import can't write to the sheet, so its log is a file in the pack. Both hold only hashes.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hexadome_builder.exchange.spreadsheets.cells import as_read
from hexadome_builder.exchange.spreadsheets.columns import Column
from hexadome_builder.exchange.spreadsheets.row_subjects import Address

LOG = ".imported-sheets.json"

_STAMP = re.compile(r"v1-(\w{8})-(\w{8})-(\w{8})((?:-\w{12})*)-end")
_COLUMN = 4


class Stamp(NamedTuple):
    card: str
    pack: str
    export: str
    """Differs between two exports if there was an import between them."""
    cells: Mapping[str, str]

    def of(self, column: Column) -> str:
        return self.cells.get(digest(column)[:_COLUMN], digest(""))


class Imported(NamedTuple):
    """One cell, as the last import left it."""

    name: str
    """The sheet's."""
    export: str
    cell: str
    field: str


def digest(value: object) -> str:
    return hashlib.sha256(as_read(str(value)).encode(errors="replace")).hexdigest()[:8]


def card_key(address: Address) -> str:
    return digest(f"{address.folder}/{address}")


def stamp_text(address: Address, pack: str, export: str, cells: Mapping[Column, str | int]) -> str:
    hashes = (digest(column)[:_COLUMN] + digest(value) for column, value in cells.items())
    return "-".join(("v1", card_key(address), digest(pack), export, *hashes, "end"))


def read_stamp(text: str) -> Stamp | None:
    if not (found := _STAMP.fullmatch(text)):
        return None
    cells = {each[:_COLUMN]: each[_COLUMN:] for each in found[4].split("-")[1:]}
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


def log_bytes(log: Mapping[str, Imported]) -> bytes:
    lines = {key: " ".join(each) for key, each in log.items()}
    return f"{json.dumps(lines, indent=0, sort_keys=True)}\n".encode()
