"""The documents that are read: reference.pdf and scenarios.pdf."""

from collections.abc import Iterable
from functools import partial
from io import BytesIO

import pikepdf

from hexadome_builder.printing.canvas import Canvas, corners
from hexadome_builder.printing.documents import drawings, listings, long_index, rules
from hexadome_builder.printing.documents.job import Job
from hexadome_builder.printing.documents.lettering import fitted_size
from hexadome_builder.printing.documents.sightlines import sightlines
from hexadome_builder.printing.documents.state_tokens import state_picture
from hexadome_builder.printing.emblems import paint_badge, paint_field
from hexadome_builder.printing.faces import Emblem
from hexadome_builder.printing.options import POINTS_PER_MM, Box, Size
from hexadome_engine.content.cards import CommonAction, Team
from hexadome_engine.content.components import Die, State, Terrain
from hexadome_engine.content.scenarios import Scenario

_BANNER_HEIGHT = 52


def reference(job: Job) -> bytes | None:
    inventory, edition = job.inventory, job.inventory.edition
    base = inventory.is_base_game
    actions = inventory.of(CommonAction)
    if edition:
        common = (job.library.actions[id] for id in edition.common_actions)
        actions = list(dict.fromkeys([*common, *actions]))
    comparison = rules.comparison(job, edition) if edition else None
    index, *further = long_index.pages_of(job, listings.card_index(job))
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
        "index": index,
        "stand-ins": listings.stand_ins(job),
        "untested": list(listings.untested(job)),
    }
    if not any(sections.values()):
        return None
    if further:
        sections["index"] = sections.pop("index")  # Last, so that its other pages can follow.
    # These join the rules page when they are as brief as the published game's.
    brief = {
        "actions": edition and rules.are_brief(job, actions),
        "editions": comparison and comparison.is_brief,
    }
    table_side = {name: sections.pop(name) for name in brief if brief[name] and sections[name]}
    banner = Box(*job.text_area[:3], _BANNER_HEIGHT * job.scale)
    room = Size(banner.width * 0.62, banner.height * 0.52)
    pdf = job.pdf(
        "reference",
        sections={name: content for name, content in sections.items() if content},
        table_side=table_side,
        index_is_long=bool(further),
        edition=edition,
        figures=rules.arguments_of(job, edition) if edition else {},
        banner=banner,
        room=room,
        name_size=fitted_size(job.name, room, "title", 38 * job.scale),
        terrain_picture=partial(drawings.terrain_picture, low_ink=job.low_ink),
        state_picture=partial(state_picture, low_ink=job.low_ink),
        example=rules.example_ability(job) if base else None,
        tally=partial(listings.tally, job),
    )
    pdf = _with_banner(job, pdf, banner)
    return long_index.continued(job, pdf, further) if further else pdf


def scenario_sheets(job: Job) -> bytes | None:
    scenarios = _with_maps(job)
    return job.pdf("scenarios", scenarios=scenarios) if scenarios else None


def _with_maps(job: Job) -> list[tuple[Scenario, drawings.ScenarioMap]]:
    scenarios: Iterable[Scenario] = job.by_name(job.inventory.of(Scenario))
    return [(scenario, drawings.scenario_map(job, scenario)) for scenario in scenarios]


def _with_banner(job: Job, pdf: bytes, banner: Box) -> bytes:
    """Paints the cards' field of hexes under the first page's title."""
    canvas, palette = Canvas(), job.palette
    emblem = Emblem("arena" if job.inventory.is_base_game else "rosette", job.pack.manifest.id)
    centre = (banner.right - banner.height * 0.58, banner.centre[1])
    page_height = job.paper.height * POINTS_PER_MM
    with canvas.transformed((POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, page_height)):
        if job.low_ink:
            canvas.polygon(corners(banner), stroke=palette.strong, width=0.4)
        else:
            canvas.polygon(corners(banner), palette.deep)
            paint_field(canvas, banner.grown(-0.4), centre, banner.height * 0.95, emblem, palette)
        paint_badge(canvas, centre, banner.height * 0.38, emblem, palette, job.low_ink)
    output = BytesIO()
    with pikepdf.open(BytesIO(pdf)) as document:
        document.pages[0].contents_add(bytes(canvas) + b"\n", prepend=True)
        document.save(output, deterministic_id=True)
    return output.getvalue()
