"""What a pack's documents hold: its own items, the tokens that those call for, and how many."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import TypeVar

from hexadome_builder.common import defaults
from hexadome_builder.packs import LoadedPack, load_packs
from hexadome_builder.printing.documents.layout.references import Reference, references
from hexadome_engine.common.spec import Part, walk
from hexadome_engine.common.values import DIE_SIDES, TerrainId
from hexadome_engine.language.verbs.luck import Throw
from hexadome_engine.language.verbs.terrain import Put
from hexadome_engine.model.battles import Battle
from hexadome_engine.model.cards import Character
from hexadome_engine.model.components import Minion, Resource, State, Terrain
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import is_example
from hexadome_engine.model.objectives import Form, Objective, Trait
from hexadome_engine.model.scenarios import Edition, Scenario

ItemT = TypeVar("ItemT", bound=Item)
Token = State | Terrain | Minion | Resource
Figure = tuple[Character | Minion, int]
"""A standee, and the side that it is for."""

SIDES = 2
_STATES, _STACKING_STATES, _MINIONS_A_SIDE = 4, 6, 3
_EVERYONE = 8
_FOR_EFFECTS = 6
"""Terrain of a kind that effects can put on the board without limit."""


class Inventory:
    def __init__(self, pack: LoadedPack, items: Sequence[Item] | None = None) -> None:
        """`items` take the place of the pack's own and of their tokens."""
        self._pack = pack
        self.items = self._own_items() if items is None else list(items)
        editions = self.of(Edition)
        usual = (edition for edition in editions if edition.id == defaults.RULES)
        self.edition = next(usual, editions[0] if editions else None)
        """The rules that the pack brings, if any."""
        required = pack.requirements if items is None else ()
        self.inherited_editions = [
            item for each in required for item in each.items if isinstance(item, Edition)
        ]
        self.is_base_game = bool(editions) and not self.inherited_editions
        forms = {_form_of(item) for item in self.items if not isinstance(item, Trait)}
        self.is_tabletop = forms == {"tabletop"}
        """Whether it has nothing for the HexaDome."""

    def of(self, kind: type[ItemT]) -> list[ItemT]:
        return [item for item in self.items if isinstance(item, kind)]

    def team_games(self, form: Form) -> list[Scenario | Battle]:
        """Those for four players."""
        if form == "tabletop":
            return [*self.of(Battle)]
        return [scenario for scenario in self.of(Scenario) if scenario.format]

    def secondaries(self, form: Form) -> list[Objective]:
        """Those that its missions' players can pick from."""
        return self._pack.library.secondaries(form)

    def playable(self) -> list[Character]:
        """The characters that its missions may be played with, whether it requires them or not."""
        return list({**_shipped_characters(), **self._pack.library.characters}.values())

    def comes_with_the_rules(self, item: Item) -> bool:
        owner = self._pack.owner(item)
        return owner is not self._pack and any(isinstance(each, Edition) for each in owner.items)

    def tokens_of(self, root: Part) -> list[Item]:
        """The tokens and minions that an item or an ability names."""
        named = (each.item for each in references(root, self._pack.library))
        return list(dict.fromkeys(item for item in named if isinstance(item, Token)))

    def supply(self, token: Token) -> int:
        """How many to print; of a minion, for each side; of a resource, for how many holders."""
        if isinstance(token, Resource):
            return self._holders(token)
        if isinstance(token, State):
            return _STACKING_STATES if token.stacks else _STATES
        id = TerrainId(token.id)
        maps = self.of(Scenario) if isinstance(token, Terrain) else ()
        on_maps = max((len(scenario.terrain.get(id, ())) for scenario in maps), default=0)
        limits = [
            getattr(each.part, "limit", None)
            for each in self._bringing
            if each.item is token and not isinstance(each.part, Scenario)
        ]
        if None not in limits and (limits or on_maps):
            return max([on_maps, *filter(None, limits)])
        return _MINIONS_A_SIDE if isinstance(token, Minion) else on_maps + _FOR_EFFECTS

    def decoys(self, terrain: Terrain) -> int:
        """The most that are put with one."""
        parts = (each.part for each in self._bringing if each.item is terrain)
        return max((part.decoys or 0 for part in parts if isinstance(part, Put)), default=0)

    def figures(self) -> list[Figure]:
        """Each for both sides, since their teams may have the same character."""
        copies: dict[Character | Minion, int] = dict.fromkeys(self.of(Character), 1)
        copies |= {minion: self.supply(minion) for minion in self.of(Minion)}
        return [
            (each, side) for each in copies for side in range(SIDES) for _ in range(copies[each])
        ]

    def plain_dice(self) -> list[int]:
        """The sides of each numbered die that is thrown."""
        thrown = {p.sides for item in self.items for p in walk(item) if isinstance(p, Throw)}
        return sorted(thrown | {DIE_SIDES for each in self.of(Scenario) if each.mission})

    def _holders(self, resource: Resource) -> int:
        """The characters that gather it for themselves, in both teams; or else everyone."""
        keepers = set()
        for item in self.items:
            for each in references(item, self._pack.library):
                if each.item is resource and each.brings:
                    is_kept = getattr(each.part, "who", "self") == "self"
                    owner = (
                        item.id if isinstance(item, Character) else getattr(item, "played_by", None)
                    )
                    keepers.add(owner if is_kept else None)
        return _EVERYONE if None in keepers or not keepers else min(SIDES * len(keepers), _EVERYONE)

    @cached_property
    def _bringing(self) -> list[Reference]:
        named = (each for item in self.items for each in references(item, self._pack.library))
        return [each for each in named if each.brings]

    def _own_items(self) -> list[Item]:
        items = [item for item in self._pack.items if not is_example(item)]
        listed = set(items)
        # The list grows as it is read, since one state may impose another.
        for item in items:
            if not isinstance(item, Edition):
                more = [each for each in self.tokens_of(item) if each not in listed]
                listed.update(more)
                items += more
        return items


@cache
def _shipped_characters() -> Mapping[str, Character]:
    return load_packs(shipped_examples=False).library.characters


def _form_of(item: Item) -> str:
    return "tabletop" if isinstance(item, Battle) else getattr(item, "form", "hexadome")
