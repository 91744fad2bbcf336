"""How an example goes wrong, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple

from hexadome_engine.spec import Part

Code = Literal["bad-example", "example-script", "example-outcome"]

_MOST_LISTED = 20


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


def listed(words: Iterable[str]) -> str:
    quoted = [f"`{word}`" for word in words]
    more = f" and {len(quoted) - _MOST_LISTED} more" if len(quoted) > _MOST_LISTED else ""
    return ", ".join(quoted[:_MOST_LISTED]) + more or "none"


def advice(word: str, known: Iterable[str]) -> str:
    options = list(known)
    if close := get_close_matches(word, options, n=1, cutoff=0.7):
        return f"Did you mean `{close[0]}`?"
    return f"It can be: {listed(options)}."
