"""Measures the sensible bot against that of another checkout, on the line-ups of a playtest.

python scripts/bot_against_earlier.py CHECKOUT [--pairs N] [--seed N] [--blind]
"""

import gc
import time
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import click
from bot_strength import row
from bot_variants import Source
from fit_bot import PACKS

from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.playtest.environment import Environment
from hexadome_builder.simulation.playtest.options import Options
from hexadome_engine.sequence.rounds import play
from hexadome_engine.state.game import Game


def timed(bot):
    class Timed(bot):
        seconds = 0.0

        def choose(self, question, look):
            started = time.thread_time()
            answer = super().choose(question, look)
            Timed.seconds += time.thread_time() - started
            return answer

    return Timed


@click.command()
@click.argument("checkout", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--pairs", default=500, type=click.IntRange(1), show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--blind", is_flag=True, help="Only the characters that it was not fitted on.")
def main(checkout, pairs, seed, blind):
    gc.set_threshold(20_000)
    arm = Environment(load_packs(), Options()).roster_arm
    roster = tuple(id for id in arm.lineup.roster if (id.partition("/")[0] in PACKS) != blind)
    lineup, scores = replace(arm.lineup, roster=roster), defaultdict(Counter)
    new, old = timed(Source().bot()), timed(Source(checkout / "engine/hexadome_engine/bots").bot())
    for index in range(pairs):
        match, won = lineup.pair(arm.library, seed, index)[0], 0
        for side in (0, 1):
            players = [(new if seat == side else old)(match.seed, seat) for seat in (0, 1)]
            winner = play(Game(match.setup(arm.library), players)).winner
            won += 1 if winner is None else 2 * (winner == side)
        for name in (match.scenario, "All"):
            scores[name][won, 2] += 1
    click.echo("| Scenario | Games | Won | 95% interval |\n|---|---|---|---|")
    for name, each in sorted(scores.items()):
        click.echo(row(name, each))
    click.echo(f"\nIt thinks {new.seconds / old.seconds:.2f} times as long.")


if __name__ == "__main__":
    main()
