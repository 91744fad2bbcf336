"""Measures how often one bot beats another, on paired seeds with the sides swapped.

python scripts/bot_strength.py lookahead sensible --pairs 100
"""

import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import click

from hexadome_builder.common import defaults
from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.games.game_requests import Request
from hexadome_builder.simulation.playtest.estimates import Scores, rate
from hexadome_engine.bots import BOTS
from hexadome_engine.model.library import Library
from hexadome_engine.sequence.rounds import play
from hexadome_engine.state.chance import game_seed
from hexadome_engine.state.game import Game


@cache
def shipped() -> Library:
    return load_packs().library


def play_pair(bot: str, rival: str, scenario: str, seed: int) -> tuple[int, float]:
    """The bot's half-points from one line-up, played from each side, and the CPU time taken."""
    library, won = shipped(), 0
    started = time.process_time()
    match = Request(library.scenarios[scenario], library.editions[defaults.RULES], seed).match(
        library
    )
    for side in (0, 1):
        names = [bot if n == side else rival for n, teams in enumerate(match.sides) for _ in teams]
        players = [BOTS[name](seed, seat) for seat, name in enumerate(names)]
        winner = play(Game(match.setup(library), players)).winner
        won += 1 if winner is None else 2 * (winner == side)
    return won, time.process_time() - started


def row(name: str, scores: Scores) -> str:
    found = rate(scores)
    assert found is not None
    return f"| {name} | {found.games} | {found.value:.1%} | {found.low:.1%} to {found.high:.1%} |"


@click.command()
@click.argument("bot", type=click.Choice(list(BOTS)))
@click.argument("rival", type=click.Choice(list(BOTS)))
@click.option("--pairs", default=100, type=click.IntRange(1), show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--pack", "packs", multiple=True, help="Only its scenarios. [default: all shipped]")
@click.option("--jobs", default=1, type=click.IntRange(1), show_default=True)
def main(bot: str, rival: str, pairs: int, seed: int, packs: tuple[str, ...], jobs: int) -> None:
    ids = [id for id in sorted(shipped().scenarios) if not packs or id.partition("/")[0] in packs]
    if not ids:
        raise click.UsageError("No shipped pack of that name has scenarios.")
    scenarios = [ids[index % len(ids)] for index in range(pairs)]
    seeds = [game_seed(seed, index) for index in range(pairs)]
    scores: dict[str, Scores] = defaultdict(Counter)
    seconds = 0.0
    with ProcessPoolExecutor(jobs) as pool:
        results = pool.map(partial(play_pair, bot, rival), scenarios, seeds)
        for id, (won, spent) in zip(scenarios, results, strict=True):
            seconds += spent
            for name in (id, "All"):
                scores[name][won, 2] += 1
            click.echo(row("So far", scores["All"]), err=True)
    click.echo("| Scenario | Games | Won | 95% interval |\n|---|---|---|---|")
    for name in [each for each in (*ids, "All") if each in scores]:
        click.echo(row(name, scores[name]))
    click.echo(f"\n{seconds / pairs / 2:.2f} CPU seconds a game.")


if __name__ == "__main__":
    main()
