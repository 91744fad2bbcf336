"""Trying a choice out: sensible bots play on from it in a guessed world, and all is put back."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import Final

from hexadome_engine.bots import evaluation
from hexadome_engine.bots.guessing import guess
from hexadome_engine.bots.sensible import SensibleBot
from hexadome_engine.common.errors import EndlessPlay
from hexadome_engine.odds.snapshots import Snapshot
from hexadome_engine.sequence import activation, rounds
from hexadome_engine.state.game import Game

Opening = Callable[[Sequence[SensibleBot]], None]
"""Makes the choice that is being tried. It is given the bots that will play on."""

_NEARLY_OVER: Final = 3
"""With no more activations than this to come, a round is played to its end."""


class _FarEnough(Exception):
    pass


class Rollouts:
    def __init__(self, game: Game, side: int, activations: int) -> None:
        """A line is followed for so many activations, or to the round's end if that is near."""
        self._game, self._side = game, side
        self._snapshot = Snapshot(game)
        # This leaves the game with copies of its lists, so no line changes one that a caller holds.
        self._snapshot.restore()
        self._activations = activations
        self._left = 0
        self._latest: object = None

    def worth(self, opening: Opening, world: int) -> float:
        """`world` is the seed of the guesses and the dice, for every opening alike."""
        game = self._game
        try:
            game.scorer = game.scorer and game.scorer.copy()
            guess(game, self._side, Random(world))
            game.players = bots = [SensibleBot(world, seat.index) for seat in game.seats]
            game.watch, self._left, self._latest = self._count, self._activations, None
            opening(bots)
            return self._play_on()
        except _FarEnough:
            return evaluation.worth_between_activations(game, self._side)
        except EndlessPlay:
            return evaluation.final_worth(game, self._side)
        finally:
            self._snapshot.restore()

    def _play_on(self) -> float:
        game = self._game
        if game.activation:
            activation.finish_activation(game, game.activation)
        if game.revealed:
            rounds.finish_turn(game)
        if rounds.finish_round(game):
            return evaluation.worth_between_rounds(game, self._side)
        return evaluation.final_worth(game, self._side)

    def _count(self, game: Game) -> None:
        """Breaks the line off between two activations."""
        if game.activation:
            self._left -= game.activation is not self._latest
            self._latest = game.activation
        elif self._left <= 0:
            to_come = len(game.due) + sum([len(s.order) - game.revealed for s in game.sides])
            if to_come > _NEARLY_OVER:
                raise _FarEnough
