"""What a part of an effect says, in no language: a message key and its arguments.

A locale holds a whole clause for each key, and picks among its variants by the arguments' tags.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from hexadome_engine.spec import yaml_key
from hexadome_engine.values import Range, Text


class Named(NamedTuple):
    """An item, to be called by its name. `kind` is its folder, or `abilities` for a key."""

    kind: str
    id: str


class Icons(NamedTuple):
    """Dice, symbols or attributes, shown side by side."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class Listing:
    """Several things joined by the message `list-<joint>`."""

    joint: str
    items: tuple[Argument, ...]


@dataclass(frozen=True)
class Phrase:
    key: str
    args: Mapping[str, Argument]
    tags: frozenset[str] = frozenset()

    def tagged(self, *tags: str) -> Phrase:
        return Phrase(self.key, self.args, self.tags.union(tags))


Argument = Phrase | Listing | Named | Icons | Range | Text | int | str

QUOTED = "quoted"
"""The key around an ability that is given to someone else, inside which "you" is that piece."""


def say(key: str, /, **args: Argument | None) -> Phrase:
    """An argument that is None or False is left out; True only picks a variant."""
    given = {
        yaml_key(name): value
        for name, value in args.items()
        if value is not None and value is not False
    }
    return Phrase(key, given)


def listing(joint: str, items: Iterable[Argument | None]) -> Argument | None:
    """None for no items, and the item itself for one."""
    present = tuple(item for item in items if item is not None)
    return Listing(joint, present) if len(present) > 1 else next(iter(present), None)


def substituted(phrase: Phrase, key: str, replacement: Phrase) -> Phrase:
    """The phrase with a name such as `that` put in other words."""

    def visit(value: Argument) -> Argument:
        if isinstance(value, Listing):
            return Listing(value.joint, tuple(map(visit, value.items)))
        return substituted(value, key, replacement) if isinstance(value, Phrase) else value

    if phrase.key == key and not phrase.args:
        return replacement
    if phrase.key == QUOTED:
        return phrase
    return replace(phrase, args={name: visit(value) for name, value in phrase.args.items()})


def within(value: Argument) -> Iterator[Argument]:
    """An argument and everything inside it."""
    yield value
    if isinstance(value, Phrase | Listing):
        for child in value.items if isinstance(value, Listing) else value.args.values():
            yield from within(child)
