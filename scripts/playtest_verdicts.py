"""Puts `hexadome playtest` to the test with characters whose truth is known.

python scripts/playtest_verdicts.py [--long N] [--short N] [--planted N] [--jobs N]

A planted monster must be strong and a planted dud weak. A long run of a renamed copy must agree
with its original's baseline, which has other seeds, and about 95 of 100 short runs must hold the
long run's rate. The long run also shows whether memory grows.
"""

import argparse
import re
import shutil
import sys
import tempfile
from math import hypot
from pathlib import Path

import psutil

from hexadome_builder.data import data_folder
from hexadome_builder.loading import load_packs
from hexadome_builder.playtest.estimates import Z, rate
from hexadome_builder.playtest.meter import meter
from hexadome_builder.playtest.options import Options
from hexadome_builder.playtest.plans import plan_for
from hexadome_builder.playtest.running import play_trials, playtest
from hexadome_builder.playtest.tallies import TESTED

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


def measured(pack, games, jobs):
    """The character's results, the baseline, and the memory in use at each tenth of the run."""
    memory = {}

    def note(progress):
        show(progress)
        tenth, own = 10 * progress.played // progress.planned, psutil.Process()
        if tenth not in memory:
            memory[tenth] = sum(each.memory_info().rss for each in (own, *own.children())) / 2**20

    with meter() as show:
        summary = playtest(pack, Options(games=games, jobs=jobs), note).json()
    assert summary["complete"] and not summary["games_lost"], summary["diagnostics"]
    (character,) = summary["characters"].values()
    return character, summary["baseline"], memory


def shown(entry):
    low, high = entry["interval"]
    return f"{entry['win_rate']:.1%} ({low:.1%} to {high:.1%}) in {entry['games']:,} games"


def checks(folder, sizes):
    for name, (expected, changes) in PLANTED.items():
        found, baseline, _ = measured(planted(folder / name, changes), sizes.planted, sizes.jobs)
        published = "published {:.1%} to {:.1%}".format(*baseline["range"])
        yield (
            found["verdict"] == expected,
            f"{name}: {found['verdict']}, {shown(found)}; {published}",
        )

    pack = renamed_copy(folder / "twin")
    copy, baseline, memory = measured(pack, sizes.long, sizes.jobs)
    original = baseline["characters"][ORIGINAL]
    error = hypot(
        *((each["interval"][1] - each["interval"][0]) / 2 / Z for each in (copy, original))
    )
    z = (copy["win_rate"] - original["win_rate"]) / error
    yield abs(z) < Z, f"copy: {shown(copy)}; {ORIGINAL}: {shown(original)}; z = {z:.2f}"
    tenths = ", ".join(f"{megabytes:.0f}" for tenth, megabytes in memory.items() if tenth)
    yield memory[10] < 1.1 * memory[5], f"MB in use at each tenth of that run: {tenths}"

    runs = [Options(games=sizes.short, seed=seed) for seed in range(1, RUNS + 1)]
    trials = [plan_for(pack, options).trials[0] for options in runs]
    with meter() as show:
        tallies, stopped = play_trials(trials, Options(jobs=sizes.jobs), show)
    assert not stopped
    rates = [rate(tally.scores[TESTED]) for (tally,) in tallies]
    held = sum(each.low <= copy["win_rate"] <= each.high for each in rates)
    yield held >= FEWEST_HELD, f"{held} of {RUNS} runs of {sizes.short} games hold the copy's rate"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name, games in (("long", 4000), ("short", 60), ("planted", 2000), ("jobs", None)):
        parser.add_argument(f"--{name}", type=int, default=games)
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        for passed, line in checks(Path(folder), parser.parse_args()):
            print("ok    " if passed else "FAILED", line, flush=True)
            failures += not passed
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
