"""The exceptions that printing raises."""

import sys
from collections.abc import Iterable

from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_engine.common.errors import HexadomeError


class PrintError(HexadomeError):
    """The content can't be printed as it is. `build` and `check` report the diagnostics."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__("\n".join(diagnostic.message for diagnostic in self.diagnostics))


class OptionError(HexadomeError):
    """The print options are wrong, or can't all be met."""


class TemplateError(HexadomeError):
    """A bundled template, font or icon is missing or damaged."""


class PictureError(HexadomeError):
    """A picture can't be used. The message follows the picture's name."""

    def __init__(self, problem: str, help: str) -> None:
        super().__init__(problem)
        self.help = help


class FontError(HexadomeError):
    """A pack's font can't be used. The message follows the file's name."""


class MissingPango(HexadomeError):
    """The system library that sets text is not installed."""


def how_to_install_pango(system: str = sys.platform, distribution: str = "") -> str:
    """`distribution` is a Linux system's ID and ID_LIKE."""
    if system == "darwin":
        return (
            "brew install pango; if it is installed already:"
            " export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib"
        )
    if system == "win32":
        return (
            "install MSYS2 from https://www.msys2.org, then in its UCRT64 shell run:"
            " pacman -S mingw-w64-ucrt-x86_64-pango"
        )
    commands = {
        "fedora": "sudo dnf install pango",
        "arch": "sudo pacman -S pango",
        "alpine": "sudo apk add pango harfbuzz-subset",
        "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
    }
    return next(
        (commands[name] for name in distribution.split() if name in commands),
        "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    )
