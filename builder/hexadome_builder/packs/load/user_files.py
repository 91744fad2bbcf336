"""Single files that a command names, such as a team or a replay."""

from pathlib import Path

from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.load.item_reader import ItemFile
from hexadome_builder.packs.load.pack_files import file_name, manifest_in
from hexadome_engine.common.errors import HexadomeError


class FileError(HexadomeError):
    """A file can't be read."""


def read_up_to(path: Path, limit: int) -> bytes:
    """Reads at most `limit + 1` bytes, so that the caller can tell a file that is too big."""
    try:
        with path.open("rb") as stream:
            return stream.read(limit + 1)
    except OSError as error:
        raise FileError(terminal_safe(f"`{path}` can't be read: {error.strerror}.")) from None


def pack_holding(path: Path) -> Path | None:
    folders = (*path.parents, *path.absolute().parents)
    return next((folder for folder in folders if manifest_in(folder)), None)


def is_at(path: Path, pack: LoadedPack, file: ItemFile) -> bool:
    """Whether `path` is this item's file. Both are normalised as the loader does it."""
    folder, wanted = (file_name(p.resolve().as_posix()) for p in (pack.opened.source.path, path))
    return f"{folder}/{file.path}" == wanted
