"""The packs that the page has opened, each followed by a watcher and with its own history."""

import threading
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from pathlib import Path

from starlette.exceptions import HTTPException

from hexadome_builder.authoring.drafts import Draft, NotEditable
from hexadome_builder.common.saving.changes import Change
from hexadome_builder.packs import LoadedPack, load_packs
from hexadome_builder.packs.load.discovery import shipped_packs
from hexadome_builder.web.preview.live_pack import LivePack
from hexadome_builder.web.served_folder import ServedFolder
from hexadome_builder.web.studio.files.history import History


class OpenedPack:
    def __init__(self, folder: ServedFolder, name: str, live: LivePack) -> None:
        self.folder, self.name, self.live = folder, name, live
        self.history = History(folder, live.path)

    @property
    def is_editable(self) -> bool:
        return self.live.path.is_dir() and self.folder.may_write(self.live.path)

    @property
    def loaded(self) -> LoadedPack:
        """As last read, which may be a moment behind the files."""
        if pack := self.live.read_at_least_once().snapshot.pack:
            return pack
        raise NotEditable("This pack can't be read. Mend its pack.yaml first.")

    def draft(self) -> Draft:
        """Of the files as they are now."""
        if not self.is_editable:
            raise NotEditable("This pack can't be changed here. Copy the card to a pack of yours.")
        return Draft(load_packs([self.live.path]))

    def save(self, changes: Sequence[Change], label: Mapping[str, str], gesture: str = "") -> None:
        """Returns once the page would show the change."""
        self.history.save(changes, label, gesture)
        self.live.saved([change.path for change in changes])


class OpenPacks:
    def __init__(self, folder: ServedFolder, settings: Path, full_checks: bool = True) -> None:
        """`settings` may hold saved print options."""
        self.folder, self.settings, self._full_checks = folder, settings, full_checks
        self._opened: dict[str, OpenedPack] = {}
        self._lock = threading.Lock()

    def named(self, name: str) -> OpenedPack:
        """One of the user's, or else a shipped one. With no name, the one that is served alone."""
        name = name or (self.folder.root.name if self.folder.is_one_pack else "")
        with self._lock:
            if name not in self._opened:
                path = (shipped_packs() | self.folder.packs()).get(name)
                if path is None:
                    raise HTTPException(HTTPStatus.NOT_FOUND, "There is no such pack here.")
                path = path.resolve()
                # The shipped packs have been checked already.
                is_shipped = path in map(Path.resolve, shipped_packs().values())
                live = LivePack(path, self.settings, self._full_checks and not is_shipped)
                live.start()
                self._opened[name] = OpenedPack(self.folder, name, live)
            return self._opened[name]

    def close(self) -> None:
        for each in list(self._opened.values()):
            each.live.close()
