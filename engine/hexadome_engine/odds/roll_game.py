"""A game of one roll, in which a line of play gives every answer and every die."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from hexadome_engine.common.values import SYMBOLS, RollKind
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.model.components import Die
from hexadome_engine.odds.relevance import Relevance, worth_trying
from hexadome_engine.odds.roll_setup import (
    RollSetup,
    abilities_of,
    game_setup,
    kinds_of,
    place_fighters,
)
from hexadome_engine.odds.snapshots import position
from hexadome_engine.odds.throws import Detail, Face, Throw, dice_signature, laid_out
from hexadome_engine.odds.weights import Fact, NodeValue, OddsError
from hexadome_engine.rules.dice_pools import describe
from hexadome_engine.rules.switches import can_afford
from hexadome_engine.state.chance import Chance
from hexadome_engine.state.dice import Roll, Rolled, Roller
from hexadome_engine.state.game import Game
from hexadome_engine.state.ledger import Kind
from hexadome_engine.state.options import PASS, Option
from hexadome_engine.state.pieces import Performance, Piece, Seat
from hexadome_engine.state.queries import Cause, Deed
from hexadome_engine.state.questions import Topic

T = TypeVar("T")
_Checkpoint = tuple[Hashable, Sequence[Detail]]

MOST_PURCHASES = 12
"""A switch that is bought more often than this in one roll is taken to be endless."""
MAX_PICKS = 100
"""Dice and decisions in one line. Only a loop comes near it."""


class Branch(NamedTuple):
    """A choice or a die that a line has reached for the first time."""

    at: int
    """How many picks came before it."""
    options: Sequence[Any]
    side: int | None
    """Who picks. With nobody, the options are equally likely."""
    key: Hashable
    """Equal for branches from which play goes on alike; None if that can't be told."""
    facts: Sequence[Fact]
    """What is true of every line through it."""


class AlreadySolved(Exception):
    """The line has reached a position whose value is in the memo."""

    def __init__(self, value: NodeValue) -> None:
        self.value = value


class Line:
    """One line of play: a script of picks, and then the first option at every branch."""

    def __init__(self, script: Sequence[Any], at: int, known: Mapping[Hashable, NodeValue]) -> None:
        """`at` is how many of the script's picks the game has behind it."""
        self.picks = list(script)
        self.at = at
        self.branches: list[Branch] = []
        self._known = known

    @property
    def is_scripted(self) -> bool:
        return self.at < len(self.picks)

    def pick(
        self,
        options: Sequence[T],
        side: int | None = None,
        key: Hashable = None,
        facts: Sequence[Fact] = (),
    ) -> T:
        if self.at == len(self.picks):
            if key is not None and (value := self._known.get(key)):
                raise AlreadySolved(value)
            if self.at >= MAX_PICKS:
                raise OddsError("This roll's effects go on for too long to count its odds.")
            self.branches.append(Branch(self.at, options, side, key, facts))
            self.picks.append(options[0])
        picked: T = self.picks[self.at]
        self.at += 1
        return picked


class DiceThrown(Exception):
    """The roll's dice are on the table, and the line doesn't say how they fall."""


class RollFinished(Exception):
    """The roll is done, and the rules are going on to something else."""


class EndlessSwitch(Exception):
    """A switch keeps paying for itself, as one that rerolls a die can."""


class NeedsMoreDetail(Exception):
    """The rules told apart dice that the search had taken to be alike."""

    def __init__(self, side: int, detail: Detail, late: bool) -> None:
        self.side, self.detail, self.late = side, detail, late


class _LineChance(Chance):
    def __init__(self, game: "RollGame") -> None:
        super().__init__(0)
        self._game = game

    def face(self, die: Die) -> Face:
        return self._game.line.pick(die.faces, key=self._game.reroll_key())


class RollGame(Game):
    """Its attributes are replaced, never changed in place, so that a snapshot restores them."""

    def __init__(self, setup: RollSetup, purchase_limit: int | None = None) -> None:
        """`purchase_limit` is how often each switch may be bought."""
        super().__init__(game_setup(setup), ())
        self.chance = _LineChance(self)
        self.roll_setup = setup
        self.line = Line((), 0, {})
        self.declared: Performance | None = None
        self.fighters = place_fighters(self, setup)
        self.relevance = Relevance(
            self.library,
            abilities_of(setup, self.fighters),
            kinds_of(setup),
            self.distance(*self.fighters),
        )
        self.throw: Throw | None = None
        self.late_details = [Detail.TOTALS, Detail.TOTALS]
        """How closely the rules look at each side's dice once the rerolls are over."""
        self.offered: tuple[tuple[int, Switch], ...] = ()
        """Each side's switches as declared. The rollers keep only those that matter."""
        self.early_answers: tuple[str, ...] = ()
        """Answers to the action's questions before the throw, which may matter after it."""
        self.taken = (0, 0)
        self.successes = 0
        self._purchase_limit = purchase_limit
        self._bought: tuple[tuple[int, str], ...] = ()
        self._answers: tuple[str, ...] = ()
        self._picked: tuple[Rolled, ...] = ()
        self._late = self._removing = False
        self._passed: tuple[bool, ...] = ()
        """Whether each side passed its last chance to buy a switch; empty before the switches."""

    def allowed(
        self,
        piece: Piece,
        deed: Deed,
        other: Piece | None = None,
        action: Action | None = None,
        roll: RollKind | None = None,
        cause: Cause | None = None,
    ) -> bool:
        # The odds are those of one roll, so free actions and repeats are never followed.
        if deed == "act" and (self.declared or action is not self.roll_setup.action):
            return False
        return super().allowed(piece, deed, other, action, roll, cause)

    def record(
        self,
        kind: Kind,
        seat: Seat | None = None,
        piece: Piece | None = None,
        other: Piece | None = None,
        what: str | None = None,
        amount: int = 0,
        at: int | None = None,
    ) -> None:
        super().record(kind, seat, piece, other, what, amount, at)
        if piece not in self.fighters:
            return
        side = int(piece is self.fighters[1])
        if kind == "action":
            self.declared = self.performance
        elif kind == "damage":
            self.taken = (self.taken[0] + amount * (1 - side), self.taken[1] + amount * side)
        elif kind == "resolved" and side == 0:
            self.successes = amount
        elif kind == "rolled" and self.roll and self.throw is None:
            last = self.roll.rollers[-1]
            if piece is last.piece and what == describe(last.dice):
                self._intercept_throw(self.roll)
        elif kind == "die-removed" and self._removing:
            self._removing = False
        elif kind in ("rerolled", "die-removed") or (kind == "symbols-added" and _has_dice(what)):
            self._require_detail(side, Detail.DICE, self._late)

    def ask(self, seat: Seat, topic: Topic, options: Sequence[Option[T]], about: str = "") -> T:
        if about == "walk":
            raise RollFinished
        key = self._checkpoint(seat, topic, about) if self.throw else None
        # A line is played many times over, with new options each time, so it keeps their labels.
        values = {option.label: option.value for option in options}
        labels = worth_trying(self, self.fighters, self.relevance, topic, values, about)
        if topic == "switch" and (limit := self._purchase_limit):
            labels = [each for each in labels if self._bought.count((seat.side, each)) < limit]
        if key or len(labels) > 1:
            label = self.line.pick(labels, seat.side, self._key(key) if key else None)
        else:
            label = labels[0]
        choice, action = values[label], self.roll_setup.action
        if topic == "switch":
            self._note_purchase(seat.side, label)
        elif topic == "critical-block":
            self._removing = choice is not None
        elif isinstance(choice, Rolled):
            self._picked += (choice,)
        elif self.throw:
            self._answers += (label,)
        elif action and about == action.id and _acts_after_the_roll(action):
            self.early_answers += (label,)
        return choice

    def lay_dice(self, roll: Roll) -> None:
        self.throw = self.line.pick(list[Throw]())
        for roller, hand in zip(roll.rollers, self.throw.hands, strict=True):
            roller.dice = laid_out(hand)
        roll.rolled = True

    def begin_switches(self) -> None:
        if self._passed:
            return
        self._late, self._passed = True, (False, False)
        # What can be afforded is noted first: the key leaves out symbols that change nothing.
        self.line.pick([None], facts=() if self.line.is_scripted else self._affordable())
        self.line.pick([None], key=self._key(("switches", self.late_details)))

    def reroll_key(self) -> Hashable:
        """The memo key for rerolling one die. It leaves out the face that the die showed."""
        picked, self._picked = self._picked, ()
        if len(picked) != 1 or self._late or not self.throw or not self.roll:
            return None
        (die,) = picked
        owners = [side for side, each in enumerate(self.roll.rollers) if die in each.dice]
        if not owners:
            return None
        shown, die.symbols = die.symbols, []
        key = self._key((("reroll", owners[0], die.die, self._answers), self.throw.details))
        die.symbols = shown
        return key

    def state(self) -> Hashable:
        with_points = self.relevance.counts_points or self.throw is None
        return position(self, with_points), self.taken

    def _note_purchase(self, side: int, label: str) -> None:
        passed = label == PASS.label
        self._passed = (self._passed[0], passed) if side else (passed, self._passed[1])
        if not passed:
            self._bought = tuple(sorted((*self._bought, (side, label))))
            if self._bought.count((side, label)) > MOST_PURCHASES:
                raise EndlessSwitch

    def _intercept_throw(self, roll: Roll) -> None:
        """Replaces the engine's own throw with the line's."""
        self.offered = tuple(
            (side, switch) for side, each in enumerate(roll.rollers) for switch in each.switches
        )
        for side, roller in enumerate(roll.rollers):
            roller.switches = [s for s in roller.switches if self.relevance.matters(s, side)]
        if not self.line.is_scripted:
            raise DiceThrown
        self.lay_dice(roll)

    def _require_detail(self, side: int, detail: Detail, late: bool) -> None:
        if self.throw and (self.late_details if late else self.throw.details)[side] < detail:
            raise NeedsMoreDetail(side, detail, late)

    def _checkpoint(self, seat: Seat, topic: Topic, about: str) -> _Checkpoint | None:
        """Identifies a question whose value can be memoised, as no effect is half resolved."""
        if self.roll is None or self.throw is None:
            return None
        if topic == "reaction" and about == "after-dice":
            return (topic, seat.side, self._answers), self.throw.details
        if topic == "critical-block":
            self._late = True
            details = list(self.late_details)
            for side, roller in enumerate(self.roll.rollers):
                if roller.count("critical-block"):
                    self._require_detail(1 - side, Detail.FACES, late=False)
                    details[1 - side] = max(details[1 - side], Detail.FACES)
            return (topic, seat.side), details
        if topic != "switch" and (topic, about) != ("who-starts", "switches"):
            return None
        return (topic, seat.side, self._passed[1 - seat.side]), self.late_details

    def _key(self, checkpoint: _Checkpoint) -> Hashable:
        if self.line.is_scripted or self.roll is None:
            return None
        question, details = checkpoint
        dice = [
            self._dice_key(roller, detail)
            for roller, detail in zip(self.roll.rollers, details, strict=False)
        ]
        return question, self.state(), self._purchase_limit and self._bought, *dice

    def _dice_key(self, roller: Roller, detail: Detail) -> Hashable:
        if detail or not self._passed:
            return dice_signature(roller.dice, detail), tuple(roller.loose), tuple(roller.change)
        shown = [*roller.loose, *(symbol for die in roller.dice for symbol in die.symbols)]
        useful = self.relevance.reads_specials or any("special" in s.spend for s in roller.switches)
        kept = [symbol for symbol in shown if useful or symbol != "special"]
        return tuple(sorted(kept)), tuple(roller.change)

    def _affordable(self) -> list[Fact]:
        assert self.roll is not None
        found: dict[Fact, None] = {}
        for side, switch in self.offered:
            if can_afford(self, self.roll.rollers[side], switch):
                found["switch", (side, switch.id)] = None
                if side == 0 and self.relevance.repeats(switch):
                    found["repeat", None] = None
        return list(found)


def _has_dice(gained: str | None) -> bool:
    return any(entry not in SYMBOLS for entry in (gained or "").split(", ") if entry)


def _acts_after_the_roll(action: Action) -> bool:
    return bool(action.on_success) or not all(step.is_early for step in action.always)
