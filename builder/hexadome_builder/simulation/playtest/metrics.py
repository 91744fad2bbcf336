"""Rates, averages and differences from a tally's counts, with 95% intervals."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Any, Literal, NamedTuple

from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.playtest.tallies import Tally
from hexadome_engine.model.items import Item

Z = 1.959964
_PSEUDO_PAIRS = 3
"""Pseudo-counts, so that a small sample's variance is not zero."""

Scores = Counter[tuple[int, int]]
"""A histogram of pairs, by their half-points and their number of games."""
Gaps = Counter[int]
"""A histogram of pairs, by the half-points gained over the same pair with other cards."""
Verdict = Literal["weak", "fair", "strong", "unsure"]
Json = dict[str, Any]

AVERAGES = {
    "points": "Its side’s points",
    "points_against": "The other side’s points",
    "scoring_rounds": "Rounds in the zone as its side scored",
    "frags": "Frags made",
    "damage_dealt": "Damage dealt",
    "damage_taken": "Damage taken",
    "fragged": "Times fragged",
    "survival": "Games never fragged",
}
"""What is counted of a character in each game."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    games: int


def rate(scores: Scores) -> Estimate | None:
    """Wilson's interval, with the effective sample size estimated from the pairs' variance."""
    pairs = scores.total()
    if not pairs:
        return None
    rows = [(halves / 2, games, count) for (halves, games), count in sorted(scores.items())]
    played = sum(games * count for _, games, count in rows)
    share = sum(won * count for won, _, count in rows) / played
    weight = sum(games**2 * count for _, games, count in rows)
    scatter = sum((won - share * games) ** 2 * count for won, games, count in rows) * pairs / weight
    # It is 1 if the games of a pair always end alike, and 1/2 if they are independent.
    spread = (scatter + _PSEUDO_PAIRS / 4) / (pairs * share * (1 - share) + _PSEUDO_PAIRS / 4)
    size = played**2 / weight / spread
    middle = (share * size + Z**2 / 2) / (size + Z**2)
    margin = Z * sqrt(share * (1 - share) * size + Z**2 / 4) / (size + Z**2)
    low, high = min(share, max(0.0, middle - margin)), max(share, min(1.0, middle + margin))
    return Estimate(share, low, high, played)


def difference(gaps: Gaps) -> Estimate | None:
    """The normal interval of the mean, widened by one pseudo-count at each extreme."""
    pairs = gaps.total()
    if not pairs:
        return None
    total = sum(gap * count for gap, count in gaps.items()) / 4
    squares = sum(gap**2 * count for gap, count in gaps.items()) / 16 + 2
    mean, middle = total / pairs, total / (pairs + 2)
    margin = Z * sqrt((squares / (pairs + 2) - middle**2) / (pairs + 2))
    low, high = min(mean, max(-1.0, middle - margin)), max(mean, min(1.0, middle + margin))
    return Estimate(mean, low, high, 2 * pairs)


def verdict(estimate: Estimate, lowest: float, highest: float) -> Verdict:
    if estimate.low > highest:
        return "strong"
    if estimate.high < lowest:
        return "weak"
    return "fair" if lowest <= estimate.low and estimate.high <= highest else "unsure"


def named(item: Item) -> Json:
    return {"id": item.id, "name": name_of(item)}


def rounded(number: float) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(number, 4) + 0.0


def rate_of(scores: Scores) -> Json:
    if not (found := rate(scores)):
        return {"games": 0, "win_rate": None, "interval": [0.0, 1.0]}
    interval = [rounded(found.low), rounded(found.high)]
    return {"games": found.games, "win_rate": rounded(found.value), "interval": interval}


def gain_over(gaps: Gaps, sign: int = -1) -> Json | None:
    """How much the first arm beats the one with these gaps by; the reverse with `sign` 1."""
    if not (found := difference(gaps)):
        return None
    interval = sorted(rounded(sign * end) for end in (found.low, found.high))
    return {"games": found.games, "change": rounded(sign * found.value), "interval": interval}


def games_in(scores: Scores) -> int:
    return sum(games * count for (_, games), count in scores.items())


def averages_of(tally: Tally, character: str) -> dict[str, float]:
    games = games_in(tally.scores[character, "overall"])
    return {name: rounded(tally.counts[character, name] / games) for name in AVERAGES if games}


def scenario_averages(tally: Tally, id: str) -> dict[str, float]:
    lengths = tally.counts_under(id, "rounds")
    games = sum(lengths.values())
    totals = {
        "rounds": sum(int(rounds) * count for rounds, count in lengths.items()),
        "draws": tally.counts[id, "draws"],
        "points": tally.counts[id, "all-points"],
        "margin": tally.counts[id, "margin"],
        "frags": tally.counts[id, "all-frags"],
    }
    return {name: rounded(total / games) for name, total in totals.items() if games}


def pursuits(tally: Tally, scenarios: Sequence[str], objective: str) -> Json:
    """How often a secondary was picked, and what came of it then."""
    picked, scored, maxed, earned = (
        sum(tally.counts[scenario, name, objective] for scenario in scenarios)
        for name in ("picked", "scored", "maxed", "earned")
    )
    shares = {"scored": scored, "maxed": maxed, "points": earned}
    return {"picked": picked} | {
        k: rounded(n / picked) if picked else None for k, n in shares.items()
    }
