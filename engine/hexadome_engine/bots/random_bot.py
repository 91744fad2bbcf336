"""Bots that choose blindly, to reach corners of the rules that no sensible player would."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from hexadome_engine.common.values import Coord
from hexadome_engine.geometry.hexes import distance
from hexadome_engine.state.chance import stream
from hexadome_engine.state.questions import PASS, Question

if TYPE_CHECKING:
    from hexadome_engine.state.view import View

WHIM = 0.1
"""How often a RowdyBot picks among all the options alike."""
_REPEATABLE = ("activation", "switch", "reaction")


class RandomBot:
    """Takes each legal choice with the same chance."""

    def __init__(self, seed: int, seat: int) -> None:
        self._random = stream(seed, f"bot {seat}")

    def choose(self, question: Question, look: Callable[[], View]) -> str:
        return self._random.choice(question.options)


class RowdyBot(RandomBot):
    """Can take any legal choice too, but seeks fights, seldom passes and likes what is new.

    A few games therefore use most abilities. Now and then it repeats a choice for as long as the
    rules let it, which is how a loop that a player could keep up for ever comes to light.
    """

    def __init__(self, seed: int, seat: int) -> None:
        super().__init__(seed, seat)
        self._tried: Counter[str] = Counter()
        self._streaks: dict[str, tuple[str, int]] = {}
        """The last answer on each topic, and how many times running it was given."""
        self._patience = self._random.choice((3, 8))
        self._mover = ""
        """The action that lets it walk, once it has found that out by trying."""

    def choose(self, question: Question, look: Callable[[], View]) -> str:
        last, streak = self._streaks.get(question.topic, (PASS, 0))
        if "walk" in question.options and last not in (PASS, "walk") and " " not in last:
            # Tactics and skills, whose labels are two words, can't be counted on.
            self._mover = self._mover or last
        insists = streak >= self._patience and last in question.options
        answer = last if insists else self._pick(question, look)
        if question.topic in _REPEATABLE:
            streak = 0 if answer == PASS else streak + 1 if answer == last else 1
            self._streaks[question.topic] = answer, streak
        return answer

    def _pick(self, question: Question, look: Callable[[], View]) -> str:
        options = question.options
        if self._random.random() < WHIM:
            return self._random.choice(options)
        if question.topic == "hex" and question.about in ("walk", "enter", "deployment"):
            goal = self._goal(look())
            return min(options, key=lambda at: distance(_coord(at), goal))
        if question.topic in ("target", "piece"):
            # Obstacles and minions go by their hex, and little comes of picking one.
            return self._random.choice([each for each in options if "@" not in each] or options)
        if "walk" in options and self._random.random() < 0.6:
            return "walk"
        if (
            self._mover in options
            and self._random.random() < 0.7
            and _is_far_from_the_fight(look())
        ):
            return self._mover
        return self._least_tried([option for option in options if option != PASS])

    def _goal(self, view: View) -> Coord:
        enemies = _enemies(view)
        if view.scoring_zone and (not enemies or self._random.random() < 0.6):
            return self._random.choice(view.scoring_zone)
        return self._random.choice(enemies) if enemies else Coord(0, 0)

    def _least_tried(self, options: Sequence[str]) -> str:
        # Whole-number weights keep a seed's game the same on every platform.
        weights = [max(1, 12 // (1 + self._tried[option])) for option in options]
        (choice,) = self._random.sample(options, 1, counts=weights)
        self._tried[choice] += 1
        return choice


def _enemies(view: View) -> list[Coord]:
    return [piece.at for piece in view.pieces if piece.at and piece.side not in (None, view.side)]


def _is_far_from_the_fight(view: View) -> bool:
    at = next((piece.at for piece in view.pieces if piece.name == view.active), None)
    return at is not None and all(distance(at, enemy) > 4 for enemy in _enemies(view))


@cache
def _coord(label: str) -> Coord:
    return Coord(*map(int, label.split(",")))
