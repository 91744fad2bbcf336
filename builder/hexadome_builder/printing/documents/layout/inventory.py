"""What a pack's documents hold: its own items, and the tokens that those call for."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import TypeVar

from hexadome_builder.common import defaults
from hexadome_builder.packs import LoadedPack
from hexadome_engine.common.spec import Part, walk, written_fields
from hexadome_engine.model.battles import Battle
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import is_example
from hexadome_engine.model.objectives import Form, Trait
from hexadome_engine.model.scenarios import Edition, Scenario

ItemT = TypeVar("ItemT", bound=Item)

_TOKEN_REFERENCES = {"StateId": "states", "TerrainId": "terrain", "MinionId": "minions"}


class Inventory:
    def __init__(self, pack: LoadedPack) -> None:
        self._pack = pack
        self.items = [item for item in pack.items if not is_example(item)]
        listed = set(self.items)
        # The list grows as it is read, since one state may impose another.
        for item in self.items:
            if not isinstance(item, Edition):
                more = [each for each in self.tokens_of(item) if each not in listed]
                listed.update(more)
                self.items += more

        editions = self.of(Edition)
        usual = (edition for edition in editions if edition.id == defaults.RULES)
        self.edition = next(usual, editions[0] if editions else None)
        """The rules that the pack brings, if any."""
        self.inherited_editions = [
            item for each in pack.requirements for item in each.items if isinstance(item, Edition)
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

    def comes_with_the_rules(self, item: Item) -> bool:
        owner = self._pack.owner(item)
        return owner is not self._pack and any(isinstance(each, Edition) for each in owner.items)

    def tokens_of(self, root: Part) -> list[Item]:
        """The states, terrain and minions that an item or an ability names."""
        return list(dict.fromkeys(self._named_by(root)))

    def _named_by(self, root: Part) -> Iterator[Item]:
        for part in walk(root):
            cls: type = type(part)
            for field, kind in _token_fields(cls):
                known, value = self._pack.library.of_kind(kind), getattr(part, field)
                ids = value if isinstance(value, tuple | Mapping) else [value]
                yield from (known[id] for id in ids if id in known)


def _form_of(item: Item) -> str:
    return "tabletop" if isinstance(item, Battle) else getattr(item, "form", "hexadome")


@cache
def _token_fields(cls: type) -> list[tuple[str, str]]:
    """Each field that names tokens, with their kind."""
    return [
        (field.name, kind)
        for field in written_fields(cls)
        for reference, kind in _TOKEN_REFERENCES.items()
        if reference in str(field.type)
    ]
