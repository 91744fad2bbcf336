"""Gets faces rendered: from the cache where it can, and the rest in batches on every core."""

import contextlib
import gc
import json
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import astuple, dataclass

from hexadome_builder.diagnostics import Diagnostic
from hexadome_builder.printing.batches import Order, Outcome, render_batch
from hexadome_builder.printing.cache import Cache, digest, key_of
from hexadome_builder.printing.cards import PrintedCard
from hexadome_builder.printing.faces import Blank, Face, Fault
from hexadome_builder.printing.forms import Rendered
from hexadome_builder.printing.options import PrintOptions

Progress = Callable[[int, int], None]
"""Told how many faces are done, and how many there are to render."""

_BATCH_WEIGHT = 32
"""Faces in a batch. It never depends on the computer, so neither does the output."""
_PICTURE_WEIGHT = 4
_LEAST_BLEED = 4.0
"""Always painted, so that a change of --bleed or print shop renders nothing anew."""
_MOST_WORKERS = 61
"""Windows allows no more."""


@dataclass(frozen=True)
class _Result:
    rendered: Rendered | None
    faults: Sequence[Fault]


Side = tuple[PrintedCard, Face]
_Renderer = Callable[[Sequence[Order]], tuple[bytes, list[Outcome]]]


def available_cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class Press:
    def __init__(self, options: PrintOptions, progress: Progress | None = None) -> None:
        self._options = options
        self._progress = progress or (lambda done, total: None)
        self._cache = Cache(options.cache)
        self._keys: dict[int, tuple[Face, str]] = {}
        self._results: dict[str, _Result] = {}
        self._pdfs: dict[str, bytes | None] = {}

    @contextlib.contextmanager
    def rendering(self, sides: Iterable[Side]) -> Iterator[None]:
        """Other processes work while the block runs. The faces are ready once it has ended."""
        wanted = {self._key(face): (card, face) for card, face in sides}
        missing = [side for key, side in wanted.items() if not self._recall(key)]
        batches = list(_batched(missing))
        workers = min(self._options.jobs, len(batches), _MOST_WORKERS)
        done: list[Side] = []

        def run(batch: Sequence[Side], render: _Renderer) -> None:
            self._keep(batch, *render([self.order(*side) for side in batch]))
            done.extend(batch)
            self._progress(len(done), len(missing))

        if missing:
            self._progress(0, len(missing))
        if workers < 2:
            for batch in batches:
                run(batch, render_batch)
            yield
            return
        # A thread feeds each process, so only the pictures in use are held in memory.
        threads = ThreadPoolExecutor(workers)
        with _processes(workers) as render:
            try:
                running = [threads.submit(run, batch, render) for batch in batches]
                yield
                for future in running:
                    future.result()
            finally:
                threads.shutdown(cancel_futures=True)

    def order(self, card: PrintedCard, face: Face) -> Order:
        return Order(face, self._blank(face), card.read_picture() if face.look.picture else b"")

    def diagnostics(self, sides: Iterable[Side]) -> list[Diagnostic]:
        return [
            card.diagnose(face, fault)
            for card, face in sides
            for fault in self._results[self._key(face)].faults
        ]

    def rendered(self, face: Face) -> Rendered:
        rendered = self._results[self._key(face)].rendered
        assert rendered, "a face with errors is never printed"
        return rendered

    def _blank(self, face: Face) -> Blank:
        options = self._options
        return Blank(options.size_of(face.kind), max(options.bleed, _LEAST_BLEED), options.low_ink)

    def _key(self, face: Face) -> str:
        if id(face) not in self._keys:
            # Holding the face keeps its id from being used again.
            self._keys[id(face)] = face, key_of(face, self._blank(face))
        return self._keys[id(face)][1]

    def _recall(self, key: str) -> bool:
        entry = self._cache.get(key)
        if entry is None:
            return False
        batch, page, faults = json.loads(entry)
        if batch not in self._pdfs:
            self._pdfs[batch] = self._cache.get(batch)
        if (pdf := self._pdfs[batch]) is None:
            return False
        warnings = [Fault(level, code, tuple(at), *words) for level, code, at, *words in faults]
        self._results[key] = _Result(Rendered(pdf, page), warnings)
        return True

    def _keep(self, batch: Sequence[Side], pdf: bytes, outcomes: Sequence[Outcome]) -> None:
        name = digest(pdf)
        self._cache.put(name, pdf)
        for (_, face), outcome in zip(batch, outcomes, strict=True):
            rendered = None if outcome.page is None else Rendered(pdf, outcome.page)
            self._results[self._key(face)] = _Result(rendered, outcome.faults)
            if rendered:
                entry = [name, outcome.page, [astuple(fault) for fault in outcome.faults]]
                self._cache.put(self._key(face), json.dumps(entry).encode())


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


@contextlib.contextmanager
def _processes(count: int) -> Iterator[_Renderer]:
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(count, context, initializer=_become_worker) as pool:

        def render(orders: Sequence[Order]) -> tuple[bytes, list[Outcome]]:
            try:
                return pool.submit(render_batch, orders).result()
            except BrokenProcessPool:
                # The system ended a worker, for want of memory perhaps. One process may manage.
                return render_batch(orders)

        yield render


def _become_worker() -> None:
    """Leaves Ctrl+C to the parent, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Layout makes many objects that live for a whole batch; searching them often frees nothing.
    gc.set_threshold(50_000, 5, 2)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
