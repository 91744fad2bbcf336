"""A mission's score, by player and objective."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from hexadome_engine.missions.events import STONE
from hexadome_engine.missions.scorer import Scorer


class Titles(Protocol):
    """What a game or a report calls its players, sides and objectives."""

    def seat(self, index: int) -> str: ...
    def side(self, index: int) -> str: ...
    def of(self, id: str) -> str: ...


@dataclass(frozen=True)
class Subtotal:
    side: int
    seat: int | None
    """None for what the side earned as a whole."""
    source: str
    points: int


def subtotals(scorer: Scorer) -> list[Subtotal]:
    """Every objective in play has one, even at 0 points."""
    totals = Counter({(p.side, p.seat, p.objective.id): 0 for p in scorer.trackers})
    totals.update({(side, None, STONE): 0 for side in (0, 1) if scorer.mission.stone})
    for award in scorer.awards:
        totals[award.side, award.seat, award.source] += award.points
    rows = [Subtotal(*key, points) for key, points in totals.items()]
    return sorted(rows, key=lambda row: (row.side, -1 if row.seat is None else row.seat))


def breakdown(scorer: Scorer | None, names: Titles) -> Iterator[str]:
    rows = subtotals(scorer) if scorer else []
    for index, row in enumerate(rows):
        if index == 0 or (rows[index - 1].side, rows[index - 1].seat) != (row.side, row.seat):
            who = names.seat(row.seat) if row.seat is not None else names.side(row.side)
            yield from ("", who) if row.seat is None else (f"  {who}",)
        source = "The stone" if row.source == STONE else names.of(row.source)
        indent = "  " if row.seat is None else "    "
        yield f"{indent}{source} ".ljust(36, ".") + f" {row.points:2}"
