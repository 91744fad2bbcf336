"""Works out which card or ability each row is about, or where a new one goes."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hexadome_builder.authoring.ids_and_numbers import id_for
from hexadome_builder.exchange.spreadsheets.cells import by_language
from hexadome_builder.exchange.spreadsheets.grids import NEW_ROWS, unreadable
from hexadome_builder.exchange.spreadsheets.rows import Row
from hexadome_builder.exchange.spreadsheets.sheet_layout import (
    ID,
    KIND,
    NAME,
    OWNER,
    REVERSE,
    ROW_KINDS,
    Address,
    Record,
    RowKind,
)
from hexadome_builder.packs import LoadedPack, LoadError
from hexadome_builder.packs.schema.scope import as_id
from hexadome_builder.packs.yaml import spellings
from hexadome_builder.packs.yaml.load_errors import Faults, listed, quoted, suggestion
from hexadome_engine.common.values import short_id

_OF_A_REVERSE = re.compile(rf"(.+?)[ .(]+{REVERSE}\)?", re.IGNORECASE)
_SKIP = "To leave a row out, start its first cell with `# `."


class Entry(NamedTuple):
    row: Row
    kind: RowKind
    address: Address


class Matcher:
    def __init__(self, pack: LoadedPack, records: Mapping[Address, Record], faults: Faults) -> None:
        self._records, self._faults = records, faults
        self._by_id: dict[str, list[Record]] = defaultdict(list)
        self._by_name: dict[str, list[Record]] = defaultdict(list)
        for record in records.values():
            self._by_id[as_id(_own_id(record))].append(record)
            for name in set(map(id_for, by_language(record.fields[NAME]).values())):
                self._by_name[name].append(record)
        self._own = {address.id for address in records if address.folder == "characters"}
        self._characters = {
            id_for(name): short_id(character.id)
            for character in pack.library.characters.values()
            for name in (*character.name.by_language.values(), short_id(character.id))
        }
        self._claimed: dict[Address, Row] = {}
        self._new_rows = 0

    def entries(self, rows: Sequence[Row]) -> list[Entry]:
        """In the order of the rows, less those that are at fault."""
        found: dict[Row, Entry] = {}
        # Characters come first, since other rows may name a new one.
        for row in sorted(rows, key=lambda row: bool(row.text(OWNER) or _is_reverse(row))):
            try:
                found[row] = self._entry(row)
            except LoadError as error:
                self._faults.add(*error.diagnostics)
            if self._new_rows > NEW_ROWS:
                message = (
                    f"This sheet has over {NEW_ROWS:,} cards and abilities that the pack doesn't."
                )
                help = "If they are all meant, import them from several sheets."
                raise unreadable(row.place.grid.file, message, help)
        return [found[row] for row in rows if row in found]

    def character(self, text: str) -> str:
        """Its id, given that or its printed name."""
        if "/" in text or as_id(text) in self._own:
            return text
        return self._characters.get(id_for(text), text)

    def _entry(self, row: Row) -> Entry:
        if not _label(row):
            raise LoadError(
                row.place.finding("This row has no id and no name.", f"Add one. {_SKIP}")
            )
        kinds = _kinds_for(row)
        record = self._existing(row, kinds)
        kind = record.kind if record else _kind_of_new(row, kinds)
        address = record.address if record else self._new_address(row, kind)
        first = self._claimed.setdefault(address, row)
        if first is not row:
            message = f"The {kind.word} {quoted(_label(row))} is also in {first.place}."
            raise LoadError(row.place.finding(message, "Keep one row, or give each its own `id`."))
        self._new_rows += record is None
        if kind.word == "character":
            self._own.add(address.id)
            self._characters[id_for(row.text(NAME))] = address.id
        return Entry(row, kind, address)

    def _existing(self, row: Row, kinds: Sequence[RowKind]) -> Record | None:
        id = row.text(ID)
        alike = self._by_id.get(as_id(id)) or self._by_id[id_for(id)] if id else None
        alike = self._by_name[id_for(_label(row))] if alike is None else alike
        found = [each for each in alike if each.kind in kinds and self._is_theirs(row, each)]
        for key, value in ((ID, id), ("number", row.text("number"))):
            narrower = [
                r for r in found if value == (_own_id(r) if key == ID else r.fields.get(key))
            ]
            found = narrower or found
        if len(found) > 1:
            message = f"{quoted(_label(row))} could be {listed(str(r.address) for r in found)}."
            help = "Say which, in a column headed `id`, `kind` or `character`."
            raise LoadError(row.place.finding(message, help))
        return found[0] if found else None

    def _is_theirs(self, row: Row, record: Record) -> bool:
        owner = row.text(OWNER)
        if record.kind.is_ability and owner:
            return self._side(owner) == record.address._replace(path=record.address.path[:-2])
        # By its id, a tactic can pass to another character. By its name, it is another card.
        if record.kind.word == "tactic" and owner and not row.text(ID):
            return short_id(as_id(self.character(owner))) == short_id(record.fields.get(OWNER, ""))
        return True

    def _side(self, owner: str) -> Address:
        reverse = _OF_A_REVERSE.fullmatch(owner)
        id = short_id(as_id(self.character(reverse[1] if reverse else owner)))
        return Address("characters", id, (REVERSE,) if reverse else ())

    def _new_address(self, row: Row, kind: RowKind) -> Address:
        id = id_for(_label(row))
        if not id:
            message = f"{quoted(_label(row))} has no letters to make an id of."
            raise LoadError(row.place.finding(message, "Give it one, in a column headed `id`."))
        if not kind.key:
            address = Address(kind.folder, id)
            is_taken = address in self._records or address in self._claimed
            if is_taken and row.text(OWNER) and not row.text(ID):
                return address._replace(id=id_for(f"{self._side(row.text(OWNER)).id} {id}"))
            if address in self._records:
                message = f"There is a {kind.word} with the id `{id}`, and another name."
                raise LoadError(
                    row.place.finding(message, "Give this row an `id`: that, or a new one.")
                )
            return address
        owner = row.text(OWNER) or ("" if kind.is_ability else row.text(ID))
        side = self._side(owner)
        if side.id not in self._own:
            message = f"This pack has no character {quoted(owner)}."
            message = message if owner else f"This {kind.word} belongs to no character."
            help = (
                f"{suggestion(owner, sorted(self._own), '')} To change another pack's character,"
                " give it a row of its own, with its id under both `id` and `extends`."
            )
            raise LoadError(row.at(OWNER).finding(message, help.strip()))
        return side._replace(path=(*side.path, kind.key, id) if kind.is_ability else (REVERSE,))


def _own_id(record: Record) -> str:
    return record.address.path[-1] if record.kind.is_ability else record.address.id


def _label(row: Row) -> str:
    names = (cell.text for column, cell in row.cells.items() if column.key == NAME and cell.text)
    return row.text(ID) or row.text(NAME) or next(names, "")


def _is_reverse(row: Row) -> bool:
    return _kind_called(row.text(KIND)) is ROW_KINDS[REVERSE]


def _kind_called(text: str) -> RowKind | None:
    return ROW_KINDS.get(spellings.word(text.lower().removesuffix("s"), ROW_KINDS) or "")


def _kinds_for(row: Row) -> list[RowKind]:
    """Those that have a field for every cell that is filled in."""
    filled = [column for column, cell in row.cells.items() if cell.text]
    kinds = [kind for kind in ROW_KINDS.values() if kind.word != REVERSE]
    if word := row.text(KIND):
        if not (said := _kind_called(word)):
            message = f"There is no kind of row {quoted(word)}."
            raise LoadError(row.at(KIND).finding(message, suggestion(word, ROW_KINDS)))
        kinds = [said]
    if fitting := [kind for kind in kinds if all(kind.takes(column.key) for column in filled)]:
        return fitting
    nearest = max(kinds, key=lambda kind: sum(kind.takes(column.key) for column in filled))
    stray = next(column for column in filled if not nearest.takes(column.key))
    others = listed(kind.word for kind in ROW_KINDS.values() if kind.takes(stray.key))
    help = f"Empty this cell. `{stray.key}` goes in a row of its own, whose `kind` is {others}."
    raise LoadError(row.at(stray).finding(f"This {nearest.word} can't have `{stray.key}`.", help))


def _kind_of_new(row: Row, kinds: Sequence[RowKind]) -> RowKind:
    if (of_tab := _kind_called(row.place.grid.tab)) in kinds and of_tab:
        return of_tab
    cards = [kind for kind in kinds if not kind.key] or kinds
    if len(cards) == 1:
        return cards[0]
    message = f"The pack has no {quoted(_label(row))} yet, and this row doesn't say what it is."
    help = f"Write {listed(kind.word for kind in cards)} in a column headed `kind`. {_SKIP}"
    raise LoadError(row.place.finding(message, help))
