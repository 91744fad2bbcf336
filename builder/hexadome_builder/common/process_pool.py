"""The pool of worker processes that renders cards, plays games and reads workbooks.

Workers ignore Ctrl-C, which the main process reports. They exit at once, even in the middle of a
task, when the pool is closed or the main process is killed.
"""

import gc
import logging
import os
import shutil
import signal
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import Pipe, get_context
from multiprocessing.connection import Connection, wait
from typing import Self, TypeVar
from weakref import WeakSet

Item = TypeVar("Item")
T = TypeVar("T")

QUEUED_PER_WORKER = 4
"""Short tasks sent ahead, so that one slow task doesn't leave the other workers idle."""
_MAX_WORKERS = 60
"""Windows can't wait on more."""
_WORKER_DIED = (
    "A worker process stopped unexpectedly, perhaps for lack of memory. The work goes on in one"
    " process, with the same result. A lower --jobs uses less memory."
)
_WORKER_ENVIRONMENT = {
    # Or a worker would import a `signal.py` from the current folder, which may be a pack.
    "PYTHONSAFEPATH": "1",
    # After a kill, Python removes the pool's semaphores, and needn't warn about it.
    "PYTHONWARNINGS": "ignore:resource_tracker",
}
_environment_lock = threading.Lock()
_pools: "WeakSet[ProcessPool]" = WeakSet()


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class ProcessPool:
    """Up to `size` workers, each started when it is needed, which first call `initializer`.

    The caller does what `try_map` couldn't: when `size` is 0, the system allows no processes, a
    worker has died, or the task raised an error, which the caller then meets itself.
    """

    def __init__(self, size: int, initializer: Callable[[], object] | None = None) -> None:
        self.size = min(size, _MAX_WORKERS)
        self._executor: ProcessPoolExecutor | None = None
        self._cleanup = ExitStack()
        _pools.add(self)
        if size:
            # A sandbox may have no semaphores.
            with suppress(OSError, NotImplementedError), _spawning():
                self._executor = self._open(initializer)

    def _open(self, initializer: Callable[[], object] | None) -> ProcessPoolExecutor:
        # Workers exit without removing their temporary files, such as WeasyPrint's fonts.
        scratch = tempfile.TemporaryDirectory(prefix="hexadome-", ignore_cleanup_errors=True)
        self._cleanup.enter_context(scratch)
        their_end, our_end = Pipe(duplex=False)
        self._cleanup.enter_context(their_end)
        arguments = their_end, scratch.name, initializer
        executor = ProcessPoolExecutor(self.size, get_context("spawn"), _start_worker, arguments)
        self._cleanup.callback(executor.shutdown, cancel_futures=True)
        self._cleanup.enter_context(our_end)
        # Or the executor would wait for ever for the rest of a result that was half sent.
        self._cleanup.callback(executor._result_queue._writer.close)  # type: ignore[attr-defined]
        return executor

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._executor = None
        with uninterrupted():
            self._cleanup.close()

    def submit(self, task: Callable[..., T], *arguments: object) -> Future[T]:
        """Runs the task only in a worker. With none left, the future raises `BrokenExecutor`."""
        if executor := self._executor:
            with suppress(OSError, BrokenExecutor), _spawning():
                return executor.submit(_run_task, task, *arguments)
        refused = Future[T]()
        refused.set_exception(BrokenExecutor())
        return refused

    def run(self, task: Callable[..., T], *arguments: object) -> T:
        """In a worker, or failing that in this process."""
        result = self._result_of(self.submit(task, *arguments))
        return task(*arguments) if result is None else result

    def try_map(
        self, task: Callable[[Item], T], items: Iterable[Item], ahead: int | None = None
    ) -> Iterator[tuple[Item, T | None]]:
        """Each item in order, with its result, or with None if no worker managed it.

        Unlike `Executor.map`, it takes only `ahead` more items than it has given back.
        """
        ahead = ahead or self.size * QUEUED_PER_WORKER
        pending = deque[tuple[Item, Future[T]]]()
        for item in items:
            pending.append((item, self.submit(task, item)))
            if len(pending) > ahead:
                oldest, future = pending.popleft()
                yield oldest, self._result_of(future)
        for item, future in pending:
            yield item, self._result_of(future)

    def _result_of(self, future: Future[T]) -> T | None:
        with suppress(Exception):
            try:
                return future.result()
            except BrokenExecutor:
                if self._executor:
                    self._executor = None
                    logging.getLogger("hexadome").warning(_WORKER_DIED)
        return None


def _close_all() -> None:
    for pool in list(_pools):
        pool.close()


# After Ctrl-C a daemon thread's pool is still open, and Python would wait for its tasks. A plain
# `atexit` hook runs only after that wait.
threading._register_atexit(_close_all)  # type: ignore[attr-defined]


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Puts Ctrl-C off until the block has ended."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    received: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, frame: received.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if received:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def _spawning() -> Iterator[None]:
    """Sets what a new process inherits, and puts it back for the program that called us."""
    with uninterrupted(), _environment_lock, ExitStack() as restore:
        for name, value in _WORKER_ENVIRONMENT.items():
            if name in os.environ:
                restore.callback(os.environ.update, {name: os.environ[name]})
            else:
                restore.callback(os.environ.pop, name)
            os.environ[name] = os.environ.get(name) or value
        if os.name == "posix":
            # Or Ctrl-C would give a traceback from a worker that is still importing.
            usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            restore.callback(signal.pthread_sigmask, signal.SIG_SETMASK, usual)
        yield


def _start_worker(pool: Connection, scratch: str, initializer: Callable[[], object] | None) -> None:
    def exit_when_the_pipe_closes() -> None:
        wait([pool])
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_when_the_pipe_closes, daemon=True).start()
    tempfile.tempdir = scratch
    if initializer:
        initializer()


def _run_task(task: Callable[..., T], *arguments: object) -> T:
    if not gc.isenabled():
        gc.collect()  # An initializer may turn the collector off, to collect only between tasks.
    try:
        return task(*arguments)
    except Exception as error:
        # An error that can't be unpickled would break the whole pool.
        raise RuntimeError(repr(error)) from error
