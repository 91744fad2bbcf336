"""What a playtest is asked for, and how it tells of its progress."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from hexadome_builder.common import defaults
from hexadome_builder.common.cache import default_folder
from hexadome_builder.packs import Loaded
from hexadome_engine.bots import BOTS
from hexadome_engine.common.errors import HexadomeError

BOT = "sensible"
SLOW_BOTS = ("lookahead",)
_USUAL_GAMES = 1000
_USUAL_GAMES_OF_A_SLOW_BOT = 200


class PlaytestError(HexadomeError):
    """A playtest can't be run as it was asked for."""


@dataclass(frozen=True, kw_only=True)
class Options:
    games: int | None = None
    """In all, shared out among what is tested. Each what-if plays its subject's share again."""
    seed: int = 0
    bot: str = BOT
    rules: str = defaults.RULES
    only: tuple[str, ...] = ()
    """Ids of the characters, tactics and scenarios to test, in place of all the packs' own."""
    scenarios: tuple[str, ...] = ()
    """Where characters and tactics are tested, in place of the published two-player scenarios."""
    worth: bool = False
    """Whether to play again without each ability in turn."""
    sweeps: tuple[str, ...] = ()
    """Each as `FIELD=VALUES`."""
    suggest: bool = False
    """Whether to look for the smallest changes that make each character fair."""
    compare: Loaded | None = None
    """Another version of the packs."""
    jobs: int | None = None
    scheduler: str | None = None
    cache: Path | None = field(default_factory=default_folder)
    """Where computed baselines are kept, and a compiled engine is looked for."""

    def __post_init__(self) -> None:
        if self.bot not in BOTS:
            raise PlaytestError(f"There is no such bot. The bots are {', '.join(BOTS)}.")
        for name, number in (("games", self.games), ("jobs", self.jobs)):
            if number is not None and number < 1:
                raise PlaytestError(f"The number of {name} must be 1 or more.")

    @property
    def usual_games(self) -> int:
        """For each thing tested. A character's end sooner, once its verdict is known."""
        return _USUAL_GAMES_OF_A_SLOW_BOT if self.bot in SLOW_BOTS else _USUAL_GAMES


class Progress(NamedTuple):
    played: int
    planned: int
    """What-ifs and a baseline count too."""
    seconds_left: float | None = None
    note: str = ""
    """Something to tell the user, given once."""
    estimate: str = ""
    """The win rates so far, in a sentence each."""
    may_end_sooner: bool = False


Listener = Callable[[Progress], object]
