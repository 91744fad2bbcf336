"""The one scorer of both forms: it reads a mission's events in order, and awards the points."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from hexadome_engine.missions import positions
from hexadome_engine.missions.events import (
    STONE,
    Award,
    Bonus,
    Borrow,
    Claim,
    Deed,
    End,
    MissionEvent,
    Pick,
    RoundStarts,
    Survey,
    Unit,
    partner_of,
    side_of,
)
from hexadome_engine.missions.positions import Found
from hexadome_engine.missions.pursuits import Pursuit, Share, take
from hexadome_engine.missions.roster import Roster

if TYPE_CHECKING:
    from hexadome_engine.content.missions import Mission
    from hexadome_engine.content.objectives import Objective, ObjectiveRule

Payment = list[tuple[Share, int]]


class _Done(NamedTuple):
    deed: Deed
    seats: tuple[int, ...]
    """The players who have the credit."""
    round: int
    turn: int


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
        self.starts: list[Survey | None] = [None, None]
        """The survey with which each side's latest turn began."""
        self._last_round = rounds
        self._objectives = objectives
        self._turns = [0, 0]
        """For each side, a number that goes up as a round or its own turn starts, or that ends."""
        self._done: list[_Done] = []
        self._survey: Survey | None = None
        self._latest_is_deed = False
        self._borrowers: set[int] = set()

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
                self.round, self._turns = round, [turn + 1 for turn in self._turns]
            case Deed():
                self._note(event)
            case Survey():
                self._look(event)
            case Claim(seat, objective):
                self._claim(next(p for p in self.of(seat) if p.objective.id == objective))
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

    def points(self, side: int) -> int:
        return sum(award.points for award in self.awards if award.side == side)

    def waiting(self, seat: int) -> list[str]:
        """The secondaries that have a point for the player to claim."""
        return [pursuit.objective.id for pursuit in self.of(seat) if self._payment(pursuit)]

    def can_borrow(self, seat: int) -> bool:
        """Whether the partner's part in the latest deed or survey would be of any use."""
        if seat in self._borrowers:
            return False
        if self._latest_is_deed:
            return any(self._borrowed_shares(pursuit) for pursuit in self.of(seat))
        return any(any(self._borrowed_awards(pursuit)) for pursuit in self.of(seat))

    def lost_to(self, pursuit: Pursuit, unit: str) -> Pursuit | None:
        """The secondary that has used a unit up, so that it can't score for this one."""
        is_enemy, names = self.roster.side(unit) != pursuit.side, {unit, *self.roster.parts(unit)}
        rivals = (other for other in self.pursuits if not names.isdisjoint(other.used))
        return next((other for other in rivals if other.excludes(pursuit, is_enemy)), None)

    def _join(self, unit: Unit) -> None:
        self.roster.add(unit)
        for pursuit in self.pursuits:
            if not pursuit.used.isdisjoint(unit.made_of):
                pursuit.used.add(unit.name)

    def _note(self, deed: Deed) -> None:
        side = 1 - self.roster.side(deed.victim)
        done = _Done(deed, self._credit_for(deed), self.round, self._turns[side])
        self._done.append(done)
        self._latest_is_deed, self._borrowers = True, set()
        for pursuit in self.pursuits:
            if pursuit.side == side:
                rules = [(i, r) for i, r in pursuit.running_rules() if _counts(pursuit, r, done)]
                self._count(pursuit, self._shares(pursuit, rules, done), bool(rules))

    def _credit_for(self, deed: Deed) -> tuple[int, ...]:
        if not deed.fled:
            return () if deed.seat is None else (deed.seat,)
        casualties: Counter[int | None] = Counter()
        for earlier in (done.deed for done in self._done):
            if earlier.victim == deed.victim and not earlier.fled:
                casualties[earlier.seat] += earlier.models
        total = casualties.total()
        return tuple(s for s, n in casualties.items() if s is not None and 2 * n >= total > 0)

    def _count(self, pursuit: Pursuit, shares: Sequence[Share], has_credit: bool) -> None:
        pursuit.shares += shares
        deed = self._done[-1].deed
        if has_credit and deed.destroyed:
            pursuit.destroyed.add(deed.victim)

    def _shares(
        self, pursuit: Pursuit, rules: Sequence[tuple[int, ObjectiveRule]], done: _Done
    ) -> list[Share]:
        shares = []
        for index, rule in () if pursuit.is_full else rules:
            for unit, amount in pursuit.amounts(rule, done.deed, self.roster):
                periods = {"turn": done.turn, "round": done.round, "enemy": unit, "game": "game"}
                period = periods[rule.once_per] if rule.once_per else None
                is_open = (index, period) not in pursuit.paid and not self.lost_to(pursuit, unit)
                if is_open and rule.holds_in(done.round, self._last_round):
                    shares.append(Share(index, unit, amount, period))
        return shares

    def _borrowed_shares(self, pursuit: Pursuit) -> list[Share]:
        done = self._done[-1]
        if pursuit.seat is None or partner_of(pursuit.seat) not in done.seats:
            return []
        rules = [(i, r) for i, r in pursuit.running_rules() if not _counts(pursuit, r, done)]
        return [share._replace(borrowed=True) for share in self._shares(pursuit, rules, done)]

    def _borrow(self, seat: int) -> None:
        self._borrowers.add(seat)
        for pursuit in self.of(seat):
            if self._latest_is_deed:
                self._count(pursuit, self._borrowed_shares(pursuit), has_credit=True)
            else:
                for award in list(self._borrowed_awards(pursuit)):
                    self._award(pursuit, award)

    def _payment(self, pursuit: Pursuit) -> Payment:
        """The shares that would make its next payment, sparing what others could use."""
        if pursuit.is_full or not pursuit.shares:
            return []
        usable = [
            share
            for share in pursuit.shares
            if (share.rule, share.period) not in pursuit.paid
            and not self.lost_to(pursuit, share.unit)
        ]
        usable.sort(key=lambda share: self._is_disputed(pursuit, share.unit))
        for key in dict.fromkeys((share.rule, share.period) for share in usable):
            alike = [share for share in usable if (share.rule, share.period) == key]
            if payment := take(alike, pursuit.objective.scoring[key[0]].per):
                return payment
        return []

    def _is_disputed(self, pursuit: Pursuit, unit: str) -> bool:
        """Whether scoring with an enemy would cost another secondary the chance to."""
        return unit not in pursuit.used and any(
            pursuit.excludes(other, is_enemy=True)
            and not (other.is_full or self.lost_to(other, unit))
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

    def _look(self, survey: Survey) -> None:
        self._survey, self._latest_is_deed, self._borrowers = survey, False, set()
        if survey.side is not None and survey.moment == "turn-starts":
            self.starts[survey.side] = survey
            self._turns[survey.side] += 1
        for pursuit in self.pursuits:
            for index, rule in self._rules_due(pursuit, survey):
                times, found = self._judge(pursuit, rule, survey, pursuit.seats_for(rule))
                self._award(pursuit, self._award_for(pursuit, index, times, found))
        if survey.side is not None and survey.moment == "turn-ends":
            self._turns[survey.side] += 1

    def _rules_due(self, pursuit: Pursuit, survey: Survey) -> Iterator[tuple[int, ObjectiveRule]]:
        moment = {None: survey.moment, pursuit.side: f"my-{survey.moment}"}.get(survey.side)
        for index, rule in enumerate(pursuit.objective.scoring):
            if moment and rule.when == moment and rule.holds_in(self.round, self._last_round):
                yield index, rule

    def _borrowed_awards(self, pursuit: Pursuit) -> Iterator[Award]:
        survey, both = self._survey, (2 * pursuit.side, 2 * pursuit.side + 1)
        if survey is None or pursuit.is_full:
            return
        for index, rule in self._rules_due(pursuit, survey):
            if not rule.counts_deeds:
                alone, _ = self._judge(pursuit, rule, survey, pursuit.seats_for(rule))
                times, found = self._judge(pursuit, rule, survey, both)
                if times > alone:
                    award = self._award_for(pursuit, index, times - alone, found)
                    yield award._replace(borrowed=True)

    def _judge(
        self, pursuit: Pursuit, rule: ObjectiveRule, survey: Survey, seats: Sequence[int]
    ) -> tuple[int, Found]:
        """How many times a rule pays at this moment, and for what."""
        found = self._find(pursuit, rule, survey, seats)
        if rule.is_ == "each":
            return found.number, found
        if rule.is_ == "more":
            rival = Pursuit(pursuit.objective, 1 - pursuit.side)
            theirs = self._find(rival, rule, survey, rival.seats_for(rule))
            return int(found.number > theirs.number), found
        if rule.count == "characters":
            found = found._replace(units=found.units[: rule.at_least])
        return int(found.number >= rule.at_least), found

    def _find(
        self, pursuit: Pursuit, rule: ObjectiveRule, survey: Survey, seats: Sequence[int]
    ) -> Found:
        if rule.counts_deeds:
            return self._deeds_so_far(pursuit, rule)
        units = [
            unit.name
            for unit in self.roster.units.values()
            if unit.seat in seats
            and self.roster.fits(unit.name, rule.of, pursuit.named)
            and not self.lost_to(pursuit, unit.name)
        ]
        # Those that it has already used come first, so that it bars no more than it has to.
        units.sort(key=lambda unit: unit not in pursuit.used)
        if rule.count == "quarters":
            return positions.quarters_held(survey, units)
        if rule.count == "markers":
            by = units if rule.of or pursuit.seat is not None else None
            return positions.markers_held(survey, pursuit.side, by, self.mission.hold_within)
        start = self.starts[pursuit.side]
        return positions.characters_there(rule, survey, start, pursuit.side, units)

    def _deeds_so_far(self, pursuit: Pursuit, rule: ObjectiveRule) -> Found:
        """In the turn, the round or the game that is ending."""
        amounts = [
            (unit, amount)
            for done in self._done
            if self.roster.side(done.deed.victim) != pursuit.side
            and (rule.when == "game-ends" or done.round == self.round)
            and (rule.when != "my-turn-ends" or done.turn == self._turns[pursuit.side])
            and _counts(pursuit, rule, done)
            for unit, amount in pursuit.amounts(rule, done.deed, self.roster)
            if not self.lost_to(pursuit, unit)
        ]
        units = tuple(dict.fromkeys(unit for unit, _ in amounts))
        return Found(sum(amount for _, amount in amounts), units)

    def _end(self, stone_die: int | None) -> None:
        for pursuit in self.pursuits:
            while payment := self._payment(pursuit):
                self._pay(pursuit, payment)
        holders = self._survey.holders if self._survey else {}
        for find in self.mission.stone:
            for marker in find.markers if stone_die in find.die else ():
                if (side := holders.get(marker)) is not None:
                    award = Award(self.round, side, None, STONE, find.points, markers=(marker,))
                    self.awards.append(award)


def _counts(pursuit: Pursuit, rule: ObjectiveRule, done: _Done) -> bool:
    """A primary counts whatever befalls an enemy; a secondary, what its player did."""
    return pursuit.seat is None or any(seat in done.seats for seat in pursuit.seats_for(rule))
