"""A game in which a script makes every choice and decides every die."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from hexadome_engine.common.hints import listed
from hexadome_engine.common.values import short_id
from hexadome_engine.examples.cues import Answer, Checkpoint, Cue, Lot, Menu, Throw, cues_of
from hexadome_engine.examples.failures import Failed, Failure, Place, nonsense
from hexadome_engine.examples.notation import Face, plain, player_name, with_id
from hexadome_engine.examples.outcomes import mismatches
from hexadome_engine.examples.position import players_of
from hexadome_engine.examples.questions import as_written, check_menu, describe, is_about
from hexadome_engine.model.examples import Example
from hexadome_engine.sequence.invariants import InvariantWatch
from hexadome_engine.state.chance import Chance
from hexadome_engine.state.game import Game, Setup
from hexadome_engine.state.options import PASS, Option, distinct
from hexadome_engine.state.pieces import Card, Seat
from hexadome_engine.state.questions import Question, Topic

if TYPE_CHECKING:
    from hexadome_engine.model.components import Die
    from hexadome_engine.state.view import View

T = TypeVar("T")

STOP = "stop"

_UNWRITTEN: tuple[Topic, ...] = ("effect-order", "payment", "player", "amount", "branch")
"""Choices that nobody at a table would notice when they have one option."""


class Stopped(Exception):
    """The script is over, at a point where play may be left."""


@dataclass
class _Throwing:
    """Dice that are thrown together. The ledger's next entry is what closes a throw."""

    cue: Cue | None
    entry: int
    thrown: list[Die] = field(default_factory=list)


class ScriptedGame(Game):
    def __init__(self, setup: Setup, example: Example) -> None:
        self.script = Script(self, example, cues_of(example, setup.library))
        super().__init__(
            setup, [self.script] * sum(map(len, setup.sides)), self.script, InvariantWatch()
        )

    def ask(self, seat: Seat, topic: Topic, options: Sequence[Option[T]], about: str = "") -> T:
        if len(offered := distinct(options)) == 1:
            self.script.overhear(Question(seat.index, topic, offered, about))
        return super().ask(seat, topic, options, about)


class Script(Chance):
    """Both players, and all the luck."""

    def __init__(self, game: Game, example: Example, cues: Iterable[Cue]) -> None:
        super().__init__(0)
        self._game = game
        self._example = example
        self._cues = deque(cues)
        self._last = Place(example)
        self._throwing: _Throwing | None = None
        self.may_stop = False
        """Whether the last thing in `play` has begun."""
        self.ended = False

    def choose(self, question: Question, look: Callable[[], View]) -> Option[object]:
        self._catch_up(question)
        cue = self._cues[0] if self._cues else None
        if isinstance(cue, Answer) and (option := self._take(cue, question)):
            return option
        self._stop_if_over(question)
        asked = describe(self._game, question)
        options = f"The options are {listed(as_written(question))}."
        if isinstance(cue, Answer):
            whose = "" if self._is_for(cue, question) else " from another player"
            raise self._fault(cue, f"{asked}, and `{cue.text}`{whose} is no answer to it.", options)
        where = "before this line" if cue else "after the script's last line"
        raise self._fault(cue, f"{asked} {where}.", f"Add the answer. {options}")

    def overhear(self, question: Question) -> None:
        """A choice with one option. The script may name it, and needn't."""
        if question.topic == "activation":
            self._catch_up(question)
        elif question.options == (PASS,) or question.topic in _UNWRITTEN:
            return
        else:
            self._close_throw()
            menu = self._cues[0] if self._cues else None
            if isinstance(menu, Menu) and is_about(self._game, menu, question):
                self._check_menus(question)
        cue = self._cues[0] if self._cues else None
        taken = (
            isinstance(cue, Answer) and plain(cue.text) != PASS.label and self._take(cue, question)
        )
        if not taken and question.topic == "activation":
            self._stop_if_over(question)

    def face(self, die: Die) -> Face:
        if self._throwing is None or self._throwing.entry != len(self._game.ledger):
            self._catch_up()
            self._stop_if_over()
            cue = self._cues.popleft() if self._cues else None
            self._throwing = _Throwing(cue, len(self._game.ledger))
        cue, thrown = self._throwing.cue, self._throwing.thrown
        faces = [one.face for one in cue.dice if one.die is die] if isinstance(cue, Throw) else []
        before = thrown.count(die)
        thrown.append(die)
        # A die that the line lacks is reported once the whole pool is known.
        return faces[before] if before < len(faces) else die.faces[0]

    def shuffle(self, cards: list[T], seat: int) -> None:
        """Keeps the order, except that `set-up` starts with the example's cards on top."""
        if self._game.round or ("drew", seat) in ((e.kind, e.seat) for e in self._game.ledger):
            return
        side = players_of(self._example, self._game.format is not None)[seat]
        top: list[T] = []
        for key in (*side.hand, *side.deck):
            card = next((c for c in cards if isinstance(c, Card) and c.tactic.id == key), None)
            if card is None:
                place = Place(side, "hand" if key in side.hand else "deck")
                message = f"This team's deck has no `{short_id(key)}` left."
                raise nonsense(place, message, "Name only the team's tactics, once for each copy.")
            cards.remove(card)
            top.append(card)
        cards[:0] = top

    def lot(self, count: int) -> int:
        self._catch_up()
        cue = self._cues[0] if self._cues else None
        if not isinstance(cue, Lot) or cue.number > count:
            message = f"A lot is drawn among {count} here."
            raise self._fault(cue, message, f"Write `- lot: N`, with N from 1 to {count}.")
        self._last = self._cues.popleft().place
        return cue.number - 1

    def finish(self) -> None:
        """Call when everything in `play` has been played."""
        self._catch_up()
        if self._cues and not self._says_stop():
            cue = self._cues[0]
            unused = f"`{cue.text}`" if isinstance(cue, Answer) else "this line"
            help = "Remove it, or add to `play`. Where `pass` is the only option, it isn't written."
            raise self._fault(cue, f"Play was over before {unused} was used.", help)

    def _take(self, cue: Answer, question: Question) -> Option[object] | None:
        options = {plain(option.label): option for option in question.options}
        options |= dict(zip(map(plain, as_written(question)), question.options, strict=True))
        text = plain(cue.text)
        if text not in options:
            text = with_id(self._game.library, cue.text, options)
        if text not in options:
            # `barrier` will do for `barrier@2,2` when there is only one.
            alike = [label for label in options if re.sub("@.*", "", label) == text]
            text = alike[0] if len(alike) == 1 else text
        if text not in options or not self._is_for(cue, question):
            return None
        self._last = self._cues.popleft().place
        return options[text]

    def _is_for(self, cue: Answer, question: Question) -> bool:
        return cue.player in (None, player_name(self._game, question.seat))

    def _catch_up(self, question: Question | None = None) -> None:
        """Makes the checks that stand before the next answer or throw."""
        self._close_throw()
        self._check_menus(question)
        while self._cues and isinstance(cue := self._cues[0], Checkpoint):
            if failures := mismatches(self._game, cue.outcome, self.ended):
                raise Failed(*failures)
            self._last = self._cues.popleft().place
            self._check_menus(question)

    def _check_menus(self, question: Question | None) -> None:
        while question and self._cues and isinstance(cue := self._cues[0], Menu):
            check_menu(self._game, cue, question)
            self._last = self._cues.popleft().place

    def _close_throw(self) -> None:
        throwing, self._throwing = self._throwing, None
        if throwing is None:
            return
        cue, pool = throwing.cue, _colours(throwing.thrown)
        written = _colours([one.die for one in cue.dice]) if isinstance(cue, Throw) else []
        if cue and sorted(written) == sorted(pool):
            self._last = cue.place
            return
        entries = self._game.ledger[throwing.entry :]
        roller = entries[0].piece if entries else None
        rolls = f"{roller or 'Someone'} rolls {', '.join(pool)}"
        if written:
            message = f"{rolls}, and this line has {', '.join(written)}."
        else:
            message = f"{rolls} {'before this line' if cue else 'after the last line'}."
        line = ", ".join(f"{colour} FACE" for colour in pool)
        raise self._fault(cue, message, f"If that pool is right, write `- roll: {line}`.")

    def _says_stop(self) -> bool:
        cue = self._cues[0] if len(self._cues) == 1 else None
        return isinstance(cue, Answer) and plain(cue.text) == STOP

    def _stop_if_over(self, question: Question | None = None) -> None:
        at_rest = question is not None and question.topic in ("activation", "plan")
        if self._says_stop() or (not self._cues and at_rest and self.may_stop):
            raise Stopped

    def _fault(self, cue: Cue | None, message: str, help: str) -> Failed:
        return Failed(Failure("example-script", cue.place if cue else self._last, message, help))


def _colours(dice: Sequence[Die]) -> list[str]:
    return [short_id(die.id) for die in dice]
