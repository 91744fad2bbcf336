"""Where the compiled copy of the engine is kept, and how other processes come to import it.

This process always runs the plain engine. A copy is filed under all that it was made from, so one
that is out of date is never found.
"""

import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import hexadome_engine
from hexadome_builder.common.cache import digest, digest_of_files

SOURCE = Path(hexadome_engine.__file__).parent
_RECIPE = Path(__file__).parents[1] / "simulation" / "compiling.py"


def place_in(cache: Path) -> Path:
    """The folder that holds, or would hold, this engine's copy for this Python."""
    code = digest_of_files([*SOURCE.rglob("*.py"), _RECIPE])
    python = sys.version, sysconfig.get_config_var("EXT_SUFFIX")
    return cache.absolute() / "engines" / digest(ascii((python, code)).encode())[:16]


def found_in(cache: Path | None) -> Path | None:
    if cache and (cache / "engines").is_dir() and (folder := place_in(cache)).is_dir():
        return folder
    return None


@contextmanager
def handed_down(folder: Path | None) -> Iterator[None]:
    """Processes that start meanwhile import the engine from there, as they inherit `sys.path`."""
    if folder is None:
        yield
        return
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))
