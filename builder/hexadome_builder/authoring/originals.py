"""Finds the item that `--from` names."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hexadome_builder.authoring.naming import CannotCreate
from hexadome_builder.packs import Loaded, LoadedPack, load_packs
from hexadome_builder.packs.load.finding import packs_beside, shipped_packs
from hexadome_builder.packs.load.lookup import UnknownItem, find_among, is_an_id
from hexadome_builder.packs.load.strict import sound
from hexadome_builder.packs.schema.schemas import noun
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import KINDS


class Original(NamedTuple):
    item: Item
    pack: LoadedPack
    """One whose library has it."""


def find_original(named: str, kind: str, own: Loaded) -> Original:
    """An id, `pack/id` or a file. The pack can be one beside the user's, or any folder or zip."""
    what, home = noun(KINDS[kind]), own.packs[0]
    if named.lower().endswith((".yaml", ".yml")):
        pack = sound(load_packs([named])).packs[0]
        if not isinstance(pack.focus, KINDS[kind]):
            raise CannotCreate(f"`{named}` is not a {what}'s file.")
        return Original(pack.focus, pack)
    place, _, name = named.replace("\\", "/").rpartition("/")
    if not place or place in (each.manifest.id for each in (home, *home.requirements)):
        if any(file.name == name and not file.item for file in home.files.values()):
            sound(own)
        # A printed name here must not hide an id in another pack.
        if is_an_id(known := home.library.of_kind(kind), named):
            with suppress(UnknownItem):
                return Original(find_among(known, what, named), home)
    beside = packs_beside(home.opened.source.path)
    elsewhere = place if place in shipped_packs() or Path(place).exists() else beside.get(place)
    packs = sound(load_packs([elsewhere or place] if place else [])).packs
    holders = {
        item: pack
        for pack in (*packs, *([] if place else [home]))
        for item in pack.items
        if isinstance(item, KINDS[kind])
    }
    item = find_among({item.id: item for item in holders}, what, name)
    return Original(item, holders[item])
