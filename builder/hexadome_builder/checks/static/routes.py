"""Room to deploy, and the walks from there to the zones that score."""

from collections.abc import Iterator

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.checks.static.walks import Field
from hexadome_builder.common.diagnostics import Diagnostic, Severity, Span
from hexadome_engine.model.components import Board
from hexadome_engine.model.items import Item
from hexadome_engine.model.missions import Mission
from hexadome_engine.model.scenarios import Scenario

NO_ROOM = Code(
    "no-room",
    ("error",),
    """A deployment zone has too little room for a team.

    A team deploys in or next to its zone, on hexes that are neither blocked nor taken by an
    obstacle or by the other team.
    """,
    """
    == boards/pit.yaml
    name: Pit
    radius: 6
    blocked: [[0, -6], [1, -6], [-1, -5], [2, -6], [-2, -4]<, [1, -5]|>]
    zones:
      north: {centre: [0, -6], opposite: south}
      south: {centre: [0, 6], opposite: north}
    """,
)
UNREACHABLE_ZONE = Code(
    "unreachable-zone",
    ("error", "warning"),
    """Characters can't walk to a zone from where they deploy.

    It is an error if blocked hexes cut off a zone that scores. It is a warning if the zone doesn't
    score, or if only obstacles are in the way, since some cards can displace those.
    """,
    """
    == scenarios/fortress.yaml
    extends: core/king-of-the-hill
    terrain:
      barrier: [[0, 0], [1, -1], [-1, 1], [1, 0], [-1, 0]<, [0, -1], [0, 1]|>]
    """,
)
UNEVEN_START = Code(
    "uneven-start",
    ("warning",),
    """One side deploys much nearer to the points than the other.

    The walk from each deployment zone to the zones that score at the start is compared with the
    walk from its opposite. The Underdog picks first, and would always take the nearer one.
    """,
    """
    == scenarios/ambush.yaml
    extends: core/assault
    scoring-zone: {starts: <"1"|centre>}
    """,
)


def route_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    if isinstance(item, Board):
        field = Field(item, set(item.blocked))
        spans = {name: index.locate(zone, "centre") for name, zone in item.zones.items()}
        for zone, message in field.cramped(_team_size(index)):
            yield NO_ROOM.at(spans[zone], message, "Unblock some hexes there, or move the zone.")
        for zone, start in field.cut_off(item.zones).items():
            message = f"Blocked hexes cut zone `{zone}` off from zone `{start}`."
            yield UNREACHABLE_ZONE.at(spans[zone], message, "Open a way to it.", "warning")
    if isinstance(item, Scenario) and (board := index.library.boards.get(item.board)):
        yield from _scenario(index, item, board)


def _scenario(index: PackIndex, scenario: Scenario, board: Board) -> Iterator[Diagnostic]:
    obstacles = {
        coord
        for id, coords in scenario.terrain.items()
        if (terrain := index.library.terrain.get(id)) and terrain.obstacle
        for coord in coords
    }
    bare, field = Field(board, set(board.blocked)), Field(board, {*board.blocked, *obstacles})
    terrain_span, size = index.locate(scenario, "terrain"), _team_size(index)
    already = {zone for zone, _ in bare.cramped(size)}
    for zone, message in field.cramped(size):
        if zone not in already:
            yield NO_ROOM.at(terrain_span, message, "Move some obstacles away from it.")
    goals = _goals(index, scenario, board)
    walled_off = bare.cut_off(goals)
    moves = scenario.scoring_zone and scenario.scoring_zone.moves
    all_count = moves or any(rule.count == "zones" for rule in scenario.scoring)
    for zone, start in walled_off.items():
        message = f"Zone `{zone}` scores, and blocked hexes cut it off from zone `{start}`."
        yield UNREACHABLE_ZONE.at(goals[zone], message, "Open a way to it, or score another zone.")
    on_the_board = bare.cut_off(board.zones)
    for zone, start in field.cut_off(board.zones if all_count else goals).items():
        if zone not in on_the_board and zone not in walled_off:
            message = f"Obstacles cut zone `{zone}` off from zone `{start}`."
            yield UNREACHABLE_ZONE.at(terrain_span, message, "Leave a gap.", "warning")
    if scenario.mission:
        yield from _markers(index, scenario.mission, bare, field)
    if lead := field.head_start([(board.zones[goal].centre, 1) for goal in goals]):
        help = "Score a zone that is as far from both, or add a rule for the zone across from it."
        yield UNEVEN_START.at(next(iter(goals.values())), lead, help)


def _markers(index: PackIndex, mission: Mission, bare: Field, field: Field) -> Iterator[Diagnostic]:
    places = [(coord, mission.hold_within) for coord in mission.markers]
    for position, place in enumerate(places):
        span = index.pack.locate(mission, "markers", position)
        if start := field.stranded_from(place):
            walled = bare.stranded_from(place) is not None
            cause = "Blocked hexes" if walled else "Obstacles"
            message = f"{cause} cut this marker off from zone `{start}`."
            severity: Severity = "error" if walled else "warning"
            yield UNREACHABLE_ZONE.at(span, message, "Open a way to it, or move it.", severity)
    if lead := field.head_start(places):
        help = "Give each marker a twin across the centre: [2, 3] and [-2, -3]."
        yield UNEVEN_START.at(index.locate(mission, "markers"), lead, help)


def _team_size(index: PackIndex) -> int:
    return index.edition.team_size if index.edition else 1


def _goals(index: PackIndex, scenario: Scenario, board: Board) -> dict[str, Span]:
    """The zones that score by name, and where each is named."""
    goals: dict[str, Span] = {}
    for rule in scenario.scoring:
        if rule.count == "characters" and rule.zone:
            goals.setdefault(rule.zone, index.locate(rule, "zone"))
        elif rule.count == "characters" and (zone := scenario.scoring_zone):
            goals.setdefault(zone.starts, index.locate(zone, "starts"))
    return {name: span for name, span in goals.items() if name in board.zones}
