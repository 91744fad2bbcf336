"""Progress and the time left, on stderr: a bar in a terminal, and otherwise a line now and then."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hexadome_builder.common.progress import progress_bar
from hexadome_builder.simulation.playtest.options import Progress

_SECONDS_BETWEEN_LINES = 15
_GAMES_TO_TIME = 40


class Clock:
    """Estimates the time left. It starts at the first result, to leave out workers' start-up."""

    def __init__(self, planned: int) -> None:
        self._planned = planned
        self._first, self._started = 0, 0.0

    def seconds_left(self, played: int) -> float | None:
        if not self._first:
            self._first, self._started = played, time.monotonic()
        # Workers deliver in bursts, so the first few results say little.
        if played - self._first < max(1, min(self._planned // 10, _GAMES_TO_TIME)):
            return None
        elapsed = time.monotonic() - self._started
        return elapsed * (self._planned - played) / (played - self._first)


def in_words(progress: Progress) -> str:
    done = f"{progress.played:,} of {progress.planned:,} games"
    if progress.seconds_left is None:
        return done
    minutes, seconds = divmod(round(progress.seconds_left), 60)
    return f"{done}, {minutes}:{seconds:02} left"


@contextmanager
def meter() -> Iterator[Callable[[Progress], None]]:
    last_line = time.monotonic()

    def show(progress: Progress) -> None:
        nonlocal last_line
        words = in_words(progress)
        update_bar(progress.played, progress.planned, f"{words}. Ctrl-C stops and reports.")
        if progress.note:
            print(progress.note, file=sys.stderr, flush=True)
        elif not sys.stderr.isatty() and time.monotonic() - last_line > _SECONDS_BETWEEN_LINES:
            last_line = time.monotonic()
            print(words, file=sys.stderr, flush=True)

    with progress_bar("Playing") as update_bar:
        yield show
