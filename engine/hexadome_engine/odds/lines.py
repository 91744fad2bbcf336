"""One line of play: a script of picks, and then the first option at every fork."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from hexadome_engine.odds.spreads import Fact, OddsError, Spread

T = TypeVar("T")

MAX_PICKS = 100
"""Dice and decisions in one line. Only a loop comes near it."""


class Fork(NamedTuple):
    """A point that a line went through for the first time."""

    at: int
    """How many picks came before it."""
    options: Sequence[Any]
    side: int | None
    """Who picks. With nobody, the options are equally likely."""
    key: Hashable
    """Equal for forks from which play goes on alike; None if that can't be told."""
    facts: Sequence[Fact]
    """What is true of every line through it."""


class Known(Exception):
    """The line has met one whose outcome is already worked out."""

    def __init__(self, spread: Spread) -> None:
        self.spread = spread


class Line:
    def __init__(self, script: Sequence[Any], at: int, known: Mapping[Hashable, Spread]) -> None:
        """`at` is how many of the script's picks the game has behind it."""
        self.picks = list(script)
        self.at = at
        self.forks: list[Fork] = []
        self._known = known

    @property
    def is_scripted(self) -> bool:
        return self.at < len(self.picks)

    def pick(
        self,
        options: Sequence[T],
        side: int | None = None,
        key: Hashable = None,
        facts: Sequence[Fact] = (),
    ) -> T:
        if self.at == len(self.picks):
            if key is not None and (spread := self._known.get(key)):
                raise Known(spread)
            if self.at >= MAX_PICKS:
                raise OddsError("This roll's effects go on for too long to count its odds.")
            self.forks.append(Fork(self.at, options, side, key, facts))
            self.picks.append(options[0])
        picked: T = self.picks[self.at]
        self.at += 1
        return picked
