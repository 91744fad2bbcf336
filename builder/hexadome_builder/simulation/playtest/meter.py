"""Progress and the time left, on stderr: a bar in a terminal, and otherwise a line now and then."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hexadome_builder.common.progress import progress_bar
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.translatable import Translatable, in_a_row
from hexadome_builder.simulation.playtest.options import Progress

_SECONDS_BETWEEN_LINES, _SECONDS_TO_THE_FIRST = 15, 5
_GAMES_TO_TIME = 40


class Clock:
    """Estimates the time left. It starts at the first result, to leave out workers' start-up."""

    def __init__(self) -> None:
        self._first, self._started = 0, 0.0

    def seconds_left(self, played: int, planned: int) -> float | None:
        if not self._first:
            self._first, self._started = played, time.monotonic()
        # Workers deliver in bursts, so the first few results say little.
        if played - self._first < max(1, min(planned // 10, _GAMES_TO_TIME)):
            return None
        elapsed = time.monotonic() - self._started
        return elapsed * (planned - played) / (played - self._first)


def in_words(progress: Progress) -> str:
    done = Translatable(
        "{played:,} of at most {planned:,} games"
        if progress.may_end_sooner
        else "{played:,} of {planned:,} games",
        played=progress.played,
        planned=progress.planned,
    )
    if progress.seconds_left is not None:
        minutes, seconds = divmod(round(progress.seconds_left), 60)
        done = Translatable(
            "{done}, at most {time} left" if progress.may_end_sooner else "{done}, {time} left",
            done=done,
            time=f"{minutes}:{seconds:02}",
        )
    return in_a_row((progress.estimate, done))


@contextmanager
def meter() -> Iterator[Callable[[Progress], None]]:
    last_line = time.monotonic() - _SECONDS_BETWEEN_LINES + _SECONDS_TO_THE_FIRST

    def show(progress: Progress) -> None:
        nonlocal last_line
        words = terminal_safe(in_words(progress))
        update_bar(progress.played, progress.planned, f"{words}. Ctrl-C stops and reports.")
        if progress.note:
            print(terminal_safe(progress.note), file=sys.stderr, flush=True)
        elif not sys.stderr.isatty() and time.monotonic() - last_line > _SECONDS_BETWEEN_LINES:
            last_line = time.monotonic()
            print(words, file=sys.stderr, flush=True)

    with progress_bar("Playing") as update_bar:
        yield show
