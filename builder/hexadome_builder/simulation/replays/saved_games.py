"""A saved game, and the cards that bear on it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hexadome_builder.packs.load.lookup import noun_of
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.games.matches import Match
from hexadome_builder.simulation.games.mechanics import fingerprint, with_all_they_name
from hexadome_builder.simulation.replays.records import Record
from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.model.cards import Team
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import KINDS, Library
from hexadome_engine.sequence.rounds import Result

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
    record: Record | None = None
    """Format 1 has none."""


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


def library_as_saved(content: Fingerprints, library: Library) -> Library:
    """Cards that have been added since must not be noticed. Look at `changes` first."""
    kinds: dict[str, Any] = {
        kind: {id: library.of_kind(kind)[id] for id in prints} for kind, prints in content.items()
    }
    return Library(**kinds)


def changes(content: Fingerprints, library: Library) -> Iterator[tuple[str, Item | None]]:
    """A sentence for each item that no longer plays as it did, with the item if it still exists."""
    for kind, prints in content.items():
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


def _tactics_named(team: Team) -> list[str]:
    chosen = [tactic for tactics in team.characters.values() for tactic in tactics]
    return [*chosen, *(team.standard_tactics or ())]
