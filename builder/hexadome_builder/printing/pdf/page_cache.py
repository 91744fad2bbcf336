"""The cache of rendered pages, and its keys: a hash of all that went into a page."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from hexadome_builder.common.cache import Cache, digest, digest_of_files
from hexadome_builder.common.data import data_folder
from hexadome_builder.printing.pdf.xobjects import RenderedPage

CachedPage = tuple[RenderedPage, Any]
"""A page, and the note that was stored with it as JSON."""


class PageCache:
    """Caches pages one by one, although many are rendered into one PDF and share its fonts."""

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


def key_of(*inputs: object) -> str:
    """Hashes the inputs' `repr`, which must show all their state, with the rendering code."""
    return digest(ascii((_renderer_fingerprint(), inputs)).encode())


@cache
def templates_digest(folder: str) -> str:
    """Changes with any file under that folder of templates/."""
    return digest_of_files((data_folder("templates") / folder).rglob("*"))


@cache
def _renderer_fingerprint() -> str:
    printing = Path(__file__).parents[1]
    also_used = ("common/templating.py", "common/english.py", "wording/rich_text.py")
    files = [*printing.rglob("*.py"), *(printing.parent / name for name in also_used)]
    code = digest_of_files([*files, *_weasyprint_files()])
    templates = [templates_digest(folder) for folder in ("cards", "fonts", "icons")]
    return digest(ascii((code, templates)).encode())


def _weasyprint_files() -> list[Path]:
    """Its `__init__.py`, which has its version and is quicker to read than its metadata."""
    spec = find_spec("weasyprint")
    return [Path(spec.origin)] if spec and spec.origin else []
