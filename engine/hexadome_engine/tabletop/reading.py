"""From a report to its tally, or to what is wrong with it."""

from typing import NamedTuple

from hexadome_engine.model.library import Library
from hexadome_engine.model.reports import Report
from hexadome_engine.tabletop.armies import army_faults
from hexadome_engine.tabletop.expecting import surprises
from hexadome_engine.tabletop.faults import Fault
from hexadome_engine.tabletop.lineup import Lineup
from hexadome_engine.tabletop.picks import read_picks
from hexadome_engine.tabletop.state import Reported
from hexadome_engine.tabletop.turns import TurnReader


class Reading(NamedTuple):
    game: Reported | None
    """None if the report is illegal or impossible. One that only expects wrongly has its game."""
    faults: list[Fault]


def read_report(report: Report, library: Library) -> Reading:
    lineup = Lineup(report)
    if faults := list(lineup.faults()):
        return Reading(None, faults)
    game = Reported(report, library, lineup)
    faults = list(army_faults(lineup, report.limits, library.formats[game.battle.format]))
    picks, illegal = read_picks(lineup, game.battle, library, game.roster)
    if illegal:
        return Reading(None, faults + illegal)
    for pick in picks:
        game.scorer.read(pick)
    if faults := faults + TurnReader(game).read():
        return Reading(None, faults)
    return Reading(game, list(surprises(game, report.expect)) if report.expect else [])
