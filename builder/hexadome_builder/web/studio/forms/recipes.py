"""The steps and abilities of existing cards, as values to start from."""

import json
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.edit.yaml_writer import Plain
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.typed_tree import Entries, Items, Value
from hexadome_builder.web.studio.forms.published_items import shipped
from hexadome_builder.web.studio.forms.values import UNREAD, value_of
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import EXAMPLE_KINDS


class Found(NamedTuple):
    value: Plain
    key: str
    item: Item


def written_in(packs: list[LoadedPack], shape: shapes.Shape) -> Iterator[Found]:
    """Every value of that shape in these packs' cards."""
    for pack in packs:
        for file in pack.files.values():
            if file.item and file.fields and file.kind not in EXAMPLE_KINDS:
                for typed in _of_shape(file.fields, shape):
                    key = typed.key.text if typed.key else ""
                    yield Found(_unmarked(value_of(typed, shape)), key, file.item)


def _of_shape(typed: Value, shape: shapes.Shape) -> Iterator[Entries]:
    if isinstance(typed, Entries) and typed.shape == shape:
        yield typed
    if isinstance(typed, Entries | Items):
        for entry in typed.entries.values() if isinstance(typed, Entries) else typed.entries:
            yield from _of_shape(entry, shape)


def _unmarked(value: Plain) -> Plain:
    """A copy is its author's own, and stands in for nothing."""
    return {key: entry for key, entry in value.items() if key not in ("stand-in", UNREAD)}


@cache
def published_steps() -> list[tuple[Plain, int]]:
    """Each with the number of times that it is used, the commonest first."""
    counts = Counter(json.dumps(found.value) for found in written_in(shipped(), shapes.Verb()))
    return [(json.loads(text), count) for text, count in counts.most_common()]
