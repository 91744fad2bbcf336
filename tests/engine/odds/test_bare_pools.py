import json
from fractions import Fraction
from itertools import combinations
from pathlib import Path
from random import Random

import icepool
import pytest

from hexadome_engine.common.values import SYMBOLS
from hexadome_engine.odds import bare_pools
from hexadome_engine.odds.bare_pools import opposed_odds, simple_odds
from hexadome_engine.odds.weights import OddsError

FIGURES = json.loads((Path(__file__).parents[2] / "figures/odds.json").read_text("utf-8"))["cases"]

# As in the rules' table: S success, D block, C critical success, X critical block.
FACES = {
    "red": ["C", "S", "S", "S", "SS", ""],
    "orange": ["SS", "S", "SD", "SD", "D", ""],
    "yellow": ["SD", "S", "D", "", "", ""],
    "green": ["X", "DD", "D", "D", "", ""],
    "blue": ["DD", "SD", "SD", "D", "S", ""],
    "black": ["D", "D", "D", "", "", ""],
}
FIXED = {"success": "S", "block": "D", "critical-success": "C", "critical-block": "X"}


def ids(words):
    return [word if word in SYMBOLS else f"core/{word}" for word in words]


def hands(words):
    """An icepool die whose outcomes are whole hands."""
    hand = icepool.Die([("".join(FIXED.get(word, "") for word in words),)])
    for word in words:
        if word in FACES:
            hand = icepool.map(
                lambda h, f: tuple(sorted((*h, f))), hand, icepool.Die(FACES[word]), star=False
            )
    return hand


def after_removals(hand, remover):
    for count in range(min(len(hand), "".join(remover).count("X")) + 1):
        yield from set(combinations(hand, len(hand) - count))


def damage(hand, opposing):
    own, other = "".join(hand), "".join(opposing)
    return own.count("C") + max(0, own.count("S") - other.count("D"))


def resolved(attack, defense):
    dealt, spared = max(
        min((damage(a, d), -damage(d, a)) for a in after_removals(attack, d))
        for d in after_removals(defense, attack)
    )
    return dealt, -spared


def chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


def generated(seed):
    random = Random(seed)
    colours = [*FACES, "green"]
    return [
        random.choices(colours, k=random.randint(0, 3))
        + random.choices(SYMBOLS, k=random.choice((0, 0, 1, 2)))
        for _ in range(2)
    ]


@pytest.mark.parametrize("case", FIGURES, ids=lambda case: f"{case['attack']} v {case['defense']}")
def test_the_known_figures(library, case):
    odds = opposed_odds(ids(case["attack"].split()), ids(case["defense"].split()), library.dice)
    for key, found in odds._asdict().items():
        assert {str(amount): str(chance) for amount, chance in found.items()} == case[key]


@pytest.mark.parametrize(
    ("attack", "defense"),
    [
        *map(generated, range(40)),
        (["green", "green", "orange"], ["green", "green", "red"]),
        (["red", "red", "orange", "orange", "yellow"], ["green", "black"]),
    ],
)
def test_pools_equal_icepool(library, attack, defense):
    expected = icepool.map(resolved, hands(attack), hands(defense), star=False)
    odds = opposed_odds(ids(attack), ids(defense), library.dice)
    assert odds.to_defender == chances(expected.marginals[0])
    assert odds.to_attacker == chances(expected.marginals[1])
    alone = hands(attack).map(lambda hand: damage(hand, ()), star=False)
    assert simple_odds(ids(attack), library.dice) == chances(alone)


def test_too_much_work_is_refused(library, monkeypatch):
    monkeypatch.setattr(bare_pools, "MAX_COMPARISONS", 10)
    with pytest.raises(OddsError, match="too many ways"):
        opposed_odds(ids(["red", "orange"]), ids(["green", "blue"]), library.dice)
