"""Lets the rules, which can't be paused, wait in a thread of their own for a person's answer."""

import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Generic, TypeVar

T = TypeVar("T")


class _Abandoned(BaseException):
    """Not an Exception, so that nothing on the way out takes it for a fault of the game's."""


class Pausable(Generic[T]):
    """Only one of the two threads ever runs, so the caller may read whatever the work writes."""

    def __init__(self, work: Callable[[], None]) -> None:
        self._answers: SimpleQueue[T | _Abandoned] = SimpleQueue()
        self._stops: SimpleQueue[None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)

    def start(self) -> None:
        """Returns once the work has paused or ended, as `resume` does."""
        self._thread.start()
        self._stops.get()

    def pause(self) -> T:
        """For the work to call."""
        self._stops.put(None)
        if isinstance(answer := self._answers.get(), _Abandoned):
            raise answer
        return answer

    def resume(self, answer: T) -> None:
        self._answers.put(answer)
        self._stops.get()

    def abandon(self) -> None:
        self._answers.put(_Abandoned())
        self._thread.join()

    def _run(self, work: Callable[[], None]) -> None:
        try:
            with suppress(_Abandoned):
                work()
        finally:
            self._stops.put(None)
