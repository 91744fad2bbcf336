"""All the loaded items, by kind and by `pack/id`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import get_args, get_type_hints

from hexadome_engine.common import values
from hexadome_engine.model.battles import Battle
from hexadome_engine.model.cards import Character, CommonAction, Tactic, Team
from hexadome_engine.model.components import Board, Die, Minion, Resource, State, Terrain
from hexadome_engine.model.examples import Example
from hexadome_engine.model.items import Item
from hexadome_engine.model.missions import Format, Stratagem
from hexadome_engine.model.objectives import Form, Objective, Trait
from hexadome_engine.model.reports import Report
from hexadome_engine.model.scenarios import Edition, Scenario

EXAMPLE_KINDS = ("examples", "reports")
"""These only test a pack's rules. They are neither printed nor used by a game."""


def is_example(item: object) -> bool:
    return isinstance(item, Example | Report)


REFERENCES: Mapping[object, str] = {
    values.DieId: "dice",
    values.BoardId: "boards",
    values.TerrainId: "terrain",
    values.StateId: "states",
    values.ResourceId: "resources",
    values.ActionId: "actions",
    values.MinionId: "minions",
    values.CharacterId: "characters",
    values.TacticId: "tactics",
    values.TraitId: "traits",
    values.ObjectiveId: "objectives",
    values.StratagemId: "stratagems",
    values.FormatId: "formats",
    values.EditionId: "editions",
    values.ScenarioId: "scenarios",
    values.BattleId: "battles",
}
"""The folder that each type of reference points into."""


@dataclass(frozen=True, eq=False)
class Library:
    """Each field is a kind of item, and has the name of its folder in a pack."""

    dice: Mapping[str, Die] = field(default_factory=dict)
    boards: Mapping[str, Board] = field(default_factory=dict)
    terrain: Mapping[str, Terrain] = field(default_factory=dict)
    states: Mapping[str, State] = field(default_factory=dict)
    resources: Mapping[str, Resource] = field(default_factory=dict)
    actions: Mapping[str, CommonAction] = field(default_factory=dict)
    minions: Mapping[str, Minion] = field(default_factory=dict)
    characters: Mapping[str, Character] = field(default_factory=dict)
    tactics: Mapping[str, Tactic] = field(default_factory=dict)
    traits: Mapping[str, Trait] = field(default_factory=dict)
    objectives: Mapping[str, Objective] = field(default_factory=dict)
    stratagems: Mapping[str, Stratagem] = field(default_factory=dict)
    formats: Mapping[str, Format] = field(default_factory=dict)
    teams: Mapping[str, Team] = field(default_factory=dict)
    editions: Mapping[str, Edition] = field(default_factory=dict)
    scenarios: Mapping[str, Scenario] = field(default_factory=dict)
    battles: Mapping[str, Battle] = field(default_factory=dict)
    examples: Mapping[str, Example] = field(default_factory=dict)
    reports: Mapping[str, Report] = field(default_factory=dict)

    def of_kind(self, kind: str) -> Mapping[str, Item]:
        items: Mapping[str, Item] = getattr(self, kind)
        return items

    def items(self) -> Iterator[Item]:
        for kind in KINDS:
            yield from self.of_kind(kind).values()

    def tactics_of(self, character: str) -> list[Tactic]:
        return list(self._tactics_by_character.get(character, ()))

    def format_of(self, scenario: Scenario) -> Format | None:
        return self.formats[scenario.format] if scenario.format else None

    def secondaries(self, form: Form) -> list[Objective]:
        """Those that a player can pick from."""
        objectives = (self.objectives[id] for id in sorted(self.objectives))
        return [each for each in objectives if each.form == form and not each.primary]

    @cached_property
    def _tactics_by_character(self) -> Mapping[str | None, list[Tactic]]:
        grouped: dict[str | None, list[Tactic]] = {}
        for tactic in self.tactics.values():
            grouped.setdefault(tactic.character, []).append(tactic)
        return grouped


KINDS: Mapping[str, type[Item]] = {
    kind: get_args(hint)[1] for kind, hint in get_type_hints(Library).items()
}
"""Each folder of a pack, and the class of its files."""
