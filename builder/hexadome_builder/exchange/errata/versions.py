"""One version of a pack, and how its values read in one language."""

from collections.abc import Mapping, Sequence

from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.edit.yaml_writer import inline
from hexadome_builder.simulation.games.mechanics import mechanics
from hexadome_builder.wording import Wording
from hexadome_builder.wording.phrase_renderer import MessageError, figures
from hexadome_builder.wording.rich_text import plain
from hexadome_engine.common.spec import Part
from hexadome_engine.common.values import SYMBOLS, Coord, Range, Text, short_id
from hexadome_engine.model.items import Item


class Version:
    def __init__(self, pack: LoadedPack, language: str) -> None:
        self.pack = pack
        self.library = pack.library
        self.wording = Wording(pack, language)
        self.index = PackIndex(pack)

    def label(self, key: str) -> str:
        """A field's name for players."""
        return self._first_of(f"errata-field-{key}", f"card-{key}", f"doc-option-{key}") or (
            key.replace("-", " ").capitalize()
        )

    def title(self, item: Item) -> str:
        number = getattr(item, "number", None)
        return self.wording.text(item.name) + (f" ({number})" if number else "")

    def shown(self, value: object, kinds: Sequence[str] = (), key: str = "") -> str:
        """`kinds` are those of the items that the value may name, and `key` is its field's."""
        match value:
            case None:
                return ""
            case bool():
                return self.wording.label("doc-yes" if value else "doc-no")
            case Text():
                return self.wording.text(value)
            case Range():
                return figures(value)
            case Coord():
                return f"({value})"
            case str():
                return self._word(value, kinds, key)
            case Part():
                return inline(mechanics(value))
            case Mapping():
                pairs = ([self.shown(half, kinds) for half in pair] for pair in value.items())
                return "; ".join(": ".join(pair) for pair in pairs)
            case tuple() if all(each in (*SYMBOLS, *self.library.dice) for each in value):
                return plain(self.wording.pool(value)) if value else ""
            case tuple():
                return ", ".join(self.shown(each, kinds) or "–" for each in value)
        return str(value)

    def _word(self, word: str, kinds: Sequence[str], key: str) -> str:
        for kind in kinds:
            if item := self.library.of_kind(kind).get(word):
                return self.title(item)
        is_an_option = key and word.replace("-", "").isalpha()
        said = self._first_of(f"doc-{key}-{word}") if is_an_option else None
        return said or (short_id(word) if kinds else word)

    def _first_of(self, *keys: str) -> str | None:
        for key in keys:
            try:
                return self.wording.label(key)
            except MessageError:
                continue
        return None
