"""Gets faces rendered: from the cache where it can, and the rest in batches on every core."""

import contextlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from functools import partial

from hexadome_builder.common.cache import Cache
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.process_pool import ProcessPool
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.cards.batches import RenderRequest, RenderResult, render_batch
from hexadome_builder.printing.cards.designer import PrintedCard
from hexadome_builder.printing.cards.faces import CardStock, Face, Fault
from hexadome_builder.printing.cards.render_pool import render_pool
from hexadome_builder.printing.pdf.page_cache import PageCache, key_of
from hexadome_builder.printing.pdf.renderer import PageRenderer, render_pages
from hexadome_builder.printing.pdf.xobjects import RenderedPage

Progress = Callable[[int, int], None]
"""Told how many faces are done, and how many there are to render."""

_BATCH_WEIGHT = 48
"""Faces in a batch. It never depends on the computer, so neither does the output."""
_PICTURE_WEIGHT = 4
_LEAST_BLEED = 4.0
"""Always painted, so that a change of --bleed or print shop renders nothing anew."""


@dataclass(frozen=True)
class _Result:
    rendered: RenderedPage | None
    faults: Sequence[Fault]


Side = tuple[PrintedCard, Face]


class RenderQueue:
    def __init__(
        self,
        options: PrintOptions,
        progress: Progress | None = None,
        early_worker: ProcessPool | None = None,
    ) -> None:
        self._options = options
        self._early_worker = early_worker or ProcessPool(0)
        self._progress = progress or (lambda done, total: None)
        self._pages = PageCache(Cache(options.cache))
        self._keys: dict[int, tuple[Face, str]] = {}
        self._results: dict[str, _Result] = {}

    @contextlib.contextmanager
    def rendering(self, sides: Iterable[Side]) -> Iterator[PageRenderer]:
        """Other processes work while the block runs. The faces are ready once it has ended.

        The block is given a function with which to render documents meanwhile.
        """
        wanted = {self._key(face): (card, face) for card, face in sides}
        missing = [side for key, side in wanted.items() if not self._load_cached(key)]
        batches = deque(_batched(missing))

        def requests(batch: Sequence[Side]) -> list[RenderRequest]:
            return [self.request(*side) for side in batch]

        def store_first(pdf: bytes, results: Sequence[RenderResult]) -> None:
            self._store(batches.popleft(), pdf, results)
            self._progress(len(missing) - sum(map(len, batches)), len(missing))

        def feed(pool: ProcessPool) -> None:
            # Only a batch for each worker is sent ahead, since a batch holds its pictures.
            for _, answer in pool.try_map(render_batch, map(requests, list(batches)), pool.size):
                if answer is None:
                    return
                store_first(*answer)

        if missing:
            self._progress(0, len(missing))
        # The pools close first, so that Ctrl-C doesn't have to wait for the thread.
        with (
            ThreadPoolExecutor(1) as thread,
            self._early_worker,
            render_pool(self._pool_size(len(batches))) as pool,
        ):
            feeding = thread.submit(feed, pool if pool.size else self._early_worker)
            yield partial(self._early_worker.run, render_pages)
            feeding.result()
        while batches:
            store_first(*render_batch(requests(batches[0])))

    def _pool_size(self, batches: int) -> int:
        """The early worker renders the documents and a lone batch. Each start takes a second."""
        if batches < 2 or self._options.jobs < 2:
            return 0
        return min(self._options.jobs, batches - self._early_worker.size)

    def request(self, card: PrintedCard, face: Face) -> RenderRequest:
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

    def _load_cached(self, key: str) -> bool:
        if kept := self._pages.get(key):
            rendered, faults = kept
            warnings = [Fault(level, code, tuple(at), *words) for level, code, at, *words in faults]
            self._results[key] = _Result(rendered, warnings)
        return kept is not None

    def _store(self, batch: Sequence[Side], pdf: bytes, results: Sequence[RenderResult]) -> None:
        by_key = {self._key(face): each for (_, face), each in zip(batch, results, strict=True)}
        printed = {
            key: (result.page, [astuple(fault) for fault in result.faults])
            for key, result in by_key.items()
            if result.page is not None
        }
        kept = self._pages.put(pdf, printed)
        for key, result in by_key.items():
            self._results[key] = _Result(kept[key][0] if key in kept else None, result.faults)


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
