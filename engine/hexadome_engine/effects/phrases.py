"""What a part of an effect says, in no language: a message key and its arguments.

A locale holds a whole clause for each key, and picks among its variants by the arguments' tags.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from hexadome_engine.common.spec import yaml_key
from hexadome_engine.common.values import Range, Text


class Named(NamedTuple):
    """An item, to be called by its name. `kind` is its folder, or `abilities` for a key."""

    kind: str
    id: str


class Icons(NamedTuple):
    """Dice, symbols or attributes, shown side by side."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class Listing:
    """Several things joined by the message `list-<joint>`, or set on lines of their own."""

    joint: str
    items: tuple[Argument, ...]


@dataclass(frozen=True)
class Phrase:
    key: str
    args: Mapping[str, Argument]
    tags: frozenset[str] = frozenset()
    referent: object = None
    """For a name, and for the words that introduce it: the part that gives it its meaning."""

    def tagged(self, *tags: str) -> Phrase:
        return replace(self, tags=self.tags.union(tags))

    def meant_by(self, referent: object) -> Phrase:
        return replace(self, referent=referent)

    def given(self, **args: Argument | None) -> Phrase:
        """With more arguments, or with None in place of one that is to go."""
        return replace(self, args=say(self.key, **{**self.args, **_keyed(args)}).args)


Argument = Phrase | Listing | Named | Icons | Range | Text | int | str

STEPS, CASES = "steps", "cases"
"""Lists with a line for each entry: numbered steps that all happen, and bulleted alternatives."""
LINES = "lines"
"""Sentences that each start a line, with no mark."""

QUOTED = "quoted"
"""The key around an ability that is given to someone else, inside which "you" is that piece."""


def say(key: str, /, **args: Argument | None) -> Phrase:
    """An argument that is None or False is left out; True only picks a variant."""
    given = {name: v for name, v in _keyed(args).items() if v is not None and v is not False}
    return Phrase(key, given)


def _keyed(args: Mapping[str, Argument | None]) -> dict[str, Argument | None]:
    return {yaml_key(name): value for name, value in args.items()}


def listing(joint: str, items: Iterable[Argument | None]) -> Argument | None:
    """None for no items, and the item itself for one."""
    present = tuple(item for item in items if item is not None)
    if joint == "or" or all(isinstance(item, Named) for item in present):
        present = tuple(item for n, item in enumerate(present) if item not in present[:n])
    return Listing(joint, present) if len(present) > 1 else next(iter(present), None)


def rewritten(
    phrase: Phrase, change: Callable[[Phrase], Phrase], outside: Container[str] = (QUOTED,)
) -> Phrase:
    """Puts each phrase through `change`, the innermost first, but those within some keys."""

    def visit(value: Argument) -> Argument:
        if isinstance(value, Listing):
            return Listing(value.joint, tuple(map(visit, value.items)))
        return rewritten(value, change, outside) if isinstance(value, Phrase) else value

    if phrase.key in outside:
        return phrase
    return change(replace(phrase, args={name: visit(v) for name, v in phrase.args.items()}))


def substituted(phrase: Phrase, key: str, replacement: Phrase) -> Phrase:
    """The phrase with a name such as `that` put in other words, wherever it has no meaning yet."""
    return rewritten(phrase, lambda each: replacement if is_unbound(each, key) else each)


def is_unbound(phrase: Phrase, key: str) -> bool:
    return phrase.key == key and not phrase.args and phrase.referent is None


def phrases_in(value: Argument | None) -> Iterator[Phrase]:
    return (each for each in (within(value) if value else ()) if isinstance(each, Phrase))


def within(value: Argument) -> Iterator[Argument]:
    """An argument and everything inside it."""
    yield value
    if isinstance(value, Phrase | Listing):
        for child in value.items if isinstance(value, Listing) else value.args.values():
            yield from within(child)
