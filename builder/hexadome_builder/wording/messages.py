"""A locale's messages: choosing among a message's variants, and reading a template.

docs/translating.md describes the format.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from hexadome_builder.common.data import data_folder
from hexadome_builder.packs import read_plain
from hexadome_builder.wording.rich_text import ICONS, Icon

Messages = Mapping[str, Any]
"""By key: a template, or a map from conditions to further messages."""

ELSE, TAGS = "else", "tags"
TABLES = CONTRACTIONS, ELISIONS = "contractions", "elisions"
"""Two keys that hold no message but a table of spellings."""
_DEEPEST_NESTING = 5
_TOKEN = re.compile(r"\{(@?[a-z0-9-]+)(?::([a-z-]+|\*))?\}|\[([a-z-]+)\]|(<)|(>)")


class UnknownIcon(ValueError):
    def __init__(self, name: str) -> None:
        super().__init__(f"there is no icon [{name}]")
        self.name = name


class Slot(NamedTuple):
    name: str
    """An argument, or `@` and the key of a message that is given the same arguments."""
    form: str | None


class Optional(NamedTuple):
    """A stretch that is left out unless all its arguments are given."""

    pieces: tuple["Piece", ...]


Piece = str | Icon | Slot | Optional


@cache
def shipped_languages() -> tuple[str, ...]:
    folders = (data_folder("templates") / "locales").iterdir()
    return tuple(sorted(folder.name for folder in folders if folder.is_dir()))


@cache
def shipped_messages(language: str) -> Messages:
    messages: dict[str, Any] = {}
    if language in shipped_languages():
        for file in sorted((data_folder("templates") / "locales" / language).glob("*.yaml")):
            messages |= dict(read_plain(file))
    return messages


def variant(message: Any, holds: Callable[[str], bool]) -> str | None:
    """The first variant whose conditions all hold."""
    if not isinstance(message, dict):
        return message if isinstance(message, str) else None
    for conditions, inner in message.items():
        if conditions == TAGS or (conditions != ELSE and not all(map(holds, conditions.split()))):
            continue
        if (found := variant(inner, holds)) is not None:
            return found
    return None


def declared_tags(message: Any) -> list[str]:
    return str(message.get(TAGS, "")).split() if isinstance(message, dict) else []


def word_table(messages: Messages, key: str) -> Mapping[str, str]:
    table = messages.get(key)
    if not isinstance(table, Mapping):
        return {}
    return {words: merged for words, merged in table.items() if isinstance(merged, str)}


@cache
def parse(template: str) -> tuple[Piece, ...]:
    """Raises ValueError, saying why, for a template that can't be read."""
    stack: list[list[Piece]] = [[]]
    position = 0
    for match in _TOKEN.finditer(template):
        stack[-1].append(_literal(template[position : match.start()]))
        position = match.end()
        name, form, icon, opens, _ = match.groups()
        if name:
            stack[-1].append(Slot(name, form))
        elif icon:
            if icon not in ICONS:
                raise UnknownIcon(icon)
            stack[-1].append(Icon(icon))
        elif opens:
            if len(stack) > _DEEPEST_NESTING:
                raise ValueError("too many < > are nested")
            stack.append([])
        elif len(stack) > 1:
            optional = Optional(tuple(stack.pop()))
            stack[-1].append(optional)
        else:
            raise ValueError("a > has no < before it")
    if len(stack) > 1:
        raise ValueError("a < is never closed")
    return (*stack[0], _literal(template[position:]))


def slots_in(pieces: tuple[Piece, ...]) -> Iterator[Slot]:
    for piece in pieces:
        if isinstance(piece, Slot):
            yield piece
        elif isinstance(piece, Optional):
            yield from slots_in(piece.pieces)


def _literal(text: str) -> str:
    if "{" in text or "}" in text:
        raise ValueError("a { } holds something that is no argument's name")
    return text.replace("~", "\N{NO-BREAK SPACE}")
