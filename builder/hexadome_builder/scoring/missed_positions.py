"""The positions that nearly scored at the moment of a snapshot, which the scorer has just read."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from hexadome_builder.scoring.misses import Miss, Reason, is_for
from hexadome_engine.missions.events import Award, TableSnapshot, marker_area
from hexadome_engine.missions.judging import gain_with_partner, judge, rules_due
from hexadome_engine.missions.pursuits import Pursuit
from hexadome_engine.missions.scorer import Scorer
from hexadome_engine.model.objectives import ObjectiveRule


def missed_positions(
    scorer: Scorer, snapshot: TableSnapshot, awards: Sequence[Award], borrowers: Collection[int]
) -> Iterator[Miss]:
    for pursuit in scorer.pursuits:
        own = [a for a in awards if is_for(a, pursuit)]
        for index, rule in rules_due(scorer, pursuit, snapshot):
            if pursuit.is_full:
                due = judge(scorer, pursuit, rule, snapshot)[0] * rule.points
                if due > sum(award.points for award in own if award.rule == index):
                    yield Miss(pursuit, "full")
            elif pursuit.seat is None:
                yield from _unheld(scorer, pursuit, rule, snapshot)
            elif not rule.counts_deeds and pursuit.seat not in borrowers:
                for miss in _near_misses(scorer, pursuit, rule, snapshot):
                    yield miss._replace(rounds=(scorer.round,))


def _unheld(
    scorer: Scorer, pursuit: Pursuit, rule: ObjectiveRule, snapshot: TableSnapshot
) -> Iterator[Miss]:
    """A report's writer may put a unit at a marker, and forget to say that it holds it."""
    if pursuit.objective.form == "tabletop" and rule.count == "markers":
        for number in range(1, len(scorer.mission.markers) + 1):
            near = (s for s in snapshot.stands if s.distance <= scorer.mission.hold_within)
            units = tuple(stand.unit for stand in near if stand.area == marker_area(number))
            is_alone = set(map(scorer.roster.side, units)) == {pursuit.side}
            if is_alone and number not in snapshot.holders:
                yield Miss(pursuit, "not-held", (scorer.round,), units, (number,))


def _near_misses(
    scorer: Scorer, pursuit: Pursuit, rule: ObjectiveRule, snapshot: TableSnapshot
) -> Iterator[Miss]:
    """Each is found by waiving one of the rule's demands."""
    times, found = judge(scorer, pursuit, rule, snapshot)
    explained = set(found.markers)
    seats, roster = pursuit.seats_for(rule), scorer.roster
    fitting = [
        unit.name
        for unit in roster.units.values()
        if unit.seat in seats and roster.fits(unit.name, rule.of, pursuit.named)
    ]
    fitting.sort(key=lambda unit: scorer.lost_to(pursuit, unit) is not None)
    unbarred, would_be = judge(scorer, pursuit, rule, snapshot, fitting)
    if unbarred > times:
        explained.update(would_be.markers)
        for unit in would_be.units:
            if other := scorer.lost_to(pursuit, unit):
                yield Miss(pursuit, "used-up", units=(unit,), other=other)
    gain, would_be = gain_with_partner(scorer, pursuit, rule, snapshot)
    if gain > 0:
        explained.update(would_be.markers)
        theirs = tuple(unit for unit in would_be.units if roster.units[unit].seat not in seats)
        yield Miss(pursuit, "partners-units", units=theirs)
    waivers: list[tuple[Reason, bool, ObjectiveRule]] = [
        ("attacked", rule.idle, replace(rule, idle=False)),
        ("arrived", rule.throughout, replace(rule, throughout=False)),
        ("partly", rule.wholly, replace(rule, wholly=False)),
    ]
    for reason, is_demanded, lenient in waivers:
        more, would_be = judge(scorer, pursuit, lenient, snapshot) if is_demanded else (0, found)
        if more > times:
            units = tuple(unit for unit in would_be.units if unit not in found.units)
            yield Miss(pursuit, reason, units=units)
    held = {number for number, side in snapshot.holders.items() if side == pursuit.side}
    if rule.count == "markers" and (rule.is_ == "each" or not times) and held - explained:
        yield Miss(pursuit, "nobody-there", markers=tuple(held - explained))
    is_unexplained = unbarred == times == gain == 0
    if rule.count == "quarters" and is_unexplained and 0 < found.number == rule.at_least - 1:
        yield Miss(pursuit, "quarter-empty")
