"""Matches the names in a report, whatever their case, spaces and hyphens."""

import re
from collections.abc import Iterable

from hexadome_engine.common.names import advice
from hexadome_engine.model.faults import Fault, Place


def normalised(name: str) -> str:
    """`Big Guns 2` and `big-guns2` are one name."""
    return re.sub(r"[\s_\-‐‑–—'’]+", "", name.casefold())


def resolve_name(written: str, names: Iterable[str], what: str, place: Place) -> str:
    """The name as it was first given."""
    options = list(names)
    if meant := next((name for name in options if normalised(name) == normalised(written)), None):
        return meant
    message = f"There is no {what} `{written[:60]}`."
    help = advice(written[:60], options)
    if "," in written:
        help = f"Where several can be listed, put them in brackets: `[{written[:60]}]`."
    raise Fault("unknown-reference", place, message, help)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
