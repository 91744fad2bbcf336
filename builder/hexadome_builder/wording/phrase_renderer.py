"""Renders a phrase (a message key and arguments) with one language's messages."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace

from hexadome_builder.common.plurals import plural_form
from hexadome_builder.wording import rich_text
from hexadome_builder.wording.messages import (
    CONTRACTIONS,
    ELISIONS,
    Messages,
    Optional,
    Piece,
    Slot,
    declared_tags,
    parse,
    variant,
    word_table,
)
from hexadome_builder.wording.rich_text import ICONS, Break, DieIcon, Icon, Rich, Run, Words, plain
from hexadome_engine.common.values import UNLIMITED, Range, Text
from hexadome_engine.effects.phrases import (
    CASES,
    LINES,
    STEPS,
    Argument,
    Icons,
    Listing,
    Named,
    Phrase,
)

Arguments = Mapping[str, Argument | Rich]

MAX_DEPTH = 120
MAX_MESSAGES = 20_000
"""For one paragraph: helpers that each call the next twice would otherwise take for ever."""
_NUMBER_AT_END = re.compile(r"(?<!\w)([0-9]+|[U-Z]) \Z")
_LAST_WORD = re.compile(r"(?<![\w-])(\w+) $")
_FIRST_WORD = re.compile(r"\w+(?![\w’-])")
_VOWELS = tuple("aeiou")


class MessageError(Exception):
    """The locale lacks a message, or has one that doesn't fit its arguments."""


class PhraseRenderer:
    def __init__(
        self,
        messages: Messages,
        language: str,
        name: Callable[[Named], Text],
        tags: Callable[[Named], Collection[str]] = lambda _: (),
    ) -> None:
        self._tags = tags
        self._messages = messages
        self._language = language
        self._name = name
        self._depth = 0
        self._said = 0

    def say(self, key: str, args: Arguments, form: str | None = None) -> Rich:
        self._depth += 1
        self._said += 1
        try:
            if self._depth > MAX_DEPTH or self._said > MAX_MESSAGES:
                raise MessageError(key)
            template = variant(self._messages.get(key), lambda test: self._holds(test, args, form))
            if template is None:
                raise MessageError(key)
            rich = _tidy(self._fill([], parse(template), args, form))
        except (KeyError, ValueError) as error:
            raise MessageError(key) from error
        finally:
            self._depth -= 1
        return _capitalised(rich) if key == "sentence" else rich

    def _fill(
        self, runs: list[Run], pieces: Iterable[Piece], args: Arguments, form: str | None
    ) -> list[Run]:
        for piece in pieces:
            if isinstance(piece, Optional):
                slots = (each.name for each in piece.pieces if isinstance(each, Slot))
                if all(name in args or name.startswith("@") for name in slots):
                    self._fill(runs, piece.pieces, args, form)
            elif isinstance(piece, Slot):
                wanted = form if piece.form == "*" else piece.form
                if piece.name.startswith("@"):
                    self._append(runs, self.say(piece.name[1:], args, wanted))
                else:
                    self._append(runs, self._render(args[piece.name], wanted))
            elif piece:
                runs.append(Words(piece) if isinstance(piece, str) else piece)
        return runs

    def _append(self, runs: list[Run], more: Rich) -> None:
        """Contracts and elides only where a slot begins, so a name is never altered."""
        if runs and more and isinstance(more[0], Break):
            colon = self.say("lead-in", {}) if "lead-in" in self._messages else (Words(":"),)
            runs[:] = rich_text.leading_in(runs, colon)
        elif runs and more and isinstance(runs[-1], Words) and isinstance(more[0], Words):
            runs[-1:] = self._merged(runs[-1], more[0])
            more = more[1:]
        runs += more

    def _merged(self, before: Words, after: Words) -> tuple[Words, Words]:
        last, first = _LAST_WORD.search(before.text), _FIRST_WORD.match(after.text)
        if not last:
            return before, after
        start = before.text[: last.start()]
        if first and after.style == "plain":
            contracted = word_table(self._messages, CONTRACTIONS).get(f"{last[1]} {first[0]}")
            if contracted:
                return replace(before, text=start), Words(contracted + after.text[first.end() :])
        elided = word_table(self._messages, ELISIONS).get(last[1])
        if elided and _unaccented(after.text).startswith(_VOWELS):
            return replace(before, text=start + elided), after
        return before, after

    def _render(self, value: Argument | Rich, form: str | None) -> Rich:
        match value:
            case Phrase():
                return self.say(value.key, value.args, form)
            case Listing():
                return self._join(value, form)
            case Named():
                name = self._name(value).in_language(self._language)
                return (Words(name, "name", f"{value.kind}/{value.id}"),)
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
        if listing.joint == LINES:
            return rich_text.on_lines(self._render(item, None) for item in listing.items)
        if listing.joint in (STEPS, CASES):
            entries = (self._render(item, None) for item in listing.items)
            return rich_text.outline(entries, numbered=listing.joint == STEPS)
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
        name, *path = test.split(".")
        value = args.get(name)
        for inner in path[:-1]:
            value = value.args.get(inner) if isinstance(value, Phrase) else None
        return value is not None and (not path or self._has_tag(value, path[-1]))

    def _has_tag(self, value: Argument | Rich, tag: str) -> bool:
        if tag == "vowel" or tag.startswith("starts-"):
            start = _unaccented(plain(self._render(value, None)))
            return start.startswith(_VOWELS if tag == "vowel" else tag[7:])
        if isinstance(value, Phrase):
            return tag in (value.key, *value.tags, *declared_tags(self._messages.get(value.key)))
        if isinstance(value, Named):
            return tag in self._tags(value)
        if isinstance(value, int):
            if tag.startswith("plural-"):
                return tag == f"plural-{plural_form(value, self._language)}"
            # Messages for `one` spell the number out, so French's singular 0 must not match it.
            return tag in ("one" if value == 1 else "many", f"is-{value}")
        return isinstance(value, Listing) and tag == "list"


def figures(reach: Range) -> str:
    if reach.high >= UNLIMITED:
        return f"{reach.low}+"
    return str(reach.low) if reach.low == reach.high else f"{reach.low}–{reach.high}"


def _unaccented(text: str) -> str:
    return unicodedata.normalize("NFD", text).lower()


def _tidy(runs: Iterable[Run]) -> Rich:
    """Merges neighbouring words, and keeps a number on the same line as its icon."""
    merged: list[Run] = []
    for run in runs:
        last = merged[-1] if merged else None
        if isinstance(last, Break) and not last.mark and isinstance(run, Words):
            closing, run = rich_text.after_a_list(run)
            merged[-1:-1] = [closing] if closing.text else []
        if isinstance(run, Break):
            merged.append(run)
        elif not isinstance(run, Words):
            if isinstance(last, Words) and _NUMBER_AT_END.search(last.text):
                merged[-1] = replace(last, text=f"{last.text[:-1]}\u00a0")
            merged.append(run)
        elif isinstance(last, Words) and last.style == run.style:
            merged[-1] = Words(last.text + run.text, run.style)
        elif run.text:
            merged.append(run)
    return tuple(merged)


def _capitalised(rich: Rich) -> Rich:
    """Capitalises a sentence unless it starts with a name, and drops a doubled full stop."""
    runs = list(rich)
    if runs and isinstance(first := runs[0], Words) and first.style == "plain":
        runs[0] = Words(first.text[0].upper() + first.text[1:])
    if runs and isinstance(last := runs[-1], Words) and last.text.endswith(("”.", "».")):
        runs[-1] = replace(last, text=re.sub(r"(\.\s?[”»])\.$", r"\1", last.text))
    return tuple(runs)
