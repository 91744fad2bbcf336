"""Pairs the items of two versions of a pack, and gathers what changed."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from hexadome_builder.common import defaults
from hexadome_builder.common.diagnostics import Span
from hexadome_builder.exchange.errata.field_diff import Differ, Version
from hexadome_builder.exchange.errata.item_changes import Change, changes_to, whole
from hexadome_builder.packs import LoadedPack
from hexadome_builder.simulation.games.mechanics import users_among
from hexadome_builder.wording import Wording, languages
from hexadome_engine.common.values import short_id
from hexadome_engine.model.cards import Character, Tactic
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import EXAMPLE_KINDS, KINDS, is_example

_Key = tuple[str, str]


class Erratum(NamedTuple):
    kind: str
    id: str
    title: str
    status: Literal["changed", "added", "removed"]
    changes: Sequence[Change] = ()
    affects: Sequence[str] = ()
    """The titles of the items that name it, even by way of others."""


class Errata(NamedTuple):
    old: LoadedPack
    new: LoadedPack
    wording: Wording
    items: Sequence[Erratum]
    other_languages: Sequence[str]
    """Those in which something changed that this one doesn't show."""
    versions: Mapping[_Key, tuple[Item | None, Item | None]]
    """The old and the new item, by an erratum's kind and id."""

    @property
    def corrects(self) -> bool:
        return any(pack.manifest.id == self.old.manifest.id for pack in self.new.requirements)

    @property
    def title(self) -> str:
        name = (self.old if self.corrects else self.new).manifest.name
        return self.wording.label("errata-title", pack=self.wording.text(name))

    @property
    def keeps_its_version(self) -> bool:
        """Players would then have two different packs that they can't tell apart."""
        old, new = self.old.manifest, self.new.manifest
        differs = self.other_languages or any(e.kind not in EXAMPLE_KINDS for e in self.items)
        return bool(differs) and (old.id, old.version) == (new.id, new.version)


def compare(old: LoadedPack, new: LoadedPack, language: str) -> Errata:
    comparison = _Comparison(old, new, language)
    items = list(comparison.errata())
    others = [
        other
        for other in dict.fromkeys((*languages(old), *languages(new)))
        if other != language and _extent(_Comparison(old, new, other).errata()) - _extent(items)
    ]
    return Errata(old, new, Wording(new, language), items, others, comparison.versions())


def _extent(errata: Iterable[Erratum]) -> Counter[_Key]:
    return Counter({(each.kind, each.id): len(each.changes) for each in errata})


class _Comparison:
    """Compares whole libraries, so that a pack can be compared with one that it corrects."""

    def __init__(self, old: LoadedPack, new: LoadedPack, language: str) -> None:
        self._was, self._now = Version(old, language), Version(new, language)
        self._old, self._new = _items_of(old), _items_of(new)
        self._own = {*old.items, *new.items}
        self._builds_on = {pack.manifest.id for pack in (*old.requirements, *new.requirements)} & {
            old.manifest.id,
            new.manifest.id,
        }
        self._renamed = self._pair_up()
        self._differ = Differ(language, self._renamed)

    def errata(self) -> Iterator[Erratum]:
        was, now = self._was, self._now
        if not self._builds_on:
            manifest = now.pack.manifest
            if changes := changes_to(was.pack.manifest, manifest, was, now, self._differ):
                yield Erratum(
                    "pack", manifest.id, now.wording.text(manifest.name), "changed", changes
                )
        before = self._before()
        for key, item in self._new.items():
            old = before.get(key)
            if old is None and self._is_reported(item):
                yield Erratum(*key, now.title(item), "added", whole(item, now))
            elif old and (changes := self._changes(old, item)):
                yield Erratum(*key, now.title(item), "changed", changes, self._users_of(item))
        for key, item in before.items():
            if key not in self._new and self._is_reported(item):
                yield Erratum(key[0], item.id, was.title(item), "removed")

    def versions(self) -> dict[_Key, tuple[Item | None, Item | None]]:
        before = self._before()
        return {key: (before.get(key), self._new.get(key)) for key in (*before, *self._new)}

    def _before(self) -> dict[_Key, Item]:
        return {(key[0], self._renamed.get(key, key[1])): old for key, old in self._old.items()}

    def _changes(self, old: Item, new: Item) -> list[Change]:
        is_borrowed = old not in self._own and new not in self._own
        if is_borrowed and (old is new or not any(self._differ.differences(old, new))):
            return []
        return changes_to(old, new, self._was, self._now, self._differ)

    def _is_reported(self, item: Item) -> bool:
        # A pack that is only required may be loaded without its examples.
        unloaded = is_example(item) and item.id.partition("/")[0] in self._builds_on
        return item in self._own and not unloaded

    def _pair_up(self) -> dict[_Key, str]:
        """Finds renamed items: a new file name or pack id is no change to a player."""
        gone = {
            k: item for k, item in self._old.items() if k not in self._new and item in self._own
        }
        come = {
            k: item for k, item in self._new.items() if k not in self._old and item in self._own
        }
        renamed: dict[_Key, str] = {}
        for mark in (_file_name, _number_and_name, _name):
            olds, news = (_unique(items, mark) for items in (gone, come))
            for shared in olds.keys() & news.keys():
                renamed[olds[shared]] = news[shared][1]
                del gone[olds[shared]], come[news[shared]]
        return renamed

    def _users_of(self, changed: Item) -> list[str]:
        if isinstance(changed, Character | Tactic):
            return []
        reached = [changed]
        for item in reached:
            # That a tactic names its character doesn't make it use what the character uses.
            if item is changed or not isinstance(item, Character | Tactic):
                reached += [user for user in self._users.get(item, ()) if user not in reached]
        own_ids = {item.id for item in self._own}
        return list(dict.fromkeys(self._now.title(e) for e in reached[1:] if e.id in own_ids))

    @cached_property
    def _users(self) -> dict[Item, list[Item]]:
        played = (item for item in self._new.values() if not is_example(item))
        return users_among(played, self._now.library)


def _items_of(pack: LoadedPack) -> dict[_Key, Item]:
    """Characters and tactics first, as they matter most to a player."""
    kinds = sorted(KINDS, key=lambda kind: KINDS[kind] not in (Character, Tactic))
    return {(kind, id): item for kind in kinds for id, item in pack.library.of_kind(kind).items()}


def _unique(items: dict[_Key, Item], mark: Callable[[Item], object]) -> dict[object, _Key]:
    marks = {key: (key[0], mark(item)) for key, item in items.items()}
    counts = Counter(marks.values())
    return {marked: key for key, marked in marks.items() if counts[marked] == 1}


def _file_name(item: Item) -> str:
    return short_id(item.id)


def _number_and_name(item: Item) -> tuple[object, str]:
    return getattr(item, "number", None), _name(item)


def _name(item: Item) -> str:
    return item.name.in_language(defaults.LANGUAGE)


class Replacement(NamedTuple):
    pack: str
    """The id of the pack that replaces it."""
    kind: str
    id: str
    title: str
    changes: list[Change]
    span: Span
    old: Item
    holder: LoadedPack
    """The pack that `old` is from."""

    @property
    def headline(self) -> str:
        return f"Pack {self.pack} replaces {self.title}, `{self.id}`"

    @property
    def lines(self) -> list[str]:
        return [_line(each) for each in self.changes] or ["Nothing that a player reads differs."]

    def as_json(self) -> dict[str, Any]:
        return {
            **{"pack": self.pack, "kind": self.kind, "id": self.id, "title": self.title},
            "changes": tuple(change._asdict() for change in self.changes),
            "file": self.span.file,
        }


def replacements_in(
    packs: list[LoadedPack], language: str = defaults.LANGUAGE
) -> list[Replacement]:
    return [each for pack in packs for each in _replacements(pack, language)]


def _replacements(pack: LoadedPack, language: str) -> Iterator[Replacement]:
    holders = {key: each for each in pack.requirements for key in each.files}
    for key, file in pack.files.items():
        new, old = file.item, holders[key].files[key].item if key in holders else None
        if old and new and not is_example(new):
            was, now = Version(holders[key], language), Version(pack, language)
            changes = changes_to(old, new, was, now, Differ(language, {}))
            span = pack.locate(new, "extends")
            yield Replacement(
                pack.manifest.id,
                file.kind,
                new.id,
                was.title(old),
                changes,
                span,
                old,
                holders[key],
            )


def _line(change: Change) -> str:
    label, old, new = (" ".join(each.split()) for each in change)
    if old and new:
        text = f"{old} -> {new}"
    else:
        text = f"added: {new}" if new else old and f"removed: {old}"
    return ": ".join(filter(None, (label, text)))
