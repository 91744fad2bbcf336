from collections import Counter

import pytest

from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.playtest.baseline import Baseline
from hexadome_builder.simulation.playtest.best_settings import at_its_best, best_trial
from hexadome_builder.simulation.playtest.options import Options
from hexadome_builder.simulation.playtest.plans import plan_for
from hexadome_builder.simulation.playtest.tallies import TESTED, Tally

GATA = "core/gata"


def winning(share):
    return Counter({(2, 1): share, (0, 1): 100 - share})


def test_the_setting_is_picked_for_what_it_adds_and_played_in_other_games():
    (trial,) = plan_for(load_packs(), Options(only=("gata",))).trials
    theirs = {"core/wild-bill": {"win_rate": 0.65}, "core/parvati": {"win_rate": 0.45}}
    baseline, tally = Baseline("shipped", 9000, theirs), Tally()
    for key, share in {
        ("overall",): 50,
        ("scenario", "core/assault"): 40,
        ("scenario", "core/conquest"): 60,
        # Anyone wins 15 points more beside him, and 5 fewer beside her.
        ("partner", "core/wild-bill"): 66,
        ("partner", "core/parvati"): 55,
    }.items():
        tally.scores[GATA, *key] = winning(share)
    best = best_trial(trial, tally, baseline, 10)
    (arm,) = best.arms
    for leg, match in enumerate(arm.lineup.pair(arm.library, best.seed, best.first)):
        assert match.scenario == "core/conquest"
        assert {GATA, "core/parvati"} <= set(match.sides[leg][0].characters)
    assert best.first > trial.first + trial.pairs
    tally.scores[TESTED] = winning(52)
    assert at_its_best(best, tally, baseline).wins.value == pytest.approx(0.57)
