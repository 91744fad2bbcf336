"""Other processes render what this one would, and their loss costs only time."""

import os
import tempfile

from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.selection import Selection, picks
from hexadome_builder.printing.building import build
from hexadome_builder.printing.cards import batches
from hexadome_builder.printing.cards.render_pool import render_pool
from hexadome_builder.printing.cards.render_queue import RenderQueue
from hexadome_builder.printing.pdf import renderer
from hexadome_builder.printing.runs.print_run import PrintRun


def test_a_worker_gives_the_same_bytes_and_leaves_nothing_behind(shop, tmp_path, monkeypatch):
    pack = shop.load()
    sides = PrintRun.of(pack, "en", picks(pack, None, Selection())).sides(with_backs=True)
    requests = [RenderQueue(PrintOptions()).request(*side) for side in sides]
    expected = batches.render_batch(requests)
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    with render_pool(1) as pool:
        assert pool.submit(batches.render_batch, requests).result() == expected
    assert list(scratch.iterdir()) == []


def test_warming_up_changes_no_output(shop):
    before = shop.print(cache=None).bytes
    batches.warm_up()
    assert shop.print(cache=None).bytes == before


def test_the_work_of_a_worker_that_has_died_is_done_anyway(shop):
    shop.print(cache=None)
    expected = shop.snapshot()
    (shop.folder / "cards.pdf").unlink()
    with render_pool(1) as worker:
        assert worker.submit(os._exit, 1).exception()
        build([shop.load()], ["en"], shop.out, PrintOptions(jobs=2), early_worker=worker)
    assert shop.snapshot() == expected


def test_a_worker_with_little_to_do_sets_the_documents_too(shop, monkeypatch):
    shop.print(cache=None, backs="long-edge")
    expected = shop.snapshot()
    monkeypatch.delattr(renderer, "lay_out")
    with render_pool(1) as worker:
        build(
            [shop.load()],
            ["en"],
            shop.out,
            PrintOptions(jobs=2, backs="long-edge"),
            early_worker=worker,
        )
    assert shop.snapshot() == expected
