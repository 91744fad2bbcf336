"""A roll as a bot imagines it, before or after the dice fall, and what changing it is worth."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from hexadome_engine.bots.dice_odds import (
    BLOCKS,
    CRITICAL_BLOCKS,
    MOST,
    SHIFT,
    SPECIALS,
    Dice,
    DiceOdds,
    Spread,
    Tally,
    successes_left,
)
from hexadome_engine.common.values import RollKind, Symbol
from hexadome_engine.language.base.worth import SUCCESS
from hexadome_engine.state.dice import Rolled
from hexadome_engine.state.pieces import Piece

USUAL: Final = {
    "success": SUCCESS,
    "critical-success": 1.3 * SUCCESS,
    "block": 0.5 * SUCCESS,
    "critical-block": SUCCESS,
    "special": 0.2 * SUCCESS,
}
"""What a symbol is worth in a roll of which nothing is known."""


@dataclass(eq=False, slots=True)
class ThrownHand:
    """One side of a `Throw`."""

    throw: Throw
    piece: Piece | None
    kind: RollKind | None
    pool: Dice
    payoffs: Sequence[float]
    """What each number of successes left is worth to it. The last stands for any more."""
    special: float = 0.0
    """What a special is worth towards its switches."""
    dice: Sequence[Rolled] = ()
    tally: Tally = 0

    def count(self, symbol: Symbol) -> int:
        if self.throw.rolled:
            return self.tally >> SHIFT[symbol] & MOST
        return round(self.throw.chances.mean(self.pool, symbol))

    def worth(self, gained: Sequence[str] = (), lost: Sequence[str] = ()) -> float:
        pool, tally = self.pool, self.tally
        worth = self.change(gained, lost)
        self.pool, self.tally = pool, tally
        return worth

    def change(self, gained: Sequence[str] = (), lost: Sequence[str] = ()) -> float:
        sign = 1 if self is self.throw.hands[0] else -1
        before = sign * self.throw.worth()
        if not self.throw.rolled:
            guessed = self._change_pool(gained, lost)
            return sign * self.throw.worth() - before + guessed
        for symbol in lost:
            if symbol in SHIFT and self.tally >> SHIFT[symbol] & MOST:
                self.tally -= 1 << SHIFT[symbol]
        self.tally += sum([1 << SHIFT[entry] for entry in gained[:99] if entry in SHIFT])
        certain = sign * self.throw.worth()
        dice = [entry for entry in gained if entry not in SHIFT]
        return certain - before + sum([self._rolling(die, sign) - certain for die in dice])

    def _change_pool(self, gained: Sequence[str], lost: Sequence[str]) -> float:
        """Gives a guess for the symbols that are lost before they have been rolled."""
        pool, guessed = list(self.pool), 0.0
        for entry in lost:
            if entry in pool:
                pool.remove(entry)
            else:
                guessed -= USUAL.get(entry, 0.0)
        self.pool = (*pool, *gained[:20])
        return guessed

    def _rolling(self, die: str, sign: int) -> float:
        tally, worth = self.tally, 0.0
        for face, chance in self.throw.chances.faces[die]:
            self.tally = tally + face
            worth += chance * self.throw.worth()
        self.tally = tally
        return sign * worth


class Throw:
    def __init__(self, chances: DiceOdds, rolled: bool = False) -> None:
        self.chances = chances
        self.rolled = rolled
        self.caution = 1.0
        """How much more than its dice the opponent is feared for, since it may yet add to them."""
        self.removals_to_come = False
        """Whether the critical blocks that are showing can still remove dice."""
        self.hands: list[ThrownHand] = []
        """The active roller's and its opponent's, which in a simple roll is empty."""

    def state(self) -> tuple[Dice, Tally, Dice, Tally]:
        first, second = self.hands
        return first.pool, first.tally, second.pool, second.tally

    def restore(self, state: tuple[Dice, Tally, Dice, Tally]) -> None:
        first, second = self.hands
        first.pool, first.tally, second.pool, second.tally = state

    def break_cycles(self) -> None:
        """Frees it at once. It and its hands refer to each other, which delays collection."""
        self.hands.clear()

    def worth(self) -> float:
        """To the active roller."""
        first, second = self.hands
        if self.rolled:
            return self._result(first, second) - self._result(second, first)
        ours, theirs = self.chances.opposed(first.pool, second.pool)
        worth = _expected(ours, first.payoffs) - self.caution * _expected(theirs, second.payoffs)
        for hand, sign in ((first, 1), (second, -1)):
            if hand.special:
                worth += sign * hand.special * self.chances.mean(hand.pool, "special")
        return worth

    def _result(self, hand: ThrownHand, other: ThrownHand) -> float:
        blocks = other.tally >> BLOCKS & MOST
        if self.removals_to_come:
            blocks += other.tally >> CRITICAL_BLOCKS & MOST
        left = min(successes_left(hand.tally, blocks), len(hand.payoffs) - 1)
        return hand.payoffs[left] + hand.special * (hand.tally >> SPECIALS & MOST)


class TypicalHand:
    """A side of a roll that is not under way or foreseen."""

    def __init__(self, chances: DiceOdds, pool: Dice) -> None:
        self._chances = chances
        self.kind: RollKind | None = None
        self.pool = pool
        self.dice: Sequence[Rolled] = ()

    def count(self, symbol: Symbol) -> int:
        return int(not symbol.startswith("critical"))

    def worth(self, gained: Sequence[str] = (), lost: Sequence[str] = ()) -> float:
        return sum(map(self._usual, gained), 0.0) - sum(map(self._usual, lost), 0.0)

    def change(self, gained: Sequence[str] = (), lost: Sequence[str] = ()) -> float:
        return self.worth(gained, lost)

    def _usual(self, entry: str) -> float:
        if entry in USUAL:
            return USUAL[entry]
        return sum([worth * self._chances.mean((entry,), each) for each, worth in USUAL.items()])


def _expected(spread: Spread, payoffs: Sequence[float]) -> float:
    top, worth = len(payoffs) - 1, 0.0
    for number, chance in enumerate(spread):
        worth += chance * payoffs[number if number < top else top]
    return worth
