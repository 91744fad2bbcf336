"""The playtests that the page's button runs, one at a time, and their results."""

import signal
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hexadome_builder.common.cache import Cache, default_folder, digest
from hexadome_builder.common.diagnostics import Diagnostic, has_errors
from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.playtest import plans
from hexadome_builder.simulation.playtest.metrics import Json
from hexadome_builder.simulation.playtest.options import Options, PlaytestError, Progress
from hexadome_builder.simulation.playtest.running import playtest
from hexadome_builder.web.preview.background import Job, Send
from hexadome_builder.web.preview.pack_snapshot import Entry, PackSnapshot
from hexadome_builder.web.reports.playtest_page import playtest_html

WHOLE_PACK = ""

_SECONDS_BETWEEN_UPDATES = 0.5
_NOUNS = {
    "characters": "character",
    "tactics": "tactic",
    "scenarios": "scenario",
    "objectives": "secondary",
}
"""Prefixes for `--only`, since items of two kinds can share an id."""
_HAS_ERRORS = "Mend the pack’s errors first: bots can play only a pack that has none."


class Result(NamedTuple):
    summary: Json
    html: str
    findings: Sequence[Diagnostic]


@dataclass
class Playtest:
    key: str
    """An entry's, or `WHOLE_PACK`."""
    snapshot: PackSnapshot
    """The pack as it was when the games began."""
    progress: Progress | None = None
    note: str = ""
    result: Result | None = None
    failure: str = ""
    is_stopping: bool = False


def is_testable(entry: Entry) -> bool:
    return entry.good is not None and plans.is_testable(entry.good.item)


class Playtests:
    def __init__(self, path: Path, notify: Callable[[], None]) -> None:
        self._path, self._notify = path, notify
        self._lock = threading.Lock()
        self._job: Job | None = None
        self.running: Playtest | None = None
        self.latest: Mapping[str, Playtest] = {}
        self._finished: dict[str, bytes] = {}
        self._cache = Cache(default_folder())

    def finished(self, key: str) -> bytes | None:
        """The report of the last complete playtest, even from an earlier run of the preview."""
        return self._finished.get(key) or self._cache.get(self._cache_key(key))

    def _cache_key(self, key: str) -> str:
        return digest(ascii(("playtest", self._path.resolve(), key)).encode())

    def start(self, snapshot: PackSnapshot, key: str, games: int | None, suggest: bool) -> None:
        entry = snapshot.entries.get(key)
        if not snapshot.is_valid:
            raise PlaytestError(_HAS_ERRORS)
        if key != WHOLE_PACK and not (entry and is_testable(entry)):
            raise PlaytestError("That is not something that bots can playtest.")
        only = (f"{_NOUNS[entry.kind]}:{entry.good.item.id}",) if entry and entry.good else ()
        options = Options(games=games, only=only, suggest=suggest)
        with self._lock:
            if self.running:
                raise PlaytestError("A playtest is running. Wait for it, or stop it.")
            test = self.running = Playtest(key, snapshot)
            self.latest = {**self.latest, key: test}
            receive, ended = partial(self._keep, test), partial(self._end, test)
            self._job = Job(_play, (self._path, options), receive, ended)
        self._notify()

    def stop(self) -> None:
        """The games played so far are still reported."""
        with self._lock:
            if self.running and self._job:
                self.running.is_stopping = True
                self._job.stop()
        self._notify()

    def close(self) -> None:
        if self._job:
            self._job.close()

    def _keep(self, test: Playtest, message: Progress | Result) -> None:
        if isinstance(message, Result):
            test.result = message
            if message.summary["complete"]:
                page = self._finished[test.key] = message.html.encode(errors="replace")
                self._cache.put(self._cache_key(test.key), page)
        else:
            test.progress, test.note = message, message.note or test.note
            self._notify()

    def _end(self, test: Playtest, failure: str) -> None:
        with self._lock:
            test.failure, self.running = failure, None
        self._notify()


def _play(send: Send, path: Path, options: Options) -> None:
    told_at = 0.0

    def tell(progress: Progress) -> None:
        nonlocal told_at
        if progress.note or time.monotonic() - told_at > _SECONDS_BETWEEN_UPDATES:
            told_at = time.monotonic()
            send(progress)

    loaded = load_packs([path])
    if has_errors(loaded.diagnostics):
        raise PlaytestError(_HAS_ERRORS)
    report = playtest(loaded, options, tell)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The games are over: Stop must not lose them.
    send(Result(report.json(), playtest_html(report), report.diagnostics))
