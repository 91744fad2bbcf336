"""Plays batches on this machine's cores, and gives their tallies in order."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from itertools import chain, islice
from multiprocessing import get_context, parent_process
from types import FrameType
from typing import Any

from hexadome_builder.playing.workers import GAMES_PER_PROCESS, packed
from hexadome_builder.playtest.tallies import Tally
from hexadome_builder.playtest.trials import Batch, Trial, batches_of, play_batch, play_sent
from hexadome_builder.processes import MOST_PROCESSES

Played = Generator[tuple[Batch, list[Tally]], None, None]

QUEUED_PER_WORKER = 4

_hung_up = threading.Event()


def on_processes(trials: Sequence[Trial], jobs: int) -> Played:
    """If other processes can't be had, or die, this one plays what is left."""
    games = sum(trial.games for trial in trials)
    jobs = min(jobs, MOST_PROCESSES, games // (2 * GAMES_PER_PROCESS))
    batches, unanswered = batches_of(trials), deque[Batch]()
    if jobs > 1:
        # Some sandboxes have no semaphores.
        with suppress(OSError, NotImplementedError, BrokenExecutor):
            yield from _on_pool(packed(trials), batches, jobs, unanswered)
    for batch in chain(unanswered, batches):
        yield batch, play_batch(trials[batch.trial], batch.pairs)


def _on_pool(
    content: bytes, batches: Iterable[Batch], jobs: int, unanswered: deque[Batch]
) -> Played:
    futures = deque[Future[list[Tally]]]()
    context = get_context("spawn")
    receiver, line = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start, (receiver,))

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
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_listen, args=(line,), daemon=True).start()


def _listen(line: Any) -> None:
    """A worker drops its batch when the run ends, and doesn't outlive a parent that is killed."""
    with suppress(EOFError, OSError):
        line.recv()
    _hung_up.set()
    if parent := parent_process():
        parent.join()
        os._exit(1)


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
