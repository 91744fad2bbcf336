"""Scores a battle report or a saved game again, keeping what the explanation needs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs import Loaded
from hexadome_builder.scoring.near_misses import (
    Miss,
    Reason,
    belongs_to,
    merged,
    missed_hits,
    missed_positions,
)
from hexadome_builder.simulation.games.catalogue import Catalogue, name_of
from hexadome_builder.simulation.replays.display_names import Names
from hexadome_builder.simulation.replays.mission_scores import Titles
from hexadome_engine.common.values import short_id
from hexadome_engine.missions.events import Award, Borrow, End, MissionEvent, TableSnapshot
from hexadome_engine.missions.scorer import Scorer
from hexadome_engine.missions.timed_rules import count_hits, judge
from hexadome_engine.missions.trackers import ObjectiveTracker
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import Library
from hexadome_engine.sequence.rounds import Result
from hexadome_engine.state.game import Game
from hexadome_engine.tabletop.reported_game import ReportedGame


class Point(NamedTuple):
    """An award, with the details that its explanation gives."""

    award: Award
    is_final: bool
    """Whether it was paid as the game ended."""
    fled: frozenset[str]
    """Those of its units whose latest loss was to morale."""
    counts: tuple[int, int] | None = None
    """For a rule that compares the sides, its side's count and the other's."""
    so_far: int | None = None
    """For a running count of several hits to a point, the player's total."""


@dataclass
class Tally:
    scorer: Scorer
    points: list[Point] = field(default_factory=list)
    misses: list[Miss] = field(default_factory=list)
    stone_die: int | None = None


def _tally(played: Scorer, library: Library) -> Tally:
    """Reads the events again, since a reason depends on the scorer's state at the time."""
    events, scorer = played.events, Scorer(played.mission, played.last_round, library.objectives)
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
    result.misses = merged([*missed_hits(scorer), *result.misses], scorer.trackers)
    return result


def _point(scorer: Scorer, award: Award, event: MissionEvent, is_final: bool) -> Point:
    latest = {credited.hit.victim: credited.hit for credited in scorer.hits}
    fled = frozenset(unit for unit in award.units if unit in latest and latest[unit].fled)
    point = Point(award, is_final, fled)
    if award.rule is None:
        return point
    own = next(p for p in scorer.trackers if belongs_to(award, p))
    rule = own.objective.scoring[award.rule]
    if isinstance(event, TableSnapshot) and rule.is_ == "more":
        rival = ObjectiveTracker(own.objective, 1 - own.side)
        ours, theirs = (judge(scorer, each, rule, event)[1] for each in (own, rival))
        return point._replace(counts=(ours.number, theirs.number))
    if rule.per > 1 and not rule.once_per:
        hits = [each for each in scorer.hits if rule.holds_in(each.round, scorer.last_round)]
        return point._replace(so_far=count_hits(scorer, own, rule, hits).number)
    return point


def _add(points: list[Point], point: Point) -> None:
    """Appends the point, or adds it to the last one if it has the same reason."""
    last = points[-1] if points else None
    if last and last._replace(award=last.award._replace(points=point.award.points)) == point:
        total = last.award.points + point.award.points
        points[-1] = last._replace(award=last.award._replace(points=total))
    else:
        points.append(point)


@dataclass(frozen=True)
class ScoredGame:
    """What a battle report and a saved game have in common."""

    loaded: Loaded
    title: str
    mission: Item
    titles: Titles
    unit: Callable[[str], str]
    players: Sequence[str]
    rounds: int
    points: tuple[int, int]
    winner: int | None
    tally: Tally | None
    """None for a game that is no mission."""
    unfinished: str | None = None
    """A sentence that says why the game is not over. None if it is."""
    command_points: Sequence[int] = ()


class _ReportTitles:
    def __init__(self, game: ReportedGame) -> None:
        self._lineup, self._catalogue = game.lineup, Catalogue(game.library)

    def seat(self, index: int) -> str:
        return _capitalised(self._lineup.seats[index])

    def side(self, index: int) -> str:
        return _capitalised(self._lineup.sides[index])

    def of(self, id: str) -> str:
        source = self._catalogue.get(id)
        return terminal_safe(source.name if source else short_id(id))


def scored_report(game: ReportedGame, loaded: Loaded) -> ScoredGame:
    battle, scorer, titles = game.battle, game.scorer, _ReportTitles(game)
    unfinished = None
    if game.turn < 0:
        unfinished = "The army lists and the secondaries are legal. No turn has been played."
    elif not game.is_played_out:
        side = titles.side(game.active)
        unfinished = f"The game goes on after the turn of {side} in round {scorer.round}."
    elif not game.is_over:
        unfinished = "The stone is still to be found: add its die as `stone`."
    tally = _tally(scorer, game.library)
    trackers = tally.scorer.trackers
    deserted = (
        Miss(tracker, Reason.DESERTED, (round,), markers=(marker,))
        for round, side, marker in game.battlefield.deserted
        for tracker in trackers
        if (tracker.side, tracker.seat) == (side, None)
        and any(rule.count == "markers" for rule in tracker.objective.scoring)
    )
    tally.misses = merged([*tally.misses, *deserted], trackers)
    return ScoredGame(
        loaded,
        terminal_safe(f"{name_of(game.report)}: {name_of(battle)}"),
        battle,
        titles,
        terminal_safe,
        [titles.seat(seat) for seat in range(len(game.lineup.seats))],
        scorer.round,
        (scorer.points(0), scorer.points(1)),
        game.winner,
        tally,
        unfinished,
        game.command_points.left,
    )


def scored_game(game: Game, result: Result, loaded: Loaded) -> ScoredGame:
    names, points, tally = Names(game), result.points, None
    if game.scorer:
        tally = _tally(game.scorer, game.library)
        points = game.scorer.points(0), game.scorer.points(1)
    return ScoredGame(
        loaded,
        terminal_safe(f"{name_of(game.scenario)}, seed {game.setup.seed}"),
        game.scenario,
        names,
        names.piece,
        [names.seat(seat.index) for seat in game.seats],
        result.rounds,
        points,
        result.winner,
        tally,
        command_points=[seat.command_points for seat in game.seats] if tally else (),
    )


def _capitalised(name: str) -> str:
    return terminal_safe(name[:1].upper() + name[1:])
