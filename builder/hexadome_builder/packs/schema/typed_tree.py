"""A normalised file: a tree of typed values, each with the YAML node that it came from."""

from dataclasses import dataclass

from hexadome_builder.common.diagnostics import Span
from hexadome_builder.packs.schema.shapes import Shape
from hexadome_builder.packs.yaml.nodes import ListNode, MapNode, Node, Scalar


@dataclass(eq=False, slots=True)
class Value:
    node: Node
    key: Scalar | None

    @property
    def label(self) -> str:
        return f"`{self.key.text[:60]}`" if self.key else "This"

    @property
    def heading(self) -> Span:
        """Where it is named, or else where it starts."""
        return (self.key or self.node).span

    @property
    def span(self) -> Span:
        """The value itself if one line shows it, or else its heading."""
        is_block = isinstance(self.node, ListNode | MapNode) and not self.node.on_one_line
        is_blank = isinstance(self.node, Scalar) and self.node.is_blank
        return self.heading if is_block or is_blank else self.node.span


@dataclass(eq=False, slots=True)
class Leaf(Value):
    value: object
    json: object


@dataclass(eq=False, slots=True)
class Items(Value):
    entries: list[Value]


@dataclass(eq=False, slots=True)
class Entries(Value):
    """A part's fields, a step's verb, a map's entries or a text's languages."""

    shape: Shape
    entries: dict[str, Value]
    incomplete: bool = False
    """A key in it made no sense, so a field that seems to be missing may only be mistyped."""


@dataclass(eq=False, slots=True)
class Removal(Value):
    """`null` in a file that extends another."""


@dataclass(eq=False, slots=True)
class Faulty(Value):
    """A placeholder for a value whose error is already reported, to avoid follow-up errors."""


def as_json(value: Value) -> object:
    if isinstance(value, Leaf):
        return value.json
    if isinstance(value, Items):
        return [as_json(entry) for entry in value.entries]
    if isinstance(value, Entries):
        return {key: as_json(entry) for key, entry in value.entries.items()}
    return None
