"""Does without a sound file's tree, which is many times its item's size, until it is asked for."""

from dataclasses import dataclass
from functools import cached_property

from hexadome_builder.packs.schema.instantiate import SourceMap, build
from hexadome_builder.packs.schema.normalise import Normaliser
from hexadome_builder.packs.schema.scope import Scope
from hexadome_builder.packs.schema.shapes import record_of
from hexadome_builder.packs.schema.typed_tree import Entries
from hexadome_builder.packs.yaml.encoding import decode
from hexadome_builder.packs.yaml.load_errors import Faults, LoadError
from hexadome_builder.packs.yaml.nodes import Node
from hexadome_builder.packs.yaml.reader import read_yaml
from hexadome_engine.common.spec import Part, walk
from hexadome_engine.model.items import Item


def stands_alone(data: bytes) -> bool:
    """Whether it is plain, before parsing, that a file has no `extends` and no alias."""
    try:
        text = decode(data, "").lower()
    except LoadError:
        return False
    # A backslash could spell the key in escapes.
    return not ("extends" in text or "\\" in text or ("&" in text and "*" in text))


@dataclass(eq=False)
class Folded:
    """The bytes that an item came from, without a fault and without `extends`."""

    item: Item
    data: bytes
    shown: str
    """The file, as spans name it."""
    scope: Scope
    fingerprint: str
    """Differs whenever the item could."""

    @cached_property
    def fields(self) -> Entries:
        faults = Faults()
        parsed = read_yaml(self.data, self.shown, faults)
        assert parsed
        fields = Normaliser(self.scope, faults).read(parsed.root, None, record_of(type(self.item)))
        assert isinstance(fields, Entries)
        return fields

    @property
    def root(self) -> Node:
        return self.fields.node

    def get(self, part: Part) -> Entries | None:
        """Where one of the item's parts was written."""
        return self._places[part]

    @cached_property
    def _places(self) -> dict[Part, Entries | None]:
        places = SourceMap()
        twin = build(self.fields, self.item.id, places, Faults())
        assert isinstance(twin, Item)
        pairs = zip(walk(self.item), walk(twin), strict=True)
        return {part: places.get(copy) for part, copy in pairs}
