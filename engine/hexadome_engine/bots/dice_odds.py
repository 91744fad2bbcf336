"""The odds that the bots play by: exact, cached, and quick to work out for a new pair of pools.

They take it that a critical block removes the die with the most successes, the attacker's going
first. `opposed_odds` searches for the best removal instead, which takes far longer.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from hexadome_engine.common.values import SYMBOLS
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Edition
from hexadome_engine.state.dice import within_limit

Tally = int
"""Counts of symbols, packed so that tallies add up, and the die to remove first is the largest."""

_ORDER: Final = ("special", "block", "critical-block", "success", "critical-success")
SHIFT: Mapping[str, int] = {symbol: 8 * place for place, symbol in enumerate(_ORDER)}
SPECIALS, BLOCKS, CRITICAL_BLOCKS, SUCCESSES, CRITICALS = SHIFT.values()
MOST: Final = 255

_MOST_DICE: Final = 9
"""The dice of a pool beyond this many are left out, or its odds would take seconds."""
_CACHED: Final = 4096

Dice = tuple[str, ...]
Spread = tuple[float, ...]
"""The chance of 0, 1, 2 and so on."""


def tally_of(symbols: Iterable[str]) -> Tally:
    return sum([1 << SHIFT[symbol] for symbol in symbols])


def successes_left(tally: Tally, blocks: int) -> int:
    return (tally >> CRITICALS) + max(0, (tally >> SUCCESSES & MOST) - blocks)


class _Summary(NamedTuple):
    """The hands with one number of critical blocks. Each list sums to the chance of those."""

    hits: list[tuple[int, int, float]]
    """Critical successes, successes and their chance."""
    blocks: list[tuple[int, float]]


class DiceOdds:
    def __init__(self, library: Library, per_colour: int) -> None:
        self._per_colour = per_colour
        self.faces: dict[str, list[tuple[Tally, float]]] = {
            symbol: [(tally_of([symbol]), 1.0)] for symbol in SYMBOLS
        }
        for id, die in library.dice.items():
            counted = Counter(map(tally_of, die.faces))
            self.faces[id] = [(face, ways / len(die.faces)) for face, ways in counted.items()]
        self.opposed = lru_cache(4 * _CACHED)(self._opposed)
        self.purchases = lru_cache(_CACHED)(self._purchases)
        self.mean = lru_cache(_CACHED)(self._mean)
        self._hands = lru_cache(_CACHED // 8)(self._count_hands)
        self._summaries = lru_cache(_CACHED)(self._summarise)

    def _opposed(self, pool: Dice, other: Dice) -> tuple[Spread, Spread]:
        """The successes left to each of two pools. A simple roll is opposed by an empty one."""
        pool, other = self._as_rolled(pool), self._as_rolled(other)
        ours: dict[int, float] = defaultdict(float)
        theirs: dict[int, float] = defaultdict(float)
        for removals in self._summaries(pool, 0, True):
            for answers, defense in self._summaries(other, removals, False).items():
                attack = self._summaries(pool, answers, True)[removals]
                _add_outcomes(attack, defense, ours)
                _add_outcomes(defense, attack, theirs)
        return _spread(ours), _spread(theirs)

    def _purchases(self, pool: Dice, price: Dice) -> float:
        """How many times, up to two, the pool's roll can be expected to pay a price."""
        asked = [(SHIFT[symbol], count) for symbol, count in Counter(price).items()]
        times = 0.0
        for (hand, _), chance in self._hands(self._as_rolled(pool), 0, True).items():
            hand += 2 * (hand >> CRITICALS << SUCCESSES)
            hand += 2 * ((hand >> CRITICAL_BLOCKS & MOST) << BLOCKS)
            times += chance * min(2, *[(hand >> shift & MOST) // count for shift, count in asked])
        return times

    def _mean(self, pool: Dice, symbol: str) -> float:
        shift = SHIFT[symbol]
        return sum([(f >> shift & MOST) * p for entry in pool for f, p in self.faces[entry]])

    def _as_rolled(self, pool: Dice) -> Dice:
        entries = within_limit(pool, self._per_colour)
        dice = [entry for entry in entries if entry not in SHIFT][:_MOST_DICE]
        return (*sorted(entry for entry in entries if entry in SHIFT), *sorted(dice))

    def _count_hands(
        self, pool: Dice, removals: int, with_specials: bool
    ) -> Mapping[tuple[Tally, tuple[Tally, ...]], float]:
        """The chance of each tally, with the faces that so many critical blocks would remove."""
        kept = -1 if with_specials else ~(MOST << SPECIALS)
        if not pool or pool[-1] in SHIFT:
            # Fixed symbols count as one die.
            fixed = tally_of(pool) & kept
            return {(fixed, (fixed,)[:removals]): 1.0}
        hands: dict[tuple[Tally, tuple[Tally, ...]], float] = defaultdict(float)
        faces = [(face & kept, chance) for face, chance in self.faces[pool[-1]]]
        for (tally, best), chance in self._hands(pool[:-1], removals, with_specials).items():
            for face, face_chance in faces:
                top = best
                if removals and (len(best) < removals or face > best[-1]):
                    top = tuple(sorted((*best, face), reverse=True)[:removals])
                hands[tally + face, top] += chance * face_chance
        return hands

    def _summarise(self, pool: Dice, removals: int, goes_first: bool) -> Mapping[int, _Summary]:
        """What is left after the removals, by the critical blocks that the pool gets to use."""
        hits: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        blocks: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for (tally, removed), chance in self._hands(pool, removals, False).items():
            left = tally - sum(removed)
            used = (tally if goes_first else left) >> CRITICAL_BLOCKS & MOST
            hits[used][left >> SUCCESSES] += chance
            blocks[used][left >> BLOCKS & MOST] += chance
        return {
            used: _Summary(
                [(both >> 8, both & MOST, chance) for both, chance in hits[used].items()],
                list(blocks[used].items()),
            )
            for used in hits
        }


def _add_outcomes(hitter: _Summary, blocker: _Summary, outcomes: dict[int, float]) -> None:
    for criticals, successes, chance in hitter.hits:
        for blocks, block_chance in blocker.blocks:
            left = criticals + successes - blocks if successes > blocks else criticals
            outcomes[left] += chance * block_chance


def _spread(outcomes: Mapping[int, float]) -> Spread:
    return tuple([outcomes.get(number, 0.0) for number in range(max(outcomes) + 1)])


def mean_of(spread: Sequence[float]) -> float:
    return sum([number * chance for number, chance in enumerate(spread)])


@lru_cache(maxsize=4)
def dice_odds_of(library: Library, edition: Edition) -> DiceOdds:
    return DiceOdds(library, edition.dice_per_colour)
