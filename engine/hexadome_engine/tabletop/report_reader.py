"""Reads a report turn by turn, and compares its score with its `expect`."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from hexadome_engine.common.values import short_id
from hexadome_engine.missions.events import STONE, End, Moment, RoundStarts
from hexadome_engine.model.library import Library
from hexadome_engine.model.reports import ExpectedScore, Report, Turn, TurnEvent
from hexadome_engine.tabletop.armies import NO_WINNER, Lineup, army_faults, read_picks
from hexadome_engine.tabletop.reported_game import ReportedGame
from hexadome_engine.tabletop.turn_events import HANDLERS, borrow_positions, verb_of
from hexadome_engine.tabletop.unit_names import Fault, Place, known


class Reading(NamedTuple):
    game: ReportedGame | None
    """None if the report is illegal or impossible. One that only expects wrongly has its game."""
    faults: list[Fault]


def read_report(report: Report, library: Library) -> Reading:
    lineup = Lineup(report)
    if faults := list(lineup.faults()):
        return Reading(None, faults)
    game = ReportedGame(report, library, lineup)
    faults = list(army_faults(lineup, report.limits, library.formats[game.battle.format]))
    picks, illegal = read_picks(lineup, game.battle, library, game.roster)
    if illegal:
        return Reading(None, faults + illegal)
    for pick in picks:
        game.scorer.read(pick)
    if faults := faults + TurnReader(game).read():
        return Reading(None, faults)
    return Reading(game, list(surprises(game, report.expect)) if report.expect else [])


_WRITTEN_AS: Mapping[Moment, str] = {
    "turn-starts": "turn-start",
    "turn-ends": "turn-end",
    "round-ends": "round-end",
    "game-ends": "game-end",
}


class TurnReader:
    def __init__(self, game: ReportedGame) -> None:
        self._game = game
        self._faults: list[Fault] = []
        self._borrowings: list[TurnEvent] = []
        """Of positions, whose moment is still to come."""
        self._names_are_sure = True

    def read(self) -> list[Fault]:
        game, report = self._game, self._game.report
        try:
            first, turns = self._order()
        except Fault as fault:
            return [fault]
        with self._noting():
            if report.deployment:
                game.tabletop.update(report.deployment, 0)
        for game.turn in range(max(turns, default=-1) + 1):
            game.active = first ^ game.turn % 2
            quiet = Turn(round=game.turn // 2 + 1, side=game.lineup.sides[game.active])
            self._play(turns.get(game.turn, quiet))
        with self._noting():
            self._finish()
        return self._faults

    @contextmanager
    def _noting(self) -> Iterator[None]:
        """After one fault the game is in doubt, so only faults that can't follow from it count."""
        try:
            yield
        except Fault as fault:
            is_a_slip = fault.code in ("unknown-reference", "bad-report")
            if not self._faults or (is_a_slip and self._names_are_sure):
                self._faults.append(fault)
            if isinstance(part := fault.place.part, TurnEvent) and part.into:
                self._names_are_sure = False

    def _order(self) -> tuple[int, dict[int, Turn]]:
        """The side that goes first, and the written turns by their number."""
        report, lineup, rounds = self._game.report, self._game.lineup, self._game.battle.rounds
        if not report.first and report.turns:
            help = f"Add `first: {lineup.sides[0]}` or `first: {lineup.sides[1]}` above `turns`."
            message = "Nothing says which side has the first turn."
            raise Fault("bad-report", Place(report, "turns"), message, help)
        first = lineup.side(report.first, Place(report, "first")) if report.first else 0
        turns: dict[int, Turn] = {}
        for turn in report.turns:
            number = 2 * (turn.round - 1) + (lineup.side(turn.side, Place(turn, "side")) != first)
            if turn.round > rounds:
                message = f"There is no round {turn.round}: the game ends after round {rounds}."
                raise Fault("bad-report", Place(turn, "round"), message, "Remove or renumber it.")
            if number <= max(turns, default=-1):
                flaw = "is written twice" if number in turns else "comes after a later turn"
                message = f"The turn of `{turn.side}` in round {turn.round} {flaw}."
                help = f"List each turn once, in order. `{lineup.sides[first]}` begins each round."
                raise Fault("bad-report", Place(turn, "side"), message, help)
            turns[number] = turn
        return first, turns

    def _play(self, turn: Turn) -> None:
        game = self._game
        if game.turn % 2 == 0:
            game.scorer.read(RoundStarts(turn.round))
        game.attackers = set()
        self._borrowings += [each for each in turn.events if each.uses and each.at]
        self._look("turn-starts", game.active)
        for incident in turn.events:
            with self._noting():
                verb = verb_of(incident)
                if verb != "uses" or incident.at or incident.marker:
                    game.settle()
                HANDLERS[verb](game, incident)
        game.settle()
        for index, written in enumerate(turn.attacked):
            with self._noting():
                game.attackers.add(game.troops.named(written, Place(turn, "attacked", index)))
        with self._noting():
            game.tabletop.update(turn, turn.round)
        self._look("turn-ends", game.active)
        if game.turn % 2:
            self._look("round-ends", None)

    def _look(self, moment: Moment, side: int | None) -> None:
        game = self._game
        game.scorer.read(game.tabletop.take_snapshot(moment, side, game.attackers))
        for incident in [each for each in self._borrowings if each.at == _WRITTEN_AS[moment]]:
            self._borrowings.remove(incident)
            with self._noting():
                borrow_positions(game, incident)

    def _finish(self) -> None:
        game, report = self._game, self._game.report
        place, has_stone = Place(report, "stone"), bool(game.battle.mission.stone)
        if report.stone and not has_stone:
            raise Fault("bad-report", place, "This mission has no stone.", "Remove this.")
        if report.stone and not game.is_played_out:
            rounds = game.battle.rounds
            message = f"The stone is found after round {rounds}, and `turns` stops before its end."
            last = game.lineup.sides[1 - game.active if game.turn % 2 == 0 else game.active]
            turn = f"`- {{round: {rounds}, side: {last if report.turns else 'SIDE'}}}`"
            help = f"Write the last turn, even if it is just {turn}. Or remove this."
            raise Fault("bad-report", place, message, help)
        if game.is_played_out:
            self._look("game-ends", None)
            game.scorer.read(End(report.stone))
            game.is_over = report.stone is not None or not has_stone


_HELP = "Work it out from the rules. `hexadome score` on this file explains every point."


def surprises(game: ReportedGame, expect: ExpectedScore) -> Iterator[Fault]:
    figures: dict[str, Callable[[ReportedGame, str, Place], tuple[str, int]]] = {
        "points": _total,
        "stone": _stone,
        "command_points": _command_points,
    }
    checks = [
        (Place(expect, field, name), wanted, partial(figure, game, name))
        for field, figure in figures.items()
        for name, wanted in getattr(expect, field).items()
    ]
    checks += [
        (Place(expect, "scores", name, id), wanted, partial(_score, id, game, name))
        for name, scores in expect.scores.items()
        for id, wanted in scores.items()
    ]
    for place, wanted, find in checks:
        try:
            _compare(place, *find(place), wanted)
        except Fault as fault:
            yield fault
    if expect.winner:
        place, results = Place(expect, "winner"), [*game.lineup.sides, *NO_WINNER]
        actual = NO_WINNER[not game.is_over] if game.winner is None else results[game.winner]
        try:
            _compare(place, "The winner", actual, known(expect.winner, results, "side", place))
        except Fault as fault:
            yield fault


def _compare(place: Place, what: str, actual: object, wanted: object) -> None:
    if actual != wanted:
        raise Fault("example-outcome", place, f"{what}: expected {wanted}, got {actual}.", _HELP)


def _total(game: ReportedGame, name: str, place: Place) -> tuple[str, int]:
    return f"The points of `{name}`", game.scorer.points(game.lineup.side(name, place))


def _stone(game: ReportedGame, name: str, place: Place) -> tuple[str, int]:
    side = game.lineup.side(name, place)
    points = sum(a.points for a in game.scorer.awards if (a.side, a.source) == (side, STONE))
    return f"The points of `{name}` from the stone", points


def _command_points(game: ReportedGame, name: str, place: Place) -> tuple[str, int]:
    return f"The command points of `{name}`", game.purses.left[game.lineup.seat(name, place)]


def _score(id: str, game: ReportedGame, name: str, place: Place) -> tuple[str, int]:
    sides, seats = game.lineup.sides, game.lineup.seats
    name = known(name, [*sides, *seats], "player or side", place)
    for tracker in game.scorer.trackers:
        owner = sides[tracker.side] if tracker.seat is None else seats[tracker.seat]
        if (owner, tracker.objective.id) == (name, id):
            return f"The points of `{name}` from `{short_id(id)}`", tracker.points
    help = "A secondary goes under the player who picked it, and a primary under a side."
    raise Fault("bad-report", place, f"`{name}` doesn't have `{short_id(id)}`.", help)
