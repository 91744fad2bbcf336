"""The one scorer of both forms: it reads a mission's events in order, and awards the points."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import TYPE_CHECKING

from hexadome_engine.missions import judging
from hexadome_engine.missions.credit import Done, credit_for
from hexadome_engine.missions.events import (
    STONE,
    Award,
    Bonus,
    Borrow,
    Claim,
    Deed,
    End,
    Keep,
    MissionEvent,
    Pick,
    RoundStarts,
    TableSnapshot,
    Unit,
    partner_of,
    side_of,
)
from hexadome_engine.missions.positions import Found
from hexadome_engine.missions.pursuits import Pursuit, Share, take
from hexadome_engine.missions.roster import Roster

if TYPE_CHECKING:
    from hexadome_engine.model.missions import Mission
    from hexadome_engine.model.objectives import Objective, ObjectiveRule

Payment = list[tuple[Share, int]]


class Scorer:
    def __init__(self, mission: Mission, rounds: int, objectives: Mapping[str, Objective]) -> None:
        self.mission = mission
        self.events: list[MissionEvent] = []
        self.awards: list[Award] = []
        self.roster = Roster()
        self.pursuits = [
            Pursuit(objectives[id], side) for id in mission.primaries for side in (0, 1)
        ]
        self.round = 0
        self.starts: list[TableSnapshot | None] = [None, None]
        """The snapshot with which each side's latest turn began."""
        self.last_round = rounds
        self._objectives = objectives
        self._kept: Mapping[tuple[int, str], tuple[int, str]] = {}
        """By side and unit, the player and the secondary that it is kept for."""
        self.turns = [0, 0]
        """For each side, a number that goes up as a round or its own turn starts, or that ends."""
        self.done: list[Done] = []
        self._snapshot: TableSnapshot | None = None
        self._latest_is_deed = False
        self._borrowers: set[int] = set()

    def copy(self) -> Scorer:
        """For trying events out. The roster is shared, so no unit may join the copy."""
        other = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | set):
                setattr(other, name, value.copy())
        other.pursuits = [pursuit.copy() for pursuit in self.pursuits]
        return other

    def read(self, event: MissionEvent) -> list[Award]:
        """What the event earns."""
        self.events.append(event)
        known = len(self.awards)
        match event:
            case Unit():
                self._join(event)
            case Pick(seat, objective, named):
                self.pursuits.append(
                    Pursuit(self._objectives[objective], side_of(seat), seat, named)
                )
            case RoundStarts(round):
                self.round, self.turns = round, [turn + 1 for turn in self.turns]
            case Deed():
                self._note(event)
            case TableSnapshot():
                self._look(event)
            case Claim(seat, objective):
                self._claim(self.pursuit(seat, objective))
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

    def of(self, seat: int) -> list[Pursuit]:
        """A player's secondaries, in the order picked."""
        return [pursuit for pursuit in self.pursuits if pursuit.seat == seat]

    def pursuit(self, seat: int, objective: str) -> Pursuit:
        return next(each for each in self.of(seat) if each.objective.id == objective)

    def points(self, side: int) -> int:
        return sum(award.points for award in self.awards if award.side == side)

    def waiting(self, seat: int) -> list[str]:
        """The secondaries that have a point for the player to claim."""
        return [pursuit.objective.id for pursuit in self.of(seat) if self._payment(pursuit)]

    def can_borrow(self, seat: int) -> bool:
        """Whether the partner's part in the latest deed or snapshot would be of any use."""
        if seat in self._borrowers:
            return False
        if self._latest_is_deed:
            return any(self._could_use_deed(pursuit) for pursuit in self.of(seat))
        return any(any(self._borrowed_awards(pursuit)) for pursuit in self.of(seat))

    def lost_to(self, pursuit: Pursuit, unit: str) -> Pursuit | None:
        """The secondary that has used a unit up, so that it can't score for this one."""
        is_enemy, names = self.roster.side(unit) != pursuit.side, {unit, *self.roster.parts(unit)}
        rivals = (other for other in self.pursuits if not names.isdisjoint(other.used))
        return next((other for other in rivals if other.excludes(pursuit, is_enemy)), None)

    def kept_for(self, pursuit: Pursuit, unit: str) -> Pursuit | None:
        """The secondary that the side is saving a unit for, so that this one leaves it alone."""
        if not self._kept:
            return None
        is_enemy, parts = self.roster.side(unit) != pursuit.side, self.roster.parts(unit)
        for (side, name), keeper in self._kept.items():
            if side == pursuit.side and not parts.isdisjoint(self.roster.parts(name)):
                other = self.pursuit(*keeper)
                if pursuit.excludes(other, is_enemy) and not other.is_full:
                    return other
        return None

    def _join(self, unit: Unit) -> None:
        self.roster.add(unit)
        for pursuit in self.pursuits:
            if not pursuit.used.isdisjoint(unit.made_of):
                pursuit.used.add(unit.name)

    def _note(self, deed: Deed) -> None:
        side = 1 - self.roster.side(deed.victim)
        done = Done(deed, credit_for(deed, self.done, self.roster), self.round, self.turns[side])
        self.done.append(done)
        self._latest_is_deed, self._borrowers = True, set()
        for pursuit in self.pursuits:
            if pursuit.side == side:
                running = pursuit.running_rules()
                rules = [(i, rule) for i, rule in running if pursuit.has_credit(rule, done.seats)]
                self._count(pursuit, self._shares(pursuit, rules, done), bool(rules))

    def _count(self, pursuit: Pursuit, shares: Sequence[Share], has_credit: bool) -> None:
        pursuit.shares += shares
        deed = self.done[-1].deed
        if has_credit and deed.destroyed:
            pursuit.destroyed.add(deed.victim)

    def _shares(
        self, pursuit: Pursuit, rules: Sequence[tuple[int, ObjectiveRule]], done: Done
    ) -> list[Share]:
        shares = []
        for index, rule in () if pursuit.is_full else rules:
            for unit, amount in pursuit.amounts(rule, done.deed, self.roster):
                period = done.period(rule.once_per, unit)
                is_open = (index, period) not in pursuit.paid and not self.lost_to(pursuit, unit)
                if is_open and rule.holds_in(done.round, self.last_round):
                    shares.append(Share(index, unit, amount, period))
        return shares

    def _borrowed_shares(self, pursuit: Pursuit) -> list[Share]:
        done = self.done[-1]
        if pursuit.seat is None or partner_of(pursuit.seat) not in done.seats:
            return []
        running = pursuit.running_rules()
        rules = [(i, rule) for i, rule in running if not pursuit.has_credit(rule, done.seats)]
        return [share._replace(borrowed=True) for share in self._shares(pursuit, rules, done)]

    def _could_use_deed(self, pursuit: Pursuit) -> bool:
        done = self.done[-1]
        if pursuit.seat is None or partner_of(pursuit.seat) not in done.seats or pursuit.is_full:
            return False
        return bool(self._borrowed_shares(pursuit)) or any(
            pursuit.counts_later(rule, done.deed, self.roster)
            and not pursuit.has_credit(rule, done.seats)
            and not self.lost_to(pursuit, done.deed.victim)
            for rule in pursuit.objective.scoring
        )

    def _borrow(self, seat: int) -> None:
        self._borrowers.add(seat)
        for pursuit in self.of(seat):
            if self._latest_is_deed:
                self._count(pursuit, self._borrowed_shares(pursuit), has_credit=True)
            else:
                for award in list(self._borrowed_awards(pursuit)):
                    self._award(pursuit, award)
        if self._latest_is_deed:
            self.done[-1] = self.done[-1]._replace(seats=(*self.done[-1].seats, seat))

    def _payment(self, pursuit: Pursuit) -> Payment:
        """The shares that would make its next payment, sparing what others could use."""
        if pursuit.is_full or not pursuit.shares:
            return []
        usable = [
            share
            for share in pursuit.shares
            if (share.rule, share.period) not in pursuit.paid
            and not (self.lost_to(pursuit, share.unit) or self.kept_for(pursuit, share.unit))
        ]
        disputed: Counter[str] = Counter()
        for share in usable:
            if self._is_disputed(pursuit, share.unit):
                disputed[share.unit] += share.amount
        # Among the disputed, the largest come first, so that the fewest are used up.
        usable.sort(key=lambda share: (share.unit in disputed, -disputed[share.unit]))
        for key in dict.fromkeys((share.rule, share.period) for share in usable):
            alike = [share for share in usable if (share.rule, share.period) == key]
            if payment := take(alike, pursuit.objective.scoring[key[0]].per):
                return payment
        return []

    def _is_disputed(self, pursuit: Pursuit, unit: str) -> bool:
        """Whether scoring with an enemy would cost another secondary the chance to."""
        return unit not in pursuit.used and any(
            pursuit.excludes(other, is_enemy=True)
            and not (other.is_full or self.lost_to(other, unit) or self.kept_for(other, unit))
            and any(other.is_about(rule, unit, self.roster) for _, rule in other.running_rules())
            for other in self.pursuits
        )

    def _pay_what_is_undisputed(self) -> None:
        for pursuit in self.pursuits:
            while not pursuit.objective.claimed and (payment := self._payment(pursuit)):
                if any(self._is_disputed(pursuit, share.unit) for share, _ in payment):
                    break
                self._pay(pursuit, payment)

    def _claim(self, pursuit: Pursuit) -> None:
        while payment := self._payment(pursuit):
            self._pay(pursuit, payment)
            if not pursuit.objective.claimed:
                return

    def _pay(self, pursuit: Pursuit, payment: Payment) -> None:
        for share, amount in payment:
            place = pursuit.shares.index(share)
            left = share._replace(amount=share.amount - amount)
            pursuit.shares[place : place + 1] = [left] if left.amount else []
        first = payment[0][0]
        if first.period is not None:
            pursuit.paid.add((first.rule, first.period))
        found = Found(1, tuple(dict.fromkeys(share.unit for share, _ in payment)))
        award = self._award_for(pursuit, first.rule, 1, found)
        self._award(pursuit, award._replace(borrowed=any(share.borrowed for share, _ in payment)))

    def _award_for(self, pursuit: Pursuit, index: int, times: int, found: Found) -> Award:
        points = times * pursuit.objective.scoring[index].points
        who = self.round, pursuit.side, pursuit.seat
        return Award(*who, pursuit.objective.id, points, index, found.units, found.markers)

    def _award(self, pursuit: Pursuit, award: Award) -> None:
        if (points := pursuit.within_cap(award.points)) > 0:
            pursuit.points += points
            pursuit.used.update(award.units, *map(self.roster.parts, award.units))
            self.awards.append(award._replace(points=points))

    def _look(self, snapshot: TableSnapshot) -> None:
        self._snapshot, self._latest_is_deed, self._borrowers = snapshot, False, set()
        if snapshot.side is not None and snapshot.moment == "turn-starts":
            self.starts[snapshot.side] = snapshot
            self.turns[snapshot.side] += 1
        for pursuit in self.pursuits:
            for index, rule in judging.rules_due(self, pursuit, snapshot):
                times, found = judging.judge(self, pursuit, rule, snapshot)
                self._award(pursuit, self._award_for(pursuit, index, times, found))
        if snapshot.side is not None and snapshot.moment == "turn-ends":
            self.turns[snapshot.side] += 1

    def _borrowed_awards(self, pursuit: Pursuit) -> Iterator[Award]:
        if (snapshot := self._snapshot) is None or pursuit.is_full:
            return
        for index, rule in judging.rules_due(self, pursuit, snapshot):
            times, found = judging.gain_with_partner(self, pursuit, rule, snapshot)
            if times > 0:
                yield self._award_for(pursuit, index, times, found)._replace(borrowed=True)

    def _end(self, stone_die: int | None) -> None:
        # A unit that was kept in vain is then free for the other secondaries.
        for kept in (self._kept, {}):
            self._kept = kept
            for pursuit in self.pursuits:
                while payment := self._payment(pursuit):
                    self._pay(pursuit, payment)
        holders = self._snapshot.holders if self._snapshot else {}
        for find in self.mission.stone:
            for marker in find.markers if stone_die in find.die else ():
                if (side := holders.get(marker)) is not None:
                    award = Award(self.round, side, None, STONE, find.points, markers=(marker,))
                    self.awards.append(award)
