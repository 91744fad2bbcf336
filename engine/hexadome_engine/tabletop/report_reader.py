"""Reads a report turn by turn, and compares its score with its `expect`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from hexadome_engine.common.values import short_id
from hexadome_engine.missions.events import STONE, End, Moment, RoundStarts
from hexadome_engine.model.faults import Fault, Place
from hexadome_engine.model.library import Library
from hexadome_engine.model.reports import ExpectedScore, Report, Turn, TurnEvent
from hexadome_engine.tabletop.armies import NO_WINNER, Lineup, army_faults, read_secondaries
from hexadome_engine.tabletop.name_matching import resolve_name
from hexadome_engine.tabletop.reported_game import ReportedGame
from hexadome_engine.tabletop.turn_events import apply_event, borrow_positions


class Reading(NamedTuple):
    game: ReportedGame | None
    """None if the report is illegal or impossible, but not if only its `expect` is wrong."""
    faults: list[Fault]


def read_report(report: Report, library: Library) -> Reading:
    lineup = Lineup(report)
    if faults := list(lineup.faults()):
        return Reading(None, faults)
    game = ReportedGame(report, library, lineup)
    faults = list(army_faults(lineup, report.limits, library.formats[game.battle.format]))
    picks, illegal = read_secondaries(lineup, game.battle, library, game.roster)
    if illegal:
        return Reading(None, faults + illegal)
    for pick in picks:
        game.scorer.read(pick)
    if faults := faults + _TurnReader(game).read():
        return Reading(None, faults)
    return Reading(game, list(_unmet_expectations(game, report.expect)) if report.expect else [])


class _TurnReader:
    def __init__(self, game: ReportedGame) -> None:
        self._game = game
        self._faults: list[Fault] = []
        self._borrowings: list[TurnEvent] = []
        """Events that borrow the partner's positions at a moment that is still to come."""
        self._names_are_known = True

    def read(self) -> list[Fault]:
        game, report = self._game, self._game.report
        try:
            first, turns = self._numbered_turns()
        except Fault as fault:
            return [fault]
        with self._collecting_faults():
            if report.deployment:
                game.battlefield.update(report.deployment, 0)
        for game.turn in range(max(turns, default=-1) + 1):
            game.active = first ^ game.turn % 2
            quiet = Turn(round=game.turn // 2 + 1, side=game.lineup.sides[game.active])
            self._play(turns.get(game.turn, quiet))
        with self._collecting_faults():
            self._finish()
        return self._faults

    @contextmanager
    def _collecting_faults(self) -> Iterator[None]:
        """After the first fault only typos are kept, as other faults may just follow from it."""
        try:
            yield
        except Fault as fault:
            is_typo = fault.code in ("unknown-reference", "bad-report")
            if not self._faults or (is_typo and self._names_are_known):
                self._faults.append(fault)
            if isinstance(part := fault.place.part, TurnEvent) and part.into:
                # The failed split or merge would have brought new names.
                self._names_are_known = False

    def _numbered_turns(self) -> tuple[int, dict[int, Turn]]:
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
        self._read_snapshot("turn-starts", game.active)
        for event in turn.events:
            with self._collecting_faults():
                apply_event(game, event)
        game.claim_waiting_points()
        for index, written in enumerate(turn.attacked):
            with self._collecting_faults():
                game.attackers.add(game.casualties.named(written, Place(turn, "attacked", index)))
        with self._collecting_faults():
            game.battlefield.update(turn, turn.round)
        self._read_snapshot("turn-ends", game.active)
        if game.turn % 2:
            self._read_snapshot("round-ends", None)

    def _read_snapshot(self, moment: Moment, side: int | None) -> None:
        game = self._game
        game.scorer.read(game.battlefield.take_snapshot(moment, side, game.attackers))
        # A report writes `turn-end` for the moment `turn-ends`.
        for event in [each for each in self._borrowings if each.at == moment.removesuffix("s")]:
            self._borrowings.remove(event)
            with self._collecting_faults():
                borrow_positions(game, event)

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
            self._read_snapshot("game-ends", None)
            game.scorer.read(End(report.stone))
            game.is_over = report.stone is not None or not has_stone


def _unmet_expectations(game: ReportedGame, expect: ExpectedScore) -> Iterator[Fault]:
    checks: list[tuple[Place, int | str]] = [
        (Place(expect, field, name), wanted)
        for field in ("points", "stone", "command_points")
        for name, wanted in getattr(expect, field).items()
    ]
    for name, scores in expect.scores.items():
        checks += [(Place(expect, "scores", name, id), wanted) for id, wanted in scores.items()]
    if expect.winner:
        checks.append((Place(expect, "winner"), expect.winner))
    for place, wanted in checks:
        try:
            if isinstance(wanted, str):
                wanted = resolve_name(wanted, [*game.lineup.sides, *NO_WINNER], "side", place)
            what, actual = _actual(game, place)
        except Fault as fault:
            yield fault
            continue
        if actual != wanted:
            help = "Work it out from the rules. `hexadome score` on this file explains every point."
            yield Fault("example-outcome", place, f"{what}: expected {wanted}, got {actual}.", help)


def _actual(game: ReportedGame, place: Place) -> tuple[str, int | str]:
    """What an entry of `expect` is about, in words, and its value in the game."""
    lineup, name, id = game.lineup, str(place.entry), str(place.inner)
    match place.field:
        case "winner":
            no_winner = "draw" if game.is_over else "undecided"
            return "The winner", no_winner if game.winner is None else lineup.sides[game.winner]
        case "points":
            return f"The points of `{name}`", game.scorer.points(lineup.side(name, place))
        case "stone":
            source = lineup.side(name, place), STONE
            points = sum(a.points for a in game.scorer.awards if (a.side, a.source) == source)
            return f"The points of `{name}` from the stone", points
        case "command_points":
            left = game.command_points.left[lineup.seat(name, place)]
            return f"The command points of `{name}`", left
    name = resolve_name(name, [*lineup.sides, *lineup.seats], "player or side", place)
    for tracker in game.scorer.trackers:
        owner = lineup.sides[tracker.side] if tracker.seat is None else lineup.seats[tracker.seat]
        if (owner, tracker.objective.id) == (name, id):
            return f"The points of `{name}` from `{short_id(id)}`", tracker.points
    help = "A secondary goes under the player who picked it, and a primary under a side."
    raise Fault("bad-report", place, f"`{name}` doesn't have `{short_id(id)}`.", help)
