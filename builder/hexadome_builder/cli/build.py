"""`hexadome build`."""

import gc
from pathlib import Path
from typing import Any

import click

from hexadome_builder.cli.options import force_option, jobs_option, report_format_option
from hexadome_builder.cli.print_options import (
    no_cache_option,
    one_of,
    print_options,
    settings_option,
    sheet_options,
    tts_url_option,
)
from hexadome_builder.common.process_pool import cores
from hexadome_builder.common.reporting import Format
from hexadome_builder.printing.base.kinds import CARD_KINDS, CardKind
from hexadome_builder.printing.base.options import Export, Shop
from hexadome_builder.printing.cards.render_pool import early_worker

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""Nearly all that a build makes lives to its end, so collecting garbage often only costs time."""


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
@sheet_options
@click.option("--export", multiple=True, metavar=one_of(Export), help="Also write this.")
@click.option("--shop", metavar=one_of(Shop), help="The print shop for --export png or pdf.")
@tts_url_option
@settings_option
@click.option("--save-settings", is_flag=True, help="Save the options from --paper to --tts-url.")
@no_cache_option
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
    force: bool,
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
    with early_worker(flags["jobs"] or cores()) as worker:
        # Imported late, while the worker imports what it needs.
        from hexadome_builder.cli.build_steps import load_and_print
        from hexadome_builder.printing.base.selection import Selection

        options = print_options(flags)
        selection = Selection(only, kind, copies, changed)
        load_and_print(targets, lang, out, options, selection, strict, force, format, worker)
