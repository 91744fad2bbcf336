"""The keys under which rendered pages are cached: a hash of all that went into them."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path

from hexadome_builder.cache import digest
from hexadome_builder.data import data_folder


def key_of(*inputs: object) -> str:
    """A key for values whose `repr` tells all about them, as this version renders them."""
    return digest(ascii((_renderer_fingerprint(), inputs)).encode())


@cache
def templates_digest(folder: str) -> str:
    """Changes with any file under that folder of templates/."""
    return _digest_of((data_folder("templates") / folder).rglob("*"))


@cache
def _renderer_fingerprint() -> str:
    package = Path(__file__).parent
    code = _digest_of([*package.glob("*.py"), package.parent / "templating.py"])
    templates = [templates_digest(folder) for folder in ("cards", "fonts", "icons")]
    return digest(ascii((version("weasyprint"), code, templates)).encode())


def _digest_of(paths: Iterable[Path]) -> str:
    contents = sorted((path.name, digest(path.read_bytes())) for path in paths if path.is_file())
    return digest(ascii(contents).encode())
