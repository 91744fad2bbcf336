"""A game's events, scored afresh, with what explaining them needs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from hexadome_builder.scoring.missed_deeds import missed_deeds
from hexadome_builder.scoring.missed_positions import missed_positions
from hexadome_builder.scoring.misses import Miss, is_for, merged
from hexadome_engine.missions import judging
from hexadome_engine.missions.events import Award, Borrow, End, MissionEvent, TableSnapshot
from hexadome_engine.missions.pursuits import Pursuit
from hexadome_engine.missions.scorer import Scorer


class Point(NamedTuple):
    award: Award
    is_final: bool
    """Whether it was paid as the game ended."""
    fled: frozenset[str]
    """Those of its units whose latest loss was to morale."""
    counts: tuple[int, int] | None = None
    """For a rule that compares the sides, its side's count and the other's."""
    so_far: int | None = None
    """For a running count of several deeds to a point, all that the player has done."""


@dataclass
class Tally:
    scorer: Scorer
    points: list[Point] = field(default_factory=list)
    misses: list[Miss] = field(default_factory=list)
    stone_die: int | None = None


def tally(events: Sequence[MissionEvent], scorer: Scorer) -> Tally:
    """`scorer` has read nothing yet."""
    result, is_final = Tally(scorer), False
    for index, event in enumerate(events):
        is_final |= isinstance(event, TableSnapshot) and event.moment == "game-ends"
        awards = scorer.read(event)
        for award in awards:
            _add(result.points, _point(scorer, award, event, is_final))
        if isinstance(event, TableSnapshot):
            following = takewhile(lambda each: isinstance(each, Borrow), events[index + 1 :])
            borrowers = {each.seat for each in following if isinstance(each, Borrow)}
            result.misses += missed_positions(scorer, event, awards, borrowers)
        elif isinstance(event, End):
            result.stone_die = event.stone_die
    result.misses = merged([*missed_deeds(scorer), *result.misses], scorer.pursuits)
    return result


def _point(scorer: Scorer, award: Award, event: MissionEvent, is_final: bool) -> Point:
    latest = {done.deed.victim: done.deed for done in scorer.done}
    fled = frozenset(unit for unit in award.units if unit in latest and latest[unit].fled)
    point = Point(award, is_final, fled)
    if award.rule is None:
        return point
    own = next(p for p in scorer.pursuits if is_for(award, p))
    rule = own.objective.scoring[award.rule]
    if isinstance(event, TableSnapshot) and rule.is_ == "more":
        rival = Pursuit(own.objective, 1 - own.side)
        ours, theirs = (judging.judge(scorer, each, rule, event)[1] for each in (own, rival))
        return point._replace(counts=(ours.number, theirs.number))
    if rule.per > 1 and not rule.once_per:
        amounts = (
            amount
            for done in scorer.done
            if scorer.roster.side(done.deed.victim) != own.side
            and own.has_credit(rule, done.seats)
            and rule.holds_in(done.round, scorer.last_round)
            for unit, amount in own.amounts(rule, done.deed, scorer.roster)
            if not scorer.lost_to(own, unit)
        )
        return point._replace(so_far=sum(amounts))
    return point


def _add(points: list[Point], point: Point) -> None:
    """Several points in a row for the same reason are told as one."""
    last = points[-1] if points else None
    if last and last._replace(award=last.award._replace(points=point.award.points)) == point:
        total = last.award.points + point.award.points
        points[-1] = last._replace(award=last.award._replace(points=total))
    else:
        points.append(point)
