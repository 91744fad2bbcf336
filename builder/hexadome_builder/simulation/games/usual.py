"""What is played, and by whom, when the user doesn't say."""

from collections.abc import Sequence

from hexadome_builder.common import defaults
from hexadome_builder.packs import Loaded, LoadedPack
from hexadome_builder.packs.load.lookup import find_among
from hexadome_builder.simulation.games.requests import Request
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.scenarios import Scenario
from hexadome_engine.state.chance import stream
from hexadome_engine.teams.legality import team_faults
from hexadome_engine.teams.lineups import Feature, edition_for, fitting

STARTER_TEAMS = ("core/green", "core/orange", "team-play/green-pair", "team-play/orange-pair")


def scenario_for(name: str | None, loaded: Loaded) -> Scenario:
    named_as_file = [pack.focus for pack in loaded.packs if isinstance(pack.focus, Scenario)]
    if name is None and named_as_file:
        return named_as_file[0]
    return find_among(loaded.library.scenarios, "scenario", name or defaults.SCENARIO)


def with_usual_players(request: Request, packs: Sequence[LoadedPack], loaded: Loaded) -> Request:
    """The packs' own cards if any packs were named, and otherwise the starter teams."""
    library, edition, scenario = loaded.library, request.edition, request.scenario
    if not packs and not request.draft:
        starters = [library.teams[id] for id in STARTER_TEAMS if id in library.teams]
        legal = [
            team for team in starters if not any(team_faults(team, edition, library, scenario))
        ]
        others = [team for team in legal if team not in request.teams]
        return request._replace(teams=(*request.teams, *others)[:2])
    own = [item for pack in packs for item in pack.items if isinstance(item, Feature)]
    stream(request.seed, "featured").shuffle(own)
    named_as_file = [pack.focus for pack in packs]
    own.sort(key=lambda card: (card not in named_as_file, isinstance(card, Tactic)))
    sized = edition_for(edition, library.format_of(scenario))
    featured = fitting(own, sized, seats=2 - len(request.teams))
    return request._replace(featured=tuple(featured))
