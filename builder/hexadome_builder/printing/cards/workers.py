"""Other processes that render. This module imports little, so that one can start early."""

import contextlib
import gc
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, ParamSpec, TypeVar

from hexadome_builder.common.process_pool import spawn_context

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

P = ParamSpec("P")
T = TypeVar("T")


class Worker:
    """A process that renders one batch or document at a time, until it is closed."""

    def __init__(self) -> None:
        context = spawn_context()
        # WeasyPrint copies its fonts to a temporary folder, which a stopped process would leave.
        self._scratch = tempfile.TemporaryDirectory(prefix="hexadome-", ignore_cleanup_errors=True)
        self._busy = threading.Lock()
        self._line, far_end = context.Pipe()
        self._process = context.Process(
            target=_serve, args=(far_end, self._scratch.name), daemon=True
        )
        with far_end:
            self._process.start()

    def run(self, task: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T | None:
        """None if it failed. The caller then does the task, and meets any error itself."""
        try:
            with self._busy:
                self._line.send(partial(task, *arguments, **named))
                answer: T = self._line.recv()
        except (EOFError, OSError):
            return None
        return answer

    def stop(self) -> None:
        """Any thread that waits on it is answered with None."""
        self._process.kill()
        self._process.join()

    def close(self) -> None:
        self.stop()
        self._line.close()
        self._scratch.cleanup()


@contextlib.contextmanager
def hired(count: int) -> Iterator[list[Worker]]:
    """Fewer, if the system won't start so many."""
    with contextlib.ExitStack() as stack:
        workers = []
        with contextlib.suppress(OSError):
            for _ in range(count):
                workers.append(stack.enter_context(contextlib.closing(Worker())))
        yield workers


def head_start(jobs: int) -> contextlib.AbstractContextManager[list[Worker]]:
    """A worker that gets ready while packs load, which takes as long."""
    return hired(1 if jobs > 1 and "weasyprint" not in sys.modules else 0)


def _serve(line: "Connection", scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to report.
    threading.Thread(target=_follow_parent, args=(scratch,), daemon=True).start()
    tempfile.tempdir = scratch
    # A batch's objects all live until its end, so that is the only time to look for garbage.
    gc.disable()
    from hexadome_builder.printing.cards.batches import warm_up

    # On any failure the line closes, and the parent takes over.
    with contextlib.suppress(Exception):
        if not line.poll():
            warm_up()
        gc.freeze()
        while True:
            line.send(line.recv()())
            gc.collect()
    shutil.rmtree(scratch, ignore_errors=True)


def _follow_parent(scratch: str) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)
