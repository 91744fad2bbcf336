"""An item as a player reads it: labelled passages, in the wording of its card."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hexadome_builder.exchange.errata.versions import Version
from hexadome_builder.wording.rich_text import plain
from hexadome_builder.wording.texts import AbilityText, Line
from hexadome_builder.wording.transcript import paragraphs, transcript
from hexadome_engine.model.cards import Character, Profile, Tactic
from hexadome_engine.model.components import Minion
from hexadome_engine.model.items import Item

_FIGURES = ("initiative", "speed", "energy", "health", "defense", "brawn", "agility")


class Passage(NamedTuple):
    key: str
    """The same in every version and language. Empty if its text is all that tells it apart."""
    label: str
    text: str


class Section(NamedTuple):
    """The card itself, its reverse, or an ability."""

    key: str
    heading: str
    passages: list[Passage]


def sections_of(item: Item, version: Version) -> list[Section]:
    own = [_passage(version, "name", item.name)]
    if isinstance(item, Profile | Minion):
        sections = list(_profile(item, "", version))
        if isinstance(item, Character) and item.reverse:
            sections += _profile(item.reverse, version.label("reverse"), version)
        return sections
    if isinstance(item, Tactic):
        text = version.wording.tactic(item)
        own.append(_passage(version, "character", item.character))
        own.append(_passage(version, "when", plain(text.timing)))
        own.append(_passage(version, "effect", _joined(text.lines)))
    else:
        own += (Passage("", "", block) for block in _blocks(transcript(item, version.wording)))
    return [Section("", "", own)]


def _passage(version: Version, key: str, value: object) -> Passage:
    text = version.shown(value, ["characters"] if key == "character" else [])
    return Passage(key, version.label(key), text.replace("\N{NO-BREAK SPACE}", " "))


def _profile(side: Profile | Minion, heading: str, version: Version) -> Iterator[Section]:
    text, prefix = version.wording.profile(side), "reverse" if heading else ""
    values = {key: getattr(side, key) for key in ("name", *_FIGURES) if hasattr(side, key)}
    values["switches"] = _joined(text.switches)
    yield Section(prefix, heading, [_passage(version, *pair) for pair in values.items()])
    for ability in text.abilities:
        key = f"{prefix}.{ability.id.rpartition('.')[2]}"
        named = f"{heading}, {ability.name}" if heading else ability.name
        yield Section(key, named, _ability(ability, version))


def _ability(ability: AbilityText, version: Version) -> list[Passage]:
    values = {
        "name": ability.name,
        "type": version.wording.label(f"doc-icon-{ability.kind}", term=True).rstrip("."),
        "cost": ability.cost,
        "dice": plain(ability.dice),
        "range": plain(ability.range),
        "effect": _joined(ability.lines),
    }
    return [_passage(version, *pair) for pair in values.items()]


def _joined(lines: Iterable[Line]) -> str:
    return "\n".join(paragraphs(lines))


def _blocks(lines: Iterable[str]) -> list[str]:
    """An indented line belongs with the heading above it."""
    blocks: list[str] = []
    for line in lines:
        if line.startswith(" ") and blocks:
            blocks[-1] += f"\n{line}"
        else:
            blocks.append(line)
    return blocks
