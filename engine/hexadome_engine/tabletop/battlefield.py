"""Where the units stand and who holds the markers, each carried over until it changes."""

from collections.abc import Iterable, Sequence

from hexadome_engine.missions.events import (
    ENEMY_ZONE,
    OWN_ZONE,
    Moment,
    TableSnapshot,
    Unit,
    UnitPosition,
    marker_area,
    marker_number,
)
from hexadome_engine.missions.roster import Roster
from hexadome_engine.model.faults import Fault, Place
from hexadome_engine.model.missions import Mission
from hexadome_engine.model.reports import Region, TableChanges, UnitPlace
from hexadome_engine.tabletop.armies import Lineup
from hexadome_engine.tabletop.casualties import Casualties
from hexadome_engine.tabletop.name_matching import counted


class Battlefield:
    def __init__(
        self, mission: Mission, lineup: Lineup, roster: Roster, casualties: Casualties
    ) -> None:
        self._mission, self._lineup, self._roster, self._casualties = (
            mission,
            lineup,
            roster,
            casualties,
        )
        self._positions: dict[str, list[UnitPosition]] = {}
        self._holders: dict[int, int] = {}
        self._manned: set[int] = set()
        """The held markers at which a unit of the holder's has been reported."""
        self.deserted: list[tuple[int, int, int]] = []
        """The round, side and number of each marker that was lost without `holds` saying so."""

    def take_snapshot(
        self, moment: Moment, side: int | None, attackers: Iterable[str] = ()
    ) -> TableSnapshot:
        positions = tuple(position for each in self._positions.values() for position in each)
        return TableSnapshot(moment, side, positions, dict(self._holders), frozenset(attackers))

    def remove(self, name: str) -> None:
        self._positions.pop(name, None)

    def regroup(self, units: Sequence[Unit]) -> None:
        """New units stand where the first of those that they are made of stood."""
        for unit in units:
            positions = self._positions.get(unit.made_of[0], ())
            self._positions[unit.name] = [
                position._replace(unit=unit.name) for position in positions
            ]
        for name in units[0].made_of:
            self.remove(name)

    def update(self, situation: TableChanges, round: int) -> None:
        for written, places in situation.at.items():
            place = Place(situation, "at", written)
            name = (self._casualties.living if places else self._casualties.named)(written, place)
            self._positions[name] = self._checked_positions(
                [_position(name, each) for each in places], place
            )
        before = self._holders
        self._give_up_deserted()
        lapsed = before.items() - self._holders.items()
        told = self._read_holds(situation)
        self.deserted += [
            (round, side, n) for n, side in lapsed if side not in told and n not in self._holders
        ]
        self._manned = {n for n, side in self._holders.items() if self._is_manned(n, side)}

    def marker(self, number: int, place: Place) -> int:
        count = len(self._mission.markers)
        if not 1 <= number <= count:
            message = f"There is no marker {number}: the mission has {count}."
            raise _misplaced(place, message, "They are numbered from 1, as on its map.")
        return number

    def _checked_positions(self, positions: list[UnitPosition], place: Place) -> list[UnitPosition]:
        for index, position in enumerate(positions):
            if number := marker_number(position.area):
                self.marker(number, place._replace(inner=index))
        zones = [s for s in positions if s.area in (ENEMY_ZONE, OWN_ZONE) and not s.distance]
        if len({position.area for position in zones}) > 1 and any(
            position.wholly for position in zones
        ):
            message = f"`{positions[0].unit}` can't be wholly in one zone, and in the other too."
            raise _misplaced(place, message, "List only where it is now.")
        return positions

    def _give_up_deserted(self) -> None:
        self._holders = {
            number: side
            for number, side in self._holders.items()
            if self._casualties.models_of_side(side)
            and (number not in self._manned or self._is_manned(number, side))
        }

    def _is_manned(self, number: int, side: int) -> bool:
        return any(
            position.area == marker_area(number) and position.distance <= self._mission.hold_within
            for name, positions in self._positions.items()
            if self._roster.side(name) == side
            for position in positions
        )

    def _read_holds(self, situation: TableChanges) -> set[int]:
        """Returns the sides whose markers it lists."""
        stated: dict[int, int] = {}
        told = set()
        for written, markers in situation.holds.items():
            place = Place(situation, "holds", written)
            told.add(side := self._lineup.side(written, place))
            numbers = [n if isinstance(n, int) else marker_number(n) or 0 for n in markers]
            for index, number in enumerate(numbers):
                at = place._replace(inner=index)
                if stated.setdefault(self.marker(number, at), side) != side:
                    message = f"Both sides hold marker {number}."
                    raise _misplaced(at, message, "Give it to one or, if it is tied, neither.")
            if len(set(numbers)) > (models := self._casualties.models_of_side(side)):
                left = f"only {counted(models, 'model')}" if models else "nobody"
                message = f"`{written}` has {left} left to hold {counted(len(numbers), 'marker')}."
                raise _misplaced(place, message, "List only those that it still has a model at.")
            self._holders = {n: holder for n, holder in self._holders.items() if holder != side}
        self._holders |= stated
        return told


def _misplaced(place: Place, message: str, help: str) -> Fault:
    return Fault("impossible-position", place, message, help)


def _position(name: str, where: Region | UnitPlace) -> UnitPosition:
    if isinstance(where, str):
        return UnitPosition(name, where)
    return UnitPosition(name, where.in_, where.within, where.wholly)
