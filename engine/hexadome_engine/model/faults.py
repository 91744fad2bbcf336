"""An error that is found by playing a rule example or by reading a battle report."""

from typing import NamedTuple

from hexadome_engine.common.spec import Part


class Place(NamedTuple):
    """A part of a file, one of its fields, an entry of that field, or an entry of that entry."""

    part: Part
    field: str | None = None
    entry: int | str | None = None
    inner: int | str | None = None


class Fault(Exception):
    """Raised where the work can't go on, and otherwise collected in a list."""

    def __init__(self, code: str, place: Place, message: str, help: str) -> None:
        super().__init__(message)
        self.code, self.place, self.message, self.help = code, place, message, help
