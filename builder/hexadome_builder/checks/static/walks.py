"""How much room a board has, and how far it is on foot from its deployment zones."""

from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cache

from hexadome_engine.common.values import Coord
from hexadome_engine.geometry.hexes import DIRECTIONS, distance
from hexadome_engine.model.components import Board

Place = tuple[Coord, int]
"""A hex, and how near to it counts as being there."""

HEAD_START = 3
"""Hexes: the slowest character's whole Move. Walking round a barrier makes less of a difference."""
_MOST_ZONES = 40
"""Every pair of zones is compared, which would take long on a board with thousands."""


class Field:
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
        starts = [start for start in self._opposite if self._around(start, 2)]
        return {
            zone: start
            for zone in zones
            for start in reversed(starts)
            if zone in self._centres and self._walk(start, (self._centres[zone], 1)) is None
        }

    def stranded_from(self, place: Place) -> str | None:
        """A deployment zone from which a place on the board can't be reached."""
        starts = (start for start in self._opposite if self._around(start, 2))
        return next((s for s in starts if self._near(place) and self._walk(s, place) is None), None)

    def head_start(self, known: Sequence[Place]) -> str | None:
        for zone, facing in self._opposite.items():
            near, far = ([self._walk(start, goal) for goal in known] for start in (zone, facing))
            if not known or None in near or None in far:
                continue
            here, there = (sum(filter(None, walks)) / len(known) for walks in (near, far))
            if there - here >= HEAD_START:
                return (
                    f"From zone `{zone}` the points are {here:.0f} hexes away, and from zone"
                    f" `{facing}` across from it {there:.0f}."
                )
        return None

    def _around(self, zone: str, reach: int) -> set[Coord]:
        return self._near((self._centres[zone], reach))

    def _near(self, place: Place) -> set[Coord]:
        (q, r), reach = place
        return {Coord(q + dq, r + dr) for dq, dr in _hexes_within(reach)} & self._open

    def _walk(self, start: str, goal: Place) -> int | None:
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


@cache
def _hexes_within(radius: int) -> frozenset[Coord]:
    span = range(-radius, radius + 1)
    square = (Coord(q, r) for q in span for r in span)
    return frozenset(coord for coord in square if distance(coord, Coord(0, 0)) <= radius)
