"""A point that a player might have counted on, and why it was not given."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from hexadome_engine.missions.events import Award
from hexadome_engine.missions.pursuits import Pursuit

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
    pursuit: Pursuit
    reason: Reason
    rounds: tuple[int, ...] = ()
    units: tuple[str, ...] = ()
    markers: tuple[int, ...] = ()
    other: Pursuit | None = None
    """The secondary that had the units instead."""
    progress: tuple[int, int] = (0, 0)
    """A rule's place in the objective, and how much it has counted towards another point."""


def is_for(award: Award, pursuit: Pursuit) -> bool:
    earner = award.side, award.seat
    return earner == (pursuit.side, pursuit.seat) and award.source == pursuit.objective.id


def merged(misses: Iterable[Miss], order: Sequence[Pursuit]) -> list[Miss]:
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
    return sorted(found.values(), key=lambda miss: (miss.pursuit.side, order.index(miss.pursuit)))
