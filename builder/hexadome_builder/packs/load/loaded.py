"""The result of a load: packs, their items, and where each value was written."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from hexadome_builder.common.diagnostics import Diagnostic, Span
from hexadome_builder.packs.load.discovery import shipped_packs
from hexadome_builder.packs.load.item_reader import ItemFile, Key
from hexadome_builder.packs.load.manifests import OpenPack
from hexadome_builder.packs.schema.instantiate import SourceMap, span_in
from hexadome_builder.packs.schema.scope import PackNames
from hexadome_builder.packs.yaml.nodes import Node
from hexadome_builder.packs.yaml.schemaless import span_of_key
from hexadome_engine.common.spec import Part
from hexadome_engine.model.items import Item, Pack
from hexadome_engine.model.library import KINDS, Library


@dataclass(eq=False, repr=False)
class LoadedPack:
    manifest: Pack
    requirements: list["LoadedPack"]
    """Every pack that it requires, directly or not, each after its own requirements."""
    broken: bool
    """It or a requirement had errors. The items that failed are left out."""
    locales: Mapping[str, Mapping[str, Any]]
    opened: OpenPack
    names: PackNames
    files: Mapping[Key, ItemFile]
    locale_roots: Mapping[str, Node]
    places: SourceMap
    """Shared by all the packs of one load."""
    focus: Item | None = field(default=None, init=False)
    """The item asked for, when the target was one file."""

    def __repr__(self) -> str:
        return f"<LoadedPack {self.manifest.id}>"

    @property
    def is_shipped(self) -> bool:
        shipped = shipped_packs().get(self.manifest.id)
        return shipped is not None and shipped.resolve() == self.opened.source.path.resolve()

    @cached_property
    def library(self) -> Library:
        """Its own items and its requirements'."""
        return library_of([*self.requirements, self])

    @cached_property
    def items(self) -> list[Item]:
        """Its own items, by kind, then by printed number, then by id."""
        kinds = list(KINDS)
        built = [(file.kind, file.item) for file in self.files.values() if file.item]
        built.sort(key=lambda pair: (kinds.index(pair[0]), by_number(pair[1]), pair[1].id))
        return [item for _, item in built]

    @cached_property
    def items_by_file(self) -> dict[str, Item]:
        """Its own items, keyed by `Span.file`."""
        shown = self.opened.source.shown
        return {shown(file.path): file.item for file in self.files.values() if file.item}

    def locate(
        self,
        part: Part,
        field: str | None = None,
        index: int | str | None = None,
        *,
        position: int | None = None,
    ) -> Span:
        """Where a part was written, narrowed to a field, an entry of it, and an index in that."""
        place = self.places.get(part)
        return span_in(place, field, index, position) if place else self.opened.span

    def owner(self, item: Item) -> "LoadedPack":
        """The pack whose file gives this item."""
        for pack in (self, *self.requirements):
            if item in pack.items:
                return pack
        raise ValueError(f"{item.id} is not in the library of {self.manifest.id}")

    def read(self, relative_path: str) -> bytes:
        """One of the pack's own files. Raises LoadError for any other path."""
        return self.opened.source.read(relative_path)

    def locate_message(self, lang: str, key: str) -> Span:
        """Where one of the pack's locales has a key, whose levels are joined by dots."""
        root = self.locale_roots.get(lang)
        return span_of_key(root, key) if root else self.opened.span


@dataclass(frozen=True)
class Loaded:
    packs: list[LoadedPack]
    """Those that were asked for, each after any of them that it requires."""
    diagnostics: list[Diagnostic]
    library: Library
    """All of them and their requirements together."""


def files_of(packs: Iterable[LoadedPack]) -> dict[Key, ItemFile]:
    """A later pack's replacement takes the place of the item that it corrects."""
    return {key: file for pack in packs for key, file in pack.files.items()}


def paths_of(packs: Iterable[LoadedPack]) -> list[Path]:
    """Where they and their requirements were read from."""
    return [each.opened.source.path for pack in packs for each in (*pack.requirements, pack)]


def library_of(packs: list[LoadedPack]) -> Library:
    files = files_of(packs)
    kinds = {cls: kind for kind, cls in KINDS.items()}
    by_kind: dict[str, Any] = {kind: {} for kind in KINDS}
    for item in (item for pack in packs for item in pack.items):
        kind = kinds[type(item)]
        if current := files[kind, item.id].item:
            by_kind[kind][item.id] = current
    return Library(**by_kind)


def by_number(item: Item) -> tuple[bool, list[str]]:
    """NS2 comes before NS10, and cards without a number come last."""
    number = getattr(item, "number", None)
    runs = re.split(r"([0-9]+)", number or "")
    return number is None, [run.zfill(12) if run.isdigit() else run for run in runs]
