"""What is scored: a battle report or a saved game, in the terms that the two have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs import Loaded
from hexadome_builder.scoring.misses import Miss, merged
from hexadome_builder.scoring.tallies import Tally, tally
from hexadome_builder.simulation.games.catalogue import Catalogue, name_of
from hexadome_builder.simulation.replays.display_names import Names
from hexadome_builder.simulation.replays.mission_scores import Titles
from hexadome_engine.common.values import short_id
from hexadome_engine.missions.scorer import Scorer
from hexadome_engine.model.items import Item
from hexadome_engine.sequence.rounds import Result
from hexadome_engine.state.game import Game
from hexadome_engine.tabletop.state import Reported


@dataclass(frozen=True)
class Subject:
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
    """What is still to come."""
    command_points: Sequence[int] = ()


class _ReportTitles:
    def __init__(self, game: Reported) -> None:
        self._lineup, self._catalogue = game.lineup, Catalogue(game.library)

    def seat(self, index: int) -> str:
        return _capitalised(self._lineup.seats[index])

    def side(self, index: int) -> str:
        return _capitalised(self._lineup.sides[index])

    def of(self, id: str) -> str:
        source = self._catalogue.get(id)
        return terminal_safe(source.name if source else short_id(id))


def of_report(game: Reported, loaded: Loaded) -> Subject:
    battle, scorer, titles = game.battle, game.scorer, _ReportTitles(game)
    unfinished = None
    if game.turn < 0:
        unfinished = "The army lists and the secondaries are legal. No turn has been played."
    elif not game.is_played_out:
        side = titles.side(game.active)
        unfinished = f"The game goes on after the turn of {side} in round {scorer.round}."
    elif not game.is_over:
        unfinished = "The stone is still to be found: add its die as `stone`."
    scored = tally(scorer.events, Scorer(battle.mission, battle.rounds, game.library.objectives))
    pursuits = scored.scorer.pursuits
    deserted = (
        Miss(pursuit, "deserted", (round,), markers=(marker,))
        for round, side, marker in game.tabletop.deserted
        for pursuit in pursuits
        if (pursuit.side, pursuit.seat) == (side, None)
        and any(rule.count == "markers" for rule in pursuit.objective.scoring)
    )
    scored.misses = merged([*scored.misses, *deserted], pursuits)
    return Subject(
        loaded,
        terminal_safe(f"{name_of(game.report)}: {name_of(battle)}"),
        battle,
        titles,
        terminal_safe,
        [titles.seat(seat) for seat in range(len(game.lineup.seats))],
        scorer.round,
        (scorer.points(0), scorer.points(1)),
        game.winner,
        scored,
        unfinished,
        game.purses.left,
    )


def of_game(game: Game, result: Result, loaded: Loaded) -> Subject:
    names, points, scored = Names(game), result.points, None
    if game.scorer:
        fresh = Scorer(game.scorer.mission, game.scenario.rounds, game.library.objectives)
        scored = tally(game.scorer.events, fresh)
        points = fresh.points(0), fresh.points(1)
    return Subject(
        loaded,
        terminal_safe(f"{name_of(game.scenario)}, seed {game.setup.seed}"),
        game.scenario,
        names,
        names.piece,
        [names.seat(seat.index) for seat in game.seats],
        result.rounds,
        points,
        result.winner,
        scored,
        command_points=[seat.command_points for seat in game.seats] if scored else (),
    )


def _capitalised(name: str) -> str:
    return terminal_safe(name[:1].upper() + name[1:])
