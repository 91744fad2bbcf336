"""How the rules ask a player to decide."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

if TYPE_CHECKING:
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

PASS = "pass"
"""The option that declines, or that ends an activation."""


class Question(NamedTuple):
    seat: int
    topic: Topic
    options: tuple[str, ...]
    """At least two: a choice of one is made without asking."""
    about: str = ""
    """The id of the ability that asks, if one does."""


class Player(Protocol):
    def choose(self, question: Question, look: Callable[[], View]) -> str:
        """One of the question's options. `look` gives what this seat may know."""
        ...
