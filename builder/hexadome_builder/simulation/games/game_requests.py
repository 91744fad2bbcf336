"""A game as a user asks for it: its scenario and teams, their defaults, and its command line."""

import os
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from hexadome_builder.common import defaults
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.shell import shell_command
from hexadome_builder.packs import Loaded, LoadedPack
from hexadome_builder.packs.load.lookup import feature_name, find_among, listed_in, shortest_name
from hexadome_builder.packs.load.standalone import StandaloneFile, is_at, pack_holding, read_up_to
from hexadome_builder.packs.yaml import limits
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.games.matches import Match
from hexadome_engine.common.errors import SetupError
from hexadome_engine.model.cards import Tactic, Team
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Edition, Scenario
from hexadome_engine.state.chance import stream
from hexadome_engine.teams.legality import team_faults
from hexadome_engine.teams.random_teams import (
    FeaturedCard,
    draft_pool,
    edition_for,
    empty_team,
    fitting,
    paired,
    random_teams,
)

STARTER_TEAMS = ("core/green", "core/orange", "team-play/green-pair", "team-play/orange-pair")


class Request(NamedTuple):
    scenario: Scenario
    edition: Edition
    seed: int
    featured: tuple[FeaturedCard, ...] = ()
    teams: tuple[Team, ...] = ()
    """Up to two. A side that has none gets a random team, which holds the featured cards."""
    draft: bool = False
    bot: str = "rowdy"
    """The one that `check` plays with, unless another is named."""

    def match(self, library: Library) -> Match:
        """Raises SetupError if no legal teams can be made."""
        format, seed = library.format_of(self.scenario), self.seed
        edition = edition_for(self.edition, format)
        pool: tuple[str, ...] = ()
        if self.draft:
            sides = [(empty_team(),) * (2 if format else 1)] * 2
            pool = draft_pool(library, edition, seed, self.featured)
        else:
            open_seats = 2 - len(self.teams)
            made = random_teams(library, edition, seed, self.featured, open_seats)
            if format:
                made = [paired(team, format, edition, library, seed) for team in made]
            sides = [team.by_seat() for team in (*self.teams, *made)]
        return Match(self.scenario.id, edition.id, (sides[0], sides[1]), seed, pool, self.bot)

    def command(self, packs: Sequence[LoadedPack], library: Library) -> str:
        words = ["hexadome", "play", *_targets(packs)]
        words += ["--scenario", shortest_name(library, "scenarios", self.scenario)]
        words += ["--rules", shortest_name(library, "editions", self.edition)]
        words += ["--seed", str(self.seed)]
        for team in self.teams:
            words += ["--team", shortest_name(library, "teams", team)]
        if self.featured:
            words += ["--with", ",".join(feature_name(library, card) for card in self.featured)]
        words += ["--draft"] if self.draft else []
        words += ["--bot", self.bot] if self.bot != defaults.BOT else []
        return shell_command(*words)


def _targets(packs: Sequence[LoadedPack]) -> list[str]:
    """The packs, after those of their requirements that the loader might not find by itself."""
    required = [each for pack in packs for each in pack.requirements if not each.is_shipped]
    return [_target(pack) for pack in dict.fromkeys((*required, *packs))]


def _target(pack: LoadedPack) -> str:
    if pack.is_shipped:
        return pack.manifest.id
    path = str(pack.opened.source.path)
    return f".{os.sep}{path}" if path.startswith("-") else path


def scenario_for(name: str | None, loaded: Loaded) -> Scenario:
    named_as_file = [pack.focus for pack in loaded.packs if isinstance(pack.focus, Scenario)]
    if name is None and named_as_file:
        return named_as_file[0]
    return find_among(loaded.library.scenarios, "scenario", name or defaults.SCENARIO)


def with_default_players(request: Request, packs: Sequence[LoadedPack], loaded: Loaded) -> Request:
    """The packs' own cards if any packs were named, and otherwise the starter teams."""
    library, edition, scenario = loaded.library, request.edition, request.scenario
    if not packs and not request.draft:
        starters = [library.teams[id] for id in STARTER_TEAMS if id in library.teams]
        legal = [
            team for team in starters if not any(team_faults(team, edition, library, scenario))
        ]
        others = [team for team in legal if team not in request.teams]
        return request._replace(teams=(*request.teams, *others)[:2])
    own = [item for pack in packs for item in pack.items if isinstance(item, FeaturedCard)]
    stream(request.seed, "featured").shuffle(own)
    named_as_file = [pack.focus for pack in packs]
    own.sort(key=lambda card: (card not in named_as_file, isinstance(card, Tactic)))
    sized = edition_for(edition, library.format_of(scenario))
    featured = fitting(own, sized, seats=2 - len(request.teams))
    return request._replace(featured=tuple(featured))


def teams_listed_in(values: Iterable[str], teams: Collection[Team]) -> tuple[str, ...]:
    """Splits lists at commas, except for the name of a file that exists."""
    lists = ([value] if os.path.isfile(value) else listed_in([value], teams) for value in values)  # noqa: PTH113
    return tuple(name for names in lists for name in names)


def is_file_in_a_pack(name: str) -> bool:
    return is_file_name(name) and pack_holding(Path(name)) is not None


def team_named(name: str, loaded: Loaded, edition: Edition, scenario: Scenario) -> Team:
    """A file in a pack needs that pack to be among those loaded."""
    library = loaded.library
    if is_file_name(name):
        team = team_from_file(Path(name), loaded)
    else:
        team = find_among(library.teams, "team", name)
    require_legal(team, edition, library, scenario)
    return team


def require_legal(team: Team, edition: Edition, library: Library, scenario: Scenario) -> None:
    if faults := list(team_faults(team, edition, library, scenario)):
        heading = f"{name_of(team)} is not a legal team ({name_of(scenario)}, {name_of(edition)})."
        messages = " ".join(each.message for each in faults)
        raise SetupError(terminal_safe(f"{heading} {messages} {faults[0].help}"))


def is_file_name(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def team_from_file(path: Path, loaded: Loaded) -> Team:
    for pack in loaded.packs:
        for file in pack.files.values():
            if isinstance(file.item, Team) and is_at(path, pack, file):
                return file.item
    loose = StandaloneFile(read_up_to(path, limits.YAML_FILE_BYTES), path)
    team, _ = loose.item("teams", loaded, loaded.library)
    assert isinstance(team, Team)
    return team
