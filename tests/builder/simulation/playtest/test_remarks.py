"""What the report says in words."""

import pytest

from hexadome_builder.simulation.playtest import remarks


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
        ({"grounds": ["It is odd."], "games": 20}, "It is odd."),
        (ability(), None),
        (ability(used=0, available=0), "never a chance to use “Bite”"),
        (ability(used=0, available=0, kind="passive"), None),
        (ability(worth={"change": 0.05, "interval": [0.01, 0.09]}), "most: +5.0 (+1.0 to +9.0)"),
        (ability(worth={"change": 0.05, "interval": [-0.01, 0.1]}), None),
        (opponent(0.1, 0.05, 0.2), None),
        (opponent(0.1, 0.07, 0.14), "oddly badly against Ox"),
        (opponent(0.5, 0.4, 0.6), "oddly well against Ox"),
    ],
)
def test_only_what_stands_out_is_remarked_on(changes, words):
    plain = {"games": 500, "grounds": [], "abilities": [], "partners": [], "opponents": []}
    found = remarks.remarks(plain | changes)
    assert len(found) == bool(words)
    assert all(words in each for each in found)
