"""The changes to one item: those that its wording shows, and then any that it doesn't."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from hexadome_builder.checks.base.complexity_limits import can_be_worded
from hexadome_builder.exchange.errata.field_diff import Differ, Difference
from hexadome_builder.exchange.errata.passages import Passage, Section, sections_of
from hexadome_builder.exchange.errata.versions import Version
from hexadome_builder.printing.base.errors import PrintError
from hexadome_builder.printing.cards.art_files import artist_of, picture_of
from hexadome_engine.common.spec import Part
from hexadome_engine.model.items import Card, Item

_SHORT_LIST = 6
"""For a longer list, only the entries that were removed or added are shown."""


class Change(NamedTuple):
    label: str
    old: str
    new: str
    """Either is empty where there is nothing. With both empty, the label says it all."""


def changes_to(old: Part, new: Part, was: Version, now: Version, differ: Differ) -> list[Change]:
    before, after = _sections(old, was), _sections(new, now)
    is_worded = before is not None and after is not None
    changes = list(_in_wording(before or [], after or [])) if is_worded else []
    shows_any = bool(changes)
    for difference in differ.differences(old, new):
        undone = _sections(difference.undone(), now) if is_worded else after
        if not (shows_any if undone is None and is_worded else undone != after):
            changes += _in_value(difference, was, now)
    if isinstance(old, Card) and isinstance(new, Card) and _art(old, was) != _art(new, now):
        changes.append(Change(now.wording.label("errata-picture"), "", ""))
    return changes


def whole(item: Item, version: Version) -> list[Change]:
    """The whole text of a new item, as additions."""
    first, *others = _sections(item, version) or [Section("", "", [])]
    own = [Change(each.label, "", each.text) for each in first.passages[1:] if each.text]
    return own + [Change(each.heading, "", _text_of(each)) for each in others]


def _sections(item: Part, version: Version) -> list[Section] | None:
    """None if it can't be worded, as may happen to an item with one difference undone."""
    with suppress(Exception):
        if isinstance(item, Item) and can_be_worded(version.index, item):
            return sections_of(item, version)
    return None


def _in_wording(before: Sequence[Section], after: Sequence[Section]) -> Iterator[Change]:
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


def _art(card: Card, version: Version) -> object:
    try:
        picture = picture_of(card, version.pack.owner(card))
    except PrintError:
        return "missing"
    return picture and replace(picture, file=""), artist_of(card)
