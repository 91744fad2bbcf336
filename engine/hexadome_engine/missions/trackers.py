"""Who has the credit for a hit, and each player's progress with each objective."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hexadome_engine.missions.events import Hit, seats_of
from hexadome_engine.missions.roster import Roster
from hexadome_engine.model.objectives import Objective, ObjectiveRule


class CreditedHit(NamedTuple):
    hit: Hit
    seats: tuple[int, ...]
    """The players who have the credit."""
    round: int
    turn: int

    def period(self, once_per: str | None, unit: str) -> object:
        """The turn, round or enemy that this hit falls under for a `once-per` limit."""
        periods = {"turn": self.turn, "round": self.round, "enemy": unit, "game": "game"}
        return periods[once_per] if once_per else None


def credit_for(hit: Hit, earlier: Sequence[CreditedHit], roster: Roster) -> tuple[int, ...]:
    """Models that flee go to whoever caused at least half of the unit's casualties."""
    if not hit.fled:
        return () if hit.seat is None else (hit.seat,)
    origins = roster.origins(hit.victim)
    casualties: Counter[int | None] = Counter()
    for hit in (credited.hit for credited in earlier):
        if hit.victim in origins and not hit.fled:
            casualties[hit.seat] += hit.models
    total = casualties.total()
    return tuple(s for s, n in casualties.items() if s is not None and 2 * n >= total > 0)


class Contribution(NamedTuple):
    """What a hit adds to a rule's running count, until the rule pays for it."""

    rule: int
    unit: str
    amount: int
    period: object
    """See `CreditedHit.period`."""
    borrowed: bool = False


@dataclass(eq=False, slots=True)
class ObjectiveTracker:
    """The progress of one player's secondary, or of one side's primary."""

    objective: Objective
    side: int
    seat: int | None = None
    named: tuple[str, ...] = ()
    points: int = 0
    unpaid: list[Contribution] = field(default_factory=list)
    paid: set[tuple[int, object]] = field(default_factory=set)
    """The `once-per` limits that are used up, as the rule's index and the period."""
    used: set[str] = field(default_factory=set)
    """The units that have scored for it."""
    destroyed: set[str] = field(default_factory=set)

    def copy(self) -> ObjectiveTracker:
        kept = self.unpaid.copy(), self.paid.copy(), self.used.copy(), self.destroyed.copy()
        return ObjectiveTracker(
            self.objective, self.side, self.seat, self.named, self.points, *kept
        )

    @property
    def is_full(self) -> bool:
        return self.objective.max is not None and self.points >= self.objective.max

    def within_cap(self, points: int) -> int:
        most = self.objective.max
        return points if most is None else min(points, most - self.points)

    def seats_for(self, rule: ObjectiveRule) -> tuple[int, ...]:
        if self.seat is None or rule.partner_too:
            return seats_of(self.side)
        return (self.seat,)

    def has_credit(self, rule: ObjectiveRule, doers: Sequence[int]) -> bool:
        """A primary counts every hit on an enemy; a secondary, only its player's."""
        return self.seat is None or any(seat in doers for seat in self.seats_for(rule))

    def running_rules(self) -> Iterator[tuple[int, ObjectiveRule]]:
        """The rules with no `when`, which keep a running count of hits, by index."""
        return ((i, rule) for i, rule in enumerate(self.objective.scoring) if rule.when is None)

    def is_about(self, rule: ObjectiveRule, enemy: str, roster: Roster) -> bool:
        named = {part for name in self.named for part in roster.parts(name)}
        return roster.fits(enemy, rule.of, named.union(self.named))

    def amounts(self, rule: ObjectiveRule, hit: Hit, roster: Roster) -> list[tuple[str, int]]:
        """The units that a hit counts for under a rule, each with its amount."""
        if rule.count == "frags" and hit.destroyed and rule.of and rule.of.named:
            # A named unit that has split or merged counts once all that it became is destroyed.
            gone = self.destroyed | {hit.victim}
            parts = {n: roster.parts(n) for n in self.named if roster.fits(n, rule.of, self.named)}
            return [(n, 1) for n, each in parts.items() if hit.victim in each and each <= gone]
        if not self.is_about(rule, hit.victim, roster):
            return []
        amount = {"damage": hit.damage, "models": hit.models}.get(rule.count, int(hit.destroyed))
        return [(hit.victim, amount)] if amount else []

    def counts_later(self, rule: ObjectiveRule, hit: Hit, roster: Roster) -> bool:
        """Whether a hit adds nothing to a running count now, but may score later."""
        if rule.when:
            return rule.counts_deeds and bool(self.amounts(rule, hit, roster))
        is_named_frag = rule.count == "frags" and hit.destroyed and rule.of and rule.of.named
        return bool(is_named_frag) and any(
            hit.victim in (parts := roster.parts(name)) and len(parts) > 1 for name in self.named
        )

    def excludes(self, other: ObjectiveTracker, is_enemy: bool) -> bool:
        """Whether a unit that has scored for this one is lost to the other."""
        if other is self or other.side != self.side or None in (self.seat, other.seat):
            return False
        unstarred = not (self.objective.starred or other.objective.starred)
        return (is_enemy and unstarred) or other.objective.id in self.objective.bars


def first_contributions(
    entries: Sequence[Contribution], amount: int
) -> list[tuple[Contribution, int]]:
    """How much to take from each, in order, to make up `amount`. Empty if they fall short."""
    taken = []
    for entry in entries:
        taken.append((entry, min(entry.amount, amount)))
        amount -= entry.amount
        if amount <= 0:
            return taken
    return []
