"""An item's mechanics as plain values: their fingerprint, and the other items that they name."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import MISSING, Field
from functools import cache
from typing import Any, TypeVar

from hexadome_engine.common.spec import Part, written_fields, yaml_key
from hexadome_engine.common.values import Text
from hexadome_engine.effects.steps import Step
from hexadome_engine.model.cards import Profile
from hexadome_engine.model.items import LOOKS, Card, Item
from hexadome_engine.model.library import REFERENCES, Library, is_example

T = TypeVar("T")

_LOOKS = {*LOOKS, "copies", *(field.name for field in written_fields(Card))}
"""Fields of an item that affect only its looks. Texts are left out too, at any depth."""
_NAMED_KINDS = [
    kind for kind in REFERENCES.values() if kind not in ("editions", "scenarios", "battles")
]


def fingerprint(item: Item) -> str:
    """Saved replays hold these, so an unchanged item must give the same one in every release."""
    text = json.dumps(mechanics(item), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def joint_fingerprint(items: Iterable[Item]) -> str:
    """Changes with the mechanics of any of them that a game can use."""
    prints = sorted(f"{item.id} {fingerprint(item)}" for item in items if not is_example(item))
    return hashlib.sha256(" ".join(prints).encode()).hexdigest()[:16]


def mechanics(value: object) -> object:
    """A value as a file would have it, less its looks, its texts and its defaults."""
    if isinstance(value, Part):
        cls: type = type(value)
        written = {
            yaml_key(name): form
            for name, default in _defaults(cls).items()
            if not _is_text(held := getattr(value, name)) and (form := mechanics(held)) != default
        }
        return {value.word: written} if isinstance(value, Step) else written
    if isinstance(value, Mapping):
        return {key: mechanics(entry) for key, entry in value.items()}
    if isinstance(value, tuple):
        return [mechanics(entry) for entry in value]
    return value


def named_by(item: Item, library: Library) -> list[Item]:
    words = dict.fromkeys(each for each in values_in(mechanics(item)) if isinstance(each, str))
    kinds = [library.of_kind(kind) for kind in _NAMED_KINDS]
    return [items[word] for word in words for items in kinds if word in items]


def users_among(items: Iterable[Item], library: Library) -> dict[Item, list[Item]]:
    """For each item that is named, those that name it."""
    users: dict[Item, list[Item]] = {}
    for item in items:
        for named in named_by(item, library):
            users.setdefault(named, []).append(item)
    return users


def with_all_they_name(items: Iterable[Item], library: Library) -> list[Item]:
    """The items, those that they name, those that these name, and so on."""
    return reachable(items, lambda item: named_by(item, library))


def reachable(starts: Iterable[T], neighbours: Callable[[T], Iterable[T]]) -> list[T]:
    """Breadth-first search. The result includes `starts`."""
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for node in found:
        fresh = [other for other in dict.fromkeys(neighbours(node)) if other not in seen]
        seen.update(fresh)
        found += fresh
    return found


def _is_text(value: object) -> bool:
    if isinstance(value, Mapping) and value:
        return all(isinstance(entry, Text) for entry in value.values())
    return isinstance(value, Text)


@cache
def _defaults(cls: type) -> dict[str, object]:
    """Each field that can hold mechanics, with its default."""
    looks = {"confirmed", *(_LOOKS if issubclass(cls, Item | Profile) else ())}
    return {field.name: _default(field) for field in written_fields(cls) if field.name not in looks}


def _default(field: Field[Any]) -> object:
    return mechanics(field.default if field.default_factory is MISSING else field.default_factory())


def values_in(form: object) -> Iterator[str | int]:
    """The words and numbers in nested lists and maps, keys included."""
    if isinstance(form, str | int):
        yield form
    elif isinstance(form, dict):
        yield from values_in([*form, *form.values()])
    elif isinstance(form, list):
        for entry in form:
            yield from values_in(entry)
