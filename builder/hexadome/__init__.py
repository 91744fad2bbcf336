"""Load, check, play and print Aristeia! packs from Python. docs/api.md is the manual.

The names below are kept from release to release. Those of other packages may change.
"""

from importlib.metadata import version

from hexadome._actions import build, check, load, play
from hexadome._results import Build, Diagnostic, Game, Item, Pack, PackError, Replacement, Report
from hexadome_engine.common.errors import HexadomeError

__version__ = version("hexadome")

__all__ = [
    "Build",
    "Diagnostic",
    "Game",
    "HexadomeError",
    "Item",
    "Pack",
    "PackError",
    "Replacement",
    "Report",
    "build",
    "check",
    "load",
    "play",
]
