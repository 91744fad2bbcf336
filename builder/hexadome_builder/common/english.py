"""Plurals and lists for the tool's own messages. Printed text goes through `wording` instead."""

from collections.abc import Iterable


def pluralized(number: int, noun: str, plural: str = "") -> str:
    return noun if number == 1 else plural or f"{noun}s"


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2 cards`."""
    return f"{number} {pluralized(number, noun, plural)}"


def joined(things: Iterable[object], joint: str = "and") -> str:
    """`a, b and c`."""
    words = list(map(str, things))
    return f" {joint} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))
