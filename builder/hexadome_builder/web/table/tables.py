"""The tables of one server: a few are under way, and the rest are taken up from their files."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hexadome_builder.scoring.explanations import explained_record
from hexadome_builder.simulation.games.matches import Played
from hexadome_builder.simulation.replays.replay_files import parse_replay, replay_text
from hexadome_builder.web.served_folder import ServedFolder
from hexadome_builder.web.table.new_tables import watched
from hexadome_builder.web.table.play.saved_tables import SavedTable, SavedTables
from hexadome_builder.web.table.play.session import Table
from hexadome_builder.web.table.play.shelf import Shelves, TableError
from hexadome_builder.web.table.view.frames import Json

_MOST_OPEN = 8


class Tables:
    def __init__(self, folder: ServedFolder) -> None:
        self.folder, self.shelves, self.saves = folder, Shelves(folder), SavedTables(folder.root)
        self._open: dict[str, Table] = {}
        self._lock = threading.RLock()

    @contextmanager
    def at(self, id: str) -> Iterator[Table]:
        with self._lock:
            if id not in self._open:
                self._open[id] = self._table(self.saves.read(id))
            self._open[id] = self._open.pop(id)
            for old in list(self._open)[:-_MOST_OPEN]:
                self._open.pop(old).close()
            yield self._open[id]

    def add(self, saved: SavedTable) -> str:
        return self._keep(self._table(saved))

    def save(self, id: str, table: Table) -> None:
        game, saved = table.game, table.to_save()
        saved.summary = {
            "round": game.round,
            "score": "–".join(str(side.points) for side in game.sides),
            "over": table.ending is not None,
        }
        self.saves.write(id, saved)

    def delete(self, id: str) -> None:
        with self._lock:
            self.saves.write(id, None)
            if table := self._open.pop(id, None):
                table.close()

    def replay_of(self, table: Table) -> str:
        """The file that `hexadome replay` reads, as if it were saved beside the packs."""
        if table.ending is None or table.saved.mode == "sandbox":
            raise TableError("Only a game that is over can be saved as a replay.")
        match, played, loaded = (
            table.saved.match(),
            Played(table.game, table.ending),
            table.shelf.loaded,
        )
        beside = self.folder.root.parent if self.folder.is_one_pack else self.folder.root
        record = explained_record(match, played, loaded)
        return replay_text(beside / "game.json", match, played, record, loaded.packs)

    def open_replay(self, data: bytes, name: str) -> Json:
        """Its table's id or, if the cards here are not those that it was played with, its log."""
        replay, served = parse_replay(data, name), self.folder.packs()
        wanted = {Path(path).name.removesuffix(".zip") for path in replay.packs.values() if path}
        packs = [name for name in served if name.removesuffix(".zip") in wanted]
        for former in (False,) if replay.record else (True, False):
            if saved := watched(replay, self.shelves.open(packs, former), packs):
                saved.former = former
                table = self._table(saved)
                if getattr(table.ending, "code", table.ending) == replay.ending and not table.lost:
                    return {"id": self._keep(table)}
        if replay.record is None:
            raise TableError("This game needs its packs as they were. Try `hexadome replay` on it.")
        return {"log": replay.record.log}

    def close(self) -> None:
        with self._lock:
            while self._open:
                self._open.popitem()[1].close()

    def _table(self, saved: SavedTable) -> Table:
        if saved.copies:
            return Table(saved, self.shelves.open_copies(self.saves.copies(saved), saved.former))
        return Table(saved, self.shelves.open(saved.packs, saved.former))

    def _keep(self, table: Table) -> str:
        """A game keeps the cards that it began with, and a sandbox follows their edits."""
        packs = (*table.shelf.pack.requirements, table.shelf.pack)
        own = [each for each in packs if not each.is_shipped and table.saved.mode != "sandbox"]
        with self._lock:
            table.saved.copies = self.saves.keep_copies(own)
            self._open[id := secrets.token_hex(6)] = table
            self.save(id, table)
            return id
