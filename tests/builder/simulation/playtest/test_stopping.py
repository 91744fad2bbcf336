"""A character's games end when its verdict is known, and changes are suggested for it."""

import pytest

from builder.simulation.playtest.world import FOX, fan_pack, loaded, run
from hexadome_builder.simulation.playtest import baseline, options, playing, suggestions
from hexadome_builder.simulation.playtest.baseline import Baseline
from hexadome_builder.simulation.playtest.metrics import AVERAGES
from hexadome_builder.simulation.playtest.tweaks import tweaks_of
from hexadome_builder.web.reports.playtest_page import playtest_html

USUAL = 24
# It has nothing that a few games might leave unused, and nothing that stands out.
PLAIN = FOX[: FOX.index("switches:")] + (
    "attacks:\n  bite: {name: Bite, cost: 3, dice: [gold, gold], range: 1-3}\n"
)
CHEAP = PLAIN.replace("cost: 3", "cost: 1")


@pytest.fixture(autouse=True)
def wide_range(world, monkeypatch):
    """Nearly any win rate is inside it, so that a few games settle a verdict."""
    rows = {
        f"core/{id}": {"games": 9, "interval": [0, 1], "win_rate": rate}
        | {"averages": dict.fromkeys(AVERAGES, 99 * (rate > 0))}
        for id, rate in (("ox", -0.5), ("mule", 1.0))
    }
    monkeypatch.setattr(baseline, "shipped", lambda key: Baseline("shipped", 4000, rows))
    monkeypatch.setattr(options, "_USUAL_GAMES", USUAL)
    monkeypatch.setattr(playing, "PAIRS_BETWEEN_LOOKS", 4)
    monkeypatch.setattr(playing, "_PAIRS_TO_SETTLE_FAIR", 8)


def test_it_stops_at_the_same_game_on_any_number_of_workers():
    pack, seen = fan_pack({"characters/elk.yaml": PLAIN.replace("Fox", "Elk")}, fox=CHEAP), []
    summary = run(pack, seen.append, games=None).json()
    fox, elk = (summary["characters"][id] for id in ("fox", "elk"))
    assert (fox["verdict"], fox["games"], elk["verdict"], elk["games"]) == ("strong", 8, "fair", 16)
    assert summary["complete"] and summary["games"] == summary["games_planned"] == 24
    assert run(pack, games=None, jobs=2).json() == summary
    assert run(pack, games=8, only=("fox",)).json()["characters"]["fox"] == fox
    assert "Fox has twice the damage" in seen[0].note
    assert "Fox wins" in seen[2].estimate


def test_it_plays_on_with_a_given_number_or_a_what_if(monkeypatch):
    monkeypatch.setattr(options, "_USUAL_GAMES", 10)
    assert run(fan_pack(fox=CHEAP), games=10).json()["games"] == 10
    assert run(fan_pack(fox=CHEAP), games=None, sweeps=("health=3",)).json()["games"] == 10


def test_an_ability_that_is_never_used_keeps_it_from_fair():
    trap = "skills:\n  trap: {name: Trap, when: my-frag, if: {self: {health: 9}}, do: [draw: {}]}\n"
    fox = run(fan_pack(fox=PLAIN + trap), games=None).json()["characters"]["fox"]
    assert (fox["verdict"], fox["games"]) == ("unsure", USUAL)
    assert "No game saw “Trap” used." in fox["reason"]


def test_a_suggestion_is_confirmed_in_fresh_games_and_shown_as_errata(monkeypatch):
    def noting(trials, *arguments):
        firsts.extend(trial.first for trial in trials)
        return playing.play_trials(trials, *arguments)

    firsts = []
    monkeypatch.setattr(suggestions, "play_trials", noting)
    report = run(fan_pack(fox=CHEAP), games=None, suggest=True)
    tried = report.json()["characters"]["fox"]["suggestions"]
    cost = {"item": "fan/fox", "field_path": ["attacks", "bite", "cost"], "label": "Bite, cost"}
    assert ("fair", [cost | {"old": 1, "new": 2}]) in [(e["verdict"], e["changes"]) for e in tried]
    assert min(firsts) > USUAL
    assert "- Bite, cost: 1 -> 2" in report.text()
    assert "Bite, cost: 1 → 2" in playtest_html(report)


def test_tweaks_name_their_fields_as_the_file_does():
    library = loaded(fan_pack()).library
    found = tweaks_of(library.characters["fan/fox"], library.editions["core/revised"])
    changes = [(each.path, each.new) for each in found]
    assert (("skills", "lick", "may", 0, "heal", "amount"), 2) in changes
    assert (("attacks", "bite", "dice"), ["gold"]) in changes
    assert (("attacks", "bite", "range"), "1-2") in changes
    assert (("attacks", "bite"), None) in changes
    assert (("defense",), []) not in changes
