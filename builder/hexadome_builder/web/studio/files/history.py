"""Undo and redo for one pack. It is kept in the state folder, and saved with the change itself."""

import json
import os
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypedDict

from hexadome_builder.common.cache import digest
from hexadome_builder.common.saving.changes import CannotSave, Change
from hexadome_builder.common.saving.journal import digest_of, state_folder
from hexadome_builder.packs import LoadError
from hexadome_builder.packs.edit.saved_text import lines_of, with_lines
from hexadome_builder.web.served_folder import ServedFolder
from hexadome_builder.web.studio.files.merging import Merge

MOST_STEPS = 500
_SECONDS_OF_ONE_GESTURE = 4


class Step(TypedDict):
    label: Mapping[str, str]
    """What was done, to which `name`, and the `item` to show afterwards."""
    gesture: str
    time: float
    files: dict[str, list[str | None]]
    """By path, the digests of what it held before and after. None stands for no file."""


class History:
    def __init__(self, folder: ServedFolder, pack: Path) -> None:
        self._served = folder
        self._folder = state_folder() / "history" / digest(os.fsencode(pack.resolve()))[:32]
        self._index = self._folder / "steps.json"
        self.lock = threading.RLock()
        """Held from reading a file to saving its new version."""

    def labels(self) -> dict[str, Mapping[str, str] | None]:
        stacks = self._stacks()
        return {way: stacks[way][-1]["label"] if stacks[way] else None for way in stacks}

    def save(self, changes: Sequence[Change], label: Mapping[str, str], gesture: str = "") -> None:
        """Quick changes with the same `gesture`, such as typing, are undone as one."""
        if not changes:
            return
        with self.lock:
            done = self._stacks()["undo"]
            files = {str(path): [_name(old), _name(new)] for path, old, new in changes}
            if gesture and done and _goes_on(done[-1], gesture, files):
                earlier = done.pop()["files"]
                joined = {path: [earlier.get(path, now)[0], now[1]] for path, now in files.items()}
                files = earlier | joined
            step = Step(label=label, gesture=gesture, time=time.time(), files=files)
            self._commit(changes, {"undo": [*done, step][-MOST_STEPS:], "redo": []})

    def step(self, way: str) -> tuple[Mapping[str, str] | None, list[Path]]:
        """Undoes or redoes one change, and keeps what has been edited elsewhere since."""
        with self.lock:
            stacks = self._stacks()
            if not stacks[way]:
                return None, []
            step = stacks[way].pop()
            changes = [self._reverse(Path(path), *held) for path, held in step["files"].items()]
            files = {str(path): [_name(old), _name(new)] for path, old, new in changes}
            opposite = "redo" if way == "undo" else "undo"
            stacks[opposite].append(Step(label=step["label"], gesture="", time=0, files=files))
            self._commit([each for each in changes if each.before != each.after], stacks)
            return step["label"], [each.path for each in changes]

    def _reverse(self, path: Path, before: str | None, after: str | None) -> Change:
        now = path.read_bytes() if path.is_file() else None
        wanted, left = self._contents(before), self._contents(after)
        if now in (left, wanted):
            return Change(path, now, wanted)
        if now is not None and left is not None and wanted is not None:
            with suppress(LoadError):
                merge = Merge(lines_of(left), lines_of(wanted), lines_of(now))
                if not merge.conflicts:
                    return Change(path, now, with_lines(now, merge.value))
        raise CannotSave(
            f"`{path.name}` has been changed in another program since, and that change would be"
            " lost. Nothing was done."
        )

    def _contents(self, name: str | None) -> bytes | None:
        try:
            return None if name is None else (self._folder / name).read_bytes()
        except OSError:
            raise CannotSave("The earlier version is no longer kept. Nothing was done.") from None

    def _stacks(self) -> dict[str, list[Step]]:
        with suppress(OSError, ValueError):
            stacks: dict[str, list[Step]] = json.loads(self._index.read_bytes())
            return stacks
        return {"undo": [], "redo": []}

    def _commit(self, changes: Sequence[Change], stacks: dict[str, list[Step]]) -> None:
        self._served.save(changes, own=self._records(changes, stacks))

    def _records(self, changes: Sequence[Change], stacks: Any) -> Iterator[Change]:
        steps = (*stacks["undo"], *stacks["redo"])
        needed = {name for step in steps for held in step["files"].values() for name in held}
        kept = {path.name for path in self._folder.glob("?" * 64)}
        versions = (each for change in changes for each in change[1:] if isinstance(each, bytes))
        for name, data in {digest(each): each for each in versions}.items():
            if name in needed and name not in kept:
                yield Change(self._folder / name, None, data)
        for name in kept - needed:
            yield Change(self._folder / name, digest_of(self._folder / name), None)
        yield Change(self._index, digest_of(self._index), json.dumps(stacks).encode())


def _name(contents: object) -> str | None:
    assert contents is None or isinstance(contents, bytes)
    return None if contents is None else digest(contents)


def _goes_on(last: Step, gesture: str, files: Mapping[str, list[str | None]]) -> bool:
    is_recent = last["gesture"] == gesture and time.time() - last["time"] < _SECONDS_OF_ONE_GESTURE
    ends = {path: held[1] for path, held in last["files"].items()}
    return is_recent and all(ends.get(path, held[0]) == held[0] for path, held in files.items())
