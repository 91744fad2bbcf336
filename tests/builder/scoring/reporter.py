"""Reports that build on the shipped armies, read without loading the packs for each."""

from functools import cache
from pathlib import Path

from hexadome_builder.checks.played.examples import located
from hexadome_builder.packs import load_packs
from hexadome_builder.packs.load.standalone import StandaloneFile
from hexadome_builder.scoring.explanations import as_document
from hexadome_builder.scoring.scored_games import scored_report
from hexadome_engine.tabletop.report_reader import read_report


@cache
def tabletop():
    return load_packs(["team-play-tabletop"])


def read(text):
    """The game, if it can be tallied, and the findings."""
    loaded, file = tabletop(), StandaloneFile(f"extends: armies\n{text}\n".encode(), Path("r.yaml"))
    report, places = file.item("reports", loaded, loaded.library)
    game, faults = read_report(report, loaded.library)
    return game, located(faults, places)


def document(text):
    game, found = read(text)
    assert found == []
    return as_document(scored_report(game, tabletop()))


def shipped(name):
    loaded = tabletop()
    game, _ = read_report(loaded.library.reports[f"team-play-tabletop/{name}"], loaded.library)
    return as_document(scored_report(game, loaded))


def turn(*events, round=1, side="red", more=""):
    """An entry of `turns`."""
    listed = ", ".join(f"{{{event}}}" for event in events)
    return f"\n  - {{round: {round}, side: {side}, events: [{listed}], {more}}}"


def turns(*events, **details):
    return f"turns:{turn(*events, **details)}"


def ana(fields):
    return f"sides: {{red: {{ana: {{{fields}}}}}}}\n"


def bo(fields):
    return f"sides: {{red: {{bo: {{{fields}}}}}}}\n"
