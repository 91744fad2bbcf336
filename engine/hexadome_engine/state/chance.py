"""Where luck comes from. Tests and rule examples supply their own."""

from random import Random
from typing import TypeVar

from hexadome_engine.common.values import Symbol
from hexadome_engine.model.components import Die

T = TypeVar("T")


def stream(seed: int, purpose: str) -> Random:
    """A random stream of its own. A text seed is hashed the same way in every process."""
    return Random(f"{seed}/{purpose}")


def game_seed(run_seed: int, index: int) -> int:
    return stream(run_seed, f"game {index}").getrandbits(48)


class Chance:
    """Dice and each deck have their own stream, so that one doesn't disturb another."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._dice = stream(seed, "dice")
        self._streams: dict[str, Random] = {}

    def face(self, die: Die) -> tuple[Symbol, ...]:
        return die.faces[self._dice.randrange(len(die.faces))]

    def shuffle(self, cards: list[T], seat: int) -> None:
        self._stream(f"deck {seat}").shuffle(cards)

    def lot(self, count: int) -> int:
        """A number below `count`, for a tie or a blind pick."""
        return self._stream("lots").randrange(count)

    def _stream(self, purpose: str) -> Random:
        if purpose not in self._streams:
            self._streams[purpose] = stream(self._seed, purpose)
        return self._streams[purpose]
