"""Chooses the contents of reference.pdf and scenarios.pdf."""

from collections.abc import Iterable
from functools import partial

from hexadome_builder.printing.documents.booklets import listings, rules_pages
from hexadome_builder.printing.documents.booklets.banners import Banner
from hexadome_builder.printing.documents.booklets.scenario_pages import page_of
from hexadome_builder.printing.documents.booklets.sightlines import sightlines
from hexadome_builder.printing.documents.layout import drawings
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.pieces.state_tokens import state_picture
from hexadome_engine.model.cards import CommonAction, Team
from hexadome_engine.model.components import Die, State, Terrain
from hexadome_engine.model.scenarios import Scenario


def reference(job: Job) -> bytes | None:
    inventory, edition = job.inventory, job.inventory.edition
    base = inventory.is_base_game
    actions = inventory.of(CommonAction)
    if edition:
        common = (job.library.actions[id] for id in edition.common_actions)
        actions = list(dict.fromkeys([*common, *actions]))
    comparison = rules_pages.comparison(job, edition) if edition else None
    sections = {
        "set-up": base,
        "round-and-roll": edition,
        "actions": actions,
        "editions": comparison if comparison and comparison.rows else None,
        "on-the-board": base and list(sightlines(job)),
        "dice": inventory.of(Die),
        "terrain": job.by_name(inventory.of(Terrain)),
        "reading": base,
        "states": job.by_name(inventory.of(State)),
        "scenarios": _with_maps(job),
        "teams": inventory.of(Team),
        "index": listings.card_index(job),
        "stand-ins": listings.stand_ins(job),
        "untested": list(listings.untested(job)),
    }
    if not any(sections.values()):
        return None
    # These join the rules page when they are as brief as the published game's.
    brief = {
        "actions": edition and rules_pages.are_brief(job, actions),
        "editions": comparison and comparison.is_brief,
    }
    table_side = {name: sections.pop(name) for name in brief if brief[name] and sections[name]}
    banner = Banner(job, inventory.is_tabletop)
    pdf = job.pdf(
        "reference",
        sections={name: content for name, content in sections.items() if content},
        table_side=table_side,
        edition=edition,
        figures=rules_pages.arguments_of(job, edition) if edition else {},
        banner=banner,
        terrain_picture=partial(drawings.terrain_picture, low_ink=job.low_ink),
        state_picture=partial(state_picture, low_ink=job.low_ink),
        example=rules_pages.example_ability(job) if base else None,
        tally=partial(listings.tally, job),
    )
    return banner.painted_on(pdf)


def scenario_sheets(job: Job) -> bytes | None:
    pages = [page_of(job, scenario) for scenario in job.by_name(job.inventory.of(Scenario))]
    return job.pdf("scenarios", pages=pages) if pages else None


def _with_maps(job: Job) -> list[tuple[Scenario, drawings.ScenarioMap]]:
    scenarios: Iterable[Scenario] = job.by_name(job.inventory.of(Scenario))
    return [(scenario, drawings.scenario_map(job, scenario)) for scenario in scenarios]
