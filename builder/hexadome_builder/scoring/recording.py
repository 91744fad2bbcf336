"""A game's record, with the explanation of its score."""

from dataclasses import replace

from hexadome_builder.packs import Loaded
from hexadome_builder.scoring.showing import as_document, as_lines
from hexadome_builder.scoring.subjects import Subject, of_game
from hexadome_builder.simulation.games.game_diagnostics import fault_diagnostic
from hexadome_builder.simulation.games.matches import Fault, Match, Played
from hexadome_builder.simulation.replays.records import Explanation, Record, record_of


def whole_record(match: Match, played: Played, loaded: Loaded) -> Record:
    game, ending = played
    if isinstance(ending, Fault):
        setup = match.setup(loaded.library)
        error = fault_diagnostic(ending, setup.scenario, setup.edition, loaded.packs, setup.library)
        return record_of(played, error)
    assert game is not None
    return replace(record_of(played), explanation=explanation_of(of_game(game, ending, loaded)))


def explanation_of(subject: Subject) -> Explanation:
    return Explanation(list(as_lines(subject)), as_document(subject))
