"""A report's sides, players and units, by the numbers that the scorer knows them by."""

from collections.abc import Iterator
from typing import NamedTuple

from hexadome_engine.missions.events import Unit
from hexadome_engine.model.reports import ArmyUnit, Player, Report
from hexadome_engine.tabletop.faults import Fault, Place, counted, folded, known

NO_WINNER = ("draw", "undecided")


class Listed(NamedTuple):
    """A unit in an army list."""

    name: str
    seat: int
    line: ArmyUnit

    @property
    def unit(self) -> Unit:
        line = self.line
        traits, power = frozenset(line.traits), line.power or 0
        wounds, models = line.wounds or 1, line.models or 1
        return Unit(self.name, self.seat, wounds, traits, line.warlord, models, power)


class Lineup:
    def __init__(self, report: Report) -> None:
        self._report = report
        self.sides = list(report.sides)
        self.seats = [name for players in report.sides.values() for name in players]
        self.players: list[Player] = [p for side in report.sides.values() for p in side.values()]
        self.units = [
            Listed(name, seat, line)
            for seat, player in enumerate(self.players)
            for name, line in player.army.items()
        ]

    def side(self, written: str, place: Place) -> int:
        return self.sides.index(known(written, self.sides, "side", place))

    def seat(self, written: str, place: Place) -> int:
        return self.seats.index(known(written, self.seats, "player", place))

    def faults(self) -> Iterator[Fault]:
        """Those that leave it unclear who is who, or what a unit is."""
        report = self._report
        for side, players in report.sides.items():
            place = Place(report, "sides", side)
            if len(players) != 2:
                message = f"`{side}` has {counted(len(players), 'player')}, and a side has two."
                yield Fault("bad-report", place, message, "List two players under each side.")
            if folded(side) in NO_WINNER:
                message = f"A side can't be called `{side}`, which is a game's result."
                yield Fault("bad-report", place, message, "Give it another name.")
        names = [(side, Place(report, "sides", side)) for side in self.sides]
        names += zip(self.seats, map(Place, self.players), strict=True)
        names += [(each.name, Place(each.line)) for each in self.units]
        seen: set[str] = set()
        for name, place in names:
            if not folded(name):
                yield Fault("bad-report", place, "This name is blank.", "Write a word.")
            elif folded(name) in seen:
                message = f"`{name}` is already the name of a side, a player or a unit."
                help = f"Give each its own, such as `{name}-2`. A datasheet can be repeated."
                yield Fault("bad-report", place, message, help)
            seen.add(folded(name))
        for name, _, line in self.units:
            # A vehicle whose wounds were forgotten would quietly score for nothing.
            if not (line.models or line.wounds):
                message = f"`{name}` gives neither its `models` nor its `wounds`."
                yield Fault("bad-report", Place(line), message, "Add one or both, even if it is 1.")
