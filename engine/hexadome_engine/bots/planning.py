"""Planning the rest of an activation: where to end it, and what to do on the way and there."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from hexadome_engine.bots.appraiser import Appraiser
from hexadome_engine.bots.candidates import Candidate, Candidates
from hexadome_engine.bots.routes import Route, RouteFinder
from hexadome_engine.state.options import PASS, UseAction, Walk
from hexadome_engine.state.pieces import Activation
from hexadome_engine.state.questions import Question

_ANCHORS: Final = 3
"""How many of the best actions are each tried as the reason to go somewhere."""
_MOST_ACTIONS: Final = 5
_ELSEWHERE: Final = 0.014
"""Taken off a draft that stops short of its route's best hex."""
_HOPE: Final = 0.14
"""The least that an unspent action point is assumed to be worth, when routes are pruned."""
_STEP_PENALTY: Final = 0.002
"""Taken off for each step, so that one that gains nothing isn't taken."""
_AIDED_ESCAPE: Final = 0.62
"""The least chance of disengaging after an action that helps with it."""


@dataclass(eq=False, slots=True)
class Plan:
    worth: float
    steps: list[Candidate]
    """What to pick from the menu, in order, for as long as nothing unforeseen happens."""
    destination: int | None = None


@dataclass(eq=False, slots=True)
class _Draft:
    worth: float
    route: Route
    destination: int
    actions: list[Candidate]


class Planner:
    def __init__(
        self,
        judge: Appraiser,
        activation: Activation,
        menu: Question,
        uses: Mapping[str, int],
        last: bool,
    ) -> None:
        self._judge, self._activation, self._menu = judge, activation, menu
        self._candidates = Candidates(judge, activation, menu, uses, last)
        self._candidates.gather_unaimed()
        self._finder = RouteFinder(judge, activation, self._candidates.aids)

    def best(self) -> Plan:
        candidates = self._candidates
        if candidates.free:
            # It costs no points, so whatever else is worth doing can follow.
            candidate = max(candidates.free, key=lambda each: each.worth)
            return Plan(candidate.worth, [candidate])
        if not (candidates.aids or self._activation.action_points or self._can_walk_or_act()):
            return Plan(0.0, [Candidate(PASS.label)])
        return self._plan(max(self._drafts(), key=_rounded))

    def all(self) -> list[Plan]:
        """Every plan that was thought of, the best first."""
        drafts = self._drafts()
        drafts += [other for draft in drafts for other in self._elsewhere(draft)]
        plans = [self._plan(draft) for draft in sorted(drafts, key=_rounded, reverse=True)]
        free = sorted(self._candidates.free, key=lambda each: -each.worth)
        return [Plan(plans[0].worth + candidate.worth, [candidate]) for candidate in free] + plans

    def _can_walk_or_act(self) -> bool:
        return any(isinstance(option, (Walk, UseAction)) for option in self._menu.options)

    def _drafts(self) -> list[_Draft]:
        candidates, finder = self._candidates, self._finder
        routes = finder.unaided()
        routes += [route for aid in candidates.aids for route in finder.aided_by(aid)]
        routes = self._promising(routes)
        candidates.gather_aimed(routes)
        routes += [route for aid in candidates.aids if aid.target for route in finder.aided_by(aid)]
        return [draft for route in routes for draft in self._drafts_for(route)]

    def _promising(self, routes: list[Route]) -> list[Route]:
        """Leaves out those that end so badly placed that no action is likely to make up for it."""
        field, piece = self._candidates.field, self._activation.piece
        point = _HOPE + self._judge.position.build(piece).offence / 2
        worths = {
            route: route.worth + field.best(route.reached[-1] if route.reached else route.region)[0]
            for route in routes
        }
        bar = max([worths[r] + _HOPE / 2 * r.action_points for r in routes if not r.disengages])
        return [route for route in routes if worths[route] + point * route.action_points >= bar]

    def _drafts_for(self, route: Route) -> list[_Draft]:
        candidates = self._candidates
        worth, best = candidates.field.best(route.region)
        index = candidates.pick(best)
        drafts = [self._draft(route, worth, index, None)]
        anchors = [
            candidate
            for candidate in candidates.actions
            if candidate.cost <= route.action_points
            and (candidate.is_ready or candidate.region & route.region)
        ]
        for candidate in anchors[:_ANCHORS]:
            if candidate.is_ready:
                if candidate not in drafts[0].actions:
                    drafts.append(self._draft(route, worth, index, candidate))
            elif spot := candidates.spot_for(candidate, route.region):
                drafts.append(self._draft(route, spot[0], spot[1], candidate))
        return drafts + self._in_passing(route) if len(route.reached) > 2 else drafts

    def _in_passing(self, route: Route) -> list[_Draft]:
        """Stopping to act where it doesn't mean to stay. The next plan will have it walk on."""
        candidates, reach = self._candidates, route.reached[-1]
        aimed = [
            candidate
            for candidate in candidates.actions
            if candidate.cost <= route.action_points
            and not candidate.is_ready
            and candidate.region & reach
        ]
        if not aimed:
            return []
        worth, best = candidates.field.best(reach)
        passed, drafts = self._finder.on_the_way(route, best), []
        for candidate in aimed[:_ANCHORS]:
            spot = candidates.spot_for(candidate, passed)
            if spot and spot[0] < worth:
                drafts.append(self._draft(route, worth - _ELSEWHERE, spot[1], candidate))
        return drafts

    def _elsewhere(self, draft: _Draft) -> list[_Draft]:
        """The same way, to the best hex that isn't beside this one, and to each other site."""
        candidates, bitboard, route = self._candidates, self._judge.position.bitboard, draft.route
        if not route.walks or any(not action.is_ready for action in draft.actions):
            return []
        others = route.region & ~bitboard.near[draft.destination][1]
        regions = [others, *[others & site.region for site in self._judge.position.sites]]
        found = [candidates.field.best(region) for region in regions if region]
        return [
            self._draft(route, worth - _ELSEWHERE, candidates.pick(best), None)
            for worth, best in found
        ]

    def _draft(self, route: Route, worth: float, index: int, anchor: Candidate | None) -> _Draft:
        candidates = self._candidates
        there = self._judge.position.bitboard.bit[index] if anchor else 0
        acted, actions = self._spend(route.action_points, there, anchor)
        worth += acted
        if route.disengages:
            chance = self._finder.escape()
            if any(step.action and step.worth > 0 for step in route.steps):
                chance = max(chance, _AIDED_ESCAPE)
            stuck = candidates.field.best(route.halts or candidates.here)[0]
            stuck += self._spend(route.action_points, 0, None)[0]
            worth = chance * worth + (1 - chance) * stuck
        worth += route.worth - _STEP_PENALTY * (len(route.steps) + route.walks)
        return _Draft(worth, route, index, actions)

    def _spend(
        self, points: int, there: int, anchor: Candidate | None
    ) -> tuple[float, list[Candidate]]:
        """The best that so many action points can buy, from here and from there."""
        worths = {
            candidate: candidate.worth
            for candidate in self._candidates.actions
            if candidate.cost <= points and (candidate.is_ready or candidate.region & there)
        }
        chosen: list[Candidate] = []
        total, pick = 0.0, anchor
        while worths and len(chosen) < _MOST_ACTIONS:
            if pick is None:
                best_rate = 0.0
                for candidate, worth in worths.items():
                    rate = worth / (candidate.cost or 0.52)
                    if candidate.cost <= points and rate > best_rate:
                        pick, best_rate = candidate, rate
                if pick is None:
                    break
            total += worths[pick]
            points -= pick.cost
            chosen.append(pick)
            worths[pick] *= pick.again
            pick = None
        return total, chosen

    def _plan(self, draft: _Draft) -> Plan:
        route, steps = draft.route, draft.route.steps
        spare = self._activation.action_points - sum([step.cost for step in steps])
        for candidate in draft.actions:
            # What can be done from here is done first: how it goes may change the rest.
            if candidate.is_ready and candidate.cost <= spare:
                return Plan(draft.worth, [candidate])
        if route.disengages:
            # A failure loses all its movement points, so it takes no more than it needs to try.
            aids = [step for step in steps if step is not self._finder.move]
            walks_already = self._menu.find(Walk.LABEL) or any(
                aid.resources.movement_points for aid in aids
            )
            steps = aids if walks_already else steps[: len(aids) + 1]
        steps = [*steps, *[Candidate(Walk.LABEL)] * route.walks, *draft.actions[:1]]
        return Plan(draft.worth, steps or [Candidate(PASS.label)], draft.destination)


def _rounded(draft: _Draft) -> float:
    """Sums that differ only by rounding tie, and so come out the same on every machine."""
    return round(draft.worth, 6)
