"""The places in an item where a step could be put, for an editor that offers only what fits."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, get_type_hints

from hexadome_engine.common.spec import Part, parts_in, written_fields
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.validation import Clause, Scope


class Place(NamedTuple):
    holder: Part
    field: str
    position: int
    scope: Scope
    """What `Step.fits` is asked about."""


def places_in(part: Part, scope: Scope = frozenset()) -> Iterator[Place]:
    """Before, between and after the steps of every list, also of an empty one."""
    kind: type = type(part)
    for entry in written_fields(kind):
        inner = part.scope_for(entry.name, scope) if isinstance(part, Clause) else scope
        holds_steps = entry.name in _step_lists(kind)
        children = list(parts_in(getattr(part, entry.name)))
        for position, child in enumerate(children):
            if holds_steps:
                yield Place(part, entry.name, position, inner)
            yield from places_in(child, inner)
            inner = child.scope_after(inner) if isinstance(child, Clause) else inner
        if holds_steps:
            yield Place(part, entry.name, len(children), inner)


@cache
def _step_lists(cls: type) -> set[str]:
    return {name for name, kind in get_type_hints(cls).items() if kind == tuple[Step, ...]}
