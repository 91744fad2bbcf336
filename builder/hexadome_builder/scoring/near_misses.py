"""Finds the points that a player might have counted on, and why they were not given."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from hexadome_engine.missions.events import Award, TableSnapshot, marker_area
from hexadome_engine.missions.scorer import Scorer
from hexadome_engine.missions.timed_rules import gain_with_partner, judge, rules_due
from hexadome_engine.missions.trackers import CreditedHit, ObjectiveTracker
from hexadome_engine.model.objectives import ObjectiveRule


class Reason(Enum):
    """Each value is the sentence that `Explainer.miss` fills in."""

    FULL = "it has reached its most, {most}, so the rest earns nothing"
    WAITING = "points are waiting to be claimed, and are paid at the end if they still can be"
    KEPT = "the side is keeping {units} for {other}"
    USED_UP = "{units} scored for {other} instead"
    PARTNERS_HIT = "it was {partner} who struck {units}"
    MORALE = "{units} lost models to morale, and under half of the casualties were {player}'s"
    NOBODYS_HIT = "no enemy's blow caused the loss to {units}"
    PART_LEFT = "{player} destroyed {units}, but not every other part of the named unit"
    SHORT = "{progress} that another point takes"
    PARTNERS_UNITS = "it needed {partner}'s {units} as well"
    ATTACKED = "{units} attacked in the turn"
    ARRIVED = "the turn didn't begin with {units} placed as it asks"
    PARTLY = "only part of {units} was there"
    NOBODY_THERE = "no unit of {player}'s that counts is known to be at {markers}"
    NOT_HELD = "only {units} stood at {markers}, but `holds` doesn't give that to the side"
    DESERTED = "the side gave up {markers}, as its last unit there left or was destroyed"
    QUARTER_EMPTY = "one more quarter needed a different unit in it"


class Miss(NamedTuple):
    tracker: ObjectiveTracker
    reason: Reason
    rounds: tuple[int, ...] = ()
    units: tuple[str, ...] = ()
    markers: tuple[int, ...] = ()
    other: ObjectiveTracker | None = None
    """The secondary that had the units instead."""
    progress: tuple[int, int] = (0, 0)
    """A rule's index in the objective, and how much it has counted towards another point."""


def belongs_to(award: Award, tracker: ObjectiveTracker) -> bool:
    earner = award.side, award.seat
    return earner == (tracker.side, tracker.seat) and award.source == tracker.objective.id


def merged(misses: Iterable[Miss], order: Sequence[ObjectiveTracker]) -> list[Miss]:
    """Merges the misses that have the same objective and reason."""
    found: dict[Miss, Miss] = {}
    for miss in misses:
        key = miss._replace(rounds=(), units=(), markers=())
        known = found.get(key, key)
        found[key] = key._replace(
            rounds=tuple(sorted({*known.rounds, *miss.rounds})),
            units=tuple(dict.fromkeys(known.units + miss.units)),
            markers=tuple(sorted({*known.markers, *miss.markers})),
        )
    return sorted(found.values(), key=lambda miss: (miss.tracker.side, order.index(miss.tracker)))


def missed_hits(scorer: Scorer) -> Iterator[Miss]:
    """The hits that suited a secondary and earned it nothing. Call it after the last event."""
    for tracker in scorer.trackers:
        if tracker.seat is not None and tracker.objective.id in scorer.waiting(tracker.seat):
            yield Miss(tracker, Reason.WAITING)
        elif tracker.seat is not None:
            for index, rule in tracker.running_rules():
                yield from _missed_by_rule(scorer, tracker, index, rule)


def _missed_by_rule(
    scorer: Scorer, tracker: ObjectiveTracker, index: int, rule: ObjectiveRule
) -> Iterator[Miss]:
    """Uncounted hits are reported only if together they would have made another point."""
    counted: Counter[object] = Counter()
    lost: dict[object, list[tuple[Miss, int]]] = defaultdict(list)
    for credited in scorer.hits:
        is_enemy = scorer.roster.side(credited.hit.victim) != tracker.side
        if is_enemy and rule.holds_in(credited.round, scorer.last_round):
            for unit, amount, miss in _hit_values(scorer, tracker, rule, credited):
                if (index, period := credited.period(rule.once_per, unit)) not in tracker.paid:
                    counted[period] += 0 if miss else amount
                    lost[period] += [(miss, amount)] if miss else []
    if not rule.once_per:
        awards = (award for award in scorer.awards if belongs_to(award, tracker))
        counted[None] -= rule.per * sum(award.rule == index for award in awards)
    for period, amount in counted.items():
        if tracker.is_full:
            if amount >= rule.per:
                yield Miss(tracker, Reason.FULL)
        elif amount + sum(size for _, size in lost[period]) >= rule.per:
            yield from (miss for miss, _ in lost[period])
        elif period is None and amount > 0:
            yield Miss(tracker, Reason.SHORT, progress=(index, amount))


def _hit_values(
    scorer: Scorer, tracker: ObjectiveTracker, rule: ObjectiveRule, credited: CreditedHit
) -> Iterator[tuple[str, int, Miss | None]]:
    """What a hit is worth to a rule, and the reason if it didn't count."""
    hit, roster = credited.hit, scorer.roster
    amounts = tracker.amounts(rule, hit, roster)
    is_a_part = not amounts and tracker.counts_later(rule, hit, roster)
    for unit, amount in [(hit.victim, 1)] if is_a_part else amounts:
        reason: Reason | None = None
        other = None
        if not tracker.has_credit(rule, credited.seats):
            striker = Reason.PARTNERS_HIT if credited.seats else Reason.NOBODYS_HIT
            reason = Reason.MORALE if hit.fled else striker
        elif other := scorer.lost_to(tracker, unit):
            reason = Reason.USED_UP
        elif other := scorer.kept_for(tracker, unit):
            reason = Reason.KEPT
        elif is_a_part:
            reason = Reason.PART_LEFT
        miss = reason and Miss(tracker, reason, (credited.round,), (hit.victim,), other=other)
        yield unit, amount, miss


def missed_positions(
    scorer: Scorer, snapshot: TableSnapshot, awards: Sequence[Award], borrowers: Collection[int]
) -> Iterator[Miss]:
    """The positions that nearly scored in the snapshot that the scorer has just read."""
    for tracker in scorer.trackers:
        own = [a for a in awards if belongs_to(a, tracker)]
        for index, rule in rules_due(scorer, tracker, snapshot):
            if tracker.is_full:
                due = judge(scorer, tracker, rule, snapshot)[0] * rule.points
                if due > sum(award.points for award in own if award.rule == index):
                    yield Miss(tracker, Reason.FULL)
            elif tracker.seat is None:
                yield from _unheld(scorer, tracker, rule, snapshot)
            elif not rule.counts_deeds and tracker.seat not in borrowers:
                for miss in _near_misses(scorer, tracker, rule, snapshot):
                    yield miss._replace(rounds=(scorer.round,))


def _unheld(
    scorer: Scorer, tracker: ObjectiveTracker, rule: ObjectiveRule, snapshot: TableSnapshot
) -> Iterator[Miss]:
    """A report's writer may put a unit at a marker, and forget to say that it holds it."""
    if tracker.objective.form == "tabletop" and rule.count == "markers":
        for number in range(1, len(scorer.mission.markers) + 1):
            near = (p for p in snapshot.positions if p.distance <= scorer.mission.hold_within)
            units = tuple(each.unit for each in near if each.area == marker_area(number))
            is_alone = set(map(scorer.roster.side, units)) == {tracker.side}
            if is_alone and number not in snapshot.holders:
                yield Miss(tracker, Reason.NOT_HELD, (scorer.round,), units, (number,))


def _near_misses(
    scorer: Scorer, tracker: ObjectiveTracker, rule: ObjectiveRule, snapshot: TableSnapshot
) -> Iterator[Miss]:
    """Judges the rule again without each of its demands, to find the one that failed."""
    times, found = judge(scorer, tracker, rule, snapshot)
    explained = set(found.markers)
    seats, roster = tracker.seats_for(rule), scorer.roster
    fitting = [
        unit.name
        for unit in roster.units.values()
        if unit.seat in seats and roster.fits(unit.name, rule.of, tracker.named)
    ]
    fitting.sort(key=lambda unit: scorer.lost_to(tracker, unit) is not None)
    unbarred, would_be = judge(scorer, tracker, rule, snapshot, fitting)
    if unbarred > times:
        explained.update(would_be.markers)
        for unit in would_be.units:
            if other := scorer.lost_to(tracker, unit):
                yield Miss(tracker, Reason.USED_UP, units=(unit,), other=other)
    gain, would_be = gain_with_partner(scorer, tracker, rule, snapshot)
    if gain > 0:
        explained.update(would_be.markers)
        theirs = tuple(unit for unit in would_be.units if roster.units[unit].seat not in seats)
        yield Miss(tracker, Reason.PARTNERS_UNITS, units=theirs)
    waivers: list[tuple[Reason, bool, ObjectiveRule]] = [
        (Reason.ATTACKED, rule.idle, replace(rule, idle=False)),
        (Reason.ARRIVED, rule.throughout, replace(rule, throughout=False)),
        (Reason.PARTLY, rule.wholly, replace(rule, wholly=False)),
    ]
    for reason, is_demanded, lenient in waivers:
        more, would_be = judge(scorer, tracker, lenient, snapshot) if is_demanded else (0, found)
        if more > times:
            units = tuple(unit for unit in would_be.units if unit not in found.units)
            yield Miss(tracker, reason, units=units)
    held = {number for number, side in snapshot.holders.items() if side == tracker.side}
    if rule.count == "markers" and (rule.is_ == "each" or not times) and held - explained:
        yield Miss(tracker, Reason.NOBODY_THERE, markers=tuple(held - explained))
    is_unexplained = unbarred == times == gain == 0
    if rule.count == "quarters" and is_unexplained and 0 < found.number == rule.at_least - 1:
        yield Miss(tracker, Reason.QUARTER_EMPTY)
