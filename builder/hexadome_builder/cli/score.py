"""`hexadome score`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

import click

from hexadome_builder.checks.played.examples import located
from hexadome_builder.cli.options import format_option, pack_option
from hexadome_builder.cli.replay import replayed
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.reporting import Format, report, tally
from hexadome_builder.packs import LoadError
from hexadome_builder.scoring.explanations import explanation_of
from hexadome_builder.scoring.report_lookup import find_report, is_saved_game
from hexadome_builder.scoring.scored_games import ScoredGame, scored_report
from hexadome_engine.tabletop.report_reader import read_report


@click.command()
@click.argument("name", metavar="REPORT", type=click.Path(dir_okay=False, readable=False))
@pack_option
@format_option
def score(name: str, packs: tuple[str, ...], format: Format) -> None:
    """Tally a game of two against two, and explain every point.

    REPORT is a tabletop battle report, whose army lists and secondaries are checked too, or a
    game saved by `play --save`. A report in a pack can also be named by its id.

    \b
      hexadome score worked-example
      hexadome score sunday.yaml
      hexadome score sunday.yaml --pack our-missions --format json
      hexadome score game.json
    """
    mismatches: list[Diagnostic] = []
    if is_saved_game(Path(name)):
        explanation = replayed(Path(name), packs, format)[1].explanation
        assert explanation is not None
    else:
        subject, mismatches = _score_report(name, packs, format)
        explanation = explanation_of(subject)
    if format == "json":
        report(mismatches, format, explanation.document)
    else:
        click.echo("\n".join(explanation.lines) + "\n" * bool(mismatches))
        report(mismatches, format)
    sys.exit(1 if mismatches else 0)


def _score_report(
    name: str, packs: Sequence[str], format: Format
) -> tuple[ScoredGame, list[Diagnostic]]:
    """The scored game, and where it differs from the report's `expect` field."""
    try:
        found = find_report(name, packs)
    except LoadError as error:
        _refuse(error.diagnostics, format)
    game, faults = read_report(found.report, found.loaded.library)
    if game is None:
        _refuse(located(faults, found.places), format)
    return scored_report(game, found.loaded), located(faults, found.places)


def _refuse(errors: Sequence[Diagnostic], format: Format) -> NoReturn:
    report(errors, format)
    more = f"For more on a code: hexadome explain {errors[0].code}"
    click.echo(f"This report can't be scored yet: {tally(errors)}. {more}", err=True)
    sys.exit(1)
