"""The published schemas are current, and work in other people's tools."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from hexadome_builder.common.data import data_folder
from hexadome_builder.packs.schema import json_schema
from hexadome_engine.model.items import Pack
from hexadome_engine.model.library import KINDS


def stock_errors(cls, text):
    files = json_schema.generate()
    registry = Registry().with_resource(
        json_schema.EFFECTS, Resource.from_contents(files[json_schema.EFFECTS])
    )
    validator = Draft202012Validator(files[json_schema.file_name(cls)], registry=registry)
    return [error.validator for error in validator.iter_errors(yaml.safe_load(text))]


def test_the_published_files_are_current():
    published = {
        file.name: json.loads(file.read_bytes()) for file in data_folder("schemas").glob("*.json")
    }
    is_current = published == json_schema.generate()
    assert is_current, "Run: python -m hexadome_builder.packs.schema"


def test_they_are_valid_and_describe_every_field():
    # Checking them all takes seconds, and these two use most of what the generator writes.
    for cls in (KINDS["boards"], KINDS["characters"]):
        Draft202012Validator.check_schema(json_schema.generate()[json_schema.file_name(cls)])
    for schema in json_schema.generate().values():
        for definition in (schema, *schema.get("$defs", {}).values()):
            fields = definition.get("then", definition).get("properties", {})
            assert all(one["description"] for one in (definition, *fields.values()))


def test_a_stock_validator_accepts_the_sample(sample):
    files = list(sample.path.rglob("*.yaml"))
    assert len(files) == 7
    for file in files:
        assert stock_errors(KINDS.get(file.parent.name, Pack), file.read_bytes()) == []


@pytest.mark.parametrize(
    ("old", "new", "errors"),
    [
        ("speed: 4", "speeed: 4", ["additionalProperties", "required"]),
        ("health: 3", "health: 0", ["minimum"]),
        ("- heal:", "- hael:", ["additionalProperties"]),
        ("    cost: 3\n", "    cost: many\n", ["type"]),
    ],
)
def test_a_stock_validator_refuses_faults(sample, old, new, errors):
    text = (sample.edit(old, new).path / "characters/lumen.yaml").read_bytes()
    assert stock_errors(KINDS["characters"], text) == errors


def test_a_file_that_extends_may_be_partial():
    changes = "attacks: {a: {cost: 1}, b: null}"
    assert stock_errors(KINDS["characters"], f"extends: core/gata\n{changes}") == []
    assert "required" in stock_errors(KINDS["characters"], changes)
