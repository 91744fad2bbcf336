"""A game as `hexadome play` is asked for it: its match, and the command that plays it."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from hexadome_builder.common import defaults
from hexadome_builder.common.shell import shell_command
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.load.lookup import feature_name, shortest_name
from hexadome_builder.simulation.games.matches import Match
from hexadome_engine.model.cards import Team
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Edition, Scenario
from hexadome_engine.teams.lineups import (
    Feature,
    draft_pool,
    edition_for,
    empty_team,
    paired,
    random_teams,
)


class Request(NamedTuple):
    scenario: Scenario
    edition: Edition
    seed: int
    featured: tuple[Feature, ...] = ()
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
