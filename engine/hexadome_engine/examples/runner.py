"""Plays an example from its position to the end of its script, and checks the outcome."""

from collections.abc import Callable, Iterator

from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.common.names import advice, listed
from hexadome_engine.common.spec import Part, written_fields, yaml_key
from hexadome_engine.common.values import Text, short_id
from hexadome_engine.examples.notation import bad_example, resolve_id
from hexadome_engine.examples.outcomes import mismatches
from hexadome_engine.examples.script import ScriptedGame, Stopped
from hexadome_engine.examples.starting_position import lay_out, players_of, sides_of
from hexadome_engine.missions.events import RoundStarts
from hexadome_engine.model.cards import Team
from hexadome_engine.model.examples import Example, StartingSide
from hexadome_engine.model.faults import Fault, Place
from hexadome_engine.model.library import Library
from hexadome_engine.rules import referee
from hexadome_engine.sequence import activation, opening, rounds
from hexadome_engine.state.game import Game, Setup

SET_UP = "set-up"
_TURN_ENDS = ("home-turn-ends", "away-turn-ends")
STAGES = (SET_UP, "round", "turn", "objectives", "recovery", "round-starts", *_TURN_ENDS)

_MADE_BY_SET_UP = (
    *("characters", "minions", "discards", "points", "frags"),
    *("zone", "captain", "secondaries", "command_points"),
    *("terrain", "round", "turn", "underdog", "scoring_zone", "burnt"),
)
_READ_BY_SET_UP = ("team", "draft")


def run_example(
    example: Example,
    library: Library,
    scenario: str,
    edition: str,
    fired: set[str] | None = None,
    start: Callable[[Setup, Example], ScriptedGame] = ScriptedGame,
) -> list[Fault]:
    """Returns the example's faults. `scenario` and `edition` serve an example that names none.

    If it passes, the ids of all that took effect in it are added to `fired`. `start` makes the
    game, for a caller that wants to watch it.
    """
    try:
        played = library.scenarios[example.scenario or scenario]
        seats = 2 if played.format else 1
        home, away = (_teams(side, library, seats) for side in sides_of(example))
        rules = library.editions[example.rules or edition]
        setup = Setup(library, played, rules, (home, away), draft=example.draft)
        game = start(setup, example)
        _play(game, example)
        faults = mismatches(game, example.expect, game.script.ended) if example.expect else []
        faults += _unmet_shows(game, example)
        if fired is not None and not faults:
            fired |= game.fired
        return faults
    except Fault as fault:
        return [fault]
    except ExceptionGroup as group:
        return [each for each in group.exceptions if isinstance(each, Fault)]
    except HexadomeError as error:
        message = f"The example can't be played: {str(error).rstrip('.')}."
        return [Fault("example-script", Place(example), message, "Mend it, or what it uses.")]


def _teams(side: StartingSide, library: Library, seats: int) -> tuple[Team, ...]:
    if side.team is None:
        return (Team(id="", name=Text({}), characters={}),) * seats
    teams = {short_id(key): team for key, team in library.teams.items()}
    if team := library.teams.get(side.team) or teams.get(resolve_id(library, side.team, teams)):
        if len(team.squads) == seats:
            return team.by_seat()
        message = f"`{side.team}` is for {len(team.squads)} a side, and the scenario for {seats}."
        raise bad_example(Place(side, "team"), message, "Change `team` or `scenario`.")
    message = f"There is no team `{side.team}`."
    raise bad_example(Place(side, "team"), message, advice(side.team, teams))


def _play(game: ScriptedGame, example: Example) -> None:
    stages = prepare(game, example)
    try:
        for index, stage in enumerate(stages):
            if game.script.ended:
                message = f"The game is over before `{stage}`."
                raise bad_example(Place(example, "play", index), message, "Remove it.")
            if stage != SET_UP:
                _refuse_unknown_stages(game, example)
            game.script.may_stop = index == len(stages) - 1
            game.script.ended = not play_stage(game, _stage_named(game, stage))
        game.script.finish()
    except Stopped:
        pass


def prepare(game: Game, example: Example) -> tuple[str, ...]:
    """Lays the position out, and gives what is to be played from it."""
    if SET_UP in example.play[1:]:
        raise bad_example(Place(example, "play"), "`set-up` can only come first.", "Move it.")
    sets_up = SET_UP in example.play
    for part in (example, *players_of(example, game.format is not None)):
        _refuse_unused_fields(part, sets_up)
    if sets_up:
        return example.play
    lay_out(game, example)
    if not (example.play or game.characters):
        help = "Add `home: {gata: [0, 0]}`."
        raise bad_example(Place(example), "There is nobody to activate.", help)
    stages = example.play or (game.characters[0].name,)
    # These stages add 1 to the round or the turn as they begin.
    game.round = example.round - (stages[0] in ("round", "round-starts"))
    referee.tell(game, RoundStarts(game.round))
    game.revealed = example.turn - (stages[0] == "turn")
    return stages


def _refuse_unused_fields(part: Part, sets_up: bool) -> None:
    for entry in written_fields(type(part)):
        value = getattr(part, entry.name)
        unused = entry.name in (_MADE_BY_SET_UP if sets_up else _READ_BY_SET_UP)
        if unused and value and value != entry.default:
            fault = "is settled by `set-up`" if sets_up else "is read only by `set-up`"
            message = f"`{yaml_key(entry.name)}` {fault}."
            raise bad_example(Place(part, entry.name), message, "Remove it, or change `play`.")


def _stage_named(game: Game, stage: str) -> str:
    known = [*(piece.name for piece in game.characters), *STAGES]
    return stage if stage in known else resolve_id(game.library, stage, known)


def _refuse_unknown_stages(game: Game, example: Example) -> None:
    known = [*(piece.name for piece in game.characters), *STAGES]
    for index, stage in enumerate(example.play):
        if _stage_named(game, stage) not in known:
            message = f"`{stage}` is neither a character here nor a part of the game."
            raise bad_example(Place(example, "play", index), message, advice(stage, known))


def play_stage(game: Game, stage: str) -> bool:
    """Whether the game goes on."""
    if stage == "round":
        return rounds.play_round(game)
    if stage == "objectives":
        return rounds.objectives(game)
    if stage == SET_UP:
        opening.set_up(game)
    elif stage == "turn":
        rounds.play_turn(game)
    elif stage == "round-starts":
        if game.round >= game.scenario.rounds:
            raise HexadomeError(f"there is no round {game.round + 1}")
        rounds.start_round(game)
    elif stage in _TURN_ENDS:
        referee.end_turn(game, game.sides[_TURN_ENDS.index(stage)])
    elif stage == "recovery":
        rounds.recovery(game)
    else:
        activation.activate(game, next(p for p in game.characters if p.name == stage))
    return True


def _unmet_shows(game: Game, example: Example) -> Iterator[Fault]:
    fired = sorted(map(short_id, game.fired))
    steps = {step for id in fired for step in id.split(".")}
    for index, name in enumerate(example.shows):
        ids = ".".join(resolve_id(game.library, part, steps) for part in name.split("."))
        if name not in game.fired and name not in fired and ids not in fired:
            place, help = Place(example, "shows", index), f"These did: {listed(fired)}."
            yield Fault("example-outcome", place, f"`{name}` never took effect.", help)
