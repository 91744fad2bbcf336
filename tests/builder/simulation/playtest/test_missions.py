"""Four-player scenarios and secondaries, with the real published packs."""

import pytest

from builder.simulation.playtest.test_pairs import arms_of, cast, pairs_of
from builder.simulation.playtest.world import NIGHT_SHIFT, fan_pack, loaded, run
from hexadome_builder.simulation.playtest.options import Options, PlaytestError
from hexadome_builder.simulation.playtest.plans import plan_for
from hexadome_builder.web.reports.playtest_page import playtest_html

TEAM_PLAY = {"pack.yaml": "format: 1\nid: fan\nname: Fan\nrequires: [team-play]\n"}
PRESENT = """\
name: Present
max: 1
starred: true
scoring: [{when: my-turn-starts, count: characters, in: centre, within: 20}]
"""
QUICK = "extends: front-line\nname: Quick\nrounds: 1\n"


@pytest.fixture(autouse=True)
def _scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_mission_has_four_players_and_accounts_for_their_points():
    report = run(fan_pack(TEAM_PLAY | {"scenarios/quick.yaml": QUICK}, fox=None), games=4)
    summary = report.json()
    mission = summary["scenarios"]["quick"]
    assert (summary["games"], summary["baseline"], mission["rounds"]) == (4, None, {"1": 4})
    assert mission["underdog"]["games"] == 4
    assert sum(each["picked"] for each in mission["secondaries"]) == 4 * 4 * 2
    sources = {each["name"]: each["points"] for each in mission["points_from"]}
    assert sum(sources.values()) == pytest.approx(mission["averages"]["points"])
    for each in (each for each in mission["secondaries"] if each["picked"]):
        earned = sources.get(each["name"], 0) * 4
        assert each["points"] * each["picked"] == pytest.approx(earned, abs=0.01)
    assert "Headhunter" in report.text()
    assert "Headhunter" in playtest_html(report)


def test_a_secondary_is_given_to_one_player_of_the_tested_side():
    pack = fan_pack(
        TEAM_PLAY | {"objectives/present.yaml": PRESENT, "scenarios/q.yaml": QUICK}, fox=None
    )
    (arm,) = arms_of(pack, only=("present",))
    for pair in pairs_of(arm, 6):
        for side, match in enumerate(pair):
            assert [n for n, team in enumerate(match.teams) if team.secondaries] == [2 * side]
    assert len(arm.lineup.scenarios) == 3

    report = run(pack, games=2, only=("present",), scenarios=("q",), sweeps=("scoring.rounds=2",))
    present = report.json()["secondaries"]["present"]
    assert (present["scored"], present["maxed"], present["points"]) == (1, 1, 1)
    assert present["sweeps"]["scoring.rounds"][0]["scored"] == 0
    assert "scored 100%, maxed 100%" in report.text()
    assert "scored 100%, maxed 100%" in playtest_html(report)


def test_a_character_can_be_tested_in_a_mission():
    (arm,) = arms_of(NIGHT_SHIFT, scenarios=("front-line",))
    for pair in pairs_of(arm, 10):
        for side, match in enumerate(pair):
            assert len(match.teams) == 4
            assert "night-shift/lumen" in cast(match)[side]


def test_a_pack_that_changes_a_stratagem_is_tested_in_the_missions():
    files = TEAM_PLAY | {"stratagems/combustion.yaml": "extends: team-play/combustion\ncost: 2\n"}
    plan = plan_for(loaded(fan_pack(files, fox=None)), Options())
    assert [bool(item.mission) for item, _ in plan.subjects] == [True] * 3


def test_a_pack_with_nothing_to_play_is_refused():
    for pack in ("team-play-tabletop", fan_pack(fox=None)):
        with pytest.raises(PlaytestError, match="nothing here"):
            plan_for(loaded(pack), Options())
