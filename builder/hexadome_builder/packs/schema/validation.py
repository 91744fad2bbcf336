"""Checks a normalised file against its JSON Schema, and explains the validator's errors."""

import json
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from hexadome_builder.common.cache import digest
from hexadome_builder.common.data import data_folder
from hexadome_builder.packs.schema import json_schema, shapes
from hexadome_builder.packs.schema.json_schema import Schema
from hexadome_builder.packs.schema.scalars import expected
from hexadome_builder.packs.schema.shapes import Field, Record, Shape
from hexadome_builder.packs.schema.typed_tree import Entries, Faulty, Items, Value, as_json
from hexadome_builder.packs.yaml.load_errors import Faults, listed, quoted
from hexadome_engine.model.items import Item, Pack
from hexadome_engine.model.library import KINDS

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError

KNOWN_VALID = "known-valid.txt"
"""In schemas/: the checksums of the shipped items, all of which passed when it was generated.

Validating them on every run would take half as long again as the rest of loading.
"""

_BOUNDS = {
    "minimum": "be at least {}",
    "maximum": "be at most {}",
    "minItems": "list at least {}",
    "maxItems": "list at most {}",
    "minProperties": "hold at least {}",
    "maxProperties": "hold at most {}",
}


def validate(value: Value, shape: Shape, faults: Faults) -> None:
    if checksum(value, shape) not in _known_valid():
        for error in _validator(shape).iter_errors(_instance(value, shape)):
            for cause in _causes(error):
                _report(cause, value, faults)


def checksum(value: Value, shape: Shape) -> str:
    """Of all that the validator would see, so an edited or inherited value changes it."""
    name = shape.cls.__name__ if isinstance(shape, Record) else ""
    return digest(json.dumps([name, _instance(value, shape)]).encode())[:16]


def _instance(value: Value, shape: Shape) -> Any:
    data = as_json(value)
    if isinstance(data, dict) and isinstance(shape, Record) and issubclass(shape.cls, Item):
        data.pop("extends", None)  # by now it has been merged, and must be whole
    return data


@cache
def _known_valid() -> frozenset[str]:
    return frozenset((data_folder("schemas") / KNOWN_VALID).read_text("ascii").split())


@cache
def _published(file: str) -> Schema:
    """Reading one is many times quicker than generating it, and a test keeps them the same."""
    schema: Schema = json.loads((data_folder("schemas") / file).read_bytes())
    return schema


@cache
def _validator(shape: Shape) -> "Draft202012Validator":
    # Imported late: the shipped packs load without them.
    from jsonschema import Draft202012Validator
    from referencing import Registry
    from referencing.jsonschema import DRAFT202012

    if isinstance(shape, Record) and shape.cls in (Pack, *KINDS.values()):
        schema = _published(json_schema.file_name(shape.cls))
        effects = _published(json_schema.EFFECTS)
    else:
        generator = json_schema.Schemas()
        schema, effects = generator.standalone(shape), generator.files[json_schema.EFFECTS]
    resource = DRAFT202012.create_resource(effects)
    registry: Registry[Any] = Registry().with_resource(json_schema.EFFECTS, resource)
    return Draft202012Validator(schema, registry=registry)


def _causes(error: "ValidationError") -> "Iterator[ValidationError]":
    """For an `anyOf`, the error of the branch whose type matches is the useful one."""
    telling = [one for one in error.context or () if one.validator not in ("type", "enum")]
    yield from _causes(telling[0]) if telling else [error]


def _report(error: "ValidationError", root: Value, faults: Faults) -> None:
    value, field = root, None
    for step in error.absolute_path:
        if isinstance(value, Entries):
            if isinstance(value.shape, Record):
                field = value.shape.fields[str(step)]
            value = value.entries[str(step)]
        elif isinstance(value, Items):
            value = value.entries[int(step)]
    if isinstance(value, Faulty) or (isinstance(value, Entries) and value.incomplete):
        return
    about = field.about.description if field else ""
    keyword = str(error.validator)
    if keyword == "required" and isinstance(value, Entries) and isinstance(value.shape, Record):
        fields = value.shape.fields
        missing = [fields[key] for key in value.shape.required if key not in value.entries]
        _report_missing(value, missing, faults)
    elif keyword in _BOUNDS:
        found = len(error.instance) if isinstance(error.instance, list | dict) else error.instance
        rule = _BOUNDS[keyword].format(error.validator_value)
        message = f"{value.label} must {rule}, not {found}."
        faults.error("out-of-range", message, f"Make it {rule}. {about}".strip(), value.span)
    else:
        message = f"{value.label} can't be {quoted(str(error.instance))}."
        faults.error("wrong-form", message, about or error.message[:200], value.span)


def _report_missing(value: Entries, missing: list[Field], faults: Faults) -> None:
    assert isinstance(value.shape, Record)
    subject = value.label if value.key else f"This {json_schema.noun(value.shape.cls)}"
    help = "\n".join(
        f"Add `{field.key}:` with {expected(field.shape)}. {field.about.description}"
        if not isinstance(field.shape, shapes.ListOf)
        else f"Add `{field.key}:` with a list. {field.about.description}"
        for field in missing
    )
    message = f"{subject} lacks {listed((field.key for field in missing), 'and')}."
    faults.error("missing-field", message, help, value.heading)
