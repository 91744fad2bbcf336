"""Generates the JSON Schemas from the content classes.

`python -m hexadome_builder.packs.schema` rewrites the published copies. Alternatives are told
apart with `if` on the JSON type, and a step is an object with one key: `oneOf` over the verbs is
exponentially slow and can't say which field is wrong.
"""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.shapes import Field, Record, Shape
from hexadome_engine.common.spec import About
from hexadome_engine.model.items import Item, Pack
from hexadome_engine.model.library import KINDS

Schema = dict[str, Any]

DIALECT = "https://json-schema.org/draft/2020-12/schema"
EFFECTS = "effects.schema.json"
LANGUAGE_CODE = r"^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$"

_UNBOUNDED = About("")
# A stock YAML loader makes numbers of `010` and `1.10`, which hexadome keeps as text.
_WORDS: Schema = {"type": ["string", "number"]}
_BASICS: Mapping[Shape, Schema] = {
    shapes.FLAG: {"type": "boolean"},
    shapes.ABILITY: {"type": "string"},
    shapes.RANGE: {"type": ["string", "integer"], "pattern": r"^\d+(-\d+|\+)?$"},
    shapes.COORD: {
        "type": ["string", "array"],
        "pattern": r"^-?\d+, ?-?\d+$",
        "items": {"type": "integer"},
        "minItems": 2,
        "maxItems": 2,
    },
    shapes.TEXT: {
        "type": ["string", "number", "object"],
        "patternProperties": {LANGUAGE_CODE: _WORDS},
        "additionalProperties": False,
        "minProperties": 1,
    },
}


def noun(cls: type) -> str:
    """`CommonAction` gives `common action`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cls.__name__).lower()


def file_name(cls: type) -> str:
    return f"{noun(cls).replace(' ', '-')}.schema.json"


class Schemas:
    """The schema files, by name. The effect language has one, which the others refer to."""

    def __init__(self, ids: Mapping[str, Sequence[str]] | None = None) -> None:
        """`ids` are those that an editor should offer, for each kind of item."""
        self._ids = ids or {}
        self.files: dict[str, Schema] = {}
        self._names: dict[tuple[str, str], tuple[Record, bool]] = {}
        description = "A step of an effect: one verb, with its details."
        self._start(EFFECTS, "Effects", description)["$ref"] = self._step(EFFECTS)["$ref"]
        self.files[EFFECTS]["$defs"]["Step"] = {
            "description": description,
            "type": "object",
            "minProperties": 1,
            "maxProperties": 1,
            "additionalProperties": False,
            "properties": {name: self._verb(verb) for name, verb in shapes.verbs().items()},
        }
        self._add_file(shapes.record_of(Pack))
        for cls in KINDS.values():
            self._add_file(shapes.record_of(cls))

    def standalone(self, shape: Shape) -> Schema:
        """A schema for any value, which like the others refers to the effects file."""
        schema = self._start("", "Value", "A value by itself.")
        schema.update(self._of(shape, ""))
        return self.files.pop("")

    def _start(self, file: str, title: str, description: str) -> Schema:
        self._names = {key: owner for key, owner in self._names.items() if key[0] != file}
        self.files[file] = {"$schema": DIALECT, "title": title, "description": description}
        self.files[file]["$defs"] = {}
        return self.files[file]

    def _add_file(self, record: Record) -> None:
        file = file_name(record.cls)
        schema = self._start(file, noun(record.cls).capitalize(), record.description)
        if issubclass(record.cls, Item):
            schema["type"] = "object"
            schema["if"] = {"required": ["extends"]}
            schema["then"] = self._record(record, file, partial=True)
            schema["else"] = self._record(record, file)
        else:
            schema.update(self._fields(record, file))
        if definitions := schema.pop("$defs"):
            schema["$defs"] = definitions

    def _step(self, file: str) -> Schema:
        return {"$ref": f"{'' if file == EFFECTS else EFFECTS}#/$defs/Step"}

    def _verb(self, verb: Record) -> Schema:
        schema = self._record(verb, EFFECTS)
        if not verb.required:
            schema = _by_type("null", {}, schema)
        return {"description": verb.description, **schema}

    def _record(self, record: Record, file: str, partial: bool = False) -> Schema:
        """`partial` is the form in a file that extends another: nothing required, `null` fine."""
        in_language = record.cls.__module__.split(".")[1] in ("effects", "language")
        home = EFFECTS if in_language else file
        name = record.cls.__name__ + ("Changes" if partial else "")
        while self._names.setdefault((home, name), (record, partial)) != (record, partial):
            name += "_"
        definitions = self.files[home]["$defs"]
        if name not in definitions:
            definitions[name] = {"description": record.description}
            definitions[name].update(self._fields(record, home, partial))
        return {"$ref": f"{'' if home == file else home}#/$defs/{name}"}

    def _fields(self, record: Record, file: str, partial: bool = False) -> Schema:
        schema: Schema = {
            "type": "object",
            "properties": {
                key: self._field(field, file, partial) for key, field in record.fields.items()
            },
            "additionalProperties": False,
        }
        if record.required and not partial:
            schema["required"] = record.required
        if short := record.shorthand:
            own: Schema = {"type": "object"}
            if shapes.takes_map(short.shape):
                own["not"] = {"propertyNames": {"not": {"enum": list(record.fields)}}}
            return {"if": own, "then": schema, "else": self._of(short.shape, file, short.about)}
        return schema

    def _field(self, field: Field, file: str, partial: bool) -> Schema:
        schema = self._of(field.shape, file, field.about, partial)
        if field.keeps_null or (partial and not field.required):
            schema = _by_type("null", {}, schema)
        if type(field.default) in (int, bool, str):
            schema = {**schema, "default": field.default}
        if self._ids and "if" in schema and (words := self._words(field.shape)):
            # Editors don't look inside `else` for the words to offer.
            schema = {**schema, "examples": words}
        return {"description": field.about.description, **schema}

    def _words(self, shape: Shape) -> list[object]:
        match shape:
            case shapes.Choice(options):
                return list(options)
            case shapes.Reference(kind):
                return list(self._ids.get(kind, ()))
            case shapes.ListOf(entry):
                return self._words(entry)
            case shapes.Either(options):
                return [word for option in options for word in self._words(option)]
        return []

    def _of(
        self, shape: Shape, file: str, about: About = _UNBOUNDED, partial: bool = False
    ) -> Schema:
        match shape:
            case shapes.Choice(options):
                return {"enum": list(options)}
            case shapes.Reference(kind):
                offered = {"examples": list(self._ids[kind])} if self._ids.get(kind) else {}
                return {**_WORDS, "$comment": f"The id of a file in {kind}/, or pack/id."} | offered
            case shapes.Verb():
                return self._step(file)
            case Record():
                return self._record(shape, file, partial)
            case shapes.MapOf(_, entry):
                each = self._of(entry, file, partial=partial)
                if partial:
                    return {"type": "object", "additionalProperties": _by_type("null", {}, each)}
                return {"type": "object", "additionalProperties": each} | _bounds(
                    about, "minProperties", "maxProperties"
                )
            case shapes.ListOf() | shapes.Either():
                return self._alternatives(shape, file, about, partial)
            case shapes.NUMBER:
                return {"type": "integer", **_bounds(about, "minimum", "maximum")}
            case shapes.STRING:
                return {**_WORDS, "pattern": about.pattern} if about.pattern else _WORDS
        return _BASICS[shape]

    def _alternatives(self, shape: Shape, file: str, about: About, partial: bool) -> Schema:
        forms = [one for one in shapes.options_of(shape) if not isinstance(one, shapes.ListOf)]
        scalars = [self._of(one, file, about) for one in forms if not shapes.is_map(one)]
        as_map = shapes.map_option(shape)
        listed = shapes.list_option(shape)
        array: Schema | None = None
        if listed:
            entry = self._of(listed.entry, file, About("", pattern=about.pattern))
            array = {"items": entry, **_bounds(about, "minItems", "maxItems")}
            if (about.minimum or 0) <= 1:
                scalars.append(entry)  # a list of one may leave out its brackets
        if as_map is shapes.TEXT:
            scalars.append(_WORDS)
        schema = scalars[0] if len(scalars) == 1 else {"anyOf": scalars}
        if as_map:
            fields = self._of(as_map, file, about, partial)
            has_shorthand = isinstance(as_map, Record) and as_map.shorthand
            if scalars and has_shorthand:
                schema = {"anyOf": [*scalars, fields]}
            schema = _by_type("object", fields, schema) if scalars else fields
        if array is None:
            return schema
        if not scalars and not as_map:
            return {"type": "array", **array}
        if listed and listed.entry is shapes.COORD:
            pair = {"prefixItems": [{"type": "integer"}], "minItems": 1}
            array = {"if": pair, "then": _BASICS[shapes.COORD], "else": array}
        return _by_type("array", array, schema)


def _by_type(json_type: str, then: Schema, otherwise: Schema) -> Schema:
    return {"if": {"type": json_type}, **({"then": then} if then else {}), "else": otherwise}


def _bounds(about: About, least: str, most: str) -> Schema:
    bounds = {least: about.minimum, most: about.maximum}
    return {keyword: bound for keyword, bound in bounds.items() if bound is not None}


@cache
def generate() -> Mapping[str, Schema]:
    return Schemas().files


def as_file(schema: Schema) -> str:
    return _laid_out(schema, "") + "\n"


def _laid_out(value: object, indent: str) -> str:
    """JSON with whatever fits on one line left on one line, so that the files can be read."""
    flat = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict) or len(indent) + len(flat) <= 88:
        return flat
    inner = indent + "  "
    lines = (f"{inner}{json.dumps(key)}: {_laid_out(entry, inner)}" for key, entry in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
