"""How the rules ask a player to decide."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol

from hexadome_engine.state.options import Option
from hexadome_engine.state.view import View

Topic = Literal[
    "draft",
    "tactic",
    "redraw",
    "zone",
    "who-starts",
    "plan",
    "activation",
    "action",
    "target",
    "piece",
    "hex",
    "reaction",
    "effect-order",
    "critical-block",
    "switch",
    "payment",
    "optional",
    "branch",
    "amount",
    "die",
    "symbol",
    "token",
    "ability",
    "slots",
    "player",
    "secondary",
    "nominee",
    "claim",
    "borrow",
]


@dataclass(eq=False, slots=True)
class Question:
    seat: int
    topic: Topic
    options: tuple[Option[object], ...]
    """At least two: a choice of one is made without asking."""
    about: str = ""
    """The id of the ability that asks, if one does."""

    @property
    def labels(self) -> list[str]:
        return [option.label for option in self.options]

    @property
    def values(self) -> list[object]:
        return [option.value for option in self.options]

    def find(self, label: str | None) -> Option[object] | None:
        """The option that has this label, if it is on offer."""
        for option in self.options:
            if option.label == label:
                return option
        return None


class Player(Protocol):
    def choose(self, question: Question, look: Callable[[], View]) -> Option[object]:
        """One of the question's options. `look` gives what this seat may know."""
        ...
