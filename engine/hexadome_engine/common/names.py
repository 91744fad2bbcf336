"""Matches a name as someone typed it to the names that exist, and suggests one if none fits."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache

Printed = Mapping[str, Collection[str]]
"""By id, what a thing is called in each of its languages."""

# Unicode doesn't take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans("łøđðħı", "loddhi", "ʼʻ") | str.maketrans({"æ": "ae", "œ": "oe"})
_MOST_LISTED = 20


@lru_cache(maxsize=16384)
def name_key(name: str) -> str:
    """Without case, accents, spaces and punctuation. `+2 Speed` and `-2 Speed` stay apart."""
    plain = unicodedata.normalize("NFKD", name).casefold().translate(_PLAIN_LETTERS)
    return "".join(re.findall(r"(?<!\w)[+-](?=\d)|[^\W_]", re.sub("[−–‐]", "-", plain)))


def bearing(printed: Printed, name: str) -> list[str]:
    """The ids of those with this printed name. An exact spelling beats a loose match."""
    for key in (lambda text: unicodedata.normalize("NFC", text).casefold().strip(), name_key):
        wanted = key(name)
        if wanted and (found := [id for id in printed if wanted in map(key, printed[id])]):
            return found
    return []


def listed(words: Iterable[str]) -> str:
    quoted = [f"`{word}`" for word in words]
    more = f" and {len(quoted) - _MOST_LISTED} more" if len(quoted) > _MOST_LISTED else ""
    return ", ".join(quoted[:_MOST_LISTED]) + more or "none"


def advice(word: str, known: Iterable[str]) -> str:
    options = list(known)
    if close := get_close_matches(word, options, n=1, cutoff=0.7):
        return f"Did you mean `{close[0]}`?"
    return f"It can be: {listed(options)}."
