"""What a field may hold, worked out from its type hint.

The schemas and the loader are both driven by these shapes, so they can't disagree.
"""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields, replace
from functools import cache, cached_property
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from hexadome_engine.common.spec import About, Part, written_fields, yaml_key
from hexadome_engine.common.values import AbilityKey, Coord, Range, Text
from hexadome_engine.effects.steps import Step
from hexadome_engine.language import VERBS
from hexadome_engine.model.library import REFERENCES


@dataclass(frozen=True)
class Basic:
    type: Literal["number", "flag", "range", "coord", "ability", "string", "text"]


@dataclass(frozen=True)
class Choice:
    options: tuple[Any, ...]


@dataclass(frozen=True)
class Reference:
    kind: str


@dataclass(frozen=True)
class ListOf:
    entry: "Shape"


@dataclass(frozen=True)
class MapOf:
    key: "Shape"
    entry: "Shape"


@dataclass(frozen=True)
class Either:
    """Alternatives that the form of the YAML tells apart, the most particular first."""

    options: tuple["Shape", ...]


@dataclass(frozen=True)
class Verb:
    """A step: a map whose one key is a verb."""


@dataclass(frozen=True)
class Field:
    name: str
    key: str
    shape: "Shape"
    about: About
    default: object
    nullable: bool
    required: bool

    @property
    def keeps_null(self) -> bool:
        """Whether `null` says something other than leaving the field out."""
        return self.nullable and self.default is not None


@dataclass(frozen=True)
class Record:
    """A part. Its fields are worked out on first use, since parts may hold each other."""

    cls: type[Part]

    @cached_property
    def fields(self) -> Mapping[str, Field]:
        hints = get_type_hints(self.cls)
        return {
            yaml_key(entry.name): Field(
                entry.name,
                yaml_key(entry.name),
                shape_of(hints[entry.name]),
                entry.metadata["about"],
                entry.default,
                NoneType in get_args(hints[entry.name]),
                entry.default is MISSING and entry.default_factory is MISSING,
            )
            for entry in written_fields(self.cls)
        }

    @cached_property
    def takes_id(self) -> bool:
        declared = fields(self.cls)  # type: ignore[arg-type]
        return "id" not in self.fields and any(entry.name == "id" for entry in declared)

    @cached_property
    def shorthand(self) -> Field | None:
        name = getattr(self.cls, "shorthand", None)
        return self.fields[yaml_key(name)] if name else None

    @cached_property
    def required(self) -> list[str]:
        return [key for key, field in self.fields.items() if field.required]

    @property
    def description(self) -> str:
        return " ".join(cleandoc(self.cls.__doc__ or "").split())


Shape = Basic | Choice | Reference | ListOf | MapOf | Either | Verb | Record

NUMBER, FLAG, RANGE, COORD = Basic("number"), Basic("flag"), Basic("range"), Basic("coord")
ABILITY, STRING, TEXT = Basic("ability"), Basic("string"), Basic("text")
_BASICS: Mapping[object, Basic] = {
    int: NUMBER,
    bool: FLAG,
    Range: RANGE,
    Coord: COORD,
    AbilityKey: ABILITY,
    str: STRING,
    Text: TEXT,
}


_RECORDS: dict[type[Part], Record] = {}


def record_of(cls: type[Part]) -> Record:
    return _RECORDS.setdefault(cls, Record(cls))


@cache
def verbs() -> Mapping[str, Record]:
    return {name: record_of(cls) for name, cls in VERBS.items()}


def shape_of(hint: Any) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return Choice(arguments)
    if origin in (Union, UnionType):
        return _either([shape_of(option) for option in arguments if option is not NoneType])
    if origin is tuple and arguments[1:] == (...,):
        return ListOf(shape_of(arguments[0]))
    if origin is Mapping:
        return MapOf(shape_of(arguments[0]), shape_of(arguments[1]))
    if hint in _BASICS:
        return _BASICS[hint]
    if hint in REFERENCES:
        return Reference(REFERENCES[hint])
    if hint is Step:
        return Verb()
    if isinstance(hint, type) and issubclass(hint, Part):
        return record_of(hint)
    raise TypeError(f"content can't hold a field of type {hint!r}")


def _either(options: list[Shape]) -> Shape:
    merged: list[Shape] = []
    for option in sorted(options, key=_generality):
        if isinstance(option, Choice) and merged and isinstance(merged[-1], Choice):
            words = dict.fromkeys(merged[-1].options + option.options)
            merged[-1] = replace(option, options=tuple(words))
        else:
            merged.append(option)
    if sum(map(is_map, merged)) > 1 or sum(isinstance(one, ListOf) for one in merged) > 1:
        raise TypeError(f"the form of the YAML can't tell these apart: {merged}")
    return merged[0] if len(merged) == 1 else Either(tuple(merged))


def _generality(shape: Shape) -> int:
    if isinstance(shape, Choice):
        return 0
    if isinstance(shape, Basic):
        return {NUMBER: 1, ABILITY: 4, STRING: 5, TEXT: 5}.get(shape, 2)
    return 3 if isinstance(shape, Reference) else 6


def options_of(shape: Shape) -> tuple[Shape, ...]:
    return shape.options if isinstance(shape, Either) else (shape,)


def is_map(shape: Shape) -> bool:
    return isinstance(shape, Record | Verb | MapOf) or shape is TEXT


def map_option(shape: Shape) -> Shape | None:
    return next(filter(is_map, options_of(shape)), None)


def list_option(shape: Shape) -> ListOf | None:
    return next((one for one in options_of(shape) if isinstance(one, ListOf)), None)


def takes_map(shape: Shape) -> bool:
    """Whether a map fits, as itself or as a list of one."""
    listed = list_option(shape)
    return map_option(shape) is not None or (listed is not None and takes_map(listed.entry))
