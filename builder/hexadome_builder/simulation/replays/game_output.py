"""Prints a game that has been played, for `play` and `replay` alike."""

import json
import re
from dataclasses import asdict

import click

from hexadome_builder.common.reporting import Format, print_coloured, report
from hexadome_builder.simulation.replays.records import Record
from hexadome_engine.sequence.rounds import Result

_SIDE_COLOURS = ("green", "yellow")


def show(record: Record, seed: int, ending: object, format: Format) -> None:
    """`ending` is the result, unless the game has none."""
    if format == "json":
        details: dict[str, object] = {"seed": seed, "log": record.log} if record.log else {}
        if record.scores is not None:
            details["scores"] = [asdict(row) for row in record.scores]
        if isinstance(ending, Result):
            click.echo(json.dumps(asdict(ending) | details, indent=2))
        else:
            report([record.error] if record.error else [], format, details)
        return
    if record.log:
        print_coloured(_painted(record))
    if record.error:
        click.echo()
        report([record.error], format)


def _painted(record: Record) -> str:
    text, names = "\n".join(record.log), sorted(filter(None, record.sides), key=len, reverse=True)
    if not names:
        return text
    return re.sub(
        rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)",
        lambda name: click.style(name[0], fg=_SIDE_COLOURS[record.sides[name[0]]]),
        text,
    )
