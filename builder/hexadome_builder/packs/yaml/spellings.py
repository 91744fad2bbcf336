"""Lenient parsing of numbers, flags, ranges, hexes and words, and synonyms for hints."""

import re
from collections.abc import Container, Iterable
from functools import lru_cache
from typing import TypeVar

from hexadome_engine.common.values import UNLIMITED, Coord, Range

T = TypeVar("T")

_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑", "-") | dict.fromkeys("“”‘’«»"))
_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,9})(?:\.0{1,2})?")
_RANGE = re.compile(r"([0-9]{1,4})(?: *(?:-|\.\.|to) *([0-9]{1,4})| *(\+))?")
_COORD = re.compile(r"\(? *([+-]?[0-9]{1,4}) *, *([+-]?[0-9]{1,4}) *\)?")
_FLAGS = dict.fromkeys(("true", "yes", "on", "sí", "si", "oui"), True) | dict.fromkeys(
    ("false", "no", "off", "non"), False
)
_SPELLING_VARIANTS = {
    "defence": "defense",
    "flavour": "flavor",
    "color": "colour",
    "center": "centre",
}


def _plain(text: str) -> str:
    return text.translate(_SIGNS).strip().lower()


def number(text: str) -> int | None:
    found = _NUMBER.fullmatch(_plain(text))
    return int(found[1] + found[2]) if found else None


def flag(text: str) -> bool | None:
    return _FLAGS.get(_plain(text))


def hex_range(text: str) -> Range | None:
    found = _RANGE.fullmatch(_plain(text))
    if not found:
        return None
    return Range(int(found[1]), UNLIMITED if found[3] else int(found[2] or found[1]))


def coord(text: str) -> Coord | None:
    found = _COORD.fullmatch(_plain(text))
    return Coord(int(found[1]), int(found[2])) if found else None


def language(text: str) -> str:
    """`PT_BR` gives `pt-BR`."""
    code, dash, region = text.replace("_", "-").partition("-")
    return code.lower() + dash + region


def word(text: str, options: Iterable[T]) -> T | None:
    """The option that `text` is, ignoring case, separators, and British or US spelling."""
    wanted = _squashed(text)
    return next((option for option in options if _squashed(str(option)) == wanted), None)


@lru_cache(maxsize=4096)
def _squashed(text: str) -> str:
    # Only what joins two words goes, so that `-1` is never taken for `1`.
    squashed = re.sub(r"(?<=\w)[\s_-]+(?=\w)", "", _plain(text))
    return _SPELLING_VARIANTS.get(squashed, squashed)


# Our words, and what a player may write instead. These are only suggested, never accepted.
_SYNONYMS = {
    "health": ("hp", "life", "wounds", "hit points"),
    "speed": ("move", "movement"),
    "displace": ("move", "pull"),
    "perform": ("attack",),
    "do": ("effect", "effects", "text", "rules"),
    "on-success": ("effect", "effects"),
    "unscripted": ("text", "rules"),
    "says": ("wording", "words"),
    "skills": ("abilities",),
    "art": ("image", "picture", "portrait"),
    "tactics": ("cards",),
    "who": ("target",),
    "self": ("me", "myself", "you"),
    "my-activation": ("my turn", "your turn", "any time"),
    "block": ("shield",),
    "success": ("hit",),
}


def synonym_in(text: str, choices: Container[str]) -> str | None:
    fitting = (ours for ours, theirs in _SYNONYMS.items() if word(text[:100], theirs))
    return next((ours for ours in fitting if ours in choices), None)
