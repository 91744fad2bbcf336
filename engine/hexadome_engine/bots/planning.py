"""Planning the rest of an activation: where to end it, and what to do before and after walking."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from hexadome_engine import actions, triggers
from hexadome_engine.bots.chart import FAR
from hexadome_engine.bots.fields import Field
from hexadome_engine.bots.judge import Appraiser, Means
from hexadome_engine.bots.options import (
    Option,
    Walker,
    action_option,
    can_aim_from,
    firing_regions,
    offer_option,
    run_up,
    supposing,
)
from hexadome_engine.context import Context
from hexadome_engine.questions import PASS

if TYPE_CHECKING:
    from hexadome_engine.language.abilities import Action
    from hexadome_engine.table import Activation, Piece

WALK = "walk"
WORTH_DOING = 0.008
MOST_USES = 6
"""Of one action or skill in an activation, however good it looks."""

_AGAIN = 0.6
"""What doing the same thing again is worth, of the time before."""
_ANCHORS = 4
"""How many of the best actions are each tried as the reason to go somewhere."""
_NO_MEANS = Means()


@dataclass(slots=True)
class Plan:
    worth: float
    steps: list[Option]
    """What to pick from the menu, in order, for as long as nothing unforeseen happens."""
    destination: int | None = None


class Way(NamedTuple):
    """A way of getting somewhere."""

    steps: tuple[Option, ...]
    worth: float
    action_points: int
    """What is left to act with."""
    region: int
    walks: bool


class Planner:
    def __init__(
        self,
        judge: Appraiser,
        activation: Activation,
        menu: Mapping[str, object],
        uses: Counter[str],
        last: bool,
    ) -> None:
        """`uses` counts this activation's picks. `last` says which of equal hexes to take."""
        self._judge, self._game, self._chart = judge, judge.game, judge.survey.chart
        self._activation, self._piece = activation, activation.piece
        self._menu, self._uses, self._last = menu, uses, last
        assert self._piece.hex is not None
        self._hex = self._piece.hex
        self._here = self._chart.bit[self._hex]
        self._field = Field(judge.survey, self._piece, (0, 0))
        self._walker = Walker(self._game, self._piece)
        self._options: list[Option] = []
        self._aids: list[Option] = []
        """Options that give points or move the character."""

    def plans(self) -> list[Plan]:
        """The best first."""
        aimed = self._gather_unaimed()
        ways = list(self._ways())
        for label, action in aimed:
            self._gather_aimed(label, action, ways)
        ways += self._ways_by(aid for aid in self._aids if aid.target)
        self._options.sort(key=lambda option: -option.worth)
        plans = [plan for way in ways for plan in self._plans_for(way)]
        plans.sort(key=lambda plan: -round(plan.worth, 6))
        free = [option for option in self._options if option.action is None]
        return [Plan(plans[0].worth + option.worth, [option]) for option in free] + plans

    def _gather_unaimed(self) -> list[tuple[str, Action]]:
        """Also gives the aimed actions, which have to wait until it is known where it can go."""
        game, piece, activation, aimed = self._game, self._piece, self._activation, []
        for label, entry in self._menu.items():
            if isinstance(entry, triggers.Offer):
                self._keep(offer_option(self._judge, label, entry))
        labels = {entry: label for label, entry in self._menu.items()}
        for action in actions.actions_of(game, piece):
            label, cost = labels.get(action, action.key), actions.cost_of(game, piece, action)
            if action.is_aimed:
                if actions.can_start(game, piece, action, free=cost > 0):
                    aimed.append((label, action))
            elif action in labels and cost <= activation.action_points:
                with supposing(game, activation, self._hex, activation.action_points - cost):
                    self._keep(action_option(self._judge, activation, label, action, None))
        return aimed

    def _keep(self, option: Option) -> None:
        uses = self._uses[option.label]
        if uses >= MOST_USES:
            return
        if not option.cost and option.worth > 0:
            option.worth *= _AGAIN**uses
        if option.means != _NO_MEANS:
            if option.is_ready:
                self._aids.append(option)
        elif option.worth > WORTH_DOING:
            self._options.append(option)

    def _gather_aimed(self, label: str, action: Action, ways: Sequence[Way]) -> None:
        cost = actions.cost_of(self._game, self._piece, action)
        able = [way for way in ways if way.action_points >= cost]
        within = 0
        for way in able:
            within |= way.region
        if not within:
            return
        regions = firing_regions(self._judge, self._piece, action, within)
        for target, region in regions.items():
            for option in self._aimed_options(label, action, target, region, able):
                self._keep(option)
        if label in self._menu and (opener := self._opener(action)):
            further = firing_regions(self._judge, self._piece, action, within, opener.means.range)
            for target, region in further.items():
                region &= ~regions.get(target, 0)
                for option in self._aimed_options(label, action, target, region, able):
                    self._keep(
                        replace(option, worth=option.worth + opener.worth, opener=opener.label)
                    )

    def _opener(self, action: Action) -> Option | None:
        """A tactic in hand that would lengthen the action's range."""
        seat, piece = self._piece.seat, self._piece
        assert seat is not None
        for card in seat.hand:
            tactic = card.tactic
            if tactic.event != "before-action" or tactic.played_by not in (None, piece.item.id):
                continue
            if tactic.moment.variety is None or action.is_attack:
                offer = triggers.Offer(tactic, Context(self._game, seat, tactic.id, piece), card)
                option = offer_option(self._judge, offer.label, offer)
                if option.means.range > 0:
                    return option
        return None

    def _aimed_options(
        self, label: str, action: Action, target: Piece, region: int, ways: Sequence[Way]
    ) -> Iterator[Option]:
        game, activation = self._game, self._activation
        cost = actions.cost_of(game, self._piece, action, target)
        probe = Option(label, 0.0, cost, target, action)
        ready = bool(region & self._here) and label in self._menu
        ready = ready and cost <= activation.action_points
        ready = ready and can_aim_from(game, activation, self._hex, probe)
        longer = run_up(activation, action)
        if ready:
            with supposing(game, activation, self._hex, activation.action_points - cost):
                option = action_option(self._judge, activation, label, action, target)
            option.region = 0 if longer else region
            yield option
            if not longer:
                return
        region &= ~self._here
        if longer:
            region = region & ~self._chart.near[self._hex][min(FAR, longer - 1)] or region
        way = next((way for way in ways if way.region & region), None)
        if way and (found := self._spot(way.region & region, probe)):
            walked = game.grid.distance[self._hex][found[1]]
            with supposing(game, activation, found[1], max(0, way.action_points - cost), walked):
                option = action_option(self._judge, activation, label, action, target)
            option.region, option.is_ready = region, False
            yield option

    def _spot(self, region: int, option: Option) -> tuple[float, int] | None:
        """The best hex of a region from which the option can really be used."""
        for _ in range(3):
            if not region:
                break
            worth, best = self._field.best(region)
            index = self._pick(best)
            if can_aim_from(self._game, self._activation, index, option):
                return worth, index
            region &= ~self._chart.bit[index]
        return None

    def _pick(self, region: int) -> int:
        return self._hex if region & self._here else self._chart.one_of(region, self._last)

    def _ways(self) -> Iterator[Way]:
        points = self._activation.action_points
        yield Way((), 0.0, points, self._here, walks=False)
        yield from self._walks((), 0.0, points, self._activation.movement_points, self._here)
        yield from self._ways_by(self._aids)

    def _ways_by(self, aids: Iterator[Option] | Sequence[Option]) -> Iterator[Way]:
        activation = self._activation
        for aid in aids:
            if aid is self._move:
                continue
            points = activation.action_points - aid.cost + aid.means.action_points
            spare = activation.movement_points + aid.means.movement_points
            start = aid.means.landing or self._here
            if points >= 0 and spare >= 0:
                yield Way((aid,), aid.worth, points, start, walks=False)
                yield from self._walks((aid,), aid.worth, points, spare, start)

    @property
    def _move(self) -> Option | None:
        """The cheapest action that gives movement points and does nothing else."""
        plain = (
            aid
            for aid in self._aids
            if aid.action and aid.cost and not aid.worth and not aid.action.once_per
            if aid.means.movement_points > 0 and aid.means == Means(0, aid.means.movement_points)
        )
        return min(plain, key=lambda aid: aid.cost, default=None)

    def _walks(
        self, steps: tuple[Option, ...], worth: float, points: int, spare: int, start: int
    ) -> Iterator[Way]:
        """With each number of Moves that it can pay for."""
        if not self._walker.is_able or (start == self._here and self._walker.is_held):
            return
        move, chart = self._move, self._chart
        moves = min(3, points // move.cost) if move else 0
        gain = move.means.movement_points if move else 0
        stops = chart.grown(chart.region(self._walker.hinderers))
        if start != self._here:
            start &= ~stops
        free = self._judge.survey.free | self._here
        reached = chart.spread(start, free, min(FAR, spare + moves * gain), stops)
        for count in range(moves + 1):
            region = reached[min(FAR, spare + count * gain)]
            if region != start:
                cost = move.cost * count if move else 0
                taken = (*steps, *[move] * count) if move else steps
                yield Way(taken, worth, points - cost, region, walks=True)

    def _plans_for(self, way: Way) -> Iterator[Plan]:
        worth, best = self._field.best(way.region)
        index = self._pick(best)
        if plan := self._plan(way, worth, index, None):
            yield plan
        if way.region == self._here:
            anchors = [o for o in self._options if o.is_ready and o.cost <= way.action_points]
            for option in anchors[:_ANCHORS]:
                if option.action and (plan := self._plan(way, worth, index, option)):
                    yield plan
            return
        anchors = [o for o in self._options if o.action and o.cost <= way.action_points]
        for option in anchors[:_ANCHORS]:
            found = (worth, index) if option.is_ready else None
            found = found or self._spot(way.region & option.region, option)
            if found and (plan := self._plan(way, *found, option)):
                yield plan

    def _plan(self, way: Way, worth: float, index: int, anchor: Option | None) -> Plan | None:
        if way.walks and index == self._hex:
            return None
        # What an aid gives to act with can't be used before it.
        acted, chosen = self._actions(way.action_points, self._chart.bit[index], anchor)
        first = next((option for option in chosen if option.is_ready), None)
        if way.walks and not (way.steps and way.steps[0].means.landing) and self._walker.engaged:
            chance = self._escape(way)
            stuck = self._field.at(self._hex) + self._actions(way.action_points, 0, None)[0]
            worth, acted = chance * (worth + acted) + (1 - chance) * stuck, 0.0
        # A step that gains nothing isn't taken.
        worth += acted + way.worth - 0.002 * (len(way.steps) + way.walks)
        if first and first.cost <= self._activation.action_points - sum(s.cost for s in way.steps):
            return Plan(worth, [first])
        steps = list(way.steps)
        if way.walks:
            held = self._walker.engaged and steps and not self._activation.movement_points
            # A failure to disengage loses all its movement points, so it takes few at a time.
            steps = [*(steps[:1] if held else [] if self._is_stepping_out(way) else steps)]
            steps.append(Option(WALK, 0.0))
        return Plan(worth, [*steps, *chosen[:1]] or [Option(PASS, 0.0)], index)

    def _is_stepping_out(self, way: Way) -> bool:
        plain = not way.steps or way.steps[0] is self._move
        return plain and bool(self._walker.engaged) and WALK in self._menu

    def _escape(self, way: Way) -> float:
        """The chance that it disengages."""
        pools = self._walker.pools()
        if any(step.action and step.worth > 0 for step in way.steps):
            # The aid helps with the roll, and its worth says by how much.
            return max(0.5, 1 - self._judge.survey.chances.opposed(*pools)[0][0])
        return 1 - self._judge.survey.chances.opposed(*pools)[0][0]

    def _actions(
        self, points: int, there: int, anchor: Option | None
    ) -> tuple[float, list[Option]]:
        """The best that so many action points can buy, from here and from there."""
        worths = {
            option: option.worth
            for option in self._options
            if option.action and option.cost <= points
            if option.is_ready or (option.region & there and option is anchor)
        }
        chosen: list[Option] = []
        total, option = 0.0, anchor
        while len(chosen) < 5:
            if option is None:
                rates = [(w / (o.cost or 0.5), o) for o, w in worths.items() if o.cost <= points]
                if not rates:
                    break
                option = max(rates, key=lambda rate: rate[0])[1]
            total += worths[option]
            points -= option.cost
            chosen.append(option)
            if option.action and option.action.once_per:
                del worths[option]
            else:
                worths[option] *= _AGAIN
            option = None
        return total, chosen
