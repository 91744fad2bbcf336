"""What the report says in words."""

import pytest

from hexadome_builder.simulation.playtest import remarks

USUAL = {"scoring_rounds": 2, "frags": 1, "damage_dealt": 4, "fragged": 0.5}
BASELINE = {
    "range": [0.4, 0.6],
    "rough": False,
    "characters": {
        "low": {"averages": {name: value / 2 for name, value in USUAL.items()}},
        "high": {"averages": {name: value * 2 for name, value in USUAL.items()}},
    },
}


def ability(**changes):
    usual = {"name": "Bite", "kind": "attack", "unscripted": False, "worth": None}
    return {"abilities": [usual | {"games": 500, "available": 9, "used": 3} | changes]}


def opponent(rate, low, high):
    row = {"name": "Ox", "win_rate": rate, "interval": [low, high], "expected": 0.22}
    return {"opponents": [row]}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, None),
        ({"averages": USUAL | {"damage_dealt": 8.2}}, None),
        (
            {"averages": USUAL | {"damage_dealt": 9}},
            "more damage than any published character: 9.0",
        ),
        ({"averages": USUAL | {"frags": 0}}, "fewer frags"),
        ({"averages": USUAL | {"frags": 0}, "games": 20}, None),
        (ability(), None),
        (ability(used=0), "never chose “Bite”"),
        (ability(used=0, available=0), "“Bite” could never be used"),
        (ability(used=0, available=0, kind="passive"), None),
        (ability(worth={"change": 0.05, "interval": [0.01, 0.09]}), "most: +5.0 (+1.0 to +9.0)"),
        (ability(worth={"change": 0.05, "interval": [-0.01, 0.1]}), None),
        (opponent(0.1, 0.05, 0.2), None),
        (opponent(0.1, 0.07, 0.14), "oddly badly against Ox"),
        (opponent(0.5, 0.4, 0.6), "oddly well against Ox"),
    ],
)
def test_only_what_stands_out_is_remarked_on(changes, words):
    plain = {"games": 500, "averages": USUAL, "abilities": [], "partners": [], "opponents": []}
    found = remarks.remarks(plain | changes, BASELINE)
    assert len(found) == bool(words)
    assert all(words in each for each in found)


@pytest.mark.parametrize(
    ("interval", "words", "lean"),
    [
        ([0.3, 0.44], "the bottom", "weak"),
        ([0.56, 0.7], "the top", "strong"),
        ([0.3, 0.7], "both ends", "fair"),
    ],
)
def test_an_unsure_verdict_says_which_end_is_in_doubt(interval, words, lean):
    character = {
        "games": 9,
        "verdict": "unsure",
        "interval": interval,
        "win_rate": sum(interval) / 2,
    }
    assert f"leans {lean}" in remarks.reason(character, BASELINE)
    assert f"crosses {words} of the published range, 40–60%" in remarks.reason(character, BASELINE)
