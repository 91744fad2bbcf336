"""What every user of several processes needs to know."""

import contextlib
import os
import threading
from collections.abc import Iterator
from multiprocessing.context import SpawnContext, SpawnProcess

MOST_PROCESSES = 60
"""Windows can't wait on more."""

_SAFE_PATH = "PYTHONSAFEPATH"
_one_at_a_time = threading.RLock()


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def spawn_context() -> SpawnContext:
    """Starts processes as Windows and macOS do, but deaf to the current folder's Python files."""
    if os.name == "posix":
        from multiprocessing import resource_tracker

        with _safe_path():
            resource_tracker.ensure_running()
    return _Context()


@contextlib.contextmanager
def _safe_path() -> Iterator[None]:
    """Or a new process would import a `signal.py` that lay in this folder, which may be a pack."""
    with _one_at_a_time:
        before = os.environ.get(_SAFE_PATH)
        os.environ[_SAFE_PATH] = "1"
        try:
            yield
        finally:
            # The program that called us may start scripts that need their own folder.
            if before is None:
                del os.environ[_SAFE_PATH]
            else:
                os.environ[_SAFE_PATH] = before


class _Process(SpawnProcess):
    def start(self) -> None:
        with _safe_path():
            super().start()


class _Context(SpawnContext):
    Process = _Process
