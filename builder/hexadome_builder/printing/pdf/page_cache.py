"""Caches pages one by one, although many are rendered into one PDF and share its fonts."""

import json
from collections.abc import Mapping
from typing import Any

from hexadome_builder.common.cache import Cache, digest
from hexadome_builder.printing.pdf.shelf import Shelf, Shelved
from hexadome_builder.printing.pdf.xobjects import RenderedPage

Noted = tuple[RenderedPage, Any]
"""A page, and what was learnt in rendering it, as JSON gives that back."""


class PageCache:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._shelf = Shelf()
        self._pdfs: dict[str, Shelved | None] = {}

    def get(self, key: str) -> Noted | None:
        entry = self._cache.get(key)
        if entry is None:
            return None
        name, page, note = json.loads(entry)
        if name not in self._pdfs:
            stored = self._cache.get(name)
            self._pdfs[name] = None if stored is None else self._shelf.put(stored)
        pdf = self._pdfs[name]
        return None if pdf is None else (RenderedPage(pdf, page), note)

    def put(self, pdf: bytes, pages: Mapping[str, tuple[int, object]]) -> dict[str, Noted]:
        """`pages` gives each key's place in the PDF, from 0, and its note."""
        name, shelved = digest(pdf), self._shelf.put(pdf)
        self._cache.put(name, pdf)
        for key, (page, note) in pages.items():
            self._cache.put(key, json.dumps([name, page, note]).encode())
        return {key: (RenderedPage(shelved, page), note) for key, (page, note) in pages.items()}
