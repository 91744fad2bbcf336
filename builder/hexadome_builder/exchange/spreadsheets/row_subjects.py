"""What each row stands for: a character, one of its abilities, or a tactic."""

from collections.abc import Iterator
from typing import NamedTuple

from hexadome_builder.exchange.spreadsheets.columns import REVERSE, ROW_KINDS, RowKind
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.edit.plain_values import Plain, fields_of, scope_of, shortest_in
from hexadome_builder.packs.load.item_reader import ItemFile
from hexadome_engine.common.spec import Part


class Address(NamedTuple):
    folder: str
    id: str
    """The file's."""
    path: tuple[str, ...] = ()
    """The keys that lead to it in the file."""

    def __str__(self) -> str:
        return ".".join((self.id, *self.path))


class Record(NamedTuple):
    kind: RowKind
    address: Address
    fields: dict[str, Plain]
    """Those that its row can hold, inherited or not."""
    file: ItemFile
    part: Part


def records_of(pack: LoadedPack) -> dict[Address, Record]:
    """In the order of the printed numbers, with each character's abilities after it."""
    files = {file.item: file for file in pack.files.values()}
    name = shortest_in(scope_of(pack))
    found: dict[Address, Record] = {}
    for item in pack.items:
        file = files[item]
        for kind in ROW_KINDS.values():
            if kind.folder == file.kind and not kind.key:
                fields = fields_of(file, name)
                # As typed: a shorter name might be this very file's.
                fields |= {"extends": file.extends.text} if file.extends else {}
                address = Address(file.kind, file.name)
                found |= {each.address: each for each in _within(kind, address, fields, file, item)}
    return found


def _within(
    kind: RowKind, address: Address, fields: dict[str, Plain], file: ItemFile, part: Part
) -> Iterator[Record]:
    yield Record(kind, address, {k: v for k, v in fields.items() if k in kind.fields}, file, part)
    for inner in (each for each in ROW_KINDS.values() if each.is_ability):
        for key, ability in fields.get(inner.key, {}).items():
            within = address._replace(path=(*address.path, inner.key, key))
            yield from _within(inner, within, ability, file, getattr(part, inner.key)[key])
    if REVERSE in fields:
        other, side = address._replace(path=(REVERSE,)), getattr(part, REVERSE)
        yield from _within(ROW_KINDS[REVERSE], other, fields[REVERSE], file, side)
