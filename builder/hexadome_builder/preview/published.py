"""The published characters, which a fan's are measured against."""

import threading
from dataclasses import replace
from functools import cache
from typing import Any

from hexadome_builder.loading import load_packs
from hexadome_engine.content.library import KINDS, Library

_loading = threading.Lock()


def published() -> Library:
    with _loading:
        return _loaded()


@cache
def _loaded() -> Library:
    return replace(load_packs().library, examples={})


def with_published(library: Library) -> Library:
    """Where the pack corrects a die, a state or the rules, its version counts."""
    kinds: dict[str, Any] = {
        kind: {**published().of_kind(kind), **library.of_kind(kind)} for kind in KINDS
    }
    return replace(Library(**kinds), examples={})
