"""The intervals hold what they claim to, by exact sums over every possible run."""

from collections import Counter
from itertools import combinations_with_replacement
from math import factorial, prod
from random import Random

import pytest

from hexadome_builder.simulation.playtest.estimates import Estimate, difference, rate, verdict


def every_run(chances, pairs):
    """Each multiset of the pairs' outcomes, with its chance."""
    for outcomes in combinations_with_replacement(chances, pairs):
        counts = Counter(outcomes)
        ways = factorial(pairs) // prod(map(factorial, counts.values()))
        yield counts, ways * prod(chances[each] ** times for each, times in counts.items())


def test_pairs_that_always_end_alike_count_as_one_game_each():
    # Wilson's interval for 81 of 263, from the roots of (p - 81/263)^2 = z^2 p (1 - p) / 263.
    found = rate(Counter({(4, 2): 81, (0, 2): 182}))
    assert (found.value, found.games) == (81 / 263, 526)
    assert (found.low, found.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_independent_games_count_in_full():
    found = rate(Counter({(4, 2): 2500, (2, 2): 5000, (0, 2): 2500}))
    assert found.high - 0.5 == pytest.approx(1.96 * (0.25 / 20_000) ** 0.5, rel=1e-3)


def test_no_games_give_no_estimate():
    assert rate(Counter()) is None
    assert difference(Counter()) is None


@pytest.mark.parametrize("pairs", [1, 3, 10, 25])
@pytest.mark.parametrize(
    "chances",
    [
        {0: 0.25, 2: 0.5, 4: 0.25},
        {0: 0.45, 2: 0.1, 4: 0.45},
        {0: 0.05, 2: 0.8, 4: 0.15},
        {0: 0.01, 2: 0.08, 4: 0.91},
        {0: 0.94, 2: 0.06},
        {1: 0.2, 2: 0.5, 3: 0.2, 4: 0.1},
    ],
    ids=["independent", "alike", "opposite", "near-1", "near-0", "draws"],
)
def test_a_rate_is_held_by_its_interval(chances, pairs):
    truth = sum(halves * chance for halves, chance in chances.items()) / 4
    held = 0
    for counts, chance in every_run(chances, pairs):
        found = rate(Counter({(halves, 2): times for halves, times in counts.items()}))
        assert 0 <= found.low <= found.value <= found.high <= 1
        held += chance * (found.low <= truth <= found.high)
    assert held > (0.9 if pairs == 1 else 0.935)


def test_a_rate_over_some_games_of_each_pair_is_held_and_not_too_widely():
    """As for an opponent, who is met in one game of some pairs and in both games of others."""
    random, held = Random(1), 0
    for _ in range(1000):
        scores = Counter()
        for _ in range(80):
            luck, games = random.choice((0.1, 0.7)), random.choice((1, 2))
            scores[sum(2 * (random.random() < luck) for _ in range(games)), games] += 1
        found = rate(scores)
        held += found.low <= 0.4 <= found.high
    assert 935 <= held <= 970


@pytest.mark.parametrize("pairs", [1, 5, 20])
@pytest.mark.parametrize(
    "chances",
    [{0: 0.9, 2: 0.1}, {-2: 0.2, 0: 0.4, 2: 0.3, 4: 0.1}, {-4: 0.3, 4: 0.7}, {2: 0.3, 4: 0.7}],
)
def test_a_difference_is_held_by_its_interval(chances, pairs):
    truth = sum(gap * chance for gap, chance in chances.items()) / 4
    runs = ((difference(counts), chance) for counts, chance in every_run(chances, pairs))
    assert sum(chance for found, chance in runs if found.low <= truth <= found.high) > 0.93


def test_a_difference_over_many_pairs_has_the_normal_interval():
    # A tenth of the pairs gain one game of their two: mean 0.05, deviation 0.15.
    found = difference(Counter({2: 1000, 0: 9000}))
    margin = 1.96 * 0.15 / 100
    assert found[:3] == pytest.approx((0.05, 0.05 - margin, 0.05 + margin), abs=5e-5)


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [
        (0.61, 0.7, "strong"),
        (0.58, 0.7, "strong"),
        (0.56, 0.7, "unsure"),
        (0.55, 0.65, "unsure"),
        (0.4, 0.6, "fair"),
        (0.3, 0.7, "unsure"),
        (0.38, 0.62, "fair"),
        (0.3, 0.44, "unsure"),
        (0.3, 0.39, "weak"),
    ],
)
def test_a_verdict_needs_the_whole_interval_but_for_three_points(low, high, expected):
    assert verdict(Estimate((low + high) / 2, low, high, 100), 0.4, 0.6) == expected
