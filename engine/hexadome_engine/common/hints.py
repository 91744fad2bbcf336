"""Suggestions for a mistyped name, in the errors of rule examples and battle reports."""

from collections.abc import Iterable
from difflib import get_close_matches

_MOST_LISTED = 20


def listed(words: Iterable[str]) -> str:
    quoted = [f"`{word}`" for word in words]
    more = f" and {len(quoted) - _MOST_LISTED} more" if len(quoted) > _MOST_LISTED else ""
    return ", ".join(quoted[:_MOST_LISTED]) + more or "none"


def advice(word: str, known: Iterable[str]) -> str:
    options = list(known)
    if close := get_close_matches(word, options, n=1, cutoff=0.7):
        return f"Did you mean `{close[0]}`?"
    return f"It can be: {listed(options)}."
