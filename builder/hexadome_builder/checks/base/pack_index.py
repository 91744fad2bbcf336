"""An index of every part in a pack's library, built once for all the checks."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, TypeVar

from hexadome_builder.common import defaults
from hexadome_builder.packs import LoadedPack
from hexadome_engine.common.spec import Part, parts_in, written_fields
from hexadome_engine.effects.abilities import Ability, Action
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.language.passives.grants import Extend, Grant
from hexadome_engine.language.verbs.free_actions import Perform
from hexadome_engine.language.verbs.tokens import Impose
from hexadome_engine.model.cards import Character, Profile, Tactic
from hexadome_engine.model.components import State
from hexadome_engine.model.items import Item

P = TypeVar("P")
A = TypeVar("A", bound=Ability)
# Events, each group in the order in which they happen.
BEFORE_ACTIONS = ("activation-starts", "preparation-starts", "actions-start")
OF_ACTIVATIONS = (*BEFORE_ACTIONS, "activation", "actions-end", "activation-ends")
BEFORE_THE_TURNS = ("round-starts", "planning-ends")
AFTER_THE_TURNS = ("objectives-start", "objectives-end", "round-ends")
OF_ROUNDS = (*BEFORE_THE_TURNS, *AFTER_THE_TURNS)
OUTSIDE_ACTIVATIONS = (*OF_ROUNDS, "turn-starts", "initiative-revealed", "turn-ends")
OF_CHARACTERS = (*OF_ACTIVATIONS, "initiative-revealed", "movement")
"""Events that never happen to a minion."""

LIMITS = ("activation", "round", "game")
"""The values of `once-per` that stop an ability from repeating within an activation."""


class Placed(NamedTuple):
    """A part and its ancestors, from its item inwards."""

    part: Part
    around: tuple[Part, ...]

    @property
    def item(self) -> Item:
        item = self.around[0] if self.around else self.part
        assert isinstance(item, Item)
        return item

    def nearest(self, cls: type[P]) -> P | None:
        return next((each for each in reversed(self.around) if isinstance(each, cls)), None)

    @property
    def is_lent(self) -> bool:
        """Whether it is granted to other pieces, so that its `self` could be anyone."""
        return any(isinstance(each, Grant | Extend) and each.who != "self" for each in self.around)


class PackIndex:
    def __init__(self, pack: LoadedPack) -> None:
        self.pack = pack
        self.library = pack.library
        self.locate = pack.locate
        self.edition = pack.library.editions.get(defaults.RULES)
        self._parts: dict[Item, list[Placed]] = {}

    def parts(self, item: Item) -> list[Placed]:
        if item not in self._parts:
            self._parts[item] = list(_placed(item, ()))
        return self._parts[item]

    def every(self, cls: type[P], item: Item) -> Iterator[tuple[P, Placed]]:
        return ((each.part, each) for each in self.parts(item) if isinstance(each.part, cls))

    @cached_property
    def everything(self) -> list[Placed]:
        return [each for item in self.library.items() for each in self.parts(item)]

    @cached_property
    def actions(self) -> dict[str, list[Action]]:
        """By key."""
        return self._by_key(Action)

    @cached_property
    def skills(self) -> dict[str, list[Skill]]:
        return self._by_key(Skill)

    def owner(self, placed: Placed) -> Character | None:
        """The character that is `self` there, if it can be only one."""
        item = placed.item
        if placed.is_lent:
            return None
        if isinstance(item, Tactic) and item.played_by:
            return self.library.characters.get(item.played_by)
        return item if isinstance(item, Character) else None

    def kit(self, item: Item) -> list[Placed]:
        """The parts of an item, of the cards that come with it and of the states they impose."""
        items = [item]
        if isinstance(item, Tactic):
            character = self.library.characters.get(item.played_by or item.character or "")
            items += [character] if character else []
        if isinstance(items[-1], Character):
            items += [t for t in self.library.tactics_of(items[-1].id) if t is not item]
        for each in items:
            for step, _ in self.every(Impose, each):
                state = self.library.states.get(step.state)
                items += [state] if state and state not in items else []
        return [placed for each in items for placed in self.parts(each)]

    def in_kit(self, cls: type[P], item: Item) -> list[P]:
        return [part for part, _ in self.kit(item) if isinstance(part, cls)]

    @cached_property
    def shared_steps(self) -> list[Placed]:
        """The steps in the library that might work for a character they don't come with."""
        return [each for each in self.everything if _reaches_others(each)]

    def _by_key(self, cls: type[A]) -> dict[str, list[A]]:
        grouped: dict[str, list[A]] = {}
        for part, _ in self.everything:
            if isinstance(part, cls):
                grouped.setdefault(part.key, []).append(part)
        return grouped


def sides_of(character: Character) -> list[Profile]:
    return [character, character.reverse] if character.reverse else [character]


def _reaches_others(placed: Placed) -> bool:
    step, item = placed.part, placed.item
    if not isinstance(step, Step):
        return False
    personal = isinstance(item, Character) or (isinstance(item, Tactic) and item.played_by)
    aimed_away = getattr(step, "who", "self") != "self"
    return isinstance(item, State) or not personal or aimed_away or placed.is_lent


def _placed(part: Part, around: tuple[Part, ...]) -> Iterator[Placed]:
    yield Placed(part, around)
    for field in written_fields(type(part)):
        for child in parts_in(getattr(part, field.name)):
            yield from _placed(child, (*around, part))


def can_perform(step: Perform, action: Action) -> bool:
    is_cheap_enough = step.max_cost is None or action.cost <= step.max_cost
    return is_cheap_enough and action.is_among(step.action) and action.key not in step.except_
