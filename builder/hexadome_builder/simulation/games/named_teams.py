"""The two sides of a game, from teams as people name them: ids, files, or lists of characters."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs import Loaded
from hexadome_builder.packs.load.lookup import find_among, id_of, listed_in
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.games.game_requests import (
    STARTER_TEAMS,
    is_file_name,
    require_legal,
    team_from_file,
    teams_listed_in,
)
from hexadome_engine.common.errors import SetupError
from hexadome_engine.common.values import CharacterId, TacticId, Text
from hexadome_engine.model.cards import Character, Squad, Team
from hexadome_engine.model.library import Library
from hexadome_engine.model.missions import Format
from hexadome_engine.model.scenarios import Edition, Scenario
from hexadome_engine.rules.decks import open_tactics
from hexadome_engine.teams.legality import team_faults

_Named = Team | list[Character]


def sides_for(
    values: Iterable[str], loaded: Loaded, edition: Edition, scenario: Scenario
) -> tuple[Team, Team]:
    """In two against two, four teams are a player's each. A side that has none gets a starter."""
    library, format = loaded.library, loaded.library.format_of(scenario)
    named = [each for value in values for each in _read(value, loaded)]
    if format and len(named) == 4:
        sides = [_pair(named[at], named[at + 1], format, edition, library) for at in (0, 2)]
    elif len(named) <= 2:
        sides = [_side(each, format, edition, library) for each in named]
    else:
        ways = "twice, or four times for a team a player" if format else "twice"
        message = f"{name_of(scenario)} has two sides, and {len(named)} teams were named."
        raise SetupError(terminal_safe(f"{message} Give --team {ways}."))
    for team in sides:
        require_legal(team, edition, library, scenario)
    starters = (library.teams[id] for id in STARTER_TEAMS if id in library.teams)
    for team in starters:
        is_taken = any(set(_characters(team)) == set(_characters(side)) for side in sides)
        if len(sides) < 2 and not (is_taken or any(team_faults(team, edition, library, scenario))):
            sides.append(team)
    if len(sides) < 2:
        raise SetupError("No starter team is legal in this game. Give --team for both sides.")
    return sides[0], sides[1]


def usual_tactics(
    character: Character, edition: Edition, library: Library, among: Sequence[str] | None = None
) -> tuple[TacticId, ...]:
    """Those that a ready-made team takes for it, or else its first."""
    id = CharacterId(character.id)
    teams = (team for team in library.teams.values() if id in team.characters)
    taken = next((team.characters[id] for team in teams), ())
    own = [
        TacticId(each.id) for each in library.tactics_of(id) if among is None or each.id in among
    ]
    return tuple(sorted(own, key=lambda each: each not in taken)[: edition.tactics_chosen])


def _read(value: str, loaded: Loaded) -> list[_Named]:
    library = loaded.library
    names = teams_listed_in([value], library.teams.values())
    if not names:
        raise SetupError("--team is empty. Name a team, a team's file, or its characters.")
    are_teams = [is_file_name(name) or id_of(library.teams, "team", name) for name in names]
    if all(are_teams) or (len(names) == 1 and not id_of(library.characters, "character", value)):
        return [
            team_from_file(Path(name), loaded)
            if is_file_name(name)
            else find_among(library.teams, "team", name)
            for name in names
        ]
    names = listed_in([value], library.characters.values())
    characters = [find_among(library.characters, "character", name) for name in names]
    if twice := [each for each in characters if characters.count(each) > 1]:
        raise SetupError(terminal_safe(f"{name_of(twice[0])} is named twice in one team."))
    return [characters]


def _side(named: _Named, format: Format | None, edition: Edition, library: Library) -> Team:
    if format is None or (isinstance(named, Team) and named.partner):
        return _team(named, edition, library)
    # One player's team is shared out between the two partners.
    size = format.characters or 0
    if not isinstance(named, Team):
        return _pair(named[:size], named[size:], format, edition, library)
    entries = list(named.characters.items())
    first, second = dict(entries[:size]), dict(entries[size:])
    partner = Squad(characters=second, standard_tactics=named.standard_tactics)
    return replace(named, characters=first, partner=partner)


def _pair(
    first: _Named, second: _Named, format: Format, edition: Edition, library: Library
) -> Team:
    leader = _team(first, edition, library)
    taken = [tactic for tactics in leader.characters.values() for tactic in tactics]
    partner = _team(second, edition, library, format, taken)
    for team in (each for each in (leader, partner) if each.partner):
        raise SetupError(terminal_safe(f"{name_of(team)} is a whole side. Give --team twice."))
    return replace(leader, name=_names([leader, partner]), partner=partner)


def _team(
    named: _Named,
    edition: Edition,
    library: Library,
    format: Format | None = None,
    partners: Sequence[str] = (),
) -> Team:
    if isinstance(named, Team):
        return named
    characters = {
        CharacterId(each.id): usual_tactics(
            each, edition, library, open_tactics(each.id, partners, format, library)
        )
        for each in named
    }
    return Team(id="", name=_names(named), characters=characters)


def _names(items: Sequence[Character | Team]) -> Text:
    codes = dict.fromkeys(code for item in items for code in item.name.by_language) or [""]
    return Text({code: ", ".join(e.name.in_language(code) for e in items) for code in codes})


def _characters(team: Team) -> list[str]:
    return [id for squad in team.squads for id in squad.characters]
