"""A field's value as the text of a cell, and back."""

import re
from collections.abc import Mapping

from hexadome_builder.common import defaults
from hexadome_builder.exchange.spreadsheets.sheet_layout import Column, is_text
from hexadome_builder.packs import LoadError
from hexadome_builder.packs.edit.yaml_writer import (
    Plain,
    Translations,
    inline,
    plain_of,
    shortest_in,
)
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.normalise import Normaliser
from hexadome_builder.packs.schema.scalars import forms_of
from hexadome_builder.packs.schema.scope import Scope
from hexadome_builder.packs.schema.shapes import Field
from hexadome_builder.packs.yaml.encoding import clean
from hexadome_builder.packs.yaml.load_errors import Faults
from hexadome_builder.packs.yaml.nodes import Document, Node, Scalar
from hexadome_builder.packs.yaml.reader import read_yaml

NONE = "none"
"""An empty list, as an empty cell stands for no field at all."""

_FLAGS = dict.fromkeys(("verdadero", "vrai", "wahr", "1"), "yes") | dict.fromkeys(
    ("falso", "faux", "falsch", "0"), "no"
)


def cells_of(fields: Mapping[str, Plain]) -> dict[Column, str | int]:
    cells: dict[Column, str | int] = {}
    for key, value in fields.items():
        if is_text(key):
            cells |= {Column(key, code): text for code, text in by_language(value).items()}
        else:
            cells[Column(key)] = _shown(value)
    return cells


def by_language(text: Plain) -> dict[str, str]:
    """Keyed as the columns are."""
    if not isinstance(text, dict):
        return {} if text is None else {"": text}
    return {"" if code == defaults.LANGUAGE else code: words for code, words in text.items()}


def as_text_field(texts: Mapping[str, str], was: Plain) -> Plain:
    if list(texts) == [""] and not isinstance(was, dict):
        return texts[""]
    return Translations({code or defaults.LANGUAGE: words for code, words in texts.items()})


def as_read(cell: str | int) -> str:
    """What an untouched cell holds once it has been through a file."""
    try:
        return clean(str(cell), "").strip()
    except LoadError:
        return str(cell)


def _shown(value: Plain) -> str | int:
    match value:
        case bool():
            return "yes" if value else "no"
        case str() | int():
            return value
        case []:
            return NONE
        case list() if all(isinstance(entry, str) for entry in value):
            return " ".join(value)
        case list() if all(isinstance(entry, dict) and entry for entry in value):
            return "\n".join(
                inline(entry)[1:-1] if len(entry) == 1 else inline(entry) for entry in value
            )
    return inline(value)


def value_of(text: str, field: Field, scope: Scope) -> Plain:
    """For any field but a text. Raises LoadError, with the loader's own messages."""
    if text.lower() in (NONE, "-", "–", "—") and isinstance(field.shape, shapes.ListOf):
        return []
    faults = Faults()
    node = _node(_usual_spelling(text, field), field, faults)
    key = _scalar(field.key)
    value = Normaliser(scope, faults).read(node, key, field.shape) if node else None
    if faults.errors or value is None:
        raise LoadError(*faults.in_order())
    return plain_of(value, field.shape, shortest_in(scope))


def _usual_spelling(text: str, field: Field) -> str:
    if field.shape is shapes.FLAG:
        return _FLAGS.get(text.lower(), text)
    if field.shape is shapes.NUMBER:
        return re.sub(r",(?=0{1,2}$)", ".", text)
    if isinstance(field.shape, shapes.ListOf) and not shapes.takes_map(field.shape):
        return " ".join(re.split(r"\s*[;+\n]\s*", text))
    return text


def _node(text: str, field: Field, faults: Faults) -> Node | None:
    is_literal = shapes.STRING in forms_of(field.shape)
    holds_fields = shapes.takes_map(field.shape) and (
        text.startswith("{") if is_literal else ":" in text or "\n" in text
    )
    if not holds_fields and (is_literal or not text.startswith("[")):
        return _scalar(text)
    if isinstance(field.shape, shapes.ListOf) and holds_fields and text[0] not in "[-":
        # One entry to a line, with no dash: a spreadsheet takes that for the start of a formula.
        text = "\n".join(
            f"{'  ' if line[:1] in ' }]' else '- '}{line}" for line in text.split("\n")
        )
    parsed = read_yaml(text.encode(), "", faults)
    return parsed.root if parsed else None


def _scalar(text: str) -> Scalar:
    return Scalar(Document("", [text]), 0, 0, 0, len(text), text, plain=False)
