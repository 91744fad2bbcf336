"""The dice of a roll under way, and the arithmetic of symbols."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from hexadome_engine.common.values import SYMBOLS, Pool, RollKind, Symbol, short_id
from hexadome_engine.effects.abilities import Switch
from hexadome_engine.model.components import Die
from hexadome_engine.state.pieces import Piece

CRITICAL: Mapping[Symbol, Symbol] = {"success": "critical-success", "block": "critical-block"}
_SYMBOL: Mapping[str, Symbol] = {symbol: symbol for symbol in SYMBOLS}


def within_limit(pool: Iterable[str], per_colour: int) -> list[str]:
    """The pool without the dice that exceed the limit for their colour."""
    kept: list[str] = []
    for entry in pool:
        if entry in SYMBOLS or kept.count(entry) < per_colour:
            kept.append(entry)
    return kept


def symbols_in(pool: Iterable[str]) -> list[Symbol]:
    return [_SYMBOL[entry] for entry in pool if entry in _SYMBOL]


@dataclass(eq=False, slots=True)
class Rolled:
    """A die as it lies, less what was spent of it. A pool's fixed symbols are one, with no die."""

    die: Die | None
    symbols: list[Symbol]

    def label(self) -> str:
        name = short_id(self.die.id) if self.die else "fixed"
        return " ".join((name, *(self.symbols or ("blank",))))


@dataclass(eq=False, slots=True)
class Roller:
    """One side of a roll."""

    piece: Piece
    kind: RollKind
    target: Piece | None
    printed: Pool
    switches: list[Switch] = field(default_factory=list)
    # How effects have changed the pool before the dice are rolled.
    replacement: Pool | None = None
    only: Pool | None = None
    added: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    # The result.
    dice: list[Rolled] = field(default_factory=list)
    loose: list[Symbol] = field(default_factory=list)
    """Symbols gained after the dice were rolled."""
    succeeded: bool = False
    change: list[Symbol] = field(default_factory=list)
    """The unspent halves of criticals. They can buy switches and do nothing else."""

    def count(self, symbol: Symbol) -> int:
        count = self.loose.count(symbol)
        for die in self.dice:
            count += die.symbols.count(symbol)
        return count

    def take(self, symbol: Symbol) -> None:
        for symbols in (self.loose, *(die.symbols for die in self.dice)):
            if symbol in symbols:
                symbols.remove(symbol)
                return

    def successes_against(self, opponent: Roller | None) -> int:
        blocks = opponent.count("block") if opponent else 0
        return self.count("critical-success") + max(0, self.count("success") - blocks)

    def can_pay(self, price: Sequence[Symbol]) -> bool:
        for symbol in price:  # noqa: SIM110 (a generator takes twice as long)
            if self._worth(symbol, price) < price.count(symbol):
                return False
        return True

    def spare_criticals(self, symbol: Symbol, price: Sequence[Symbol]) -> int:
        """The criticals of a symbol's kind that the price doesn't itself ask for."""
        critical = CRITICAL.get(symbol)
        return self.count(critical) - price.count(critical) if critical else 0

    def _worth(self, symbol: Symbol, price: Sequence[Symbol]) -> int:
        plain = self.count(symbol) + self.change.count(symbol)
        return plain + 2 * self.spare_criticals(symbol, price)


@dataclass(eq=False, slots=True)
class Roll:
    rollers: list[Roller]
    """The active roller, then its opponent if the roll is opposed."""
    rolled: bool = False

    def of(self, piece: Piece | None) -> Roller | None:
        return next((roller for roller in self.rollers if roller.piece is piece), None)

    def opponent_of(self, roller: Roller) -> Roller | None:
        return next((other for other in self.rollers if other is not roller), None)
