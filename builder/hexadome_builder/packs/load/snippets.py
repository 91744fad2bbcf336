"""Reads a piece of content from a string, for tests and the samples in the docs."""

from typing import Any

from hexadome_builder.packs.load.items import report_unknown_ability, settle_abilities
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.building import Places, build
from hexadome_builder.packs.schema.names import Scope
from hexadome_builder.packs.schema.normalise import Normaliser
from hexadome_builder.packs.schema.validation import validate
from hexadome_builder.packs.yaml.faults import Faults, LoadError
from hexadome_builder.packs.yaml.syntax import read_yaml
from hexadome_engine.model.library import Library


def parse_part(hint: Any, yaml_text: str, library: Library, id: str = "sample/sample") -> Any:
    """A value of any type that a field can have. Raises LoadError if the text has faults."""
    faults, shape, scope = Faults(), shapes.shape_of(hint), Scope.of_library(library)
    part = None
    if parsed := read_yaml(yaml_text.encode(), "<text>", faults):
        normaliser = Normaliser(scope, faults)
        value = normaliser.read(parsed.root, None, shape)
        validate(value, shape, faults)
        known = scope.abilities() | normaliser.abilities_declared
        for node in settle_abilities(normaliser.abilities_named, known, scope):
            report_unknown_ability(node, known, scope, faults)
        if not faults.errors:
            part = build(value, id, Places(), faults)
    if faults.errors:
        raise LoadError(*faults.in_order())
    return part
