"""Plays many seeded games, and reports those that go wrong and whatever never fires.

python scripts/soak.py [PACK...] --games 1000
"""

import sys
import time
from collections import Counter
from collections.abc import Sequence
from itertools import cycle, product

import click

from hexadome_builder.cli.loading import load_playable
from hexadome_builder.common.process_pool import ProcessPool, cores
from hexadome_builder.common.progress import progress_bar
from hexadome_builder.common.reporting import report, terminal_safe
from hexadome_builder.packs import Loaded
from hexadome_builder.packs.load.lookup import find_among
from hexadome_builder.simulation.games.coverage import Coverage
from hexadome_builder.simulation.games.game_diagnostics import fault_diagnostic
from hexadome_builder.simulation.games.game_requests import Request
from hexadome_builder.simulation.games.matches import Fault
from hexadome_builder.simulation.games.parallel import outcomes_of
from hexadome_builder.simulation.playtest.options import SLOW_BOTS
from hexadome_engine.bots import BOTS
from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.state.chance import game_seed
from hexadome_engine.teams.random_teams import Rotation, edition_for

QUICK_BOTS = [name for name in BOTS if name not in SLOW_BOTS]
DRAFT_EVERY = 7
FAULTS_SHOWN = 20


@click.command()
@click.argument("targets", metavar="[PACK]...", nargs=-1)
@click.option("--games", type=click.IntRange(1), default=200, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--scenario", "scenarios", multiple=True, metavar="ID", help="[default: all]")
@click.option("--rules", multiple=True, metavar="ID", help="[default: all]")
@click.option(
    "--bot",
    "bots",
    multiple=True,
    type=click.Choice(list(BOTS)),
    help="[default: all but lookahead]",
)
@click.option("--jobs", type=click.IntRange(1), help="[default: one for each core]")
def soak(
    targets: tuple[str, ...],
    games: int,
    seed: int,
    scenarios: tuple[str, ...],
    rules: tuple[str, ...],
    bots: tuple[str, ...],
    jobs: int | None,
) -> None:
    """Exits with status 1 if any game goes wrong."""
    try:
        loaded = load_playable(targets)
        library = loaded.library
        coverage = Coverage(loaded.packs, library)
        requests = _requests(loaded, coverage, games, seed, scenarios, rules, bots)
        matches = [request.match(library) for request in requests]
    except HexadomeError as error:
        raise click.UsageError(str(error)) from None

    started = time.perf_counter()
    faults: list[tuple[Request, Fault]] = []
    jobs = jobs or cores()
    with ProcessPool(jobs if jobs > 1 else 0) as pool, progress_bar("Playing") as show:
        for index, outcome in enumerate(outcomes_of(library, matches, pool)):
            show(index + 1, games)
            coverage.add(outcome)
            if isinstance(outcome.ending, Fault):
                faults.append((requests[index], outcome.ending))
    seconds = time.perf_counter() - started

    for request, fault in faults[:FAULTS_SHOWN]:
        command = request.command(loaded.packs, library)
        setting = request.scenario, request.edition
        report([fault_diagnostic(fault, *setting, loaded.packs, library, command)])
    for source in coverage.unfired():
        click.echo(terminal_safe(f"never fired: {source.id}, {source.described()}"))
    kinds = "".join(f", {n} {code}" for code, n in Counter(f.code for _, f in faults).items())
    click.echo(
        f"{games} games in {seconds:.0f} s: {games - len(faults)} ended cleanly{kinds};"
        f" {len(coverage.unfired())} never fired."
    )
    sys.exit(1 if faults else 0)


def _requests(
    loaded: Loaded,
    coverage: Coverage,
    games: int,
    seed: int,
    scenarios: Sequence[str],
    rules: Sequence[str],
    bots: Sequence[str],
) -> list[Request]:
    library, rotation = loaded.library, Rotation(seed)
    cards = coverage.cards_for(item for pack in loaded.packs for item in pack.items)
    settings = product(
        [find_among(library.scenarios, "scenario", id) for id in scenarios or library.scenarios],
        [find_among(library.editions, "edition", id) for id in rules or library.editions],
        bots or QUICK_BOTS,
    )
    requests = []
    for index, (scenario, edition, bot) in zip(range(games), cycle(settings), strict=False):
        featured = tuple(rotation.pick(cards, edition_for(edition, library.format_of(scenario))))
        can_draft = len(library.characters) >= 2 * edition.team_size
        draft = can_draft and index % DRAFT_EVERY == DRAFT_EVERY - 1
        requests.append(
            Request(scenario, edition, game_seed(seed, index), featured, (), draft, bot)
        )
    return requests


if __name__ == "__main__":
    soak()
