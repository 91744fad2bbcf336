"""YAML with no schema, such as a locale: every scalar stays the text that was typed."""

from pathlib import Path
from typing import Any

from hexadome_builder.common.diagnostics import Span
from hexadome_builder.packs.yaml import pitfalls
from hexadome_builder.packs.yaml.load_errors import Faults, LoadError, refusal
from hexadome_builder.packs.yaml.nodes import ListNode, MapNode, Node, Scalar
from hexadome_builder.packs.yaml.reader import read_yaml


def read_plain(path: str | Path) -> Any:
    """Nested dicts, lists and strings. Raises LoadError if the file has faults."""
    faults = Faults()
    try:
        parsed = read_yaml(Path(path).read_bytes(), str(path), faults)
    except OSError as error:
        message = f"This file can't be read: {error.strerror}."
        raise refusal("unreadable", message, "Check its path.", Span(str(path))) from None
    value = as_plain(parsed.root, faults) if parsed else None
    if faults.errors:
        raise LoadError(*faults.in_order())
    return value


def as_plain(node: Node, faults: Faults, lists: bool = True) -> Any:
    if isinstance(node, Scalar):
        pitfalls.text_is_cut(node, faults)
        return node.text
    if isinstance(node, ListNode):
        if not lists and not pitfalls.report_brackets_for_text(node, faults):
            faults.error("wrong-type", "This can't be a list.", "Write it as text.", node.span)
        return [as_plain(item, faults, lists) for item in node.items]
    assert isinstance(node, MapNode)
    if pitfalls.report_brackets_for_text(node, faults):
        return node.typed
    keys: dict[str, Scalar] = {}
    entries = {}
    for key, value in pitfalls.whole_pairs(node, faults):
        if key.text in keys:
            pitfalls.report_repeat(key, keys[key.text], faults)
        elif value is not None:
            keys[key.text] = key
            entries[key.text] = as_plain(value, faults, lists)
    return entries


def span_of_key(node: Node, dotted_key: str) -> Span:
    """The message under `a.b.c`, or the nearest heading above where it would be."""
    span = node.span
    while isinstance(node, MapNode):
        matching = [pair for pair in node.pairs if f"{dotted_key}.".startswith(f"{pair[0].text}.")]
        if not matching:
            break
        key, node = max(matching, key=lambda pair: len(pair[0].text))
        dotted_key = dotted_key[len(key.text) + 1 :]
        span = node.span if isinstance(node, Scalar) and node.text else key.span
    return span
