"""Carrying out the plans of one activation, and making them again when something comes up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from hexadome_engine.bots.bitboard import bitboard_of
from hexadome_engine.bots.candidates import Candidate
from hexadome_engine.bots.planning import WALK, Plan
from hexadome_engine.effects.abilities import Action
from hexadome_engine.state.questions import PASS, Question

if TYPE_CHECKING:
    from hexadome_engine.bots.appraiser import Appraiser
    from hexadome_engine.state.view import Look

_FORESEEN = frozenset({"action", "tactic", "walked", "movement-points", "action-points"})
"""What the ledger can gain without a plan's having to be made again."""
_MOST_PICKS = 40
"""From the menu, in one activation."""


class PlanFollower:
    def __init__(self, last: bool) -> None:
        self.uses: Counter[str] = Counter()
        self._last = last
        self._plan = Plan(0.0, [])
        self._doing = Candidate(PASS)
        self._menu: Sequence[str] = ()
        self._entries = 0
        self._picks = 0

    def adopt(self, plan: Plan, look: Look) -> None:
        self._plan = Plan(plan.worth, list(plan.steps), plan.destination)
        self._menu, self._entries = tuple(look.options), len(look.game.ledger)

    def needs_a_plan(self, look: Look) -> bool:
        options, steps = look.options, self._plan.steps
        if any(entry.kind not in _FORESEEN for entry in look.game.ledger[self._entries :]):
            return True
        if steps:
            is_new = (_is_free(*each) for each in options.items() if each[0] not in self._menu)
            return steps[0].label not in options or any(is_new)
        # It has walked to where it meant to, and there is nothing to do there but walk on.
        return not (self._has_arrived(look) and all(map(_only_walks, options.items())))

    def next_step(self, look: Look, judge: Callable[[], Appraiser]) -> str:
        steps, options = self._plan.steps, look.options
        self._doing = steps.pop(0) if steps else Candidate(PASS)
        self._entries = len(look.game.ledger)
        self._picks += 1
        label = self._doing.label
        if label not in options or self._picks > _MOST_PICKS:
            self._plan, self._doing = Plan(0.0, []), Candidate(PASS)
            label = PASS if PASS in options else self._duty(look, judge())
        self.uses[label] += 1
        return label

    def foreseen_answer(self, question: Question, look: Look) -> str | None:
        """The target, tactic or hex that the step under way was planned with."""
        game, doing = look.game, self._doing
        performance = game.performance
        if performance and performance.action is doing.action and not performance.free:
            if question.topic == "target" and doing.target:
                label = game.label(doing.target)
                return label if label in look.options else None
            if question.about == "before-action" and doing.opener in look.options:
                return doing.opener
        return self._hex(question, look) if question.topic == "hex" else None

    def _has_arrived(self, look: Look) -> bool:
        activation = look.game.activation
        walked = self._doing.label == WALK
        return walked and activation is not None and activation.piece.hex == self._plan.destination

    def _duty(self, look: Look, judge: Appraiser) -> str:
        """The least bad way to do what it is made to do before it may pass."""
        activation = look.game.activation
        assert activation is not None
        worths = {
            label: judge.aimed(activation.piece, action) - self.uses[label]
            for label, action in look.options.items()
            if isinstance(action, Action) and action.is_attack
        }
        if WALK in look.options and not (activation.movement_spent and worths):
            return WALK
        return max(worths, key=worths.__getitem__, default=next(iter(look.options)))

    def _hex(self, question: Question, look: Look) -> str | None:
        game, goal, now = look.game, self._plan.destination, look.game.under_way
        if goal is None or game.activation is None:
            return None
        landing = self._doing.means.landing and now and now.piece is game.activation.piece
        if not (landing or (now is None and question.about == WALK)):
            return None
        if game.grid.labels[goal] in look.options:
            return game.grid.labels[goal]
        # The later steps were meant for the end of the walk.
        self._plan.steps.clear()
        bitboard = bitboard_of(game.grid)
        offered = bitboard.region([i for i in look.options.values() if isinstance(i, int)])
        taken = {p.hex: p.is_enemy_of(look.seat.side) for p in game.pieces}
        free = bitboard.open & ~bitboard.region([at for at in taken if at is not None])
        enemies = bitboard.region([at for at, enemy in taken.items() if enemy and at is not None])
        for through in (free & ~bitboard.grown(enemies), free):
            for region in bitboard.spread(bitboard.bit[goal], through):
                if region & offered:
                    return game.grid.labels[bitboard.one_of(region & offered, self._last)]
        return None


def _is_free(label: str, entry: object) -> bool:
    return label != WALK and entry is not None and not (isinstance(entry, Action) and entry.cost)


def _only_walks(option: tuple[str, object]) -> bool:
    label, entry = option
    return label in (PASS, WALK) or (isinstance(entry, Action) and entry.only_gives_points)
