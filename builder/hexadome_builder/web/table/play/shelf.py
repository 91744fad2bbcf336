"""The packs that a table plays with: the shipped ones and some of the user's, read once a save."""

import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from stat import S_ISREG

from hexadome_builder.checks import static_checks
from hexadome_builder.checks.static.card_rules import TACTIC_COUNT
from hexadome_builder.common.cache import digest
from hexadome_builder.common.diagnostics import errors_in
from hexadome_builder.packs import Loaded, LoadedPack, load_packs
from hexadome_builder.packs.load.discovery import shipped_besides, shipped_packs
from hexadome_builder.simulation.replays.migration import load_as_understood
from hexadome_builder.web.served_folder import ServedFolder
from hexadome_builder.web.table.view.words import Speaker
from hexadome_builder.wording import Wording
from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.model.library import Library

_MOST_KEPT = 4


class TableError(HexadomeError):
    """What was asked of the table can't be done. Nothing has changed."""


@dataclass(eq=False)
class Shelf:
    loaded: Loaded
    version: str
    """Changes whenever one of the user's files does."""

    def __post_init__(self) -> None:
        self._voices: dict[str, tuple[Speaker, Wording]] = {}

    @property
    def library(self) -> Library:
        return self.loaded.library

    @cached_property
    def pack(self) -> LoadedPack:
        """One that requires all the others, since a card is worded and drawn from a pack."""
        every = (each for pack in self.loaded.packs for each in (*pack.requirements, pack))
        *others, last = dict.fromkeys(every)
        return replace(last, requirements=others)

    def voices(self, language: str) -> tuple[Speaker, Wording]:
        """For the table's own sentences, and for the cards'."""
        if language not in self._voices:
            self._voices[language] = Speaker(self.library, language), Wording(self.pack, language)
        return self._voices[language]


class Shelves:
    def __init__(self, folder: ServedFolder) -> None:
        self.folder = folder
        self._kept: dict[tuple[object, ...], Shelf] = {}
        self._loading = threading.Lock()

    def open(self, names: Sequence[str], former: bool = False) -> Shelf:
        """`former` is for a game that release 0.1 saved."""
        served = self.folder.packs()
        if missing := [name for name in names if name not in served]:
            raise TableError(f"This game needs the pack `{missing[0]}`, which is not here.")
        paths = [served[name] for name in names]
        return self._shelf([*shipped_besides(paths).values(), *paths], _version(paths), former)

    def open_copies(self, zips: Mapping[str, Path], former: bool) -> Shelf:
        """Packs as a game has kept them, by their ids."""
        version = digest(ascii(sorted(zips.items())).encode())[:12]
        return self._shelf([*{**shipped_packs(), **zips}.values()], version, former)

    def _shelf(self, targets: Sequence[Path], version: str, former: bool) -> Shelf:
        key = (*targets, version, former)
        with self._loading:
            is_kept = key in self._kept
            shelf = self._kept.pop(key) if is_kept else Shelf(_load(targets, former), version)
            self._kept[key] = shelf
            for old in list(self._kept)[:-_MOST_KEPT]:
                del self._kept[old]
            return self._kept[key]


def _version(paths: Sequence[Path]) -> str:
    stamps = []
    for file in (file for path in paths for file in (path, *path.rglob("*"))):
        # An editor's temporary file may be gone by now.
        with suppress(OSError):
            if S_ISREG((now := file.stat()).st_mode):
                stamps.append((str(file), now.st_mtime_ns, now.st_size))
    return digest(ascii(sorted(stamps)).encode())[:12]


def _load(targets: Sequence[Path], former: bool) -> Loaded:
    """A character may be tried before its tactics are written."""
    loaded = load_as_understood(targets) if former else load_packs(targets, shipped_examples=False)
    own = [pack for pack in loaded.packs if not (pack.broken or pack.is_shipped or former)]
    found = [*loaded.diagnostics, *(each for pack in own for each in static_checks(pack))]
    for error in errors_in(found):
        if error.code != TACTIC_COUNT.name:
            span = error.span
            place = f"{Path(span.file).name}, line {span.line}: " if span else ""
            raise TableError(
                f"These cards can't be played yet. {place}{error.message} {error.help}"
            )
    return loaded
