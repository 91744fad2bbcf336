"""The odds of bare pools: dice and fixed symbols, with no cards behind them.

Symbols are counted in the fields of one integer, so adding a face to a hand is one addition.
Above those fields a hand counts its dice with each face, for the critical blocks to pick from.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from hexadome_engine.common.values import SYMBOLS, Symbol
from hexadome_engine.model.components import Die
from hexadome_engine.odds.weights import MAX_HANDS, TOO_MANY, Distribution, OddsError, distribution
from hexadome_engine.state.dice import symbols_in

MAX_COMPARISONS = 3_000_000
"""Pairs of hands; this many take some seconds."""

_BITS = 16
_FIELD = (1 << _BITS) - 1
_COUNTED: tuple[Symbol, ...] = ("success", "block", "critical-success", "critical-block")
_VALUE = {symbol: 1 << _BITS * place for place, symbol in enumerate(_COUNTED)}
_TOTAL_BITS = _BITS * len(_COUNTED)
_TOTAL = (1 << _TOTAL_BITS) - 1
_GUARDS = sum(value << _BITS - 1 for value in _VALUE.values())
"""The top bit of each field, which a subtraction clears only where it has to borrow."""

_Symbols = tuple[int, ...]
"""How many of each of `_COUNTED`."""


class PoolOdds(NamedTuple):
    to_defender: Distribution
    to_attacker: Distribution


def simple_odds(pool: Sequence[str], dice: Mapping[str, Die]) -> Distribution:
    """The number of successes, criticals among them. The pool is rolled as it is given."""
    weights: Counter[int] = Counter()
    for total, weight in _PoolHands(_faces(pool, dice), removals=0).hands.items():
        successes, _, criticals, _ = _unpacked(total)
        weights[successes + criticals] += weight
    return distribution(weights)


def opposed_odds(
    attack: Sequence[str], defense: Sequence[str], dice: Mapping[str, Die]
) -> PoolOdds:
    """The successes left to each side. The pools are rolled as they are given.

    Critical blocks, the attacker's first, remove the dice that do most about the damage to the
    defender, and then about the damage to the attacker.
    """
    faces = _faces(attack, dice), _faces(defense, dice)
    attacker = _PoolHands(faces[0], _most_critical_blocks(faces[1]))
    defender = _PoolHands(faces[1], _most_critical_blocks(faces[0]))
    outcomes: dict[tuple[int, int], int] = defaultdict(int)
    comparisons = 0
    for first, attacks in attacker.by_critical_blocks().items():
        for second, defenses in defender.by_critical_blocks().items():
            # The attacker may remove critical blocks, so the defender may have any fewer.
            left = range(second + 1) if first else [second]
            rows = attacker.remainders(attacks, left)
            columns = defender.remainders(defenses, [first])
            comparisons += len(rows) * len(columns) * (1 + first * second)
            if comparisons > MAX_COMPARISONS:
                raise OddsError(TOO_MANY)
            _compare(rows, columns, left[0], outcomes)
    dealt: Counter[int] = Counter()
    taken: Counter[int] = Counter()
    for (to_defender, spared), weight in outcomes.items():
        dealt[to_defender] += weight
        taken[-spared] += weight
    return PoolOdds(distribution(dealt), distribution(taken))


_Remainders = Mapping[tuple[tuple[_Symbols, ...], ...], int]
"""The ways to roll, by what the opponent could leave of the roll with each number of removals."""


def _compare(
    attacks: _Remainders, defenses: _Remainders, fewest: int, outcomes: dict[tuple[int, int], int]
) -> None:
    """Adds up the pairs of hands by the damage to the defender, and minus that to the attacker."""
    for (choices,), defense_weight in defenses.items():
        for by_removals, attack_weight in attacks.items():
            chosen = None
            for hits_back, blocks_back, criticals_back, removals in choices:
                answer = None
                for hits, blocks, criticals, _ in by_removals[removals - fewest]:
                    outcome = (
                        criticals + (hits - blocks_back if hits > blocks_back else 0),
                        (blocks - hits_back if hits_back > blocks else 0) - criticals_back,
                    )
                    if answer is None or outcome < answer:
                        answer = outcome
                if chosen is None or (answer and answer > chosen):
                    chosen = answer
            assert chosen is not None
            outcomes[chosen] += attack_weight * defense_weight


class _PoolHands:
    """Every hand that a pool can roll, told apart only as far as `removals` of its dice could."""

    def __init__(self, faces: Sequence[Mapping[int, int]], removals: int) -> None:
        distinct = sorted({face for die in faces for face in die if face}) if removals else []
        self._shifts = {face: _TOTAL_BITS + _BITS * place for place, face in enumerate(distinct)}
        self.hands: Mapping[int, int] = {0: 1}
        for die in faces:
            grown: dict[int, int] = defaultdict(int)
            for face, ways in die.items():
                shift = self._shifts.get(face)
                for hand, weight in self.hands.items():
                    is_new = shift and hand >> shift & _FIELD < removals
                    grown[hand + face + (1 << shift if shift and is_new else 0)] += weight * ways
            self.hands = grown
            if len(grown) > MAX_HANDS:
                raise OddsError(TOO_MANY)

    def by_critical_blocks(self) -> dict[int, dict[int, int]]:
        groups: dict[int, dict[int, int]] = defaultdict(dict)
        for hand, weight in self.hands.items():
            groups[(hand & _TOTAL) // _VALUE["critical-block"]][hand] = weight
        return groups

    def remainders(self, hands: Mapping[int, int], removals: Sequence[int]) -> _Remainders:
        merged: dict[tuple[tuple[int, ...], ...], int] = defaultdict(int)
        removable: dict[int, list[list[int]]] = {}
        for hand, weight in hands.items():
            shown = hand >> _TOTAL_BITS if any(removals) else 0
            if shown not in removable:
                removable[shown] = [self._removable(hand, count) for count in removals]
            total = hand & _TOTAL
            merged[tuple([tuple([total - t for t in each]) for each in removable[shown]])] += weight
        return {
            tuple([tuple(map(_unpacked, totals)) for totals in key]): weight
            for key, weight in merged.items()
        }

    def _removable(self, hand: int, count: int) -> list[int]:
        """The symbols lost by each way of removing up to `count` dice, less dominated ways."""
        if not count:
            return [0]
        taken = {(0, 0)}
        for face, shift in self._shifts.items():
            if shown := hand >> shift & _FIELD:
                taken = {
                    (used + more, total + more * face)
                    for used, total in taken
                    for more in range(min(shown, count - used) + 1)
                }
        kept: list[int] = []
        for total in sorted({total for _, total in taken}, reverse=True):
            if not any((greater | _GUARDS) - total & _GUARDS == _GUARDS for greater in kept):
                kept.append(total)
        return kept


def _faces(pool: Sequence[str], dice: Mapping[str, Die]) -> list[Mapping[int, int]]:
    """For each die, on how many of its faces each count of symbols shows."""
    faces: list[Mapping[int, int]] = [
        Counter(map(_packed, dice[entry].faces)) for entry in pool if entry not in SYMBOLS
    ]
    return [{_packed(symbols_in(pool)): 1}, *faces]


def _most_critical_blocks(faces: Sequence[Mapping[int, int]]) -> int:
    return sum(max(die) // _VALUE["critical-block"] for die in faces)


def _packed(symbols: Iterable[Symbol]) -> int:
    return sum([_VALUE.get(symbol, 0) for symbol in symbols])


def _unpacked(total: int) -> _Symbols:
    return total & _FIELD, total >> _BITS & _FIELD, total >> 2 * _BITS & _FIELD, total >> 3 * _BITS
