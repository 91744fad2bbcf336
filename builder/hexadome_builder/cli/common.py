"""What the commands share: loading packs that can be played, finding items, common options."""

import sys
from collections.abc import Sequence

import click

from hexadome_builder import defaults
from hexadome_builder.checks import static_report
from hexadome_builder.diagnostics import errors_in
from hexadome_builder.loading import Loaded, load_packs
from hexadome_builder.loading.finding import pack_around
from hexadome_builder.playing.finding import find
from hexadome_builder.reporting import Format, report, tally

__all__ = ["find", "format_option", "load_playable", "remind_of_own_pack", "rules_option"]

format_option = click.option(
    "--format",
    type=click.Choice(["text", "json"]),
    default="text",
    help="Text to read, or JSON for a program.",
)
rules_option = click.option(
    "--rules",
    metavar="ID",
    default=defaults.RULES,
    help=f"The edition of the rules: original, revised or a pack's. [default: {defaults.RULES}]",
)


def remind_of_own_pack(targets: Sequence[str]) -> None:
    """A designer who names no pack, inside their own, would take the result for theirs."""
    if not targets and (own := pack_around()):
        click.echo(
            f"No pack was named, so these are the shipped ones. For yours, add: {own}", err=True
        )


def load_playable(targets: Sequence[str], format: Format = "text") -> Loaded:
    """The packs, if they have no errors. Otherwise reports the errors and exits with status 1."""
    remind_of_own_pack(targets)
    loaded = load_packs(targets)
    if errors := errors_in(static_report(loaded)):
        report(errors, format)
        click.echo(f"These cards can't be played yet: {tally(errors)}.", err=True)
        sys.exit(1)
    return loaded
