"""Chooses the contents of reference.pdf and scenarios.pdf."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from hexadome_builder.printing.base.colours import palette_of
from hexadome_builder.printing.base.kinds import CARD_KINDS
from hexadome_builder.printing.base.selection import kinds_of
from hexadome_builder.printing.cards.designer import look_of
from hexadome_builder.printing.documents.booklets import rules_pages
from hexadome_builder.printing.documents.booklets.banners import Banner
from hexadome_builder.printing.documents.booklets.scenario_pages import page_of
from hexadome_builder.printing.documents.booklets.sightlines import sightlines
from hexadome_builder.printing.documents.layout import drawings
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.pieces.state_tokens import state_picture
from hexadome_engine.common.spec import walk
from hexadome_engine.common.values import Text
from hexadome_engine.effects.abilities import Action, Worded
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.model.cards import Character, CommonAction, Tactic, Team
from hexadome_engine.model.components import Die, Resource, State, Terrain
from hexadome_engine.model.items import Card, Item
from hexadome_engine.model.scenarios import Scenario

_CARDS_IN_A_BLOCK = 5
"""The index has a block for each character, and a block is never split between pages."""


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
        "resources": job.by_name(inventory.of(Resource)),
        "scenarios": [
            (scenario, drawings.scenario_map(job, scenario))
            for scenario in job.by_name(inventory.of(Scenario))
        ],
        "teams": inventory.of(Team),
        "index": card_index(job),
        "stand-ins": stand_ins(job),
        "untested": list(untested(job)),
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
        tally=partial(tally, job),
    )
    return banner.painted_on(pdf)


def scenario_sheets(job: Job) -> bytes | None:
    pages = [page_of(job, scenario) for scenario in job.by_name(job.inventory.of(Scenario))]
    return job.pdf("scenarios", pages=pages) if pages else None


@dataclass(frozen=True)
class IndexGroup:
    heading: str
    colour: str
    cards: list[Card]


@dataclass(frozen=True)
class StandIn:
    names: list[str]
    reason: str


def card_index(job: Job) -> list[IndexGroup]:
    """The cards in cards.pdf: each character with its tactics, then the rest."""
    own = [item for item in job.pack.items if isinstance(item, Card)]
    owners: dict[str | None, list[Card]] = {c.id: [c] for c in own if isinstance(c, Character)}
    for tactic in (card for card in own if isinstance(card, Tactic)):
        owners.setdefault(tactic.character, []).append(tactic)
    standard = owners.pop(None, [])
    groups = []
    for id, cards in owners.items():
        character = job.library.characters[id or ""]
        colour = palette_of(look_of(character, job.pack).colour).strong
        groups.append(IndexGroup(job.wording.text(character.name), colour, cards))
    rest = {"doc-standard-tactics": standard}
    for name, kind in CARD_KINDS.items():
        if kind.index_heading:
            rest[kind.index_heading] = [card for card in own if name in kinds_of(card)]
    for key, cards in rest.items():
        if cards:
            groups.append(IndexGroup(job.wording.label(key), job.palette.strong, cards))
    return [
        replace(group, cards=group.cards[start : start + _CARDS_IN_A_BLOCK])
        for group in groups
        for start in range(0, len(group.cards), _CARDS_IN_A_BLOCK)
    ]


def stand_ins(job: Job) -> list[StandIn]:
    """Those with one reason are listed together."""
    by_reason: dict[str, list[str]] = {}
    for item in job.inventory.items:
        for part in walk(item):
            if isinstance(part, Item | Action | Skill) and part.stand_in:
                name = _name(job, item, None if part is item else part.name)
                by_reason.setdefault(job.wording.text(part.stand_in), []).append(name)
    return [StandIn(list(dict.fromkeys(names)), reason) for reason, names in by_reason.items()]


def untested(job: Job) -> Iterator[str]:
    for item in job.inventory.items:
        parts = (p for p in walk(item) if isinstance(p, Worded) and p.unscripted)
        names = (None if isinstance(p, Item) else getattr(p, "name", None) for p in parts)
        yield from dict.fromkeys(_name(job, item, name) for name in names)


def tally(job: Job, tactics: tuple[str, ...]) -> str:
    """Names, with a count after those that repeat."""
    counts = Counter(job.wording.text(job.library.tactics[id].name) for id in tactics)
    return ", ".join(name if n == 1 else f"{name} ×\u00a0{n}" for name, n in counts.items())


def _name(job: Job, item: Item, ability: Text | None) -> str:
    name = job.wording.text(item.name)
    if isinstance(item, Card) and item.number:
        name = f"{name} ({item.number})"
    return f"{name} · {job.wording.text(ability)}" if ability else name
