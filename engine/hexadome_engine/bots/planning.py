"""Planning the rest of an activation: where to end it, and what to do on the way and there."""

from __future__ import annotations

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
_ELSEWHERE: Final = 0.03
_HOPE: Final = 0.25
"""The least that an action point may be hoped to gain."""
_BOTHER: Final = 0.002
"""Taken off for each step, so that one that gains nothing isn't taken."""
_AIDED_ESCAPE: Final = 0.6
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
    way: Route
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
        self._options = Candidates(judge, activation, menu, uses, last)
        self._options.gather_unaimed()
        self._finder: RouteFinder | None = None

    def best(self) -> Plan:
        options = self._options
        if options.free:
            # It costs no points, so whatever else is worth doing can follow.
            option = max(options.free, key=lambda each: each.worth)
            return Plan(option.worth, [option])
        if not (options.aids or self._activation.action_points or self._can_walk_or_act()):
            return Plan(0.0, [Candidate(PASS.label)])
        return self._plan(max(self._drafts(), key=_rounded))

    def all(self) -> list[Plan]:
        """Every plan that was thought of, the best first."""
        drafts = self._drafts()
        drafts += [other for draft in drafts for other in self._elsewhere(draft)]
        plans = [self._plan(draft) for draft in sorted(drafts, key=_rounded, reverse=True)]
        free = sorted(self._options.free, key=lambda each: -each.worth)
        return [Plan(plans[0].worth + option.worth, [option]) for option in free] + plans

    def _can_walk_or_act(self) -> bool:
        return any(isinstance(option, (Walk, UseAction)) for option in self._menu.options)

    def _drafts(self) -> list[_Draft]:
        options = self._options
        self._finder = finder = RouteFinder(self._judge, self._activation, options.aids)
        ways = finder.unaided()
        ways += [way for aid in options.aids for way in finder.aided_by(aid)]
        ways = self._promising(ways)
        options.gather_aimed(ways)
        ways += [way for aid in options.aids if aid.target for way in finder.aided_by(aid)]
        return [draft for way in ways for draft in self._drafts_for(way)]

    def _promising(self, ways: list[Route]) -> list[Route]:
        """Leaves out those that end so badly placed that no action is likely to make up for it."""
        field, piece = self._options.field, self._activation.piece
        point = _HOPE + self._judge.position.build(piece).offence / 2
        ends = [field.best(way.reached[-1] if way.reached else way.region)[0] for way in ways]
        worths = [way.worth + end for way, end in zip(ways, ends, strict=True)]
        sure = [
            w + _HOPE / 2 * way.action_points
            for w, way in zip(worths, ways, strict=True)
            if not way.disengages
        ]
        bar = max(sure)
        return [
            way for w, way in zip(worths, ways, strict=True) if w + point * way.action_points >= bar
        ]

    def _drafts_for(self, way: Route) -> list[_Draft]:
        options = self._options
        worth, best = options.field.best(way.region)
        index = options.pick(best)
        drafts = [self._draft(way, worth, index, None)]
        anchors = [
            option
            for option in options.actions
            if option.cost <= way.action_points and (option.is_ready or option.region & way.region)
        ]
        for option in anchors[:_ANCHORS]:
            if option.is_ready:
                if option not in drafts[0].actions:
                    drafts.append(self._draft(way, worth, index, option))
            elif option.action and option.target:
                spot = options.spot(way.region & option.region, option.action, option.target)
                if spot:
                    drafts.append(self._draft(way, spot[0], spot[1], option))
        return drafts + self._in_passing(way) if len(way.reached) > 2 else drafts

    def _in_passing(self, way: Route) -> list[_Draft]:
        """Stopping to act where it doesn't mean to stay. The next plan will have it walk on."""
        options, reach = self._options, way.reached[-1]
        aimed = [
            option
            for option in options.actions
            if option.cost <= way.action_points and not option.is_ready and option.region & reach
        ]
        if not aimed or self._finder is None:
            return []
        worth, best = options.field.best(reach)
        passed, drafts = self._finder.on_the_way(way, best), []
        for option in aimed[:_ANCHORS]:
            if option.action and option.target and passed & option.region:
                spot = options.spot(passed & option.region, option.action, option.target)
                if spot and spot[0] < worth:
                    drafts.append(self._draft(way, worth - _ELSEWHERE, spot[1], option))
        return drafts

    def _elsewhere(self, draft: _Draft) -> list[_Draft]:
        """The same way, to the best hex that isn't beside this one, and to each other site."""
        options, bitboard, way = self._options, self._judge.position.bitboard, draft.way
        if not way.walks or any(not action.is_ready for action in draft.actions):
            return []
        others = way.region & ~bitboard.near[draft.destination][1]
        regions = [others, *[others & site.region for site in self._judge.position.sites]]
        found = [options.field.best(region) for region in regions if region]
        return [
            self._draft(way, worth - _ELSEWHERE, options.pick(best), None) for worth, best in found
        ]

    def _draft(self, way: Route, worth: float, index: int, anchor: Candidate | None) -> _Draft:
        options = self._options
        there = self._judge.position.bitboard.bit[index] if anchor else 0
        acted, actions = self._spend(way.action_points, there, anchor)
        worth += acted
        if way.disengages and self._finder:
            chance = self._finder.escape()
            if any(step.action and step.worth > 0 for step in way.steps):
                chance = max(chance, _AIDED_ESCAPE)
            stuck = options.field.at(options.hex) + self._spend(way.action_points, 0, None)[0]
            worth = chance * worth + (1 - chance) * stuck
        worth += way.worth - _BOTHER * (len(way.steps) + way.walks)
        return _Draft(worth, way, index, actions)

    def _spend(
        self, points: int, there: int, anchor: Candidate | None
    ) -> tuple[float, list[Candidate]]:
        """The best that so many action points can buy, from here and from there."""
        worths = {
            option: option.worth
            for option in self._options.actions
            if option.cost <= points and (option.is_ready or option.region & there)
        }
        chosen: list[Candidate] = []
        total, pick = 0.0, anchor
        while worths and len(chosen) < _MOST_ACTIONS:
            if pick is None:
                best_rate = 0.0
                for option, worth in worths.items():
                    if option.cost <= points and (rate := worth / (option.cost or 0.5)) > best_rate:
                        pick, best_rate = option, rate
                if pick is None:
                    break
            total += worths[pick]
            points -= pick.cost
            chosen.append(pick)
            worths[pick] *= pick.again
            pick = None
        return total, chosen

    def _plan(self, draft: _Draft) -> Plan:
        way, steps = draft.way, draft.way.steps
        spare = self._activation.action_points - sum([step.cost for step in steps])
        for option in draft.actions:
            # What can be done from here is done first: how it goes may change the rest.
            if option.is_ready and option.cost <= spare:
                return Plan(draft.worth, [option])
        if way.disengages and self._finder:
            # A failure loses all its movement points, so it takes no more than it needs to try.
            aids = [step for step in steps if step is not self._finder.move]
            walks_already = self._menu.find(Walk.LABEL) or any(
                aid.means.movement_points for aid in aids
            )
            steps = aids if walks_already else steps[: len(aids) + 1]
        steps = [*steps, *[Candidate(Walk.LABEL)] * way.walks, *draft.actions[:1]]
        return Plan(draft.worth, steps or [Candidate(PASS.label)], draft.destination)


def _rounded(draft: _Draft) -> float:
    """Sums that differ only by rounding tie, and so come out the same on every machine."""
    return round(draft.worth, 6)
