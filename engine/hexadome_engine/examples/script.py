"""A game in which an example's script makes every choice and decides every die."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from hexadome_engine.common.names import listed
from hexadome_engine.common.spec import written_fields, yaml_key
from hexadome_engine.common.values import short_id
from hexadome_engine.examples.notation import (
    Face,
    ScriptedDie,
    as_written,
    bad_example,
    check_menu,
    describe,
    is_about,
    normalised,
    player_name,
    read_throw,
    resolve_id,
)
from hexadome_engine.examples.outcomes import mismatches
from hexadome_engine.examples.starting_position import players_of
from hexadome_engine.model.components import Die
from hexadome_engine.model.examples import SIDES, Example, Outcome, ScriptLine
from hexadome_engine.model.faults import Fault, Place
from hexadome_engine.model.library import Library
from hexadome_engine.sequence.invariants import InvariantWatch
from hexadome_engine.state.chance import Chance
from hexadome_engine.state.game import Game, Setup
from hexadome_engine.state.options import PASS, Option, distinct
from hexadome_engine.state.pieces import Card, Seat
from hexadome_engine.state.questions import Question, Topic
from hexadome_engine.state.view import View


@dataclass(frozen=True)
class Cue:
    """One answer, throw or check. A line of the script can hold several answers."""

    place: Place


@dataclass(frozen=True)
class Answer(Cue):
    text: str
    player: str | None
    """Who must be asked, as `home` or `away-partner`."""


@dataclass(frozen=True)
class Throw(Cue):
    dice: list[ScriptedDie]


@dataclass(frozen=True)
class Lot(Cue):
    number: int


@dataclass(frozen=True)
class Menu(Cue):
    """What the next choice must and must not offer."""

    line: ScriptLine


@dataclass(frozen=True)
class Checkpoint(Cue):
    outcome: Outcome


def cues_of(example: Example, library: Library) -> list[Cue]:
    return [cue for line in example.script for cue in _read(line, library)]


def _read(line: ScriptLine, library: Library) -> Iterator[Cue]:
    given = [entry.name for entry in written_fields(ScriptLine) if getattr(line, entry.name)]
    if not given:
        raise bad_example(Place(line), "This line says nothing.", "Fill it in or remove it.")
    if len(given) > 1:
        help = f"Start a new line for it: `- {yaml_key(given[1])}: ...`."
        raise bad_example(Place(line, given[1]), "A line of a script says one thing.", help)
    place = Place(line, given[0])
    if given[0].startswith(("choose", *SIDES)):
        player = None if line.choose else yaml_key(given[0])
        answers: str = getattr(line, given[0])
        yield from (Answer(place, text.strip(), player) for text in answers.split(">"))
    elif line.roll:
        yield Throw(place, read_throw(line.roll, library, place))
    elif line.lot:
        yield Lot(place, line.lot)
    elif line.expect:
        yield Checkpoint(Place(line), line.expect)
    else:
        yield Menu(place, line)


T = TypeVar("T")

STOP = "stop"

SILENT_TOPICS: tuple[Topic, ...] = ("effect-order", "payment", "player", "amount", "branch")
"""When these have only one option, the script can't answer them: no player would notice them."""


class Stopped(Exception):
    """The script is over, at a point where play may be left."""


@dataclass
class _OpenThrow:
    """Dice that are thrown together. The ledger's next entry closes the throw."""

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
            self.script.note_forced_choice(Question(seat.index, topic, offered, about))
        return super().ask(seat, topic, options, about)


class Script(Chance):
    """Stands in for every player, and for chance."""

    def __init__(self, game: Game, example: Example, cues: Iterable[Cue]) -> None:
        super().__init__(0)
        self._game = game
        self._example = example
        self._cues = deque(cues)
        self._last = Place(example)
        self._open_throw: _OpenThrow | None = None
        self.may_stop = False
        """Whether the last thing in `play` has begun."""
        self.ended = False

    def choose(self, question: Question, look: Callable[[], View]) -> Option[object]:
        self._run_checks(question)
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

    def note_forced_choice(self, question: Question) -> None:
        """The engine doesn't ask when there is one option, but the script may still answer."""
        if question.topic == "activation":
            self._run_checks(question)
        elif question.options == (PASS,) or question.topic in SILENT_TOPICS:
            return
        else:
            self._close_throw()
            menu = self._cues[0] if self._cues else None
            if isinstance(menu, Menu) and is_about(self._game, menu.line, question):
                self._check_menus(question)
        cue = self._cues[0] if self._cues else None
        taken = (
            isinstance(cue, Answer)
            and normalised(cue.text) != PASS.label
            and self._take(cue, question)
        )
        if not taken and question.topic == "activation":
            self._stop_if_over(question)

    def face(self, die: Die) -> Face:
        if self._open_throw is None or self._open_throw.entry != len(self._game.ledger):
            self._run_checks()
            self._stop_if_over()
            cue = self._cues.popleft() if self._cues else None
            self._open_throw = _OpenThrow(cue, len(self._game.ledger))
        cue, thrown = self._open_throw.cue, self._open_throw.thrown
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
                help = "Name only the team's tactics, once for each copy."
                raise bad_example(place, message, help)
            cards.remove(card)
            top.append(card)
        cards[:0] = top

    def lot(self, count: int) -> int:
        self._run_checks()
        cue = self._cues[0] if self._cues else None
        if not isinstance(cue, Lot) or cue.number > count:
            message = f"A lot is drawn among {count} here."
            raise self._fault(cue, message, f"Write `- lot: N`, with N from 1 to {count}.")
        self._last = self._cues.popleft().place
        return cue.number - 1

    def finish(self) -> None:
        """Call when everything in `play` has been played."""
        self._run_checks()
        if self._cues and not self._says_stop():
            cue = self._cues[0]
            unused = f"`{cue.text}`" if isinstance(cue, Answer) else "this line"
            help = "Remove it, or add to `play`. Where `pass` is the only option, it isn't written."
            raise self._fault(cue, f"Play was over before {unused} was used.", help)

    def _take(self, cue: Answer, question: Question) -> Option[object] | None:
        options = {normalised(option.label): option for option in question.options}
        options |= dict(zip(map(normalised, as_written(question)), question.options, strict=True))
        text = resolve_id(self._game.library, cue.text, options)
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

    def _run_checks(self, question: Question | None = None) -> None:
        """Makes the checks that stand before the next answer or throw."""
        self._close_throw()
        self._check_menus(question)
        while self._cues and isinstance(cue := self._cues[0], Checkpoint):
            if faults := mismatches(self._game, cue.outcome, self.ended):
                raise ExceptionGroup("an `expect` line failed", faults)
            self._last = self._cues.popleft().place
            self._check_menus(question)

    def _check_menus(self, question: Question | None) -> None:
        while question and self._cues and isinstance(cue := self._cues[0], Menu):
            check_menu(self._game, cue.line, cue.place, question)
            self._last = self._cues.popleft().place

    def _close_throw(self) -> None:
        throw, self._open_throw = self._open_throw, None
        if throw is None:
            return
        cue, pool = throw.cue, _colours(throw.thrown)
        written = _colours([one.die for one in cue.dice]) if isinstance(cue, Throw) else []
        if cue and sorted(written) == sorted(pool):
            self._last = cue.place
            return
        entries = self._game.ledger[throw.entry :]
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
        return isinstance(cue, Answer) and normalised(cue.text) == STOP

    def _stop_if_over(self, question: Question | None = None) -> None:
        can_stop_here = question is not None and question.topic in ("activation", "plan")
        if self._says_stop() or (not self._cues and can_stop_here and self.may_stop):
            raise Stopped

    def _fault(self, cue: Cue | None, message: str, help: str) -> Fault:
        return Fault("example-script", cue.place if cue else self._last, message, help)


def _colours(dice: Sequence[Die]) -> list[str]:
    return [short_id(die.id) for die in dice]
