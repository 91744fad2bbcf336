"""A few of a playtest's games, played again and cut into the steps of a replay."""

from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.printing.base import maps
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.games.matches import Fault, Match
from hexadome_builder.simulation.playtest.metrics import Json
from hexadome_builder.simulation.playtest.offer_recorder import play_recorded
from hexadome_builder.simulation.playtest.results import Results
from hexadome_builder.simulation.playtest.tallies import TESTED, GameNumber, Key
from hexadome_builder.simulation.replays.display_names import Names
from hexadome_builder.simulation.replays.sentences import sentence
from hexadome_engine.model.cards import Character
from hexadome_engine.model.components import Minion, Terrain
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Scenario
from hexadome_engine.state.game import Game
from hexadome_engine.state.ledger import Entry
from hexadome_engine.state.pieces import Piece

_MOST_GAMES = 6
_MOST_STEPS, _MOST_LINES = 600, 60
"""A game that never ends would otherwise fill the page."""
_PREAMBLES = ("activation", "movement-points")
"""Nothing on the board has changed yet, so these go with the next step."""
_RESULTS = {2: "wins", 0: "loses", 1: "draws"}


class SampleGame(NamedTuple):
    title: str
    library: Library
    match: Match


class Token(NamedTuple):
    """Something on the board that is not a character."""

    kind: str
    item: Character | Minion | Terrain
    side: int | None

    @property
    def name(self) -> str:
        return name_of(self.item)

    @property
    def reach(self) -> int:
        return self.item.reach if isinstance(self.item, Terrain) else 0


class Replay(NamedTuple):
    title: str
    tokens: Sequence[Token]
    data: Json
    """For replay.js. Its steps name tokens by their index."""


def sample_games(results: Results) -> list[SampleGame]:
    """The first game to go wrong, then each subject's first win, then its first loss."""

    def sample(title: str, trial: int, game: GameNumber) -> SampleGame:
        arm, seed = results.main(trial)[0], results.plan.trials[trial].seed
        match = arm.lineup.pair(arm.library, seed, game.pair)[game.leg]
        where = name_of(arm.library.scenarios[match.scenario])
        return SampleGame(terminal_safe(f"{title}: {where}"), arm.library, match)

    faults = (
        sample("A game that went wrong", trial, game)
        for trial in range(len(results.tallies))
        for game, _ in results.main(trial)[1].faults.values()
    )
    by_subject = []
    for item, trial in results.plan.subjects:
        key: Key = (item.id, "underdog")
        who = "The Underdog"
        if isinstance(item, Character):
            key, who = (item.id, "overall"), name_of(item)
        elif not isinstance(item, Scenario):
            key, who = TESTED, f"The side with {name_of(item)}"
        examples = results.main(trial)[1].examples
        found = [(verb, examples[key, r]) for r, verb in _RESULTS.items() if (key, r) in examples]
        by_subject.append([sample(f"{who} {verb}", trial, game) for verb, game in found[:2]])
    rest = [each for row in zip_longest(*by_subject) for each in row if each]
    return [*islice(faults, 1), *rest][:_MOST_GAMES]


def replay_of(sample: SampleGame) -> Replay | None:
    """Each step has its `lines`, and whatever else has changed since the step before."""
    snapshots: list[tuple[int, Json]] = []
    tokens: dict[Token, int] = {}

    def take_snapshot(game: Game) -> None:
        start, before = snapshots[-1] if snapshots else (0, {})
        if len(snapshots) < _MOST_STEPS and len(game.ledger) > start:
            aims = list(_aims(game, game.ledger[start:], before))
            snapshots.append((len(game.ledger), _snapshot(game, tokens) | {"aims": aims}))

    def after_step(game: Game) -> None:
        if game.ledger[-1].kind not in _PREAMBLES:
            take_snapshot(game)

    game, ending, _ = play_recorded(sample.library, sample.match, after_step)
    if game is None or not game.ledger:
        return None
    take_snapshot(game)
    names = Names(game)
    steps = list(_steps(game, names, snapshots))
    if isinstance(ending, Fault):
        steps[-1]["lines"].append([None, terminal_safe(f"The game stops here: {ending.detail}.")])
    printed = [terminal_safe(name_of(piece.item)) for piece in game.characters]
    cast = zip(game.characters, printed, _initials(printed), strict=True)
    data = {
        "scenario": sample.match.scenario,
        "sides": [names.side(side.index) for side in game.sides],
        "cast": [{"name": name, "initials": mark, "side": p.side} for p, name, mark in cast],
        "steps": steps,
    }
    return Replay(sample.title, list(tokens), data)


def _steps(game: Game, names: Names, snapshots: Sequence[tuple[int, Json]]) -> Iterator[Json]:
    start, before = 0, Json()
    for end, snapshot in snapshots:
        lines = [
            [None if entry.seat is None else game.seats[entry.seat].side, sentence(entry, names)]
            for entry in game.ledger[start:end][:_MOST_LINES]
        ]
        yield {"lines": lines} | {k: v for k, v in snapshot.items() if before.get(k, ...) != v}
        start, before = end, snapshot


def _aims(game: Game, entries: Sequence[Entry], before: Json) -> Iterator[list[list[int]]]:
    """A line from each character that acts to its target, as they stood when the step began."""
    places = {p.name: before.get(f"c{n}", {}).get("at") for n, p in enumerate(game.characters)}
    for entry in (entry for entry in entries[:_MOST_LINES] if entry.kind == "action"):
        start, end = places.get(entry.piece or ""), places.get(entry.other or "")
        if start and end and start != end:
            yield [start, end]


def _snapshot(game: Game, tokens: dict[Token, int]) -> Json:
    """Adds each token that it sees for the first time to `tokens`."""

    def place(index: int | None) -> list[int] | None:
        return None if index is None else [round(n) for n in maps.centre(game.grid.coords[index])]

    def character(piece: Piece) -> Json:
        return {
            "at": place(piece.hex),
            "where": piece.where,
            "damage": piece.damage,
            "health": game.attribute(piece, "health"),
            "states": [terminal_safe(name_of(token.state)) for token in piece.tokens],
        }

    active = game.activation and game.activation.piece
    placed: list[tuple[Token, int | None]]
    placed = [(Token("ground", each.terrain, None), each.hex) for each in game.ground]
    placed += [(Token(p.kind, p.item, p.side), p.hex) for p in game.pieces if p.kind != "character"]
    return {
        "round": game.round,
        "points": [side.points for side in game.sides],
        "frags": [side.frags for side in game.sides],
        "active": game.characters.index(active) if active in game.characters and active else None,
        "zone": [place(index) for index in game.zone_hexes("scoring")],
        "tokens": [
            [tokens.setdefault(token, len(tokens)), place(at)]
            for token, at in placed
            if at is not None
        ],
        **{f"c{index}": character(piece) for index, piece in enumerate(game.characters)},
    }


def _initials(names: Sequence[str]) -> list[str]:
    """Two letters for each name, different from those of the names before it."""
    marks: list[str] = []
    for name in names:
        first, *rest = [letter for letter in name if letter.isalnum()] or ["?"]
        choices = (first.upper() + each.lower() for each in (*rest, *"123456789"))
        marks.append(next((mark for mark in choices if mark not in marks), first))
    return marks
