"""Remembers, between runs, the items of files in which the loader found nothing to report.

Such an item follows from its file's bytes, the names in scope and the code, which make its key.
A file with any finding is never remembered, so no warning can be lost.
"""

import json
import sys
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

import hexadome_engine
from hexadome_builder.common import diagnostics
from hexadome_builder.common.cache import Cache, digest, digest_of_files
from hexadome_builder.common.data import data_folder
from hexadome_builder.packs.schema.recipes import made_from, recipe_for
from hexadome_builder.packs.schema.scope import Scope
from hexadome_engine.common.spec import Part
from hexadome_engine.model.items import Item


class Recalled(NamedTuple):
    item: Item
    parts: list[Part]
    abilities: list[str]
    """The ids of those that the file declares."""


class Memo:
    """For one pack, whose scope's ids are settled."""

    def __init__(self, cache: Cache, scope: Scope) -> None:
        names = [(each.pack, each.ids) for each in scope.packs]
        self._cache = cache
        self._key = digest(json.dumps([loader_fingerprint(), names, scope.complete]).encode())
        self._earlier: dict[str, tuple[str, list[str]]] = json.loads(cache.get(self._key) or "{}")
        self._current: dict[str, tuple[str, list[str]]] = {}

    def fingerprint(self, kind: str, name: str, data: bytes) -> str:
        return digest(f"{self._key} {kind}/{name} ".encode(errors="surrogatepass") + data)

    def recall(self, fingerprint: str) -> Recalled | None:
        if fingerprint not in self._earlier:
            return None
        recipe, abilities = self._current[fingerprint] = self._earlier[fingerprint]
        *_, item = parts = made_from(recipe)
        assert isinstance(item, Item)
        return Recalled(item, parts, abilities)

    def note(self, fingerprint: str, item: Item, abilities: Collection[str]) -> None:
        if self._cache.keeps_anything:
            self._current[fingerprint] = recipe_for(item), sorted(abilities)

    def save(self) -> None:
        if self._current.keys() != self._earlier.keys():
            self._cache.put(self._key, json.dumps(self._current).encode())


@cache
def loader_fingerprint() -> tuple[str, ...]:
    folders = Path(hexadome_engine.__file__).parent, Path(__file__).parents[1]
    code = [file for folder in folders for file in folder.rglob("*.py")]
    code.append(Path(diagnostics.__file__))  # A near name decides how a short form is read.
    return (
        digest_of_files([*code, *data_folder("schemas").iterdir()]),
        yaml.__version__,
        sys.version,
    )
