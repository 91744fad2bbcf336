"""What the active character could do: its aimed actions, and its ways of getting about."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from hexadome_engine import actions, movement, pools, vision
from hexadome_engine.bots.builds import run_up_of
from hexadome_engine.bots.judge import Appraiser, Means
from hexadome_engine.context import Context
from hexadome_engine.language.worth import worth_of
from hexadome_engine.queries import EXPOSED, MAY_TARGET, SEEN_UP_TO, SEES_UP_TO
from hexadome_engine.values import UNLIMITED

if TYPE_CHECKING:
    from hexadome_engine.game import Game
    from hexadome_engine.language.abilities import Action
    from hexadome_engine.table import Activation, Piece
    from hexadome_engine.triggers import Offer


@dataclass(eq=False, slots=True)
class Option:
    """An action with its target, or a tactic or skill."""

    label: str
    worth: float
    cost: int = 0
    target: Piece | None = None
    action: Action | None = None
    region: int = 0
    """Where it might be done from."""
    is_ready: bool = True
    """Whether it can be done as the character stands."""
    means: Means = field(default_factory=Means)
    opener: str | None = None
    """The tactic that has to be played as it is declared."""


class Walker:
    """What stands in the way of a character's walking."""

    def __init__(self, game: Game, piece: Piece) -> None:
        self._game, self._piece = game, piece
        enemies = movement.hinderers(game, piece)
        self.hinderers = [enemy.hex for enemy in enemies if enemy.hex is not None]
        self.engaged = [enemy for enemy in enemies if game.distance(piece, enemy) == 1]
        self.is_able = game.allowed(piece, "spend-movement")
        self.is_held = not all(game.allowed(piece, "disengage", enemy) for enemy in self.engaged)

    def pools(self) -> list[tuple[str, ...]]:
        """Its own and the enemy's, if it disengages."""
        game, engaged = self._game, self.engaged
        roll = movement.disengage_roll(game, self._piece, engaged[0], len(engaged) - 1)
        return [tuple(pools.pool_of(game, roller)) for roller in roll.rollers]


@contextmanager
def supposing(
    game: Game, activation: Activation, index: int, action_points: int, walked: int = 0
) -> Iterator[None]:
    """Has the active character stand elsewhere for a moment, with other points."""
    piece = activation.piece
    before = piece.hex, game.occupied, activation.action_points, activation.movement_spent
    assert piece.hex is not None
    game.occupied = game.occupied & ~(1 << piece.hex) | 1 << index
    piece.hex, activation.action_points = index, action_points
    activation.movement_spent += walked
    try:
        yield
    finally:
        piece.hex, game.occupied, activation.action_points, activation.movement_spent = before


def offer_option(judge: Appraiser, label: str, offer: Offer) -> Option:
    judge.means = means = Means()
    worth = worth_of(offer.trigger.steps, offer.context, judge)
    judge.means = None
    if offer.card:
        worth -= judge.card(offer.context.seat, offer.card.tactic)
    return Option(label, worth, means=means)


def action_option(
    judge: Appraiser, activation: Activation, label: str, action: Action, target: Piece | None
) -> Option:
    """From where the character stands. Its `action_points` are those left after paying."""
    judge.means = means = Means()
    worth = judge.action(activation.piece, action, target)
    judge.means = None
    cost = actions.cost_of(judge.game, activation.piece, action, target)
    return Option(label, worth, cost, target, action, means=means)


def firing_regions(
    judge: Appraiser, piece: Piece, action: Action, within: int, further: int = 0
) -> Mapping[Piece, int]:
    """For each target, the hexes of a region that are in range and that the board lets see it."""
    game, chart = judge.game, judge.survey.chart
    reach = actions.range_of(game, piece, action)
    assert reach is not None and piece.seat is not None
    context = Context(game, piece.seat, action.id, piece, action=action)
    sees = game.answer(SEES_UP_TO, piece, UNLIMITED) if action.needs_sight else UNLIMITED
    regions = {}
    for other in game.pieces:
        if other.hex is None or (action.is_attack and other.side == piece.side):
            continue
        if other is piece:
            region = within if reach.low == 0 else 0
        elif other.seat is None and action.dice:
            continue
        else:
            region = within & chart.ring(other.hex, max(1, reach.low), reach.high + further)
            if region and action.needs_sight and not game.answer(EXPOSED, other, False, piece):
                seen = min(sees, game.answer(SEEN_UP_TO, other, UNLIMITED, piece))
                region &= chart.watchers(other.hex) & chart.ring(other.hex, 1, seen)
        if (
            region
            and game.answer(MAY_TARGET, piece, action.accepts(context, other), other, action)
            and game.allowed(other, "be-targeted", piece)
        ):
            regions[other] = region
    return regions


def can_aim_from(game: Game, activation: Activation, index: int, option: Option) -> bool:
    """Whether no piece or terrain is in the way either."""
    piece, action, target = activation.piece, option.action, option.target
    if action is None or target is None or target is piece or not action.needs_sight:
        return True
    if index == piece.hex:
        return vision.can_aim(game, piece, target, action)
    with supposing(game, activation, index, activation.action_points):
        return vision.can_aim(game, piece, target, action)


def run_up(activation: Activation, action: Action) -> int:
    """How much further it is worth walking before the action."""
    return max(0, run_up_of(action) - activation.movement_spent)
