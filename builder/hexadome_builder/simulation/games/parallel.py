"""Plays many games on all cores, and gives their outcomes in order."""

from collections.abc import Iterable, Iterator
from functools import partial

from hexadome_builder.common.process_pool import ProcessPool
from hexadome_builder.simulation.games.matches import Match, Outcome, outcome_of
from hexadome_builder.simulation.games.pickling import packed, unpacked
from hexadome_engine.model.library import Library

GAMES_PER_PROCESS = 5
"""For fewer games than this, a process costs more to start than it saves."""


def outcomes_of(library: Library, matches: Iterable[Match], pool: ProcessPool) -> Iterator[Outcome]:
    for match, outcome in pool.try_map(partial(_play_in_worker, packed(library)), matches):
        yield outcome_of(library, match) if outcome is None else outcome


def _play_in_worker(library: bytes, match: Match) -> Outcome:
    return outcome_of(unpacked(library), match)
