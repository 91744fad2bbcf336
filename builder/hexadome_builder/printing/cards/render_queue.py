"""Gets faces rendered: from the cache where it can, and the rest in batches on every core."""

import contextlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from functools import partial

from hexadome_builder.common.cache import Cache
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.process_pool import MOST_PROCESSES
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.cards.batches import RenderRequest, RenderResult, render_batch
from hexadome_builder.printing.cards.designer import PrintedCard
from hexadome_builder.printing.cards.faces import CardStock, Face, Fault
from hexadome_builder.printing.cards.workers import Worker, hired
from hexadome_builder.printing.pdf.cache_keys import key_of
from hexadome_builder.printing.pdf.page_cache import PageCache
from hexadome_builder.printing.pdf.pages import PageRenderer, Pages, render_pages
from hexadome_builder.printing.pdf.xobjects import RenderedPage

Progress = Callable[[int, int], None]
"""Told how many faces are done, and how many there are to render."""

_BATCH_WEIGHT = 48
"""Faces in a batch. It never depends on the computer, so neither does the output."""
_PICTURE_WEIGHT = 4
_FEW_FACES = 12
"""A worker renders so many sooner than this process could start WeasyPrint."""
_LEAST_BLEED = 4.0
"""Always painted, so that a change of --bleed or print shop renders nothing anew."""


@dataclass(frozen=True)
class _Result:
    rendered: RenderedPage | None
    faults: Sequence[Fault]


Side = tuple[PrintedCard, Face]


class RenderQueue:
    def __init__(
        self, options: PrintOptions, progress: Progress | None = None, ready: Sequence[Worker] = ()
    ) -> None:
        """`ready` are workers that were started in advance."""
        self._options, self._ready = options, ready
        self._progress = progress or (lambda done, total: None)
        self._pages = PageCache(Cache(options.cache))
        self._keys: dict[int, tuple[Face, str]] = {}
        self._results: dict[str, _Result] = {}

    @contextlib.contextmanager
    def rendering(self, sides: Iterable[Side]) -> Iterator[PageRenderer]:
        """Other processes work while the block runs. The faces are ready once it has ended.

        The block is given the quickest way to set a document meanwhile.
        """
        wanted = {self._key(face): (card, face) for card, face in sides}
        missing = [side for key, side in wanted.items() if not self._recall(key)]
        batches = deque(_batched(missing))
        done: list[Side] = []

        def keep(batch: Sequence[Side], answer: tuple[bytes, list[RenderResult]]) -> None:
            self._keep(batch, *answer)
            done.extend(batch)
            self._progress(len(done), len(missing))

        def feed(worker: Worker) -> None:
            # Writing to the cache waits on the busy main thread, and the worker shouldn't.
            with ThreadPoolExecutor(1) as keeper:
                kept = []
                for batch in _taken_from(batches):
                    answer = worker.run(render_batch, [self.order(*side) for side in batch])
                    if answer is None:
                        # The system may have ended it, for want of memory. One process may manage.
                        batches.append(batch)
                        break
                    kept.append(keeper.submit(keep, batch, answer))
            for future in kept:
                future.result()

        if missing:
            self._progress(0, len(missing))
        with self._workers(len(batches)) as workers, ThreadPoolExecutor(MOST_PROCESSES) as threads:
            try:
                # One of several is kept for the documents, which saves starting WeasyPrint here.
                kept_back = workers[:1] if len(batches) > 1 and len(workers) > 1 else []
                is_free = kept_back or (workers and len(missing) <= _FEW_FACES)
                # A thread feeds each process, so only the pictures in use are held in memory.
                feeding = [threads.submit(feed, each) for each in workers if each not in kept_back]
                yield partial(_set_by, workers[0]) if is_free else render_pages
                feeding += [threads.submit(feed, each) for each in kept_back]
                for future in feeding:
                    future.result()
            finally:
                for worker in workers:
                    worker.stop()
        for batch in batches:
            keep(batch, render_batch([self.order(*side) for side in batch]))

    @contextlib.contextmanager
    def _workers(self, batches: int) -> Iterator[list[Worker]]:
        wanted = min(self._options.jobs, batches, MOST_PROCESSES)
        ready, self._ready = self._ready, ()
        with hired(wanted - len(ready) if wanted > 1 else 0) as others:
            yield [*ready, *others]

    def order(self, card: PrintedCard, face: Face) -> RenderRequest:
        return RenderRequest(
            face, self._stock(face), card.read_picture() if face.look.picture else b""
        )

    def diagnostics(self, sides: Iterable[Side]) -> list[Diagnostic]:
        return [
            card.diagnose(face, fault)
            for card, face in sides
            for fault in self._results[self._key(face)].faults
        ]

    def rendered(self, face: Face) -> RenderedPage:
        rendered = self._results[self._key(face)].rendered
        assert rendered, "a face with errors is never printed"
        return rendered

    def _stock(self, face: Face) -> CardStock:
        options = self._options
        return CardStock(
            options.size_of(face.kind), max(options.bleed, _LEAST_BLEED), options.low_ink
        )

    def _key(self, face: Face) -> str:
        if id(face) not in self._keys:
            # Holding the face keeps its id from being used again.
            self._keys[id(face)] = face, key_of(face.digest, self._stock(face))
        return self._keys[id(face)][1]

    def _recall(self, key: str) -> bool:
        if kept := self._pages.get(key):
            rendered, faults = kept
            warnings = [Fault(level, code, tuple(at), *words) for level, code, at, *words in faults]
            self._results[key] = _Result(rendered, warnings)
        return kept is not None

    def _keep(self, batch: Sequence[Side], pdf: bytes, outcomes: Sequence[RenderResult]) -> None:
        by_key = {self._key(face): each for (_, face), each in zip(batch, outcomes, strict=True)}
        printed = {
            key: (outcome.page, [astuple(fault) for fault in outcome.faults])
            for key, outcome in by_key.items()
            if outcome.page is not None
        }
        kept = self._pages.put(pdf, printed)
        for key, outcome in by_key.items():
            self._results[key] = _Result(kept[key][0] if key in kept else None, outcome.faults)


def _set_by(worker: Worker, html: str, folder: str) -> Pages:
    return worker.run(render_pages, html, folder) or render_pages(html, folder)


def _batched(sides: Sequence[Side]) -> Iterator[list[Side]]:
    batch: list[Side] = []
    weight = 0
    for side in sides:
        batch.append(side)
        weight += _PICTURE_WEIGHT if side[1].look.picture else 1
        if weight >= _BATCH_WEIGHT:
            yield batch
            batch, weight = [], 0
    if batch:
        yield batch


def _taken_from(batches: deque[list[Side]]) -> Iterator[list[Side]]:
    """Several threads may take at once."""
    with contextlib.suppress(IndexError):
        while True:
            yield batches.popleft()
