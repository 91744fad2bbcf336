"""Builds nodes from the YAML parser's events.

The stock loaders guess types (`No`, `010`), drop repeated keys, forget positions and expand alias
bombs. Their parser does none of that, so only the parser is used.
"""

import sys
from dataclasses import dataclass
from typing import Any

import yaml

from hexadome_builder.common.diagnostics import FieldPath, Span
from hexadome_builder.packs.yaml import limits
from hexadome_builder.packs.yaml.load_errors import LoadError, refusal
from hexadome_builder.packs.yaml.nodes import Document, ListNode, MapNode, Node, Scalar

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_STRING_TAG = "tag:yaml.org,2002:str"
_CHARACTERS_PER_VALUE = 50
"""A long text weighs as much as several values when an alias repeats it."""


class BadSyntax(Exception):
    def __init__(self, problem: str, line: int, column: int, opened_on: int | None = None) -> None:
        self.problem = problem
        self.line = line
        self.column = column
        self.opened_on = opened_on
        """The line of the bracket, quote or key that was still open."""


@dataclass(frozen=True)
class Tree:
    root: Node
    aliased_values: int


@dataclass(slots=True)
class _Measured:
    node: Node
    values: int = 1
    height: int = 0


def parse(text: str, document: Document) -> Tree:
    """Raises BadSyntax for what an edit of one line may fix, and LoadError for the rest."""
    try:
        return _Builder(text, document).tree()
    except yaml.MarkedYAMLError as error:
        mark, opening = error.problem_mark, error.context_mark
        line, column = (mark.line, mark.column) if mark else (0, 0)
        if "nesting depth" in (error.problem or ""):  # the parser looked ahead to its own limit
            raise _too_deep(document.span(line, column, column + 1)) from None
        in_block = "a block" in (error.context or "")
        opened_on = opening.line if opening and not in_block else None
        raise BadSyntax(error.problem or "", line, column, opened_on) from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise BadSyntax(str(error), 0, 0) from None


class _Builder:
    def __init__(self, text: str, document: Document) -> None:
        self._next: Any = _LOADER(text).get_event
        self._document = document
        self._anchors: dict[str, _Measured] = {}
        self._values = 0
        self._aliased = 0

    def tree(self) -> Tree:
        roots: list[Node] = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, ()).node
                if not (isinstance(node, Scalar) and node.is_blank):
                    roots.append(node)
            if len(roots) > 1:
                raise refusal(
                    "several-documents",
                    "A second item starts here, after a `---` line.",
                    "A file holds one item. Move this one to its own file, or delete the `---`.",
                    roots[1].span,
                )
        return Tree(roots[0] if roots else Scalar(self._document, 0, 0, 0, 0, ""), self._aliased)

    def _node(self, event: Any, path: FieldPath) -> _Measured:
        start, end = event.start_mark, event.end_mark
        place = (self._document, start.line, start.column, end.line, end.column)
        self._values += 1
        if self._values > limits.VALUES_IN_FILE:
            message = f"This file holds over {limits.VALUES_IN_FILE:,} values."
            raise refusal(
                "too-big", message, "Split it into several items.", Node(*place, path=path).span
            )
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), Node(*place, path=path))
        if event.tag not in (None, _STRING_TAG):
            raise BadSyntax("a value can't start with `!`", start.line, start.column)
        if isinstance(event, yaml.ScalarEvent):
            text = sys.intern(event.value)  # Every file repeats the same few words.
            scalar = Scalar(
                *place, text, not (event.style or event.tag), bool(event.anchor), path=path
            )
            measured = _Measured(scalar, 1 + len(event.value) // _CHARACTERS_PER_VALUE)
        elif isinstance(event, yaml.SequenceStartEvent):
            measured = self._collection(ListNode(*place, path=path), bool(event.flow_style))
        else:
            measured = self._collection(MapNode(*place, path=path), bool(event.flow_style))
        if event.anchor:
            self._anchors[event.anchor] = measured
        return measured

    def _collection(self, node: ListNode | MapNode, in_brackets: bool) -> _Measured:
        _check_depth(len(node.path) + 1, node)
        measured = _Measured(node, height=1)
        children: list[Node] = []
        while not isinstance(event := self._next(), yaml.CollectionEndEvent):
            step: str | int = len(children)
            if isinstance(node, MapNode):
                is_key = len(children) % 2 == 0
                step = getattr(event, "value", "") if is_key else getattr(children[-1], "text", "")
            child = self._node(event, (*node.path, step))
            children.append(child.node)
            measured.values += child.values
            measured.height = max(measured.height, child.height + 1)
        end: Any = event.end_mark
        node.end_line = end.line if in_brackets else max(end.line, node.line + 1)
        node.end_column = end.column
        if isinstance(node, ListNode):
            node.items = children
        else:
            node.pairs = _pairs(children)
        return measured

    def _alias(self, name: str, place: Node) -> _Measured:
        measured = self._anchors.get(name)
        if measured is None:
            problem = f"`*{name}` repeats a value marked `&{name}`, and there is none above it"
            raise BadSyntax(problem, place.line, place.column)
        _check_depth(len(place.path) + measured.height, place)
        self._aliased += measured.values
        if self._aliased > limits.ALIASED_VALUES_IN_FILE:
            raise refusal(
                "too-many-aliases",
                f"The aliases in this file repeat over {limits.ALIASED_VALUES_IN_FILE:,} values.",
                "Use fewer aliases (`*name`) of values that hold aliases themselves.",
                place.span,
            )
        if isinstance(measured.node, Scalar):
            measured.node.unused_anchor = False
        return measured


def _check_depth(depth: int, node: Node) -> None:
    if depth > limits.NESTING:
        raise _too_deep(node.span)


def _too_deep(span: Span) -> LoadError:
    message = f"Lists and fields are nested more than {limits.NESTING} deep here."
    help = "Look for brackets that open and never close, or split the effect in two."
    return refusal("too-deep", message, help, span)


def _pairs(children: list[Node]) -> list[tuple[Scalar, Node]]:
    """A map's own pairs, and those that `<<: *anchor` brings and it does not restate."""
    pairs: list[tuple[Scalar, Node]] = []
    merged: list[Node] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise BadSyntax("a field's name can't be in brackets", key.line, key.column)
        if key.plain and key.text == "<<":
            merged += value.items if isinstance(value, ListNode) else [value]
        else:
            pairs.append((key, value))
    for source in merged:
        if not isinstance(source, MapNode):
            raise BadSyntax("`<<` takes an alias of some fields", source.line, source.column)
        taken = {key.text for key, _ in pairs}
        pairs += [pair for pair in source.pairs if pair[0].text not in taken]
    return pairs
