"""A slower bot: it tries the sensible bot's best few ideas out, and takes what does best."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from hexadome_engine.bots.planning import Plan
from hexadome_engine.bots.rollouts import Opening, Rollouts
from hexadome_engine.bots.sensible import SensibleBot
from hexadome_engine.rules import scoring
from hexadome_engine.sequence import rounds
from hexadome_engine.state.game import Game
from hexadome_engine.state.questions import Question
from hexadome_engine.state.view import Look

CANDIDATES: Final = 6
WITHIN: Final = 1.0
"""A plan that seems so many points worse than the best is not tried."""
ELIMINATION_STAGES: Final = ((1, 4), (2, 2), (3, 1))
"""For each stage: the rollouts that every remaining choice gets, and how many choices go on."""
PRIOR_WEIGHT: Final = 2.0
"""The sensible bot's own estimate counts as so many rollouts."""


class LookaheadBot(SensibleBot):
    def plan(self, question: Question, look: Look) -> Plan:
        plans = _distinct(self.planner(question, look).all())
        plans = [plan for plan in plans[:CANDIDATES] if plan.worth > plans[0].worth - WITHIN]
        openings = [partial(self._adopt, plan, question, look) for plan in plans]
        return plans[
            self._best_opening(look, openings, [plan.worth for plan in plans], activations=1)
        ]

    def worths(self, question: Question, look: Look) -> list[float]:
        priors, game = super().worths(question, look), look.game
        if question.topic == "who-starts" and question.about == "initiative":
            openings = [partial(_start_with, game, side) for side in question.values]
            best = self._best_opening(look, openings, priors, activations=2)
        elif question.topic == "zone" and game.round:
            openings = [partial(_score_in, game, zone) for zone in question.values]
            best = self._best_opening(look, openings, priors, activations=len(game.characters))
        else:
            return priors
        return [float(place == best) for place in range(len(priors))]

    def _adopt(
        self, plan: Plan, question: Question, look: Look, bots: Sequence[SensibleBot]
    ) -> None:
        double = bots[look.seat.index]
        double.last = self.last
        double.catch_up(look)
        double.follower.uses.update(self.follower.uses)
        double.follower.adopt(plan, question, look)

    def _best_opening(
        self, look: Look, openings: Sequence[Opening], priors: Sequence[float], activations: int
    ) -> int:
        """The index of the best opening. Those that fall behind are dropped as it goes."""
        if len(openings) == 1:
            return 0
        rollouts = Rollouts(look.game, look.seat.side, activations)
        totals = {place: PRIOR_WEIGHT * prior for place, prior in enumerate(priors)}
        for worlds, kept in ELIMINATION_STAGES:
            for world in [self.random.getrandbits(32) for _ in range(worlds)]:
                for place in totals:
                    totals[place] += rollouts.worth(openings[place], world)
            best = sorted(totals, key=lambda place: -round(totals[place], 6))[:kept]
            totals = {place: totals[place] for place in best}
        return next(iter(totals))


def _start_with(game: Game, side: object, bots: Sequence[SensibleBot]) -> None:
    game.due = sorted(game.due, key=lambda piece: piece.side != side)


def _score_in(game: Game, zone: object, bots: Sequence[SensibleBot]) -> None:
    scoring.set_scoring_zone(game, str(zone))
    rounds.recovery(game)
    rounds.plan_round(game)


def _distinct(plans: Sequence[Plan]) -> list[Plan]:
    firsts: dict[object, Plan] = {}
    for plan in plans:
        firsts.setdefault((plan.destination, *[(s.label, s.target) for s in plan.steps]), plan)
    return list(firsts.values())
