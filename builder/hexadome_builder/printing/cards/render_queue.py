"""Gets faces rendered: from the cache where it can, and the rest in batches on every core."""

import contextlib
import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple
from functools import cache, partial

from hexadome_builder.common.cache import Cache, digest
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.process_pool import ProcessPool
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.cards.batches import RenderRequest, RenderResult, render_batch
from hexadome_builder.printing.cards.designer import PrintedCard
from hexadome_builder.printing.cards.faces import CardStock, Face, Fault
from hexadome_builder.printing.cards.render_pool import render_pool
from hexadome_builder.printing.pdf.cache_keys import key_of
from hexadome_builder.printing.pdf.renderer import PageRenderer, render_pages
from hexadome_builder.printing.pdf.xobjects import RenderedPage

Progress = Callable[[int, int], None]
"""Told how many faces are done, and how many there are to render."""

_BATCH_WEIGHT = 48
"""Faces in a batch. It never depends on the computer, so neither does the output."""
_PICTURE_WEIGHT = 4
_LEAST_BLEED = 4.0
"""Always painted, so that a change of --bleed or print shop renders nothing anew."""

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
        self._cache = Cache(options.cache)
        self._cached_pdf = cache(self._cache.get)
        self._pages: dict[str, RenderedPage] = {}
        self._faults: dict[str, list[Fault]] = {}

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
        picture = card.art[face.look.picture].read() if face.look.picture else b""
        return RenderRequest(face, self._stock(face), picture)

    def diagnostics(self, sides: Iterable[Side]) -> list[Diagnostic]:
        return [
            card.diagnose(face, fault)
            for card, face in sides
            for fault in self._faults[self._key(face)]
        ]

    def rendered(self, face: Face) -> RenderedPage:
        """Only a face without errors has a page."""
        return self._pages[self._key(face)]

    def _stock(self, face: Face) -> CardStock:
        options = self._options
        return CardStock(
            options.size_of(face.kind), max(options.bleed, _LEAST_BLEED), options.low_ink
        )

    def _key(self, face: Face) -> str:
        return key_of(face.digest, self._stock(face))

    def _load_cached(self, key: str) -> bool:
        if (entry := self._cache.get(key)) is None:
            return False
        name, page, faults = json.loads(entry)
        if (pdf := self._cached_pdf(name)) is None:
            return False
        self._pages[key] = RenderedPage(pdf, page)
        self._faults[key] = [
            Fault(level, code, tuple(at), *words) for level, code, at, *words in faults
        ]
        return True

    def _store(self, batch: Sequence[Side], pdf: bytes, results: Sequence[RenderResult]) -> None:
        """Faces are cached one by one, although a batch is one PDF and shares its fonts."""
        name = digest(pdf)
        self._cache.put(name, pdf)
        for (_, face), result in zip(batch, results, strict=True):
            key = self._key(face)
            self._faults[key] = result.faults
            if result.page is not None:
                self._pages[key] = RenderedPage(pdf, result.page)
                entry = [name, result.page, [astuple(fault) for fault in result.faults]]
                self._cache.put(key, json.dumps(entry).encode())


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
