"""Tells when files have changed, however an editor saves them."""

import os
import threading
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import watchfiles

from hexadome_builder.packs.load.pack_files import is_ignored

_DEBOUNCE_MS = 50
"""Changes closer than this are one save: an editor may empty a file and then write it."""
_LONGEST_BURST_MS = 600
_POLL_MS = 250
_POLLS_BETWEEN_SCANS = 12


@dataclass(frozen=True)
class Watched:
    folders: Collection[Path]
    """Followed with all that is in them."""
    files: Collection[Path] = ()
    """Looked at a few times a second, since they may be replaced or not yet exist."""

    def stamps(self) -> dict[Path, tuple[int, ...]]:
        """What changes when a watch must be set up anew."""
        stamps = {folder: _stamp(folder)[:1] for folder in self.folders}
        return stamps | {file: _stamp(file) for file in self.files}


def changes(watched: Callable[[], Watched], stop: threading.Event) -> Iterator[set[Path]]:
    """The paths that changed. An empty set, sent when watching starts, means any may have."""
    polling: bool | None = None
    while not stop.is_set():
        try:
            yield from _until_replaced(watched, stop, polling)
        except (OSError, RuntimeError):
            # The system has no watches left to give, or a folder went just as it was reached.
            polling = True
            stop.wait(_POLL_MS / 1000)
            yield set()


def _until_replaced(
    watched: Callable[[], Watched], stop: threading.Event, polling: bool | None
) -> Iterator[set[Path]]:
    places = watched()
    stamps = places.stamps()
    folders = {folder.resolve() for folder in places.folders if folder.is_dir()}
    batches = watchfiles.watch(
        *folders,
        watch_filter=lambda _, path: _matters(Path(path), folders),
        debounce=_LONGEST_BURST_MS,
        step=_DEBOUNCE_MS,
        stop_event=stop,
        rust_timeout=_POLL_MS,
        yield_on_timeout=True,
        force_polling=polling,
        ignore_permission_denied=True,
    )
    seen: set[tuple[Path, tuple[int, ...]]] = set()
    for number, batch in enumerate(batches):
        paths = {Path(path) for _, path in batch}
        # A network drive sends no events, so the files are also compared now and then.
        if paths or number % _POLLS_BETWEEN_SCANS == 0:
            before, seen = seen, {(file, _stamp(file)) for file in _files_in(folders)}
            paths = paths or {file for file, _ in (before ^ seen if number else ())}
        if paths or number == 0:
            yield paths
        # A folder made again can get its old inode, so its removal counts too.
        removed = any(Path(path) in folders for how, path in batch if how == how.deleted)
        if removed or watched().stamps() != stamps:
            return


def _files_in(folders: Collection[Path]) -> Iterator[Path]:
    for folder, inner, names in (step for each in folders for step in os.walk(each)):
        inner[:] = [name for name in inner if not is_ignored(name)]
        yield from (Path(folder, name) for name in names if not is_ignored(name))


def _matters(path: Path, folders: Collection[Path]) -> bool:
    inside = (path.relative_to(folder) for folder in folders if path.is_relative_to(folder))
    return any(not any(map(is_ignored, relative.parts)) for relative in inside)


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_mtime_ns, status.st_size
