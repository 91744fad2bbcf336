"""A table as it is kept between runs: its set-up and the answers so far, in the state folder.

It is not kept beside the packs, where it would be shared with them, hidden cards and all.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct, field

from hexadome_builder.common.cache import digest
from hexadome_builder.common.saving.changes import Change, save
from hexadome_builder.common.saving.journal import digest_of, state_folder
from hexadome_builder.exchange.sharing import pack_zip
from hexadome_builder.packs import LoadedPack
from hexadome_builder.simulation.games.matches import Match
from hexadome_builder.simulation.replays.replay_files import SavedTeam, team_of
from hexadome_builder.simulation.replays.saved_games import Fingerprints
from hexadome_builder.web.table.play.positions import Position
from hexadome_builder.web.table.play.shelf import TableError

PERSON = "person"
Holds = dict[str, int]
"""What a seat doesn't want to be asked about, as `seat id`, and in which round; 0 for any."""


class Mark(Struct):
    """Where a gesture began, for Undo to return to."""

    answers: int
    holds: Holds


class SavedTable(Struct, kw_only=True):
    format: Literal[1] = 1
    mode: Literal["game", "tutorial", "sandbox", "replay"]
    packs: list[str]
    scenario: str
    rules: str
    seed: int
    players: list[str]
    """For each seat, `person` or a bot's name."""
    sides: list[list[SavedTeam]] = field(default_factory=list)
    draft: tuple[str, ...] = ()
    content: Fingerprints = field(default_factory=dict)
    copies: dict[str, str] = field(default_factory=dict)
    """The zip of each of the user's packs as the game began, by the pack's id."""
    former: bool = False
    """Whether the cards are those of release 0.1."""
    rigged: bool = False
    """Whether the decks and the first dice are the tutorial's."""
    position: Position | None = None
    faces: dict[int, tuple[str, int]] = field(default_factory=dict)
    """The dice that were set by hand: each one's id and face, by its number among all thrown."""
    answers: list[str] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    holds: Holds = field(default_factory=dict)
    guided: bool = False
    viewer: int | None = None
    """The seat that is at the screen."""
    summary: dict[str, str | int | bool] = field(default_factory=dict)
    """For the list of games, which doesn't play them."""

    def match(self) -> Match:
        first, second = (tuple(team_of(t, self.content) for t in side) for side in self.sides)
        return Match(self.scenario, self.rules, (first, second), self.seed, self.draft)


class SavedTables:
    def __init__(self, served: Path) -> None:
        self._folder = state_folder() / "games" / digest(os.fsencode(served))[:16]

    def read(self, id: str) -> SavedTable:
        try:
            return msgspec.json.decode(self._path(id).read_bytes(), type=SavedTable)
        except FileNotFoundError:
            raise TableError("There is no such game here. It may have been deleted.") from None
        except (OSError, msgspec.DecodeError) as error:
            raise TableError(f"The file of this game can't be read: {error}") from None

    def write(self, id: str, saved: SavedTable | None) -> None:
        """None deletes it."""
        path = self._path(id)
        save([Change(path, digest_of(path), msgspec.json.encode(saved) if saved else None)])
        if saved is None:
            needed = {path for _, each, _ in self.listed() for path in self.copies(each).values()}
            unused = set(self._folder.glob("packs/*/*.zip")) - needed
            save(Change(each, digest_of(each), None) for each in unused)

    def keep_copies(self, packs: Iterable[LoadedPack]) -> dict[str, str]:
        """Games that began with the same files share a copy."""
        copies = {}
        for pack in packs:
            data, name = pack_zip(pack), pack.opened.source.path.name.removesuffix(".zip")
            copies[pack.manifest.id] = f"packs/{digest(data)[:16]}/{name}.zip"
            if not (path := self._folder / copies[pack.manifest.id]).exists():
                save([Change(path, None, data)])
        return copies

    def copies(self, saved: SavedTable) -> dict[str, Path]:
        return {id: self._folder / name for id, name in saved.copies.items()}

    def listed(self) -> Iterator[tuple[str, SavedTable, float]]:
        """Each game's id and when it was last played, the latest first."""
        files = [(file.stat().st_mtime, file.stem) for file in self._folder.glob("*.json")]
        for time, id in sorted(files, reverse=True):
            with suppress(TableError):
                yield id, self.read(id), time

    def _path(self, id: str) -> Path:
        if not re.fullmatch(r"[0-9a-f]{1,32}", id):
            raise TableError("There is no such game here.")
        return self._folder / f"{id}.json"
