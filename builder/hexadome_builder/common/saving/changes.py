"""Writes and removes several files: all of them, or none."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.saving.journal import Entry, digest_of, locked, transaction
from hexadome_engine.common.errors import HexadomeError


class CannotSave(HexadomeError):
    """Nothing has been changed."""


class Change(NamedTuple):
    path: Path
    before: bytes | str | None
    """What the file must still hold, or the digest of that. None for one that must not exist."""
    after: bytes | Path | None
    """What it is to hold, or a file to copy. None removes it."""


def save(changes: Iterable[Change]) -> None:
    """A generator of changes is run while no other change can be made."""
    with writing(Path()), locked() as state:
        if not (wanted := list(changes)):
            return
        _verify(wanted)
        entries = [_entry(change) for change in wanted]
        parents = {folder for entry in entries for folder in Path(entry.path).parents}
        # Whatever needs room on the disk comes first, so that the rest is only renaming.
        with (
            writing(wanted[0].path),
            transaction(state, entries, sorted(each for each in parents if not each.exists())),
        ):
            for change, entry in zip(wanted, entries, strict=True):
                with writing(change.path):
                    _stage(change, entry)
            for change, entry in zip(wanted, entries, strict=True):
                with writing(change.path):
                    if entry.digest:
                        entry.new.replace(change.path)
                    else:
                        change.path.replace(entry.old)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal into a message that names the file."""
    try:
        yield
    except OSError as error:
        advice = {
            errno.ENOSPC: " Make room on the disk, and try again.",
            errno.EACCES: " See that it is not read-only, or open in another program.",
        }.get(error.errno or 0, "")
        problem = f"`{path}` can't be written: {error.strerror or error}."
        raise CannotSave(terminal_safe(f"{problem} No file was changed.{advice}")) from error


def _verify(changes: Sequence[Change]) -> None:
    names_in = cache(lambda folder: {each.name.casefold() for each in folder.iterdir()})
    for path, before, _ in changes:
        with writing(path):
            if before is None:
                # The folder may later be copied to a case-insensitive disk.
                if path.parent.exists() and path.name.casefold() in names_in(path.parent):
                    raise OSError("it already exists")
                continue
            path.open("r+b").close()  # Renaming would get round a file's being read-only.
            if digest_of(path) != (before if isinstance(before, str) else digest_of(before)):
                raise OSError("it has been edited in the meantime")


def _entry(change: Change) -> Entry:
    digest = None if change.after is None else digest_of(change.after)
    return Entry(str(change.path.absolute()), token_hex(6), change.before is not None, digest)


def _stage(change: Change, entry: Entry) -> None:
    if change.after is None:
        return
    entry.new.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(change.after, Path):
        shutil.copyfile(change.after, entry.new)
    else:
        with entry.new.open("wb") as file:
            file.write(change.after)
            if isinstance(change.before, bytes):
                # The user's own work must be on the disk before its old version goes.
                file.flush()
                os.fsync(file.fileno())
    if entry.existed:
        shutil.copymode(change.path, entry.new)
        shutil.copy2(change.path, entry.old)  # A copy, so that the file is never missing.
