"""How a command ends when a pack has errors: it reports them, and exits with status 1."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn

import click

from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.reporting import Format, report, tally
from hexadome_builder.packs import LoadError


def fail(errors: Sequence[Diagnostic], format: Format, outcome: str = "") -> NoReturn:
    """`outcome` starts a last line that counts the errors."""
    report(errors, format)
    if outcome:
        click.echo(f"{outcome}: {tally(errors)}.", err=True)
    sys.exit(1)


@contextmanager
def failing_on_load_error(
    format: Format = "text", outcome: str = "Nothing was written"
) -> Iterator[None]:
    try:
        yield
    except LoadError as error:
        fail(error.diagnostics, format, outcome)
