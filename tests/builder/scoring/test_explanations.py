"""What is said of points given and not given, and that no report makes the tally fail."""

import random

import pytest

from builder.scoring.reporter import ana, document, read, shipped, tabletop, turn, turns
from hexadome_builder.scoring.explanations import as_document, as_lines
from hexadome_builder.scoring.scored_games import scored_report
from hexadome_builder.wording import Wording
from hexadome_builder.wording.transcript import transcript


def texts(entries, source):
    return [each["text"] for each in entries if each["source"].endswith(source)]


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        (
            "kingslayer-monster",
            "kingslayer",
            ["wounded tyrant (10 wounds so far)", "destroyed tyrant"],
        ),
        ("marked-for-death-both-parts", "marked-for-death", ["destroyed brood-1"]),
        ("morale-half", "marked-for-death", ["destroyed brood-1 (by morale)"]),
        ("last-breath-6", "stone", ["holds marker 1", "holds marker 2"]),
        (
            "primary-holding",
            "hold-and-destroy",
            ["holds markers 1 and 2", "holds marker 3", "holds markers 1 and 2 (2 against 1)"],
        ),
        (
            "coordination-game-end",
            "ground-control",
            [
                "holds marker 2 with tank",
                "holds marker 1 with sappers; borrowed from Ana with Tactical Coordination",
            ],
        ),
    ],
)
def test_a_point_says_what_earned_it(name, source, expected):
    assert texts(shipped(name)["awards"], source) == expected


def test_a_point_quotes_its_rule():
    rules = [each["rule"] for each in shipped("old-school-scores")["awards"] if each["seat"] == 0]
    card = tabletop().library.objectives["team-play-tabletop/old-school"]
    _, first_strike, _, linebreaker, _ = transcript(card, Wording(tabletop().packs[0]))
    assert rules == [first_strike, linebreaker]


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("headhunter-misses", "headhunter", ["it was Bo who struck herald (round 1)"]),
        ("headhunter-highest", "headhunter", ["it has reached its most, 4 points"]),
        ("ground-control-highest", "ground-control", ["it has reached its most, 4 points"]),
        ("priority-threats-highest", "priority-threats", []),
        ("recon-highest", "recon", []),
        ("one-enemy-first-pick", "giant-hunter", ["tyrant scored for Headhunter instead"]),
        ("morale-under-half", "marked-for-death", ["under half of the casualties were Ana's"]),
        ("primary-nobodys-blow", "headhunter", ["no enemy's blow caused the loss to herald"]),
        ("marked-for-death-one-part", "marked-for-death", ["not every other part"]),
        ("marked-for-death-both-parts", "marked-for-death", []),
        ("marked-for-death-partners-part", "death", ["it was Bo who struck left", "every other"]),
        ("titan-slayer-unclaimed", "titan-slayer", ["waiting to be claimed"]),
        ("bounty-hunter-misses", "bounty-hunter", ["5 of the 6 wounds that another point takes"]),
        ("butcher-misses", "butcher", ["it was Bo who struck chariot"]),
        ("coordination-blow", "headhunter", ["it was Bo who struck oracle"]),
        ("recon-misses", "recon", ["it needed Bo's tank"]),
        ("recon-destroyed", "recon", ["needed a different unit in it (rounds 2, 3 and 4)"]),
        ("coordination-turn-start", "lines", ["it needed Bo's tank as well (rounds 1, 3 and 4)"]),
        ("king-of-the-hill-bars-recon", "recon", ["guards-1 and guards-2 scored for King of"]),
        ("behind-enemy-lines-misses", "lines", ["only part of guards-1 was there"]),
        ("engineers-misses", "engineers", ["sappers attacked", "didn't begin with guards-1"]),
    ],
)
def test_a_likely_point_says_why_it_was_not_given(name, source, expected):
    said = texts((each for each in shipped(name)["missed"] if each["seat"] == 0), source)
    assert len(said) == len(expected)
    assert all(part in whole for part, whole in zip(expected, said, strict=True)), said


def test_a_report_that_says_too_little_is_told_so():
    last = turns(round=4, side="blue", more="at: {tank: marker-2}, holds: {red: [1]}")
    missed = document(last)["missed"]
    assert "is known to be at marker 1" in texts(missed, "ground-control")[0]
    assert "`holds` doesn't give that" in texts(missed, "hold-and-destroy")[0]


def test_a_marker_that_lapses_is_told_of():
    assert texts(shipped("primary-deserted")["missed"], "hold-and-destroy") == [
        "the side gave up marker 1, as its last unit there left or was destroyed (round 1)"
    ]


def test_a_kept_enemy_is_told_of_while_the_game_goes_on():
    picks = ana("secondaries: [bounty-hunter, headhunter]")
    missed = document(picks + turns("by: ana, hits: tyrant, wounds: 6, for: headhunter"))["missed"]
    assert texts(missed, "bounty-hunter") == ["the side is keeping tyrant for Headhunter (round 1)"]


def test_figures_above_99_are_still_in_an_open_range():
    text = "sides: {red: {ana: {secondaries: [giant-hunter, recon]}},"
    text += " blue: {di: {army: {colossus: {wounds: 120}}}}}\n"
    assert texts(document(text + turns("by: ana, destroys: colossus"))["awards"], "giant-hunter")


def test_wounded_models_that_merge_stay_apart():
    events = ["splits: mites, into: {a: 2, b: 2}", "hits: a, wounds: 2", "hits: b, wounds: 2"]
    events += ["merges: [a, b], into: c", "hits: c, models: 2, wounds: 2", "flees: c, models: 2"]
    assert texts(document(turns(*events))["awards"], "destroy") == ["destroyed c (by morale)"]


def test_a_unit_can_split_and_merge_over_and_over():
    events = ["merges: [brood-1, brood-2], into: m0"]
    for n in range(60):
        events += [
            f"splits: m{n}, into: {{a{n}: 30, b{n}: 30}}",
            f"merges: [a{n}, b{n}], into: m{n + 1}",
        ]
    text = ana("secondaries: [recon, marked-for-death: brood-1]")
    awards = document(text + turns(*events, "by: ana, destroys: m60"))["awards"]
    assert texts(awards, "marked-for-death") == ["destroyed brood-1"]


PICKS = [
    *("headhunter", "titan-slayer", "bounty-hunter", "giant-hunter", "butcher", "reaper", "recon"),
    *("behind-enemy-lines", "ground-control", "king-of-the-hill", "old-school"),
    *("kingslayer: tyrant", "marked-for-death: [brood-1, brutes]", "priority-threats: bikers"),
]
OWN = ["guards-1", "guards-2", "sappers", "rangers-1", "tank"]
ENEMIES = ["tyrant", "herald", "brood-1", "brood-2", "brutes", "beasts", "bikers", "colossus", "l"]
PLACES = ["centre", "enemy-zone", "marker-1", *(f"quarter-{n}" for n in range(1, 5))]


def random_event(rng, picks):
    by, unit = rng.choice(["ana", "bo"]), rng.choice(ENEMIES)
    pick = rng.choice(picks).partition(":")[0]
    return rng.choice(
        [
            *[f"by: {by}, hits: {unit}, wounds: {rng.randint(1, 9)}"] * 3,
            *[f"by: {by}, destroys: {unit}", f"by: {by}, uses: tactical-coordination"] * 2,
            *(f"by: {by}, keeps: {unit}, for: {pick}", f"by: {by}, claims: {pick}"),
            *(f"flees: {unit}", f"returns: {unit}", "splits: brood-1, into: {l: 9, r: 21}"),
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_a_random_game_keeps_the_rules_and_can_be_explained(seed):
    rng = random.Random(seed)
    picks = rng.sample(PICKS, 4)
    text = "sides:\n  red:\n    ana: {{secondaries: [{}, {}]}}\n    bo: {{secondaries: [{}, {}]}}\n"
    text = text.format(*picks) + "turns:"
    for round in range(1, 5):
        at = ", ".join(f"{unit}: {rng.sample(PLACES, 2)}" for unit in OWN)
        events = []
        for _ in range(8):
            tried = [*events, random_event(rng, picks)]
            events = events if read(text + turn(*tried, round=round))[1] else tried
        text += turn(*events, round=round, more=f"at: {{{at}}}, holds: {{red: [1]}}")
    game, _ = read(text + turn(round=4, side="blue") + "\nstone: 1")
    subject = scored_report(game, tabletop())
    awards = as_document(subject)["awards"]
    assert sum(each["points"] for each in awards if each["side"] == 0) == subject.points[0]
    assert list(as_lines(subject))[-1] == "Winner: Red."
    own = [each for each in game.scorer.trackers if each.seat in (0, 1)]
    assert all(each.points <= 4 for each in own)
    used = [unit for each in own if not each.objective.starred for unit in each.used]
    assert len(used) == len(set(used))
