"""Caches pages one by one, although many are rendered into one PDF and share its fonts."""

import json
from collections.abc import Mapping
from typing import Any

from hexadome_builder.common.cache import Cache, digest
from hexadome_builder.printing.pdf.xobjects import RenderedPage

CachedPage = tuple[RenderedPage, Any]
"""A page, and the note that was stored with it as JSON."""


class PageCache:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._pdfs: dict[str, bytes | None] = {}

    def get(self, key: str) -> CachedPage | None:
        entry = self._cache.get(key)
        if entry is None:
            return None
        name, page, note = json.loads(entry)
        if name not in self._pdfs:
            self._pdfs[name] = self._cache.get(name)
        pdf = self._pdfs[name]
        return None if pdf is None else (RenderedPage(pdf, page), note)

    def put(self, pdf: bytes, pages: Mapping[str, tuple[int, object]]) -> dict[str, CachedPage]:
        """`pages` gives each key's place in the PDF, from 0, and its note."""
        name = digest(pdf)
        self._cache.put(name, pdf)
        for key, (page, note) in pages.items():
            self._cache.put(key, json.dumps([name, page, note]).encode())
        return {key: (RenderedPage(pdf, page), note) for key, (page, note) in pages.items()}
