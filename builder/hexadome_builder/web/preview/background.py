"""Slow work in another process, at low priority, so that it never delays a save."""

import _thread
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any

from hexadome_builder.simulation.games.pickling import packed
from hexadome_engine.common.errors import HexadomeError

Send = Callable[[Any], None]

_SECONDS_TO_FINISH = 60
_SECONDS_AT_EXIT = 1
# -P keeps a pack's folder off the import path: a pack runs no code.
_COMMAND = (sys.executable, "-P", "-c", f"from {__name__} import main; main()")


class Job:
    """Runs `work(send, *arguments)`, and hands `receive` whatever it sends.

    `ended` is called once, last of all, with what went wrong or with nothing.
    """

    def __init__(
        self,
        work: Callable[..., None],
        arguments: tuple[object, ...],
        receive: Send,
        ended: Callable[[str], None],
        delay: float = 0,
    ) -> None:
        self._task, self._receive, self._ended = (work, arguments), receive, ended
        self._over = threading.Event()
        self._process: subprocess.Popen[bytes] | None = None
        self._failure = "it ended without warning"
        self._thread = threading.Thread(target=self._supervise, args=(delay,), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """The work gets a KeyboardInterrupt, and may still send what it has."""
        self._over.set()

    def close(self) -> None:
        """Returns once no process is left."""
        self.stop()
        self._thread.join(_SECONDS_AT_EXIT)
        while self._thread.is_alive():
            self._kill()
            self._thread.join(_SECONDS_AT_EXIT)

    def _kill(self) -> None:
        process = self._process
        if process is None or process.poll() is not None:
            return
        with suppress(OSError):
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)  # With any that it started.

    def _supervise(self, delay: float) -> None:
        try:
            if not self._over.wait(delay):
                self._run()
        except OSError as error:
            self._failure = f"it could not start: {error.strerror}"
        finally:
            self._ended(self._failure)

    def _run(self) -> None:
        # In a group of its own, it does not get the terminal's Ctrl+C.
        process = self._process = subprocess.Popen(
            _COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert process.stdin and process.stdout
        listener = threading.Thread(target=self._listen, args=(process.stdout,), daemon=True)
        listener.start()
        with suppress(OSError), process.stdin:
            process.stdin.write(packed(self._task))
            process.stdin.flush()
            self._over.wait()
        with suppress(subprocess.TimeoutExpired):
            process.wait(_SECONDS_TO_FINISH)
        self._kill()
        process.wait()
        listener.join()

    def _listen(self, stream: IO[bytes]) -> None:
        with suppress(EOFError, pickle.UnpicklingError), stream:
            while True:
                is_last, message = pickle.load(stream)
                if is_last:
                    self._failure = message
                    break
                self._receive(message)
        self._over.set()


def main() -> None:
    """The other process. Its input closes when it is to stop, or when the server has died."""
    tasks, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "r+b") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 0)
        os.dup2(nowhere.fileno(), 1)
    if hasattr(os, "nice"):
        os.nice(10)

    def send(message: object, is_last: bool = False) -> None:
        answers.write(packed((is_last, message)))
        answers.flush()

    def interrupt_when_told() -> None:
        os.read(tasks.fileno(), 1)
        _thread.interrupt_main()

    failure = ""
    try:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        work, arguments = pickle.load(tasks)
        threading.Thread(target=interrupt_when_told, daemon=True).start()
        try:
            work(send, *arguments)
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
    except KeyboardInterrupt:
        pass
    except Exception as error:
        failure = str(error) if isinstance(error, HexadomeError) else repr(error)
    with suppress(OSError), answers:
        send(failure, is_last=True)
