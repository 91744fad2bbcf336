"""`hexadome play`."""

import secrets
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from hexadome_builder.cli.failures import failing_on_load_error
from hexadome_builder.cli.loading import load_playable
from hexadome_builder.cli.options import force_option, format_option, rules_option
from hexadome_builder.common import defaults
from hexadome_builder.common.reporting import Format
from hexadome_builder.common.saving.outputs import require_replaceable
from hexadome_builder.packs import Loaded
from hexadome_builder.packs.load.discovery import shipped_packs
from hexadome_builder.packs.load.lookup import find_among, find_feature, listed_in
from hexadome_builder.scoring.explanations import explained_record
from hexadome_builder.simulation.games.game_requests import (
    Request,
    is_file_in_a_pack,
    scenario_for,
    team_named,
    teams_listed_in,
    with_default_players,
)
from hexadome_builder.simulation.games.matches import bots_for, play_match
from hexadome_builder.simulation.replays.game_output import show
from hexadome_builder.simulation.replays.replay_files import save_game
from hexadome_engine.bots import BOTS


@click.command()
@click.argument("targets", metavar="[PACK]...", nargs=-1)
@click.option("--scenario", metavar="ID", help=f"What to play. [default: {defaults.SCENARIO}]")
@click.option("--seed", type=int, help="The same number gives the same game. [default: any]")
@rules_option
@click.option("--team", multiple=True, metavar="ID|FILE", help="A side's team. Give it twice.")
@click.option(
    "--with",
    "cards",
    multiple=True,
    metavar="ID,...",
    help="Characters and tactics for the random teams. [default: the pack's own]",
)
@click.option("--draft", is_flag=True, help="The players take turns to pick their characters.")
@click.option(
    "--bot",
    type=click.Choice(list(BOTS), case_sensitive=False),
    default=defaults.BOT,
    show_default=True,
    help="Who plays.",
)
@click.option(
    "--save",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Save the game for `hexadome replay`.",
)
@force_option
@format_option
def play(
    targets: tuple[str, ...],
    scenario: str | None,
    seed: int | None,
    rules: str,
    team: tuple[str, ...],
    cards: tuple[str, ...],
    draft: bool,
    bot: str,
    save: Path | None,
    force: bool,
    format: Format,
) -> None:
    """Watch two bots play one game.

    With no PACK the two starter teams play. With a PACK its characters do, in random teams.

    \b
      hexadome play my-pack
      hexadome play --scenario conquest --seed 7 --save game.json
    """
    if team and draft:
        raise click.UsageError("A draft makes its own teams: leave out --team or --draft.")

    require_replaceable([save] if save else [], force)
    team_files = [name for name in teams_listed_in(team, ()) if is_file_in_a_pack(name)]
    loaded = _load(targets, team_files, format)
    library = loaded.library
    team = teams_listed_in(team, library.teams.values())
    if len(team) > 2:
        raise click.UsageError("A game has two sides: give --team once or twice.")
    if len(team) == 2 and cards:
        raise click.UsageError("Both teams are given, so there is no room for --with.")
    packs = loaded.packs if targets else []
    request = Request(
        scenario_for(scenario, loaded),
        edition := find_among(library.editions, "edition", rules),
        secrets.randbelow(1_000_000) if seed is None else seed,
        tuple(find_feature(library, name) for name in listed_in(cards, library.items())),
        draft=draft,
        bot=bot,
    )
    with failing_on_load_error(format, outcome=""):
        teams = tuple(team_named(name, loaded, edition, request.scenario) for name in team)
        request = request._replace(teams=teams)
    if not cards:
        request = with_default_players(request, packs, loaded)

    match = request.match(library)
    played = play_match(library, match, bots_for(match))
    record = explained_record(match, played, loaded)
    if save and played.game:
        save_game(save, match, played, record, loaded.packs, force)
    show(record, match.seed, played.ending, format)
    if record.error:
        sys.exit(1)


def _load(targets: Sequence[str], team_files: Sequence[str], format: Format) -> Loaded:
    if targets or not team_files:
        return load_playable([*targets, *team_files], format)
    return load_playable([*team_files, *shipped_packs()], format)
