"""Files that hexadome makes. One is replaced unasked only if it is still as hexadome wrote it."""

import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count
from pathlib import Path

from hexadome_builder.common.cache import digest
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.saving.changes import CannotSave, Change, save, writing
from hexadome_builder.common.saving.journal import digest_of, state_folder
from hexadome_engine.common.names import listed


def write_files(files: Mapping[Path, str | bytes], force: bool = False) -> None:
    """All or none. Each file's digest is recorded in the state folder, not beside it."""

    def changes() -> Iterator[Change]:
        in_the_way = []
        for path, content in files.items():
            data = content if isinstance(content, bytes) else content.encode(errors="replace")
            with writing(path):
                if path.exists() and not path.is_file():
                    streams[path] = data
                    continue
                held, new, record = digest_of(path), digest(data), _record_of(path)
                if held != new:
                    in_the_way += [path] if _is_the_users(path) else []
                    yield Change(path.resolve() if path.is_symlink() else path, held, data)
                if os.access(state_folder(), os.W_OK):
                    yield Change(record, digest_of(record), new.encode())
        protect(in_the_way, force)

    streams: dict[Path, bytes] = {}  # Pipes and devices, such as /dev/stdout.
    save(changes())
    for path, data in streams.items():
        with writing(path):
            path.write_bytes(data)


def require_replaceable(paths: Iterable[Path], force: bool) -> None:
    """Refuses, before a command's slow work, the files that `write_files` would refuse after."""
    protect(filter(_is_the_users, paths), force)


def free_name(path: Path) -> Path:
    """For a file whose name the user didn't choose: numbered, if one of theirs has that name."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not _is_the_users(each))


def protect(paths: Iterable[Path], force: bool) -> None:
    """Refuses to overwrite these files of the user's, unless forced."""
    names = list(map(str, paths))
    if force or not names:
        return
    verb, it = ("are", "them") if names[1:] else ("is", "it")
    raise CannotSave(
        terminal_safe(
            f"{listed(names)} {verb} already there, and not as hexadome left {it}. Nothing was"
            f" written. Move {it} or write somewhere else, or add --force to give {it} up."
        )
    )


def _is_the_users(path: Path) -> bool:
    with writing(path):
        # An empty file, as a script makes to reserve a name, has nothing to lose.
        if not (path.is_file() and path.stat().st_size):
            return False
        held = digest_of(path)
    try:
        return held != _record_of(path).read_text("ascii", "replace")
    except OSError:
        return True


def _record_of(path: Path) -> Path:
    return state_folder() / "written" / digest(os.fsencode(os.path.realpath(path)))
