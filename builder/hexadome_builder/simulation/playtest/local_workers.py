"""Plays batches on this machine's cores, and gives their tallies in order."""

import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from contextlib import closing, contextmanager, suppress
from itertools import chain, islice
from multiprocessing import Pipe
from pathlib import Path
from types import FrameType
from typing import Any

from hexadome_builder.common.compiled_engine import handed_down
from hexadome_builder.common.process_pool import MOST_PROCESSES
from hexadome_builder.simulation.games.pickling import (
    GAMES_PER_PROCESS,
    NO_PROCESSES,
    packed,
    pool_of,
)
from hexadome_builder.simulation.playtest.tallies import Tally
from hexadome_builder.simulation.playtest.trials import (
    Batch,
    Trial,
    batches_of,
    play_batch,
    play_sent,
)

Played = Generator[tuple[Batch, list[Tally]], None, None]

QUEUED_PER_WORKER = 4

_hung_up = threading.Event()


def on_processes(trials: Sequence[Trial], jobs: int, compiled: Path | None = None) -> Played:
    """If other processes can't be had, or die, this one plays what is left.

    `compiled` is the folder of an engine for them to play with.
    """
    games = sum(trial.games for trial in trials)
    jobs = min(jobs, MOST_PROCESSES, games // (2 * GAMES_PER_PROCESS))
    batches, unanswered = batches_of(trials), deque[Batch]()
    if jobs > (0 if compiled else 1):
        pool = _on_pool(packed(trials), batches, jobs, unanswered)
        with suppress(*NO_PROCESSES, BrokenExecutor), handed_down(compiled), closing(pool):
            for batch, tallies in pool:
                if compiled and any("game-crash" in tally.faults for tally in tallies):
                    # Compiled code is stricter about types, which is no fault of the cards.
                    tallies = play_batch(trials[batch.trial], batch.pairs)
                yield batch, tallies
    for batch in chain(unanswered, batches):
        yield batch, play_batch(trials[batch.trial], batch.pairs)


def _on_pool(
    content: bytes, batches: Iterable[Batch], jobs: int, unanswered: deque[Batch]
) -> Played:
    futures = deque[Future[list[Tally]]]()
    receiver, line = Pipe(duplex=False)
    pool = pool_of(jobs, _start, receiver)

    def send(count: int) -> None:
        for batch in islice(batches, count):
            unanswered.append(batch)
            futures.append(pool.submit(_play, content, batch))

    try:
        # The processes start now and inherit this, so Ctrl-C can't catch one that is half awake.
        with on_ctrl_c(signal.SIG_IGN):
            send(jobs * QUEUED_PER_WORKER)
        while futures:
            tallies = futures.popleft().result()
            yield unanswered.popleft(), tallies
            send(1)
    finally:
        line.close()
        pool.shutdown(cancel_futures=True)
        receiver.close()


def _start(line: Any) -> None:
    threading.Thread(target=_listen, args=(line,), daemon=True).start()


def _listen(line: Any) -> None:
    """A worker drops its batch when the run ends."""
    with suppress(EOFError, OSError):
        line.recv()
    _hung_up.set()


def _play(content: bytes, batch: Batch) -> list[Tally]:
    return play_sent(content, batch, lambda: not _hung_up.is_set())


@contextmanager
def on_ctrl_c(handler: Callable[[int, FrameType | None], object] | int) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
