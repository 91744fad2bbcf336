"""Carrying out the plans of one activation, and making them again when something comes up."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Final

from hexadome_engine.bots.appraiser import Appraiser
from hexadome_engine.bots.bitboard import bitboard_of
from hexadome_engine.bots.candidates import Candidate
from hexadome_engine.bots.planning import Plan
from hexadome_engine.state.options import PASS, Option, Pass, UseAction, UseTrigger, Walk
from hexadome_engine.state.questions import Question
from hexadome_engine.state.view import Look

_FORESEEN: Final = frozenset({"action", "tactic", "walked", "movement-points", "action-points"})
"""Ledger entries that don't call for a new plan."""
_MOST_PICKS: Final = 40
"""From the menu, in one activation."""


class PlanFollower:
    def __init__(self, last: bool) -> None:
        self.uses: Counter[str] = Counter()
        self._last = last
        self._plan = Plan(0.0, [])
        self._doing = Candidate(PASS.label)
        self._menu: Sequence[str] = ()
        self._entries = 0
        self._picks = 0

    def adopt(self, plan: Plan, menu: Question, look: Look) -> None:
        self._plan = Plan(plan.worth, list(plan.steps), plan.destination)
        self._menu, self._entries = menu.labels, len(look.game.ledger)

    def needs_a_plan(self, menu: Question, look: Look) -> bool:
        if any(entry.kind not in _FORESEEN for entry in look.game.ledger[self._entries :]):
            return True
        if steps := self._plan.steps:
            new = [option for option in menu.options if option.label not in self._menu]
            return not menu.find(steps[0].label) or any(map(_is_free, new))
        # It has walked to where it meant to, and there is nothing to do there but walk on.
        return not (self._has_arrived(look) and all(map(_only_walks, menu.options)))

    def next_step(
        self, menu: Question, look: Look, judge: Callable[[], Appraiser]
    ) -> Option[object]:
        steps = self._plan.steps
        self._doing = steps.pop(0) if steps else Candidate(PASS.label)
        self._entries = len(look.game.ledger)
        self._picks += 1
        option = menu.find(self._doing.label)
        if option is None or self._picks > _MOST_PICKS:
            self._plan, self._doing = Plan(0.0, []), Candidate(PASS.label)
            option = PASS if PASS in menu.options else self._forced_choice(menu, look, judge())
        self.uses[option.label] += 1
        return option

    def foreseen_answer(self, question: Question, look: Look) -> Option[object] | None:
        """The target, tactic or hex that the step under way was planned with."""
        doing, performance = self._doing, look.game.performance
        if performance and performance.action is doing.action and not performance.free:
            if question.topic == "target" and doing.target:
                return _with_value(question, doing.target)
            if question.about == "before-action" and (opener := question.find(doing.opener)):
                return opener
        return self._hex(question, look) if question.topic == "hex" else None

    def _has_arrived(self, look: Look) -> bool:
        activation = look.game.activation
        walked = self._doing.label == Walk.LABEL
        return walked and activation is not None and activation.piece.hex == self._plan.destination

    def _forced_choice(self, menu: Question, look: Look, judge: Appraiser) -> Option[object]:
        """The least bad way to do what it is made to do before it may pass."""
        activation = look.game.activation
        assert activation is not None
        worths: dict[Option[object], float] = {
            option: judge.aimed(activation.piece, option.value) - self.uses[option.label]
            for option in menu.options
            if isinstance(option, UseAction) and option.value.is_attack
        }
        if (walk := menu.find(Walk.LABEL)) and not (activation.movement_spent and worths):
            return walk
        return max(worths, key=worths.__getitem__, default=menu.options[0])

    def _hex(self, question: Question, look: Look) -> Option[object] | None:
        game, goal, now = look.game, self._plan.destination, look.game.under_way
        if goal is None or game.activation is None:
            return None
        landing = self._doing.resources.landing and now and now.piece is game.activation.piece
        if not (landing or (now is None and question.about == "walk")):
            return None
        if option := _with_value(question, goal):
            return option
        # The later steps were meant for the end of the walk.
        self._plan.steps.clear()
        bitboard = bitboard_of(game.grid)
        offered = bitboard.region([i for i in question.values if isinstance(i, int)])
        taken = {p.hex: p.is_enemy_of(look.seat.side) for p in game.pieces}
        free = bitboard.open & ~bitboard.region([at for at in taken if at is not None])
        enemies = bitboard.region([at for at, enemy in taken.items() if enemy and at is not None])
        for through in (free & ~bitboard.grown(enemies), free):
            for region in bitboard.spread(bitboard.bit[goal], through):
                if region & offered:
                    return _with_value(question, bitboard.one_of(region & offered, self._last))
        return None


def _with_value(question: Question, value: object) -> Option[object] | None:
    return next((option for option in question.options if option.value == value), None)


def _is_free(option: Option[object]) -> bool:
    return (
        not option.value.cost if isinstance(option, UseAction) else isinstance(option, UseTrigger)
    )


def _only_walks(option: Option[object]) -> bool:
    if isinstance(option, UseAction):
        return option.value.only_gives_points
    return isinstance(option, (Pass, Walk))
