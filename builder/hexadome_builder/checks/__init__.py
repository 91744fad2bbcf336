"""Checks of content that has loaded."""

from hexadome_builder.diagnostics import Diagnostic
from hexadome_builder.loading import LoadedPack


def static_checks(pack: LoadedPack) -> list[Diagnostic]:
    return []
