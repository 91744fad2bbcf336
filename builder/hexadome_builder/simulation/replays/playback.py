"""Playing a game again from its answers, which are all that a replay of format 1 has.

A correction can make the rules offer something that they didn't, or stop offering it. The game is
the same if nobody takes the offer, so a `pass` may be added or dropped. No other answer may, but
for the order within a group, which release 0.1 took as it came.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hexadome_builder.simulation.games.matches import Fault, Played, play_match
from hexadome_builder.simulation.replays.saved_games import Replay, ReplayError, library_as_saved
from hexadome_engine.model.library import Library
from hexadome_engine.state.options import PASS, Option, PickNext
from hexadome_engine.state.questions import Question
from hexadome_engine.state.view import View

_LOOK_BACK = 12
"""How many answers may happen to fit the wrong questions before one doesn't."""
_MOST_PASSES = 3
"""How many are added or dropped in one place."""
_MOST_ANSWERS = 100_000
"""In all attempts together, so that a hopeless search ends."""


class Attempt(NamedTuple):
    played: Played
    answers: Sequence[str]
    given: int
    """How many of the answers fitted."""
    is_whole: bool
    """Whether all did, and the game ended as it was saved."""

    @property
    def progress(self) -> tuple[bool, int]:
        return self.is_whole, sum(answer != PASS.label for answer in self.answers[: self.given])

    @property
    def told(self) -> int | None:
        """How many of the ledger's entries to show, if not all: none from the last activation."""
        if self.is_whole or self.played.game is None:
            return None
        ledger = self.played.game.ledger
        starts = (i for i, entry in enumerate(ledger) if entry.kind in ("activation", "round"))
        return max(starts, default=0)


def play_again(replay: Replay, library: Library) -> Attempt:
    """The whole game if it can be had, or else as far as it goes. Look at `changes` first."""
    library = library_as_saved(replay.content, library)
    first = best = _attempt(replay, library, replay.answers)
    mended, spent = _with_other_passes(best), 0
    while not best.is_whole and spent < _MOST_ANSWERS:
        if (answers := next(mended, None)) is None:
            break
        attempt = _attempt(replay, library, answers)
        spent += len(answers) + 1
        if attempt.progress > best.progress:
            best, mended = attempt, _with_other_passes(attempt)
    return best if best.is_whole else first


def _attempt(replay: Replay, library: Library, answers: Sequence[str]) -> Attempt:
    script = _Script(answers)
    played = play_match(library, replay.match, [script] * len(replay.match.teams))
    ending = played.ending.code if isinstance(played.ending, Fault) else played.ending
    is_whole = not script.strayed and script.given == len(answers) and ending == replay.ending
    return Attempt(played, answers, script.given, is_whole)


def _with_other_passes(attempt: Attempt) -> Iterator[list[str]]:
    """Its answers with more or fewer passes in one place, the least and latest change first."""
    answers, stop = attempt.answers, attempt.given
    for count in range(1, _MOST_PASSES + 1):
        for place in range(stop, max(-1, stop - _LOOK_BACK), -1):
            before, after = answers[:place], answers[place:]
            # Passes are alike, so one place in each run of them is enough.
            if before and before[-1] == PASS.label:
                continue
            if list(after[:count]) == [PASS.label] * count:
                yield [*before, *after[count:]]
            yield [*before, *[PASS.label] * count, *after]


class _Script:
    """Every seat's answers, in the order in which they were given."""

    def __init__(self, answers: Sequence[str]) -> None:
        self._answers = answers
        self.given = 0
        self.strayed = False

    def choose(self, question: Question, look: Callable[[], View]) -> Option[object]:
        is_left = self.given < len(self._answers)
        option = question.find(self._answers[self.given]) if is_left else None
        if option is None and isinstance(question.options[0], PickNext):
            return question.options[0]
        if option is None:
            self.strayed = True
            raise ReplayError("The saved answer doesn't fit the question.")
        self.given += 1
        return option
