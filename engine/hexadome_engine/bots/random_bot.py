"""Bots that choose blindly, to reach corners of the rules that no sensible player would."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from hexadome_engine.board import distance
from hexadome_engine.chance import stream
from hexadome_engine.questions import PASS, Question
from hexadome_engine.values import Coord

if TYPE_CHECKING:
    from hexadome_engine.view import View


class RandomBot:
    """Takes each legal choice with the same chance."""

    def __init__(self, seed: int, seat: int) -> None:
        self._random = stream(seed, f"bot {seat}")

    def choose(self, question: Question, look: Callable[[], View]) -> str:
        return self._random.choice(question.options)


class RowdyBot(RandomBot):
    """Can take any legal choice too, but seldom passes and drifts to the scoring zone.

    Characters meet far more often than under `RandomBot`, so a few games use most abilities.
    """

    def choose(self, question: Question, look: Callable[[], View]) -> str:
        options = question.options
        if self._random.random() < 0.15:
            return self._random.choice(options)
        if question.topic == "hex" and question.about in ("walk", "enter"):
            zone = look().scoring_zone
            goal = self._random.choice(zone) if zone else Coord(0, 0)
            return min(options, key=lambda at: distance(Coord(*map(int, at.split(","))), goal))
        if "walk" in options and self._random.random() < 0.5:
            return "walk"
        return self._random.choice([option for option in options if option != PASS])
