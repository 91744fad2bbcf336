"""All that is shown of a game, as plain values that need neither its cards nor the rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.simulation.games.matches import Fault, Played
from hexadome_builder.simulation.replays.log import log_of
from hexadome_builder.simulation.replays.mission_scores import Subtotal, subtotals


@dataclass(frozen=True)
class Explanation:
    """What `hexadome score` prints, in each of its formats."""

    lines: Sequence[str]
    document: Mapping[str, object]


@dataclass(frozen=True)
class Record:
    log: Sequence[str]
    sides: Mapping[str, int]
    """The side of each player and character that the log names."""
    scores: Sequence[Subtotal] | None = None
    """Only a mission has them."""
    error: Diagnostic | None = None
    """Why the game stopped, if it did."""
    culprits: Sequence[str] = ()
    """Ids of the abilities that the error is about."""
    explanation: Explanation | None = None


def record_of(played: Played, error: Diagnostic | None = None, until: int | None = None) -> Record:
    """`until` is how many of the ledger's entries to tell, if not all."""
    game, ending = played
    if game is None:
        return Record((), {}, error=error)
    sides: dict[str, int] = {}

    def noted(name: str, side: int) -> str:
        sides[name] = side
        return name

    fault = ending if isinstance(ending, Fault) else None
    log = log_of(game, fault is not None and fault.code == "endless-play", noted, until)
    scores = subtotals(game.scorer) if game.scorer and until is None else None
    return Record(log, sides, scores, error, fault.sources if fault else ())
