"""The thinking bots see nothing hidden, change nothing, and play one game for one seed."""

import os
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

import botgames
from botgames import new_game, replayed
from generating import lab
from hexadome_engine.bots import lookahead
from hexadome_engine.bots.lookahead import LookaheadBot
from hexadome_engine.bots.sensible import SensibleBot
from hexadome_engine.common.values import Coord
from hexadome_engine.rules.ground import lay
from hexadome_engine.sequence.rounds import play
from hexadome_engine.state.pieces import Card, GroundToken


class Hasty(LookaheadBot):
    """Looks ahead at one decision in four, in one world, so that a game is soon over."""

    races = 0

    def _best_opening(self, look, openings, priors, activations):
        self.races += 1
        is_about_a_zone = activations > 2
        if self.races % 4 and not is_about_a_zone:
            return 0
        with patch.object(lookahead, "ELIMINATION_STAGES", ((1, 1),)):
            return super()._best_opening(look, openings[:2], priors[:2], activations)


GAMES = [
    ("sensible", "core/assault", 1),
    ("sensible", "core/conquest", 2),
    ("sensible", "team-play/front-line", 4),
    (Hasty, "core/scorched-earth", 3),
    (Hasty, "team-play/last-breath", 5),
]


class Blindfold:
    """Puts other values in place of all that is hidden, for as long as its bot thinks."""

    def __init__(self, bot):
        self.bot, self.random = bot, Random(0)

    def choose(self, question, look):
        game, side = look.game, look.seat.side
        rivals = game.sides[1 - side]
        kept = [(game, name) for name in ("chance", "answers", "setup")] + [(rivals, "order")]
        kept += [(seat, name) for seat in game.seats for name in ("hand", "deck", "may_react_to")]
        kept = [(thing, name, getattr(thing, name)) for thing, name in kept]

        tactics = list(game.library.tactics.values())
        for seat in game.seats:
            seat.deck = self.random.sample(seat.deck, len(seat.deck))
        for seat in rivals.seats:
            # Any cards at all, which hides the rival's picks as well as their hand.
            seat.hand = [Card(self.random.choice(tactics), seat) for _ in seat.hand]
            seat.deck = [Card(self.random.choice(tactics), seat) for _ in seat.deck]
            seat.may_react_to = frozenset()
        face_down = rivals.order[game.revealed :]
        rivals.order = rivals.order[: game.revealed] + self.random.sample(face_down, len(face_down))
        for token in (each for each in game.face_down if each.side != side):
            kept.append((token, "is_decoy", token.is_decoy))
            token.is_decoy = self.random.random() < 0.5
        game.chance, game.answers = None, []
        game.setup = replace(game.setup, seed=-1, sides=((), ()))
        try:
            return self.bot.choose(question, look)
        finally:
            for thing, name, value in kept:
                setattr(thing, name, value)


@cache
def played(bot, scenario, seed, blindfolded):
    game = new_game(seed, (bot, "sensible"), scenario)
    if blindfolded:
        game.players = [Blindfold(player) for player in game.players]
    return game, play(game)


def answers(bot, scenario, seed, blindfolded=False):
    return played(bot, scenario, seed, blindfolded)[0].answers


@pytest.mark.parametrize("setting", GAMES, ids=lambda setting: setting[1])
def test_every_answer_is_the_same_whatever_is_hidden(setting):
    assert answers(*setting, blindfolded=True) == answers(*setting)


@pytest.mark.parametrize("bot", ["sensible", Hasty])
def test_a_decoy_looks_like_the_real_thing(bot):
    def game_with(wrap):
        game = new_game(2, (bot, "sensible"), library=lab().library)
        snare = game.library.terrain["language-lab/snare"]
        for n, at in enumerate(game.grid.ring(game.grid.index[Coord(0, 0)], 1, 2)):
            lay(game, GroundToken(snare, at, side=n % 2, is_decoy=n % 3 == 0))
        game.players = [wrap(player) for player in game.players]
        play(game)
        return game

    seeing = game_with(lambda player: player)
    assert {entry.what is None for entry in seeing.ledger if entry.kind == "turned-up"} == {
        True,
        False,
    }
    assert game_with(Blindfold).answers == seeing.answers


PEEKS = {
    "hand": lambda game: game.seats[1].hand[0].tactic.id,
    "own deck": lambda game: game.seats[0].deck[0].tactic.id,
    "order": lambda game: game.sides[1].order[-1].name,
}


@pytest.mark.parametrize("peek", PEEKS.values(), ids=PEEKS)
def test_the_blindfold_would_catch_a_cheat(peek):
    class Cheat(SensibleBot):
        def choose(self, question, look):
            if question.topic == "hex" and look.game.revealed == 1 == look.game.round:
                return Random(peek(look.game)).choice(question.options)
            return super().choose(question, look)

    assert answers(Cheat, "core/assault", 1, blindfolded=True) != answers(Cheat, "core/assault", 1)


@pytest.mark.parametrize("setting", GAMES, ids=lambda setting: setting[1])
def test_thinking_leaves_no_trace_on_the_game(setting):
    game, result = played(*setting, False)
    assert getattr(game.players[0], "races", 4) >= 4, "Hasty's method is no longer called."
    again = replayed(game)
    assert play(again) == result
    assert (again.ledger, again.fired) == (game.ledger, game.fired)


def test_a_seed_gives_the_same_game_in_any_process():
    games = [("core/scorched-earth", 5), ("team-play/control-nexus", 6)]
    program = (
        "from botgames import new_game; from hexadome_engine.sequence.rounds import play\n"
        f"for scenario, seed in {games}:\n"
        "    play(game := new_game(seed, scenario=scenario)); print(game.answers)"
    )
    # This process has played other games first, and its caches are warm.
    expected = [str(answers("sensible", *each)) for each in games]
    environment = {"PYTHONHASHSEED": "12345", "PYTHONPATH": str(Path(botgames.__file__).parent)}
    other = subprocess.run(
        [sys.executable, "-c", program],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.splitlines() == expected
