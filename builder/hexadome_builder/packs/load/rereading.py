"""Reads one file of a loaded pack again, which takes no longer in a large pack than in a small."""

from dataclasses import replace

from hexadome_builder.packs.load.item_reader import ItemFile, ItemReader
from hexadome_builder.packs.load.loaded import LoadedPack, files_of
from hexadome_builder.packs.schema.scope import Scope
from hexadome_builder.packs.yaml.load_errors import Faults


def with_file(
    pack: LoadedPack, old: ItemFile, data: bytes, faults: Faults, only_fields: bool = False
) -> tuple[LoadedPack, ItemFile]:
    """The pack with new contents in one file. Items that extend that one are left as they were.

    With `only_fields`, the file is not validated, and gives no item.
    """
    names = replace(pack.names, abilities=set(pack.names.abilities))
    scope = Scope(names, [each.names for each in pack.requirements])
    places = dict(pack.places)
    reader = ItemReader(pack.opened, scope, files_of(pack.requirements), places, faults)
    file = reader.read_again(old, data, pack.files, only_fields)
    files = {**pack.files, (file.kind, file.id): file}
    return replace(pack, files=files, places=places, broken=pack.broken or not file.item), file
