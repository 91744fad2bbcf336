"""One table: a game that waits for the people at it, and can be taken back or taken up again."""

import secrets
from collections import deque
from collections.abc import Callable, Sequence

from hexadome_builder.common import defaults
from hexadome_builder.simulation.games.matches import Fault, fault_of
from hexadome_builder.simulation.replays.saved_games import changes, content_of, library_as_saved
from hexadome_builder.web.table.play import gestures
from hexadome_builder.web.table.play.gestures import Intentions, Move
from hexadome_builder.web.table.play.guide import Guide, tutorial
from hexadome_builder.web.table.play.pausing import Pausable
from hexadome_builder.web.table.play.positions import Position, example_fields, example_of
from hexadome_builder.web.table.play.saved_tables import PERSON, Mark, SavedTable
from hexadome_builder.web.table.play.shelf import Shelf, TableError
from hexadome_builder.web.table.play.table_game import Rigging, TableGame
from hexadome_engine.bots import BOTS
from hexadome_engine.examples import runner
from hexadome_engine.model import faults
from hexadome_engine.model.examples import Example
from hexadome_engine.sequence import rounds
from hexadome_engine.state.game import Setup
from hexadome_engine.state.options import Option, PickName, PickPiece
from hexadome_engine.state.questions import Question
from hexadome_engine.state.view import Look, View
from hexadome_engine.teams.random_teams import empty_team

STAGE = "stage"
"""What the sandbox's own question is about: what to play next."""
_PHASES = ("objectives", "recovery")


class Table:
    """Not thread-safe. Between calls, the game waits at `question` or has its `ending`."""

    game: TableGame
    question: Question | None
    ending: rounds.Result | Fault | None
    stages: list[str]
    """What a sandbox has played."""

    def __init__(self, saved: SavedTable, shelf: Shelf) -> None:
        self.saved, self.shelf = saved, shelf
        changed = dict(changes(saved.content, shelf.library))
        for why in (why for why, item in changed.items() if item is None):
            raise TableError(why)
        self.changed = list(filter(None, changed.values()))
        """The shipped cards that no longer play as they did when the game was saved."""
        self._rules: Pausable[Option[object]] | None = None
        self._start(saved.answers)

    @property
    def guide(self) -> Guide | None:
        guide = tutorial() if self.saved.guided else None
        return guide if guide and len(self.game.given) < len(guide.lines) else None

    @property
    def viewer(self) -> int | None:
        """The seat whose hidden cards are shown: None while the screen changes hands."""
        saved, seats = self.saved, self.game.seats
        people = [seat for seat in seats if saved.players[seat.index] == PERSON]
        if self.question is None:
            return people[0].index if len({seat.side for seat in people}) == 1 else None
        asked = seats[self.question.seat]
        is_there = saved.viewer is not None and seats[saved.viewer].side == asked.side
        is_open = saved.mode == "sandbox" or all(seat.side == asked.side for seat in people)
        return asked.index if is_there or is_open else None

    @property
    def side(self) -> int | None:
        return None if self.viewer is None else self.game.seats[self.viewer].side

    def asked(self) -> Question:
        """The question, for those who may see it."""
        if self.question is None or self.viewer is None:
            raise TableError("There is nothing to choose just now.")
        return self.question

    def move(self, move: Move) -> None:
        question, game, holds = self.asked(), self.game, {}
        if guide := self.guide:
            due, count = guide.next_move(game, question, len(game.given))
            if Move(move.choose, move.rest[: len(due.rest)], move.walk) != due:
                raise TableError("The guide has another move in mind.")
            self._replaying += [line.label for line in guide.lines[len(game.given) :][:count]]
        else:
            self._intentions.add(gestures.steps_of(move, game, question))
            keys = gestures.holdable(gestures.folded(game, question)) if move.hold else []
            holds = {key: game.round for key in keys if self.saved.holds.get(key) != 0}
        self._go_on(holds)

    def delegate_set_up(self) -> None:
        """The bot makes this seat's choices until the first round."""
        if self.game.round or self.guide:
            raise TableError("The set-up is over.")
        self._delegated.add(self.asked().seat)
        self._go_on({})

    def hold(self, source: str, is_held: bool) -> None:
        key = gestures.hold_key(self.asked().seat, source)
        self.saved.holds.pop(key, None)
        self.saved.holds |= {key: 0} if is_held else {}

    def reveal(self) -> None:
        self.saved.viewer = self.question.seat if self.question else None

    def leave_guide(self) -> None:
        self.saved.guided = False

    def undo(self) -> None:
        if not self.saved.marks:
            raise TableError("There is no move to take back.")
        mark = self.saved.marks.pop()
        self.saved.holds = mark.holds
        self._start(self.game.given[: mark.answers])

    def set_position(self, position: Position | None = None) -> None:
        """Starts the sandbox again, with other dice."""
        before = self.saved.position
        self.saved.position = position or before
        try:
            example = self._example()
            runner.prepare(TableGame(self._setup(), self, Rigging(), lambda _: None), example)
        except (TableError, faults.Fault) as error:
            self.saved.position = before
            raise TableError(getattr(error, "message", str(error))) from None
        self.saved.seed, self.saved.faces, self.saved.holds = secrets.randbelow(10**6), {}, {}
        self._start([])

    def set_face(self, number: int, face: int) -> None:
        """Turns a die that was thrown, and plays on from its throw."""
        if self.saved.mode != "sandbox" or not 0 <= number < len(self.game.thrown):
            raise TableError("There is no such die.")
        thrown = self.game.thrown[number]
        self.saved.faces[number] = thrown.die.id, face
        self._start(self.game.given[: thrown.answers])

    def reshelve(self, shelf: Shelf) -> None:
        """Plays a sandbox's moves again with the cards as they are now."""
        before, self.shelf = self.shelf, shelf
        try:
            self._start(self.game.given)
        except TableError:
            self.shelf = before
            raise

    def to_save(self) -> SavedTable:
        saved = self.saved
        saved.answers, self.lost = list(self.game.given), 0
        if self.changed:
            saved.content, self.changed = content_of(saved.match(), self.shelf.library), []
        return saved

    def close(self) -> None:
        if self._rules:
            self._rules.abandon()

    def choose(self, question: Question, look: Callable[[], View]) -> Option[object]:
        """Called by the rules, in their thread."""
        assert self._rules is not None
        if (option := self._unasked(question, look)) is None:
            self.question = question
            self.game.cut()
            option = self._rules.pause()
        self.game.given.append(option.label)
        return option

    def _unasked(self, question: Question, look: Callable[[], View]) -> Option[object] | None:
        if self._replaying:
            if option := question.find(self._replaying[0]):
                self._replaying.popleft()
                return option
            self.lost = len(self._replaying)
            self._replaying.clear()
        if guide := self.guide:
            line = guide.lines[len(self.game.given)]
            return None if line.is_taught else question.find(line.label)
        is_delegated = question.seat in self._delegated and not self.game.round
        if self.saved.players[question.seat] != PERSON or is_delegated:
            if self.saved.mode == "replay":
                raise TableError("the saved choices no longer fit the game")
            return self._bots[question.seat].choose(question, look)
        intended = self._intentions.take(question)
        return intended or gestures.obvious_answer(self.game, question, self.saved.holds)

    def _go_on(self, holds: dict[str, int]) -> None:
        question, saved = self.asked(), self.saved
        option = self._unasked(question, Look(self.game, self.game.seats[question.seat]))
        if option is None or self._rules is None:
            raise TableError("That is not one of the choices now.")
        saved.marks.append(Mark(len(self.game.given), dict(saved.holds)))
        saved.holds |= holds
        self.question, self.turn = None, secrets.token_hex(6)
        self._rules.resume(option)

    def _example(self) -> Example:
        saved = self.saved
        if saved.position is None:
            raise TableError("Only a sandbox has a position to set.")
        return example_of(example_fields(saved.position, saved.scenario, saved.rules), self.shelf)

    def _setup(self) -> Setup:
        saved, library = self.saved, self.shelf.library
        if saved.mode != "sandbox":
            as_saved = library if self.changed else library_as_saved(saved.content, library)
            return saved.match().setup(as_saved)
        side = (empty_team(),) * (len(saved.players) // 2)
        scenario, edition = library.scenarios[saved.scenario], library.editions[saved.rules]
        return Setup(library, scenario, edition, (side, side), saved.seed)

    def _start(self, answers: Sequence[str]) -> None:
        saved = self.saved
        example = self._example() if saved.mode == "sandbox" else None
        rigging = Rigging(saved.faces, shuffles=example is None)
        rigging = tutorial().rigging if saved.rigged else rigging
        self.close()
        self._intentions, self._replaying = Intentions(), deque(answers)
        self._delegated: set[int] = set()
        names = [name if name in BOTS else defaults.BOT for name in saved.players]
        self._bots = [BOTS[name](saved.seed, seat) for seat, name in enumerate(names)]
        self.game = TableGame(self._setup(), self, rigging, self._intentions.take)
        self.question, self.ending, self.stages = None, None, []
        self.lost = 0
        """How many of the saved answers didn't fit, since a card has changed."""
        self.epoch = self.turn = secrets.token_hex(6)
        """The first changes when frames are taken back, the second with every question."""
        self._rules = Pausable(lambda: self._play(example))
        self._rules.start()
        reached = len(answers) - self.lost
        saved.marks = [mark for mark in saved.marks if mark.answers < reached]

    def _play(self, example: Example | None) -> None:
        try:
            self.ending = self._play_sandbox(example) if example else rounds.play(self.game)
        except faults.Fault as error:
            self.ending = Fault("cannot-set-up", error.message)
        # Users' cards can make the engine raise anything. The table says so, and Undo still works.
        except Exception as error:
            self.ending = fault_of(error, self.game.ledger)
        self.game.cut()

    def _play_sandbox(self, example: Example) -> rounds.Result:
        game = self.game
        runner.prepare(game, example)
        while True:
            options: list[Option[object]] = [PickPiece(p, game.grid) for p in game.characters]
            question = Question(0, "piece", (*options, *map(PickName, _PHASES)), STAGE)
            self.stages.append(self.choose(question, Look(game, game.seats[0])).label)
            if not runner.play_stage(game, self.stages[-1]):
                return rounds.result_of(game)
