"""Missions whose tables, markers or references don't add up."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.checks.static.scenarios import BAD_HEX, NO_SCORE, not_open, unknown_zone
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_engine.common.spec import Part, walk, written_fields
from hexadome_engine.common.values import DIE_SIDES, Range, short_id
from hexadome_engine.model.battles import Battle
from hexadome_engine.model.components import Board
from hexadome_engine.model.items import Item
from hexadome_engine.model.missions import LayoutRow, Mission, StoneRow
from hexadome_engine.model.objectives import Form, Naming, Objective, Trait, UnitFilter
from hexadome_engine.model.scenarios import Scenario

BAD_DIE_TABLE = Code(
    "bad-die-table",
    ("error",),
    """A table that is read with a die has a gap, an overlap, or a row that names nothing.

    Each result from 1 to 6 needs exactly one row.
    """,
    """
    == pack.yaml
    format: 1
    id: sample
    name: Sample
    requires: [team-play]
    == scenarios/dig.yaml
    extends: team-play/last-breath
    mission:
      stone:
        - {die: [1, 2], markers: [1], points: 6}
        - {die: [<4, 5, 6|3, 4, 5, 6>], markers: [2], points: 6}
    """,
)
MISSION_MISMATCH = Code(
    "mission-mismatch",
    ("error",),
    """A mission or an objective uses something that is made for another purpose.

    HexaDome items and tabletop ones don't mix, `primaries` lists only objectives that have
    `primary: true`, and a HexaDome trait needs a test that a character's card can pass.
    """,
    """
    == pack.yaml
    format: 1
    id: sample
    name: Sample
    requires: [team-play]
    == scenarios/dig.yaml
    extends: team-play/last-breath
    mission:
      primaries: [<headhunter|hold-and-destroy>]
    """,
)


def mission_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    if isinstance(item, Objective):
        yield from _objective(index, item)
    if not isinstance(item, Scenario | Battle):
        return
    form: Form = "tabletop" if isinstance(item, Battle) else "hexadome"
    yield from _of_form(index, item, "format", "formats", form)
    if (mission := item.mission) is None:
        return
    yield from _objectives(index, item, mission, form)
    yield from _die_table(index, mission, "layouts", mission.layouts)
    yield from _die_table(index, mission, "stone", mission.stone)
    yield from _stone(index, mission)
    for position, coord in enumerate(mission.markers):
        if coord in mission.markers[:position]:
            span = index.locate(mission, "markers", position)
            yield BAD_HEX.at(span, f"There are two markers at {coord}.", "Move one of them.")
    if isinstance(item, Battle):
        yield from _on_table(index, item)
    elif board := index.library.boards.get(item.board):
        yield from _on_board(index, mission, board)


def _of_form(
    index: PackIndex, part: Part, field: str, kind: str, form: Form
) -> Iterator[Diagnostic]:
    ids = getattr(part, field) or ()
    for position, id in enumerate([ids] if isinstance(ids, str) else ids):
        if (theirs := getattr(index.library.of_kind(kind).get(id), "form", form)) != form:
            message = f"`{id}` has `form: {theirs}`, and this is for `{form}`."
            span = index.locate(part, field, position)
            yield MISSION_MISMATCH.at(span, message, "Name one of this form, or write one.")


def _objective(index: PackIndex, objective: Objective) -> Iterator[Diagnostic]:
    yield from _of_form(index, objective, "bars", "objectives", objective.form)
    for part in walk(objective) if objective.form == "hexadome" else ():
        fields = {UnitFilter: ("with_", "without"), Naming: ("traits",)}.get(type(part), ())
        for field in fields:
            for position, id in enumerate(getattr(part, field)):
                if (trait := index.library.traits.get(id)) and not _has_tests(trait):
                    yield MISSION_MISMATCH.at(
                        index.locate(part, field, position),
                        f"No character can have `{short_id(id)}`: it is a tabletop keyword.",
                        "Give the trait a test, such as `speed: 5+`.",
                    )


def _has_tests(trait: Trait) -> bool:
    return any(isinstance(getattr(trait, field.name), Range) for field in written_fields(Trait))


def _objectives(
    index: PackIndex, item: Scenario | Battle, mission: Mission, form: Form
) -> Iterator[Diagnostic]:
    library, locate = index.library, index.locate
    yield from _of_form(index, mission, "primaries", "objectives", form)
    yield from _of_form(index, mission, "stratagems", "stratagems", form)
    for position, id in enumerate(mission.primaries):
        span, primary = locate(mission, "primaries", position), library.objectives.get(id)
        if primary and not primary.primary:
            message = f"`{short_id(id)}` is a secondary, which players pick for themselves."
            yield MISSION_MISMATCH.at(
                span, message, "List only objectives that have `primary: true`."
            )
        elif id in mission.primaries[:position]:
            yield MISSION_MISMATCH.at(span, f"`{short_id(id)}` is listed twice.", "List it once.")
        elif primary and not mission.markers and any(r.count == "markers" for r in primary.scoring):
            message = f"`{short_id(id)}` pays for markers, and the mission has none."
            yield NO_SCORE.at(span, message, "Give it some `markers`.", "warning")
    format = library.formats.get(item.format or "")
    needed = mission.secondaries * (2 if format and "secondaries" in format.unshared else 1)
    if not index.pack.broken and (known := len(library.secondaries(form))) < needed:
        message = f"A side needs {needed} different secondaries, and there are {known}."
        help = "Write more under objectives/, require a pack that has some, or lower this."
        yield NO_SCORE.at(locate(mission, "secondaries"), message, help)


def _die_table(
    index: PackIndex, mission: Mission, field: str, rows: Sequence[LayoutRow | StoneRow]
) -> Iterator[Diagnostic]:
    seen: Counter[int] = Counter()
    for row in rows:
        for position, result in enumerate(row.die):
            seen[result] += 1
            span = index.locate(row, "die", position)
            if not 1 <= result <= DIE_SIDES:
                yield BAD_DIE_TABLE.at(span, f"The die has no {result}.", "Write 1 to 6.")
            elif seen[result] > 1:
                yield BAD_DIE_TABLE.at(span, f"A {result} is given twice.", "Keep it in one row.")
    if rows and (gaps := [str(n) for n in range(1, DIE_SIDES + 1) if n not in seen]):
        message = f"Nothing says what a {' or a '.join(gaps)} gives."
        yield BAD_DIE_TABLE.at(index.locate(rows[-1], "die"), message, f"Add it to `{field}`.")


def _stone(index: PackIndex, mission: Mission) -> Iterator[Diagnostic]:
    count = len(mission.markers)
    for row in mission.stone:
        for position, marker in enumerate(row.markers):
            span = index.locate(row, "markers", position)
            if not 1 <= marker <= count:
                message = f"There is no marker {marker}: the mission has {count}."
                yield BAD_DIE_TABLE.at(span, message, "They are numbered from 1, as listed.")
            elif marker in row.markers[:position]:
                yield BAD_DIE_TABLE.at(span, f"Marker {marker} is given twice.", "List it once.")


def _on_board(index: PackIndex, mission: Mission, board: Board) -> Iterator[Diagnostic]:
    for position, coord in enumerate(mission.markers):
        yield from not_open(board, coord, index.locate(mission, "markers", position))
    for layout in mission.layouts:
        span, zone = index.locate(layout, "zone"), board.zones.get(layout.zone)
        yield from unknown_zone(board, layout.zone, span)
        if zone and zone.opposite is None:
            message = f"Nobody deploys in zone `{layout.zone}`: it has no opposite."
            yield BAD_DIE_TABLE.at(span, message, "Name a deployment zone.")


def _on_table(index: PackIndex, battle: Battle) -> Iterator[Diagnostic]:
    for position, (x, y) in enumerate(battle.mission.markers):
        if 2 * abs(x) > battle.width or 2 * abs(y) > battle.depth:
            help = f"Keep within {battle.width // 2} and {battle.depth // 2} of the centre."
            span = index.locate(battle.mission, "markers", position)
            yield BAD_HEX.at(span, f"The marker at {x},{y} is off the table.", help)
    if 2 * battle.zone_depth >= battle.depth:
        help = f"Write less than {battle.depth // 2}."
        yield BAD_HEX.at(index.locate(battle, "zone_depth"), "The two zones meet.", help)
    if battle.mission.layouts:
        message = "A table has one layout: the zones lie along its long edges."
        yield MISSION_MISMATCH.at(
            index.locate(battle.mission, "layouts"), message, "Remove `layouts`."
        )
