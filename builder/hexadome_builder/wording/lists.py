"""Lists within worded text, and the punctuation before and after them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from hexadome_builder.wording.rich_text import Break, Rich, Run, Words

_BEFORE_A_LIST = re.compile(r"[\s,:]+\Z")
_AFTER_A_LIST = re.compile(r"\A\.?((?:\s?[”»“)])*)\.?\s*")


def outline(entries: Iterable[Rich], numbered: bool) -> Rich:
    runs: list[Run] = []
    for number, entry in enumerate(entries, 1):
        runs.append(Break(1, f"{number}." if numbered else "•"))
        for run in without_last_break(entry):
            runs.append(replace(run, depth=run.depth + 1) if isinstance(run, Break) else run)
    return (*runs, Break(0))


def on_lines(sentences: Iterable[Rich]) -> Rich:
    runs = (run for each in sentences for run in (*without_last_break(each), Break(0)))
    return tuple(runs)[:-1]


def without_last_break(rich: Rich) -> Rich:
    return rich[:-1] if rich and isinstance(rich[-1], Break) else rich


def starts_with_a_list(rich: Rich) -> bool:
    return bool(rich) and isinstance(rich[0], Break)


def leading_in(runs: Sequence[Run], colon: Rich) -> list[Run]:
    """The text before a list, which ends in a colon whatever its template has there."""
    last = runs[-1]
    if isinstance(last, Words) and last.style == "plain":
        last = Words(_BEFORE_A_LIST.sub("", last.text))
    return [*runs[:-1], last, *colon]


def after_a_list(words: Words) -> tuple[Words, Words]:
    """What still belongs to the list's last line, such as a closing quote, and what follows it."""
    found = _AFTER_A_LIST.match(words.text) if words.style == "plain" else None
    if found is None:
        return Words(""), words
    return Words(found[1]), Words(words.text[found.end() :])
