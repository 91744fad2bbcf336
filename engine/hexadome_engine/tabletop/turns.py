"""Goes through a report's turns in order."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from hexadome_engine.missions.events import End, Moment, RoundStarts
from hexadome_engine.model.reports import Incident, Turn
from hexadome_engine.tabletop import blows, stratagems
from hexadome_engine.tabletop.faults import Fault, Place
from hexadome_engine.tabletop.forms import verb_of
from hexadome_engine.tabletop.state import Reported

_VERBS: Mapping[str, Callable[[Reported, Incident], None]] = {
    verb.__name__: verb
    for verb in (
        *(blows.hits, blows.destroys, blows.burns, blows.flees, blows.heals, blows.returns),
        *(blows.splits, blows.merges, blows.keeps, blows.claims),
        *(stratagems.uses, stratagems.spends, stratagems.gains, stratagems.fades),
    )
}
_WRITTEN_AS: Mapping[Moment, str] = {
    "turn-starts": "turn-start",
    "turn-ends": "turn-end",
    "round-ends": "round-end",
    "game-ends": "game-end",
}


class TurnReader:
    def __init__(self, game: Reported) -> None:
        self._game = game
        self._faults: list[Fault] = []
        self._borrowings: list[Incident] = []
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
            if isinstance(part := fault.place.part, Incident) and part.into:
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
                _VERBS[verb](game, incident)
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
                stratagems.borrow_positions(game, incident)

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
