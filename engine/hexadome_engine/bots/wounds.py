"""What damage is worth when it falls short of a frag."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from typing import Final

WOUNDED: Final = 0.85
"""The most of a life that damage can be worth without taking it."""

Stake = tuple[float, float]
"""What a frag within some time is worth, and the damage that others may yet add by then."""


@lru_cache(maxsize=4096)
def harms(left: int, this_round: Stake, later: Stake, for_damage: float) -> Sequence[float]:
    """Of 0, 1, 2 damage and so on, up to the `left` that makes the frag."""
    (now, soon), (rest, ever) = this_round, later
    shares = zip(_progress(left, soon), _progress(left, ever), strict=True)
    worths = [*[WOUNDED * (now * first + rest * last) for first, last in shares], now + rest]
    return [worth + for_damage * damage for damage, worth in enumerate(worths)]


@lru_cache(maxsize=1024)
def _progress(left: int, follow_up: float) -> Sequence[float]:
    """By damage: how much of the way to a frag it goes. Next to none, if nobody can finish it."""
    odds = [exp((damage - left) / (follow_up + 0.3)) for damage in range(left)]
    # Rounded, since the last digit of `exp` may differ between machines.
    return [round((each - odds[0]) / (1 - odds[0]), 6) for each in odds]
