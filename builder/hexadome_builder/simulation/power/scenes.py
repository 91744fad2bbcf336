"""The typical position in which steps are counted: whom they reach, how often, and how much."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hexadome_builder.simulation.games.mechanics import mechanics
from hexadome_engine.common.spec import Part
from hexadome_engine.common.values import Range, RollKind
from hexadome_engine.effects.abilities import Action
from hexadome_engine.effects.amounts import ATTRIBUTES, Count
from hexadome_engine.effects.selectors import Area, Group, Selector
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.model.cards import Profile

MAYBE = 0.5
"""The chance that a condition holds, unless the player can see to it by standing right."""
ROUNDS = 5
_SOME = 2.0
"""An amount of which nothing is known, such as `that-much` or `all`."""
_USUAL_COUNTS = {"movement-spent": 4.0, "round": 3.0, "tactic-in-hand": 3.0, "rival-tactic": 3.0}
_CROWDING = 0.4
"""Each hex of range takes in so many more characters of a side."""
_ARRANGED = {"range", "needs-sight", "in-range", "active", "other", "where", "from"}
_KINDS = {"one", "all", "several", "up-to"}
_A_ROUND = {"frag": 0.25, "defeat": 0.15, "movement": 4.0, "arrival": 4.0, "activation": 10.0}
"""How often an event happens to one character, where that is not about once."""


class Party(NamedTuple):
    """Whom a selector stands for. With a choice, it is the enemies or the allies."""

    enemies: float = 0.0
    allies: float = 0.0
    """Not counting the character itself."""
    itself: bool = False
    is_chosen: bool = False

    @property
    def friends(self) -> float:
        return self.allies + self.itself


ITSELF = Party(itself=True)
AN_ENEMY = Party(enemies=1, is_chosen=True)
AN_ALLY = Party(allies=1, is_chosen=True)
ANYONE = Party(1, 1, is_chosen=True)


@dataclass(frozen=True)
class Scene:
    card: Profile
    team: int
    names: Mapping[str, Party] = field(default_factory=lambda: {"self": ITSELF})
    times: float = 1.0
    """How often the steps can be expected to run."""
    that_much: float = _SOME
    action: Action | None = None
    roll: RollKind | None = None
    """The character's own roll that is under way."""
    is_rivals: bool = False
    """Whether an enemy holds the ability, as it does a state's."""
    is_performed: bool = False

    def scaled(self, factor: float) -> "Scene":
        return replace(self, times=self.times * factor)

    def at_most(self, times: float) -> "Scene":
        return replace(self, times=min(self.times, times))

    def naming(self, **names: Party) -> "Scene":
        return replace(self, names={**self.names, **names})

    def held_by(self, is_enemy: bool) -> "Scene":
        """For what another piece has, such as a state, once."""
        holder, other = (Party(enemies=1), AN_ALLY) if is_enemy else (Party(allies=1), AN_ENEMY)
        names = {"self": holder, "imposer": ITSELF, "target": other, "attacker": other}
        return Scene(self.card, self.team, names, is_rivals=is_enemy, is_performed=True)

    def party(self, who: Selector | None) -> Party:
        if not isinstance(who, Group):
            return self.names.get(who or "", ANYONE)
        if who.is_ and who.is_ in self.names:
            return self.names[who.is_]
        count = chance_of(who) * (1 if who.one else min(who.up_to or self.team, self._crowd(who)))
        near, far = ("enemies", "allies") if self.is_rivals else ("allies", "enemies")
        anyone = who.kind in ("characters", "pieces")
        enemies, allies = (count * (anyone or who.kind == kind) for kind in (far, near))
        is_within = who.range is None or who.range.low == 0
        itself = bool(allies and who.all and is_within and not who.other and chance_of(who) == 1)
        return Party(enemies, max(0.0, allies - itself), itself, who.all is None)

    def pieces_reached(self, party: Party, each_time: float) -> float:
        """For what does nothing the second time that it happens to a piece."""
        return min(self.times * each_time, self.team if party.is_chosen else each_time)

    def range_of(self, area: Area) -> Range | None:
        if area.in_range and self.action:
            return self.action.range
        return Range(1, 1) if area.next_to or area.next_to_hex else area.range

    def amount(self, amount: object) -> float:
        if isinstance(amount, int):
            return amount
        if not isinstance(amount, Count):
            return 0.0 if amount is None else self.that_much if amount == "that-much" else _SOME
        if amount.up_to:
            return amount.up_to
        if isinstance(amount.per, Group):
            party = self.party(amount.per)
            count = party.enemies + party.friends
        elif amount.per == "that-much":
            count = self.that_much
        elif amount.per in ATTRIBUTES:
            count = getattr(self.card, str(amount.per))
        else:
            count = _USUAL_COUNTS.get(str(amount.per), _SOME)
        count = max(0.0, count - self.amount(amount.beyond)) / (amount.every or 1)
        return amount.each * min(count, amount.max or count)

    def at_moment(self, trigger: Trigger) -> "Scene":
        """Each time that its moment comes, as far as its own conditions and limit allow."""
        whose = trigger.moment.whose
        friend, foe = (AN_ENEMY, AN_ALLY) if self.is_rivals else (AN_ALLY, AN_ENEMY)
        that = {"enemy": foe, "ally": friend}.get(whose or "", ANYONE)
        other = friend if whose == "enemy" else foe
        scene = self.naming(that=that, active=that)
        if whose != "my" or not self.action:
            scene = scene.naming(target=other, attacker=other)
        scene = scene.scaled(chance_of(trigger.if_) * chance_of(trigger.of))
        return scene.at_most(limit_of(trigger.once_per) or scene.times)

    def moments_a_round(self, trigger: Trigger) -> float:
        moment = trigger.moment
        if moment.whose is None:
            return self.team if "turn" in moment.provides else 1
        pieces: float = {"my": 1, "any": 2 * self.team}.get(moment.whose, self.team)
        if isinstance(trigger.against, str):
            pieces = 1
        elif trigger.of and (near := self.range_of(trigger.of)):
            pieces = min(pieces, 1 + _CROWDING * near.high)
        return pieces * frequency_of(trigger)

    def _crowd(self, group: Group) -> float:
        reach = self.range_of(group)
        return min(self.team, 1 + _CROWDING * reach.high) if reach else self.team


def frequency_of(trigger: Trigger) -> float:
    return _A_ROUND.get(trigger.event, 1.0)


def limit_of(once_per: str | None) -> float | None:
    """The most uses in a round."""
    return {"activation": 1, "round": 1, "game": 1 / ROUNDS}.get(once_per or "")


def chance_of(condition: Part | Selector | None) -> float:
    """For a condition, or for what a filter asks."""

    def is_arranged(key: str, form: object) -> bool:
        is_filter = isinstance(form, dict) and all(is_arranged(*each) for each in form.items())
        return key in _ARRANGED or key in _KINDS or is_filter

    if not isinstance(condition, Part):
        return 1.0
    return 1.0 if is_arranged("", mechanics(condition)) else MAYBE
