"""`hexadome explain`"""

import json
import re
import textwrap
from typing import get_args

import click

from hexadome_builder.checks.base.codes import Code, Side, all_codes
from hexadome_builder.cli.options import format_option
from hexadome_builder.common.diagnostics import closest_match
from hexadome_builder.common.reporting import Format, terminal_safe

_WIDTH = 88


@click.command()
@click.argument("name", metavar="[CODE]", required=False)
@format_option
def explain(name: str | None, format: Format) -> None:
    """Say what a finding's code means.

    Each comes with a wrong and a right sample. With no CODE, they are all listed.

    \b
      hexadome explain unpayable-switch
    """
    codes = [_find(name)] if name else list(all_codes().values())
    if format == "json":
        click.echo(json.dumps({"codes": [_as_json(code) for code in codes]}, indent=2))
    elif name:
        click.echo(_explained(codes[0]))
    else:
        width = max(len(code.name) for code in codes)
        for code in codes:
            click.echo(f"{code.name:{width}}  {code.severities[0]:7}  {code.summary}")


def _find(text: str) -> Code:
    """`error[bad-hex]`, as copied from a report, will do too."""
    name = re.sub(r".*\[|\].*", "", text).strip().lower().replace("_", "-")
    if name in all_codes():
        return all_codes()[name]
    guess = closest_match(name, all_codes())
    hint = f"Did you mean `{guess}`?" if guess else "`hexadome explain` lists them all."
    raise click.BadParameter(terminal_safe(f"there is no code `{text}`. {hint}"), param_hint="CODE")


def _explained(code: Code) -> str:
    blocks = [f"{code.name} ({' or '.join(code.severities)})"]
    blocks += [textwrap.fill(text, _WIDTH) for text in (code.summary, *code.paragraphs)]
    for side in get_args(Side) if code.sample else ():
        files = (f"# {path}\n{text}" for path, text in code.files(side).items())
        listing = "\n".join(files).rstrip() or "(no such file)"
        blocks.append(f"{side.capitalize()}:\n\n{textwrap.indent(listing, '    ')}")
    if code.acceptable and "warning" in code.severities:
        blocks.append(
            "If the warning is about something that you mean, add this to the item's file:\n\n"
            f"    accept:\n      {code.name}: Your reason."
        )
    return "\n\n".join(blocks)


def _as_json(code: Code) -> dict[str, object]:
    return {
        "code": code.name,
        "severities": code.severities,
        "summary": code.summary,
        "explanation": "\n\n".join(code.paragraphs),
        **{side: code.files(side) for side in get_args(Side)},
    }
