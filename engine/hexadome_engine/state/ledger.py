"""The record of a game: everything that happened, in order, as plain values."""

from typing import Literal, NamedTuple

Kind = Literal[
    "drafted",
    "redrew",
    "captain",
    "picked",
    "named",
    "threw",
    "underdog",
    "deployment-zone",
    "entered",
    "round",
    "revealed",
    "activation",
    "skipped",
    "walked",
    "disengaging",
    "disengaged",
    "held",
    "displaced",
    "placed",
    "action",
    "redirected",
    "rolled",
    "rerolled",
    "die-removed",
    "symbols-added",
    "symbol-cancelled",
    "switch",
    "resolved",
    "skill",
    "tactic",
    "countered",
    "damage",
    "prevented",
    "healed",
    "frag",
    "removed",
    "imposed",
    "turned",
    "cleared",
    "flipped",
    "action-points",
    "movement-points",
    "resource",
    "drew",
    "discarded",
    "took",
    "set-aside",
    "returned",
    "reordered",
    "postponed",
    "put",
    "put-face-down",
    "turned-up",
    "picked-up",
    "command-points",
    "turn-ends",
    "round-ends",
    "game-ends",
    "holds",
    "points",
    "scoring-zone",
    "burnt",
    "benched",
    "end",
]


class Entry(NamedTuple):
    """One event. It never holds what the rules keep secret, such as which card was drawn."""

    round: int
    kind: Kind
    seat: int | None = None
    """The player who did it, or who has the credit."""
    piece: str | None = None
    """Whom it happened to, or who acted."""
    other: str | None = None
    """The target of an action, or the dealer of damage."""
    what: str | None = None
    """The id of the ability, card, state or zone involved, or the dice as rolled."""
    amount: int = 0
    at: str | None = None
