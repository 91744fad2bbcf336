"""Playing one game to its end, or to whatever goes wrong in it.

Worker processes import this module, so it needs nothing but the engine.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from hexadome_engine.bots import BOTS
from hexadome_engine.common.errors import BrokenInvariant, EndlessPlay, SetupError
from hexadome_engine.model.cards import Team
from hexadome_engine.model.library import Library
from hexadome_engine.sequence.invariants import InvariantWatch
from hexadome_engine.sequence.rounds import Result, play
from hexadome_engine.state.game import Game, Setup
from hexadome_engine.state.ledger import Entry
from hexadome_engine.state.questions import Player

FaultCode = Literal["endless-play", "cannot-set-up", "broken-invariant", "game-crash"]

USES = frozenset({"action", "switch", "skill", "tactic"})
"""The kinds of ledger entry that say that an ability was used."""
_LOOP_WINDOW = 200
"""How many of the ledger's last entries show what a loop is made of."""


class Match(NamedTuple):
    """A game's set-up without its library: small enough to send to a worker or to save."""

    scenario: str
    edition: str
    sides: tuple[tuple[Team, ...], tuple[Team, ...]]
    seed: int
    draft: tuple[str, ...] = ()
    bot: str = "rowdy"
    """Who plays it, unless there are saved answers."""

    @property
    def teams(self) -> list[Team]:
        return [team for side in self.sides for team in side]

    def setup(self, library: Library) -> Setup:
        scenario, edition = library.scenarios[self.scenario], library.editions[self.edition]
        return Setup(library, scenario, edition, self.sides, self.seed, self.draft)


class Fault(NamedTuple):
    """Why a game did not reach its end."""

    code: FaultCode
    detail: str
    sources: tuple[str, ...] = ()
    """Ids of the abilities involved, the likeliest first."""


class Played(NamedTuple):
    game: Game | None
    """None if the game could not be created."""
    ending: Result | Fault


class Outcome(NamedTuple):
    """What is kept of a test game."""

    ending: Result | Fault
    fired: frozenset[str]
    imposed: frozenset[str]


def bots_for(match: Match) -> list[Player]:
    return [BOTS[match.bot](match.seed, seat) for seat in range(len(match.teams))]


def play_match(library: Library, match: Match, players: Sequence[Player]) -> Played:
    game = None
    try:
        game = Game(match.setup(library), players, watch=InvariantWatch())
        return Played(game, play(game))
    # Users' cards can make the engine raise anything. Report it as a finding, with no traceback.
    except Exception as error:
        return Played(game, fault_of(error, game.ledger if game else []))


def outcome_of(library: Library, match: Match) -> Outcome:
    game, ending = play_match(library, match, bots_for(match))
    if game is None:
        return Outcome(ending, frozenset(), frozenset())
    imposed = (entry.what for entry in game.ledger if entry.kind == "imposed" and entry.what)
    return Outcome(ending, frozenset(game.fired), frozenset(imposed))


def fault_of(error: Exception, ledger: Sequence[Entry]) -> Fault:
    if isinstance(error, SetupError):
        return Fault("cannot-set-up", str(error))
    recent = _recent_uses(ledger)
    if isinstance(error, EndlessPlay):
        # The engine also names what merely came before the loop.
        repeated = sorted(source for source, times in Counter(recent).items() if times >= 3)
        return Fault("endless-play", "play never ends", tuple(repeated) or error.sources)
    latest = tuple(dict.fromkeys(recent))[:3]
    if isinstance(error, BrokenInvariant):
        return Fault("broken-invariant", str(error), latest)
    return Fault("game-crash", f"{type(error).__name__}: {error}".removesuffix(": "), latest)


def _recent_uses(ledger: Sequence[Entry]) -> list[str]:
    """The abilities used since the last activation or round began, the latest first."""
    uses = []
    for entry in reversed(ledger[-_LOOP_WINDOW:]):
        if entry.kind in ("activation", "round"):
            break
        if entry.kind in USES and entry.what:
            uses.append(entry.what)
    return uses
