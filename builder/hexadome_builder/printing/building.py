"""Builds packs into an output folder."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from hexadome_builder.cache import Cache, digest
from hexadome_builder.diagnostics import Diagnostic, has_errors
from hexadome_builder.loading import LoadedPack
from hexadome_builder.printing import exports
from hexadome_builder.printing.assembly import Assembly
from hexadome_builder.printing.cards import PrintedCard
from hexadome_builder.printing.errors import MissingPango, OptionError, PrintError
from hexadome_builder.printing.forms import Rendered
from hexadome_builder.printing.imposition import Imposition
from hexadome_builder.printing.options import PrintOptions
from hexadome_builder.printing.press import Press, Progress
from hexadome_builder.printing.publishing import Delivery, Ledger, publish, unwritable
from hexadome_builder.printing.runs import Run, prove
from hexadome_builder.printing.selection import Selection, named_items, picks
from hexadome_builder.printing.sheets import grid_for
from hexadome_builder.printing.workers import Worker


@dataclass(frozen=True)
class Output:
    folder: Path
    files: Sequence[str]
    """Empty when only changed cards were wanted, and none had changed."""
    cards: int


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
    progress: Progress | None = None,
    ready: Sequence[Worker] = (),
) -> Build:
    """Writes `out/<pack>/<language>/`, or nothing at all if any pack has a print fault.

    The packs must have passed loading and the static checks.
    """
    runs = _plan(packs, languages, out, options, selection)
    unchanged = [run for run in runs if selection.changed and not run.counts]
    press = Press(options, progress, ready)
    with_backs = options.backs != "none" or options.exports_faces
    try:
        diagnostics = prove(runs, press, options, with_backs)
        if has_errors(diagnostics, strict):
            return Build(diagnostics)
        outputs = _deliver([run for run in runs if run not in unchanged], out, options, press)
    except PrintError as error:
        return Build(error.diagnostics)
    except MissingPango:
        if "json" in options.exports:
            _deliver(runs, out, options, press=None)
        raise
    except OSError as error:
        raise unwritable(error, Path(tempfile.gettempdir())) from error
    Cache(options.cache).forget_unused()
    return Build(diagnostics, [*outputs, *(Output(_folder(run, out), [], 0) for run in unchanged)])


def _plan(
    packs: Sequence[LoadedPack],
    languages: Sequence[str],
    out: Path,
    options: PrintOptions,
    selection: Selection,
) -> list[Run]:
    runs: dict[Path, Run] = {}
    for pack, items in named_items(packs, selection):
        chosen = picks(pack, items, selection)
        for kind in {kind for kind, _ in chosen}:
            grid_for(kind, 1, options)  # Refuses paper that is too small before the slow work.
        for language in languages:
            run = Run.of(pack, language, chosen, options.cache)
            folder = _folder(run, out)
            if folder in runs:
                raise OptionError(
                    f"Two of the packs given have the id `{pack.manifest.id}`, and would be written"
                    " to one folder. Give it once; --only chooses several of its cards."
                )
            earlier = Ledger.read(folder)
            if selection.changed:
                run.counts = {
                    card: count
                    for card, count in run.counts.items()
                    if earlier.cards.get(card.key) != _fingerprint(card)
                }
            # Printing a few cards makes no documents, but must not leave earlier ones stale.
            whole = items is None and not selection.kinds and not selection.changed
            run.with_documents = whole or earlier.documents
            runs[folder] = run
    if selection.kinds and not selection.changed and not any(run.counts for run in runs.values()):
        raise OptionError(f"--kind: there is no {' or '.join(selection.kinds)} card to print.")
    return list(runs.values())


def _deliver(
    runs: Sequence[Run], out: Path, options: PrintOptions, press: Press | None
) -> list[Output]:
    """With no press, only the JSON export is written, beside whatever is there."""
    if not runs:
        return []
    with tempfile.TemporaryDirectory(prefix="hexadome-") as scratch:
        deliveries = []
        for number, run in enumerate(runs):
            source, target = Path(scratch, str(number)), _folder(run, out)
            source.mkdir()
            if "json" in options.exports:
                exports.write_corpus(run, source)
            if press:
                _write_run(run, press, options, source, target)
                printed = {card.key: _fingerprint(card) for card in run.counts}
                deliveries.append(Delivery(source, target, printed, run.with_documents))
            else:
                documents = Ledger.read(target).documents
                deliveries.append(Delivery(source, target, {}, documents, keep_earlier=True))
        publish(deliveries, out)
        return [
            Output(delivery.target, delivery.names, len(run.cards))
            for run, delivery in zip(runs, deliveries, strict=True)
        ]


def impose(run: Run, press: Press, options: PrintOptions, file: Path) -> list[dict[str, object]]:
    """Writes a proved run's cards on sheets. Returns where each one is."""
    title, language = run.wording.text(run.pack.manifest.name), run.wording.language
    imposition = Imposition(Assembly(title, language), press.rendered, Rendered(run.ruler), options)
    return imposition.write(run.cards, file)


def _write_run(run: Run, press: Press, options: PrintOptions, folder: Path, target: Path) -> None:
    placed: list[dict[str, object]] = []
    title, language = run.wording.text(run.pack.manifest.name), run.wording.language
    if run.counts:
        placed = impose(run, press, options, folder / "cards.pdf")
        exports.write_cards(run, press, options, folder, target)
        if options.duplex:
            calibration = Assembly(title, language)
            calibration.add_pages(
                [Rendered(run.calibration, side) for side in (0, 1)], options.paper
            )
            calibration.save(folder / "calibration.pdf")
    for name, document in run.documents.items():
        (folder / name).write_bytes(document)
    manifest = {
        "pack": run.pack.manifest.id,
        "version": run.pack.manifest.version,
        "language": language,
        "bleed": options.bleed,
        "backs": options.backs,
        "cards": placed,
    }
    exports.write_json(folder / "manifest.json", manifest)


def _folder(run: Run, out: Path) -> Path:
    return out / run.pack.manifest.id / run.wording.language


def _fingerprint(card: PrintedCard) -> str:
    return digest(f"{card.front.digest} {card.back.digest}".encode())
