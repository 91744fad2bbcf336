"""A YAML file as it was typed: untyped scalars, lists and maps, with their positions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from hexadome_builder.common.diagnostics import FieldPath, Span


@dataclass(frozen=True, eq=False)
class Document:
    file: str
    lines: Sequence[str]

    def line(self, index: int) -> str:
        return self.lines[index] if index < len(self.lines) else ""

    def span(
        self, line: int, column: int = 0, end: int | None = None, path: FieldPath = ()
    ) -> Span:
        """Counts from 0, as the parser does. With no `end`, runs to the end of the line."""
        text = self.line(line)
        length = (len(text.rstrip()) if end is None else end) - column
        return Span(self.file, line + 1, column + 1, max(length, 1), text, path)


@dataclass(eq=False, slots=True)
class Node:
    document: Document
    line: int
    column: int
    end_line: int
    end_column: int
    path: FieldPath = field(default=(), kw_only=True)
    """A key has the same path as its value. An aliased node has that of its anchor."""

    @property
    def on_one_line(self) -> bool:
        return self.line == self.end_line

    @property
    def span(self) -> Span:
        end = self.end_column if self.on_one_line else None
        return self.document.span(self.line, self.column, end, self.path)

    @property
    def typed(self) -> str:
        """What the author typed for it, as far as the end of its first line."""
        end = self.end_column if self.on_one_line else None
        return self.document.line(self.line)[self.column : end]

    @property
    def rest_of_line(self) -> str:
        return self.document.line(self.end_line)[self.end_column :]

    def line_with(self, replacement: str) -> str:
        """Its line, with something else in its place."""
        rest = self.rest_of_line if self.on_one_line else ""
        return self.document.line(self.line)[: self.column] + replacement + rest


@dataclass(eq=False, slots=True)
class Scalar(Node):
    text: str
    plain: bool = True
    """Written without quotes."""
    unused_anchor: bool = False

    @property
    def is_blank(self) -> bool:
        return self.plain and not self.text

    @property
    def is_null(self) -> bool:
        # `Null` and `NULL` are left out, as either could be a card's name.
        return self.plain and self.text in ("", "~", "null")

    def piece(self, start: int, end: int) -> "Scalar":
        """Some of its text, such as one word of `green blue`."""
        text = self.text[start:end]
        offset = self.typed.find(self.text)
        first = self.column if offset < 0 else self.column + offset + start
        last = self.end_column if offset < 0 else first + len(text)
        return Scalar(self.document, self.line, first, self.line, last, text, path=self.path)


@dataclass(eq=False, slots=True)
class ListNode(Node):
    items: list[Node] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class MapNode(Node):
    pairs: list[tuple[Scalar, Node]] = field(default_factory=list)
    """Every pair as typed, repeated keys too."""


def walk_nodes(node: Node) -> Iterator[Node]:
    """The node and all those inside it, keys included, in the order of the file."""
    yield node
    if isinstance(node, ListNode):
        for item in node.items:
            yield from walk_nodes(item)
    elif isinstance(node, MapNode):
        for key, value in node.pairs:
            yield key
            yield from walk_nodes(value)
