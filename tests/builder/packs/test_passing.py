"""The quick test of a value against a schema agrees with `jsonschema`."""

import copy
from pathlib import Path
from random import Random

import yaml

from hexadome_builder.common.data import data_folder
from hexadome_builder.packs import schemas
from hexadome_builder.packs.schema import shapes, validation
from hexadome_builder.packs.schema.passing import Tests as SchemaTests
from hexadome_engine.model.library import KINDS

STRAYS = (None, True, 0, 1, -1, 10**6, "", "self", "1-3", "x y", [], [1], [1, 2], [[0, 0]], {})
STRAYS += ({"en": "a"}, {"english": "a"}, {"draw": {}, "heal": {}}, ["red"] * 99)


def holders(value):
    if isinstance(value, dict | list) and value:
        yield value
        for entry in value.values() if isinstance(value, dict) else value:
            yield from holders(entry)


def spoilt(value, chance):
    value = copy.deepcopy(value)
    holder = chance.choice(list(holders(value)))
    key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    if chance.random() < 0.2:
        del holder[key]
    else:
        is_new = isinstance(holder, dict) and chance.random() < 0.1
        holder[chance.choice(("extends", "stray")) if is_new else key] = chance.choice(STRAYS)
    return value


def test_it_agrees_on_real_files_and_on_spoilt_ones():
    chance, verdicts = Random(0), []
    roots = (data_folder("content"), Path(__file__).parents[2] / "packs")
    for kind, cls in KINDS.items():
        files = sorted(file for root in roots for file in root.glob(f"*/{kind}/**/*.yaml"))
        shape = shapes.record_of(cls)
        schema, tests = validation._schema(shape)
        for file in chance.sample(files, min(len(files), 10)):
            whole = yaml.safe_load(file.read_bytes())
            for value in (whole, *(spoilt(whole, chance) for _ in range(8))):
                verdicts.append(validation._validator(shape).is_valid(value))
                assert tests.passes(value, schema, schema) == verdicts[-1], value
    assert min(verdicts.count(True), verdicts.count(False)) > 100


def test_it_knows_every_keyword_in_the_schemas():
    files = schemas.generate()
    tests = SchemaTests(files)
    waiting = [(file, file) for file in files.values()]
    for schema, home in waiting:
        tests.passes(None, schema, home)
        if {"properties", "patternProperties"} & schema.keys():
            assert "additionalProperties" in schema, "properties are only read with this"
        for keyword, rule in schema.items():
            if keyword in ("$defs", "properties", "patternProperties"):
                waiting += [(each, home) for each in rule.values()]
            elif keyword in ("anyOf", "prefixItems"):
                waiting += [(each, home) for each in rule]
            elif isinstance(rule, dict):
                waiting.append((rule, home))
    assert len(waiting) > 1000
