"""Moves a finished build into the output folder: all of it, or nothing.

Each folder has a record of the files that builds wrote there, so that only those are replaced.
"""

import contextlib
import json
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from hexadome_builder.common.saving.changes import Change, save, writing
from hexadome_builder.common.saving.journal import digest_of
from hexadome_builder.common.saving.outputs import protect

BUILD_RECORD = ".hexadome-build.json"


@dataclass(frozen=True)
class BuildRecord:
    files: Mapping[str, str | None] = field(default_factory=dict)
    """The digest of each file, by its path inside the folder."""
    cards: Mapping[str, str] = field(default_factory=dict)
    """The digest of each card as it was last printed."""
    documents: bool = False
    omitted: Sequence[str] = ()
    """The keys of `cards` that the folder's present files don't show."""

    @staticmethod
    def read(folder: Path) -> "BuildRecord":
        try:
            stored = json.loads((folder / BUILD_RECORD).read_bytes())
            files, cards = dict(stored["files"]), dict(stored["cards"])
            return BuildRecord(
                files, cards, bool(stored["documents"]), list(stored.get("omitted", ()))
            )
        except (OSError, ValueError, TypeError, KeyError):
            return BuildRecord()


@dataclass(frozen=True)
class StagedFolder:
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


def publish(staged_folders: Sequence[StagedFolder], force: bool = False) -> list[Path]:
    """Returns the files that it wrote or removed. An unchanged file is left alone."""
    changes: list[Change] = []

    def planned() -> Iterator[Change]:
        in_the_way: list[Path] = []
        for staged in staged_folders:
            with writing(staged.target):
                changes.extend(_changes(staged, in_the_way))
        protect(in_the_way, force)
        yield from changes

    save(planned())
    for folder in {change.path.parent for change in changes if change.after is None}:
        with contextlib.suppress(OSError):
            folder.rmdir()
    return [change.path for change in changes if change.path.name != BUILD_RECORD]


def stage(files: Mapping[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def publish_files(files: Mapping[str, bytes], target: Path, force: bool = False) -> None:
    """Makes these the folder's output, in place of any earlier output."""
    with tempfile.TemporaryDirectory(prefix="hexadome-") as scratch:
        with writing(Path(scratch)):
            stage(files, Path(scratch))
        publish([StagedFolder(Path(scratch), target, {}, False)], force)


def _changes(staged: StagedFolder, in_the_way: list[Path]) -> Iterator[Change]:
    """Adds to `in_the_way` each file that would be replaced but that the user made or edited."""
    source, target = staged.source, staged.target
    earlier = BuildRecord.read(target)
    files = {name: digest_of(source / name) for name in staged.names}
    stale = [] if staged.keep_earlier else [name for name in earlier.files if name not in files]
    inside = (name for name in stale if (target / name).resolve().is_relative_to(target.resolve()))
    for name in (*files, *inside):
        held = digest_of(target / name)
        if held != files.get(name):
            if held not in (None, earlier.files.get(name)):
                in_the_way.append(target / name)
            yield Change(target / name, held, source / name if name in files else None)
    cards = {**earlier.cards, **staged.cards}
    if staged.keep_earlier:
        record = BuildRecord({**earlier.files, **files}, cards, earlier.documents, earlier.omitted)
    else:
        record = BuildRecord(files, cards, staged.documents, sorted(cards.keys() - staged.cards))
    data = json.dumps(asdict(record), indent=1).encode()
    if (held := digest_of(target / BUILD_RECORD)) != digest_of(data):
        yield Change(target / BUILD_RECORD, held, data)
