"""`hexadome build`."""

import gc
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import click

from hexadome_builder.cli.options import force_option, jobs_option, report_format_option
from hexadome_builder.common import defaults
from hexadome_builder.common.process_pool import cores
from hexadome_builder.common.reporting import Format
from hexadome_builder.printing.base.kinds import CARD_KINDS, CardKind
from hexadome_builder.printing.base.options import PAPERS, Backs, Export, Guides, PrintOptions, Shop
from hexadome_builder.printing.cards.render_pool import early_worker

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""Nearly all that a build makes lives to its end, so collecting garbage often only costs time."""


def _one_of(choices: object) -> str:
    return f"[{'|'.join(get_args(choices))}]"


@click.command()
@click.argument("targets", metavar="[PACK]...", nargs=-1)
@click.option(
    "--out", type=click.Path(path_type=Path), default="dist", help="Where to write. [default: dist]"
)
@click.option("--lang", multiple=True, metavar="CODE", help="A language, or `all`. [default: en]")
@click.option("--only", multiple=True, metavar="ID", help="A card, a character or a team.")
@click.option("--kind", multiple=True, type=click.Choice(list(CARD_KINDS)), help="Only this kind.")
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
@force_option
@jobs_option
@click.option("--strict", is_flag=True, help="Treat warnings as errors.")
@report_format_option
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
    force: bool,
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
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    jobs = jobs or cores()
    with early_worker(jobs) as worker:
        # Imported late, while the worker imports what it needs.
        from hexadome_builder.cli.build_steps import load_and_print
        from hexadome_builder.common.cache import default_folder
        from hexadome_builder.printing.base.selection import Selection

        options = _options(flags, settings, save_settings)
        options = replace(options, cache=None if no_cache else default_folder(), jobs=jobs)
        selection = Selection(only, kind, copies, changed)
        load_and_print(targets, lang, out, options, selection, strict, force, format, worker)


def _options(flags: dict[str, Any], settings: Path | None, save_settings: bool) -> PrintOptions:
    from hexadome_builder.printing.base import settings as saved

    written = {
        name.replace("_", "-"): list(value) if isinstance(value, tuple) else str(value)
        for name, value in flags.items()
        if value not in (None, ())
    }
    file = settings or Path(defaults.PROJECT_FILE)
    must_exist = settings is not None and not save_settings
    options = saved.options_from(written, file if must_exist or file.is_file() else None)
    if save_settings:
        from hexadome_builder.authoring.saved_settings import save_settings as save

        save(written, file)
    if file.is_file():
        click.echo(f"Using the options saved in {file}.", err=True)
    return options
