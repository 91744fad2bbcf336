"""The reference's lists: teams, the card index, and stand-in or untested items."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hexadome_builder.printing.base.colours import palette_of
from hexadome_builder.printing.base.kinds import CARD_KINDS
from hexadome_builder.printing.base.selection import kinds_of
from hexadome_builder.printing.cards.designer import look_of
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_engine.common.values import Text
from hexadome_engine.effects.abilities import Ability, Action
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.model.cards import Character, Tactic
from hexadome_engine.model.items import Card, Item

_CARDS_IN_A_BLOCK = 5
"""The index has a block for each character, and a block is never split between pages."""


@dataclass(frozen=True)
class IndexGroup:
    heading: str
    colour: str
    cards: list[Card]


@dataclass(frozen=True)
class StandIn:
    names: list[str]
    reason: str


def colour_of(job: Job, card: Card) -> str:
    return palette_of(look_of(card, job.pack).colour).strong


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
        groups.append(
            IndexGroup(job.wording.text(character.name), colour_of(job, character), cards)
        )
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
        for part in job.inventory.parts_of(item):
            if isinstance(part, Item | Action | Skill) and part.stand_in:
                name = _name(job, item, None if part is item else part.name)
                by_reason.setdefault(job.wording.text(part.stand_in), []).append(name)
    return [StandIn(list(dict.fromkeys(names)), reason) for reason, names in by_reason.items()]


def untested(job: Job) -> Iterator[str]:
    for item in job.inventory.items:
        parts = (p for p in job.inventory.parts_of(item) if isinstance(p, Ability) and p.unscripted)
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
