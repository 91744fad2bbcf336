"""The folder that `serve` was given: the packs in it, and where the page may write."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from hexadome_builder.common.cache import digest
from hexadome_builder.common.data import data_folder
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.saving.changes import CannotSave, Change, save
from hexadome_builder.packs.load.discovery import find_targets
from hexadome_builder.packs.load.pack_files import manifest_in

RECEIVED = "received"
"""The folder that keeps the zips which were opened in the page."""


class ServedFolder:
    def __init__(self, root: Path) -> None:
        """`root` is a folder of packs, which may be empty, or one pack's folder or zip."""
        self.root = root.resolve()
        self.id = digest(os.fsencode(self.root))[:16]
        """Tells it from other folders that were served at the same address."""
        # A pack whose pack.yaml is missing is served too, for the page to say so.
        has_items = any(
            any((self.root / kind).glob("*.y*ml")) for kind in ("characters", "tactics")
        )
        self.is_one_pack = self.root.is_file() or bool(manifest_in(self.root)) or has_items

    @property
    def can_add_packs(self) -> bool:
        return not self.is_one_pack and self.may_write(self.root)

    def packs(self) -> dict[str, Path]:
        """The user's packs as they are now, by folder or zip name. `load_packs` takes these."""
        if self.is_one_pack:
            return {self.root.name: self.root}
        found = find_targets(self.root) if self.root.is_dir() else []
        zips = sorted(self.root.glob(f"{RECEIVED}/*.zip"))
        paths = [*(each.path for each in found if each.path != self.root), *zips]
        return {path.name: path for path in paths if not path.is_symlink()}

    def may_write(self, path: Path) -> bool:
        """Links are followed, so that none leads out of the folder or into a shipped pack."""
        real, shipped = path.resolve(), data_folder("content").resolve()
        inside = self.root.is_dir() and real.is_relative_to(self.root)
        return inside and not real.is_relative_to(shipped)

    def save(self, changes: Iterable[Change], own: Iterable[Change] = ()) -> None:
        """How any route writes a file: all the changes or none, and only where it may.

        `own` are hexadome's records of them, in its state folder.
        """
        save(chain(self._allowed(changes), own))

    def _allowed(self, changes: Iterable[Change]) -> Iterator[Change]:
        for change in changes:
            if not self.may_write(change.path):
                problem = f"`{change.path.name}` is not in a folder of yours that is being served."
                raise CannotSave(terminal_safe(f"{problem} No file was changed."))
            yield change
