"""Plays the published characters, and rewrites the shipped baseline and its table in the docs.

python scripts/baseline.py [--games N] [--jobs N] [--scheduler ADDRESS]
"""

import argparse
import re
import sys
from pathlib import Path

from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.playtest import baseline
from hexadome_builder.simulation.playtest.environment import Environment
from hexadome_builder.simulation.playtest.meter import meter
from hexadome_builder.simulation.playtest.options import Options
from hexadome_builder.simulation.playtest.playing import play_trials

DOC = Path(__file__).parents[1] / "docs" / "playtesting.md"
TABLE = re.compile(r"(?<=<!-- baseline -->\n).*?(?=<!-- end -->)", re.DOTALL)


def table_of(found, library):
    each = round(sum(row["games"] for row in found.characters.values()) / len(found.characters), -2)
    lines = [
        f"From {found.games:,} games, with each character in about {each:,.0f} of them:",
        "",
        "| Character | Wins | 95% interval | Frags | Damage dealt | Never fragged |",
        "|---|--:|--:|--:|--:|--:|",
    ]
    for id, row in sorted(found.characters.items(), key=lambda pair: -pair[1]["win_rate"]):
        (low, high), averages = row["interval"], row["averages"]
        lines.append(
            f"| {name_of(library.characters[id])} | {row['win_rate']:.1%}"
            f" | {100 * low:.1f}–{high:.1%} | {averages['frags']:.1f}"
            f" | {averages['damage_dealt']:.1f} | {averages['survival']:.0%} |"
        )
    return "\n".join(lines) + "\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=9_000)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--scheduler")
    arguments = parser.parse_args()
    options = Options(**vars(arguments))
    environment = Environment(load_packs(), options)
    key, trial = baseline.key_of(environment), baseline.trial_of(environment, arguments.games)
    with meter() as progress:
        ((tally,),), stopped, _ = play_trials([trial], options, progress)
    if stopped or tally.faults:
        sys.exit(f"Nothing was written. {stopped or tally.faults}")
    found = baseline.baseline_from(trial, tally)
    baseline.SHIPPED.write_text(found.as_text(key), encoding="utf-8", newline="\n")
    table = table_of(found, environment.published)
    page = TABLE.sub(lambda _: table, DOC.read_text(encoding="utf-8"))
    DOC.write_text(page, encoding="utf-8", newline="\n")
    print(table)


if __name__ == "__main__":
    main()
