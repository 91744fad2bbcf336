"""The teams that a user names: by id, as a file in a pack, or as a file by itself."""

import os
from collections.abc import Collection, Iterable
from pathlib import Path

from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs import Loaded
from hexadome_builder.packs.load.lookup import find_among, listed_in
from hexadome_builder.packs.load.standalone import StandaloneFile
from hexadome_builder.packs.load.user_files import is_at, pack_holding, read_up_to
from hexadome_builder.packs.yaml import limits
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_engine.common.errors import SetupError
from hexadome_engine.model.cards import Team
from hexadome_engine.model.scenarios import Edition, Scenario
from hexadome_engine.teams.legality import team_faults


def teams_listed_in(values: Iterable[str], teams: Collection[Team]) -> tuple[str, ...]:
    """A file's name may hold a comma too."""
    lists = ([value] if os.path.isfile(value) else listed_in([value], teams) for value in values)  # noqa: PTH113
    return tuple(name for names in lists for name in names)


def is_file_in_a_pack(name: str) -> bool:
    return _is_file_name(name) and pack_holding(Path(name)) is not None


def team_named(name: str, loaded: Loaded, edition: Edition, scenario: Scenario) -> Team:
    """A file in a pack needs that pack to be among those loaded."""
    library = loaded.library
    if _is_file_name(name):
        team = _from_file(Path(name), loaded)
    else:
        team = find_among(library.teams, "team", name)
    if faults := list(team_faults(team, edition, library, scenario)):
        heading = f"{name_of(team)} is not a legal team ({name_of(scenario)}, {name_of(edition)})."
        messages = " ".join(each.message for each in faults)
        raise SetupError(terminal_safe(f"{heading} {messages} {faults[0].help}"))
    return team


def _is_file_name(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def _from_file(path: Path, loaded: Loaded) -> Team:
    for pack in loaded.packs:
        for file in pack.files.values():
            if isinstance(file.item, Team) and is_at(path, pack, file):
                return file.item
    loose = StandaloneFile(read_up_to(path, limits.YAML_FILE_BYTES), path)
    team, _ = loose.item("teams", loaded, loaded.library)
    assert isinstance(team, Team)
    return team
