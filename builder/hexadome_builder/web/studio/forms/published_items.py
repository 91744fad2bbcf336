"""The shipped packs, which any pack may draw on: using one of their items makes it require them."""

import threading
from dataclasses import replace
from functools import cache, lru_cache

from hexadome_builder.packs import LoadedPack, load_packs

_loading = threading.Lock()


def shipped() -> list[LoadedPack]:
    with _loading:
        return _shipped()


@cache
def _shipped() -> list[LoadedPack]:
    return load_packs(shipped_examples=False).packs


@lru_cache(maxsize=2)
def widened(pack: LoadedPack) -> LoadedPack:
    """The pack as if it required every shipped one."""
    has = {each.manifest.id for each in (pack, *pack.requirements)}
    others = [each for each in shipped() if each.manifest.id not in has]
    # A correction must come after what it corrects, which is among the pack's own requirements.
    core = [each for each in pack.requirements if not each.requirements]
    rest = [each for each in pack.requirements if each.requirements]
    return replace(pack, requirements=[*core, *others, *rest])
