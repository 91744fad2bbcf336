"""The preview's state: a pack that is reloaded after each save, and shared by every tab."""

import secrets
import threading
import time
import traceback
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from hexadome_builder.common import defaults
from hexadome_builder.common.cache import default_folder
from hexadome_builder.common.data import data_folder
from hexadome_builder.packs.yaml import limits
from hexadome_builder.printing.base.errors import MissingPango
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.settings import Written, options_from
from hexadome_builder.printing.pdf import renderer
from hexadome_builder.web.drawing import DRAWING
from hexadome_builder.web.preview import cards_pdf
from hexadome_builder.web.preview.file_watcher import Watched, changes
from hexadome_builder.web.preview.full_check import FullCheck
from hexadome_builder.web.preview.gallery import Gallery, GalleryState
from hexadome_builder.web.preview.matchups import Matchups
from hexadome_builder.web.preview.pack_snapshot import Entry, PackSnapshot, read, read_one
from hexadome_builder.web.preview.playtests import Playtests
from hexadome_builder.web.preview.rankings import published_values
from hexadome_engine.common.errors import HexadomeError

_SECONDS_OF_QUIET = 0.8
"""Reading the whole pack waits so long after a save: it would slow the drawing of the card."""
_MOST_EXTRA_QUIET = 1.5
"""A pack that is slow to read waits longer, or the reading would run into the next edit."""


@dataclass(frozen=True)
class PreviewState:
    """The result of one reload."""

    snapshot: PackSnapshot = field(default_factory=PackSnapshot)
    options: PrintOptions = field(default_factory=PrintOptions)
    notices: tuple[str, ...] = ()
    saved: Entry | None = None
    """The item whose file was saved last."""
    check: FullCheck | None = None
    is_read: bool = False
    can_print: bool = False


class LivePack:
    def __init__(self, path: Path, settings: Path, full_checks: bool = True) -> None:
        """`path` is a pack's folder or zip; `settings` may hold saved print options."""
        self.path, self._settings, self._full_checks = path, settings, full_checks
        self.now = PreviewState()
        self.matchups = Matchups(self.notify)
        self.playtests = Playtests(path, self.notify)
        self._changed = threading.Condition()
        self._revision = secrets.token_hex(8)
        self._language = defaults.LANGUAGE
        self._galleries: dict[str, tuple[PrintOptions, Gallery]] = {}
        self._loading = threading.Lock()
        self._publishing = threading.RLock()
        self._quick_reads: dict[Path, bytes] = {}
        """The files that have been read by themselves since the whole pack was."""
        self._last_quick_read = 0.0
        self._closing = threading.Event()
        self._watcher = threading.Thread(target=self._watch, daemon=True)

    def start(self) -> None:
        self._watcher.start()

    def close(self) -> None:
        self._closing.set()
        self.notify()
        # Long enough for the watcher to stop, but not for a large pack to load.
        self._watcher.join(2)
        self.matchups.close()
        self.playtests.close()
        if self.now.check:
            self.now.check.job.close()

    @property
    def revision(self) -> str:
        """Changes whenever a page might."""
        return self._revision

    def notify(self) -> None:
        with self._changed:
            self._revision = secrets.token_hex(8)
            self._changed.notify_all()

    def wait_for_change(self, revision: str, seconds: float) -> bool:
        with self._changed:
            # A page that asks just as the server stops must not be kept waiting.
            return self._changed.wait_for(
                lambda: self._revision != revision or self._closing.is_set(), seconds
            )

    def read_at_least_once(self) -> PreviewState:
        with self._changed:
            self._changed.wait_for(lambda: self.now.is_read or self._closing.is_set())
        return self.now

    def saved(self, paths: Collection[Path]) -> None:
        """The page has written these files. Returns once `now` shows them."""
        if not self._read_quickly(paths):
            with self._publishing:
                self._last_quick_read = time.monotonic()
                self._reload_or_report(paths, patiently=False)

    def render(
        self, now: PreviewState, language: str, only: Collection[str] | None = None
    ) -> GalleryState:
        """`only` are the keys of the entries that are wanted, in order, if not all are."""
        if not now.can_print:
            return GalleryState()
        with DRAWING:
            self._language = language
            options, gallery = self._galleries.get(language, (None, None))
            if gallery is None or options != now.options:
                gallery = Gallery(language, now.options)
                self._galleries[language] = now.options, gallery
            return gallery.render(now.snapshot, only)

    def jpeg(self, key: str, dpi: int) -> bytes | None:
        with DRAWING:
            found = (gallery.picture(key) for _, gallery in self._galleries.values())
            picture = next(filter(None, found), None)
            return picture.jpeg(dpi) if picture else None

    def pdf(self, ids: Collection[str], language: str, chosen: Written) -> bytes:
        """`chosen` options go over the saved ones."""
        # Read anew: the watcher may not have seen the last save yet, or may still be reading it.
        snapshot = self._read()
        with DRAWING:
            return cards_pdf.cards_pdf(snapshot, ids, language, self.options(chosen))

    def _read(self) -> PackSnapshot:
        with self._loading:
            return read(self.path, self.now.snapshot)

    def _watch(self) -> None:
        quiet = _SECONDS_OF_QUIET
        for paths in changes(self._watched, self._closing):
            self._read_quickly(paths)
            while (left := self._last_quick_read + quiet - time.monotonic()) > 0:
                if self._closing.wait(left):
                    return
            began = time.thread_time()
            self._reload_or_report(paths)
            quiet = _SECONDS_OF_QUIET + min(time.thread_time() - began, _MOST_EXTRA_QUIET)
            with suppress(HexadomeError):
                published_values()  # Fills the cache, so that no page has to wait for it.

    def _read_quickly(self, paths: Collection[Path]) -> bool:
        """If they are one item's file, shows it without waiting for the rest of the pack."""
        with self._publishing:
            now, root = self.now, self.path.resolve()
            entries = [e for e in now.snapshot.entries.values() if root / e.path in paths]
            if len(paths) != 1 or not entries or now.snapshot.trouble or not now.snapshot.pack:
                return False
            (path,) = paths
            try:
                if path.is_symlink() or path.stat().st_size > limits.YAML_FILE_BYTES:
                    return False
                data = path.read_bytes()
                if self._quick_reads.get(path) == data:
                    return True
                snapshot = read_one(now.snapshot, entries[0], data)
            except Exception:
                return False  # Reading the whole pack will report it.
            if now.check:
                now.check.job.stop()
            self._quick_reads[path], self._last_quick_read = data, time.monotonic()
            saved = snapshot.entries[entries[0].key]
            self.now = replace(now, snapshot=snapshot, saved=saved, check=None)
        self.notify()
        return True

    def _reload_or_report(self, paths: Collection[Path], patiently: bool = True) -> None:
        try:
            self._reload(paths, patiently)
        except Exception as error:
            # Keep watching after a failed load.
            if not isinstance(error, HexadomeError | OSError):
                traceback.print_exc()
            snapshot = self.now.snapshot.outdated(trouble=f"The pack can't be read: {error}")
            self.now = replace(self.now, snapshot=snapshot, check=None, is_read=True)
        self.notify()

    def _reload(self, changed: Collection[Path], patiently: bool = True) -> None:
        began = time.monotonic()
        notices, can_print = [], True
        try:
            options = self.options({})
        except HexadomeError as error:
            options = replace(self.now.options, cache=default_folder())
            notices.append(f"The saved print options are not in use. {error}")
        try:
            renderer.require_pango()
        except MissingPango as error:
            can_print = False
            notices.append(f"Cards are shown as text only. {error}")
        snapshot = self._read()
        root = self.path.resolve()
        saved = [entry for entry in snapshot.entries.values() if root / entry.path in changed]
        last = saved[0] if len(saved) == 1 else None
        with self._publishing:
            if patiently and self._last_quick_read > began:
                return  # This is already out of date, and the watcher will be back.
            if self.now.check:
                self.now.check.job.stop()
            # The watcher sees the page's saves too, and starts the check then.
            wanted = self._full_checks and patiently and snapshot.is_valid
            wanted = wanted and not self._closing.is_set()
            check = FullCheck(self.path, options, self.notify) if wanted else None
            self.now = PreviewState(snapshot, options, tuple(notices), last, check, True, can_print)
            self._quick_reads.clear()

    def options(self, chosen: Written) -> PrintOptions:
        saved_in = self._settings if self._settings.is_file() else None
        return replace(options_from(chosen, saved_in), cache=default_folder())

    def _watched(self) -> Watched:
        snapshot, shipped = self.now.snapshot, data_folder("content")
        required = snapshot.pack.requirements if snapshot.pack else []
        places = [each.opened.source.path.absolute() for each in required]
        places = [self.path, shipped, *(one for one in places if not one.is_relative_to(shipped))]
        files = [self._settings, *(place for place in places if not place.is_dir())]
        if any(finding.code == "missing-pack" for finding in snapshot.findings):
            files += self.path.parent.glob("*/[Pp]ack.y*ml")
        return Watched(places, files)
