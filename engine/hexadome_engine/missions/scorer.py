"""Reads a mission's events in order and awards the points, on the HexaDome or the tabletop."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from copy import copy

from hexadome_engine.missions.events import (
    STONE,
    Award,
    Bonus,
    Borrow,
    Claim,
    End,
    Hit,
    Keep,
    MissionEvent,
    Pick,
    RoundStarts,
    TableSnapshot,
    Unit,
    partner_of,
    side_of,
)
from hexadome_engine.missions.roster import Roster
from hexadome_engine.missions.timed_rules import Counted, gain_with_partner, judge, rules_due
from hexadome_engine.missions.trackers import (
    Contribution,
    CreditedHit,
    ObjectiveTracker,
    credit_for,
    first_contributions,
)
from hexadome_engine.model.missions import Mission
from hexadome_engine.model.objectives import Objective, ObjectiveRule

Payment = list[tuple[Contribution, int]]


class Scorer:
    def __init__(self, mission: Mission, rounds: int, objectives: Mapping[str, Objective]) -> None:
        self.mission = mission
        self.events: list[MissionEvent] = []
        self.awards: list[Award] = []
        self.roster = Roster()
        self.trackers = [
            ObjectiveTracker(objectives[id], side) for id in mission.primaries for side in (0, 1)
        ]
        self.round = 0
        self.starts: list[TableSnapshot | None] = [None, None]
        """The snapshot with which each side's latest turn began."""
        self.last_round = rounds
        self._objectives = objectives
        self._kept: Mapping[tuple[int, str], tuple[int, str]] = {}
        """By side and unit, the player and the secondary that it is kept for."""
        self.turns = [0, 0]
        """Each side's turn counter: it rises as a round starts, and as its turn starts or ends."""
        self.hits: list[CreditedHit] = []
        self._snapshot: TableSnapshot | None = None
        self._latest_is_hit = False
        self._borrowers: set[int] = set()

    def copy(self) -> Scorer:
        """For trying events out. The roster is shared, so no unit may join the copy."""
        other = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | set):
                setattr(other, name, value.copy())
        other.trackers = [tracker.copy() for tracker in self.trackers]
        return other

    def read(self, event: MissionEvent) -> list[Award]:
        """Returns the awards that the event brings."""
        self.events.append(event)
        known = len(self.awards)
        match event:
            case Unit():
                self._add_unit(event)
            case Pick(seat, objective, named):
                self.trackers.append(
                    ObjectiveTracker(self._objectives[objective], side_of(seat), seat, named)
                )
            case RoundStarts(round):
                self.round, self.turns = round, [turn + 1 for turn in self.turns]
            case Hit():
                self._read_hit(event)
            case TableSnapshot():
                self._read_snapshot(event)
            case Claim(seat, objective):
                self._claim(self.tracker(seat, objective))
            case Keep(seat, objective, unit):
                self._kept = {**self._kept, (side_of(seat), unit): (seat, objective)}
            case Borrow(seat):
                self._borrow(seat)
            case Bonus(seat, source, points):
                self.awards.append(Award(self.round, side_of(seat), seat, source, points))
            case End(stone_die):
                self._end(stone_die)
        self._pay_what_is_undisputed()
        return self.awards[known:]

    def of(self, seat: int) -> list[ObjectiveTracker]:
        """A player's secondaries, in the order picked."""
        return [tracker for tracker in self.trackers if tracker.seat == seat]

    def tracker(self, seat: int, objective: str) -> ObjectiveTracker:
        return next(each for each in self.of(seat) if each.objective.id == objective)

    def points(self, side: int) -> int:
        return sum(award.points for award in self.awards if award.side == side)

    def waiting(self, seat: int) -> list[str]:
        """The secondaries that have a point for the player to claim."""
        return [tracker.objective.id for tracker in self.of(seat) if self._payment(tracker)]

    def can_borrow(self, seat: int) -> bool:
        """Whether the partner's part in the latest hit or snapshot would be of any use."""
        if seat in self._borrowers:
            return False
        if self._latest_is_hit:
            return any(self._could_use_hit(tracker) for tracker in self.of(seat))
        return any(any(self._borrowed_awards(tracker)) for tracker in self.of(seat))

    def lost_to(self, tracker: ObjectiveTracker, unit: str) -> ObjectiveTracker | None:
        """The secondary that has used a unit up, so that it can't score for this one."""
        is_enemy, names = self.roster.side(unit) != tracker.side, {unit, *self.roster.parts(unit)}
        rivals = (other for other in self.trackers if not names.isdisjoint(other.used))
        return next((other for other in rivals if other.excludes(tracker, is_enemy)), None)

    def kept_for(self, tracker: ObjectiveTracker, unit: str) -> ObjectiveTracker | None:
        """The secondary that the side is saving a unit for, so that this one leaves it alone."""
        if not self._kept:
            return None
        is_enemy, parts = self.roster.side(unit) != tracker.side, self.roster.parts(unit)
        for (side, name), keeper in self._kept.items():
            if side == tracker.side and not parts.isdisjoint(self.roster.parts(name)):
                other = self.tracker(*keeper)
                if tracker.excludes(other, is_enemy) and not other.is_full:
                    return other
        return None

    def _add_unit(self, unit: Unit) -> None:
        self.roster.add(unit)
        for tracker in self.trackers:
            if not tracker.used.isdisjoint(unit.made_of):
                tracker.used.add(unit.name)

    def _read_hit(self, hit: Hit) -> None:
        side = 1 - self.roster.side(hit.victim)
        credited = CreditedHit(
            hit, credit_for(hit, self.hits, self.roster), self.round, self.turns[side]
        )
        self.hits.append(credited)
        self._latest_is_hit, self._borrowers = True, set()
        for tracker in self.trackers:
            if tracker.side == side:
                running = tracker.running_rules()
                rules = [
                    (i, rule) for i, rule in running if tracker.has_credit(rule, credited.seats)
                ]
                self._count(tracker, self._contributions(tracker, rules, credited), bool(rules))

    def _count(
        self, tracker: ObjectiveTracker, entries: Sequence[Contribution], has_credit: bool
    ) -> None:
        tracker.unpaid += entries
        hit = self.hits[-1].hit
        if has_credit and hit.destroyed:
            tracker.destroyed.add(hit.victim)

    def _contributions(
        self,
        tracker: ObjectiveTracker,
        rules: Sequence[tuple[int, ObjectiveRule]],
        credited: CreditedHit,
    ) -> list[Contribution]:
        entries = []
        for index, rule in () if tracker.is_full else rules:
            for unit, amount in tracker.amounts(rule, credited.hit, self.roster):
                period = credited.period(rule.once_per, unit)
                is_open = (index, period) not in tracker.paid and not self.lost_to(tracker, unit)
                if is_open and rule.holds_in(credited.round, self.last_round):
                    entries.append(Contribution(index, unit, amount, period))
        return entries

    def _borrowed_contributions(self, tracker: ObjectiveTracker) -> list[Contribution]:
        credited = self.hits[-1]
        if tracker.seat is None or partner_of(tracker.seat) not in credited.seats:
            return []
        running = tracker.running_rules()
        rules = [(i, rule) for i, rule in running if not tracker.has_credit(rule, credited.seats)]
        return [
            entry._replace(borrowed=True) for entry in self._contributions(tracker, rules, credited)
        ]

    def _could_use_hit(self, tracker: ObjectiveTracker) -> bool:
        credited = self.hits[-1]
        if (
            tracker.seat is None
            or partner_of(tracker.seat) not in credited.seats
            or tracker.is_full
        ):
            return False
        return bool(self._borrowed_contributions(tracker)) or any(
            tracker.counts_later(rule, credited.hit, self.roster)
            and not tracker.has_credit(rule, credited.seats)
            and not self.lost_to(tracker, credited.hit.victim)
            for rule in tracker.objective.scoring
        )

    def _borrow(self, seat: int) -> None:
        self._borrowers.add(seat)
        for tracker in self.of(seat):
            if self._latest_is_hit:
                self._count(tracker, self._borrowed_contributions(tracker), has_credit=True)
            else:
                for award in list(self._borrowed_awards(tracker)):
                    self._award(tracker, award)
        if self._latest_is_hit:
            self.hits[-1] = self.hits[-1]._replace(seats=(*self.hits[-1].seats, seat))

    def _payment(self, tracker: ObjectiveTracker) -> Payment:
        """The contributions to its next payment. Units that others could use are taken last."""
        if tracker.is_full or not tracker.unpaid:
            return []
        usable = [
            entry
            for entry in tracker.unpaid
            if (entry.rule, entry.period) not in tracker.paid
            and not (self.lost_to(tracker, entry.unit) or self.kept_for(tracker, entry.unit))
        ]
        disputed: Counter[str] = Counter()
        for entry in usable:
            if self._is_disputed(tracker, entry.unit):
                disputed[entry.unit] += entry.amount
        # Among disputed units the largest amounts come first, so that the fewest are used up.
        usable.sort(key=lambda entry: (entry.unit in disputed, -disputed[entry.unit]))
        for key in dict.fromkeys((entry.rule, entry.period) for entry in usable):
            alike = [entry for entry in usable if (entry.rule, entry.period) == key]
            if payment := first_contributions(alike, tracker.objective.scoring[key[0]].per):
                return payment
        return []

    def _is_disputed(self, tracker: ObjectiveTracker, unit: str) -> bool:
        """Whether scoring with an enemy would cost another secondary the chance to."""
        return unit not in tracker.used and any(
            tracker.excludes(other, is_enemy=True)
            and not (other.is_full or self.lost_to(other, unit) or self.kept_for(other, unit))
            and any(other.is_about(rule, unit, self.roster) for _, rule in other.running_rules())
            for other in self.trackers
        )

    def _pay_what_is_undisputed(self) -> None:
        for tracker in self.trackers:
            while not tracker.objective.claimed and (payment := self._payment(tracker)):
                if any(self._is_disputed(tracker, entry.unit) for entry, _ in payment):
                    break
                self._pay(tracker, payment)

    def _claim(self, tracker: ObjectiveTracker) -> None:
        while payment := self._payment(tracker):
            self._pay(tracker, payment)
            if not tracker.objective.claimed:
                return

    def _pay(self, tracker: ObjectiveTracker, payment: Payment) -> None:
        for entry, amount in payment:
            place = tracker.unpaid.index(entry)
            left = entry._replace(amount=entry.amount - amount)
            tracker.unpaid[place : place + 1] = [left] if left.amount else []
        first = payment[0][0]
        if first.period is not None:
            tracker.paid.add((first.rule, first.period))
        found = Counted(1, tuple(dict.fromkeys(entry.unit for entry, _ in payment)))
        award = self._award_for(tracker, first.rule, 1, found)
        self._award(tracker, award._replace(borrowed=any(entry.borrowed for entry, _ in payment)))

    def _award_for(
        self, tracker: ObjectiveTracker, index: int, times: int, found: Counted
    ) -> Award:
        points = times * tracker.objective.scoring[index].points
        who = self.round, tracker.side, tracker.seat
        return Award(*who, tracker.objective.id, points, index, found.units, found.markers)

    def _award(self, tracker: ObjectiveTracker, award: Award) -> None:
        if (points := tracker.within_cap(award.points)) > 0:
            tracker.points += points
            tracker.used.update(award.units, *map(self.roster.parts, award.units))
            self.awards.append(award._replace(points=points))

    def _read_snapshot(self, snapshot: TableSnapshot) -> None:
        self._snapshot, self._latest_is_hit, self._borrowers = snapshot, False, set()
        if snapshot.side is not None and snapshot.moment == "turn-starts":
            self.starts[snapshot.side] = snapshot
            self.turns[snapshot.side] += 1
        for tracker in self.trackers:
            for index, rule in rules_due(self, tracker, snapshot):
                times, found = judge(self, tracker, rule, snapshot)
                self._award(tracker, self._award_for(tracker, index, times, found))
        if snapshot.side is not None and snapshot.moment == "turn-ends":
            self.turns[snapshot.side] += 1

    def _borrowed_awards(self, tracker: ObjectiveTracker) -> Iterator[Award]:
        if (snapshot := self._snapshot) is None or tracker.is_full:
            return
        for index, rule in rules_due(self, tracker, snapshot):
            times, found = gain_with_partner(self, tracker, rule, snapshot)
            if times > 0:
                yield self._award_for(tracker, index, times, found)._replace(borrowed=True)

    def _end(self, stone_die: int | None) -> None:
        # The second pass frees the units that were kept for a secondary and didn't score for it.
        for kept in (self._kept, {}):
            self._kept = kept
            for tracker in self.trackers:
                while payment := self._payment(tracker):
                    self._pay(tracker, payment)
        holders = self._snapshot.holders if self._snapshot else {}
        for find in self.mission.stone:
            for marker in find.markers if stone_die in find.die else ():
                if (side := holders.get(marker)) is not None:
                    award = Award(self.round, side, None, STONE, find.points, markers=(marker,))
                    self.awards.append(award)
