"""Bots that choose blindly, to reach corners of the rules that no sensible player would."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Final

from hexadome_engine.common.values import Coord
from hexadome_engine.geometry.hexes import distance
from hexadome_engine.state.chance import stream
from hexadome_engine.state.options import PASS, Option, PickHex, UseAction, Walk
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.questions import Question
from hexadome_engine.state.view import View

RANDOM_SHARE: Final = 0.1
"""How often a RowdyBot picks among all the options alike."""
_REPEATABLE: Final = ("activation", "switch", "reaction")


class RandomBot:
    """Takes each legal choice with the same chance."""

    def __init__(self, seed: int, seat: int) -> None:
        self._random = stream(seed, f"bot {seat}")

    def choose(self, question: Question, look: Callable[[], View]) -> Option[object]:
        return self._random.choice(question.options)


class RowdyBot(RandomBot):
    """Can take any legal choice too, but seeks fights, seldom passes and likes what is new.

    A few games therefore use most abilities. Now and then it repeats a choice for as long as the
    rules let it, which is how a loop that a player could keep up for ever comes to light.
    """

    def __init__(self, seed: int, seat: int) -> None:
        super().__init__(seed, seat)
        self._tried: Counter[str] = Counter()
        self._streaks: dict[str, tuple[Option[object], int]] = {}
        """The last answer on each topic, and how many times running it was given."""
        self._patience = self._random.choice((3, 8))
        self._mover: str | None = None
        """The label of the action that lets it walk, once it has found that out by trying."""

    def choose(self, question: Question, look: Callable[[], View]) -> Option[object]:
        last, streak = self._streaks.get(question.topic, (PASS, 0))
        if isinstance(last, UseAction) and self._mover is None and _walk_in(question):
            self._mover = last.label
        again = question.find(last.label) if streak >= self._patience else None
        answer = again or self._pick(question, look)
        if question.topic in _REPEATABLE:
            streak = 0 if answer is PASS else streak + 1 if answer.label == last.label else 1
            self._streaks[question.topic] = answer, streak
        return answer

    def _pick(self, question: Question, look: Callable[[], View]) -> Option[object]:
        options = question.options
        if self._random.random() < RANDOM_SHARE:
            return self._random.choice(options)
        if question.topic == "hex" and question.about in ("walk", "enter", "deployment"):
            goal, hexes = self._goal(look()), [o for o in options if isinstance(o, PickHex)]
            return min(hexes, key=lambda option: distance(option.coord, goal))
        if question.topic in ("target", "piece"):
            # Little comes of picking an obstacle or a minion.
            return self._random.choice(
                [o for o in options if not is_obstacle_or_minion(o)] or options
            )
        if (walk := _walk_in(question)) and self._random.random() < 0.6:
            return walk
        mover = question.find(self._mover)
        if mover and self._random.random() < 0.7 and _is_far_from_the_fight(look()):
            return mover
        return self._least_tried([option for option in options if option is not PASS])

    def _goal(self, view: View) -> Coord:
        enemies = _enemies(view)
        if view.scoring_zone and (not enemies or self._random.random() < 0.6):
            return self._random.choice(view.scoring_zone)
        return self._random.choice(enemies) if enemies else Coord(0, 0)

    def _least_tried(self, options: Sequence[Option[object]]) -> Option[object]:
        # Whole-number weights keep a seed's game the same on every platform.
        weights = [max(1, 12 // (1 + self._tried[option.label])) for option in options]
        (choice,) = self._random.sample(options, 1, counts=weights)
        self._tried[choice.label] += 1
        return choice


def _enemies(view: View) -> list[Coord]:
    return [piece.at for piece in view.pieces if piece.at and piece.side not in (None, view.side)]


def _is_far_from_the_fight(view: View) -> bool:
    at = next((piece.at for piece in view.pieces if piece.name == view.active), None)
    return at is not None and all(distance(at, enemy) > 4 for enemy in _enemies(view))


def _walk_in(question: Question) -> Option[object] | None:
    return next((option for option in question.options if isinstance(option, Walk)), None)


def is_obstacle_or_minion(option: Option[object]) -> bool:
    """Whether the option picks one that is on the board."""
    piece = option.value
    return isinstance(piece, Piece) and piece.kind != "character" and piece.hex is not None
