"""The tutorial: a rule example's round, which the player is led through one click at a time."""

from collections.abc import Callable
from functools import cache
from itertools import takewhile
from typing import NamedTuple, TypeVar

from hexadome_builder.common import defaults
from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.games.matches import Match
from hexadome_builder.web.table.play.gestures import Move
from hexadome_builder.web.table.play.table_game import Rigging
from hexadome_builder.web.table.play.walking import mover_of
from hexadome_engine.common.values import Symbol, short_id
from hexadome_engine.examples import runner
from hexadome_engine.examples.script import Script, ScriptedGame
from hexadome_engine.model.components import Die
from hexadome_engine.state.chance import Chance
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import PASS, Option, PickFirstSide, Walk
from hexadome_engine.state.pieces import Card
from hexadome_engine.state.questions import Question
from hexadome_engine.state.view import View

T = TypeVar("T")
LEARNER = 0


class Line(NamedTuple):
    seat: int
    topic: str
    about: str
    label: str
    is_taught: bool
    """Whether the learner is asked. A pass is taught once at each moment."""


class Guide(Chance):
    """Made by listening to the example being played: it stands between the game and its script."""

    def __init__(self) -> None:
        super().__init__(0)
        pack_id = defaults.TUTORIAL.partition("/")[0]
        library = load_packs([pack_id]).library
        example = library.examples[defaults.TUTORIAL]
        assert example.scenario and example.rules and example.home and example.away
        teams = {short_id(id): team for id, team in library.teams.items()}
        home, away = (teams[side.team or ""] for side in (example.home, example.away))
        self.match = Match(example.scenario, example.rules, ((home,), (away,)), 0)
        self.lines: list[Line] = []
        self._faces: list[tuple[str, int]] = []
        self._decks: dict[int, list[str]] = {}
        game = ScriptedGame(self.match.setup(library), example)
        self._script: Script = game.script
        game.players, game.chance = [self] * len(game.seats), self
        for stage in runner.prepare(game, example):
            runner.play_stage(game, stage)

    @property
    def rigging(self) -> Rigging:
        return Rigging(dict(enumerate(self._faces)), self._decks)

    def choose(self, question: Question, look: Callable[[], View]) -> Option[object]:
        option = self._script.choose(question, look)
        line = Line(question.seat, question.topic, question.about, option.label, True)
        is_minor = isinstance(option, PickFirstSide) and option.ahead is not None
        is_known = option is PASS and question.topic == "reaction" and line in self.lines
        self.lines.append(
            line._replace(is_taught=line.seat == LEARNER and not (is_minor or is_known))
        )
        return option

    def face(self, die: Die) -> tuple[Symbol, ...]:
        face = self._script.face(die)
        self._faces.append((die.id, die.faces.index(face)))
        return face

    def shuffle(self, cards: list[T], seat: int) -> None:
        self._script.shuffle(cards, seat)
        self._decks.setdefault(seat, [card.tactic.id for card in cards if isinstance(card, Card)])

    def is_new(self, at: int) -> bool:
        """Whether the learner has yet to be asked a question like the one after `at` answers."""
        now = self.lines[at]
        is_set_up = now.about == "deployment"
        alike = (line for line in self.lines[:at] if line.is_taught and line.topic == now.topic)
        return all((line.about == "deployment") != is_set_up for line in alike)

    def next_move(self, game: Game, question: Question, at: int) -> tuple[Move, int]:
        """The click that is due after `at` answers, and how many answers it gives."""
        first, *ahead = self.lines[at:]
        if first.topic == "plan":
            rest = takewhile(lambda line: line[:2] == first[:2], ahead)
            return Move(first.label, then := [line.label for line in rest]), 1 + len(then)
        if first.topic == "activation" and game.activation:
            mover, option = mover_of(game, game.activation.piece), question.find(first.label)
            buys = int(bool(mover and option and option.value is mover.action))
            walk, to = [*self.lines[at + buys :], first, first][:2]
            if walk.label == Walk.LABEL and (to.topic, to.about) == ("hex", "walk"):
                return Move(walk=to.label), buys + 2
            if ahead and ahead[0].topic == "target":
                return Move(first.label, [ahead[0].label]), 2
        return Move(first.label), 1


@cache
def tutorial() -> Guide:
    return Guide()
