"""A game that notes every answer, die and lot, and whose dice and decks can be set beforehand."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from hexadome_builder.web.table.view.frames import FilmedGame
from hexadome_engine.common.values import Symbol
from hexadome_engine.model.components import Die
from hexadome_engine.state.chance import Chance
from hexadome_engine.state.game import Setup
from hexadome_engine.state.options import Option, distinct
from hexadome_engine.state.pieces import Card, Piece, Seat
from hexadome_engine.state.questions import Player, Question, Topic

T = TypeVar("T")


class Answered(NamedTuple):
    question: Question
    option: Option[object]


class Thrown(NamedTuple):
    die: Die
    face: int
    entry: int
    """How long the ledger was. Dice that are thrown together have the same."""
    answers: int
    """How many answers came before it."""


class Drawn(NamedTuple):
    lot: int


class Rigging(NamedTuple):
    faces: Mapping[int, tuple[str, int]] = {}
    """A die's id and face, by its number among all that are thrown."""
    decks: Mapping[int, Sequence[str]] = {}
    """The order in which a seat's first shuffle leaves its deck."""
    shuffles: bool = True


class TableGame(FilmedGame):
    def __init__(
        self,
        setup: Setup,
        player: Player,
        rigging: Rigging,
        on_forced: Callable[[Question], object],
    ) -> None:
        """`player` answers for every seat. `on_forced` is told of questions with one option."""
        seats = sum(map(len, setup.sides))
        super().__init__(setup, [player] * seats, _RiggedChance(self, setup.seed, rigging))
        self.script: list[Answered | Thrown | Drawn] = []
        self.thrown: list[Thrown] = []
        self.given: list[str] = []
        """As `answers`, with the sandbox's own choices of what to play."""
        self.last_piece: Piece | None = None
        """The last that was picked, which a question about a hex may be about."""
        self._on_forced = on_forced

    def ask(self, seat: Seat, topic: Topic, options: Sequence[Option[T]], about: str = "") -> T:
        question = Question(seat.index, topic, distinct(options), about)
        if len(question.options) == 1:
            self._on_forced(question)
        value = super().ask(seat, topic, options, about)
        label = self.answers[-1] if len(question.options) > 1 else options[0].label
        if option := question.find(label):
            self.script.append(Answered(question, option))
        if isinstance(value, Piece):
            self.last_piece = value
        return value


class _RiggedChance(Chance):
    def __init__(self, game: TableGame, seed: int, rigging: Rigging) -> None:
        super().__init__(seed)
        self._game, self._rigging, self._decks = game, rigging, dict(rigging.decks)

    def face(self, die: Die) -> tuple[Symbol, ...]:
        game, face = self._game, die.faces.index(super().face(die))
        id, wanted = self._rigging.faces.get(len(game.thrown), ("", 0))
        face = wanted if id == die.id and 0 <= wanted < len(die.faces) else face
        game.thrown.append(Thrown(die, face, len(game.ledger), len(game.given)))
        game.script.append(game.thrown[-1])
        return die.faces[face]

    def shuffle(self, cards: list[T], seat: int) -> None:
        if order := self._decks.pop(seat, None):
            cards.sort(key=lambda c: order.index(c.tactic.id) if isinstance(c, Card) else 0)
        elif self._rigging.shuffles:
            super().shuffle(cards, seat)

    def lot(self, count: int) -> int:
        self._game.script.append(drawn := Drawn(super().lot(count)))
        return drawn.lot
