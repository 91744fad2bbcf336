"""The bots' odds, against the exact solver and against rolling every face."""

from collections import Counter
from itertools import product

import pytest

from botgames import shipped
from hexadome_engine.bots.dice_odds import dice_odds_of
from hexadome_engine.odds.bare_pools import opposed_odds, simple_odds

LIBRARY = shipped()
CHANCES = dice_odds_of(LIBRARY, LIBRARY.editions["core/revised"])


def pool(text):
    return tuple(
        f"core/{word}" if f"core/{word}" in LIBRARY.dice else word for word in text.split()
    )


def nonzero(spread):
    return {number: pytest.approx(chance) for number, chance in enumerate(spread) if chance}


def floats(distribution):
    return {number: float(chance) for number, chance in distribution.items() if chance}


@pytest.mark.parametrize(
    ("attack", "defense"),
    [("red orange success", "blue black"), ("yellow yellow blue", "red orange block")],
)
def test_without_critical_blocks_they_are_the_solver_s(attack, defense):
    exact = opposed_odds(pool(attack), pool(defense), LIBRARY.dice)
    ours = CHANCES.opposed(pool(attack), pool(defense))
    assert tuple(map(floats, exact)) == tuple(map(nonzero, ours))


def test_a_simple_roll():
    dice = pool("red orange yellow")
    assert floats(simple_odds(dice, LIBRARY.dice)) == nonzero(CHANCES.opposed(dice, ())[0])


def by_every_face(attack, defense):
    order = ("critical-success", "success", "critical-block", "block")

    def count(dice, symbol):
        return sum(face.count(symbol) for face in dice)

    def without_the_best(dice, number):
        return sorted(dice, key=lambda face: [-face.count(symbol) for symbol in order])[number:]

    left = Counter(), Counter()
    rolls = list(product(*(LIBRARY.dice[die].faces for die in attack + defense)))
    for roll in rolls:
        first, second = roll[: len(attack)], roll[len(attack) :]
        second = without_the_best(second, count(first, "critical-block"))
        first = without_the_best(first, count(second, "critical-block"))
        for tally, own, other in zip(left, (first, second), (second, first), strict=True):
            plain = max(0, count(own, "success") - count(other, "block"))
            tally[count(own, "critical-success") + plain] += 1 / len(rolls)
    return left


@pytest.mark.parametrize(
    ("attack", "defense"), [("red orange", "green blue"), ("red green", "green green blue")]
)
def test_a_critical_block_removes_the_die_with_the_most_successes(attack, defense):
    ours = CHANCES.opposed(pool(attack), pool(defense))
    assert tuple(map(dict, by_every_face(pool(attack), pool(defense)))) == tuple(map(nonzero, ours))


def test_a_fourth_die_of_a_colour_is_not_rolled():
    assert CHANCES.opposed(pool("orange " * 4), ()) == CHANCES.opposed(pool("orange " * 3), ())


def test_a_critical_pays_for_two():
    # Of green's six faces, the critical block and the double block pay for two blocks.
    assert CHANCES.purchases(pool("green"), ("block", "block")) == pytest.approx(2 / 6)
