"""One click, as the several answers that the rules want for it.

A gesture only ever answers what its player has already decided. Any other question is still asked.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct, field

from hexadome_builder.web.table.play.saved_tables import Holds
from hexadome_builder.web.table.play.shelf import TableError
from hexadome_builder.web.table.play.walking import mover_of, routes
from hexadome_engine.rules.movement import walks_hex_by_hex
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import (
    PASS,
    Option,
    PickFirstSide,
    UseAction,
    UseTrigger,
    Walk,
    distinct,
)
from hexadome_engine.state.pieces import Activation
from hexadome_engine.state.questions import Question

_NOT_ON_OFFER = "That is not one of the choices now."


class Move(Struct, omit_defaults=True):
    """What the page sends for a click."""

    choose: str | None = None
    rest: Annotated[list[str], Meta(max_length=20)] = field(default_factory=list)
    """An action's target, or the rest of a running order."""
    walk: str | None = None
    hold: bool = False
    """With a pass: the same tactics and skills are not offered again this round."""


@dataclass(frozen=True)
class Step:
    seat: int
    topic: str
    label: str
    about: str | None = None
    is_still_meant: Callable[[], bool] = lambda: True


class Intentions:
    """The answers that a gesture has given ahead of their questions."""

    def __init__(self) -> None:
        self._steps: deque[Step] = deque()

    def add(self, steps: Sequence[Step]) -> None:
        self._steps.extendleft(reversed(steps))

    def take(self, question: Question) -> Option[object] | None:
        """Call it for every question, also one that has only one option."""
        while self._steps and not self._steps[0].is_still_meant():
            self._steps.popleft()
        if not self._steps:
            return None
        step = self._steps[0]
        is_due = (step.seat, step.topic) == (question.seat, question.topic)
        is_due = is_due and step.about in (None, question.about)
        if is_due and (option := question.find(step.label)):
            self._steps.popleft()
            return option
        if is_due or question.topic == "activation":
            self._steps.clear()
        return None


def folded(game: Game, question: Question) -> Question:
    """Who goes first at a moment, put as what to play at it. `rival` stays among the options."""
    me, rival = question.options[0], question.options[-1]
    if not (isinstance(me, PickFirstSide) and me.ahead) or len(game.sides[me.value].seats) > 1:
        return question
    options = distinct([PASS, *me.ahead(), rival])
    is_switch = question.about == "switches"
    return Question(question.seat, "switch" if is_switch else "reaction", options, question.about)


def hold_key(seat: int, source: str) -> str:
    return f"{seat} {source}"


def holdable(question: Question) -> list[str]:
    """The keys under which all that a question offers could be put off; none if some can't be."""
    offered = [each for each in question.options if not _declines(each)]
    offers = [each.value for each in offered if isinstance(each, UseTrigger)]
    if question.topic == "activation" or PASS not in question.options or offered[len(offers) :]:
        return []
    return [hold_key(question.seat, offer.context.source) for offer in offers]


def obvious_answer(game: Game, question: Question, holds: Holds) -> Option[object] | None:
    """Where the player has nothing to decide, or has put it off."""
    asked = folded(game, question)
    keys = holdable(asked)
    is_held = keys and all(holds.get(key) in (0, game.round) for key in keys)
    if is_held or (asked is not question and all(map(_declines, asked.options))):
        return PASS if asked is question else question.options[-1]
    if question.topic == "effect-order":
        offers = [each.value for each in question.options if isinstance(each, UseTrigger)]
        alike = {(o.trigger, o.context.me, o.context.event, o.context.credit) for o in offers}
        return question.options[0] if len(alike) == 1 else None
    return None


def steps_of(move: Move, game: Game, question: Question) -> list[Step]:
    """The first answers `question`."""
    seat, asked = question.seat, folded(game, question)
    if move.walk is not None and question.topic == "activation" and game.activation:
        return list(_walk(game, question, game.activation, move.walk))
    if (option := asked.find(move.choose)) is None:
        raise TableError(_NOT_ON_OFFER)
    if asked is not question and not isinstance(option, PickFirstSide):
        # Whoever passes loses nothing by going second, and is asked again if the rival acts.
        first, told = question.options[-1 if option is PASS else 0], len(game.ledger)
        about = None if asked.topic == "switch" else asked.about
        then = Step(seat, asked.topic, option.label, about, lambda: len(game.ledger) == told)
        return [Step(seat, question.topic, first.label), then]
    steps = [Step(seat, question.topic, option.label)]
    if isinstance(option, UseAction):
        return steps + [Step(seat, "target", label, option.value.id) for label in move.rest[:1]]
    return steps + [Step(seat, "plan", label) for label in move.rest if question.topic == "plan"]


def _declines(option: Option[object]) -> bool:
    return option is PASS or isinstance(option, PickFirstSide)


def _walk(game: Game, question: Question, activation: Activation, goal: str) -> Iterator[Step]:
    """Points are bought as they run out, so that a failed disengagement loses the fewest."""
    piece, labels, seat = activation.piece, game.grid.labels, question.seat
    route = next((r for at, r in routes(game, activation).items() if labels[at] == goal), None)
    if route is None:
        raise TableError(_NOT_ON_OFFER)
    mover, unharmed = mover_of(game, piece), (piece.damage, len(piece.tokens))
    buying = [o.label for o in question.options if mover and o.value is mover.action]

    def step(at: int | None, topic: str, label: str, about: str | None = None) -> Step:
        # Whoever is moved, hurt or given a state on the way stops to think again.
        is_as_meant = lambda: (piece.hex, (piece.damage, len(piece.tokens))) == (at, unharmed)  # noqa: E731
        return Step(seat, topic, label, about, is_as_meant)

    at, path, points = piece.hex, route.path, activation.movement_points
    while path:
        if not points:
            assert mover is not None
            yield step(at, "activation", buying[0])
            points = mover.gain
        stride = 1 if walks_hex_by_hex(game) else min(points, len(path))
        yield step(at, "activation", Walk.LABEL)
        yield step(at, "hex", labels[path[stride - 1]], "walk")
        at, path, points = path[stride - 1], path[stride:], points - stride
