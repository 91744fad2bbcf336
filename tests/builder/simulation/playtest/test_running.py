"""Whole playtests in the small game."""

import pickle

import pytest

from builder.simulation.playtest.world import FOX, PUBLISHED, fan_pack, loaded, run, tactic
from hexadome_builder.simulation.playtest import meter
from hexadome_builder.simulation.playtest.options import Options
from hexadome_builder.simulation.playtest.plans import plan_for
from hexadome_builder.simulation.playtest.trials import play_batch
from hexadome_builder.web.reports.playtest_page import playtest_html

pytestmark = pytest.mark.usefixtures("world")

LOOP = """\
  yelp:
    name: Yelp
    when: my-damage-taken
    do: [perform: {who: self, action: echo}]
actions:
  echo: {name: Echo, cost: 1, always: [perform: {who: self, action: echo}]}
"""


def without_source(report):
    summary = report.json()
    del summary["baseline"]["source"]
    return summary


def test_a_character_that_wrecks_its_own_side_is_weak_by_its_games_alone():
    curse = "{name: Curse, when: round-starts, do: [damage: {who: {all: allies}, amount: 9}]}"
    fox = run(fan_pack(fox=f"{FOX}  curse: {curse}\n"), games=32).json()["characters"]["fox"]
    assert (fox["verdict"], fox["profile"]["findings"]) == ("weak", [])
    assert "It wins less often than the published characters" in fox["reason"]


def test_a_renamed_copy_plays_the_games_of_its_original(small_content):
    core = small_content / "content" / "core"
    card = (core / "characters/ox.yaml").read_text(encoding="utf-8").replace("Ox", "Bull")
    files = {"characters/bull.yaml": card, "tactics/bull-hop.yaml": tactic("Bull Hop", "bull")}
    bull = run(fan_pack(files, fox=None)).json()["characters"]["bull"]
    ox = run("core", only=("ox",)).json()["characters"]["ox"]
    for key in ("win_rate", "interval", "averages", "partners", "opponents"):
        assert bull[key] == ox[key]


def test_results_depend_on_the_seed():
    first, other = (run(fan_pack(), games=4, seed=seed).json()["characters"] for seed in (0, 1))
    assert first != other


def test_a_run_that_is_cut_short_equals_a_shorter_run():
    pack, seen = fan_pack(), []

    def stop_at_six(progress):
        seen.append(progress)
        if progress.played == 6:
            raise KeyboardInterrupt

    short = run(pack, games=6).json()["characters"]["fox"]
    run(pack, games=8)
    report = run(pack, stop_at_six, games=8)
    summary = report.json()
    assert (summary["complete"], summary["games"], summary["games_planned"]) == (False, 6, 8)
    assert summary["characters"]["fox"] == short
    assert [(each.played, each.planned) for each in seen] == [(0, 8), (2, 8), (4, 8), (6, 8)]
    assert seen[-1].seconds_left is not None
    assert "interrupted" in report.text()


def test_the_time_left_leaves_out_the_start(monkeypatch):
    clock, left = meter.Clock(), []
    for now, played in ((0, 0), (30, 100), (31, 110), (40, 200)):
        monkeypatch.setattr(meter.time, "monotonic", lambda now=now: now)
        left.append(clock.seconds_left(played, 1000))
    assert left == [None, None, None, 80]


def test_a_run_that_is_stopped_at_once_claims_nothing():
    def stop(progress):
        raise KeyboardInterrupt

    files = {"tactics/new.yaml": tactic("New"), "scenarios/brawl.yaml": "extends: melee\nname: B\n"}
    report = run(fan_pack(files), stop, cache=None, worth=True, sweeps=("health=2", "rounds=1"))
    fox = report.json()["characters"]["fox"]
    assert (fox["win_rate"], fox["interval"], fox["verdict"]) == (None, [0, 1], "unsure")
    assert "None of its games" in report.text()
    assert "not complete" in playtest_html(report)


def test_what_is_kept_does_not_grow_with_the_games():
    trial = plan_for(loaded(fan_pack()), Options(bot="rowdy")).trials[0]
    (batch,) = play_batch(trial, range(8))
    (total,) = play_batch(trial, range(8))
    for _ in range(1000):
        total.add(batch)
    assert total.pairs == 8008
    assert len(pickle.dumps(total)) < 1.3 * len(pickle.dumps(batch))


@pytest.mark.parametrize(("asked", "played"), [(1, 2), (2, 2), (5, 6)])
def test_a_few_games_are_whole_pairs_and_decide_nothing(asked, played):
    summary = run(fan_pack(), games=asked).json()
    assert summary["games"] == summary["characters"]["fox"]["games"] == played
    assert summary["characters"]["fox"]["verdict"] == "unsure"


def test_games_are_shared_out_among_what_a_pack_has():
    files = {"tactics/new.yaml": tactic("New"), "scenarios/brawl.yaml": "extends: melee\nname: B\n"}
    summary = run(fan_pack(files), games=12).json()
    assert summary["games"] == 12
    assert {id: each["games"] for id, each in summary["tactics"].items()} == {"new": 4}
    assert summary["characters"]["fox"]["games"] == summary["scenarios"]["brawl"]["games"] == 4
    assert [id for id, each in summary["scenarios"].items() if each["tested"]] == ["brawl"]


def test_a_tactic_that_wins_games_is_found_to_help():
    bomb = "name: Bomb\nwhen: my-activation\ndo: [damage: {who: {all: enemies}, amount: 9}]\n"
    report = run(fan_pack({"tactics/bomb.yaml": bomb}, fox=None), games=36)
    summary = report.json()
    assert (summary["characters"], summary["baseline"]) == ({}, None)
    assert summary["tactics"]["bomb"]["worth"]["interval"][0] > 0
    assert "it helps" in report.text()
    assert "The side with Bomb wins" in playtest_html(report)


def test_a_scenario_in_which_nobody_can_score_or_meet_is_all_draws():
    stalemate = (
        "extends: melee\nname: S\nrounds: 1\nscoring: [{points: 1, count: frags, is: any}]\n"
    )
    files = {"scenarios/s.yaml": stalemate, "actions/move.yaml": "extends: core/move\ncost: 9\n"}
    far_apart = "{north: {centre: [0, -8]}, south: {centre: [0, 8]}}"
    files["boards/yard.yaml"] = f"extends: core/yard\nradius: 9\nzones: {far_apart}\n"
    report = run(fan_pack(files, fox=None))
    scenario = report.json()["scenarios"]["s"]
    assert scenario["averages"] == {"rounds": 1, "draws": 1, "points": 0, "margin": 0, "frags": 0}
    assert scenario["underdog"]["win_rate"] == scenario["zones"]["north"]["win_rate"] == 0.5
    assert (sum(scenario["heat"]["stood"].values()), scenario["heat"]["fell"]) == (8 * 4, {})
    assert "100% are draws" in report.text()
    assert "The Underdog draws" in playtest_html(report)


@pytest.mark.parametrize("pack", ["core", "house"])
def test_published_characters_are_measured_in_the_same_games(pack):
    fan_pack({"states/winded.yaml": "extends: core/winded\nstacks: true\n"}, "house", fox=None)
    summary = run(pack, games=12).json()
    assert sorted(summary["characters"]) == list(PUBLISHED)
    assert summary["games"] == 12
    everyone = summary["characters"].values()
    assert sum(each["games"] for each in everyone) == 4 * 12
    assert sum(each["games"] * each["win_rate"] for each in everyone) == pytest.approx(24, abs=0.01)


def test_what_is_unscripted_is_named_everywhere():
    report = run(fan_pack(fox=FOX + "  wink: {name: Wink, unscripted: Charm the rival.}\n"))
    assert report.json()["unscripted"] == [{"id": "fan/fox.wink", "name": "Wink (Fox)"}]
    for shown in (report.text(), playtest_html(report)):
        assert "Wink (Fox)" in shown
        assert "These are bot results" in shown


def test_games_that_go_wrong_are_left_out_with_their_pairs_and_reported():
    report = run(fan_pack(fox=FOX + LOOP), games=12)
    summary, (error,) = report.json(), report.diagnostics
    assert summary["games_lost"] > 0
    assert summary["games"] + summary["games_lost"] == 12
    assert summary["characters"]["fox"]["games"] == summary["games"]
    assert (error.code, error.span.file) == ("endless-play", "fan/characters/fox.yaml")
    assert "A game that went wrong" in playtest_html(report)
