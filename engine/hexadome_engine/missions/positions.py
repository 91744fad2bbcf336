"""Counting markers, characters and quarters in a snapshot."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from hexadome_engine.missions.events import QUARTERS, TableSnapshot, marker_area, marker_number

if TYPE_CHECKING:
    from hexadome_engine.model.objectives import ObjectiveRule


class Found(NamedTuple):
    number: int
    units: tuple[str, ...] = ()
    markers: tuple[int, ...] = ()


def markers_held(
    snapshot: TableSnapshot, side: int, by: Sequence[str] | None, within: int
) -> Found:
    """With `by`, only those that have one of these units at them."""
    held = sorted(number for number, holder in snapshot.holders.items() if holder == side)
    if by is None:
        return Found(len(held), (), tuple(held))
    there = {number: _in_areas(snapshot, by, [marker_area(number)], within) for number in held}
    manned = {number: units[0] for number, units in there.items() if units}
    return Found(len(manned), tuple(dict.fromkeys(manned.values())), tuple(manned))


def characters_there(
    rule: ObjectiveRule,
    snapshot: TableSnapshot,
    start: TableSnapshot | None,
    side: int,
    units: Sequence[str],
) -> Found:
    """`start` is the snapshot with which the side's turn began."""
    found = _placed(rule, snapshot, side, units)
    if rule.throughout:
        found = _placed(rule, start, side, found) if start else []
    if rule.idle:
        found = [unit for unit in found if unit not in snapshot.attackers]
    return Found(len(found), tuple(found))


def quarters_held(snapshot: TableSnapshot, units: Sequence[str]) -> Found:
    """A unit that straddles two quarters counts for just one."""
    matched = matching({each: _in_areas(snapshot, units, [each], 0) for each in QUARTERS})
    return Found(len(matched), tuple(matched.values()))


def matching(options: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """As many of the keys as can be, each with a different one of its options."""
    holders: dict[str, str] = {}

    def place(key: str, tried: set[str]) -> bool:
        for option in options[key]:
            if option not in tried:
                tried.add(option)
                if option not in holders or place(holders[option], tried):
                    holders[option] = key
                    return True
        return False

    for key in options:
        place(key, set())
    return {key: option for option, key in holders.items()}


def _placed(
    rule: ObjectiveRule, snapshot: TableSnapshot, side: int, units: Sequence[str]
) -> list[str]:
    areas = [str(rule.in_)]
    if rule.in_ == "held-marker":
        areas = [marker_area(n) for n, holder in snapshot.holders.items() if holder == side]
    elif rule.in_ == "marker":
        areas = [stand.area for stand in snapshot.stands if marker_number(stand.area)]
    return _in_areas(snapshot, units, areas, rule.within or 0, rule.wholly)


def _in_areas(
    snapshot: TableSnapshot,
    units: Iterable[str],
    areas: Sequence[str],
    within: int,
    wholly: bool = False,
) -> list[str]:
    there = {
        stand.unit
        for stand in snapshot.stands
        if stand.area in areas and stand.distance <= within and (stand.wholly or not wholly)
    }
    return [unit for unit in units if unit in there]
