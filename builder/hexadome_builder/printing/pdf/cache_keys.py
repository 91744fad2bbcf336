"""The keys under which rendered pages are cached: a hash of all that went into them."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from hexadome_builder.common.cache import digest, digest_of_files
from hexadome_builder.common.data import data_folder


def key_of(*inputs: object) -> str:
    """A key for values whose `repr` tells all about them, as this version renders them."""
    return digest(ascii((_renderer_fingerprint(), inputs)).encode())


@cache
def templates_digest(folder: str) -> str:
    """Changes with any file under that folder of templates/."""
    return digest_of_files((data_folder("templates") / folder).rglob("*"))


@cache
def _renderer_fingerprint() -> str:
    printing = Path(__file__).parents[1]
    borrowed = ("common/templating.py", "common/english.py", "wording/rich_text.py")
    files = [*printing.rglob("*.py"), *(printing.parent / name for name in borrowed)]
    code = digest_of_files([*files, *_weasyprint_files()])
    templates = [templates_digest(folder) for folder in ("cards", "fonts", "icons")]
    return digest(ascii((code, templates)).encode())


def _weasyprint_files() -> list[Path]:
    """The one that states its version, which is quicker to read than the package's metadata."""
    spec = find_spec("weasyprint")
    return [Path(spec.origin)] if spec and spec.origin else []
