"""A pack in a zip file, or several."""

import io
import stat
import struct
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import IO

from hexadome_builder.common.diagnostics import Span
from hexadome_builder.packs.load.pack_files import (
    READ_ERRORS,
    Source,
    is_ignored,
    is_manifest,
    leaves_the_pack,
    tidy_path,
)
from hexadome_builder.packs.yaml import limits
from hexadome_builder.packs.yaml.load_errors import Faults, quoted, refusal

_ZIP_AGAIN = "Zip the pack's folder again, with no password."


class SeveralPacks(Exception):
    """A zip holds more than one pack, and each must be opened by its root."""

    def __init__(self, roots: list[str]) -> None:
        self.roots = roots


class _ReopeningFile(io.RawIOBase):
    """A file that is open only during each read, since Windows can't replace an open file."""

    def __init__(self, path: Path) -> None:
        self._path, self._at = path.absolute(), 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        with self._path.open("rb") as file:
            file.seek(self._at)
            self._at = file.seek(offset, whence)
        return self._at

    def read(self, size: int = -1) -> bytes:
        with self._path.open("rb") as file:
            file.seek(self._at)
            data = file.read(size)
        self._at += len(data)
        return data


class Zip(Source):
    """Read in place: nothing is ever unpacked to the disk."""

    def __init__(self, path: Path, faults: Faults, root: str | None) -> None:
        super().__init__(path)
        try:
            if _index_size(path) > limits.ZIP_INDEX_BYTES:
                raise self._too_many_files()
            self._archive = zipfile.ZipFile(_ReopeningFile(path))
        except (*READ_ERRORS, struct.error):
            message = "This is not a zip file, or it is damaged."
            raise refusal("bad-zip", message, _ZIP_AGAIN, Span(self.label)) from None
        entries = self._checked_entries()
        root = self._root(list(entries)) if root is None else root
        self.label = f"{self.label}/{root}".rstrip("/")
        self._entries = {
            name.removeprefix(root): entry
            for name, entry in entries.items()
            if name.startswith(root)
        }
        for name, entry in self._entries.items():
            if stat.S_ISLNK(entry.external_attr >> 16):
                self._refuse_link(name, faults)
            else:
                self.sizes[name] = entry.file_size

    def _checked_entries(self) -> dict[str, zipfile.ZipInfo]:
        span = Span(self.label)
        entries: dict[str, zipfile.ZipInfo] = {}
        for entry in self._archive.infolist():
            name = tidy_path(_entry_name(entry))
            if leaves_the_pack(name):
                message = f"The zip's entry {quoted(name)} points outside the pack."
                raise refusal("outside-pack", message, _ZIP_AGAIN, span)
            is_folder = not name or entry.filename.endswith(("/", "\\"))
            if is_folder or any(map(is_ignored, name.split("/"))):
                continue
            if name in entries:
                raise refusal("bad-zip", f"The zip holds {quoted(name)} twice.", _ZIP_AGAIN, span)
            if entry.flag_bits & 1:
                raise refusal("bad-zip", "The zip is locked with a password.", _ZIP_AGAIN, span)
            # Python can't cap how much the other methods unpack at a time.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                help = "Zip the pack's folder again with the ordinary method, Deflate."
                raise refusal("bad-zip", "The zip is packed in an unusual way.", help, span)
            entries[name] = entry
        if len(entries) > limits.FILES:
            raise self._too_many_files()
        if sum(entry.file_size for entry in entries.values()) > limits.UNZIPPED_BYTES:
            message = f"Unzipped, this pack is over {limits.in_words(limits.UNZIPPED_BYTES)}."
            raise refusal("too-big", message, "Use smaller pictures, or split the pack.", span)
        return entries

    def _root(self, names: list[str]) -> str:
        """The folder that holds pack.yaml, as a prefix of the entries' names."""
        splits = (name.rpartition("/") for name in names)
        roots = {folder + slash for folder, slash, file in splits if is_manifest(file)}
        outermost: list[str] = []
        for root in sorted(roots):
            if not (outermost and root.startswith(outermost[-1])):
                outermost.append(root)
        if len(outermost) > limits.PACKS_IN_ZIP:
            message = f"The zip holds more than {limits.PACKS_IN_ZIP} packs."
            raise refusal("bad-zip", message, "Split it into several zips.", Span(self.label))
        if len(outermost) > 1:
            raise SeveralPacks(outermost)
        return outermost[0] if outermost else ""

    def _open(self, name: str) -> IO[bytes]:
        return self._archive.open(self._entries[name])


def _entry_name(entry: zipfile.ZipInfo) -> str:
    """Macs write names in UTF-8 without the flag that says so."""
    if not entry.flag_bits & 0x800:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode("utf-8")
    return entry.filename


def _index_size(path: Path) -> int:
    """How much `zipfile` would parse on opening it, which it does with no limit."""
    with path.open("rb") as stream:
        stream.seek(max(path.stat().st_size - 66 * limits.KB, 0))
        tail = stream.read()
    end = tail.rindex(b"PK\x05\x06")
    if end >= 76 and tail[end - 76 : end - 72] == b"PK\x06\x06":  # the Zip64 record overrules
        return int(struct.unpack_from("<Q", tail, end - 36)[0])
    return int(struct.unpack_from("<I", tail, end + 12)[0])
