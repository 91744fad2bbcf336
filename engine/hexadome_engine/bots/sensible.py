"""The default bot: it prices every option in victory points and takes the best."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from hexadome_engine.bots import preparing, rolling
from hexadome_engine.bots.forecasts import throw_under_way
from hexadome_engine.bots.judge import Appraiser
from hexadome_engine.bots.options import Option
from hexadome_engine.bots.planning import MOST_USES, WALK, WORTH_DOING, Plan, Planner
from hexadome_engine.bots.survey import fingerprint
from hexadome_engine.chance import stream
from hexadome_engine.context import Proposal
from hexadome_engine.dice import Rolled
from hexadome_engine.language.abilities import Action
from hexadome_engine.questions import PASS, Question
from hexadome_engine.table import Piece
from hexadome_engine.triggers import Offer
from hexadome_engine.view import Look

if TYPE_CHECKING:
    from hexadome_engine.game import Game
    from hexadome_engine.view import View

_FORESEEN = frozenset({"action", "tactic", "walked", "movement-points", "action-points"})
"""What the ledger can gain without a plan's having to be made again."""
_MOST_PICKS = 40
"""From the menu, in one activation."""
_BEFORE_SWITCHES = ("before-roll", "after-dice", "after-critical-blocks")


class SensibleBot:
    def __init__(self, seed: int, seat: int) -> None:
        self._random = stream(seed, f"bot {seat}")
        self._last = self._random.random() < 0.5
        """Which of equal hexes it takes, so that no edge of the board is favoured in every game."""
        self._judge: Appraiser | None = None
        self._judged: object = None
        self._period: object = None
        self._uses: Counter[str] = Counter()
        self._plan = Plan(0.0, [])
        self._planned_at = 0
        self._menu: Sequence[str] = ()
        self._doing = Option(PASS, 0.0)

    def choose(self, question: Question, look: Callable[[], View]) -> str:
        assert isinstance(look, Look)
        game = look.game
        period = game.activation or (game.round, game.revealed)
        if period != self._period:
            self._period, self._uses, self._plan = period, Counter(), Plan(0.0, [])
        # Passives are indexed before any piece is imagined elsewhere, and weighing isn't firing.
        game.standing.listeners("")
        fired, game.fired = game.fired, set()
        try:
            answer = self._answer(question, look)
        finally:
            game.fired = fired
        if question.topic == "activation" or game.roll is None:
            self._uses[answer] += 1
        else:
            self._uses[f"{answer} in roll {self._rolls(game)}"] += 1
        return answer

    def plans(self, look: Look) -> list[Plan]:
        activation = look.game.activation
        assert activation is not None
        judge = self._judge_for(look)
        return Planner(judge, activation, look.options, self._uses, self._last).plans()

    def pick_plan(self, look: Look) -> Plan:
        return self.plans(look)[0]

    def _rolls(self, game: Game) -> int:
        """Tells one roll of an activation from the next."""
        if game.roll is not self._roll:
            self._roll, self._roll_count = game.roll, self._roll_count + 1
        return self._roll_count

    _roll: object = None
    _roll_count = 0

    def _judge_for(self, look: Look) -> Appraiser:
        position = fingerprint(look.game)
        if self._judge is None or position != self._judged:
            self._judge, self._judged = Appraiser(look.game, look.seat.side), position
        self._judge.throw, self._judge.weighings = None, 0
        return self._judge

    def _answer(self, question: Question, look: Look) -> str:
        topic, game, doing = question.topic, look.game, self._doing
        if topic == "activation":
            return self._next_step(question, look)
        if topic in ("effect-order", "payment", "player"):
            return question.options[0]
        if topic == "who-starts" and question.about != "initiative":
            return "rival"
        performance = game.performance
        if performance and performance.action is doing.action and not performance.free:
            if topic == "target" and doing.target and game.label(doing.target) in look.options:
                return game.label(doing.target)
            if question.about == "before-action" and doing.opener in question.options:
                opener, doing.opener = str(doing.opener), None
                return opener
        if topic == "hex" and (label := self._planned_hex(question, look)):
            return label
        worths = self._worths(question, look, self._judge_for(look))
        rounded = [round(worth, 6) for worth in worths]
        if topic == "hex" and self._last:
            return question.options[-1 - rounded[::-1].index(max(rounded))]
        return question.options[rounded.index(max(rounded))]

    def _next_step(self, question: Question, look: Look) -> str:
        game, options, plan = look.game, question.options, self._plan
        holds = (
            plan.steps
            and plan.steps[0].label in options
            and all(entry.kind in _FORESEEN for entry in game.ledger[self._planned_at :])
            and all(each in self._menu or each == WALK for each in options if " " in each)
        )
        if not holds:
            plan = self._plan = self.pick_plan(look)
            self._menu = options
        self._planned_at = len(game.ledger)
        self._doing = step = plan.steps.pop(0)
        self._uses["picks"] += 1
        if step.label in options and self._uses["picks"] <= _MOST_PICKS:
            return step.label
        return PASS if PASS in options else self._duty(look)

    def _duty(self, look: Look) -> str:
        """The least bad way to do what it is made to do before it may pass."""
        judge, activation = self._judge_for(look), look.game.activation
        assert activation is not None
        self._plan, self._doing = Plan(0.0, []), Option(PASS, 0.0)
        if WALK in look.options and not activation.movement_spent:
            return WALK
        worths = {
            label: judge.aimed(activation.piece, action) - self._uses[label]
            for label, action in look.options.items()
            if isinstance(action, Action) and action.is_attack
        }
        return max(worths, key=worths.__getitem__, default=next(iter(look.options)))

    def _planned_hex(self, question: Question, look: Look) -> str | None:
        game, goal, now = look.game, self._plan.destination, look.game.under_way
        if goal is None or game.activation is None:
            return None
        landing = self._doing.means.landing and now and now.piece is game.activation.piece
        if not (landing or (now is None and question.about == WALK)):
            return None
        label = game.grid.labels[goal]
        if label in look.options:
            return label
        # The plan's later steps were meant for the end of the walk.
        self._plan.steps.clear()
        survey = self._judge_for(look).survey
        chart = survey.chart
        offered = chart.region(i for i in look.options.values() if isinstance(i, int))
        through = survey.free
        if not landing:
            enemies = survey.on_board[1 - look.seat.side]
            through &= ~chart.grown(chart.region(p.hex for p in enemies if p.hex is not None))
        for way in (through, survey.free):
            for region in chart.spread(chart.bit[goal], way):
                if region & offered:
                    return game.grid.labels[chart.one_of(region & offered, self._last)]
        return None

    def _worths(self, question: Question, look: Look, judge: Appraiser) -> list[float]:
        topic, game, seat = question.topic, look.game, look.seat
        options = list(look.options.values())
        if topic in ("reaction", "switch", "critical-block", "optional"):
            return self._moment_worths(question, look, judge)
        if topic == "target":
            assert game.performance is not None
            piece, action = game.performance.piece, game.performance.action
            return [judge.action(piece, action, t) for t in options if isinstance(t, Piece)]
        if topic == "who-starts":
            return [preparing.going_first(judge, question.about), 0.0]
        if topic == "ability":
            return self._silencing(question, judge)
        if now := game.under_way:
            if topic in ("die", "symbol", "amount", "branch"):
                judge.throw = throw_under_way(judge, counting_specials=True)
            sign = 1 if now.context.seat.side == seat.side else -1
            return [sign * now.step.rate(option, topic, now, judge) for option in options]
        if topic == "zone":
            worths = preparing.zone_worths(judge, seat.side, look.options)
            return [worth + self._random.random() / 50 for worth in worths]
        if topic == "redraw":
            return [0.0, preparing.redraw_worth(judge, seat)]
        if topic == "hex":
            return self._hex_worths(question, look, judge)
        return [self._pick_worth(question, judge, option) for option in options]

    def _moment_worths(self, question: Question, look: Look, judge: Appraiser) -> list[float]:
        game, topic = look.game, question.topic
        early = topic == "critical-block" or question.about in _BEFORE_SWITCHES
        throw = judge.throw = throw_under_way(judge, early)
        if throw:
            throw.removals_to_come = question.about == "after-dice"
        worths = []
        for label, option in look.options.items():
            used = label if game.roll is None else f"{label} in roll {self._rolls(game)}"
            if throw and topic == "critical-block":
                die = option if isinstance(option, Rolled) else None
                worths.append(rolling.removal_worth(judge, throw, look.seat, die))
            elif option is None:
                worths.append(0.0 if topic == "optional" else WORTH_DOING / 2)
            elif self._uses[used] >= MOST_USES * (3 if topic == "optional" else 1):
                worths.append(-1.0)
            elif isinstance(option, Proposal):
                worths.append(judge.weigh(*option))
            elif isinstance(option, Offer):
                worths.append(rolling.offer_worth(judge, option))
            else:
                assert throw is not None and isinstance(option, tuple)
                worths.append(rolling.switch_worth(judge, throw, *option))
        return worths

    def _silencing(self, question: Question, judge: Appraiser) -> list[float]:
        """An own action is missed the more, the dearer it is."""
        profiles = [piece.profile for piece in judge.game.characters if piece.profile]
        worths = {key: 1.5 for profile in profiles for key in profile.skills}
        worths |= {key: a.cost + 1.0 for p in profiles for key, a in p.actions.items()}
        worths |= {key: 1.0 + len(a.switches) for p in profiles for key, a in p.attacks.items()}
        return [worths.get(key, 0.0) for key in question.options]

    def _hex_worths(self, question: Question, look: Look, judge: Appraiser) -> list[float]:
        game = look.game
        hexes = [index for index in look.options.values() if isinstance(index, int)]
        piece = game.activation.piece if game.activation else None
        piece = next((p for p in game.characters if p.name == question.about), piece)
        if piece is None:
            piece = next(p for p in game.characters if p.seat is look.seat and p.where == "bench")
        field, chart = judge.field(piece), judge.survey.chart
        find = field.best if piece.side == look.seat.side else field.worst
        best = find(chart.region(hexes))[1]
        return [float(bool(best & chart.bit[index])) for index in hexes]

    def _pick_worth(self, question: Question, judge: Appraiser, option: object) -> float:
        game, whim = judge.game, self._random.random()
        if question.topic == "draft":
            return judge.build(game.library.characters[str(option)]) + whim / 10
        if not isinstance(option, Piece) or option.profile is None:
            return whim
        if question.topic == "plan":
            return judge.urgency(option) + whim / 50
        if question.about == "disengage" and game.activation and game.activation.piece.profile:
            agility = game.activation.piece.profile.agility
            return judge.survey.chances.opposed(agility, option.profile.brawn)[0][0]
        # Characters are deployed in the team's order.
        return 0.0
