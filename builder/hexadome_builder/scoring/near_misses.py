"""Finds the points that a player might have counted on, and why they were not given."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from hexadome_engine.missions.events import Award, TableSnapshot, marker_area
from hexadome_engine.missions.scorer import Scorer
from hexadome_engine.missions.timed_rules import gain_with_partner, judge, rules_due
from hexadome_engine.missions.trackers import CreditedHit, ObjectiveTracker
from hexadome_engine.model.objectives import ObjectiveRule

Reason = Literal[
    "full",
    "waiting",
    "kept",
    "used-up",
    "partners-blow",
    "morale",
    "nobodys-blow",
    "part-left",
    "short",
    "partners-units",
    "attacked",
    "arrived",
    "partly",
    "nobody-there",
    "not-held",
    "deserted",
    "quarter-empty",
]


class Miss(NamedTuple):
    tracker: ObjectiveTracker
    reason: Reason
    rounds: tuple[int, ...] = ()
    units: tuple[str, ...] = ()
    markers: tuple[int, ...] = ()
    other: ObjectiveTracker | None = None
    """The secondary that had the units instead."""
    progress: tuple[int, int] = (0, 0)
    """A rule's place in the objective, and how much it has counted towards another point."""


def is_for(award: Award, tracker: ObjectiveTracker) -> bool:
    earner = award.side, award.seat
    return earner == (tracker.side, tracker.seat) and award.source == tracker.objective.id


def merged(misses: Iterable[Miss], order: Sequence[ObjectiveTracker]) -> list[Miss]:
    """One for each objective and reason."""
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


def missed_deeds(scorer: Scorer) -> Iterator[Miss]:
    for tracker in scorer.trackers:
        if tracker.seat is not None and tracker.objective.id in scorer.waiting(tracker.seat):
            yield Miss(tracker, "waiting")
        elif tracker.seat is not None:
            for index, rule in tracker.running_rules():
                yield from _of_rule(scorer, tracker, index, rule)


def _of_rule(
    scorer: Scorer, tracker: ObjectiveTracker, index: int, rule: ObjectiveRule
) -> Iterator[Miss]:
    """A deed is told of only if such deeds, all counted, would have come to another point."""
    counted: Counter[object] = Counter()
    lost: dict[object, list[tuple[Miss, int]]] = defaultdict(list)
    for done in scorer.done:
        is_enemy = scorer.roster.side(done.deed.victim) != tracker.side
        if is_enemy and rule.holds_in(done.round, scorer.last_round):
            for unit, amount, miss in _verdicts(scorer, tracker, rule, done):
                if (index, period := done.period(rule.once_per, unit)) not in tracker.paid:
                    counted[period] += 0 if miss else amount
                    lost[period] += [(miss, amount)] if miss else []
    if not rule.once_per:
        awards = (award for award in scorer.awards if is_for(award, tracker))
        counted[None] -= rule.per * sum(award.rule == index for award in awards)
    for period, amount in counted.items():
        if tracker.is_full:
            if amount >= rule.per:
                yield Miss(tracker, "full")
        elif amount + sum(size for _, size in lost[period]) >= rule.per:
            yield from (miss for miss, _ in lost[period])
        elif period is None and amount > 0:
            yield Miss(tracker, "short", progress=(index, amount))


def _verdicts(
    scorer: Scorer, tracker: ObjectiveTracker, rule: ObjectiveRule, done: CreditedHit
) -> Iterator[tuple[str, int, Miss | None]]:
    """What a deed is worth to a rule, and why it didn't count if it didn't."""
    deed, roster = done.deed, scorer.roster
    amounts = tracker.amounts(rule, deed, roster)
    is_a_part = not amounts and tracker.counts_later(rule, deed, roster)
    for unit, amount in [(deed.victim, 1)] if is_a_part else amounts:
        reason: Reason | None = None
        other = None
        if not tracker.has_credit(rule, done.seats):
            reason = "morale" if deed.fled else "partners-blow" if done.seats else "nobodys-blow"
        elif other := scorer.lost_to(tracker, unit):
            reason = "used-up"
        elif other := scorer.kept_for(tracker, unit):
            reason = "kept"
        elif is_a_part:
            reason = "part-left"
        yield (
            unit,
            amount,
            reason and Miss(tracker, reason, (done.round,), (deed.victim,), (), other),
        )


def missed_positions(
    scorer: Scorer, snapshot: TableSnapshot, awards: Sequence[Award], borrowers: Collection[int]
) -> Iterator[Miss]:
    for tracker in scorer.trackers:
        own = [a for a in awards if is_for(a, tracker)]
        for index, rule in rules_due(scorer, tracker, snapshot):
            if tracker.is_full:
                due = judge(scorer, tracker, rule, snapshot)[0] * rule.points
                if due > sum(award.points for award in own if award.rule == index):
                    yield Miss(tracker, "full")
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
            near = (s for s in snapshot.stands if s.distance <= scorer.mission.hold_within)
            units = tuple(stand.unit for stand in near if stand.area == marker_area(number))
            is_alone = set(map(scorer.roster.side, units)) == {tracker.side}
            if is_alone and number not in snapshot.holders:
                yield Miss(tracker, "not-held", (scorer.round,), units, (number,))


def _near_misses(
    scorer: Scorer, tracker: ObjectiveTracker, rule: ObjectiveRule, snapshot: TableSnapshot
) -> Iterator[Miss]:
    """Each is found by waiving one of the rule's demands."""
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
                yield Miss(tracker, "used-up", units=(unit,), other=other)
    gain, would_be = gain_with_partner(scorer, tracker, rule, snapshot)
    if gain > 0:
        explained.update(would_be.markers)
        theirs = tuple(unit for unit in would_be.units if roster.units[unit].seat not in seats)
        yield Miss(tracker, "partners-units", units=theirs)
    waivers: list[tuple[Reason, bool, ObjectiveRule]] = [
        ("attacked", rule.idle, replace(rule, idle=False)),
        ("arrived", rule.throughout, replace(rule, throughout=False)),
        ("partly", rule.wholly, replace(rule, wholly=False)),
    ]
    for reason, is_demanded, lenient in waivers:
        more, would_be = judge(scorer, tracker, lenient, snapshot) if is_demanded else (0, found)
        if more > times:
            units = tuple(unit for unit in would_be.units if unit not in found.units)
            yield Miss(tracker, reason, units=units)
    held = {number for number, side in snapshot.holders.items() if side == tracker.side}
    if rule.count == "markers" and (rule.is_ == "each" or not times) and held - explained:
        yield Miss(tracker, "nobody-there", markers=tuple(held - explained))
    is_unexplained = unbarred == times == gain == 0
    if rule.count == "quarters" and is_unexplained and 0 < found.number == rule.at_least - 1:
        yield Miss(tracker, "quarter-empty")
