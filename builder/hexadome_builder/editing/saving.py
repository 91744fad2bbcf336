"""Writes several of a user's files: all of them, or none."""

import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from hexadome_builder.reporting import harmless
from hexadome_engine.errors import HexadomeError


class CannotSave(HexadomeError):
    """Nothing has been changed."""


class Change(NamedTuple):
    path: Path
    before: bytes | None
    """What the file must still hold. None for one that must not exist."""
    after: bytes


def save(changes: Sequence[Change]) -> None:
    undo: list[Callable[[], object]] = []
    spares: list[Path] = []
    names_in = cache(lambda folder: {each.name.casefold() for each in folder.iterdir()})
    path = Path()
    try:
        # Whatever needs room on the disk comes first, so that the rest is only renaming.
        for path, before, after in changes:
            if before is None:
                _create(path, after, undo, names_in)
                continue
            with path.open("r+b") as stream:
                if stream.read() != before:
                    raise OSError(0, "it has been edited in the meantime")
            for data in (after, before):
                spares.append(path.with_name(f".{token_hex(6)}.tmp"))
                spares[-1].write_bytes(data)
                shutil.copymode(path, spares[-1])
        replaced = (change.path for change in changes if change.before is not None)
        for path, new, old in zip(replaced, spares[::2], spares[1::2], strict=True):
            undo.append(partial(old.replace, path))
            new.replace(path)
    except BaseException as error:
        for step in reversed(undo):
            with suppress(OSError):
                step()
        if isinstance(error, OSError):
            reason = "it already exists" if isinstance(error, FileExistsError) else error.strerror
            message = f"Can't write `{path}`: {reason}. No file was changed."
            raise CannotSave(harmless(message)) from error
        raise
    finally:
        for spare in spares:
            spare.unlink(missing_ok=True)


def _create(
    path: Path, data: bytes, undo: list[Callable[[], object]], names_in: Callable[[Path], set[str]]
) -> None:
    for folder in reversed(path.parents):
        if not folder.exists():
            folder.mkdir()
            undo.append(folder.rmdir)
    # The pack may go on to a disk on which these are one name.
    if path.name.casefold() in names_in(path.parent):
        raise FileExistsError
    with path.open("xb") as stream:
        undo.append(path.unlink)
        stream.write(data)
