"""Which abilities have fired in games, and which cards would bring the rest into play."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from hexadome_builder.packs import LoadedPack
from hexadome_builder.simulation.games.catalogue import (
    ON_SUCCESS,
    Source,
    items_with_effects,
    sources_in,
)
from hexadome_builder.simulation.games.matches import Outcome
from hexadome_builder.simulation.games.mechanics import users_among
from hexadome_engine.common.spec import walk
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.components import State
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import Library
from hexadome_engine.model.missions import Stratagem
from hexadome_engine.model.objectives import Objective
from hexadome_engine.model.scenarios import ScenarioEvent
from hexadome_engine.teams.random_teams import FeaturedCard

_CARDS_PER_ITEM = 4
"""Of all the cards that use a die or a state, this many are enough to see it in play."""


class Coverage:
    def __init__(self, packs: Sequence[LoadedPack], library: Library) -> None:
        self._library = library
        self._own = {item for pack in packs for item in pack.items}
        items = (item for pack in packs for item in _expected_in_play(pack, library))
        self._waiting = [source for item in items for source in _able_to_fire(item)]

    def add(self, outcome: Outcome) -> None:
        self._waiting = [source for source in self._waiting if not _fired(source, outcome)]

    def add_shown(self, ids: frozenset[str]) -> None:
        """Marks as fired what took effect elsewhere, such as in a rule example."""
        self._waiting = [source for source in self._waiting if source.id not in ids]

    def unfired(self) -> list[Source]:
        """Leaves out what lies inside something else that never fired."""
        outer = {source.id for source in self._waiting}
        return [s for s in self._waiting if not any(id in outer for id in _ids_around(s.id))]

    def cards_for(self, items: Iterable[Item]) -> list[FeaturedCard]:
        """The cards to feature for these items to be in play."""
        cards: list[FeaturedCard] = []
        for item in dict.fromkeys(items):
            cards += [item] if isinstance(item, FeaturedCard) else self._cards_using(item)
        return list(dict.fromkeys(cards))

    def _cards_using(self, item: Item) -> Sequence[FeaturedCard]:
        users, cards = [item], []
        for used in users:
            for user in self._users.get(used, ()):
                if isinstance(user, FeaturedCard):
                    cards.append(user)
                elif user not in users:
                    users.append(user)
        cards.sort(key=lambda card: card not in self._own)
        return cards[:_CARDS_PER_ITEM]

    @cached_property
    def _users(self) -> dict[Item, list[Item]]:
        return users_among(items_with_effects(self._library), self._library)


def _expected_in_play(pack: LoadedPack, library: Library) -> list[Item]:
    """The core box's states are there for other packs too, so not all of them need be imposed."""
    if pack.requirements:
        return pack.items
    imposed = _states_imposed_in(library)
    return [item for item in pack.items if not isinstance(item, State) or item.id in imposed]


def _states_imposed_in(library: Library) -> set[str]:
    parts = (part for item in items_with_effects(library) for part in walk(item))
    steps = (part for part in parts if isinstance(part, Step))
    imposed = {getattr(step, "state", "") for step in steps if step.word == "impose"}
    return imposed | {edition.bench_state for edition in library.editions.values()}


def _able_to_fire(item: Item) -> Iterator[Source]:
    for source in sources_in(item):
        part = source.part
        if getattr(part, "is_only_prose", False):
            continue
        if isinstance(part, Action | Skill | Switch | Tactic | State | ScenarioEvent):
            yield source
        if isinstance(part, Objective | Stratagem) and part.form == "hexadome":
            yield source
        if isinstance(part, Action) and part.on_success:
            yield source._replace(id=source.id + ON_SUCCESS)


def _fired(source: Source, outcome: Outcome) -> bool:
    state = source.part
    if isinstance(state, State) and not _has_effects(state):
        # A state with no effects only marks a character, so being imposed counts as firing.
        return state.id in outcome.imposed
    return source.id in outcome.fired


def _has_effects(state: State) -> bool:
    return any(isinstance(part, Step) for part in walk(state))


def _ids_around(id: str) -> Iterator[str]:
    while id := id.rpartition(".")[0]:
        yield id
