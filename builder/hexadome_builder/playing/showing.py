"""Prints a game that has been played, for `play` and `replay` alike."""

import json
import os
from dataclasses import asdict

import click

from hexadome_builder.diagnostics import Diagnostic
from hexadome_builder.playing.log import log_of
from hexadome_builder.playing.matches import Fault, Played
from hexadome_builder.playing.names import unpainted
from hexadome_builder.playing.scores import subtotals
from hexadome_builder.reporting import Format, report

_SIDE_COLOURS = ("green", "yellow")


def show(played: Played, format: Format, error: Diagnostic | None) -> None:
    """`error` says why the game stopped, if it did."""
    game, ending = played
    endless = isinstance(ending, Fault) and ending.code == "endless-play"
    if format == "json":
        details: dict[str, object] = {}
        if game:
            details = {"seed": game.setup.seed, "log": log_of(game, endless)}
        if game and game.scorer:
            details["scores"] = [row._asdict() for row in subtotals(game.scorer)]
        if error or isinstance(ending, Fault):
            report([error] if error else [], format, details)
        else:
            click.echo(json.dumps(asdict(ending) | details, indent=2))
        return
    if game:
        paint = unpainted if os.environ.get("NO_COLOR") else _painted
        click.echo("\n".join(log_of(game, endless, paint)))
    if error:
        click.echo()
        report([error], format)


def _painted(name: str, side: int) -> str:
    """click leaves the colour out unless it is printing to a terminal."""
    return click.style(name, fg=_SIDE_COLOURS[side])
