"""How far a player has come with an objective, and which enemies it has used up."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from hexadome_engine.missions.events import Deed, seats_of
from hexadome_engine.missions.roster import Roster

if TYPE_CHECKING:
    from hexadome_engine.model.objectives import Objective, ObjectiveRule


class Share(NamedTuple):
    """So much of a deed that a rule has counted, and not yet paid for."""

    rule: int
    unit: str
    amount: int
    period: object
    """What the rule pays only once for, if anything."""
    borrowed: bool = False


@dataclass(eq=False, slots=True)
class Pursuit:
    """One player's secondary, or one side's primary."""

    objective: Objective
    side: int
    seat: int | None = None
    named: tuple[str, ...] = ()
    points: int = 0
    shares: list[Share] = field(default_factory=list)
    paid: set[tuple[int, object]] = field(default_factory=set)
    """Each rule, with a period that it has paid for."""
    used: set[str] = field(default_factory=set)
    """The units that have scored for it."""
    destroyed: set[str] = field(default_factory=set)

    def copy(self) -> Pursuit:
        kept = self.shares.copy(), self.paid.copy(), self.used.copy(), self.destroyed.copy()
        return Pursuit(self.objective, self.side, self.seat, self.named, self.points, *kept)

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
        """A primary counts whatever befalls an enemy; a secondary, what its player did."""
        return self.seat is None or any(seat in doers for seat in self.seats_for(rule))

    def running_rules(self) -> Iterator[tuple[int, ObjectiveRule]]:
        return ((i, rule) for i, rule in enumerate(self.objective.scoring) if rule.when is None)

    def is_about(self, rule: ObjectiveRule, enemy: str, roster: Roster) -> bool:
        named = {part for name in self.named for part in roster.parts(name)}
        return roster.fits(enemy, rule.of, named.union(self.named))

    def amounts(self, rule: ObjectiveRule, deed: Deed, roster: Roster) -> list[tuple[str, int]]:
        """What a rule makes of a deed: units, each with how much it counts."""
        if rule.count == "frags" and deed.destroyed and rule.of and rule.of.named:
            # A named unit that has split or merged counts once all that it became is destroyed.
            gone = self.destroyed | {deed.victim}
            parts = {n: roster.parts(n) for n in self.named if roster.fits(n, rule.of, self.named)}
            return [(n, 1) for n, each in parts.items() if deed.victim in each and each <= gone]
        if not self.is_about(rule, deed.victim, roster):
            return []
        amount = {"damage": deed.damage, "models": deed.models}.get(rule.count, int(deed.destroyed))
        return [(deed.victim, amount)] if amount else []

    def counts_later(self, rule: ObjectiveRule, deed: Deed, roster: Roster) -> bool:
        """Whether a rule needs a deed that gives it no share at once."""
        if rule.when:
            return rule.counts_deeds and bool(self.amounts(rule, deed, roster))
        is_named_frag = rule.count == "frags" and deed.destroyed and rule.of and rule.of.named
        return bool(is_named_frag) and any(
            deed.victim in (parts := roster.parts(name)) and len(parts) > 1 for name in self.named
        )

    def excludes(self, other: Pursuit, is_enemy: bool) -> bool:
        """Whether a unit that has scored for this one is lost to the other."""
        if other is self or other.side != self.side or None in (self.seat, other.seat):
            return False
        unstarred = not (self.objective.starred or other.objective.starred)
        return (is_enemy and unstarred) or other.objective.id in self.objective.bars


def take(shares: Sequence[Share], amount: int) -> list[tuple[Share, int]]:
    """How much of each of the first shares makes up an amount; nothing if they fall short."""
    taken = []
    for share in shares:
        taken.append((share, min(share.amount, amount)))
        amount -= share.amount
        if amount <= 0:
            return taken
    return []
