"""Builds packs into an output folder."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from hexadome_builder.common.cache import Cache, digest
from hexadome_builder.common.diagnostics import Diagnostic, has_errors
from hexadome_builder.common.process_pool import ProcessPool
from hexadome_builder.common.saving.changes import writing
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing import exports
from hexadome_builder.printing.base.errors import MissingPango, OptionError, PrintError
from hexadome_builder.printing.base.options import Box, PrintOptions
from hexadome_builder.printing.base.selection import Selection, named_items, picks
from hexadome_builder.printing.cards.designer import PrintedCard
from hexadome_builder.printing.cards.render_queue import Progress, RenderQueue
from hexadome_builder.printing.pdf.pdf_builder import PdfBuilder
from hexadome_builder.printing.pdf.xobjects import RenderedPage
from hexadome_builder.printing.publishing import BuildRecord, StagedFolder, publish, stage
from hexadome_builder.printing.runs.print_run import PrintRun, render_runs
from hexadome_builder.printing.sheets.grid import plan_sheets
from hexadome_builder.printing.sheets.imposition import CardSheets


@dataclass(frozen=True)
class Output:
    folder: Path
    files: Sequence[str]
    """Empty when only changed cards were wanted, and every file was up to date."""
    cards: int
    is_repeat: bool = False
    """No card had changed, so the files hold the same cards as before."""
    advice: Sequence[str] = ()
    """Which settings cost much paper."""


@dataclass(frozen=True)
class Build:
    diagnostics: Sequence[Diagnostic]
    outputs: Sequence[Output] = field(default_factory=list)


def build(
    packs: Sequence[LoadedPack],
    languages: Sequence[str],
    out: Path,
    options: PrintOptions,
    selection: Selection = Selection(),  # noqa: B008 (frozen)
    *,
    strict: bool = False,
    force: bool = False,
    progress: Progress | None = None,
    early_worker: ProcessPool | None = None,
) -> Build:
    """Writes `out/<pack>/<language>/`, or nothing at all if any pack has a print fault.

    The packs must have passed loading and the static checks.
    """
    runs = _plan(packs, languages, out, options, selection)
    queue = RenderQueue(options, progress, early_worker)
    try:
        with writing(Path(tempfile.gettempdir())):
            diagnostics = render_runs(runs, queue, options, options.with_backs)
            if has_errors(diagnostics, strict):
                return Build(diagnostics)
            outputs = _write_outputs(runs, out, options, queue, force)
    except PrintError as error:
        return Build(error.diagnostics)
    except MissingPango:
        if "json" in options.exports:
            _write_outputs(runs, out, options, None, force)
        raise
    Cache(options.cache).forget_unused()
    return Build(diagnostics, outputs)


def _plan(
    packs: Sequence[LoadedPack],
    languages: Sequence[str],
    out: Path,
    options: PrintOptions,
    selection: Selection,
) -> list[PrintRun]:
    runs: dict[Path, PrintRun] = {}
    for pack, items in named_items(packs, selection):
        chosen = picks(pack, items, selection, options.with_backs)
        for kind in {kind for kind, _ in chosen}:
            plan_sheets([[kind]], options)  # Refuses too small a paper before the slow work.
        for language in languages:
            run = PrintRun.of(pack, language, chosen)
            folder = _folder(run, out)
            if folder in runs:
                raise OptionError(
                    f"Two of the packs given have the id `{pack.manifest.id}`, and would be written"
                    " to one folder. Give it once; --only chooses several of its cards."
                )
            earlier = BuildRecord.read(folder)
            if selection.changed:
                _keep_changed(run, earlier)
            # Printing a few cards makes no documents, but must not leave earlier ones stale.
            whole = items is None and not selection.kinds and not selection.changed
            run.with_documents = whole or earlier.documents
            runs[folder] = run
    if selection.kinds and not selection.changed and not any(run.counts for run in runs.values()):
        raise OptionError(f"--kind: there is no {' or '.join(selection.kinds)} card to print.")
    return list(runs.values())


def _keep_changed(run: PrintRun, earlier: BuildRecord) -> None:
    """Keeps the changed cards. If none has changed, keeps the last build's: options may differ."""
    kept = {card for card in run.counts if earlier.cards.get(card.key) != _fingerprint(card)}
    run.is_repeat = not kept
    kept = kept or {card for card in run.counts if card.key not in earlier.omitted}
    run.counts = {card: count for card, count in run.counts.items() if card in kept}


def _write_outputs(
    runs: Sequence[PrintRun],
    out: Path,
    options: PrintOptions,
    queue: RenderQueue | None,
    force: bool,
) -> list[Output]:
    """With no queue, only the JSON export is written, beside whatever is there."""
    with tempfile.TemporaryDirectory(prefix="hexadome-") as scratch:
        staged_folders = []
        for number, run in enumerate(runs):
            source, target = Path(scratch, str(number)), _folder(run, out)
            source.mkdir()
            if "json" in options.exports:
                exports.write_corpus(run, source)
            if queue:
                _write_run(run, queue, options, source, target)
                printed = {card.key: _fingerprint(card) for card in run.counts}
                staged_folders.append(StagedFolder(source, target, printed, run.with_documents))
            else:
                staged_folders.append(StagedFolder(source, target, {}, False, keep_earlier=True))
        touched = {folder for path in publish(staged_folders, force) for folder in path.parents}
        return [
            Output(staged.target, [], 0, is_repeat=True)
            if run.is_repeat and staged.target not in touched
            else Output(
                staged.target,
                staged.names,
                len(run.cards),
                run.is_repeat,
                CardSheets([run.cards], options).advice(),
            )
            for run, staged in zip(runs, staged_folders, strict=True)
        ]


def impose(
    run: PrintRun, queue: RenderQueue, options: PrintOptions, file: Path
) -> list[dict[str, object]]:
    """Writes a rendered run's cards on sheets. Returns where each one is."""
    title, language = run.wording.text(run.pack.manifest.name), run.wording.language
    builder = PdfBuilder(title, language)
    sheets = CardSheets([run.cards], options)
    placed = sheets.add_to(builder, queue.rendered, RenderedPage(run.ruler))
    file.write_bytes(builder.to_bytes())
    return placed


def _write_run(
    run: PrintRun, queue: RenderQueue, options: PrintOptions, folder: Path, target: Path
) -> None:
    placed: list[dict[str, object]] = []
    title, language = run.wording.text(run.pack.manifest.name), run.wording.language
    if run.counts:
        placed = impose(run, queue, options, folder / "cards.pdf")
        exports.write_cards(run, queue, options, folder, target)
        if "cut" in options.exports:
            stage(CardSheets([run.cards], options).cut_files(), folder)
        if options.duplex:
            calibration = PdfBuilder(title, language)
            for side in (0, 1):
                with calibration.page(options.paper) as canvas:
                    calibration.draw(
                        canvas, RenderedPage(run.calibration, side), Box(0, 0, *options.paper)
                    )
            (folder / "calibration.pdf").write_bytes(calibration.to_bytes())
    stage(run.documents, folder)
    if "tts" in options.exports and run.with_documents:
        # Imported late: most builds have no use for a rasteriser.
        from hexadome_builder.printing.kit.tables import pack_table

        stage(pack_table(run.pack, run.wording, options, target), folder)
    manifest = {
        "pack": run.pack.manifest.id,
        "version": run.pack.manifest.version,
        "language": language,
        "bleed": options.bleed,
        "backs": options.backs,
        "cards": placed,
    }
    exports.write_json(folder / "manifest.json", manifest)


def _folder(run: PrintRun, out: Path) -> Path:
    return out / run.pack.manifest.id / run.wording.language


def _fingerprint(card: PrintedCard) -> str:
    return digest(f"{card.front.digest} {card.back.digest}".encode())
