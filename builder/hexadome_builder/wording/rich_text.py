"""Worded text: runs of words and inline icons. Nothing in a run is markup."""

from dataclasses import dataclass
from typing import Literal

ICONS = (
    *("success", "block", "special", "critical-success", "critical-block"),
    *("initiative", "speed", "energy", "health", "defense", "brawn", "agility"),
    *("damage", "range", "range-no-sight", "always", "on-success"),
)


@dataclass(frozen=True)
class Words:
    text: str
    style: Literal["plain", "name"] = "plain"
    """`name` is a state, ability or character that the text refers to."""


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
