"""The published characters, which a fan's are measured against."""

import threading

from hexadome_builder.simulation.playtest.environment import published_library, with_items
from hexadome_engine.model.library import Library

_loading = threading.Lock()


def published() -> Library:
    with _loading:
        return published_library()


def with_published(library: Library) -> Library:
    """Where the pack corrects a die, a state or the rules, its version counts."""
    return with_items(published(), library.items())
