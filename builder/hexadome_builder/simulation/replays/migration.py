"""Cards as release 0.1 understood them, for the games that it saved."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from hexadome_builder.packs import Loaded
from hexadome_builder.packs.load.loader import load_former
from hexadome_engine.common.spec import Part, written_fields
from hexadome_engine.model.library import KINDS, Library

_FALSE_WAS_IGNORED = ("free", "in_range", "other")
"""Fields of a selector in which `false` meant the same as leaving them out."""


def load_as_understood(targets: Sequence[str | Path]) -> Loaded:
    loaded = load_former(targets)
    kinds = {kind: _migrated(loaded.library.of_kind(kind)) for kind in KINDS}
    return replace(loaded, library=Library(**kinds))


def _migrated(value: Any) -> Any:
    """What needs no change stays the same object, which its pack can still locate."""
    if isinstance(value, Part):
        changed = {}
        for field in written_fields(type(value)):
            held = getattr(value, field.name)
            is_ignored = held is False and field.name in _FALSE_WAS_IGNORED
            if (now := field.default if is_ignored else _migrated(held)) is not held:
                changed[field.name] = now
        return replace(value, **changed) if changed else value  # type: ignore[type-var]
    if isinstance(value, Mapping):
        entries = {key: _migrated(entry) for key, entry in value.items()}
        return value if entries == value else entries
    if isinstance(value, tuple):
        items = tuple(map(_migrated, value))
        return value if items == value else items
    return value
