"""`hexadome text`."""

import click

from hexadome_builder.cli.loading import load_wordable
from hexadome_builder.common import defaults
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.wording import Wording
from hexadome_builder.wording.pack_languages import one_language
from hexadome_builder.wording.transcript import pack_transcript


@click.command()
@click.argument("pack")
@click.option(
    "--lang", default=defaults.LANGUAGE, show_default=True, metavar="CODE", help="The language."
)
def text(pack: str, lang: str) -> None:
    """Show the words that a pack's cards will print.

    \b
      hexadome text my-pack
      hexadome text core --lang fr
    """
    loaded = load_wordable(pack)
    for line in pack_transcript(loaded, Wording(loaded, one_language(lang, [loaded]))).splitlines():
        click.echo(terminal_safe(line))
