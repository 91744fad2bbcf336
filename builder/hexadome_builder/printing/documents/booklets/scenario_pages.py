"""What goes on the page of a scenario or a battle, in scenarios.pdf and in a mission booklet."""

from dataclasses import dataclass, field

from hexadome_builder.printing.documents.booklets import mission_maps
from hexadome_builder.printing.documents.layout import drawings
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.wording.mission_wording import MissionWording, form_of
from hexadome_builder.wording.texts import AbilityText, Line
from hexadome_engine.model.battles import Battle
from hexadome_engine.model.components import Terrain
from hexadome_engine.model.scenarios import Scenario


@dataclass(frozen=True)
class Page:
    item: Scenario | Battle
    words: MissionWording
    map: drawings.ScenarioMap
    rules: list[AbilityText]
    layouts: list[mission_maps.LayoutMap] = field(default_factory=list)

    @property
    def template(self) -> str:
        if isinstance(self.item, Battle):
            return "battle"
        return "mission" if self.item.mission else "scenario"


def page_of(job: Job, item: Scenario | Battle) -> Page:
    wording, words = job.wording, MissionWording(job.wording, form_of(item))
    if isinstance(item, Battle):
        table = drawings.ScenarioMap(mission_maps.table_picture(job, item), ())
        return Page(item, words, table, [wording.table_rule(*each) for each in item.rules.items()])
    board, rules = drawings.scenario_map(job, item), list(wording.scenario(item).rules)
    if item.mission is None:
        return Page(item, words, board, rules)
    return Page(
        item, words, board, _terrain_rules(job, item) + rules, list(mission_maps.layouts(job, item))
    )


def _terrain_rules(job: Job, scenario: Scenario) -> list[AbilityText]:
    """All terrain that a mission or its stratagems name, unless the base rules have it."""
    assert scenario.mission
    sources = (scenario, *(job.library.stratagems[id] for id in scenario.mission.stratagems))
    named = (item for source in sources for item in job.inventory.tokens_of(source))
    return [
        AbilityText(
            terrain.id,
            "skill",
            job.wording.text(terrain.name),
            (Line("text", job.wording.terrain_reminder(terrain)),),
            stand_in=terrain.stand_in is not None,
        )
        for terrain in dict.fromkeys(named)
        if isinstance(terrain, Terrain) and not job.inventory.comes_with_the_rules(terrain)
    ]
