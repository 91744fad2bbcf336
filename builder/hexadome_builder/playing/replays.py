"""A saved game, and playing it again."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hexadome_builder.loading.lookup import noun_of
from hexadome_builder.playing.catalogue import name_of
from hexadome_builder.playing.matches import Fault, Match, Played, play_match
from hexadome_builder.playing.mechanics import fingerprint, with_all_they_name
from hexadome_engine.content.cards import Team
from hexadome_engine.content.items import Item
from hexadome_engine.content.library import KINDS, Library
from hexadome_engine.errors import HexadomeError
from hexadome_engine.questions import Question
from hexadome_engine.rounds import Result
from hexadome_engine.view import View

Fingerprints = Mapping[str, Mapping[str, str]]
"""By kind and id."""


class ReplayError(HexadomeError):
    """A saved game can't be understood or played again."""


@dataclass(frozen=True)
class Replay:
    packs: Mapping[str, str | None]
    """Each pack's id, and its path from the replay's folder unless it is a shipped pack."""
    match: Match
    content: Fingerprints
    answers: Sequence[str]
    ending: Result | str
    """The result, or the code of the fault that stopped the game."""


def content_of(match: Match, library: Library) -> Fingerprints:
    """The fingerprints of everything that can bear on a game."""
    characters = {None, *match.draft, *(each for team in match.teams for each in team.characters)}
    decks = {tactic for team in match.teams for tactic in _tactics_named(team)}
    roots: list[Item] = [library.scenarios[match.scenario], library.editions[match.edition]]
    roots += [library.characters[id] for id in characters if id]
    # A tactic that is not in a deck counts too: a rival is asked to allow for what might be.
    roots += [t for t in library.tactics.values() if t.character in characters or t.id in decks]
    if library.scenarios[match.scenario].mission:
        roots += library.secondaries("hexadome")
    used = set(with_all_they_name(roots, library))
    by_kind = {
        kind: {id: fingerprint(item) for id, item in library.of_kind(kind).items() if item in used}
        for kind in KINDS
    }
    return {kind: dict(sorted(prints.items())) for kind, prints in by_kind.items() if prints}


def changes(replay: Replay, library: Library) -> Iterator[tuple[str, Item | None]]:
    """A sentence for each item that no longer plays as it did, with the item if it still exists."""
    for kind, prints in replay.content.items():
        noun = noun_of(kind)
        for id, saved in prints.items():
            item = library.of_kind(kind).get(id)
            if item is None:
                yield f"The {noun} {id} is gone since this game was saved.", None
            elif fingerprint(item) != saved:
                yield (
                    f"The {noun} {name_of(item)} ({id}) has changed since this game was saved.",
                    item,
                )


def play_again(replay: Replay, library: Library) -> Played:
    """Raises ReplayError unless the game goes just as it did. Look at `changes` first."""
    # Cards that have been added since must not be noticed.
    kinds: dict[str, Any] = {
        kind: {id: library.of_kind(kind)[id] for id in prints}
        for kind, prints in replay.content.items()
    }
    script = _Script(replay.answers)
    played = play_match(Library(**kinds), replay.match, [script] * len(replay.match.teams))
    ending = played.ending.code if isinstance(played.ending, Fault) else played.ending
    if script.strayed or script.given < len(replay.answers) or ending != replay.ending:
        raise ReplayError(
            f"This game no longer goes as it was saved: it parts ways after {script.given} of its"
            f" {len(replay.answers)} decisions. The cards are the same, so either the file has been"
            " edited, or it was saved by a version of hexadome that read a rule differently."
        )
    return played


class _Script:
    """Every seat's answers, in the order in which they were given."""

    def __init__(self, answers: Sequence[str]) -> None:
        self._answers = answers
        self.given = 0
        self.strayed = False

    def choose(self, question: Question, look: Callable[[], View]) -> str:
        if self.given == len(self._answers) or self._answers[self.given] not in question.options:
            self.strayed = True
            raise ReplayError("The saved answer doesn't fit the question.")
        self.given += 1
        return self._answers[self.given - 1]


def _tactics_named(team: Team) -> list[str]:
    chosen = [tactic for tactics in team.characters.values() for tactic in tactics]
    return [*chosen, *(team.standard_tactics or ())]
