"""Starting the processes that play games, and sending cards to them."""

import io
import os
import pickle
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import fields, is_dataclass
from multiprocessing import parent_process
from typing import Any, TypeVar

from hexadome_builder.common.process_pool import spawn_context
from hexadome_engine.common.spec import Part

T = TypeVar("T")

GAMES_PER_PROCESS = 5
"""For fewer games than this, a process costs more to start than it saves."""
NO_PROCESSES = (OSError, NotImplementedError)
"""What starting a pool raises in a sandbox that has no semaphores."""


def pool_of(count: int, start: Callable[[T], None], argument: T) -> ProcessPoolExecutor:
    """Each process calls `start(argument)` first, and none outlives this one."""
    return ProcessPoolExecutor(count, spawn_context(), _wake, (start, argument))


def packed(content: object) -> bytes:
    """A pickle of anything that holds parts, for another process."""
    stream = io.BytesIO()
    _FieldsOnly(stream).dump(content)
    return stream.getvalue()


def _wake(start: Callable[[T], None], argument: T) -> None:
    # Ctrl-C is the first process's to report.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()
    start(argument)


def _follow_parent() -> None:
    """A parent that is killed can't shut its pool down."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


class _FieldsOnly(pickle.Pickler):
    """Leaves out what parts have cached: some of it counts by identity, which a copy loses."""

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, Part) and is_dataclass(value):
            return _rebuilt, (type(value), {f.name: getattr(value, f.name) for f in fields(value)})
        return NotImplemented


def _rebuilt(cls: type[Part], values: dict[str, object]) -> Part:
    return cls(**values)
