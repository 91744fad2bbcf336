"""Options that several commands have. It imports little, so that `build` can start its workers."""

import re
from typing import Any, get_args

import click

from hexadome_builder.common import defaults
from hexadome_builder.common.reporting import Format


class Count(click.IntRange):
    """A whole number that may have thousands separators, as in 1,000."""

    name = "whole number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if isinstance(value, str) and re.fullmatch(r"\d{1,3}(,\d{3})+", value):
            value = value.replace(",", "")
        return super().convert(value, param, ctx)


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
pack_option = click.option(
    "--pack",
    "packs",
    multiple=True,
    metavar="PACK",
    help="A pack of your own to draw on, beside the shipped ones. Can be repeated.",
)
report_format_option = click.option(
    "--format",
    type=click.Choice(get_args(Format)),
    default="text",
    help="Text to read, JSON for a program, or annotations for GitHub.",
)
force_option = click.option(
    "--force", is_flag=True, help="Replace a file even if it is your own, or you have edited it."
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(1), help="Processes to use. [default: one for each core]"
)
