"""Trials, and the batches in which they are played, here or on another machine."""

import gc
import hashlib
import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from heapq import merge
from typing import Literal, NamedTuple

from hexadome_builder.simulation.games.matches import Fault, Match, bots_for, play_match
from hexadome_builder.simulation.games.pickling import unpacked
from hexadome_builder.simulation.playtest.game_stats import stats_of
from hexadome_builder.simulation.playtest.offer_recorder import play_recorded
from hexadome_builder.simulation.playtest.pairs import LineupSpec
from hexadome_builder.simulation.playtest.tallies import TESTED, GameNumber, GameStats, Key, Tally
from hexadome_engine.model.library import Library

_GAMES_IN_A_BATCH = 4
"""Its pairs must divide `PAIRS_BETWEEN_LOOKS`."""
_BATCHES_AT_LEAST = 100
"""A short run of a slow bot still has to show progress and to fill the cores."""
_OBJECTS_BETWEEN_COLLECTIONS = 20_000

# A cluster's worker may have many threads, and the engine's caches are made for one.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True, eq=False)
class Arm:
    """One version of the cards. All the arms of a trial play the same pairs."""

    library: Library
    lineup: LineupSpec
    purpose: Literal["main", "control", "without", "sweep", "compare"] = "main"
    about: tuple[str, ...] = ()
    """The ability that is taken away, or the field that is swept and its value."""
    only_with: str | None = None
    """A tactic. Pairs whose decks lack it have nothing to tell, and are not played."""


@dataclass(frozen=True, eq=False)
class Trial:
    arms: tuple[Arm, ...]
    watched: frozenset[str]
    """The characters and tactics whose deeds are counted."""
    seed: int
    pairs: int
    compared: Key = TESTED
    """The score by which the other arms are set against the first."""
    first: int = 0
    """The number of its first pair."""

    @property
    def games(self) -> int:
        return 2 * self.pairs * len(self.arms)


class Batch(NamedTuple):
    trial: int
    pairs: range


Played = Generator[tuple[Batch, list[Tally]], None, None]
"""Each batch in order, with a tally for each of its arms."""


def batches_of(trials: Sequence[Trial]) -> Iterator[Batch]:
    """All trials advance together, so that a run cut short has something on each."""
    games = min(_GAMES_IN_A_BATCH, sum(trial.games for trial in trials) // _BATCHES_AT_LEAST)

    def batches(index: int) -> Iterator[Batch]:
        trial = trials[index]
        pairs = range(trial.first, trial.first + trial.pairs)
        step = max(1, games // (2 * len(trial.arms)))
        return (Batch(index, pairs[start : start + step]) for start in range(0, trial.pairs, step))

    def share_done(batch: Batch) -> float:
        trial = trials[batch.trial]
        return (batch.pairs.start - trial.first) / trial.pairs

    return merge(*map(batches, range(len(trials))), key=share_done)


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """Games make many objects and little garbage, so Python's usual pace wastes a tenth."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_seldom_collecting()
def play_batch(trial: Trial, pairs: range) -> list[Tally]:
    """A tally for each arm."""
    tallies = [Tally() for _ in trial.arms]
    for index in pairs:
        first = _play_pair(trial, trial.arms[0], index)
        for arm, tally in zip(trial.arms, tallies, strict=True):
            is_same = arm.library is trial.arms[0].library and arm.lineup == trial.arms[0].lineup
            games = first if is_same else _play_pair(trial, arm, index)
            if isinstance(games, tuple):
                tally.add_fault(*games)
            elif games:
                tally.add_pair(index, games)
                if isinstance(first, list):
                    tally.gaps[_score(games, trial.compared) - _score(first, trial.compared)] += 1
    return tallies


def play_sent(packed_trials: bytes, batch: Batch) -> list[Tally]:
    """In another process. The content comes along, so it reads no file."""
    with _one_at_a_time:
        return play_batch(unpacked(packed_trials)[batch.trial], batch.pairs)


def behaviour_digest(arm: Arm, games: int) -> str:
    """A digest of all that is decided in a few games: it changes if the rules or the bot do."""
    digest = hashlib.sha256()
    for index in range(games):
        match = arm.lineup.pair(arm.library, 0, index)[0]
        game, ending = play_match(arm.library, match, bots_for(match))
        outcome = ending.code if isinstance(ending, Fault) else (ending.points, ending.frags)
        digest.update(ascii((game.answers if game else (), outcome)).encode())
    return digest.hexdigest()[:16]


def behaviour_digest_of_sent(packed_trials: bytes, games: int = 1) -> str:
    with _one_at_a_time:
        return behaviour_digest(unpacked(packed_trials)[0].arms[0], games)


def _play_pair(trial: Trial, arm: Arm, index: int) -> list[GameStats] | tuple[GameNumber, Fault]:
    matches = arm.lineup.pair(arm.library, trial.seed, index)
    if arm.only_with and not _holds(matches[0], arm.only_with):
        return []
    games = []
    for leg, match in enumerate(matches):
        game, ending, offers = play_recorded(arm.library, match)
        if isinstance(ending, Fault):
            return GameNumber(index, leg), ending
        assert game
        games.append(stats_of(game, ending, offers, trial.watched, tested=leg))
    return games


def _holds(match: Match, tactic: str) -> bool:
    return any(tactic in cards for team in match.teams for cards in team.characters.values())


def _score(games: Sequence[GameStats], key: Key) -> int:
    return sum(game.scores.get(key, 1) for game in games)
