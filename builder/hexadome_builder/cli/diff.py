"""`hexadome diff`."""

import json
from pathlib import Path

import click

from hexadome_builder.cli.failures import failing_on_load_error
from hexadome_builder.cli.loading import load_wordable
from hexadome_builder.cli.options import force_option
from hexadome_builder.common import defaults
from hexadome_builder.common.cache import default_folder
from hexadome_builder.common.reporting import Format, terminal_safe
from hexadome_builder.common.saving.outputs import require_replaceable, write_files
from hexadome_builder.exchange.errata.errata_output import as_json, as_text
from hexadome_builder.exchange.errata.pack_diff import compare
from hexadome_builder.packs.load.loader import load_one
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.wording.pack_languages import one_language


@click.command()
@click.argument("old")
@click.argument("new")
@click.option(
    "--lang",
    metavar="CODE",
    default=defaults.LANGUAGE,
    help="The language to word it in. [default: en]",
)
@click.option(
    "--format",
    type=click.Choice(["text", "markdown", "json"]),
    default="text",
    help="Text to read, Markdown to post, or JSON for a program.",
)
@click.option(
    "--html",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Also write one page, with the old and new cards side by side.",
)
@force_option
def diff(old: str, new: str, lang: str, format: str, html: Path | None, force: bool) -> None:
    """List what changed in a pack, as errata for players.

    OLD and NEW are two versions of a pack, each a folder or a zip. Changes are told in the cards'
    own wording. If NEW corrects another pack, name that one as OLD.

    \b
      hexadome diff my-pack-1.0.zip my-pack
      hexadome diff my-pack-1.0.zip my-pack --html changes.html
      hexadome diff core house-rules --lang es --format markdown > errata.md
    """
    require_replaceable([html] if html else [], force)
    shown_as: Format = "json" if format == "json" else "text"
    heading = "The packs can't be compared yet"
    with failing_on_load_error(shown_as, heading):
        # An old version may have faults that only a later release finds.
        earlier = load_one(old)
    packs = earlier, load_wordable(new, shown_as, heading)
    errata = compare(*packs, one_language(lang, packs[1:]))
    if format == "json":
        click.echo(json.dumps(as_json(errata), indent=2))
    elif format == "markdown":
        # It is meant for a file, which must not depend on the terminal's encoding.
        click.echo(as_text(errata, markdown=True).encode())
    else:
        click.echo(as_text(errata, markdown=False))
    if errata.keeps_its_version:
        warning = errata.wording.label("errata-same-version", version=packs[1].manifest.version)
        click.echo(terminal_safe(warning), err=True)
    if html:
        # Imported late: the picture libraries would slow every other diff.
        from hexadome_builder.exchange.pages.diff_page import diff_page

        write_files({html: diff_page(errata, PrintOptions(cache=default_folder()))}, force)
        click.echo(terminal_safe(f"The cards are side by side in {html}."), err=True)
