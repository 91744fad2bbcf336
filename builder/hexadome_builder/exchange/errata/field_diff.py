"""Two versions of a pack, and every value that differs between them, however deep it is."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.common import defaults
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.edit.yaml_writer import inline
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.scalars import forms_of
from hexadome_builder.simulation.games.mechanics import mechanics
from hexadome_builder.wording import Wording
from hexadome_builder.wording.phrase_renderer import MessageError, figures
from hexadome_builder.wording.rich_text import plain
from hexadome_engine.common.spec import Part
from hexadome_engine.common.values import SYMBOLS, Coord, Range, Text, short_id
from hexadome_engine.model.items import Item

_NOT_COMPARED = frozenset({"id", "extends", "accept", "art", "format", "version", "requires"})
"""Fields of a file that are never printed, or, like a picture, are compared another way."""


class Version:
    def __init__(self, pack: LoadedPack, language: str) -> None:
        self.pack = pack
        self.library = pack.library
        self.wording = Wording(pack, language)
        self.index = PackIndex(pack)

    def label(self, key: str) -> str:
        """A field's name for players."""
        return self._first_of(f"errata-field-{key}", f"card-{key}", f"doc-option-{key}") or (
            key.replace("-", " ").capitalize()
        )

    def title(self, item: Item) -> str:
        number = getattr(item, "number", None)
        return self.wording.text(item.name) + (f" ({number})" if number else "")

    def shown(self, value: object, kinds: Sequence[str] = (), key: str = "") -> str:
        """`kinds` are those of the items that the value may name, and `key` is its field's."""
        match value:
            case None:
                return ""
            case bool():
                return self.wording.label("doc-yes" if value else "doc-no")
            case Text():
                return self.wording.text(value)
            case Range():
                return figures(value)
            case Coord():
                return f"({value})"
            case str():
                return self._word(value, kinds, key)
            case Part():
                return inline(mechanics(value))
            case Mapping():
                pairs = ([self.shown(half, kinds) for half in pair] for pair in value.items())
                return "; ".join(": ".join(pair) for pair in pairs)
            case tuple() if all(each in (*SYMBOLS, *self.library.dice) for each in value):
                return plain(self.wording.pool(value)) if value else ""
            case tuple():
                return ", ".join(self.shown(each, kinds) or "–" for each in value)
        return str(value)

    def _word(self, word: str, kinds: Sequence[str], key: str) -> str:
        for kind in kinds:
            if item := self.library.of_kind(kind).get(word):
                return self.title(item)
        is_an_option = key and word.replace("-", "").isalpha()
        said = self._first_of(f"doc-{key}-{word}") if is_an_option else None
        return said or (short_id(word) if kinds else word)

    def _first_of(self, *keys: str) -> str | None:
        for key in keys:
            with suppress(MessageError):
                return self.wording.label(key)
        return None


class Difference(NamedTuple):
    path: tuple[str, ...]
    """Field keys, the ids of map entries, and places in lists."""
    old: object
    new: object
    kinds: tuple[str, ...]
    """Those of the items that the values may name."""
    undone: Callable[[], Any]
    """Gives the new item with only this difference taken back."""


class _Location(NamedTuple):
    path: tuple[str, ...]
    kinds: tuple[str, ...]
    holding: Callable[[Any], Any]
    """Gives the new item with another value here."""

    def inside(
        self, step: str, put: Callable[[Any], Any], kinds: tuple[str, ...] = ()
    ) -> "_Location":
        path = (*self.path, step) if step else self.path
        return _Location(path, kinds or self.kinds, lambda value: self.holding(put(value)))


class Differ:
    def __init__(self, language: str, renamed: Mapping[tuple[str, str], str]) -> None:
        """`renamed` gives an old item's id in the new version, by its kind and its old id."""
        self._language, self._renamed = language, renamed

    def differences(self, old: Part, new: Part) -> Iterator[Difference]:
        return self._between(old, new, _Location((), (), lambda item: item))

    def _between(self, old: Any, new: Any, location: _Location) -> Iterator[Difference]:
        old = self._as_now(old, location.kinds)
        if isinstance(old, Part) and type(old) is type(new):
            for key, field in shapes.record_of(type(old)).fields.items():
                if key != "confirmed" and (location.path or key not in _NOT_COMPARED):
                    put = partial(_with_field, new, field.name)
                    inner = location._replace(kinds=()).inside(key, put, _kinds_in(field.shape))
                    values = getattr(old, field.name), getattr(new, field.name)
                    yield from self._between(*values, inner)
        elif isinstance(old, Mapping) and isinstance(new, Mapping):
            old = _under_new_ids(old, new)
            for key in dict.fromkeys((*new, *old)):
                inner = location.inside(str(key), partial(_with_entry, new, key))
                yield from self._between(old.get(key), new.get(key), inner)
        elif _are_lists_of_parts(old, new):
            for index, pair in enumerate(zip(old, new, strict=True)):
                step = str(index + 1) if old[1:] else ""
                yield from self._between(
                    *pair, location.inside(step, partial(_with_item, new, index))
                )
        elif self._comparable(old) != self._comparable(new):
            yield Difference(
                location.path, old, new, location.kinds, partial(location.holding, old)
            )

    def _as_now(self, value: Any, kinds: tuple[str, ...]) -> Any:
        if isinstance(value, str):
            ids = (self._renamed.get((kind, value)) for kind in kinds)
            return next(filter(None, ids), value)
        if isinstance(value, Mapping):
            return {self._as_now(key, kinds): entry for key, entry in value.items()}
        return tuple(self._as_now(each, kinds) for each in value) if type(value) is tuple else value

    def _comparable(self, value: object) -> object:
        return value.in_language(self._language) if isinstance(value, Text) else value


def _under_new_ids(old: Mapping[Any, Any], new: Mapping[Any, Any]) -> dict[Any, Any]:
    """An ability that has kept its name is the same one, whatever its id."""
    fresh = {_name_of(entry): key for key, entry in new.items() if key not in old}
    fresh.pop(None, None)
    return {key if key in new else fresh.pop(_name_of(e), key): e for key, e in old.items()}


def _name_of(entry: object) -> str | None:
    name = getattr(entry, "name", None)
    return name.in_language(defaults.LANGUAGE) if isinstance(name, Text) else None


def _are_lists_of_parts(old: Any, new: Any) -> bool:
    alike = isinstance(old, tuple) and isinstance(new, tuple) and len(old) == len(new)
    return alike and any(isinstance(each, Part) for each in old)


def _kinds_in(shape: shapes.Shape) -> tuple[str, ...]:
    kinds: list[str] = []
    for form in forms_of(shape):
        if isinstance(form, shapes.Reference):
            kinds.append(form.kind)
        elif isinstance(form, shapes.MapOf):
            kinds += (*_kinds_in(form.key), *_kinds_in(form.entry))
    return tuple(kinds)


def _with_field(part: Any, name: str, value: object) -> Any:
    return replace(part, **{name: value})


def _with_entry(entries: Mapping[Any, Any], key: object, value: object) -> dict[Any, Any]:
    return {k: entry for k, entry in {**entries, key: value}.items() if entry is not None}


def _with_item(items: tuple[Any, ...], index: int, value: object) -> tuple[Any, ...]:
    return (*items[:index], value, *items[index + 1 :])
