"""`hexadome diff`."""

import json

import click

from hexadome_builder.cli.failures import failing_on_load_error
from hexadome_builder.common import defaults
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.exchange.errata.errata_output import as_json, as_text
from hexadome_builder.exchange.errata.pack_diff import compare
from hexadome_builder.packs.load.loader import load_one
from hexadome_builder.wording import known_languages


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
def diff(old: str, new: str, lang: str, format: str) -> None:
    """List what changed in a pack, as errata for players.

    OLD and NEW are two versions of a pack, each a folder or a zip. Changes are told in the cards'
    own wording. If NEW corrects another pack, name that one as OLD.

    \b
      hexadome diff my-pack-1.0.zip my-pack
      hexadome diff core house-rules --lang es --format markdown > errata.md
    """
    with failing_on_load_error(
        "json" if format == "json" else "text", "The packs can't be compared yet"
    ):
        packs = load_one(old), load_one(new)
    known = {code.lower(): code for code in known_languages(packs[1])}
    if lang.lower() not in known:
        message = f"there is no wording in `{lang}`. Choose from {', '.join(known.values())}."
        raise click.BadParameter(terminal_safe(message), param_hint="--lang")
    errata = compare(*packs, known[lang.lower()])
    if format == "json":
        click.echo(json.dumps(as_json(errata), indent=2))
    elif format == "markdown":
        # It is meant for a file, which must not depend on the terminal's encoding.
        click.echo(as_text(errata, markdown=True).encode())
    else:
        click.echo(as_text(errata, markdown=False))
