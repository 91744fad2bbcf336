"""Fits the sensible bot's weights by self-play, and writes them into its source.

python scripts/fit_bot.py [--steps N] [--seed N] [--jobs N]

Each step raises or lowers every weight at random, plays that bot against the one with the opposite
changes, and moves the weights towards the winner's (SPSA). Ctrl-C writes what it has so far.
"""

import gc
import math
import signal
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import click
from bot_variants import Source

from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.playtest.environment import Environment
from hexadome_builder.simulation.playtest.options import Options
from hexadome_engine.sequence.rounds import play
from hexadome_engine.state.game import Game

PACKS = ("core", "soldiers-of-fortune", "smoke-and-mirrors")
"""The other packs' characters are kept for testing the result."""
MODULES = (
    *("appraisal", "appraiser", "arrivals", "candidates", "card_stats", "forecasts", "hex_values"),
    *("blocking", "next_zone", "planning", "position", "routes", "scoring_sites", "turn_order"),
)
PROBE = 0.4
"""How far a weight is moved, on a scale of logarithms."""
NOISE = 0.15
"""So much of each move is taken for luck, and taken back at the end."""


@cache
def prepared():
    gc.set_threshold(20_000)
    arm = Environment(load_packs(), Options()).roster_arm
    roster = tuple(id for id in arm.lineup.roster if id.partition("/")[0] in PACKS)
    return Source(fitted=MODULES), arm.library, replace(arm.lineup, roster=roster)


def moved(value, by):
    """What looks like a chance stays below 1. Limits and tie-breakers stay as they are."""
    if not 0.005 < value < 9:
        return value
    if 0.5 < value < 1:
        return 1 / (1 + (1 / value - 1) * math.exp(-1.5 * by))
    return value * math.exp(by)


def values_at(source, shifts):
    return [moved(weight.value, by) for weight, by in zip(source.weights, shifts, strict=True)]


def lead_of(shifts, signs, seed, step):
    """What the bot with these changes gains on its opposite, in a pair of each scenario."""
    source, library, lineup = prepared()
    probes = (
        [s + way * PROBE * sign for s, sign in zip(shifts, signs, strict=True)] for way in (1, -1)
    )
    bots, count, lead = [source.bot(values_at(source, each)) for each in probes], 4, 0.0
    for index in range(count * step, count * (step + 1)):
        match = lineup.pair(library, seed, index)[0]
        for side in (0, 1):
            players = [bots[seat != side](match.seed, seat) for seat in (0, 1)]
            result = play(Game(match.setup(library), players))
            # The margin tells more than the winner alone.
            margin = result.points[side] - result.points[1 - side]
            lead += 0.08 * max(-5, min(5, margin))
            lead += 0 if result.winner is None else 0.4 * ((result.winner == side) - 0.5)
    return lead / (2 * count)


@click.command()
@click.option("--steps", default=1000, type=click.IntRange(1), show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--jobs", default=1, type=click.IntRange(1), show_default=True)
def main(steps, seed, jobs):
    source, random = prepared()[0], Random(seed)
    shifts, playing, started = [0.0] * len(source.weights), {}, 0
    ignoring = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}
    with ProcessPoolExecutor(jobs, **ignoring) as pool, suppress(KeyboardInterrupt):
        while playing or started < steps:
            while len(playing) < jobs and started < steps:
                signs, started = random.choices((1, -1), k=len(shifts)), started + 1
                playing[pool.submit(lead_of, shifts, signs, seed, started)] = signs
            for done in wait(playing, return_when=FIRST_COMPLETED).done:
                move = done.result() / (2 * PROBE) / (15 + started / 50)
                shifts = [
                    s + move * sign for s, sign in zip(shifts, playing.pop(done), strict=True)
                ]
    source.write(values_at(source, [math.copysign(max(0, abs(s) - NOISE), s) for s in shifts]))
    click.echo(f"{len(shifts)} weights, fitted in {8 * started:,} games.")


if __name__ == "__main__":
    main()
