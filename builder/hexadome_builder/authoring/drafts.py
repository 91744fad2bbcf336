"""Changes to a pack's files, which can be loaded and checked before any is written."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from hexadome_builder.checks import static_report
from hexadome_builder.checks.static.own_words import UNCONFIRMED_WORDS
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.saving.changes import CannotSave, Change, save
from hexadome_builder.packs import Loaded, LoadedPack, LoadError, load_packs
from hexadome_builder.packs.load.discovery import find_targets, pack_around, shipped_packs
from hexadome_builder.packs.load.loader import load_unsaved
from hexadome_builder.packs.load.pack_files import Folder, manifest_in
from hexadome_builder.packs.yaml.load_errors import listed
from hexadome_builder.simulation.games.mechanics import named_by
from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.common.values import short_id


class NotEditable(HexadomeError):
    """What was named is not one pack of the user's own, in a folder."""


@dataclass
class Draft:
    loaded: Loaded
    """The pack as it is on the disk."""
    files: dict[str, bytes] = field(default_factory=dict)
    """New and changed files, by their paths inside the pack."""
    unwritten: Mapping[str, bytes] = field(default_factory=dict)
    """Of a new pack: the files that it starts with, which are saved with the rest."""
    _read: dict[str, bytes] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.loaded.packs:
            raise LoadError(*self.loaded.diagnostics)

    @classmethod
    def of(cls, target: str | None, naming: str = "at the end of the command") -> "Draft":
        """With no target, the pack that the current folder is in, or the only one in it.

        `naming` tells the user where in the command a pack's name goes.
        """
        return cls(load_packs([_own_folder(target, naming)]))

    @classmethod
    def of_new(cls, folder: Path, files: Mapping[str, bytes]) -> "Draft":
        return cls(load_unsaved(folder, files), unwritten=files)

    @property
    def pack(self) -> LoadedPack:
        return self.loaded.packs[0]

    @property
    def folder(self) -> Folder:
        assert isinstance(self.pack.opened.source, Folder)
        return self.pack.opened.source

    def original(self, path: str) -> bytes | None:
        if path in self.folder.sizes and path not in self._read:
            self._read[path] = self.folder.read(path)
        return self._read.get(path)

    def hidden(self, name: str) -> bytes | None:
        """The original of a hidden file, which the loader passes over."""
        path = self.folder.path / name
        with suppress(OSError):
            if path.is_file():
                self._read[name] = path.read_bytes()
        return self._read.get(name)

    def path_for(self, kind: str, id: str) -> str:
        """A folder spelt `Tactics` is the same one on some disks, so its spelling is kept."""
        tops = (path.partition("/")[0] for path in self.folder.sizes if "/" in path)
        return f"{next((top for top in tops if top.lower() == kind), kind)}/{id}.yaml"

    def load_with_changes(self) -> Loaded:
        return load_unsaved(self.folder.path, {**self.unwritten, **self.files})

    def new_findings(self, after: Loaded) -> list[Diagnostic]:
        """The findings that the changes would add. Words can be confirmed only once saved."""
        old = {_identity(found) for found in static_report(self.loaded)}
        return [
            replace(found, severity="warning") if found.code == UNCONFIRMED_WORDS.name else found
            for found in static_report(after)
            if _identity(found) not in old
        ]

    def shadowed_ids(self, after: Loaded) -> Iterator[tuple[str, str]]:
        """Each new id that hides a required pack's, with a file that meant that one."""
        old, new = self.pack, after.packs[0]
        fresh = {new.files[key].item for key in new.files.keys() - old.files.keys()}
        for key, file in old.files.items():
            now = new.files.get(key)
            if not (file.item and now and now.item):
                continue
            meant = {short_id(item.id) for item in named_by(file.item, old.library)}
            meant |= {short_id(file.base_id)} if file.base_id else set()
            base = new.library.of_kind(file.kind).get(now.base_id or "")
            for item in filter(None, (*named_by(now.item, new.library), base)):
                if item in fresh and short_id(item.id) in meant:
                    yield short_id(item.id), self.folder.shown(file.path)

    def save(self) -> None:
        save(self.changes())

    def changes(self) -> list[Change]:
        root = self.folder.path.resolve()
        for path in self.files:
            if not self.folder.path_of(path).resolve().is_relative_to(root):
                where = self.folder.shown(path)
                raise CannotSave(
                    terminal_safe(f"`{where}` lies behind a link that leaves the pack.")
                )
        changes = []
        for path, data in {**self.unwritten, **self.files}.items():
            before = None if path in self.unwritten else self.original(path)
            if before != data:
                changes.append(Change(self.folder.path_of(path), before, data))
        return changes


def _identity(found: Diagnostic) -> tuple[str, str, str | None]:
    return found.code, found.message, found.span.file if found.span else None


def _own_folder(target: str | None, naming: str) -> Path:
    inside = pack_around() or Path()
    paths = [found.path for found in find_targets(inside if target is None else target)]
    if len(paths) > 1:
        problem = f"Which pack: {listed(map(str, paths))}? Name it {naming}."
    elif paths[0].is_file():
        problem = f"`{target}` is not a folder. If it is a zip, unzip it, and name the folder."
    elif not manifest_in(paths[0]):
        where = "here" if target is None else f"in `{target}`"
        problem = (
            f"There is no pack {where}. Name its folder {naming}, or start one:"
            " hexadome new pack my-pack"
        )
    elif target in shipped_packs() and not manifest_in(Path(target)):
        problem = (
            f"`{target}` comes with hexadome, and an update would undo your changes. Start a pack"
            " of your own: hexadome new pack my-pack"
        )
    else:
        return paths[0]
    raise NotEditable(terminal_safe(problem))
