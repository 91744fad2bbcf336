"""A character near an end of the published range plays on, unless a number of games was asked."""

import pytest

from builder.simulation.playtest.world import fan_pack, run
from hexadome_builder.simulation.playtest import baseline, options
from hexadome_builder.simulation.playtest.baseline import Baseline

pytestmark = pytest.mark.usefixtures("world")
USUAL = 24


@pytest.fixture
def published(monkeypatch):
    """Sets the published range, as so much below and above the fox's rate in the usual games."""
    monkeypatch.setattr(options, "_USUAL_GAMES", USUAL)
    usual = run(fan_pack(), games=USUAL).json()
    rate, row = usual["characters"]["fox"]["win_rate"], usual["baseline"]["characters"]["ox"]

    def set_range(*gaps, games=4000):
        rows = {
            f"core/{id}": row | {"win_rate": rate + gap}
            for id, gap in zip(("ox", "mule"), gaps, strict=True)
        }
        monkeypatch.setattr(baseline, "shipped", lambda key: Baseline("shipped", games, rows))

    return set_range


@pytest.mark.parametrize("gaps", [(-0.45, 0.02), (0.02, 0.45)])
def test_a_close_call_gets_the_report_of_four_times_the_games(published, gaps):
    published(*gaps)
    notes = []
    report = run(fan_pack(), lambda progress: notes.append(progress.note), games=None).json()
    assert report == run(fan_pack(), games=4 * USUAL).json()
    assert report["games"] == 4 * USUAL and report["complete"]
    assert [note for note in notes if note] == [
        "It is too close to call so far, so 72 more games follow."
    ]


def test_a_clear_case_stops(published):
    published(-0.45, 0.45)
    assert run(fan_pack(), games=None).json()["games"] == USUAL


def test_it_never_plays_on_with_a_given_number_a_what_if_or_a_rough_baseline(published):
    published(-0.45, 0.02)
    assert run(fan_pack(), games=USUAL).json()["games"] == USUAL
    assert run(fan_pack(), games=None, sweeps=("health=5",)).json()["games"] == USUAL
    published(-0.45, 0.02, games=64)
    assert run(fan_pack(), games=None).json()["games"] == USUAL


def test_ctrl_c_while_it_plays_on_keeps_all_the_games(published):
    published(-0.45, 0.02)

    def interrupt(progress):
        if progress.planned == 3 * USUAL and progress.played >= 10:
            raise KeyboardInterrupt

    report = run(fan_pack(), interrupt, games=None).json()
    assert (report["games"], report["games_planned"]) == (USUAL + 10, 4 * USUAL)
    assert not report["complete"]
