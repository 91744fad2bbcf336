"""The folder that `serve` was given: the packs in it, and where the page may write."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from hexadome_builder.common.data import data_folder
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.saving.changes import CannotSave, Change, save
from hexadome_builder.packs.load.discovery import find_targets
from hexadome_builder.packs.load.pack_files import manifest_in


class ServedFolder:
    def __init__(self, root: Path) -> None:
        """`root` is a folder of packs, which may be empty, or one pack's folder or zip."""
        self.root = root.resolve()

    @property
    def is_one_pack(self) -> bool:
        return self.root.is_file() or manifest_in(self.root) is not None

    def packs(self) -> dict[str, Path]:
        """The user's packs as they are now, by their folders' names. `load_packs` takes these."""
        if self.is_one_pack:
            return {self.root.name: self.root}
        found = find_targets(self.root) if self.root.is_dir() else []
        return {each.path.name: each.path for each in found if each.path != self.root}

    def may_write(self, path: Path) -> bool:
        """Links are followed, so that none leads out of the folder or into a shipped pack."""
        real, shipped = path.resolve(), data_folder("content").resolve()
        inside = self.root.is_dir() and real.is_relative_to(self.root)
        return inside and not real.is_relative_to(shipped)

    def save(self, changes: Iterable[Change]) -> None:
        """How any route writes a file: all the changes or none, and only where it may."""
        save(self._allowed(changes))

    def _allowed(self, changes: Iterable[Change]) -> Iterator[Change]:
        for change in changes:
            if not self.may_write(change.path):
                problem = f"`{change.path.name}` is not in a folder of yours that is being served."
                raise CannotSave(terminal_safe(f"{problem} No file was changed."))
            yield change
