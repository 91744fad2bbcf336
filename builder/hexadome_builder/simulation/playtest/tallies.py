"""Running totals of games. Their size depends on the cards, not on the number of games.

It is all whole numbers, so the order in which tallies are added up makes no difference.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hexadome_builder.simulation.games.matches import Fault
from hexadome_builder.simulation.playtest.estimates import Gaps, Scores

Key = tuple[str, ...]
"""The id of a character, tactic or scenario, then the counter, then any detail."""
TESTED: Key = ("", "tested")
"""The score of the side that has what is tested."""
UNDERDOG: Key = ("", "underdog")
"""The score of the side that starts as the Underdog."""


class GameStats(NamedTuple):
    """Of one game."""

    scores: dict[Key, int]
    """In half-points."""
    counts: Counter[Key]


class GameNumber(NamedTuple):
    pair: int
    leg: int


@dataclass
class Tally:
    pairs: int = 0
    scores: defaultdict[Key, Scores] = field(default_factory=lambda: defaultdict(Counter))
    counts: Counter[Key] = field(default_factory=Counter)
    gaps: Gaps = field(default_factory=Counter)
    """Against the trial's first arm."""
    examples: dict[tuple[Key, int], GameNumber] = field(default_factory=dict)
    """The first game to give each result."""
    lost_pairs: int = 0
    faults: dict[str, tuple[GameNumber, Fault]] = field(default_factory=dict)
    """The first of each code."""

    def add_pair(self, index: int, games: Sequence[GameStats]) -> None:
        self.pairs += 1
        for key in dict.fromkeys(key for game in games for key in game.scores):
            halves = [game.scores[key] for game in games if key in game.scores]
            self.scores[key][sum(halves), len(halves)] += 1
        for leg, game in enumerate(games):
            self.counts.update(game.counts)
            for key, result in game.scores.items():
                if len(key) == 2:
                    self.examples.setdefault((key, result), GameNumber(index, leg))

    def add_fault(self, game: GameNumber, fault: Fault) -> None:
        """The other game of its pair is left out too."""
        self.lost_pairs += 1
        self.faults.setdefault(fault.code, (game, fault))

    def add(self, later: "Tally") -> None:
        self.pairs += later.pairs
        self.lost_pairs += later.lost_pairs
        for key, scores in later.scores.items():
            self.scores[key].update(scores)
        self.counts.update(later.counts)
        self.gaps.update(later.gaps)
        self.examples = later.examples | self.examples
        self.faults = later.faults | self.faults

    def counts_under(self, *start: str) -> dict[str, int]:
        """By the one further part of their keys."""
        return {key[-1]: n for key, n in sorted(self.counts.items()) if key[:-1] == start}

    def scores_under(self, *start: str) -> dict[str, Scores]:
        return {key[-1]: self.scores[key] for key in sorted(self.scores) if key[:-1] == start}
