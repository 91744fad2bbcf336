"""The actions, tactics and skills that a plan could be made of, each with its own worth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final

from hexadome_engine.bots.aiming import can_aim_from, firing_regions, suppose_at
from hexadome_engine.bots.appraiser import Appraiser, Resources
from hexadome_engine.bots.bitboard import FAR
from hexadome_engine.bots.card_stats import threat_of, traits_of
from hexadome_engine.bots.hex_values import HexValues
from hexadome_engine.bots.routes import Route
from hexadome_engine.bots.terrain_placement import hazards
from hexadome_engine.effects.abilities import Action
from hexadome_engine.language.base.worth import worth_of
from hexadome_engine.rules import actions
from hexadome_engine.state.active_effects import Offer
from hexadome_engine.state.context import Context
from hexadome_engine.state.options import UseAction, UseTrigger
from hexadome_engine.state.pieces import Activation, Piece
from hexadome_engine.state.questions import Question

WORTH_DOING: Final = 0.02
MOST_USES: Final = 6
"""Of one action or skill in an activation, however good it looks."""
AGAIN: Final = 0.77
"""Each repeat of an action is worth this share of the use before it."""

_VICTIMS: Final = 2
_TRIES: Final = 6
"""How many of the best hexes are tried for a clear line of sight."""


@dataclass(eq=False, slots=True)
class Candidate:
    """An action with its target, or a tactic or skill."""

    label: str
    """The label of the option to take, which may be on offer only after the steps before it."""
    worth: float = 0.0
    resources: Resources = field(default_factory=Resources)
    cost: int = 0
    action: Action | None = None
    target: Piece | None = None
    region: int = 0
    """Where it might be done from."""
    is_ready: bool = True
    """Whether it can be done as the character stands."""
    again: float = AGAIN
    """The share of its worth that a repeat keeps."""
    opener: str | None = None
    """The tactic that has to be played as it is declared."""


class Candidates:
    def __init__(
        self,
        judge: Appraiser,
        activation: Activation,
        menu: Question,
        uses: Mapping[str, int],
        last: bool,
    ) -> None:
        """`uses` counts this activation's picks. `last` says which of equal hexes to take."""
        self._judge, self._game, self._bitboard = judge, judge.game, judge.position.bitboard
        self._activation, self._piece = activation, activation.piece
        self._menu, self._uses, self._last = menu, uses, last
        assert self._piece.hex is not None
        self.hex = self._piece.hex
        self.here = self._bitboard.bit[self.hex]
        self.field: HexValues = judge.field(self._piece).settled(hazards(judge, self._piece))
        self.free: list[Candidate] = []
        """Tactics and skills that are worth using now."""
        self.actions: list[Candidate] = []
        self.aids: list[Candidate] = []
        """Whatever gives points or moves the character."""
        self._sighted: dict[tuple[int, Piece], bool] = {}
        # Fill the judge's caches from the real hex, before a what-if moves the character.
        judge.life(self._piece)

    def gather_unaimed(self) -> None:
        points = self._activation.action_points
        for option in self._menu.options:
            label, entry = option.label, option.value
            if isinstance(entry, Offer):
                self._keep(self._offer(label, entry))
            elif isinstance(entry, Action) and not entry.is_aimed:
                cost = actions.cost_of(self._game, self._piece, entry)
                if cost <= points:
                    self._keep(self._weighed(label, entry, None, cost, self.hex, points - cost))

    def gather_aimed(self, routes: Sequence[Route]) -> None:
        game, piece = self._game, self._piece
        labels = {o.value: o.label for o in self._menu.options if isinstance(o, UseAction)}
        own_attacks: list[Candidate] = []
        # Its own actions come first, so that a common attack is left to where they can't reach.
        for action in reversed(actions.actions_of(game, piece)):
            if not action.is_aimed:
                continue
            cost = actions.cost_of(game, piece, action)
            able = [route for route in routes if route.action_points >= cost]
            if not (
                able and (action in labels or actions.can_start(game, piece, action, cost > 0))
            ):
                continue
            within = self.here
            for route in able:
                within |= route.region
            label = labels.get(action, action.key)
            is_fallback = action.is_attack and action.id in game.edition.common_actions
            if is_fallback and any(own.is_ready and own.cost <= cost for own in own_attacks):
                continue
            regions = firing_regions(game, self._bitboard, piece, action, within)
            for own in own_attacks if is_fallback else ():
                if own.target in regions and own.cost <= cost:
                    regions[own.target] &= ~own.region
            for target in self._likeliest(regions, action, 1 if is_fallback else _VICTIMS):
                for candidate in self._aimed(label, action, target, regions[target], able):
                    self._keep(candidate)
                    if action.is_attack and not is_fallback:
                        own_attacks.append(candidate)
            if action in labels and not is_fallback:
                self._gather_opened(label, action, regions, within, able)
        self.actions.sort(key=lambda candidate: -candidate.worth)

    def spot_for(self, candidate: Candidate, within: int) -> tuple[float, int] | None:
        assert candidate.action and candidate.target
        return self._spot(within & candidate.region, candidate.action, candidate.target)

    def _spot(self, region: int, action: Action, target: Piece) -> tuple[float, int] | None:
        """The best hex of a firing region from which the action can really be aimed."""
        for _ in range(_TRIES):
            if not region:
                break
            worth, best = self.field.best(region)
            index = self.pick(best)
            if self._can_aim(index, action, target):
                return worth, index
            region &= ~self._bitboard.bit[index]
        return None

    def pick(self, region: int) -> int:
        return self.hex if region & self.here else self._bitboard.one_of(region, self._last)

    def _likeliest(self, regions: Mapping[Piece, int], action: Action, count: int) -> list[Piece]:
        """The best targets that are in range now, and the best of all."""
        targets = [target for target, region in regions.items() if region]
        if len(targets) <= count:
            return targets
        if not action.is_attack:
            return self._likeliest_of_each_side(targets, regions, count)
        targets.sort(key=lambda target: -round(self._frag_prospect(target), 6))
        near = [
            target
            for target in targets
            if regions[target] & self.here and self._can_aim(self.hex, action, target)
        ]
        return [t for t in targets if t in targets[: 1 if near else count] or t in near[:count]]

    def _likeliest_of_each_side(
        self, targets: Sequence[Piece], regions: Mapping[Piece, int], count: int
    ) -> list[Piece]:
        """Whoever is in range, and of those that take a walk, the ones with most at stake."""
        judge, side = self._judge, self._piece.side
        far = [target for target in targets if not regions[target] & self.here]
        far.sort(key=lambda each: -round(judge.presence(each) + judge.offence(each), 6))
        enemies = [each for each in far if each.is_enemy_of(side)]
        others = [each for each in far if each not in enemies]
        others.sort(key=lambda each: not (each.damage or each.tokens))
        return [t for t in targets if t not in enemies[count:] and t not in others[1:]]

    def _frag_prospect(self, target: Piece) -> float:
        position, defense = self._judge.position, target.profile.defense if target.profile else ()
        share = threat_of(
            position.chances, position.build(self._piece), defense, position.left(target)
        )
        return share * self._judge.harms(target)[-1]

    def _can_aim(self, index: int, action: Action, target: Piece) -> bool:
        if target is self._piece or not action.needs_sight:
            return True
        key = index, target
        if key not in self._sighted:
            self._sighted[key] = can_aim_from(self._game, self._piece, index, target, action)
        return self._sighted[key]

    def _keep(self, candidate: Candidate) -> None:
        uses = self._uses.get(candidate.label, 0)
        if uses >= MOST_USES:
            return
        if uses and not candidate.cost and candidate.worth > 0:
            candidate.worth *= AGAIN**uses
        if candidate.resources.gives_any():
            if candidate.is_ready:
                self.aids.append(candidate)
        elif candidate.worth > WORTH_DOING:
            (self.actions if candidate.action else self.free).append(candidate)

    def _offer(self, label: str, offer: Offer) -> Candidate:
        judge = self._judge
        judge.resources = resources = Resources()
        worth = worth_of(offer.trigger.steps, offer.context, judge)
        judge.resources = None
        return Candidate(label, worth - judge.price(offer), resources)

    def _gather_opened(
        self,
        label: str,
        action: Action,
        plain: Mapping[Piece, int],
        within: int,
        routes: list[Route],
    ) -> None:
        """The targets that a tactic in hand would bring into range."""
        game, piece = self._game, self._piece
        assert piece.seat is not None
        for card in piece.seat.playable:
            tactic = card.tactic
            if tactic.event != "before-action" or tactic.played_by not in (None, piece.item.id):
                continue
            offer = Offer(tactic, Context(game, piece.seat, tactic.id, piece), card)
            opener = self._offer(UseTrigger(offer).label, offer)
            if opener.resources.range <= 0 or (tactic.moment.variety and not action.is_attack):
                continue
            further = firing_regions(
                game, self._bitboard, piece, action, within, opener.resources.range
            )
            for target, region in further.items():
                region &= ~plain.get(target, 0)
                for candidate in self._aimed(label, action, target, region, routes):
                    candidate.worth += opener.worth
                    candidate.opener = opener.label
                    self._keep(candidate)

    def _aimed(
        self, label: str, action: Action, target: Piece, region: int, routes: Sequence[Route]
    ) -> list[Candidate]:
        """The action as the character stands or, failing that or with a run-up, after a walk."""
        activation, found = self._activation, []
        cost = actions.cost_of(self._game, self._piece, action, target)
        run_up = traits_of(action).run_up - activation.movement_spent
        if region & self.here and not self._can_aim(self.hex, action, target):
            region &= ~self.here
        if region & self.here and self._menu.find(label) and cost <= activation.action_points:
            left = activation.action_points - cost
            found.append(self._weighed(label, action, target, cost, self.hex, left))
            if run_up <= 0:
                found[0].region = region
                return found
            region &= ~self.here
        if run_up > 0:
            region = region & ~self._bitboard.near[self.hex][min(FAR, run_up - 1)] or region
        for route in routes:
            if spot := self._spot(route.region & region, action, target):
                left = max(0, route.action_points - cost)
                candidate = self._weighed(label, action, target, cost, spot[1], left)
                candidate.region, candidate.is_ready = region, False
                return [*found, candidate]
        return found

    def _weighed(
        self, label: str, action: Action, target: Piece | None, cost: int, index: int, left: int
    ) -> Candidate:
        """As if the character stood on that hex, with so many action points left after paying."""
        judge, game, piece, activation = self._judge, self._game, self._piece, self._activation
        lasting = len(game.active_effects.lasting)
        key = action, target, lasting, _condition(piece), target and _condition(target)
        if traits_of(action).is_situational or key not in judge.forecasts:
            before = activation.action_points, activation.movement_spent
            activation.action_points = left
            activation.movement_spent += game.grid.distance[self.hex][index]
            suppose_at(game, piece, index)
            judge.resources = resources = Resources()
            try:
                judge.forecasts[key] = judge.action(piece, action, target), resources
            finally:
                judge.resources = None
                suppose_at(game, piece, self.hex)
                activation.action_points, activation.movement_spent = before
        worth, resources = judge.forecasts[key]
        candidate = Candidate(label, worth, resources, cost, action, target)
        if action.once_per:
            candidate.again = 0.0
        elif action.is_attack and target and worth > 0:
            # Damage adds up, until there is no life left to take.
            candidate.again = max(0.24, 1 - worth / max(worth, 2.8 * judge.harms(target)[-1]))
        return candidate


def _condition(piece: Piece) -> object:
    return (piece.damage, *piece.tokens) if piece.tokens else piece.damage
