"""Finds the mistakes that are valid YAML but drop or move some of what the author wrote."""

import re
from collections.abc import Iterator

from hexadome_builder.packs.yaml.encoding import CONTROL_CHARACTER
from hexadome_builder.packs.yaml.load_errors import Faults, in_quotes, quoted, write_line
from hexadome_builder.packs.yaml.nodes import ListNode, MapNode, Node, Scalar

_HASH_TEXT = re.compile(r"\s*#[^\s#]\S*(\s+(?!#\s)\S+)*")


def text_is_cut(node: Scalar, faults: Faults) -> bool:
    """Reports text of which YAML takes a part for a comment or an anchor."""
    if CONTROL_CHARACTER.search(node.text):
        help = "A backslash inside double quotes starts a code. Use single quotes instead."
        faults.error("bad-text", "This text holds a control character.", help, node.span)
    elif node.unused_anchor:
        message = "Text that starts with `&` needs quotes, or YAML drops its first word."
        fixed = write_line(node.line_with(in_quotes(node.typed)))
        faults.error("needs-quotes", message, fixed, node.span)
    elif node.plain and (lost := _HASH_TEXT.match(node.rest_of_line)):
        line = node.document.line(node.end_line)
        start = node.column if node.on_one_line else len(line) - len(line.lstrip())
        end = node.end_column + lost.end()
        faults.error(
            "needs-quotes",
            f"`#` starts a comment, so {quoted(lost[0].strip())} would be dropped.",
            write_line(f"{line[:start].rstrip()} {in_quotes(line[start:end].strip())}")
            + "\nIf it is a comment, put a space after the `#`.",
            node.document.span(node.end_line, line.index("#", node.end_column), end, node.path),
        )
    else:
        return False
    return True


def report_brackets_for_text(node: Node, faults: Faults) -> bool:
    """Reports `[success]` and `{who}`, which YAML reads as a list and as fields."""
    is_blank_map = (
        isinstance(node, MapNode) and len(node.pairs) == 1 and _lacks_colon(*node.pairs[0])
    )
    if not (node.on_one_line and (isinstance(node, ListNode) or is_blank_map)):
        return False
    message = f"Text that starts with `{node.typed[:1]}` needs quotes, or YAML takes it apart."
    fixed = write_line(node.line_with(in_quotes(node.typed)))
    faults.error("needs-quotes", message, fixed, node.span)
    return True


def whole_pairs(node: MapNode, faults: Faults) -> Iterator[tuple[Scalar, Node | None]]:
    """A map's pairs, with None for a value that a stray comma or colon inside { } has broken."""
    pairs, index = node.pairs, 0
    while index < len(pairs):
        key, value = pairs[index]
        index += 1
        if _lacks_colon(key, value) and (found := re.match(r"([\w-]+)(?::| +)(\S.*)", key.text)):
            sign = "a space after its colon" if ":" in key.text else "a colon after its name"
            fixed = write_line(key.line_with(f"{found[1]}: {found[2]}"))
            faults.error("missing-space", f"This field needs {sign}.", fixed, key.span)
            yield key.piece(0, found.end(1)), None
            continue
        strays: list[Scalar] = []
        while isinstance(value, Scalar) and value.plain and value.text and index < len(pairs):
            stray = pairs[index][0]
            if not _lacks_colon(*pairs[index]) or re.match(r"[a-z-]+:", stray.text):
                break
            strays.append(stray)
            index += 1
        if strays:
            _report_comma(value, strays, faults)
        yield key, None if strays else value


def _lacks_colon(key: Scalar, value: Node) -> bool:
    blank = isinstance(value, Scalar) and value.is_blank
    return blank and not key.rest_of_line.lstrip().startswith(":")


def _report_comma(value: Node, strays: list[Scalar], faults: Faults) -> None:
    help = "Put quotes around the whole value."
    if value.line == strays[-1].end_line:
        whole = Node(value.document, value.line, value.column, value.line, strays[-1].end_column)
        help = write_line(whole.line_with(in_quotes(whole.typed)))
    message = f"Inside {{ }} a comma ends the value, so {quoted(strays[0].text)} would be cut off."
    faults.error("needs-quotes", message, help, strays[0].span)


def report_repeat(key: Scalar, first: Scalar, faults: Faults) -> None:
    faults.error(
        "duplicate-key",
        f"{quoted(key.text)} is written twice, on lines {first.line + 1} and {key.line + 1}.",
        f"Keep one of them. The first is at {first.span}.",
        key.span,
    )
