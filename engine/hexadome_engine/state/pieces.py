"""What is on the table in a game: pieces, tokens, cards, seats and sides."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from hexadome_engine.effects.abilities import Action
from hexadome_engine.model.cards import Character, Profile, Tactic
from hexadome_engine.model.components import Minion, State, Terrain

Whereabouts = Literal["board", "bench", "infirmary", "gone"]

Expiry = object
"""What something ends with, such as a roll or an activation. None if it lasts."""


@dataclass(eq=False, slots=True)
class Card:
    tactic: Tactic
    owner: Seat


@dataclass(eq=False, slots=True)
class Seat:
    """One player: a hand, decisions and credit."""

    index: int
    side: int
    hand: list[Card] = field(default_factory=list)
    deck: list[Card] = field(default_factory=list)
    """The top card is the first."""
    discards: list[Card] = field(default_factory=list)
    aside: list[Card] = field(default_factory=list)
    """Face up, and playable once as if from the hand."""
    in_play: list[Card] = field(default_factory=list)
    removed: list[Card] = field(default_factory=list)
    card_count: int = 0
    """How many cards it owns, wherever they are."""
    command_points: int = 0
    owed_frag_tactic: bool = False
    may_react_to: frozenset[str] = frozenset()
    """The events that its tactics could answer, as far as a rival can tell."""

    @property
    def playable(self) -> list[Card]:
        return self.hand + self.aside if self.aside else self.hand


@dataclass(eq=False, slots=True)
class Side:
    """Allies, who share points and a running order."""

    index: int
    seats: list[Seat]
    points: int = 0
    frags: int = 0
    order: list[Piece] = field(default_factory=list)
    zone: str | None = None
    turn_ended_in: int = 0
    """In a mission, the last round in which its turn has ended."""

    @property
    def leader(self) -> Seat:
        """The seat that makes the side's choices."""
        return self.seats[0]


@dataclass(eq=False, slots=True)
class Token:
    state: State
    blue: bool = False
    imposer: Piece | None = None
    imposer_seat: Seat | None = None
    named: str | None = None
    """What the imposer named, for a state that asks."""
    ends_with: Expiry = None


@dataclass(eq=False, slots=True)
class GroundToken:
    terrain: Terrain
    hex: int
    turned: bool = False
    imposer: Piece | None = None
    ends_with: Expiry = None
    carrier: Piece | None = None
    side: int | None = None
    """Who knows what it is while it lies face down."""
    is_decoy: bool = False


@dataclass(eq=False, slots=True)
class Piece:
    """A character, a minion or an obstacle."""

    name: str
    kind: Literal["character", "minion", "obstacle"]
    item: Character | Minion | Terrain
    seat: Seat | None = None
    profile: Profile | None = None
    """The side of a character's card that is up."""
    where: Whereabouts = "bench"
    hex: int | None = None
    damage: int = 0
    tokens: list[Token] = field(default_factory=list)
    ends_with: Expiry = None
    resources: dict[str, int] = field(default_factory=dict)
    is_captain: bool = False
    attacked_in: int = 0
    """The last round in which it attacked."""
    side: int | None = field(init=False)

    def __post_init__(self) -> None:
        self.side = None if self.seat is None else self.seat.side

    def is_enemy_of(self, side: int | None) -> bool:
        return self.side != side and self.side is not None and side is not None


@dataclass(eq=False, slots=True)
class Activation:
    piece: Piece
    action_points: int = 0
    movement_points: int = 0
    movement_spent: int = 0
    performed: list[tuple[Action, Piece | None]] = field(default_factory=list)
    """Its actions so far, each with its target."""


@dataclass(eq=False, slots=True)
class Performance:
    """An action under way."""

    piece: Piece
    action: Action
    free: bool = False
    target: Piece | None = None
    origin: int | None = None
    """The hex that its range and sight are taken from, if not the piece's own."""
    damage_dealt: dict[Piece, int] = field(default_factory=dict)
    afterwards: list[Callable[[], None]] = field(default_factory=list)
    """What waits for the action to have resolved."""
