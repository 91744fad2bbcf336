"""Measures how often a sensible bot that is dealt each secondary scores it, and maxes it.

python scripts/secondary_rates.py --games 300

Each side is dealt different secondaries at random, whether or not they suit the line-ups.
"""

from collections import defaultdict
from dataclasses import replace
from itertools import cycle

import click

from hexadome_builder.common import defaults
from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.games.game_requests import Request
from hexadome_builder.simulation.games.matches import bots_for
from hexadome_engine.missions.trackers import ObjectiveTracker
from hexadome_engine.sequence.rounds import play
from hexadome_engine.state.chance import game_seed, stream
from hexadome_engine.state.game import Game


@click.command()
@click.option("--games", default=300, type=click.IntRange(1), show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(games: int, seed: int) -> None:
    library = load_packs().library
    edition, ids = library.editions[defaults.RULES], [s.id for s in library.secondaries("hexadome")]
    missions = [each for _, each in sorted(library.scenarios.items()) if each.mission]
    trackers: dict[str, list[ObjectiveTracker]] = defaultdict(list)
    for index, scenario in zip(range(games), cycle(missions), strict=False):
        match = Request(scenario, edition, game_seed(seed, index), bot="sensible").match(library)
        dealer, count, sides = stream(match.seed, "secondaries"), scenario.mission.secondaries, []
        for first, second in match.sides:
            dealt = tuple(dealer.sample(ids, 2 * count))
            sides.append(
                (
                    replace(first, secondaries=dealt[:count]),
                    replace(second, secondaries=dealt[count:]),
                )
            )
        match = match._replace(sides=tuple(sides))
        play(game := Game(match.setup(library), bots_for(match)))
        for tracker in game.scorer.trackers:
            trackers[tracker.objective.id].append(tracker)
    click.echo("| Secondary | Dealt | Scored | Maxed | Mean points |\n|---|---|---|---|---|")
    for id in [id for id in ids if id in trackers]:
        each, name = trackers[id], library.objectives[id].name.in_language(defaults.LANGUAGE)
        scored, maxed = sum(p.points > 0 for p in each), sum(p.is_full for p in each)
        mean = sum(p.points for p in each) / len(each)
        rates = f"{scored / len(each):.0%} | {maxed / len(each):.0%}"
        click.echo(f"| {name} | {len(each)} | {rates} | {mean:.1f} |")


if __name__ == "__main__":
    main()
