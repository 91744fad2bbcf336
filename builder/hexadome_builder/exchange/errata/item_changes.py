"""The changes to one item: those that its wording shows, and then any that it doesn't."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from hexadome_builder.checks.base.complexity_limits import can_be_worded
from hexadome_builder.exchange.errata.field_diff import Differ, Difference, Version
from hexadome_builder.printing.base.errors import PrintError
from hexadome_builder.printing.cards.art_files import art_in
from hexadome_builder.wording.own_words import comparisons
from hexadome_builder.wording.rich_text import plain
from hexadome_builder.wording.texts import AbilityText, Line
from hexadome_builder.wording.transcript import paragraphs, transcript
from hexadome_engine.common.spec import Part
from hexadome_engine.model.cards import Character, Profile, Tactic
from hexadome_engine.model.components import Minion
from hexadome_engine.model.items import Card, Item

_FIGURES = ("initiative", "speed", "energy", "health", "defense", "brawn", "agility")
_SHORT_LIST = 6
"""For a longer list, only the entries that were removed or added are shown."""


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
    is_played: bool = False
    """Whether it holds an author's own words, and then the generated text that they replace."""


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


class Change(NamedTuple):
    label: str
    old: str
    new: str
    """Either is empty where there is nothing. With both empty, the label says it all."""


def changes_to(old: Part, new: Part, was: Version, now: Version, differ: Differ) -> list[Change]:
    before, after = _sections(old, was), _sections(new, now)
    is_worded = before is not None and after is not None
    changes = list(_in_wording(before or [], after or [])) if is_worded else []
    changes += _behind_own_words(before or [], after or [], now) if is_worded else ()
    shows_any = bool(changes)
    for difference in differ.differences(old, new):
        undone = _sections(difference.undone(), now) if is_worded else after
        if not (shows_any if undone is None and is_worded else undone != after):
            changes += _in_value(difference, was, now)
    if _art(old, was) != _art(new, now):
        changes.append(Change(now.wording.label("errata-picture"), "", ""))
    return changes


def whole(item: Item, version: Version) -> list[Change]:
    """The whole text of a new item, as additions."""
    first, *others = _sections(item, version) or [Section("", "", [])]
    own = [Change(each.label, "", each.text) for each in first.passages[1:] if each.text]
    own += (Change(each.heading, "", _text_of(each)) for each in others if not each.is_played)
    return [*own, *_behind_own_words([], others, version)]


def _sections(item: Part, version: Version) -> list[Section] | None:
    """None if it can't be worded, as may happen to an item with one difference undone."""
    with suppress(Exception):
        if isinstance(item, Item) and can_be_worded(version.index, item):
            return [*sections_of(item, version), *_played(item, version)]
    return None


def _played(item: Item, version: Version) -> Iterator[Section]:
    labels = [version.wording.label(f"errata-as-{key}") for key in ("printed", "played")]
    for each in comparisons(item, version.pack, version.wording.language):
        passages = [Passage("", *pair) for pair in zip(labels, each.texts, strict=True)]
        heading = "" if each.part.id == item.id else each.heading
        yield Section(each.part.id.partition(".")[2], heading, passages, is_played=True)


def _behind_own_words(
    before: Sequence[Section], after: Sequence[Section], now: Version
) -> Iterator[Change]:
    """When either of the two texts changes, a reader needs both. New words are already shown."""
    was = {section.key: section.passages for section in before if section.is_played}
    for key, heading, passages, _ in (section for section in after if section.is_played):
        old, (words, played) = was.get(key), passages
        start = f"{heading} · " if heading else ""
        steps_changed = old is not None and old[1] != played
        if old == passages:
            continue
        kept = words if old and old[0] == words else None if steps_changed else played
        if kept:
            text = kept.text.replace("\n", " ")
            entry = now.wording.label("errata-entry", label=start + kept.label, value=text)
            yield Change(entry, "", "")
        if old and steps_changed:
            yield Change(start + played.label, old[1].text, played.text)


def _in_wording(before: Sequence[Section], after: Sequence[Section]) -> Iterator[Change]:
    before, after = ([each for each in side if not each.is_played] for side in (before, after))
    left = {section.key: section for section in before}
    keys = {section.key for section in after}
    for section in after:
        # An ability whose id has changed is still the same one to a player.
        alike = (key for key, s in left.items() if key not in keys and s.heading == section.heading)
        old = left.pop(section.key if section.key in left else next(alike, section.key), None)
        if old is None:
            yield Change(section.heading, "", _text_of(section))
            continue
        for change in _in_passages(old.passages, section.passages):
            yield change._replace(label=" · ".join(filter(None, (section.heading, change.label))))
    yield from (Change(section.heading, _text_of(section), "") for section in left.values())


def _in_passages(old: Sequence[Passage], new: Sequence[Passage]) -> Iterator[Change]:
    was = {passage.key: passage.text for passage in old}
    yield from (Change(p.label, was[p.key], p.text) for p in new if p.key and p.text != was[p.key])
    before, after = ([each.text for each in side if not each.key] for side in (old, new))
    for opcode, *ends in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if opcode != "equal":
            yield Change(
                "", "\n".join(before[ends[0] : ends[1]]), "\n".join(after[ends[2] : ends[3]])
            )


def _text_of(section: Section) -> str:
    passages = [each for each in section.passages if each.text]
    passages = [each for each in passages if each.text not in section.heading.split(", ")]
    rules = [each.text for each in passages if each.key in ("effect", "switches")]
    figures = (
        each.text if each.key in ("name", "type", "range") else f"{each.label} {each.text}"
        for each in passages
        if each.text not in rules
    )
    return "\n".join((" · ".join(figures), *rules))


def _in_value(difference: Difference, was: Version, now: Version) -> Iterator[Change]:
    path, old, new, kinds, _ = difference
    label = " · ".join(now.shown(step, kinds) if "/" in step else now.label(step) for step in path)
    if type(old) is tuple and type(new) is tuple:
        gone, come = Counter(old) - Counter(new), Counter(new) - Counter(old)
        # Dice, decks and a terrain's hexes are in no order. Other lists, such as markers, may be.
        if kinds and not (gone or come):
            return
        if (gone or come) and len(old) > _SHORT_LIST and not isinstance(old[0], Part):
            old, new = tuple(gone.elements()), tuple(come.elements())
    yield Change(label, was.shown(old, kinds, path[-1]), now.shown(new, kinds, path[-1]))


def _art(part: Part, version: Version) -> object:
    files = art_in(part, version.pack.owner(part) if isinstance(part, Card) else version.pack)
    try:
        pictures = [(replace(each.picture(), file=""), each.art.artist) for each in files]
    except PrintError:
        return "missing"
    return pictures, getattr(part, "icon_file", b"")
