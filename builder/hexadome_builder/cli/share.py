"""`hexadome share`."""

from pathlib import Path
from typing import Any

import click

from hexadome_builder.cli.failures import fail
from hexadome_builder.cli.options import Count, force_option, format_option, jobs_option
from hexadome_builder.cli.print_options import (
    no_cache_option,
    print_options,
    sheet_options,
    tts_url_option,
)
from hexadome_builder.common import defaults
from hexadome_builder.common.progress import progress_bar
from hexadome_builder.common.reporting import Format, report, terminal_safe
from hexadome_builder.packs import load_packs
from hexadome_builder.printing.publishing import publish_files


@click.command()
@click.argument("target", metavar="PACK")
@click.option(
    "--out",
    type=click.Path(path_type=Path, file_okay=False),
    help="The folder to write. [default: dist/share/PACK]",
)
@click.option("--lang", metavar="CODE", default=defaults.LANGUAGE, help="[default: en]")
@click.option(
    "--playtest",
    type=click.Path(path_type=Path, dir_okay=False, exists=True),
    help="A playtest.json to take verdicts from. [default: the pack's in dist/playtest]",
)
@click.option("--strict", is_flag=True, help="Stop at warnings too.")
@click.option("--games", type=Count(0), metavar="N", help="How many test games the check plays.")
@sheet_options
@tts_url_option
@no_cache_option
@force_option
@jobs_option
@format_option
def share(
    target: str,
    out: Path | None,
    lang: str,
    playtest: Path | None,
    strict: bool,
    games: int | None,
    force: bool,
    format: Format,
    **flags: Any,
) -> None:
    """Check a pack, and make the files for a forum post.

    They are the pack as a zip, a picture of all its cards, a PDF, and one page that has a
    searchable gallery and holds the zip and the PDF. With --tts-url, there is a Tabletop Simulator
    table too.

    \b
      hexadome share my-pack
      hexadome share my-pack --lang es --paper letter
    """
    # Imported late: the PDF libraries would slow `--help`.
    from hexadome_builder.exchange.sharing import ShareRequest, make_share

    options, loaded = print_options(flags, with_saved=False), load_packs([target])
    with progress_bar("Printing") as progress:
        made = make_share(loaded, ShareRequest(lang, playtest, strict, games), options, progress)
    if not made.files:
        fail(made.diagnostics, format, "Nothing was written")
    out = out or Path("dist", "share", loaded.packs[0].manifest.id)
    publish_files(made.files, out, force)
    summary = {"folder": str(out), "files": list(made.files), "advice": made.advice}
    report(made.diagnostics, format, summary)
    if format == "text":
        names = dict.fromkeys(name.partition("/")[0] for name in made.files)
        lines = [*(f"Made {out / name}" for name in names), *made.advice]
        click.echo("\n".join(map(terminal_safe, lines)))
