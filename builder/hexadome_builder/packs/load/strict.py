"""Loading for those who can do nothing with a pack that has errors."""

from pathlib import Path

from hexadome_builder.common.diagnostics import errors_in
from hexadome_builder.common.reporting import harmless
from hexadome_builder.packs.load.loaded import Loaded, LoadedPack
from hexadome_builder.packs.load.packs import load_packs
from hexadome_builder.packs.yaml.faults import LoadError, UnknownTarget


def sound(loaded: Loaded) -> Loaded:
    if errors := errors_in(loaded.diagnostics):
        raise LoadError(*errors)
    return loaded


def load_one(target: str | Path) -> LoadedPack:
    return only_pack(sound(load_packs([target])), target)


def only_pack(loaded: Loaded, target: str | Path) -> LoadedPack:
    packs = loaded.packs
    if len(packs) > 1:
        raise UnknownTarget(harmless(f"`{target}` holds several packs. Name one of them."))
    return packs[0]
