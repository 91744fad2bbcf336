"""The body of `hexadome build`. It is apart so that a worker can start before its slow imports."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from hexadome_builder.checks import static_report
from hexadome_builder.checks.printed.before_printing import build_checks
from hexadome_builder.cli.loading import remind_of_own_pack
from hexadome_builder.common.cache import Cache
from hexadome_builder.common.diagnostics import Diagnostic, has_errors
from hexadome_builder.common.english import counted
from hexadome_builder.common.process_pool import ProcessPool
from hexadome_builder.common.progress import progress_bar
from hexadome_builder.common.reporting import Format, report, tally
from hexadome_builder.packs import load_packs
from hexadome_builder.printing import building
from hexadome_builder.printing.base.options import LOCAL_TABLE, PrintOptions
from hexadome_builder.printing.base.selection import Selection
from hexadome_builder.printing.building import Output
from hexadome_builder.printing.exports.shops import ORDER_FILE
from hexadome_builder.wording import chosen_languages


def load_and_print(
    targets: Sequence[str],
    lang: Sequence[str],
    out: Path,
    options: PrintOptions,
    selection: Selection,
    strict: bool,
    force: bool,
    format: Format,
    early_worker: ProcessPool,
) -> None:
    remind_of_own_pack(targets)
    loaded = load_packs(targets)
    diagnostics = static_report(loaded)
    gc.freeze()  # The packs live until the exit, which scanning them for garbage would delay.
    outputs: Sequence[Output] = []
    if not has_errors(diagnostics, strict):
        languages = chosen_languages(lang, loaded.packs)
        diagnostics += build_checks(loaded.packs, languages, selection, Cache(options.cache))
    if not has_errors(diagnostics, strict):
        with progress_bar("Printing") as progress:
            result = building.build(
                loaded.packs,
                languages,
                out,
                options,
                selection,
                strict=strict,
                force=force,
                progress=progress,
                early_worker=early_worker,
            )
        diagnostics += result.diagnostics
        outputs = result.outputs
    _report(diagnostics, outputs, format)
    if outputs and "tts" in options.exports and not options.tts_url:
        click.echo(LOCAL_TABLE, err=True)
    if has_errors(diagnostics, strict):
        click.echo(f"Nothing was written: {tally(diagnostics)}.", err=True)
        sys.exit(1)


def _report(diagnostics: Sequence[Diagnostic], outputs: Sequence[Output], format: Format) -> None:
    written = [
        {
            "folder": str(output.folder),
            "cards": output.cards,
            "files": list(output.files),
            "advice": list(output.advice),
        }
        for output in outputs
    ]
    report(diagnostics, format, {"outputs": written})
    for output in outputs if format != "json" else ():
        if not output.files:
            click.echo(f"{output.folder}: no card has changed since the last build.")
            continue
        names = dict.fromkeys("".join(name.partition("/")[:2]) for name in output.files)
        cards = counted(output.cards, "card")
        if output.is_repeat:
            cards = f"no card has changed, so the files were updated with the same {cards}"
        click.echo(f"{output.folder}: {cards}; {', '.join(names)}")
        for line in output.advice:
            click.echo(line)
        if ORDER_FILE in output.files:
            click.echo((output.folder / ORDER_FILE).read_text(encoding="utf-8"), nl=False)
