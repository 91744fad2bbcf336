"""Turns a phrase into the words of one language."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from hexadome_builder.wording.messages import (
    Messages,
    Optional,
    Piece,
    Slot,
    declared_tags,
    parse,
    variant,
)
from hexadome_builder.wording.rich import ICONS, DieIcon, Icon, Rich, Run, Words, plain
from hexadome_engine.language.phrases import Argument, Icons, Listing, Named, Phrase
from hexadome_engine.values import UNLIMITED, Range, Text

Arguments = Mapping[str, Argument | Rich]

MAX_DEPTH = 120
_NUMBER_AT_END = re.compile(r"(?<!\w)([0-9]+|X) $")


class Unsayable(Exception):
    """The locale lacks a message, or has one that doesn't fit its arguments."""


class Speaker:
    def __init__(self, messages: Messages, language: str, name: Callable[[Named], Text]) -> None:
        self._messages = messages
        self._language = language
        self._name = name
        self._depth = 0

    def say(self, key: str, args: Arguments, form: str | None = None) -> Rich:
        self._depth += 1
        try:
            if self._depth > MAX_DEPTH:
                raise Unsayable(key)
            template = variant(self._messages.get(key), lambda test: self._holds(test, args, form))
            if template is None:
                raise Unsayable(key)
            rich = _tidy(self._fill(parse(template), args, form))
        except (KeyError, ValueError) as error:
            raise Unsayable(key) from error
        finally:
            self._depth -= 1
        return _capitalised(rich) if key == "sentence" else rich

    def _fill(self, pieces: Iterable[Piece], args: Arguments, form: str | None) -> list[Run]:
        runs: list[Run] = []
        for piece in pieces:
            if isinstance(piece, Optional):
                slots = (each.name for each in piece.pieces if isinstance(each, Slot))
                if all(name in args or name.startswith("@") for name in slots):
                    runs += self._fill(piece.pieces, args, form)
            elif isinstance(piece, Slot):
                wanted = form if piece.form == "*" else piece.form
                if piece.name.startswith("@"):
                    runs += self.say(piece.name[1:], args, wanted)
                else:
                    runs += self._render(args[piece.name], wanted)
            else:
                runs.append(Words(piece) if isinstance(piece, str) else piece)
        return runs

    def _render(self, value: Argument | Rich, form: str | None) -> Rich:
        match value:
            case Phrase():
                return self.say(value.key, value.args, form)
            case Listing():
                return self._join(value, form)
            case Named():
                return (Words(self._name(value).in_language(self._language), "name"),)
            case Text():
                return (Words(value.in_language(self._language), "name"),)
            case Icons():
                return tuple(Icon(name) if name in ICONS else DieIcon(name) for name in value.names)
            case Range():
                return (Words(figures(value)),)
            case int() | str():
                return (Words(str(value)),)
        return value

    def _join(self, listing: Listing, form: str | None) -> Rich:
        joined = self._render(listing.items[0], form)
        for position, item in enumerate(listing.items[1:], 2):
            args: dict[str, Argument | Rich] = {"a": joined, "b": self._render(item, form)}
            if position == len(listing.items):
                args["last"] = True
            joined = self.say(f"list-{listing.joint}", args, form)
        return joined

    def _holds(self, test: str, args: Arguments, form: str | None) -> bool:
        if test.startswith("as-"):
            return test[3:] == form
        name, _, tag = test.partition(".")
        return name in args and (not tag or self._has_tag(args[name], tag))

    def _has_tag(self, value: Argument | Rich, tag: str) -> bool:
        if tag == "vowel" or tag.startswith("starts-"):
            start = unicodedata.normalize("NFD", plain(self._render(value, None))).lower()
            return start.startswith(tuple("aeiou") if tag == "vowel" else tag[7:])
        if isinstance(value, Phrase):
            return tag in (value.key, *value.tags, *declared_tags(self._messages.get(value.key)))
        if isinstance(value, int):
            return tag in ("one" if value == 1 else "many", f"is-{value}")
        return isinstance(value, Listing) and tag == "list"


def figures(reach: Range) -> str:
    if reach.high >= UNLIMITED:
        return f"{reach.low}+"
    return str(reach.low) if reach.low == reach.high else f"{reach.low}–{reach.high}"


def _tidy(runs: Iterable[Run]) -> Rich:
    """Merges neighbouring words, and keeps a number on the same line as its icon."""
    merged: list[Run] = []
    for run in runs:
        last = merged[-1] if merged else None
        if not isinstance(run, Words):
            if isinstance(last, Words):
                merged[-1] = replace(last, text=_NUMBER_AT_END.sub("\\1\u00a0", last.text))
            merged.append(run)
        elif isinstance(last, Words) and last.style == run.style:
            merged[-1] = replace(last, text=last.text + run.text)
        elif run.text:
            merged.append(run)
    return tuple(merged)


def _capitalised(rich: Rich) -> Rich:
    """A name keeps its own case, and a sentence that ends in a quoted one needs no more stops."""
    runs = list(rich)
    if runs and isinstance(first := runs[0], Words) and first.style == "plain":
        runs[0] = replace(first, text=first.text[0].upper() + first.text[1:])
    if runs and isinstance(last := runs[-1], Words):
        runs[-1] = replace(last, text=re.sub(r"(\.\s?[”»])\.$", r"\1", last.text))
    return tuple(runs)
