"""An item as JSON, from which an equal one is made many times faster than its file is read."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import fields
from functools import cache
from typing import Any

from hexadome_engine.common.spec import Part
from hexadome_engine.common.values import Coord, Range, Text

_PAIRS: Mapping[str, type[Range | Coord]] = {"range": Range, "coord": Coord}


def recipe_for(part: Part) -> str:
    return json.dumps(_described(part), separators=(",", ":"))


def made_from(recipe: str) -> list[Part]:
    """The part, last, after those inside it."""
    parts: list[Part] = []
    classes = _part_classes()

    def made(kind: str, held: Any) -> Any:
        if isinstance(held, list):
            entries = (made(*each) if isinstance(each, list) else each for each in held)
            return _PAIRS[kind](*held) if kind in _PAIRS else tuple(entries)
        named = {key: made(*each) if isinstance(each, list) else each for key, each in held.items()}
        if kind not in classes:
            return Text(named) if kind == "text" else named
        parts.append(classes[kind](**named))
        return parts[-1]

    made(*json.loads(recipe))
    return parts


def _described(value: Any) -> object:
    """A word, number or flag as it is, and anything else as its kind and what it holds."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, Text):
        return "text", value.by_language
    if isinstance(value, tuple):
        kind = next((name for name, cls in _PAIRS.items() if isinstance(value, cls)), "list")
        return kind, [_described(each) for each in value]
    if isinstance(value, dict):
        return "map", {key: _described(each) for key, each in value.items()}
    # A default is left out, so that it stays the very same object.
    own = ((field, getattr(value, field.name)) for field in fields(value))
    return _name_of(type(value)), {f.name: _described(v) for f, v in own if v is not f.default}


def _name_of(cls: type) -> str:
    return f"{cls.__module__.removeprefix('hexadome_engine.')}.{cls.__qualname__}"


@cache
def _part_classes() -> Mapping[str, type[Part]]:
    return {_name_of(cls): cls for cls in _descendants(Part)}


def _descendants(cls: type[Part]) -> Iterator[type[Part]]:
    for child in cls.__subclasses__():
        yield child
        yield from _descendants(child)
