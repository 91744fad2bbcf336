"""How a report goes wrong, and where."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from hexadome_engine.common.hints import advice
from hexadome_engine.common.spec import Part

Code = Literal[
    "illegal-army",
    "illegal-pick",
    "bad-report",
    "impossible-event",
    "impossible-position",
    "command-points",
    "unusable-stratagem",
    "unknown-reference",
    "example-outcome",
]


class Place(NamedTuple):
    """A part of a report, one of its fields, an entry of that field, or an entry of that."""

    part: Part
    field: str | None = None
    entry: int | str | None = None
    inner: int | str | None = None


class Fault(Exception):
    """Raised, or only listed, wherever the reading can go on without it."""

    def __init__(self, code: Code, place: Place, message: str, help: str) -> None:
        super().__init__(message)
        self.code, self.place, self.message, self.help = code, place, message, help


def folded(name: str) -> str:
    """`Big Guns 2` and `big-guns2` are one name."""
    return re.sub(r"[\s_\-‐‑–—'’]+", "", name.casefold())


def known(written: str, names: Iterable[str], what: str, place: Place) -> str:
    """The name as it was first given."""
    options = list(names)
    if meant := next((name for name in options if folded(name) == folded(written)), None):
        return meant
    message = f"There is no {what} `{written[:60]}`."
    help = advice(written[:60], options)
    if "," in written:
        help = f"Where several can be listed, put them in brackets: `[{written[:60]}]`."
    raise Fault("unknown-reference", place, message, help)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
