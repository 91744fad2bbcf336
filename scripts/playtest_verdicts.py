"""Puts `hexadome playtest` to the test with characters whose truth is known.

python scripts/playtest_verdicts.py [--short N] [--monster N] [--dud N] [--jobs N]

A renamed copy of a published character plays 100 short runs, each on its own seed. About 95 of
their intervals must hold the rate of the long run that the other 99 make up, and all together must
agree with the original's baseline. A planted monster must be strong, and a planted dud weak.
"""

import argparse
import re
import shutil
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from math import hypot
from pathlib import Path

import psutil

from hexadome_builder.common.data import data_folder
from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.playtest import baseline
from hexadome_builder.simulation.playtest.environment import Environment
from hexadome_builder.simulation.playtest.estimates import Z, rate
from hexadome_builder.simulation.playtest.meter import meter
from hexadome_builder.simulation.playtest.metrics import rate_of
from hexadome_builder.simulation.playtest.options import Options
from hexadome_builder.simulation.playtest.plans import plan_for
from hexadome_builder.simulation.playtest.running import play_trials
from hexadome_builder.simulation.playtest.tallies import TESTED

NIGHT_SHIFT = Path(__file__).parents[1] / "tests" / "packs" / "night-shift"
PLANTED = {
    "monster": ("strong", {"health: 3": "health: 9", "cost: 3": "cost: 1"}),
    "dud": ("weak", {"speed: 4": "speed: 1", "energy: 5": "energy: 3", "health: 3": "health: 1"}),
}
ORIGINAL = "wild-bill"
RUNS = 100
FEWEST_HELD = 90
"""With honest intervals, fewer would hold about one time in a hundred."""


def planted(folder, changes):
    card = shutil.copytree(NIGHT_SHIFT, folder) / "characters" / "lumen.yaml"
    text = card.read_text(encoding="utf-8")
    for old, new in changes.items():
        assert text.count(old) == 1
        text = text.replace(old, new)
    card.write_text(text, encoding="utf-8")
    return load_packs([folder])


def renamed_copy(folder):
    core = data_folder("content") / "core"
    for file in (core / "characters" / f"{ORIGINAL}.yaml", *core.glob("tactics/*.yaml")):
        text = file.read_text(encoding="utf-8")
        if file.stem == ORIGINAL or f"character: {ORIGINAL}\n" in text:
            copy = folder / file.parent.name / f"twin-{file.name}"
            copy.parent.mkdir(parents=True, exist_ok=True)
            text = re.sub(r"(?m)^name:.*", f"name: {copy.stem}", text)
            copy.write_text(text.replace(ORIGINAL, f"twin-{ORIGINAL}"), encoding="utf-8")
    (folder / "pack.yaml").write_text("format: 1\nid: twin\nname: Twin\n", encoding="utf-8")
    return load_packs([folder])


def short_runs(pack, sizes):
    """Each run's scores, and the megabytes in use at each tenth of the way."""
    (trial,) = plan_for(pack, Options(games=sizes.short)).trials
    trials, memory = [replace(trial, seed=seed) for seed in range(1, RUNS + 1)], {}

    def note(progress):
        show(progress)
        tenth, own = 10 * progress.played // progress.planned, psutil.Process()
        if tenth and tenth not in memory:
            memory[tenth] = sum(each.memory_info().rss for each in (own, *own.children())) / 2**20

    with meter() as show:
        tallies, stopped = play_trials(trials, Options(jobs=sizes.jobs), note)
    assert not stopped and not any(tally.faults for (tally,) in tallies)
    return [tally.scores[TESTED] for (tally,) in tallies], memory


def shown(entry):
    low, high = entry["interval"]
    return f"{entry['win_rate']:.1%} ({low:.1%} to {high:.1%}) in {entry['games']:,} games"


def scores_of(pack, games, jobs):
    """The games that `hexadome playtest` plays."""
    options = Options(games=games, jobs=jobs, only=("lumen",))
    with meter() as show:
        ((tally,),), stopped = play_trials(plan_for(pack, options).trials, options, show)
    assert not stopped and not tally.faults
    return tally.scores[TESTED]


def checks(folder, sizes):
    scores = {}
    for name, (_, changes) in PLANTED.items():
        scores[name] = scores_of(planted(folder / name, changes), vars(sizes)[name], sizes.jobs)
        print(f"The {name} wins {shown(rate_of(scores[name]))}.", flush=True)
    runs, memory = short_runs(renamed_copy(folder / "twin"), sizes)
    together = sum(runs, Counter())
    copy = rate_of(together)
    print(f"The copy wins {shown(copy)}.")
    print("MB in use at each tenth of them:", ", ".join(f"{each:.0f}" for each in memory.values()))
    held = sum(rate(run).low <= rate(together - run).value <= rate(run).high for run in runs)
    yield held >= FEWEST_HELD, f"{held} of {RUNS} runs of {sizes.short} games hold the long rate."

    published = baseline.shipped(baseline.key_of(Environment(load_packs(), Options())))
    if published is None:
        sys.exit("The shipped baseline is stale. Run: make baseline")
    print("Published characters win {:.1%} to {:.1%}.".format(*published.range))
    for name, (expected, _) in PLANTED.items():
        verdict = published.judge(rate(scores[name]))
        yield verdict == expected, f"The {name} is {verdict}."
    original = published.characters[f"core/{ORIGINAL}"]
    errors = ((each["interval"][1] - each["interval"][0]) / 2 / Z for each in (copy, original))
    z = (copy["win_rate"] - original["win_rate"]) / hypot(*errors)
    yield abs(z) < Z, f"The copy is {z:+.2f} standard errors from {ORIGINAL}: {shown(original)}."


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name, games in (("short", 100), ("monster", 12_000), ("dud", None), ("jobs", None)):
        parser.add_argument(f"--{name}", type=int, default=games)
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        for passed, line in checks(Path(folder), parser.parse_args()):
            print("ok    " if passed else "FAILED", line, flush=True)
            failures += not passed
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
