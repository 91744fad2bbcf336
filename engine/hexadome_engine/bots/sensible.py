"""The default bot: it prices every option in victory points and takes the best."""

from collections.abc import Callable
from typing import Final

from hexadome_engine.bots import mission_choices, setup_choices, turn_order
from hexadome_engine.bots.appraiser import Appraiser
from hexadome_engine.bots.forecasts import throw_under_way
from hexadome_engine.bots.plan_follower import PlanFollower
from hexadome_engine.bots.planning import Plan, Planner
from hexadome_engine.bots.position import fingerprint
from hexadome_engine.bots.reactions import MOMENTS, Reactions
from hexadome_engine.state.chance import stream
from hexadome_engine.state.options import PASS, Option
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.questions import Question
from hexadome_engine.state.view import Look, View

_ANY_WILL_DO: Final = ("effect-order", "payment", "player")
_ABOUT_DICE: Final = ("die", "symbol", "amount", "branch")


class SensibleBot:
    def __init__(self, seed: int, seat: int) -> None:
        self.random = stream(seed, f"bot {seat}")
        self.last = self.random.random() < 0.5
        """Which of equal hexes it takes, so that no edge of the board is favoured in every game."""
        self.follower = PlanFollower(self.last)
        self._reactions = Reactions()
        self._period: object = None
        self._judge: Appraiser | None = None
        self._judged: object = None

    def choose(self, question: Question, look: Callable[[], View]) -> Option[object]:
        assert isinstance(look, Look), "this bot needs the `look` that the game gave"
        game = look.game
        self.catch_up(look)
        # Index the passives before any piece is moved for a what-if. Those that are only consulted
        # while weighing must not count as having fired.
        game.active_effects.refresh()
        fired, game.fired = game.fired, set()
        try:
            return self.answer(question, look)
        finally:
            game.fired = fired

    def catch_up(self, look: Look) -> None:
        """Forgets what was only for an activation that is over."""
        game = look.game
        period = game.activation or (game.round, game.revealed)
        if period != self._period:
            self._period = period
            self.follower, self._reactions = PlanFollower(self.last), Reactions()

    def answer(self, question: Question, look: Look) -> Option[object]:
        topic, options = question.topic, question.options
        if look.game.is_strained and PASS in options:
            return PASS
        if topic == "activation":
            if self.follower.needs_a_plan(question, look):
                self.follower.adopt(self.plan(question, look), question, look)
            return self.follower.next_step(question, look, lambda: self.judge(look))
        if topic in _ANY_WILL_DO:
            return options[0]
        if topic == "who-starts" and question.about not in ("initiative", "first-turn"):
            # Going second, it can answer what the rival did.
            return next(option for option in options if option.value != look.seat.side)
        if foreseen := self.follower.foreseen_answer(question, look):
            return foreseen
        worths = [round(worth, 6) for worth in self.worths(question, look)]
        if topic == "hex" and self.last:
            return options[-1 - worths[::-1].index(max(worths))]
        answer = options[worths.index(max(worths))]
        if topic in MOMENTS:
            self._reactions.note(look.game, answer.label)
        return answer

    def planner(self, question: Question, look: Look) -> Planner:
        activation = look.game.activation
        assert activation is not None
        return Planner(self.judge(look), activation, question, self.follower.uses, self.last)

    def plan(self, question: Question, look: Look) -> Plan:
        return self.planner(question, look).best()

    def judge(self, look: Look) -> Appraiser:
        state = fingerprint(look.game)
        if self._judge is None or state != self._judged:
            self._judge, self._judged = Appraiser(look.game, look.seat.side), state
        self._judge.begin()
        return self._judge

    def worths(self, question: Question, look: Look) -> list[float]:
        """Of each option, for any question but what to do next in an activation."""
        topic, game, options = question.topic, look.game, question.values
        if game.scorer and mission_choices.is_a_pick(question):
            return mission_choices.worths(question, look, self.random)
        if topic == "who-starts" and game.revealed < len(game.sides[0].order):
            # Until the last turn, the enemies still to come can answer it anyway.
            return [1.0, 0.0]
        judge = self.judge(look)
        if topic == "who-starts":
            return [turn_order.going_first(judge.position), 0.0]
        if topic == "plan":
            pieces = [piece for piece in options if isinstance(piece, Piece)]
            return [judge.urgency(piece) + self.random.random() / 50 for piece in pieces]
        if topic in MOMENTS:
            return self._reactions.worths(question, look, judge)
        if topic == "target" and game.performance:
            piece, action = game.performance.piece, game.performance.action
            return [judge.action(piece, action, t) for t in options if isinstance(t, Piece)]
        if (now := game.under_way) and topic != "ability":
            if topic in _ABOUT_DICE:
                judge.throw = throw_under_way(judge, counting_specials=True)
            sign = 1 if now.context.seat.side == look.seat.side else -1
            return [sign * now.step.rate(option, topic, now, judge) for option in options]
        return setup_choices.worths(question, look, judge, self.random)
