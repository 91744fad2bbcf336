"""Whether teams have room to deploy, and can walk from there to the zones that score."""

from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cache

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.common.diagnostics import Diagnostic, Severity, Span
from hexadome_engine.common.values import Coord
from hexadome_engine.geometry.hexes import DIRECTIONS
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
_Place = tuple[Coord, int]
"""A hex, and how near to it counts as being there."""

_HEAD_START = 3
"""In hexes: the slowest character's whole Move, and more than a detour round a barrier."""
_MOST_ZONES = 40
"""Every pair of zones is compared, which would take long on a board with thousands."""


class _WalkMap:
    """A board, with some hexes that can't be walked on."""

    def __init__(self, board: Board, closed: Set[Coord]) -> None:
        self._open = _hexes_within(board.radius) - closed
        # A zone that is off the board, or has no opposite there, has an error of its own.
        self._centres = {
            name: zone.centre
            for name, zone in list(board.zones.items())[:_MOST_ZONES]
            if zone.centre in _hexes_within(board.radius)
        }
        self._opposite = {
            name: facing
            for name in self._centres
            if (facing := board.zones[name].opposite) in self._centres and facing and facing != name
        }
        self._starts = [zone for zone in self._opposite if self._around(zone, 2)]
        self._steps: dict[str, dict[Coord, int]] = {}

    def cramped(self, team_size: int) -> Iterator[tuple[str, str]]:
        for zone, facing in self._opposite.items():
            own, theirs = self._around(zone, 2), self._around(facing, 2)
            # The other team may take any of the hexes that both can use.
            room = len(own) - min(len(own & theirs), team_size)
            if room < team_size:
                yield zone, f"Zone `{zone}` has room for {room} of a team's {team_size} characters."

    def cut_off(self, zones: Iterable[str]) -> dict[str, str]:
        """Each zone that can't be reached, with a deployment zone from which it can't."""
        return {
            zone: start
            for zone in zones
            for start in reversed(self._starts)
            if zone in self._centres and self._walk(start, (self._centres[zone], 1)) is None
        }

    def stranded_from(self, place: _Place) -> str | None:
        """A deployment zone from which a place on the board can't be reached."""
        stranded = (start for start in self._starts if self._walk(start, place) is None)
        return next(stranded, None) if self._near(place) else None

    def head_start(self, known: Sequence[_Place]) -> str | None:
        for zone, facing in self._opposite.items():
            near, far = ([self._walk(start, goal) for goal in known] for start in (zone, facing))
            if not known or None in near or None in far:
                continue
            here, there = (sum(filter(None, walks)) / len(known) for walks in (near, far))
            if there - here >= _HEAD_START:
                return (
                    f"From zone `{zone}` the points are {here:.0f} hexes away, and from zone"
                    f" `{facing}` across from it {there:.0f}."
                )
        return None

    def _around(self, zone: str, reach: int) -> set[Coord]:
        return self._near((self._centres[zone], reach))

    def _near(self, place: _Place) -> set[Coord]:
        (q, r), reach = place
        return {Coord(q + dq, r + dr) for dq, dr in _hexes_within(reach)} & self._open

    def _walk(self, start: str, goal: _Place) -> int | None:
        if start not in self._steps:
            self._steps[start] = self._flood(self._around(start, 2))
        steps = self._steps[start]
        return min((steps[at] for at in self._near(goal) if at in steps), default=None)

    def _flood(self, starts: Iterable[Coord]) -> dict[Coord, int]:
        steps = dict.fromkeys(starts, 0)
        frontier = list(steps)
        for at in frontier:
            for dq, dr in DIRECTIONS:
                if (beside := Coord(at.q + dq, at.r + dr)) in self._open and beside not in steps:
                    steps[beside] = steps[at] + 1
                    frontier.append(beside)
        return steps


def route_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    if isinstance(item, Board):
        walks = _WalkMap(item, set(item.blocked))
        spans = {name: index.locate(zone, "centre") for name, zone in item.zones.items()}
        for zone, message in walks.cramped(_team_size(index)):
            yield NO_ROOM.at(spans[zone], message, "Unblock some hexes there, or move the zone.")
        for zone, start in walks.cut_off(item.zones).items():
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
    bare, walks = _WalkMap(board, set(board.blocked)), _WalkMap(board, {*board.blocked, *obstacles})
    terrain_span, size = index.locate(scenario, "terrain"), _team_size(index)
    already = {zone for zone, _ in bare.cramped(size)}
    for zone, message in walks.cramped(size):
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
    for zone, start in walks.cut_off(board.zones if all_count else goals).items():
        if zone not in on_the_board and zone not in walled_off:
            message = f"Obstacles cut zone `{zone}` off from zone `{start}`."
            yield UNREACHABLE_ZONE.at(terrain_span, message, "Leave a gap.", "warning")
    if scenario.mission:
        yield from _markers(index, scenario.mission, bare, walks)
    if lead := walks.head_start([(board.zones[goal].centre, 1) for goal in goals]):
        help = "Score a zone that is as far from both, or add a rule for the zone across from it."
        yield UNEVEN_START.at(next(iter(goals.values())), lead, help)


def _markers(
    index: PackIndex, mission: Mission, bare: _WalkMap, walks: _WalkMap
) -> Iterator[Diagnostic]:
    places = [(coord, mission.hold_within) for coord in mission.markers]
    for position, place in enumerate(places):
        span = index.pack.locate(mission, "markers", position)
        if start := walks.stranded_from(place):
            walled = bare.stranded_from(place) is not None
            cause = "Blocked hexes" if walled else "Obstacles"
            message = f"{cause} cut this marker off from zone `{start}`."
            severity: Severity = "error" if walled else "warning"
            yield UNREACHABLE_ZONE.at(span, message, "Open a way to it, or move it.", severity)
    if lead := walks.head_start(places):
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


@cache
def _hexes_within(radius: int) -> frozenset[Coord]:
    span = range(-radius, radius + 1)
    return frozenset(Coord(q, r) for q in span for r in span if abs(q + r) <= radius)
