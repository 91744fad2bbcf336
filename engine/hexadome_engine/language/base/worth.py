"""Worth: how a verb tells the bots what it would gain, in victory points.

A verb says what it would do to whom, and a `Judge` prices that in the position at hand. A judge's
figures are for the piece concerned, whichever side it is on; `favour` turns them into figures for
the player who uses the effect.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

from hexadome_engine.rules.evaluating import holds

if TYPE_CHECKING:
    from hexadome_engine.common.values import RollKind, Symbol, Until
    from hexadome_engine.effects.abilities import Action
    from hexadome_engine.effects.selectors import Selector
    from hexadome_engine.effects.steps import Step
    from hexadome_engine.effects.triggers import Trigger
    from hexadome_engine.model.cards import Profile, Tactic
    from hexadome_engine.model.components import Minion, State, Terrain
    from hexadome_engine.state.context import Context
    from hexadome_engine.state.dice import Rolled
    from hexadome_engine.state.pieces import Piece, Seat

TRIFLE = 0.03
"""The worth of a benefit too small or too distant to estimate."""
SUCCESS = 0.14
"""The worth of one more success, in a roll of which nothing else is known."""
ACTION_POINT = 0.1
COMMAND_POINT = 0.3
RESOURCE = 0.12
"""The worth of a token of a resource that a piece has a use for."""

DURATION: Mapping[Until | None, float] = {
    "roll-ends": 0.6,
    "action-ends": 0.6,
    "activation-ends": 0.8,
    "comparison-ends": 1.0,
    "turn-ends": 0.8,
    "round-ends": 1.0,
    "my-next-activation": 1.0,
    "game-ends": 2.0,
    None: 1.0,
}
"""The share of a round's benefit, by duration. Brief effects rate high, as they are well timed."""


class Hand(Protocol):
    """One side of a roll: the one under way, one that is foreseen, or else a typical one."""

    @property
    def kind(self) -> RollKind | None:
        """None for a typical roll."""

    @property
    def pool(self) -> Sequence[str]:
        """Empty once it is rolled."""

    @property
    def dice(self) -> Sequence[Rolled]:
        """Empty until it is rolled."""

    def count(self, symbol: Symbol) -> int: ...

    def worth(self, gained: Sequence[str] = (), lost: Sequence[str] = ()) -> float:
        """What gaining and losing these dice and symbols would be worth."""

    def change(self, gained: Sequence[str] = (), lost: Sequence[str] = ()) -> float:
        """The same, and the steps after this one are weighed as if it had happened."""


class Judge(Protocol):
    @property
    def side(self) -> int:
        """Whose bot it serves. It may be weighing the other side's effect."""

    @property
    def in_general(self) -> bool:
        """Whether an ability is being weighed away from its moment, with its price unknown."""

    def weigh(self, steps: Sequence[Step], context: Context) -> float:
        """The worth of one alternative. Unlike `worth_of`, it leaves later estimates alone."""

    def life(self, piece: Piece) -> float:
        """What is lost if it leaves the board."""

    def harm(self, piece: Piece, damage: int) -> float: ...

    def relief(self, piece: Piece, healed: int) -> float: ...

    def offence(self, piece: Piece) -> float:
        """What its next activation's actions are worth."""

    def reach(self, piece: Piece) -> int:
        """The range of its main action."""

    def mobility(self, piece: Piece) -> float:
        """What being able to walk in its next activation is worth."""

    def presence(self, piece: Piece) -> float:
        """What it is set to score this round."""

    def danger(self, piece: Piece, beyond: int = 0) -> float:
        """What it stands to lose to attacks from beyond a range."""

    def urgency(self, piece: Piece) -> float:
        """What it gains by activating a turn sooner."""

    def build(self, profile: Profile) -> float:
        """What a side of a character's card is worth for a round."""

    def at(self, piece: Piece, index: int) -> float:
        """What it gains by standing on that hex, and not where it is."""

    def relocation(self, context: Context, piece: Piece, hexes: Iterable[int]) -> float:
        """What the player gains by moving a piece to the one of the hexes that suits them best."""

    def displacement(self, context: Context, piece: Piece, steps: int) -> float:
        """The same, for any hex within so many steps."""

    def points(self, piece: Piece, action_points: int = 0, movement_points: int = 0) -> float: ...

    def further(self, piece: Piece, hexes: int) -> float:
        """What so much more range is worth."""

    def ground(self, context: Context, thing: Terrain | Minion) -> Mapping[int, float]:
        """What the player gains by its being on each hex where it would make a difference."""

    def state(self, piece: Piece, state: State, blue: bool = False) -> float: ...

    def trigger(self, piece: Piece, trigger: Trigger) -> float:
        """What having it for a round is worth."""

    def action(self, piece: Piece, action: Action, target: Piece | None) -> float: ...

    def aimed(
        self, piece: Piece, action: Action, test: Callable[[Piece], bool] | None = None
    ) -> float:
        """The action's worth against the best target that it has from where the piece stands."""

    def card(self, seat: Seat, tactic: Tactic | None = None) -> float:
        """What holding a tactic is worth; without `tactic`, an unknown one."""

    def hand(self, piece: Piece) -> Hand: ...

    def opponent(self, context: Context) -> Piece | None:
        """The enemy who rolls."""


def worth_of(steps: Sequence[Step], context: Context, judge: Judge) -> float:
    """What the player who runs the steps would gain."""
    total = 0.0
    for following, step in enumerate(steps, 1):
        if step.prepares:
            return total + step.worth_with(steps[following:], context, judge)
        if holds(step.if_, context):
            total += step.worth(context, judge)
    return total


def favour(context: Context, piece: Piece) -> int:
    """1 if what is good for the piece is good for the player, and -1 if it is bad."""
    return 0 if piece.seat is None else 1 if piece.seat.side == context.seat.side else -1


def best_pick(selector: Selector, worths: Sequence[float]) -> float:
    """What a selector comes to, given the worth of each piece that it could stand for."""
    if isinstance(selector, str) or selector.all:
        return sum(worths)
    if selector.one:
        return max(worths, default=0.0)
    return best_few(worths, selector.up_to or len(worths))


def best_few(worths: Iterable[float], count: int, optional: bool = True) -> float:
    best = sorted(worths, reverse=True)[: max(0, count)]
    return sum([worth for worth in best if worth > 0 or not optional])
