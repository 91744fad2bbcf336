"""Plays the published characters, and rewrites the shipped baseline and its table in the docs.

python scripts/baseline.py [--games N] [--jobs N] [--scheduler ADDRESS]
"""

import argparse
import re
import sys
from dataclasses import replace
from pathlib import Path

from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.playtest import baseline
from hexadome_builder.simulation.playtest.best_settings import at_its_best, best_trial
from hexadome_builder.simulation.playtest.environment import Environment
from hexadome_builder.simulation.playtest.meter import meter
from hexadome_builder.simulation.playtest.options import Options
from hexadome_builder.simulation.playtest.playing import play_trials

BEST_PAIRS = 120
DOC = Path(__file__).parents[1] / "docs" / "playtesting.md"
TABLE = re.compile(r"(?<=<!-- baseline -->\n).*?(?=<!-- end -->)", re.DOTALL)


def table_of(found, library):
    each = round(sum(row["games"] for row in found.characters.values()) / len(found.characters), -2)
    lines = [
        f"From {found.games:,} games, with each character in about {each:,.0f} of them, and"
        f" {2 * BEST_PAIRS} more games of each in its best setting:",
        "",
        "| Character | Wins | 95% interval | Frags | Never fragged | Best setting | Wins there |",
        "|---|--:|--:|--:|--:|---|--:|",
    ]
    for id, row in sorted(found.characters.items(), key=lambda pair: -pair[1]["win_rate"]):
        (low, high), averages, best = row["interval"], row["averages"], row["best"]
        lines.append(
            f"| {name_of(library.characters[id])} | {row['win_rate']:.1%}"
            f" | {100 * low:.1f}–{high:.1%} | {averages['frags']:.1f}"
            f" | {averages['survival']:.0%} | {best['scenario']['name']}, with"
            f" {best['partner']['name']} | {best['win_rate']:.0%} |"
        )
    return "\n".join(lines) + "\n"


def played_out(trials, options):
    with meter() as progress:
        tallies, stopped, _ = play_trials(trials, options, progress)
    faults = [tally.faults for (tally,) in tallies if tally.faults]
    if stopped or faults:
        sys.exit(f"Nothing was written. {stopped or faults}")
    return [tally for (tally,) in tallies]


def add_bests(found, environment, trial, tally, options):
    cards = (environment.published.characters[id] for id in found.characters)
    alone = (replace(trial, arms=tuple(environment.arms_for(card))) for card in cards)
    trials = [best_trial(each, tally, found, BEST_PAIRS) for each in alone]
    tallies = played_out(trials, options)
    for row, each, own in zip(found.characters.values(), trials, tallies, strict=True):
        row["best"] = at_its_best(each, own, found).as_json()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=7_200)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--scheduler")
    arguments = parser.parse_args()
    options = Options(**vars(arguments))
    environment = Environment(load_packs(), options)
    key, trial = baseline.key_of(environment), baseline.trial_of(environment, arguments.games)
    (tally,) = played_out([trial], options)
    found = baseline.baseline_from(trial, tally)
    add_bests(found, environment, trial, tally, options)
    baseline.SHIPPED.write_text(found.as_text(key), encoding="utf-8", newline="\n")
    table = table_of(found, environment.published)
    page = TABLE.sub(lambda _: table, DOC.read_text(encoding="utf-8"))
    DOC.write_text(page, encoding="utf-8", newline="\n")
    print(table)


if __name__ == "__main__":
    main()
