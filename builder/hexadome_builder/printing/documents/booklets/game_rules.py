"""The rules of one game: its scenario, and only the states and terrain that can come up."""

from collections.abc import Collection
from functools import partial

from hexadome_builder.printing.documents.booklets import rules_pages
from hexadome_builder.printing.documents.booklets.mission_booklets import mission_rules
from hexadome_builder.printing.documents.booklets.scenario_pages import page_of
from hexadome_builder.printing.documents.booklets.sightlines import sightlines
from hexadome_builder.printing.documents.layout import drawings
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.pieces.state_tokens import state_picture
from hexadome_engine.model.components import Resource, State, Terrain
from hexadome_engine.model.items import Item
from hexadome_engine.model.scenarios import Scenario


def rules(job: Job, scenario: Scenario, first_page: int = 1, known: Collection[Item] = ()) -> bytes:
    """The general rules of an edition or a format in `known` are left out."""
    edition, format = job.inventory.edition, job.library.format_of(scenario)
    assert edition
    general = edition not in known
    actions = [job.library.actions[id] for id in edition.common_actions]
    is_brief = rules_pages.are_brief(job, actions)
    sections = {
        "round-and-roll": general and edition,
        "actions": general and not is_brief and actions,
        "on-the-board": general and list(sightlines(job)),
        "states": job.by_name(job.inventory.of(State)),
        "resources": job.by_name(job.inventory.of(Resource)),
        "terrain": job.by_name(job.inventory.of(Terrain)),
    }
    return job.pdf(
        "game-rules",
        first_page=first_page,
        page=page_of(job, scenario),
        sections={name: content for name, content in sections.items() if content},
        table_side={"actions": actions} if is_brief and actions else {},
        edition=edition,
        figures=rules_pages.arguments_of(job, edition),
        terrain_picture=partial(drawings.terrain_picture, low_ink=job.low_ink),
        state_picture=partial(state_picture, low_ink=job.low_ink),
        with_format=format is not None and format not in known,
        **mission_rules("hexadome", job),
    )
