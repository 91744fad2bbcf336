"""What is slow to make, kept between runs: rendered pages and playtests' baselines.

The cache only ever saves time: an entry that is damaged, gone or can't be written is a miss.
"""

import contextlib
import hashlib
import os
import time
import uuid
from collections.abc import Iterable
from pathlib import Path

from platformdirs import user_cache_path

_DAY = 24 * 60 * 60
_UNUSED_FOR = 30 * _DAY
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def default_folder() -> Path:
    chosen = os.environ.get("HEXADOME_CACHE")
    return Path(chosen or user_cache_path("hexadome", appauthor=False, opinion=False))


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest_of_files(paths: Iterable[Path]) -> str:
    contents = sorted((path.name, digest(path.read_bytes())) for path in paths if path.is_file())
    return digest(ascii(contents).encode())


class Cache:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, nothing is kept."""
        self._folder = folder and folder / "rendered"

    def get(self, key: str) -> bytes | None:
        if self._folder is None:
            return None
        path = self._folder / key
        try:
            stored = path.read_bytes()
        except OSError:
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        checksum, data = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        return data if checksum == _checksum(key, data) else None

    def put(self, key: str, data: bytes) -> None:
        if self._folder is None:
            return
        unfinished = self._folder / f"{uuid.uuid4().hex}.part"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            unfinished.write_bytes(_checksum(key, data) + data)
            unfinished.replace(self._folder / key)
        except OSError:
            with contextlib.suppress(OSError):
                unfinished.unlink()

    def forget_unused(self) -> None:
        """Drops what no build has used for a month. Looks at most once a day."""
        if self._folder is None:
            return
        stamp = self._folder / "swept"
        now = time.time()
        with contextlib.suppress(OSError):
            if stamp.exists() and now - stamp.stat().st_mtime < _DAY:
                return
            stamp.touch()
            for path in self._folder.iterdir():
                if now - path.stat().st_mtime > _UNUSED_FOR:
                    path.unlink()


def _checksum(key: str, data: bytes) -> bytes:
    return hashlib.sha256(key.encode() + data).digest()
