"""A pack's files, in a folder or a zip. Nothing outside the pack can be read through them."""

import os
import re
import unicodedata
import zipfile
import zlib
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import IO

from hexadome_builder.common.diagnostics import Span
from hexadome_builder.packs.yaml import limits
from hexadome_builder.packs.yaml.load_errors import Faults, LoadError, quoted, refusal, suggestion

_IGNORED = re.compile(
    r"[._~].*|#.*#|.*(~|\.(bak|old|orig|rej|swp|tmp)|:Zone\.Identifier)"
    r"|node_modules|Thumbs\.db|desktop\.ini|Icon\r",
    re.IGNORECASE,
)
_ABSOLUTE = re.compile(r"/|[A-Za-z][A-Za-z0-9+.-]*:")
_MANIFEST = re.compile(r"pack\.ya?ml", re.IGNORECASE)
_NEVER_NAMED = (".yaml", ".yml", ".json", ".md", ".txt", ".pdf", ".xlsx", ".csv", ".html")
"""No card names such a file, so none is suggested for a picture or a font that is missing."""
READ_ERRORS = (OSError, zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError)


def is_ignored(name: str) -> bool:
    """A draft, a backup or a system's own file, which is never read."""
    return bool(_IGNORED.fullmatch(name))


def is_manifest(name: str) -> bool:
    return bool(_MANIFEST.fullmatch(name))


def file_name(name: str) -> str:
    """In Unicode form NFC, since macOS stores accents as separate characters."""
    return unicodedata.normalize("NFC", name)


def manifest_in(folder: Path) -> Path | None:
    with suppress(OSError):
        return next((path for path in sorted(folder.iterdir()) if is_manifest(path.name)), None)
    return None


class Source(ABC):
    def __init__(self, path: Path) -> None:
        self.path = path
        self.label = path.as_posix()
        """The pack's root as the user should see it."""
        self.sizes: dict[str, int] = {}
        """Every file that is not ignored, by its path inside the pack."""

    def shown(self, name: str) -> str:
        return name if self.label == "." else f"{self.label}/{name}"

    def read(self, relative_path: str, limit: int = limits.ASSET_BYTES) -> bytes:
        name = self._find(relative_path)
        span = Span(self.shown(name))
        data = b""
        try:
            if self.sizes[name] <= limit:
                with self._open(name) as stream:
                    # Asking for the whole limit would set that much memory aside for each file.
                    data = stream.read(self.sizes[name] + 1)
                    if len(data) > self.sizes[name]:
                        data += stream.read(limit)
        except READ_ERRORS as error:
            reason = getattr(error, "strerror", None) or "it is damaged"
            help = "Check that it opens, or get a fresh copy."
            raise refusal("unreadable", f"This file can't be read: {reason}.", help, span) from None
        if max(len(data), self.sizes[name]) > limit:
            message = f"This file is over the limit of {limits.in_words(limit)}."
            raise refusal("too-big", message, "Make it smaller, or take it out of the pack.", span)
        return data

    def _find(self, relative_path: str) -> str:
        path = tidy_path(relative_path)
        if leaves_the_pack(path):
            raise refusal(
                "outside-pack",
                f"{quoted(relative_path)} is not inside the pack.",
                "Copy the file into the pack, and give its path from there, such as art/hero.png.",
                Span(self.label),
            )
        if path in self.sizes:
            return path
        # A pack made on Windows or a Mac may spell a file's name in another case.
        alike = [name for name in self.sizes if name.casefold() == path.casefold()]
        if len(alike) == 1:
            return alike[0]
        same_type = [name for name in self.sizes if not name.lower().endswith(_NEVER_NAMED)]
        raise refusal(
            "missing-file",
            f"The pack has no file {quoted(relative_path)}.",
            suggestion(path, same_type, "Copy the file into the pack."),
            Span(self.label),
        )

    @abstractmethod
    def _open(self, name: str) -> IO[bytes]: ...

    def _too_many_files(self) -> LoadError:
        message = f"This pack has more than {limits.FILES:,} files."
        help = "Take out what the cards don't use, or split the pack."
        return refusal("too-many-files", message, help, Span(self.label))

    def _refuse_link(self, name: str, faults: Faults) -> None:
        faults.error(
            "outside-pack",
            f"{quoted(name)} is a link or a device, not one of the pack's own files.",
            "Put a copy of the real file or folder in its place.",
            Span(self.shown(name)),
        )


class Folder(Source):
    def __init__(self, path: Path, faults: Faults, unsaved: Mapping[str, bytes]) -> None:
        """Reads give the contents in `unsaved` instead of those on the disk."""
        super().__init__(path)
        self._paths: dict[str, Path] = {}
        self._unsaved = unsaved
        self._root = path.resolve()
        # A new pack is loaded before its folder is made.
        pending, seen = [(self._root, "")] if path.exists() else [], 0
        while pending:
            folder, prefix = pending.pop()
            try:
                with os.scandir(folder) as entries:
                    for entry in entries:
                        if (seen := seen + 1) > limits.FILES:
                            raise self._too_many_files()
                        if is_ignored(entry.name):
                            continue
                        name = prefix + file_name(entry.name)
                        if entry.is_dir(follow_symlinks=False):
                            pending.append((Path(entry.path), f"{name}/"))
                        else:
                            self._add(name, entry, faults)
            except OSError as error:
                message = f"This folder can't be read: {error.strerror}."
                help = "Check that you are allowed to open it."
                raise refusal("unreadable", message, help, Span(self.shown(prefix))) from None
        self.sizes |= {name: len(data) for name, data in unsaved.items()}

    def _add(self, name: str, entry: os.DirEntry[str], faults: Faults) -> None:
        path = Path(os.path.realpath(entry.path) if entry.is_symlink() else entry.path)
        if (entry.is_symlink() and not path.is_relative_to(self._root)) or not path.is_file():
            self._refuse_link(name, faults)
        else:
            self._paths[name] = path
            self.sizes[name] = entry.stat().st_size

    def path_of(self, name: str) -> Path:
        """Where a file is, as the disk spells it, or where a new one would go."""
        return self._paths.get(name, self.path / name)

    def _open(self, name: str) -> IO[bytes]:
        unsaved = self._unsaved.get(name)
        return self._paths[name].open("rb") if unsaved is None else BytesIO(unsaved)


def tidy_path(path: str) -> str:
    path = unicodedata.normalize("NFC", path).replace("\\", "/")
    steps = [step for step in path.split("/") if step not in ("", ".")]
    return ("/" if path.startswith("/") else "") + "/".join(steps)


def leaves_the_pack(path: str) -> bool:
    return bool(_ABSOLUTE.match(path)) or ".." in path.split("/")
