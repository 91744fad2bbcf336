"""What the commands that write into a pack share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from hexadome_builder.common.reporting import Format, report, tally
from hexadome_builder.packs import LoadError

pack_folder_option = click.option(
    "--pack", metavar="PACK", help="Your pack's folder. [default: the one that you are in]"
)


@contextmanager
def changing(format: Format = "text") -> Iterator[None]:
    """Faults in content end the command with their report and status 1."""
    try:
        yield
    except LoadError as error:
        report(error.diagnostics, format)
        click.echo(f"Nothing was written: {tally(error.diagnostics)}.", err=True)
        sys.exit(1)
