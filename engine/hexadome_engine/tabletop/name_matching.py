"""Matches the names in a report, as names are matched everywhere else."""

import re
from collections.abc import Iterable

from hexadome_engine.common.names import advice, listed, name_key
from hexadome_engine.model.faults import Fault, Place


def spelling(name: str) -> str:
    """`Big Guns 2` and `big-guns2` can't be two units, but `René` and `Rene` can be two players."""
    return re.sub(r"[\s_\-‐‑–—'’]+", "", name.casefold())


def resolve_name(written: str, names: Iterable[str], what: str, place: Place) -> str:
    """The name as it was first given."""
    options = list(names)
    exact = [name for name in options if spelling(name) == spelling(written)]
    loose = [name for name in options if name_key(name) == name_key(written)]
    if exact or len(loose) == 1:
        return (exact or loose)[0]
    if loose:
        message = f"More than one {what} is called `{written[:60]}`."
        raise Fault("ambiguous-reference", place, message, f"Write one of {listed(loose)}.")
    message = f"There is no {what} `{written[:60]}`."
    help = advice(written[:60], options)
    if "," in written:
        help = f"Where several can be listed, put them in brackets: `[{written[:60]}]`."
    raise Fault("unknown-reference", place, message, help)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
