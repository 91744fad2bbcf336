"""Everything that a game can draw on, by kind and by `pack/id`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from hexadome_engine import values
from hexadome_engine.content.cards import Character, CommonAction, Tactic, Team
from hexadome_engine.content.components import Board, Die, Minion, State, Terrain
from hexadome_engine.content.examples import Example
from hexadome_engine.content.items import Item
from hexadome_engine.content.scenarios import Edition, Scenario

KINDS: Mapping[str, type[Item]] = {
    "dice": Die,
    "boards": Board,
    "terrain": Terrain,
    "states": State,
    "actions": CommonAction,
    "minions": Minion,
    "characters": Character,
    "tactics": Tactic,
    "teams": Team,
    "editions": Edition,
    "scenarios": Scenario,
    "examples": Example,
}
"""Each folder of a pack, which is also a field of `Library`, and what its files hold."""

REFERENCES: Mapping[object, str] = {
    values.DieId: "dice",
    values.BoardId: "boards",
    values.TerrainId: "terrain",
    values.StateId: "states",
    values.ActionId: "actions",
    values.MinionId: "minions",
    values.CharacterId: "characters",
    values.TacticId: "tactics",
    values.EditionId: "editions",
    values.ScenarioId: "scenarios",
}
"""The folder that each type of reference points into."""


@dataclass(frozen=True, eq=False)
class Library:
    dice: Mapping[str, Die] = field(default_factory=dict)
    boards: Mapping[str, Board] = field(default_factory=dict)
    terrain: Mapping[str, Terrain] = field(default_factory=dict)
    states: Mapping[str, State] = field(default_factory=dict)
    actions: Mapping[str, CommonAction] = field(default_factory=dict)
    minions: Mapping[str, Minion] = field(default_factory=dict)
    characters: Mapping[str, Character] = field(default_factory=dict)
    tactics: Mapping[str, Tactic] = field(default_factory=dict)
    teams: Mapping[str, Team] = field(default_factory=dict)
    editions: Mapping[str, Edition] = field(default_factory=dict)
    scenarios: Mapping[str, Scenario] = field(default_factory=dict)
    examples: Mapping[str, Example] = field(default_factory=dict)

    def of_kind(self, kind: str) -> Mapping[str, Item]:
        items: Mapping[str, Item] = getattr(self, kind)
        return items

    def items(self) -> Iterator[Item]:
        for kind in KINDS:
            yield from self.of_kind(kind).values()

    def tactics_of(self, character: str) -> list[Tactic]:
        return list(self._tactics_by_character.get(character, ()))

    @cached_property
    def _tactics_by_character(self) -> Mapping[str | None, list[Tactic]]:
        grouped: dict[str | None, list[Tactic]] = {}
        for tactic in self.tactics.values():
            grouped.setdefault(tactic.character, []).append(tactic)
        return grouped
