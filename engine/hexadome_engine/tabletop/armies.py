"""A report's sides, players and units, and whether their armies and secondaries are legal."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexadome_engine.common.names import name_key
from hexadome_engine.common.values import short_id
from hexadome_engine.missions.events import Pick, Unit, partner_of, side_of
from hexadome_engine.missions.roster import Roster, naming_fault
from hexadome_engine.model.battles import Battle
from hexadome_engine.model.faults import Fault, Place
from hexadome_engine.model.library import Library
from hexadome_engine.model.missions import Format
from hexadome_engine.model.reports import ArmyUnit, Limits, Player, Report
from hexadome_engine.tabletop.name_matching import counted, resolve_name, spelling

NO_WINNER = ("draw", "undecided")


class ListedUnit(NamedTuple):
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
            ListedUnit(name, seat, line)
            for seat, player in enumerate(self.players)
            for name, line in player.army.items()
        ]

    def side(self, written: str, place: Place) -> int:
        return self.sides.index(resolve_name(written, self.sides, "side", place))

    def seat(self, written: str, place: Place) -> int:
        return self.seats.index(resolve_name(written, self.seats, "player", place))

    def faults(self) -> Iterator[Fault]:
        """The faults in names and unit sizes, which stop the rest from being read."""
        report = self._report
        for side, players in report.sides.items():
            place = Place(report, "sides", side)
            if len(players) != 2:
                message = f"`{side}` has {counted(len(players), 'player')}, and a side has two."
                yield Fault("bad-report", place, message, "List two players under each side.")
            if spelling(side) in NO_WINNER:
                message = f"A side can't be called `{side}`, which is a game's result."
                yield Fault("bad-report", place, message, "Give it another name.")
        names = [(side, Place(report, "sides", side)) for side in self.sides]
        names += zip(self.seats, map(Place, self.players), strict=True)
        names += [(each.name, Place(each.line)) for each in self.units]
        seen: set[str] = set()
        for name, place in names:
            if not spelling(name):
                yield Fault("bad-report", place, "This name is blank.", "Write a word.")
            elif spelling(name) in seen:
                message = f"`{name}` is already the name of a side, a player or a unit."
                help = f"Give each its own, such as `{name}-2`. A datasheet can be repeated."
                yield Fault("bad-report", place, message, help)
            seen.add(spelling(name))
        for name, _, line in self.units:
            # A vehicle whose wounds were forgotten would quietly score for nothing.
            if not (line.models or line.wounds):
                message = f"`{name}` gives neither its `models` nor its `wounds`."
                yield Fault("bad-report", Place(line), message, "Add one or both, even if it is 1.")


def army_faults(lineup: Lineup, limits: Limits, format: Format) -> Iterator[Fault]:
    if limits.points is None and limits.power is None:
        message = "Nothing says how large an army can be."
        yield _illegal_army(
            Place(limits), message, "Add `points: 1000` or `power: 50`, for a player."
        )
    for field, lendable in (("points", format.lend_points), ("power", format.lend_power)):
        if limit := getattr(limits, field):
            yield from _size_faults(lineup, field, limit, lendable)
    for seat in range(len(lineup.seats)):
        yield from _warlord_faults(lineup, seat)
    for side in (0, 1):
        team = [each for each in lineup.units if side_of(each.seat) == side]
        yield from _copy_faults(lineup, team, limits, format)
        yield from _relic_faults(lineup, team, format)


def _illegal_army(place: Place, message: str, help: str) -> Fault:
    return Fault("illegal-army", place, message, help)


def _size_faults(lineup: Lineup, field: str, limit: int, lendable: int) -> Iterator[Fault]:
    sizes = [0] * len(lineup.seats)
    for name, seat, line in lineup.units:
        if (cost := getattr(line, field)) is None:
            message = f"The armies are limited by {field}, and `{name}` doesn't give its own."
            yield _illegal_army(Place(line), message, f"Add `{field}:`, even if it is 0.")
        sizes[seat] += cost or 0
    for seat, size in enumerate(sizes):
        spare = min(lendable, max(0, limit - sizes[partner_of(seat)]))
        if size > limit + spare:
            partner = lineup.seats[partner_of(seat)]
            loan = f"can lend {spare} at most" if spare else "has none to lend"
            message = (
                f"The army of `{lineup.seats[seat]}` comes to {size} {field}. The limit is {limit}"
                f"{f', and `{partner}` {loan}' if lendable else ''}."
            )
            help = f"Take out {size - limit - spare} {field}."
            if lendable:
                help += f" A partner can lend up to {lendable}, from what their own army leaves."
            yield _illegal_army(Place(lineup.players[seat], "army"), message, help)


def _warlord_faults(lineup: Lineup, seat: int) -> Iterator[Fault]:
    warlords = [each for each in lineup.units if each.seat == seat and each.line.warlord]
    if not warlords:
        message = f"`{lineup.seats[seat]}` has no warlord."
        yield _illegal_army(
            Place(lineup.players[seat], "army"), message, "Give one `warlord: true`."
        )
    for extra in warlords[1:]:
        message = f"`{lineup.seats[seat]}` already has a warlord: `{warlords[0].name}`."
        yield _illegal_army(Place(extra.line, "warlord"), message, "Keep it on one of them.")


def _datasheet(unit: ListedUnit) -> str:
    return unit.line.datasheet or re.sub(r"(?<=[^\d\s_-])[\s_-]*\d+$", "", unit.name)


def _copy_faults(
    lineup: Lineup, team: Sequence[ListedUnit], limits: Limits, format: Format
) -> Iterator[Fault]:
    exempt = set(map(name_key, limits.exempt))
    groups: dict[str, list[ListedUnit]] = {}
    for unit in team:
        groups.setdefault(name_key(_datasheet(unit)), []).append(unit)
    side = lineup.sides[side_of(team[0].seat)]
    for key, units in groups.items():
        sheet = _datasheet(units[0])
        if any(each.line.named for each in units):
            unshared = "characters" in format.unshared
            for index, unit in enumerate(units):
                if duplicates := [
                    each for each in units[:index] if unshared or each.seat == unit.seat
                ]:
                    owner = lineup.seats[duplicates[0].seat]
                    message = f"`{sheet}` is a named character, whom `{owner}` already has."
                    yield _illegal_army(Place(unit.line), message, "Replace one of the two.")
        elif len(units) > limits.copies and key not in exempt:
            message = (
                f"The two armies of `{side}` have {len(units)} units of `{sheet}`, and the limit is"
                f" {limits.copies}."
            )
            help = "Replace one or, if the organiser allows more, list it under `limits: exempt`."
            yield _illegal_army(Place(units[limits.copies].line), message, help)


def _relic_faults(lineup: Lineup, team: Sequence[ListedUnit], format: Format) -> Iterator[Fault]:
    first: dict[tuple[object, str], ListedUnit] = {}
    for unit in team:
        if unit.line.relic:
            faction = lineup.players[unit.seat].faction
            holder = name_key(faction) if "relics" in format.unshared else unit.seat
            other = first.setdefault((holder, name_key(unit.line.relic)), unit)
            if other is not unit:
                message = f"`{other.name}` already has `{unit.line.relic}`"
                if other.seat != unit.seat:
                    message += f", and both partners play `{faction}`"
                yield _illegal_army(Place(unit.line, "relic"), f"{message}.", "Pick another relic.")


def read_secondaries(
    lineup: Lineup, battle: Battle, library: Library, roster: Roster
) -> tuple[list[Pick], list[Fault]]:
    picks: list[Pick] = []
    faults: list[Fault] = []
    unshared = "secondaries" in library.formats[battle.format].unshared
    for seat, player in enumerate(lineup.players):
        written, due = list(_listed_picks(player)), battle.mission.secondaries
        if len(written) != due:
            message = f"Each player picks {due}, and `{lineup.seats[seat]}` has {len(written)}."
            help = f"List {due} under `secondaries`."
            faults.append(Fault("illegal-pick", Place(player, "secondaries"), message, help))
        for place, id, named in written:
            rivals = (seat, partner_of(seat)) if unshared else (seat,)
            taken = [lineup.seats[p.seat] for p in picks if p.objective == id and p.seat in rivals]
            try:
                pick = Pick(
                    seat, id, tuple(resolve_name(n, roster.units, "unit", place) for n in named)
                )
                picks.append(pick)
                _check_pick(pick, taken, library, roster, place)
            except Fault as fault:
                faults.append(fault)
    return picks, faults


def _listed_picks(player: Player) -> Iterator[tuple[Place, str, Sequence[str]]]:
    for index, entry in enumerate(player.secondaries):
        for id, named in [(entry, ())] if isinstance(entry, str) else entry.items():
            yield Place(player, "secondaries", index), id, named


def _check_pick(
    pick: Pick, taken_by: Sequence[str], library: Library, roster: Roster, place: Place
) -> None:
    objective, title = library.objectives[pick.objective], f"`{short_id(pick.objective)}`"
    if objective.primary or objective.form != "tabletop":
        choices = ", ".join(short_id(each.id) for each in library.secondaries("tabletop"))
        what = "a primary, which both sides have" if objective.primary else "for the HexaDome"
        raise Fault("illegal-pick", place, f"{title} is {what}.", f"Pick among these: {choices}.")
    if taken_by:
        message = f"`{taken_by[0]}` has already picked {title}."
        raise Fault("illegal-pick", place, message, "Pick another: a side has each only once.")
    if fault := naming_fault(roster, pick.seat, objective, pick.named):
        help = fault.help
        if fault.takes_nobody:
            help = f"Write just {title}, or pick a secondary that these armies suit."
        elif not pick.named:
            help = f"Write `{short_id(pick.objective)}: [UNIT]`. {help}"
        raise Fault("illegal-pick", place, fault.message, help)
