"""Worded text: runs of words, inline icons and lists. Nothing in a run is markup."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

ICONS = (
    *("success", "block", "special", "critical-success", "critical-block"),
    *("initiative", "speed", "energy", "health", "defense", "brawn", "agility"),
    *("damage", "range", "range-no-sight", "always", "on-success"),
)
_BEFORE_A_LIST = re.compile(r"[\s,:]+\Z")
_AFTER_A_LIST = re.compile(r"\A\.?((?:\s?[”»“)])*)\.?\s*")


@dataclass(frozen=True)
class Words:
    text: str
    style: Literal["plain", "name"] = "plain"
    """`name` is a state, ability or character that the text refers to."""
    item: str = field(default="", compare=False)
    """What a name stands for, as `kind/pack/id`. Print puts that item's icon before it."""


@dataclass(frozen=True)
class Icon:
    name: str
    """One of `ICONS`."""


@dataclass(frozen=True)
class DieIcon:
    die: str
    """The die's `pack/id`."""


@dataclass(frozen=True)
class Break:
    """A new line: an entry of a list or, with no mark, the text that goes on after a list."""

    depth: int
    """How many lists it is inside."""
    mark: str = ""


Run = Words | Icon | DieIcon | Break
Rich = tuple[Run, ...]


def lines_of(rich: Rich) -> list[tuple[Break | None, Rich]]:
    """The text before any list, and then each line with the break that starts it."""
    lines: list[tuple[Break | None, list[Run]]] = [(None, [])]
    for run in rich:
        if isinstance(run, Break):
            lines.append((run, []))
        else:
            lines[-1][1].append(run)
    return [(start, tuple(runs)) for start, runs in lines]


def plain(rich: Rich) -> str:
    """The text for a terminal, with icons as `[success]` and `[orange]`."""
    return "".join(_plain_run(run) for run in rich)


def _plain_run(run: Run) -> str:
    if isinstance(run, Words):
        return run.text
    if isinstance(run, Break):
        return "\n" + f"{run.mark} ".rjust(3 * run.depth + 2) * bool(run.depth)
    return f"[{run.name if isinstance(run, Icon) else run.die.rpartition('/')[2]}]"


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
