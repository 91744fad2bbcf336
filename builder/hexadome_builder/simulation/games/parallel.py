"""Plays many games on all cores, and gives their outcomes in order."""

import pickle
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from typing import Self

from hexadome_builder.common.process_pool import MOST_PROCESSES
from hexadome_builder.simulation.games.matches import Match, Outcome, outcome_of
from hexadome_builder.simulation.games.pickling import NO_PROCESSES, packed, pool_of
from hexadome_engine.model.library import Library

_QUEUED_PER_WORKER = 2

_library = Library()
"""In a worker, the library that it was started with."""


class Workers:
    """This process and `jobs - 1` others. If the others can't be had, it plays every game."""

    def __init__(
        self, library: Library, jobs: int, is_busy: Callable[[], bool] = lambda: False
    ) -> None:
        """While `is_busy()`, this process leaves the games to the others."""
        self._is_busy = is_busy
        self._library = library
        self._others = min(jobs, MOST_PROCESSES) - 1
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        if self._others > 0:
            with suppress(*NO_PROCESSES):
                self._pool = pool_of(self._others, _start, packed(self._library))
        return self

    def __exit__(self, *exception: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def outcomes(self, matches: Sequence[Match]) -> Iterator[Outcome]:
        unstarted = deque(enumerate(matches))
        sent: dict[int, Future[Outcome]] = {}
        played: dict[int, Outcome] = {}

        def supply() -> None:
            while unstarted and (future := self._send(unstarted[0][1], sent)):
                sent[unstarted.popleft()[0]] = future

        for index, match in enumerate(matches):
            if self._is_busy():
                supply()
            # Until the next outcome is in, keep the others supplied and play alongside them.
            while unstarted and index not in played:
                if index in sent and (sent[index].done() or self._is_busy()):
                    break
                own, own_match = unstarted.popleft()
                supply()
                played[own] = self._play(own_match)
            yield played.pop(index) if index in played else self._collect(sent.pop(index), match)

    def _send(self, match: Match, sent: dict[int, Future[Outcome]]) -> Future[Outcome] | None:
        busy = sum(not future.done() for future in sent.values())
        if self._pool is None or busy >= self._others * _QUEUED_PER_WORKER:
            return None
        try:
            return self._pool.submit(_play_in_worker, match)
        except (BrokenExecutor, OSError):
            self._others = 0
            return None

    def _collect(self, future: Future[Outcome], match: Match) -> Outcome:
        try:
            return future.result()
        except BrokenExecutor:
            return self._play(match)

    def _play(self, match: Match) -> Outcome:
        return outcome_of(self._library, match)


def _start(packed_library: bytes) -> None:
    global _library
    _library = pickle.loads(packed_library)


def _play_in_worker(match: Match) -> Outcome:
    return outcome_of(_library, match)
