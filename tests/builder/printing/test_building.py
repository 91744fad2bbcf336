"""The cache, and the safety of the output folder."""

import errno
import shutil
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest

from builder.printing.workshop import Printout, Workshop, tactic
from hexadome_builder.common.saving.changes import CannotSave
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.selection import Selection, picks
from hexadome_builder.printing.building import impose
from hexadome_builder.printing.cards import render_queue
from hexadome_builder.printing.cards.render_queue import RenderQueue
from hexadome_builder.printing.publishing import StagedFolder, publish
from hexadome_builder.printing.runs.print_run import PrintRun, render_runs


def test_cold_builds_are_identical_on_any_number_of_cores(
    shop: Workshop, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(render_queue, "_BATCH_WEIGHT", 2)
    shop.print(cache=None, jobs=1)
    first = shop.snapshot()
    shop.print(cache=None, jobs=2)
    assert shop.snapshot() == first


def test_only_an_edited_card_is_rendered_again(
    shop: Workshop, monkeypatch: pytest.MonkeyPatch
) -> None:
    shop.print()
    rendered, render = [], render_queue.render_batch

    def watched(orders):
        rendered.extend(order.face.name for order in orders)
        return render(orders)

    monkeypatch.setattr(render_queue, "render_batch", watched)
    shop.write("tactics/brace.yaml", tactic("Brace Anew", "F3"))
    printout = shop.print(bleed=2)
    assert rendered == ["Brace Anew"]
    assert "Brace Anew" in printout.text(printout.find("brace"))


@pytest.mark.parametrize("damaged", ["every entry", "the pages"])
def test_a_damaged_cache_changes_nothing(shop: Workshop, tmp_path: Path, damaged: str) -> None:
    cache = tmp_path / "own-cache"
    first = shop.print(cache=cache)
    for entry in cache.glob("*/*"):
        if damaged == "every entry" or b"%PDF" in entry.read_bytes():
            entry.write_bytes(entry.read_bytes()[:-2] + b"??")
    assert shop.print(cache=cache).bytes == first.bytes


def test_a_cache_that_cannot_be_written_is_no_obstacle(shop: Workshop) -> None:
    assert shop.print(Selection(only=("feint",)), cache=shop.pack / "pack.yaml").cards


def test_a_fault_leaves_earlier_output_untouched(shop: Workshop) -> None:
    shop.print()
    before = shop.snapshot()
    shop.write("tactics/feint.yaml", tactic("Feint 武", "F2"))
    assert shop.build().outputs == []
    assert shop.snapshot() == before


def test_a_full_disk_leaves_earlier_output_untouched(
    shop: Workshop, monkeypatch: pytest.MonkeyPatch
) -> None:
    def half_copied(source: Path, target: Path) -> None:
        target.write_bytes(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    shop.print()
    before = shop.snapshot()
    monkeypatch.setattr(shutil, "copyfile", half_copied)
    with pytest.raises(CannotSave, match="No space left"):
        shop.build(bleed=1)
    assert shop.snapshot() == before


@pytest.mark.parametrize("step", [0, 2, 3])
def test_an_interruption_at_any_step_is_undone(
    shop: Workshop, monkeypatch: pytest.MonkeyPatch, step: int
) -> None:
    shop.print(backs="long-edge")
    before, replace, steps = shop.snapshot(), Path.replace, iter(range(99))

    def interrupted(source: Path, target: Path) -> None:
        replace(source, target)
        if shop.out in target.parents and next(steps) == step:
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        shop.build()
    assert shop.snapshot() == before


def test_a_build_removes_only_its_own_stale_files(shop: Workshop) -> None:
    shop.print(backs="long-edge", exports=("json",))
    (shop.folder / "notes.txt").write_bytes(b"mine")
    shop.print()
    left = {path.name for path in shop.folder.glob("[!.]*")}
    assert left == {"cards.pdf", "manifest.json", "reference.pdf", "notes.txt"}


def test_printing_one_card_makes_no_documents_but_keeps_old_ones_fresh(shop: Workshop) -> None:
    one = Selection(only=("feint",))
    shop.print(one)
    assert not (shop.folder / "reference.pdf").exists()
    shop.print()
    shop.write("pack.yaml", "{format: 1, id: fan, name: Fan Pack, version: 2.0.0}")
    shop.print(one)
    assert (shop.folder / "reference.pdf").read_bytes() == b"2.0.0"
    assert len(Printout(shop.folder).cards) == 1


def test_builds_at_once_never_mix_their_files(tmp_path: Path) -> None:
    target = tmp_path / "out" / "fan"

    def deliver(number: int) -> None:
        source = tmp_path / str(number)
        source.mkdir()
        for name in (*"abcdefgh", f"only-{number}"):
            (source / name).write_bytes(bytes([number]))
        publish([StagedFolder(source, target, {}, False)])

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(deliver, range(12)))
    contents = [path.read_bytes() for path in target.glob("[!.]*")]
    assert (len(contents), len(set(contents))) == (9, 1)


def test_the_size_of_a_batch_changes_nothing_on_the_sheets(
    shop: Workshop, monkeypatch: pytest.MonkeyPatch
) -> None:
    usual = shop.print(cache=None, backs="long-edge")
    monkeypatch.setattr(render_queue, "_BATCH_WEIGHT", 2)
    in_pairs = shop.print(cache=None, backs="long-edge")
    for page in range(1, len(usual.pdf) + 1):
        assert in_pairs.picture(page, per_mm=2) == usual.picture(page, per_mm=2)


def test_printed_sheets_need_no_repair(shop: Workshop) -> None:
    with pikepdf.open(BytesIO(shop.print(backs="long-edge").bytes), attempt_recovery=False) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert all(stream.read_bytes() for stream in streams)
        assert (len(pdf.pages), pdf.get_warnings()) == (4, [])


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_disk_that_fills_while_a_pdf_is_written_is_an_ordinary_error(shop: Workshop) -> None:
    pack, options = shop.load(), PrintOptions()
    run, queue = PrintRun.of(pack, "en", picks(pack, None, Selection())), RenderQueue(options)
    run.with_documents = False
    render_runs([run], queue, options, with_backs=False)
    with pytest.raises(OSError, match="No space"):
        impose(run, queue, options, Path("/dev/full"))
