"""Lets a change to several files be undone, even after its process is killed.

The journal names every file before any is touched. Each new version is staged beside its file, and
the old one is kept until the journal is marked as committed.
"""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_state_path

_OPEN, _COMMITTED = "open.journal", "committed.journal"


class Entry(NamedTuple):
    path: str
    token: str
    existed: bool
    digest: str | None
    """Of the new version. None if the file is being removed."""

    @property
    def new(self) -> Path:
        return Path(self.path).with_name(f".hexadome-{self.token}.new")

    @property
    def old(self) -> Path:
        return Path(self.path).with_name(f".hexadome-{self.token}.old")


def state_folder() -> Path:
    """Not inside the cache, since users may delete that at any time."""
    return Path(os.environ.get("HEXADOME_STATE") or user_state_path("hexadome", appauthor=False))


def digest_of(content: bytes | Path) -> str | None:
    """None for a path that is not a file."""
    if isinstance(content, bytes):
        return hashlib.sha256(content).hexdigest()
    if not content.is_file():
        return None
    with content.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def locked() -> Iterator[Path]:
    """Waits for any other change to end. Gives the folder for the journal."""
    from filelock import FileLock  # Imported late: it is slow to load.

    with ExitStack() as stack:
        folder = state_folder()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / "lock"))
        except OSError:
            # An account without a home folder can still write files.
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="hexadome-")))
            stack.enter_context(FileLock(folder / "lock"))
        _resolve_journal(folder)
        yield folder


def recover() -> None:
    """Undoes or finishes what a killed process left."""
    with suppress(OSError):
        if any((state_folder() / name).exists() for name in (_OPEN, _COMMITTED)):
            with locked():
                pass


@contextmanager
def transaction(folder: Path, entries: list[Entry], new_folders: list[Path]) -> Iterator[None]:
    """The entries' changes last only if the block reaches its end."""
    with _watchdog(folder):
        try:
            with (folder / _OPEN).open("w", encoding="ascii") as file:
                json.dump([entries, list(map(str, new_folders))], file)
                file.flush()
                os.fsync(file.fileno())
            yield
            (folder / _OPEN).replace(folder / _COMMITTED)
        finally:
            _resolve_journal(folder)


@contextmanager
def _watchdog(folder: Path) -> Iterator[None]:
    """A second process waits for the lock, so a kill is cleaned up without another command."""
    nowhere = subprocess.DEVNULL
    command = [sys.executable, "-P", "-m", __name__]
    environment = {**os.environ, "HEXADOME_STATE": str(folder)}
    with subprocess.Popen(
        command,
        env=environment,
        stdin=nowhere,
        stdout=nowhere,
        stderr=nowhere,
        start_new_session=True,
    ) as watcher:
        try:
            yield
        finally:
            watcher.kill()


def _resolve_journal(folder: Path) -> None:
    """Undoes an open journal, or finishes a committed one. Safe to repeat after a kill."""
    for name, resolve in ((_OPEN, _undo), (_COMMITTED, _finish)):
        try:
            entries, new_folders = json.loads((folder / name).read_bytes())
        except FileNotFoundError:
            continue
        except ValueError:  # Cut short, so no file had been touched.
            entries, new_folders = [], []
        for entry in entries:
            with suppress(OSError):
                resolve(Entry(*entry))
        for made in reversed(new_folders):
            with suppress(OSError):
                Path(made).rmdir()
        (folder / name).unlink()


def _undo(entry: Entry) -> None:
    path = Path(entry.path)
    # Anything else in its place was saved after the kill, and stays.
    if not entry.new.exists() and digest_of(path) == entry.digest:
        if entry.old.exists():
            entry.old.replace(path)
        elif not entry.existed:
            path.unlink()
    entry.old.unlink(missing_ok=True)
    entry.new.unlink(missing_ok=True)


def _finish(entry: Entry) -> None:
    entry.old.unlink(missing_ok=True)


if __name__ == "__main__":
    with locked():
        pass
