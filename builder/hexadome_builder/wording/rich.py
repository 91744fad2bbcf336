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


Run = Words | Icon | DieIcon
Rich = tuple[Run, ...]


def plain(rich: Rich) -> str:
    """The text for a terminal, with icons as `[success]` and `[orange]`."""
    return "".join(_plain_run(run) for run in rich)


def _plain_run(run: Run) -> str:
    if isinstance(run, Words):
        return run.text
    return f"[{run.name if isinstance(run, Icon) else run.die.rpartition('/')[2]}]"
