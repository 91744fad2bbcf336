"""Plays an example from its position to the end of its script, and judges it."""

from collections.abc import Iterator

from hexadome_engine import activation, opening, rounds
from hexadome_engine.content.cards import Team
from hexadome_engine.content.examples import Example, StartingSide
from hexadome_engine.content.library import Library
from hexadome_engine.errors import HexadomeError
from hexadome_engine.examples.failures import Failed, Failure, Place, advice, listed, nonsense
from hexadome_engine.examples.outcomes import mismatches
from hexadome_engine.examples.position import lay_out, sides_of
from hexadome_engine.examples.script import ScriptedGame, Stopped
from hexadome_engine.game import Game, Setup
from hexadome_engine.spec import Part, written_fields, yaml_key
from hexadome_engine.values import Text, short_id

SET_UP = "set-up"
STAGES = (SET_UP, "round", "turn", "objectives", "recovery")

_MADE_BY_SET_UP = (
    *("characters", "minions", "discards", "points", "frags"),
    *("terrain", "round", "turn", "underdog", "scoring_zone", "burnt"),
)
_READ_BY_SET_UP = ("team", "draft")


def run_example(example: Example, library: Library, scenario: str, edition: str) -> list[Failure]:
    """What is wrong with it. `scenario` and `edition` serve an example that names none."""
    try:
        home, away = (_team(side, library) for side in sides_of(example))
        setup = Setup(
            library,
            library.scenarios[example.scenario or scenario],
            library.editions[example.rules or edition],
            ((home,), (away,)),
            draft=example.draft,
        )
        game = ScriptedGame(setup, example)
        _play(game, example)
        failures = mismatches(game, example.expect, game.script.ended) if example.expect else []
        return [*failures, *_unshown(game, example)]
    except Failed as failed:
        return list(failed.failures)
    except HexadomeError as error:
        message = f"The example can't be played: {str(error).rstrip('.')}."
        return [Failure("example-script", Place(example), message, "Mend it, or what it uses.")]


def shown_by(example: Example, ability: str) -> bool:
    """Whether an example claims to show the ability, tactic or state with this full id."""
    return ability in example.shows or short_id(ability) in example.shows


def _team(side: StartingSide, library: Library) -> Team:
    if side.team is None:
        return Team(id="", name=Text({}), characters={})
    teams = {short_id(key): team for key, team in library.teams.items()}
    if team := library.teams.get(side.team) or teams.get(side.team):
        return team
    message = f"There is no team `{side.team}`."
    raise nonsense(Place(side, "team"), message, advice(side.team, teams))


def _play(game: ScriptedGame, example: Example) -> None:
    stages = _prepare(game, example)
    try:
        for index, stage in enumerate(stages):
            if game.script.ended:
                message = f"The game is over before `{stage}`."
                raise nonsense(Place(example, "play", index), message, "Remove it.")
            if stage != SET_UP:
                _refuse_unknown_stages(game, example)
            game.script.may_stop = index == len(stages) - 1
            game.script.ended = not _play_stage(game, stage)
        game.script.finish()
    except Stopped:
        pass


def _prepare(game: Game, example: Example) -> tuple[str, ...]:
    """Lays the position out, and gives what is to be played from it."""
    if SET_UP in example.play[1:]:
        raise nonsense(Place(example, "play"), "`set-up` can only come first.", "Move it.")
    sets_up = SET_UP in example.play
    for part in (example, *sides_of(example)):
        _refuse_unread(part, sets_up)
    if sets_up:
        return example.play
    lay_out(game, example)
    if not (example.play or game.characters):
        raise nonsense(
            Place(example), "There is nobody to activate.", "Add `home: {gata: [0, 0]}`."
        )
    stages = example.play or (game.characters[0].name,)
    # `round` and `turn` begin by counting themselves.
    game.round = example.round - (stages[0] == "round")
    game.revealed = example.turn - (stages[0] == "turn")
    return stages


def _refuse_unread(part: Part, sets_up: bool) -> None:
    for entry in written_fields(type(part)):
        value = getattr(part, entry.name)
        unread = entry.name in (_MADE_BY_SET_UP if sets_up else _READ_BY_SET_UP)
        if unread and value and value != entry.default:
            fault = "is settled by `set-up`" if sets_up else "is read only by `set-up`"
            message = f"`{yaml_key(entry.name)}` {fault}."
            raise nonsense(Place(part, entry.name), message, "Remove it, or change `play`.")


def _refuse_unknown_stages(game: Game, example: Example) -> None:
    known = [*(piece.name for piece in game.characters), *STAGES]
    for index, stage in enumerate(example.play):
        if stage not in known:
            message = f"`{stage}` is neither a character here nor a part of the game."
            raise nonsense(Place(example, "play", index), message, advice(stage, known))


def _play_stage(game: Game, stage: str) -> bool:
    """Whether the game goes on."""
    if stage == "round":
        return rounds.play_round(game)
    if stage == "objectives":
        return rounds.objectives(game)
    if stage == SET_UP:
        opening.set_up(game)
    elif stage == "turn":
        rounds.play_turn(game)
    elif stage == "recovery":
        rounds.recovery(game)
    else:
        activation.activate(game, next(p for p in game.characters if p.name == stage))
    return True


def _unshown(game: Game, example: Example) -> Iterator[Failure]:
    fired = sorted(map(short_id, game.fired))
    for index, name in enumerate(example.shows):
        if name not in game.fired and name not in fired:
            place, help = Place(example, "shows", index), f"These did: {listed(fired)}."
            yield Failure("example-outcome", place, f"`{name}` never took effect.", help)
