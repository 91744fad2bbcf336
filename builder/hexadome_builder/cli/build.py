"""`hexadome build`."""

import contextlib
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import click

from hexadome_builder import defaults
from hexadome_builder.checks import static_checks
from hexadome_builder.diagnostics import Diagnostic, has_errors
from hexadome_builder.loading import LoadedPack, load_packs
from hexadome_builder.printing import building, cache
from hexadome_builder.printing import settings as saved
from hexadome_builder.printing.building import Output
from hexadome_builder.printing.options import PAPERS, Backs, CardKind, Export, Guides, Shop
from hexadome_builder.printing.press import available_cores
from hexadome_builder.printing.selection import Selection
from hexadome_builder.reporting import Format, report, tally
from hexadome_builder.wording import known_languages


def _one_of(choices: object) -> str:
    return f"[{'|'.join(get_args(choices))}]"


@click.command()
@click.argument("targets", metavar="[PACK]...", nargs=-1)
@click.option(
    "--out", type=click.Path(path_type=Path), default="dist", help="Where to write. [default: dist]"
)
@click.option("--lang", multiple=True, metavar="CODE", help="A language, or `all`. [default: en]")
@click.option("--only", multiple=True, metavar="ID", help="A card, a character or a team.")
@click.option(
    "--kind", multiple=True, type=click.Choice(get_args(CardKind)), help="Only this kind."
)
@click.option("--copies", type=click.IntRange(1, 99), default=1, help="Print it all so many times.")
@click.option("--changed", is_flag=True, help="Only cards that changed since the last build.")
@click.option("--paper", metavar="NAME|WxH", help=f"{', '.join(PAPERS)}, or a size. [default: a4]")
@click.option("--margin", metavar="MM", help="The edge that your printer can't reach. [default: 5]")
@click.option("--size", multiple=True, metavar="KIND=WxH", help="A card size: tactic=63.5x88.9.")
@click.option("--bleed", metavar="MM", help="Colour past the cut. [default: 0]")
@click.option("--guides", metavar=_one_of(Guides), help="Cut guides. [default: marks]")
@click.option("--backs", metavar=_one_of(Backs), help="How backs are printed. [default: none]")
@click.option("--back-offset", metavar="X,Y", help="Move the backs right and down, in mm.")
@click.option("--low-ink/--no-low-ink", default=None, help="Outlines only, and no pictures.")
@click.option("--hex-size", metavar="MM", help="The board's hexes, side to side. [default: 30]")
@click.option("--export", multiple=True, metavar=_one_of(Export), help="Also write this.")
@click.option("--shop", metavar=_one_of(Shop), help="The print shop for --export png or pdf.")
@click.option(
    "--tts-url", metavar="URL", help="Where the Tabletop Simulator sheets will be hosted."
)
@click.option(
    "--settings",
    type=click.Path(path_type=Path, dir_okay=False),
    help="The file of saved options. [default: hexadome.yaml, if there is one]",
)
@click.option("--save-settings", is_flag=True, help="Save the options from --paper to --tts-url.")
@click.option("--no-cache", is_flag=True, help="Render everything afresh, and keep nothing.")
@click.option(
    "--jobs", type=click.IntRange(1), help="Processes to use. [default: one for each core]"
)
@click.option("--strict", is_flag=True, help="Treat warnings as errors.")
@click.option(
    "--format",
    type=click.Choice(get_args(Format)),
    default="text",
    help="Text to read, JSON for a program, or annotations for GitHub.",
)
def build(
    targets: tuple[str, ...],
    out: Path,
    lang: tuple[str, ...],
    only: tuple[str, ...],
    kind: tuple[CardKind, ...],
    copies: int,
    changed: bool,
    settings: Path | None,
    save_settings: bool,
    no_cache: bool,
    jobs: int | None,
    strict: bool,
    format: Format,
    **flags: Any,
) -> None:
    """Make the PDF files of a pack's cards and documents.

    They go in OUT/<pack>/<language>/. PACK is a folder, a zip, one file of a pack, or a shipped
    pack's id. With none, every shipped pack is printed. Nothing is written if a pack has errors.

    \b
      hexadome build my-pack
      hexadome build core --paper letter --lang es
      hexadome build core --only green --backs long-edge
    """
    written = {
        name.replace("_", "-"): list(value) if isinstance(value, tuple) else str(value)
        for name, value in flags.items()
        if value not in (None, ())
    }
    file = settings or Path(defaults.PROJECT_FILE)
    must_exist = settings is not None and not save_settings
    options = saved.options_from(written, file if must_exist or file.is_file() else None)
    options = replace(
        options, cache=None if no_cache else cache.default_folder(), jobs=jobs or available_cores()
    )
    if save_settings:
        saved.save_settings(written, file)
    if file.is_file():
        click.echo(f"Using the options saved in {file}.", err=True)

    loaded = load_packs(targets)
    diagnostics = list(loaded.diagnostics)
    diagnostics += [
        found for pack in loaded.packs if not pack.broken for found in static_checks(pack)
    ]
    outputs: Sequence[Output] = []
    if not has_errors(diagnostics, strict):
        languages = _languages(lang, loaded.packs)
        selection = Selection(only, kind, copies, changed)
        with _progress_bar() as progress:
            result = building.build(
                loaded.packs, languages, out, options, selection, strict=strict, progress=progress
            )
        diagnostics += result.diagnostics
        outputs = result.outputs
    _report(diagnostics, outputs, format)
    if has_errors(diagnostics, strict):
        click.echo(f"Nothing was written: {tally(diagnostics)}.", err=True)
        sys.exit(1)


def _languages(asked: Sequence[str], packs: Sequence[LoadedPack]) -> list[str]:
    each = [known_languages(pack) for pack in packs]
    shared = {code.lower(): code for code in each[0] if all(code in codes for codes in each)}
    codes = [code.strip().lower() for entry in asked for code in entry.split(",")]
    for code in codes:
        if code != "all" and code not in shared:
            message = f"there is no wording in `{code}`. Choose from {', '.join(shared)}, or all."
            raise click.BadParameter(message, param_hint="--lang")
    if "all" in codes:
        return list(shared.values())
    return [shared[code] for code in dict.fromkeys(codes)] or [defaults.LANGUAGE]


@contextlib.contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Printing", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _report(diagnostics: Sequence[Diagnostic], outputs: Sequence[Output], format: Format) -> None:
    written = [
        {"folder": str(output.folder), "cards": output.cards, "files": list(output.files)}
        for output in outputs
    ]
    report(diagnostics, format, {"outputs": written})
    for output in outputs if format != "json" else ():
        if not output.files:
            click.echo(f"{output.folder}: no card has changed since the last build.")
            continue
        names = dict.fromkeys("".join(name.partition("/")[:2]) for name in output.files)
        cards = f"{output.cards} card{'' if output.cards == 1 else 's'}"
        click.echo(f"{output.folder}: {cards}; {', '.join(names)}")
