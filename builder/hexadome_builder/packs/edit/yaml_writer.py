"""Writes plain values as YAML in the shipped packs' style, quoting whatever is ambiguous."""

import json
import re
from collections.abc import Iterator

from hexadome_builder.packs.edit.plain_values import Plain, Translations

WIDTH = 100

_SAFE = re.compile(r"[^\W\d_](?:[\w .!'’&/()+-]*[\w.!'’)+])?|\d+(?:-\d+|\+)|\d+-[a-z][a-z-]*")
_RESERVED = frozenset({"yes", "no", "on", "off", "true", "false", "null"})


def inline(value: Plain, in_brackets: bool = False) -> str:
    if isinstance(value, dict):
        pairs = (f"{inline(key, True)}: {inline(entry, True)}" for key, entry in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(inline(entry, True) for entry in value)}]"
    if isinstance(value, str) and value.lower() not in _RESERVED:
        # Outside brackets, a comma is only a comma.
        signs = value if in_brackets else value[:1] + re.sub("[,;?]", ".", value[1:])
        if _SAFE.fullmatch(signs):
            return value
    return json.dumps(value, ensure_ascii=False)


def field_lines(key: str, value: Plain, indent: int = 0) -> list[str]:
    start = f"{' ' * indent}{inline(key)}:"
    if _suits_one_line(value, len(start)):
        return [f"{start} {inline(value)}"]
    return [start, *_block(value, indent + 2)]


def _block(value: Plain, indent: int) -> Iterator[str]:
    if isinstance(value, dict):
        for key, entry in value.items():
            yield from field_lines(key, entry, indent)
        return
    for entry in value:
        yield from item_lines(entry, indent)


def item_lines(entry: Plain, indent: int) -> list[str]:
    is_step = isinstance(entry, dict) and len(entry) == 1
    if not is_step and _suits_one_line(entry, indent + 1):
        return [f"{' ' * indent}- {inline(entry)}"]
    first, *rest = _block(entry, indent + 2)
    return [f"{' ' * indent}- {first.lstrip()}", *rest]


def _suits_one_line(value: Plain, used: int) -> bool:
    if not (isinstance(value, dict | list) and value):
        return True
    if _is_structure(value):
        return False
    return isinstance(value, list) or used + 1 + len(inline(value)) <= WIDTH


def _is_structure(value: Plain) -> bool:
    """Whether it holds steps or an ability, which are written in block style."""
    if isinstance(value, list):
        return any(isinstance(entry, dict) and entry for entry in value)
    if isinstance(value, dict) and not isinstance(value, Translations):
        return "name" in value or any(map(_is_structure, value.values()))
    return False
