"""Every shipped report tallies as it expects, and together they cover the tabletop's rules."""

import pytest

from hexadome_builder.checks.played.examples import located
from hexadome_builder.common.reporting import as_text
from hexadome_builder.packs import load_packs
from hexadome_engine.common.values import short_id
from hexadome_engine.tabletop.report_reader import read_report

LOADED = load_packs(["team-play-tabletop"])
PACK, LIBRARY = LOADED.packs[0], LOADED.library
REPORTS = {short_id(id): report for id, report in LIBRARY.reports.items()}


def test_they_load_and_all_but_the_shared_armies_expect_something():
    assert LOADED.diagnostics == []
    assert [name for name, report in REPORTS.items() if not report.expect] == ["armies"]


@pytest.mark.parametrize("name", REPORTS)
def test_report(name):
    faults = read_report(REPORTS[name], LIBRARY).faults
    assert not faults, "\n".join(map(as_text, located(faults, PACK.places)))


def test_there_are_fifteen_secondaries():
    assert sorted(each.number for each in LIBRARY.secondaries("tabletop")) == [*"ABCDEFGHIJKLMNO"]


@pytest.mark.parametrize("secondary", LIBRARY.secondaries("tabletop"), ids=lambda each: each.id)
def test_a_secondary_is_shown_scoring_not_scoring_and_at_its_highest(secondary):
    name = short_id(secondary.id)
    scores, misses, highest = (
        REPORTS[f"{name}-{kind}"].expect.scores["ana"][secondary.id]
        for kind in ("scores", "misses", "highest")
    )
    # Engineers start in the second of four rounds, and earn one point a turn.
    assert misses == 0 < scores < highest == (3 if name == "engineers" else 4)


@pytest.mark.parametrize("battle", LIBRARY.battles)
def test_every_die_of_a_stone_table_is_shown(battle):
    shown = (each for each in REPORTS.values() if each.mission == battle and each.stone)
    assert {each.stone for each in shown if any(each.expect.stone.values())} == {*range(1, 7)}


def test_every_stratagem_is_used():
    turns = (turn for report in REPORTS.values() for turn in report.turns)
    assert {event.uses for turn in turns for event in turn.events} >= LIBRARY.stratagems.keys()
