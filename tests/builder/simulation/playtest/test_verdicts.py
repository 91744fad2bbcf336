"""How win rate, deeds and profile add up to a verdict, on made-up figures."""

import json
from collections import Counter
from random import Random

import pytest

from hexadome_builder.common.translatable import Translatable
from hexadome_builder.simulation.games.published import published_library
from hexadome_builder.simulation.playtest import baseline as baselines
from hexadome_builder.simulation.playtest.baseline import Baseline
from hexadome_builder.simulation.playtest.estimates import (
    MARGIN,
    PAIRS_BETWEEN_LOOKS,
    Z_TO_STOP,
    Estimate,
    rate,
    verdict,
)
from hexadome_builder.simulation.playtest.verdicts import AtItsBest, Evidence, judge
from hexadome_builder.simulation.power.measures import BY_KEY
from hexadome_builder.simulation.power.profile import CONDEMNS, Finding, PowerProfile, power_profile
from hexadome_engine.odds.roll_setup import plain_character

USUAL = {"scoring_rounds": 2, "frags": 1, "damage_dealt": 4, "fragged": 0.5}


def published(*rates, games=12_000):
    rows = {
        str(place): {"win_rate": each, "averages": {k: v * 2 * each for k, v in USUAL.items()}}
        for place, each in enumerate(rates)
    }
    return Baseline("shipped", games, rows)


BASELINE = published(0.4, 0.6)


def judged(wins, *weights, spread=0.02, baseline=BASELINE, deeds=None, kind="measure", **gaps):
    findings = tuple(
        Finding(kind, each, Translatable("has odd powers"), Translatable("mend it"), "damage")
        for each in weights
    )
    values, ox = dict.fromkeys(BY_KEY, 1), plain_character("Ox")
    profile = PowerProfile(plain_character("Fox"), values, {ox: values}, ox, findings)
    estimate = Estimate(wins, wins - spread, wins + spread, 1000)
    return judge(Evidence(profile, estimate, USUAL | (deeds or {}), **gaps), baseline)


@pytest.mark.parametrize(
    ("wins", "weights", "expected", "words"),
    [
        (0.5, (), "fair", "about as often as the published"),
        (0.42, (), "fair", "the weaker published"),
        (0.65, (), "strong", "65%, against 40–60%"),
        (0.35, (), "weak", "less often"),
        (0.5, (CONDEMNS,), "strong", "It has odd powers"),
        (0.5, (-CONDEMNS,), "weak", "It has odd powers"),
        (0.58, (1,), "strong", "It has odd powers"),
        (0.55, (1, 1), "strong", "It has odd powers"),
        (0.5, (1,), "unsure", "doesn’t bear that out"),
        (0.3, (CONDEMNS,), "unsure", "doesn’t bear that out"),
        (0.3, (1,), "weak", "less often"),
        (0.5, (CONDEMNS, -CONDEMNS), "unsure", "It has odd powers"),
    ],
)
def test_the_profile_moves_the_bar(wins, weights, expected, words):
    found = judged(wins, *weights)
    assert (found.verdict, found.is_settled) == (expected, True)
    assert words in found.reason and found.reason.endswith("It plays most like Ox.")
    assert bool(found.advice) == (expected != "fair")
    assert "--" not in "".join((found.reason, *found.advice))


def test_beating_one_published_character_leaves_it_fair():
    found = judged(0.5, 1, kind="nearest")
    assert (found.verdict, found.grounds) == ("fair", ["It has odd powers."])


def test_deeds_in_play_move_the_bar_too():
    assert judged(0.58).verdict == judged(0.58, deeds={"damage_dealt": 5}).verdict == "fair"
    found = judged(0.58, deeds={"damage_dealt": 9})
    assert found.verdict == "strong"
    assert "more damage than any published character: 9.0 a game, against 3.2–4.8" in found.reason
    assert judged(0.42, deeds={"scoring_rounds": 0.5}).verdict == "weak"
    assert judged(0.5, deeds={"damage_dealt": 0}).grounds == []


@pytest.mark.parametrize(("gap", "is_settled"), [("unused", False), ("unscripted", True)])
def test_it_is_never_fair_with_an_ability_left_out(gap, is_settled):
    found = judged(0.5, **{gap: ["Snare"]})
    assert (found.verdict, found.is_settled) == ("unsure", is_settled)
    assert "“Snare”" in found.reason
    assert judged(0.7, **{gap: ["Snare"]}).verdict == "strong"


def test_too_few_games_decide_nothing():
    found = judged(0.5, CONDEMNS, spread=0.3)
    assert (found.verdict, found.is_settled) == ("unsure", False)
    assert "leans strong" in found.reason
    rough = published(0.4, 0.6, games=baselines._GAMES_TO_CALL_FAIR - 1)
    assert [judged(wins, baseline=rough).verdict for wins in (0.5, 0.9)] == ["unsure", "strong"]


def test_one_hopeless_published_character_does_not_stretch_the_range():
    # The quartiles are 46% and 54%, so the lower fence is at 46 - 1.5 * 8.
    wide = published(0.1, 0.44, 0.46, 0.48, 0.5, 0.52, 0.54, 0.56, 0.58)
    assert wide.fair_range == (0.34, 0.58)
    assert judged(0.25, baseline=wide).verdict == "weak"


def test_few_published_characters_are_condemned_when_left_out_of_their_own_baseline():
    stored, library = json.loads(baselines.SHIPPED.read_bytes()), published_library()
    verdicts = []
    for id, row in stored["characters"].items():
        others = {other: each for other, each in stored["characters"].items() if other != id}
        profile = power_profile(library.characters[id], library, without=[id])
        wins = Estimate(row["win_rate"], *row["interval"], row["games"])
        evidence = Evidence(profile, wins, row["averages"])
        verdicts.append(judge(evidence, Baseline("shipped", stored["games"], others)).verdict)
    assert verdicts.count("strong") + verdicts.count("weak") <= len(verdicts) / 6, verdicts


def stopped(random, chance):
    """The verdict of a simulated playtest, with a fair range up to 60%, and its games."""
    scores = Counter()
    shares = [(1 - chance) ** 2, 2 * chance * (1 - chance), chance**2]
    while scores.total() < 500:
        pairs = min(PAIRS_BETWEEN_LOOKS, 500 - scores.total())
        scores.update(random.choices([(0, 2), (2, 2), (4, 2)], shares, k=pairs))
        if (found := verdict(rate(scores, Z_TO_STOP), 0.0, 0.6)) != "unsure":
            return found, 2 * scores.total()
    return verdict(rate(scores), 0.0, 0.6), 1000


@pytest.mark.parametrize(("gap", "wrong"), [(-MARGIN, "strong"), (MARGIN, "fair")])
def test_stopping_early_is_seldom_wrong_beyond_the_margin(gap, wrong):
    random = Random(0)
    runs = [stopped(random, 0.6 + gap) for _ in range(400)]
    assert sum(found == wrong for found, _ in runs) <= 0.06 * len(runs)
    assert sum(games for _, games in runs) < 600 * len(runs)


@pytest.mark.parametrize(
    ("wins", "at_best", "expected", "words", "is_settled"),
    [
        (0.5, 0.9, "strong", "At its best, in Assault beside Ox, it wins 90%", True),
        (0.5, 0.6, "fair", "about as often", True),
        (0.5, 0.3, "fair", "about as often", True),
        (0.5, 0.68, "fair", "about as often", False),
        (0.3, 0.63, "fair", "It is a specialist", True),
        (0.3, 0.4, "weak", "less often", True),
    ],
)
def test_its_best_setting_is_set_against_theirs(wins, at_best, expected, words, is_settled):
    rows = zip(BASELINE.characters.items(), (0.44, 0.7), strict=True)
    theirs = {id: row | {"best": {"win_rate": best}} for (id, row), best in rows}
    scenario = published_library().scenarios["core/assault"]
    estimate = Estimate(at_best, at_best - 0.08, at_best + 0.08, 120)
    best = AtItsBest(scenario, plain_character("Ox"), estimate)
    found = judged(wins, baseline=BASELINE._replace(characters=theirs), best=best)
    assert (found.verdict, found.is_best_settled) == (expected, is_settled)
    assert words in found.reason
