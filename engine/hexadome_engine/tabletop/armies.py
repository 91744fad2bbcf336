"""The two army lists of each side, against the organiser's limits and the format."""

import re
from collections.abc import Iterator, Sequence

from hexadome_engine.missions.events import partner_of, side_of
from hexadome_engine.model.missions import Format
from hexadome_engine.model.reports import Limits
from hexadome_engine.tabletop.faults import Fault, Place, folded
from hexadome_engine.tabletop.lineup import Lineup, Listed


def army_faults(lineup: Lineup, limits: Limits, format: Format) -> Iterator[Fault]:
    if limits.points is None and limits.power is None:
        message = "Nothing says how large an army can be."
        yield _illegal(Place(limits), message, "Add `points: 1000` or `power: 50`, for a player.")
    for field, lendable in (("points", format.lend_points), ("power", format.lend_power)):
        if limit := getattr(limits, field):
            yield from _sizes(lineup, field, limit, lendable)
    for seat in range(len(lineup.seats)):
        yield from _warlord(lineup, seat)
    for side in (0, 1):
        team = [each for each in lineup.units if side_of(each.seat) == side]
        yield from _copies(lineup, team, limits, format)
        yield from _relics(lineup, team, format)


def _illegal(place: Place, message: str, help: str) -> Fault:
    return Fault("illegal-army", place, message, help)


def _sizes(lineup: Lineup, field: str, limit: int, lendable: int) -> Iterator[Fault]:
    sizes = [0] * len(lineup.seats)
    for name, seat, line in lineup.units:
        if (cost := getattr(line, field)) is None:
            message = f"The armies are limited by {field}, and `{name}` doesn't give its own."
            yield _illegal(Place(line), message, f"Add `{field}:`, even if it is 0.")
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
            yield _illegal(Place(lineup.players[seat], "army"), message, help)


def _warlord(lineup: Lineup, seat: int) -> Iterator[Fault]:
    warlords = [each for each in lineup.units if each.seat == seat and each.line.warlord]
    if not warlords:
        message = f"`{lineup.seats[seat]}` has no warlord."
        yield _illegal(Place(lineup.players[seat], "army"), message, "Give one `warlord: true`.")
    for extra in warlords[1:]:
        message = f"`{lineup.seats[seat]}` already has a warlord: `{warlords[0].name}`."
        yield _illegal(Place(extra.line, "warlord"), message, "Keep it on one of them.")


def _datasheet(unit: Listed) -> str:
    return unit.line.datasheet or re.sub(r"(?<=[^\d\s_-])[\s_-]*\d+$", "", unit.name)


def _copies(
    lineup: Lineup, team: Sequence[Listed], limits: Limits, format: Format
) -> Iterator[Fault]:
    exempt = set(map(folded, limits.exempt))
    groups: dict[str, list[Listed]] = {}
    for unit in team:
        groups.setdefault(folded(_datasheet(unit)), []).append(unit)
    side = lineup.sides[side_of(team[0].seat)]
    for key, units in groups.items():
        sheet = _datasheet(units[0])
        if any(each.line.named for each in units):
            unshared = "characters" in format.unshared
            for index, unit in enumerate(units):
                if twins := [each for each in units[:index] if unshared or each.seat == unit.seat]:
                    owner = lineup.seats[twins[0].seat]
                    message = f"`{sheet}` is a named character, whom `{owner}` already has."
                    yield _illegal(Place(unit.line), message, "Replace one of the two.")
        elif len(units) > limits.copies and key not in exempt:
            message = (
                f"The two armies of `{side}` have {len(units)} units of `{sheet}`, and the limit is"
                f" {limits.copies}."
            )
            help = "Replace one or, if the organiser allows more, list it under `limits: exempt`."
            yield _illegal(Place(units[limits.copies].line), message, help)


def _relics(lineup: Lineup, team: Sequence[Listed], format: Format) -> Iterator[Fault]:
    first: dict[tuple[object, str], Listed] = {}
    for unit in team:
        if unit.line.relic:
            faction = lineup.players[unit.seat].faction
            holder = folded(faction) if "relics" in format.unshared else unit.seat
            other = first.setdefault((holder, folded(unit.line.relic)), unit)
            if other is not unit:
                message = f"`{other.name}` already has `{unit.line.relic}`"
                if other.seat != unit.seat:
                    message += f", and both partners play `{faction}`"
                yield _illegal(Place(unit.line, "relic"), f"{message}.", "Pick another relic.")
