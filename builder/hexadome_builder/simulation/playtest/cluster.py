"""Plays batches on a Dask cluster, and gives their tallies in order.

The content travels as a task, not as scattered data, so Dask can redo all that a dead worker held.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from importlib import import_module
from itertools import islice
from typing import Any
from uuid import uuid4

from hexadome_builder.common.process_pool import QUEUED_PER_WORKER
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.simulation.games.pickling import packed
from hexadome_builder.simulation.playtest.options import PlaytestError
from hexadome_builder.simulation.playtest.tallies import Tally
from hexadome_builder.simulation.playtest.trials import (
    Batch,
    Played,
    Trial,
    behaviour_digest_of_sent,
    play_sent,
)

_SECONDS_TO_CONNECT = 10
_POLL_SECONDS = 2
_SAME_VERSION = "Install the same hexadome, with its dask extra, for the scheduler and each worker."


class ClusterLost(PlaytestError):
    """The cluster failed during a run."""


def on_cluster(
    trials: Sequence[Trial], batches: Iterator[Batch], address: str, notify: Callable[[str], None]
) -> Played:
    client = _connect(address)
    try:
        yield from _Run(client, trials, batches, notify).played()
    except Exception as error:
        reason = str(error) if isinstance(error, PlaytestError) else _reason(error)
        raise ClusterLost(terminal_safe(f"The cluster at {address} failed. {reason}")) from error
    finally:
        client.close()


def _connect(address: str) -> Any:
    try:
        distributed = import_module("distributed")
    except ImportError:
        message = '--scheduler needs Dask. In hexadome\'s folder, run: pip install ".[dask]"'
        raise PlaytestError(message) from None
    try:
        return distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError):
        message = f"No Dask scheduler answers at `{address}`."
        help = "Start one with `dask scheduler`, and give its address, as tcp://HOST:8786."
        raise PlaytestError(terminal_safe(f"{message} {help}")) from None


def _reason(error: Exception) -> str:
    return f"It said: {type(error).__name__}: {str(error)[:300]}. {_SAME_VERSION}"


class _Run:
    def __init__(
        self,
        client: Any,
        trials: Sequence[Trial],
        batches: Iterator[Batch],
        notify: Callable[[str], None],
    ) -> None:
        self._client = client
        self._notify = notify
        self._batches = batches
        content = packed(trials)
        self._digest = behaviour_digest_of_sent(content)
        self._content = client.submit(bytes, content, key=f"content-{uuid4().hex}")
        self._sent = deque[tuple[Batch, Any]]()
        self._is_idle = False

    def played(self) -> Played:
        while self._fill_queue():
            batch, future = self._sent[0]
            try:
                tallies = future.result(timeout=_POLL_SECONDS)
            except TimeoutError:
                continue
            self._sent.popleft()
            yield batch, tallies

    def _fill_queue(self) -> bool:
        """Workers come and go, so the queue is measured against those there now."""
        workers = len(self._client.nthreads())
        if not workers and not self._is_idle:
            self._notify("The cluster has no workers. Waiting for `dask worker ADDRESS`.")
        self._is_idle = not workers
        room = max(1, workers) * QUEUED_PER_WORKER - len(self._sent)
        for batch in islice(self._batches, max(0, room)):
            task = (_play_if_same_rules, self._content, self._digest, batch.trial, batch.pairs)
            self._sent.append((batch, self._client.submit(*task, pure=False)))
        return bool(self._sent)


def _play_if_same_rules(
    content: bytes, behaviour_digest: str, trial: int, pairs: range
) -> list[Tally]:
    if _digest_here(content) != behaviour_digest:
        raise PlaytestError(f"A worker plays by other rules, or with another bot. {_SAME_VERSION}")
    return play_sent(content, Batch(trial, pairs))


_digest_here = lru_cache(maxsize=2)(behaviour_digest_of_sent)
