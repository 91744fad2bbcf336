"""`hexadome play`."""

import secrets
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from hexadome_builder import defaults
from hexadome_builder.cli.common import format_option, load_playable, rules_option
from hexadome_builder.loading import Loaded, LoadedPack, LoadError
from hexadome_builder.loading.finding import shipped_packs
from hexadome_builder.playing.finding import find_among, find_feature
from hexadome_builder.playing.findings import fault_diagnostic
from hexadome_builder.playing.matches import Fault, bots_for, play_match
from hexadome_builder.playing.replay_files import packs_of, write_replay
from hexadome_builder.playing.replays import Replay, content_of
from hexadome_builder.playing.requests import Request
from hexadome_builder.playing.showing import show
from hexadome_builder.playing.teams import is_file_in_a_pack, team_named
from hexadome_builder.reporting import Format, report
from hexadome_engine.bots import BOTS
from hexadome_engine.chance import stream
from hexadome_engine.content.cards import Tactic
from hexadome_engine.content.scenarios import Scenario
from hexadome_engine.legality import team_faults
from hexadome_engine.lineups import Feature, edition_for, fitting

STARTER_TEAMS = ("core/green", "core/orange", "team-play/green-pair", "team-play/orange-pair")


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
@click.option("--bot", type=click.Choice(list(BOTS)), default="rowdy", help="Who plays.")
@click.option(
    "--save",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Save the game for `hexadome replay`.",
)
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
    format: Format,
) -> None:
    """Watch two bots play one game.

    With no PACK the two starter teams play. With a PACK its characters do, in random teams.

    \b
      hexadome play my-pack
      hexadome play --scenario conquest --seed 7 --save game.json
    """
    if len(team) > 2:
        raise click.UsageError("A game has two sides: give --team once or twice.")
    if team and draft:
        raise click.UsageError("A draft makes its own teams: leave out --team or --draft.")
    if len(team) == 2 and cards:
        raise click.UsageError("Both teams are given, so there is no room for --with.")

    team_files = [name for name in team if is_file_in_a_pack(name)]
    loaded = _load(targets, team_files, format)
    library = loaded.library
    packs = loaded.packs if targets else []
    request = Request(
        _scenario(scenario, loaded),
        edition := find_among(library.editions, "edition", rules),
        secrets.randbelow(1_000_000) if seed is None else seed,
        tuple(find_feature(library, name) for names in cards for name in names.split(",") if name),
        draft=draft,
        bot=bot,
    )
    try:
        teams = tuple(team_named(name, loaded, edition, request.scenario) for name in team)
        request = request._replace(teams=teams)
    except LoadError as error:
        report(error.diagnostics, format)
        sys.exit(1)
    if not cards:
        request = _with_usual_players(request, packs, loaded)

    match = request.match(library)
    game, ending = played = play_match(library, match, bots_for(match))
    if save and game:
        content = content_of(match, library)
        saved = ending.code if isinstance(ending, Fault) else ending
        places = packs_of(content, loaded.packs, save)
        write_replay(Replay(places, match, content, game.answers, saved), save)
    if isinstance(ending, Fault):
        found = fault_diagnostic(ending, request.scenario, edition, loaded.packs, library)
        show(played, format, found)
        sys.exit(1)
    show(played, format, None)


def _load(targets: Sequence[str], team_files: Sequence[str], format: Format) -> Loaded:
    if targets or not team_files:
        return load_playable([*targets, *team_files], format)
    return load_playable([*team_files, *shipped_packs()], format)


def _scenario(name: str | None, loaded: Loaded) -> Scenario:
    named_as_file = [pack.focus for pack in loaded.packs if isinstance(pack.focus, Scenario)]
    if name is None and named_as_file:
        return named_as_file[0]
    return find_among(loaded.library.scenarios, "scenario", name or defaults.SCENARIO)


def _with_usual_players(request: Request, packs: Sequence[LoadedPack], loaded: Loaded) -> Request:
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
