"""Moves a finished build into the output folder: all of it, or nothing.

Each folder keeps a ledger of the files that builds wrote there, and only those are ever removed.
"""

import contextlib
import hashlib
import json
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from hexadome_builder.printing.errors import OutputError

LEDGER = ".hexadome-build.json"
_LOCK = ".hexadome-lock"
_STAGING = ".hexadome-staging"


@dataclass(frozen=True)
class Ledger:
    files: Mapping[str, str] = field(default_factory=dict)
    """The digest of each file, by its path inside the folder."""
    cards: Mapping[str, str] = field(default_factory=dict)
    """The digest of each card as it was last printed."""
    documents: bool = False

    @staticmethod
    def read(folder: Path) -> "Ledger":
        try:
            stored = json.loads((folder / LEDGER).read_bytes())
            return Ledger(dict(stored["files"]), dict(stored["cards"]), bool(stored["documents"]))
        except (OSError, ValueError, TypeError, KeyError):
            return Ledger()


@dataclass(frozen=True)
class Delivery:
    source: Path
    """A scratch folder with everything that is to be in the target."""
    target: Path
    cards: Mapping[str, str]
    documents: bool
    keep_earlier: bool = False
    """Whether earlier files stay, even those that this build did not write again."""

    @property
    def names(self) -> list[str]:
        files = (path for path in self.source.rglob("*") if path.is_file())
        return sorted(path.relative_to(self.source).as_posix() for path in files)


def publish(deliveries: Sequence[Delivery], out: Path) -> None:
    from filelock import FileLock

    staging = out / _STAGING
    try:
        out.mkdir(parents=True, exist_ok=True)
        with FileLock(out / _LOCK):
            shutil.rmtree(staging, ignore_errors=True)
            try:
                changes: dict[Path, Path | None] = {}
                for number, delivery in enumerate(deliveries):
                    changes |= _stage(delivery, staging / str(number))
                _swap_in(changes, staging)
            finally:
                shutil.rmtree(staging, ignore_errors=True)
    except OSError as error:
        raise unwritable(error, out) from error


def unwritable(error: OSError, folder: Path) -> OutputError:
    return OutputError(
        f"Can't write to {folder}: {error.strerror or error}. Earlier output is unchanged. See that"
        " it is a folder of yours, that the disk has room, and that no program has its files open."
    )


def _stage(delivery: Delivery, staged: Path) -> dict[Path, Path | None]:
    """Copies to the output's own disk. Gives each path's new file, or None to remove it."""
    names, target = delivery.names, delivery.target
    earlier = Ledger.read(target)
    staged.mkdir(parents=True)
    changes: dict[Path, Path | None] = {}
    for number, name in enumerate(names):
        changes[target / name] = shutil.copyfile(delivery.source / name, staged / str(number))
    files = {name: _digest(delivery.source / name) for name in names}
    if delivery.keep_earlier:
        files = {**earlier.files, **files}
    for name, written in earlier.files.items():
        if name not in files and _is_untouched(target / name, written, target):
            changes[target / name] = None
    ledger = Ledger(files, {**earlier.cards, **delivery.cards}, delivery.documents)
    (staged / LEDGER).write_bytes(json.dumps(asdict(ledger), indent=1).encode())
    return {**changes, target / LEDGER: staged / LEDGER}


def _swap_in(changes: Mapping[Path, Path | None], staging: Path) -> None:
    """Only renames, each undone if a later one fails.

    Every old file leaves before a new one comes, so not even a power cut mixes two builds.
    """
    moves = [
        (path, staging / f"old-{number}")
        for number, path in enumerate(changes)
        if path.is_file() and path.name != LEDGER
    ]
    ledgers = [
        (path, staging / f"ledger-{n}") for n, path in enumerate(changes) if _is_ledger(path)
    ]
    arrivals = [(new, path) for path, new in changes.items() if new]
    # A ledger is last to leave and first to arrive, so it lists whatever a crash leaves behind.
    moves += ledgers + sorted(arrivals, key=lambda move: move[1].name != LEDGER)
    begun: list[tuple[Path, Path]] = []
    try:
        for source, destination in moves:
            destination.parent.mkdir(parents=True, exist_ok=True)
            begun.append((source, destination))
            source.replace(destination)
    except BaseException:
        for source, destination in reversed(begun):
            if not source.exists():
                destination.replace(source)
        raise
    for folder in {path.parent for path, new in changes.items() if new is None}:
        with contextlib.suppress(OSError):
            folder.rmdir()


def _is_ledger(path: Path) -> bool:
    return path.name == LEDGER and path.is_file()


def _is_untouched(path: Path, written: str, folder: Path) -> bool:
    inside = path.resolve().is_relative_to(folder.resolve())
    return inside and path.is_file() and _digest(path) == written


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
