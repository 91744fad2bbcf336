"""What an effect knows as it resolves: whose it is, and what its names stand for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from hexadome_engine.common.values import RollKind
from hexadome_engine.effects.abilities import Action
from hexadome_engine.effects.steps import Step
from hexadome_engine.state.options import Option, PickSeat
from hexadome_engine.state.pieces import Card, Piece, Seat
from hexadome_engine.state.questions import Topic

if TYPE_CHECKING:
    from hexadome_engine.state.game import Game

T = TypeVar("T")


class Proposal(NamedTuple):
    """Steps that are about to run, unless someone declines or counters them."""

    steps: Sequence[Step]
    context: Context


@dataclass(eq=False, slots=True)
class UnderWay:
    """The step that is being applied, so that a bot can tell what its questions are about."""

    step: Step
    rest: Sequence[Step]
    context: Context
    piece: Piece | None = None
    """The piece that it is affecting."""


@dataclass(eq=False, slots=True)
class Event:
    """Something that is happening, which triggers may answer and some verbs may change."""

    name: str
    subject: Piece | None = None
    other: Piece | None = None
    amount: int = 0
    seat: Seat | None = None
    """Who caused an event that has no subject."""
    roll: RollKind | None = None
    action: Action | None = None
    variety: str | None = None
    """Sets apart the events that narrower moments wait for, such as attacks among actions."""
    cause: str | None = None
    """The state whose rule deals this damage, or the state that was received."""
    other_as_it_was: Piece | None = None
    """A copy of `other` from before it left the board, for conditions to be judged by."""
    is_posthumous: bool = False
    """Whether its subject has left the board in the roll that it is about."""
    cancelled: bool = False
    proposal: Proposal | None = None
    """What cancelling it would stop."""


@dataclass(eq=False, slots=True)
class Context:
    game: Game
    seat: Seat
    """Who makes the effect's choices."""
    source: str
    """The id of the ability, card or state."""
    me: Piece | None = None
    target: Piece | None = None
    that: Piece | None = None
    attacker: Piece | None = None
    imposer: Piece | None = None
    each: Piece | None = None
    chosen: tuple[Piece, ...] = ()
    that_much: int = 0
    event: Event | None = None
    action: Action | None = None
    """The action that this effect is part of."""
    credit: Seat | None = None
    """Who has the credit for its damage, when that is not `seat`."""
    state: str | None = None
    """The state whose rule this is."""
    owner: Seat | None = None
    """Whose ability it is, when another player makes its choices."""
    active: Piece | None = None
    """Who was active when a lasting effect began. Otherwise `active` is whoever is now."""
    guesses: int = 0
    """How many choices have been supposed, while looking ahead at what steps could do."""
    is_switch: bool = False

    def copy(self) -> Context:
        # This is far quicker than `replace`, and every trigger that is tried takes a copy.
        return Context(
            self.game,
            self.seat,
            self.source,
            self.me,
            self.target,
            self.that,
            self.attacker,
            self.imposer,
            self.each,
            self.chosen,
            self.that_much,
            self.event,
            self.action,
            self.credit,
            self.state,
            self.owner,
            self.active,
            self.guesses,
            self.is_switch,
        )

    def named(self, name: str) -> Sequence[Piece]:
        """Whom a name such as `self` or `target` stands for."""
        if name == "self":
            piece = self.me
        elif name == "chosen":
            return self.chosen
        elif name == "active" and self.active is None:
            piece = self.game.activation.piece if self.game.activation else None
        else:
            piece = getattr(self, name)
        return () if piece is None else (piece,)

    def ask(self, topic: Topic, options: Sequence[Option[T]], seat: Seat | None = None) -> T:
        return self.game.ask(seat or self.seat, topic, options, self.source)

    def ask_or_pass(
        self, topic: Topic, options: Sequence[Option[T]], seat: Seat | None = None
    ) -> T | None:
        return self.game.ask_or_pass(seat or self.seat, topic, options, self.source)

    @property
    def side(self) -> int:
        """The side whose allies and enemies the effect speaks of."""
        return self.me.seat.side if self.me and self.me.seat else self.you.side

    @property
    def you(self) -> Seat:
        """The player whom the printed text addresses."""
        return self.owner or self.seat

    @property
    def agent(self) -> Piece | None:
        """Who is held to have done it: `self`, or else any character of the player."""
        return self.me or next((p for p in self.game.characters if p.seat is self.seat), None)

    @property
    def means(self) -> frozenset[str]:
        """What the effect is part of. A state's or a terrain's is part of none of these."""
        if self.is_switch or self.action:
            return frozenset(["switches"] * self.is_switch + ["actions"] * bool(self.action))
        item, library = self.source.partition(".")[0], self.game.library
        if item in library.tactics:
            return frozenset({"tactics"})
        is_skill = item in library.characters or item in library.minions
        return frozenset({"skills"} if is_skill and not self.state else ())

    def hand_of(self, seat: Seat) -> list[Card]:
        """A tactic that is being weighed is still in the hand, but doesn't count itself."""
        source = self.source
        if self.event is None or any(card.tactic.id == source for card in seat.in_play):
            return seat.hand
        itself = next((card for card in seat.hand if card.tactic.id == source), None)
        return [card for card in seat.hand if card is not itself]

    def rival(self, asking: bool = True) -> Seat:
        """The owner of the opposing character involved, or an opponent of the player's choice."""
        for piece in (self.target, self.attacker, self.that):
            if piece and piece.seat and piece.is_enemy_of(self.seat.side):
                return piece.seat
        seats = self.game.sides[1 - self.seat.side].seats
        if not asking:
            return seats[0]
        return self.ask("player", [PickSeat(seat) for seat in seats])
