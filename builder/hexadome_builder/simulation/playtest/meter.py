"""Progress and the time left, on stderr: a bar in a terminal, and otherwise a line now and then."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hexadome_builder.simulation.playtest.options import Progress

_SECONDS_BETWEEN_LINES = 15
_GAMES_TO_TIME = 40


class Clock:
    """It starts with the first results, as the time before them goes on starting the workers."""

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
    if not sys.stderr.isatty():
        yield _Lines().show
        return
    from rich.console import Console
    from rich.progress import BarColumn
    from rich.progress import Progress as Bar

    console = Console(stderr=True, highlight=False)
    columns = ("Playing", BarColumn(), "{task.description}")
    with Bar(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None)

        def show(progress: Progress) -> None:
            if progress.note:
                console.print(progress.note, markup=False)
            words = f"{in_words(progress)}. Ctrl-C stops and reports."
            bar.update(task, completed=progress.played, total=progress.planned, description=words)

        yield show


class _Lines:
    def __init__(self) -> None:
        self._last = time.monotonic()

    def show(self, progress: Progress) -> None:
        if progress.note:
            print(progress.note, file=sys.stderr, flush=True)
        elif time.monotonic() - self._last > _SECONDS_BETWEEN_LINES:
            self._last = time.monotonic()
            print(in_words(progress), file=sys.stderr, flush=True)
