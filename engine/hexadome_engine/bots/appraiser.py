"""The prices that the bots put on what verbs would do."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from hexadome_engine.bots import forecasts
from hexadome_engine.bots.aiming import vantage_points
from hexadome_engine.bots.appraisal import Appraisal
from hexadome_engine.bots.card_stats import DAMAGE, is_about_the_target, promise_of
from hexadome_engine.bots.hex_values import HexValues
from hexadome_engine.bots.imagined_rolls import Throw, TypicalHand
from hexadome_engine.bots.mission_choices import price_of
from hexadome_engine.bots.terrain_placement import ground_worths
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.language.base.worth import ACTION_POINT, TRIFLE, Hand, favour, worth_of
from hexadome_engine.language.verbs.terrain import Lift
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.components import Minion, State, StateSide, Terrain
from hexadome_engine.model.missions import Stratagem
from hexadome_engine.rules import actions
from hexadome_engine.state.active_effects import Offer
from hexadome_engine.state.context import Context
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece, Seat

MAX_DEPTH: Final = 9
"""Effects inside effects that are weighed; deeper ones count as trifles."""
MAX_WEIGHINGS: Final = 1500
"""For one decision, so that no card can make a bot think for minutes."""

_CARD: Final = 0.35
_STATE: Final = 1.4
_WHEN_HIT: Final = ("defense-declared", "damage-incoming", "damage-taken", "defeat")


@dataclass(eq=False, slots=True)
class Resources:
    """The points, range or movement that an effect gives the active character. Plans price them."""

    action_points: int = 0
    movement_points: int = 0
    range: int = 0
    landing: int = 0
    """The region that it can be moved to."""

    def gives_any(self) -> bool:
        return bool(self.movement_points or self.landing or self.action_points or self.range)


SavedState = tuple[Throw | None, Resources | None, bool]


class Appraiser(Appraisal):
    """A `language.worth.Judge` for one position."""

    def __init__(self, game: Game, side: int) -> None:
        super().__init__(game)
        self.side = side
        self.in_general = False
        self.throw: Throw | None = None
        self.resources: Resources | None = None
        """While set, it collects the resources that effects give, which then aren't priced."""
        self.weighings = 0
        self.forecasts: dict[object, tuple[float, Resources]] = {}
        """What the active character's actions were found to be worth."""
        self._worths: dict[object, float] = {}
        self._grounds: dict[object, Mapping[int, float]] = {}
        self._in_the_midst: HexValues | None = None
        self._depth = 0

    def begin(self) -> None:
        """Call before each decision."""
        if self.throw:
            self.throw.break_cycles()
        self.throw, self.weighings, self._in_the_midst = None, 0, None
        self.follow_the_active()

    @property
    def is_lifting(self) -> bool:
        return bool(self.game.under_way and isinstance(self.game.under_way.step, Lift))

    def weigh(self, steps: Sequence[Step], context: Context) -> float:
        if not steps:
            return 0.0
        self.weighings += 1
        if self._depth >= MAX_DEPTH or self.weighings > MAX_WEIGHINGS:
            return TRIFLE
        throw, resources = self.throw, self.resources
        state = throw.state() if throw else None
        self.resources = None
        self._depth += 1
        worth = worth_of(steps, context, self)
        self._depth -= 1
        self.resources = resources
        if throw and state:
            throw.restore(state)
        return worth

    def suspend(self, in_general: bool = False) -> SavedState:
        """Sets the imagined roll and resources aside. Pass the result to `resume` afterwards."""
        before = self.throw, self.resources, self.in_general
        self.throw = self.resources = None
        self.in_general = in_general or self.in_general
        return before

    def resume(self, before: SavedState) -> None:
        self.throw, self.resources, self.in_general = before

    def weigh_in_general(self, steps: Sequence[Step], context: Context) -> float:
        if not steps:
            return 0.0
        before = self.suspend(in_general=True)
        worth = self.weigh(steps, context)
        self.resume(before)
        return worth

    def at(self, piece: Piece, index: int) -> float:
        if piece.profile is None:
            return self._ground_gain(piece, index)
        field = self._values_after_move(piece)
        return field.at(index) - field.here()

    def relocation(self, context: Context, piece: Piece, hexes: Iterable[int]) -> float:
        return self._moved(context, piece, self.position.bitboard.region(hexes))

    def displacement(self, context: Context, piece: Piece, steps: int) -> float:
        if piece.hex is None or steps <= 0:
            return 0.0
        start = self.position.bitboard.bit[piece.hex]
        region = self.position.bitboard.spread(start, self.position.free(), steps)[-1]
        return self._moved(context, piece, region & ~start)

    def points(self, piece: Piece, action_points: int = 0, movement_points: int = 0) -> float:
        if self.resources and piece is self.position.active:
            self.resources.action_points += action_points
            self.resources.movement_points += movement_points
            return 0.0
        return ACTION_POINT * (action_points + movement_points / 2)

    def further(self, piece: Piece, hexes: int) -> float:
        if self.resources and piece is self.position.active:
            self.resources.range += hexes
            return 0.0
        # Once an action is named, its target has been found within the range that it had.
        named = self.game.performance and hexes > 0 and not self.in_general
        return 0.0 if named else hexes * self.offence(piece) / 6

    def ground(self, context: Context, thing: Terrain | Minion) -> Mapping[int, float]:
        active, occupant = self.position.active, getattr(thing, "occupant", None)
        # Where the active character has got to matters if the terrain would do something to it.
        at = active.hex if active and occupant and occupant.triggers else None
        key = thing, context.seat.side, self.is_lifting, len(self.game.ground), at
        if key not in self._grounds:
            self._grounds[key] = {}
            self._grounds[key] = ground_worths(self, context.seat.side, thing)
        return self._grounds[key]

    def state(self, piece: Piece, state: State, blue: bool = False) -> float:
        key = piece, state, blue
        if key not in self._worths and piece.seat:
            # Whatever leads back to itself counts for nothing the second time.
            self._worths[key] = 0.0
            self._worths[key] = _STATE * self._state(piece, state, blue)
        return self._worths.get(key, 0.0)

    def switch(self, switch: Switch, context: Context) -> float:
        """Roughly: one that doesn't mention the target is weighed once for each kind of roll."""
        target = context.target if is_about_the_target(switch) else None
        key = switch, context.me, target, _is_unopposed(context)
        if key not in self._worths:
            self._worths[key] = 0.0
            self._worths[key] = self.weigh(switch.do, context)
        return self._worths[key]

    def price(self, offer: Offer) -> float:
        """What is given up to use it, apart from what its steps pay."""
        if offer.card:
            return self.card(offer.context.seat, offer.card.tactic)
        return price_of(self.game, offer.trigger) if isinstance(offer.trigger, Stratagem) else 0.0

    def token_side(self, piece: Piece, side: StateSide | None, context: Context) -> float:
        if side is None:
            return 0.0
        worth = self.weigh_in_general(side.passive, context)
        # The active character's tokens are about to turn.
        share = 0.24 if context.state and piece is self.position.active else 1.0
        return worth + share * sum([self.trigger(piece, trigger) for trigger in side.triggers])

    def trigger(self, piece: Piece, trigger: Trigger) -> float:
        if not (self.position.goes_on or self.position.waiting):
            return 0.0
        worth = self._typical(piece, trigger)
        if trigger.used_by:
            return -abs(worth)
        worth = max(0.0, worth) if trigger.may else worth
        if trigger.event in _WHEN_HIT:
            return worth * (0.17 + min(0.77, 2 * self.danger(piece) / (self.life(piece) or 1)))
        if "roll" in trigger.moment.provides and not trigger.may and not trigger.once_per:
            # It bears on each of the character's rolls.
            return worth * (0.5 + 2 * self.offence(piece))
        return worth

    def action(self, piece: Piece, action: Action, target: Piece | None) -> float:
        self.weighings += 1
        if self._depth >= MAX_DEPTH or self.weighings > MAX_WEIGHINGS or piece.seat is None:
            return TRIFLE
        self._depth += 1
        worth = forecasts.action_worth(self, piece, action, target)
        self._depth -= 1
        return worth

    def aimed(
        self, piece: Piece, action: Action, test: Callable[[Piece], bool] | None = None
    ) -> float:
        if piece.seat is None:
            return 0.0
        targets: Iterable[Piece | None] = [None]
        if action.is_aimed:
            targets = actions.targets_of(self.game, piece, action, True, test)
        before = self.suspend()
        worths = [self.action(piece, action, target) for target in targets]
        self.resume(before)
        return max(worths, default=0.0)

    def card(self, seat: Seat, tactic: Tactic | None = None) -> float:
        game = self.game
        usual = _CARD * min(1.2, 4 / (1 + len(seat.hand)) + 0.26)
        if not self.position.goes_on:
            # There is less and less left to keep it for.
            usual *= (1 + len(self.position.waiting) / 2) / (2 + len(game.characters) / 2)
        if tactic is None:
            return usual
        return usual * self._promise(seat, tactic)

    def hand(self, piece: Piece) -> Hand:
        for hand in self.throw.hands if self.throw else ():
            if hand.piece is piece:
                return hand
        pool = self.position.build(piece).attack if piece.profile else ()
        return TypicalHand(self.position.chances, pool)

    def opponent(self, context: Context) -> Piece | None:
        others: Sequence[Piece | None] = (context.target, context.attacker, context.that)
        if self.throw:
            others = [hand.piece for hand in self.throw.hands]
        elif _is_unopposed(context):
            return None
        return next((p for p in others if p and p.is_enemy_of(context.side)), None)

    def _values_after_move(self, piece: Piece) -> HexValues:
        """One who is moved in the midst of its activation may yet attack from where it lands."""
        game, field, activation = self.game, self.field(piece), self.game.activation
        if not (activation and activation.piece is piece and (game.roll or game.under_way)):
            return field
        build = self.position.build(piece)
        attacks = activation.action_points // build.attack_cost
        if piece.hex is None or attacks <= 0:
            return field
        if self._in_the_midst is None:
            layer = DAMAGE * build.blow * attacks, vantage_points(self.position, piece)
            self._in_the_midst = field.with_layers([layer], field.stride)
        return self._in_the_midst

    def _moved(self, context: Context, piece: Piece, region: int) -> float:
        if not region:
            return 0.0
        if self.resources and piece is self.position.active and favour(context, piece) > 0:
            self.resources.landing |= region
            return 0.0
        if piece.profile is None:
            sign = 1 if context.seat.side == self.side else -1
            hexes = self.position.bitboard.hexes(region)
            return max(sign * (favour(context, piece) or 1) * self.at(piece, i) for i in hexes)
        field = self._values_after_move(piece)
        if favour(context, piece) > 0:
            return field.best(region)[0] - field.here()
        return 1.1 * (field.here() - field.worst(region)[0])

    def _ground_gain(self, piece: Piece, index: int) -> float:
        """For an obstacle, the gain is this bot's."""
        game = self.game
        context = Context(game, piece.seat or game.sides[self.side].leader, "")
        thing = game.library.minions.get(piece.item.id) if piece.seat else None
        return self.ground(context, thing or game.library.terrain[piece.item.id]).get(index, 0.0)

    def _state(self, piece: Piece, state: State, blue: bool) -> float:
        assert piece.seat is not None
        context = Context(self.game, piece.seat, state.id, piece, state=state.id)
        fading = self.token_side(piece, state.blue, context)
        if blue:
            return fading
        turning = 0.75 * self.weigh_in_general(state.on_turning, context)
        lasts = (
            self.position.goes_on or piece in self.position.waiting or piece is self.position.active
        )
        return self.token_side(piece, state.red, context) + (fading / 2 + turning) * lasts

    def _typical(self, piece: Piece, trigger: Trigger) -> float:
        """What its steps would do at such a moment, with the nearest enemy as the other party."""
        if piece.seat is None:
            return 0.0
        game = self.game
        enemies = self.position.on_board[1 - piece.seat.side]
        enemy = min(enemies, key=lambda each: game.distance(piece, each) or 0, default=None)
        that = piece if trigger.moment.whose in ("my", "ally") else enemy
        context = Context(game, piece.seat, trigger.id, piece, enemy, that, enemy, that_much=2)
        return self.weigh_in_general(trigger.steps, context)

    def _promise(self, seat: Seat, tactic: Tactic) -> float:
        """How a tactic compares with the usual one, by the dice and the steps that it has."""
        own = (piece.item.id for piece in self.game.characters if piece.seat is seat)
        if tactic.played_by and tactic.played_by not in own:
            return 0.14
        return promise_of(tactic, self.position.chances)


def _is_unopposed(context: Context) -> bool:
    action = context.action
    return action is not None and bool(action.dice) and not action.is_attack
