"""The shipped packs as one library, and other items laid over a library."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from hexadome_builder.packs import load_packs
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import KINDS, Library

FOLDERS = {cls: kind for kind, cls in KINDS.items()}
_NEVER_PLAYED = ("battles", "examples", "reports", "teams")


@cache
def published_library() -> Library:
    return load_packs(shipped_examples=False).library


def with_items(library: Library, items: Iterable[Item]) -> Library:
    kinds: dict[str, Any] = {
        kind: dict(library.of_kind(kind)) for kind in KINDS if kind not in _NEVER_PLAYED
    }
    for item in items:
        kinds.get(FOLDERS[type(item)], {})[item.id] = item
    return Library(**kinds)
