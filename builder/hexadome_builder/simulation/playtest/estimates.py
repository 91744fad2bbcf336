"""Rates and differences, with 95% intervals.

The two games of a pair share a seed and a line-up, so the pair is the unit that is counted. A
game is worth 2 half-points for a win and 1 for a draw, which keeps every sum a whole number.
"""

from collections import Counter
from math import sqrt
from typing import Literal, NamedTuple

Z = 1.959964
PAIRS_BETWEEN_LOOKS, Z_TO_STOP = 30, 2.4
"""Pocock's boundary: over the looks of 1,000 games, luck crosses one side 5% of the time."""
MARGIN = 0.03
"""A win rate this near to a bar may be called either way, so that a near miss can end."""
_PSEUDO_PAIRS = 3
"""Pseudo-counts, so that a small sample's variance is not zero."""

Scores = Counter[tuple[int, int]]
"""A histogram of pairs, by their half-points and their number of games."""
Gaps = Counter[int]
"""A histogram of pairs, by the half-points gained over the same pair with other cards."""
Verdict = Literal["weak", "fair", "strong", "unsure"]


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    games: int


def rate(scores: Scores, z: float = Z) -> Estimate | None:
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
    middle = (share * size + z**2 / 2) / (size + z**2)
    margin = z * sqrt(share * (1 - share) * size + z**2 / 4) / (size + z**2)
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
    """Where the rate lies, if its interval is all there but for the margin."""
    ends = min(estimate.value, estimate.low + MARGIN), max(estimate.value, estimate.high - MARGIN)
    if ends[0] > highest:
        return "strong"
    if ends[1] < lowest:
        return "weak"
    return "fair" if lowest <= ends[0] and ends[1] <= highest else "unsure"
