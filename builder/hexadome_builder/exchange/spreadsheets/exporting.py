"""A pack's characters and tactics as tables."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from hexadome_builder.checks.base.complexity_limits import can_be_worded
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.exchange.spreadsheets.cells import cells_of
from hexadome_builder.exchange.spreadsheets.grids import Table
from hexadome_builder.exchange.spreadsheets.merging import digest, saved_log, stamp_text
from hexadome_builder.exchange.spreadsheets.sheet_layout import (
    ID,
    KEYS,
    KIND,
    OWNER,
    PRINTED,
    REVERSE,
    ROW_KINDS,
    STAMP,
    Column,
    Record,
    records_of,
)
from hexadome_builder.packs import LoadedPack
from hexadome_builder.wording import Wording
from hexadome_builder.wording.phrase_renderer import MessageError
from hexadome_builder.wording.transcript import paragraphs, transcript
from hexadome_engine.effects.abilities import Action
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.model.cards import Profile, Tactic

_Cells = Mapping[Column, str | int]

_TABS = {
    "Characters": ("character", REVERSE),
    "Abilities": ("attack", "action", "skill"),
    "Tactics": ("tactic",),
}
_FIGURES = (
    *(KIND, ID, OWNER, "name", "number", "initiative", "speed", "energy", "health"),
    *("defense", "brawn", "agility", "cost", "dice", "range", "when", "played-by"),
)
"""These come first, and are there even if no card has them. So is `do`, for new tactics."""


def tables_of(pack: LoadedPack, as_workbook: bool) -> list[Table]:
    wording, index = Wording(pack), PackIndex(pack)
    rows: list[_Cells] = []
    export = digest(saved_log(pack.opened.source.path))
    for record in records_of(pack).values():
        fields = cells_of(record.fields)
        cells = _naming(record) | fields
        cells[Column(STAMP)] = stamp_text(record.address, pack.manifest.id, export, fields)
        with suppress(KeyError, MessageError):
            if record.file.item and can_be_worded(index, record.file.item):
                cells[Column(PRINTED)] = "\n".join(_printed(record, wording))
        if not as_workbook and (reach := cells.get(Column("range"))) is not None:
            # No cell of a CSV file can be marked as text, and `1-3` would be read as a date.
            cells[Column("range")] = str(reach).replace("-", " to ")
        rows.append(cells)
    tabs = _TABS if as_workbook else {"Cards": tuple(ROW_KINDS)}
    return [_table(name, words, rows) for name, words in tabs.items()]


def _naming(record: Record) -> dict[Column, str | int]:
    id, path = record.address.id, record.address.path
    cells: dict[Column, str | int] = {Column(KIND): record.kind.word, Column(ID): id}
    if record.kind.is_ability:
        cells |= {Column(ID): path[-1], Column(OWNER): ".".join((id, *path[:-2]))}
    return cells


def _printed(record: Record, wording: Wording) -> Sequence[str]:
    match record.part:
        case Tactic() as tactic:
            return transcript(tactic, wording)
        case Profile() as profile:
            return list(paragraphs(wording.profile(profile).switches))
        case Action() as action:
            return list(paragraphs(wording.action(action, record.file.item).lines))
    assert isinstance(record.part, Skill)
    return list(paragraphs(wording.skill(record.part, record.file.item).lines))


def _table(name: str, words: Sequence[str], everything: Sequence[_Cells]) -> Table:
    rows = [row for row in everything if row[Column(KIND)] in words]
    kinds = [ROW_KINDS[word] for word in words if word != REVERSE]
    always = [Column(key) for key in (*_FIGURES, "do") if any(kind.takes(key) for kind in kinds)]
    used = {column for row in rows for column in row} - {Column(PRINTED), Column(STAMP)}
    first = [column for column in always if column.key in _FIGURES]
    rest = sorted(
        {*always, *used} - set(first),
        key=lambda column: (bool(column.language), KEYS.index(column.key), column.language),
    )
    columns = [*first, Column(PRINTED), *rest, Column(STAMP)]
    cells = [[row.get(column, "") for column in columns] for row in rows]
    return Table(name, [str(column) for column in columns], cells)
