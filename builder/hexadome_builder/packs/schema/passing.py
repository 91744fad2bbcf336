"""Tells whether a value passes one of our schemas, many times faster than `jsonschema` can.

Nearly every file does. `jsonschema` is left to say what is wrong with the others.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from hexadome_builder.packs.schema.json_schema import Schema

Test = Callable[[Any], bool]

_TYPES: Mapping[str, tuple[type, ...]] = {
    "null": (type(None),),
    "boolean": (bool,),
    "integer": (int,),
    "number": (int, float),
    "string": (str,),
    "array": (list,),
    "object": (dict,),
}
_BOUNDED = {"minimum": int, "minItems": list, "minProperties": dict}
_BOUNDED |= {keyword.replace("min", "max"): kind for keyword, kind in _BOUNDED.items()}
_NO_TEST = {"$schema", "$comment", "$defs", "title", "description", "default"}
_NO_TEST |= {"then", "else", "properties", "patternProperties"}  # Read with a neighbour.


class Tests:
    """Turns schemas into functions, each part when it is first needed."""

    def __init__(self, files: Mapping[str, Schema]) -> None:
        self.files = files
        self._made: dict[int, Test] = {}

    def passes(self, value: object, schema: Schema, home: Schema) -> bool:
        """`home` is the file that the schema is in."""
        test = self._made.get(id(schema))
        if test is None:
            tests = [self._keyword(key, schema, home) for key in schema if key not in _NO_TEST]
            test = self._made[id(schema)] = _all_of(tests)
        return test(value)

    def _keyword(self, keyword: str, schema: Schema, home: Schema) -> Test:
        rule, passes = schema[keyword], self.passes
        if kind := _BOUNDED.get(keyword):
            sign = 1 if keyword.startswith("min") else -1
            size: Callable[[Any], int] = int if kind is int else len
            return lambda value: type(value) is not kind or sign * (size(value) - rule) >= 0
        match keyword:
            case "$ref":
                file, _, name = rule.partition("#/$defs/")
                target = self.files[file] if file else home
                return lambda value: passes(value, target["$defs"][name], target)
            case "type":
                names = [rule] if isinstance(rule, str) else rule
                types = {each for name in names for each in _TYPES[name]}
                return lambda value: type(value) in types
            case "enum":
                options = [(type(option), option) for option in rule]
                return lambda value: (type(value), value) in options
            case "pattern":
                return lambda value: type(value) is not str or bool(re.search(rule, value))
            case "required":
                return lambda value: type(value) is not dict or all(key in value for key in rule)
            case "not":
                return lambda value: not passes(value, rule, home)
            case "anyOf":
                return lambda value: any(passes(value, option, home) for option in rule)
            case "if":
                branches = {True: schema.get("then", _ANYTHING), False: schema["else"]}
                return lambda value: passes(value, branches[passes(value, rule, home)], home)
            case "items" | "propertyNames":
                holder = list if keyword == "items" else dict
                return lambda value: (
                    type(value) is not holder or all(passes(each, rule, home) for each in value)
                )
            case "prefixItems":
                return lambda value: (
                    type(value) is not list
                    or all(passes(*pair, home) for pair in zip(value, rule, strict=False))
                )
            case "additionalProperties":
                return lambda value: type(value) is not dict or self._entries(value, schema, home)
        raise NotImplementedError(f"the schema keyword {keyword}")

    def _entries(self, value: dict[str, object], schema: Schema, home: Schema) -> bool:
        named, patterns = schema.get("properties", ()), schema.get("patternProperties", ())
        for key, entry in value.items():
            if key in named:
                rule = named[key]
            else:
                matching = (patterns[pattern] for pattern in patterns if re.search(pattern, key))
                rule = next(matching, schema["additionalProperties"])
            if rule is False or not self.passes(entry, rule, home):
                return False
        return True


_ANYTHING: Schema = {}


def _all_of(tests: list[Test]) -> Test:
    if len(tests) < 2:
        return tests[0] if tests else lambda value: True
    first, rest = tests[0], _all_of(tests[1:])
    return lambda value: first(value) and rest(value)
