"""The teams that a user names: by id, as a file in a pack, or as a file by itself."""

from dataclasses import replace
from pathlib import Path

from hexadome_builder.loading import Loaded, LoadError, limits, parse_part
from hexadome_builder.loading.encoding import decode
from hexadome_builder.loading.lookup import UnknownItem, find_among
from hexadome_builder.loading.sources import file_name, manifest_in
from hexadome_builder.playing.catalogue import name_of
from hexadome_builder.reporting import harmless
from hexadome_engine.content.cards import Team
from hexadome_engine.content.library import Library
from hexadome_engine.content.scenarios import Edition, Scenario
from hexadome_engine.errors import SetupError
from hexadome_engine.legality import team_faults


def is_file_in_a_pack(name: str) -> bool:
    path = Path(name).absolute()
    return _is_file_name(name) and any(manifest_in(folder) for folder in path.parents)


def team_named(name: str, loaded: Loaded, edition: Edition, scenario: Scenario) -> Team:
    """A file in a pack needs that pack to be among those loaded."""
    library = loaded.library
    if _is_file_name(name):
        team = _from_pack(Path(name), loaded) or _from_file(Path(name), library)
    else:
        team = find_among(library.teams, "team", name)
    if faults := list(team_faults(team, edition, library, scenario)):
        heading = f"{name_of(team)} is not a legal team ({name_of(scenario)}, {name_of(edition)})."
        messages = " ".join(each.message for each in faults)
        raise SetupError(harmless(f"{heading} {messages} {faults[0].help}"))
    return team


def _is_file_name(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def _from_pack(path: Path, loaded: Loaded) -> Team | None:
    wanted = file_name(path.resolve().as_posix())
    for pack in loaded.packs:
        folder = file_name(pack.opened.source.path.resolve().as_posix())
        for file in pack.files.values():
            if isinstance(file.item, Team) and f"{folder}/{file.path}" == wanted:
                return file.item
    return None


def _from_file(path: Path, library: Library) -> Team:
    try:
        with path.open("rb") as stream:
            data = stream.read(limits.YAML_FILE_BYTES + 1)
    except OSError as error:
        raise UnknownItem(harmless(f"`{path}` can't be read: {error.strerror}.")) from None
    if len(data) > limits.YAML_FILE_BYTES:
        raise UnknownItem(harmless(f"`{path}` is far too large to be a team."))
    try:
        team: Team = parse_part(Team, decode(data, str(path)), library, id=file_name(path.stem))
    except LoadError as error:
        located = (
            replace(each, span=each.span and replace(each.span, file=str(path)))
            for each in error.diagnostics
        )
        raise LoadError(*located) from None
    return team
