"""The keys under which rendered pages are cached: a hash of all that went into a page."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from hexadome_builder.common.cache import digest, digest_of_files
from hexadome_builder.common.data import data_folder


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
