"""Holds rendered PDFs until they are imposed: in memory at first, and past that on the disk."""

import tempfile
import threading
import weakref
from collections.abc import Callable
from functools import cached_property, partial
from typing import IO

Shelved = bytes | Callable[[], bytes]

_BYTES_IN_MEMORY = 4_000_000


class Shelf:
    def __init__(self) -> None:
        self._total = 0
        self._lock = threading.Lock()

    def put(self, data: bytes) -> Shelved:
        with self._lock:
            self._total += len(data)
            if self._total <= _BYTES_IN_MEMORY:
                return data
            start = self._file.seek(0, 2)
            self._file.write(data)
        return partial(self._read, start, len(data))

    def _read(self, start: int, length: int) -> bytes:
        with self._lock:
            self._file.seek(start)
            return self._file.read(length)

    @cached_property
    def _file(self) -> IO[bytes]:
        file = tempfile.TemporaryFile()  # noqa: SIM115 (it lasts as long as anything on the shelf)
        weakref.finalize(self, file.close)
        return file
