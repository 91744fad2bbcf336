"""How an example goes wrong, and where."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from hexadome_engine.common.spec import Part

Code = Literal["bad-example", "example-script", "example-outcome"]


class Place(NamedTuple):
    """A part of an example, one of its fields, or one entry of that field."""

    part: Part
    field: str | None = None
    entry: int | str | None = None


@dataclass(frozen=True)
class Failure:
    code: Code
    place: Place
    message: str
    help: str


class Failed(Exception):
    """Ends an example that can't go on."""

    def __init__(self, *failures: Failure) -> None:
        super().__init__(*failures)
        self.failures = failures


def nonsense(place: Place, message: str, help: str) -> Failed:
    return Failed(Failure("bad-example", place, message, help))
