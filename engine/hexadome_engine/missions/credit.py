"""Who has the credit for a deed."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hexadome_engine.missions.events import Deed
from hexadome_engine.missions.roster import Roster


class Done(NamedTuple):
    deed: Deed
    seats: tuple[int, ...]
    """The players who have the credit."""
    round: int
    turn: int

    def period(self, once_per: str | None, unit: str) -> object:
        """What a rule with this limit pays only once for."""
        periods = {"turn": self.turn, "round": self.round, "enemy": unit, "game": "game"}
        return periods[once_per] if once_per else None


def credit_for(deed: Deed, earlier: Sequence[Done], roster: Roster) -> tuple[int, ...]:
    """Models that flee go to whoever caused at least half of the unit's casualties."""
    if not deed.fled:
        return () if deed.seat is None else (deed.seat,)
    origins = roster.origins(deed.victim)
    casualties: Counter[int | None] = Counter()
    for blow in (done.deed for done in earlier):
        if blow.victim in origins and not blow.fled:
            casualties[blow.seat] += blow.models
    total = casualties.total()
    return tuple(s for s, n in casualties.items() if s is not None and 2 * n >= total > 0)
