"""Evaluates the scoring rules that have a `when`, on a snapshot of the table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from hexadome_engine.missions.events import (
    QUARTERS,
    TableSnapshot,
    marker_area,
    marker_number,
    seats_of,
)
from hexadome_engine.missions.roster import matching
from hexadome_engine.missions.trackers import CreditedHit, ObjectiveTracker
from hexadome_engine.model.objectives import ObjectiveRule

if TYPE_CHECKING:
    from hexadome_engine.missions.scorer import Scorer


class Counted(NamedTuple):
    number: int
    units: tuple[str, ...] = ()
    markers: tuple[int, ...] = ()


def rules_due(
    scorer: Scorer, tracker: ObjectiveTracker, snapshot: TableSnapshot
) -> Iterator[tuple[int, ObjectiveRule]]:
    moment = {None: snapshot.moment, tracker.side: f"my-{snapshot.moment}"}.get(snapshot.side)
    for index, rule in enumerate(tracker.objective.scoring):
        if moment and rule.when == moment and rule.holds_in(scorer.round, scorer.last_round):
            yield index, rule


def judge(
    scorer: Scorer,
    tracker: ObjectiveTracker,
    rule: ObjectiveRule,
    snapshot: TableSnapshot,
    units: Sequence[str] | None = None,
) -> tuple[int, Counted]:
    """How many times a rule pays, and for what. `units` replace those that could count."""
    found = _find(scorer, tracker, rule, snapshot, units)
    if rule.is_ == "each":
        return found.number, found
    if rule.is_ == "more":
        theirs = _find(
            scorer, ObjectiveTracker(tracker.objective, 1 - tracker.side), rule, snapshot, None
        )
        return int(found.number > theirs.number), found
    if rule.count == "characters":
        found = found._replace(units=found.units[: rule.at_least])
    return int(found.number >= rule.at_least), found


def gain_with_partner(
    scorer: Scorer, tracker: ObjectiveTracker, rule: ObjectiveRule, snapshot: TableSnapshot
) -> tuple[int, Counted]:
    """How many more times a rule about positions would pay with the partner's units too."""
    if rule.counts_deeds:
        return 0, Counted(0)
    alone, own = judge(scorer, tracker, rule, snapshot)
    both = candidates(scorer, tracker, rule, seats_of(tracker.side))
    times, found = judge(scorer, tracker, rule, snapshot, both)
    if alone and rule.count == "markers":
        rest = {n: side for n, side in snapshot.holders.items() if n not in own.markers}
        found = _find(scorer, tracker, rule, snapshot._replace(holders=rest), both)
    elif alone:
        found = found._replace(units=tuple(u for u in found.units if u not in own.units))
    return times - alone, found


def candidates(
    scorer: Scorer, tracker: ObjectiveTracker, rule: ObjectiveRule, seats: Sequence[int]
) -> list[str]:
    """These players' units that could count. Those that other secondaries need come last."""
    units = [
        unit.name
        for unit in scorer.roster.units.values()
        if unit.seat in seats
        and scorer.roster.fits(unit.name, rule.of, tracker.named)
        and not scorer.lost_to(tracker, unit.name)
    ]
    if tracker.objective.bars:
        barred = [each for each in scorer.trackers if tracker.excludes(each, is_enemy=False)]
        units.sort(key=lambda unit: any(unit in each.named for each in barred))
        units.sort(key=lambda unit: scorer.kept_for(tracker, unit) is not None)
    return sorted(units, key=lambda unit: unit not in tracker.used)


def _find(
    scorer: Scorer,
    tracker: ObjectiveTracker,
    rule: ObjectiveRule,
    snapshot: TableSnapshot,
    units: Sequence[str] | None,
) -> Counted:
    if rule.counts_deeds:
        # Only those of the game, the round or the turn that is ending.
        hits = [
            each
            for each in scorer.hits
            if (rule.when == "game-ends" or each.round == scorer.round)
            and (rule.when != "my-turn-ends" or each.turn == scorer.turns[tracker.side])
        ]
        return count_hits(scorer, tracker, rule, hits)
    if rule.count == "markers" and not rule.of and tracker.seat is None:
        return markers_held(snapshot, tracker.side, None, scorer.mission.hold_within)
    if units is None:
        units = candidates(scorer, tracker, rule, tracker.seats_for(rule))
    if rule.count == "quarters":
        return quarters_held(snapshot, units)
    if rule.count == "markers":
        return markers_held(snapshot, tracker.side, units, scorer.mission.hold_within)
    start = scorer.starts[tracker.side]
    return characters_there(rule, snapshot, start, tracker.side, units)


def count_hits(
    scorer: Scorer, tracker: ObjectiveTracker, rule: ObjectiveRule, hits: Iterable[CreditedHit]
) -> Counted:
    """What these hits add up to under a rule."""
    amounts = [
        (unit, amount)
        for credited in hits
        if scorer.roster.side(credited.hit.victim) != tracker.side
        and tracker.has_credit(rule, credited.seats)
        for unit, amount in tracker.amounts(rule, credited.hit, scorer.roster)
        if not scorer.lost_to(tracker, unit)
    ]
    units = tuple(dict.fromkeys(unit for unit, _ in amounts))
    return Counted(sum(amount for _, amount in amounts), units)


def markers_held(
    snapshot: TableSnapshot, side: int, by: Sequence[str] | None, within: int
) -> Counted:
    """With `by`, only those that have one of these units at them."""
    held = sorted(number for number, holder in snapshot.holders.items() if holder == side)
    if by is None:
        return Counted(len(held), (), tuple(held))
    there = {number: _in_areas(snapshot, by, [marker_area(number)], within) for number in held}
    manned = {number: units[0] for number, units in there.items() if units}
    return Counted(len(manned), tuple(dict.fromkeys(manned.values())), tuple(manned))


def characters_there(
    rule: ObjectiveRule,
    snapshot: TableSnapshot,
    start: TableSnapshot | None,
    side: int,
    units: Sequence[str],
) -> Counted:
    """`start` is the snapshot with which the side's turn began."""
    found = _placed(rule, snapshot, side, units)
    if rule.throughout:
        found = _placed(rule, start, side, found) if start else []
    if rule.idle:
        found = [unit for unit in found if unit not in snapshot.attackers]
    return Counted(len(found), tuple(found))


def quarters_held(snapshot: TableSnapshot, units: Sequence[str]) -> Counted:
    """A unit that straddles two quarters counts for just one."""
    matched = matching({each: _in_areas(snapshot, units, [each], 0) for each in QUARTERS})
    return Counted(len(matched), tuple(matched.values()))


def _placed(
    rule: ObjectiveRule, snapshot: TableSnapshot, side: int, units: Sequence[str]
) -> list[str]:
    areas = [str(rule.in_)]
    if rule.in_ == "held-marker":
        areas = [marker_area(n) for n, holder in snapshot.holders.items() if holder == side]
    elif rule.in_ == "marker":
        areas = [position.area for position in snapshot.positions if marker_number(position.area)]
    return _in_areas(snapshot, units, areas, rule.within or 0, rule.wholly)


def _in_areas(
    snapshot: TableSnapshot,
    units: Iterable[str],
    areas: Sequence[str],
    within: int,
    wholly: bool = False,
) -> list[str]:
    there = {
        position.unit
        for position in snapshot.positions
        if position.area in areas
        and position.distance <= within
        and (position.wholly or not wholly)
    }
    return [unit for unit in units if unit in there]
