"""Puts `hexadome playtest` to the test with characters whose truth is known.

python scripts/playtest_verdicts.py [CHECK...] [--seeds N] [--jobs N]

planted    The sample character, made broken or feeble, must be called so.
blind      Likewise, with changes that nothing was tuned on.
sample     As it is, it must be called neither.
published  So must five in six of these, each renamed and left out of its baseline and profile.
intervals  A renamed copy plays 100 short runs. About 95 must hold the rate of the other 99.
"""

import argparse
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.playtest import baseline
from hexadome_builder.simulation.playtest.best_settings import Played, at_their_best
from hexadome_builder.simulation.playtest.environment import Environment
from hexadome_builder.simulation.playtest.estimates import rate
from hexadome_builder.simulation.playtest.evidence import evidence_of
from hexadome_builder.simulation.playtest.meter import meter
from hexadome_builder.simulation.playtest.metrics import rate_of
from hexadome_builder.simulation.playtest.options import Options
from hexadome_builder.simulation.playtest.plans import plan_for
from hexadome_builder.simulation.playtest.playing import once_judged, play_trials
from hexadome_builder.simulation.playtest.running import playtest
from hexadome_builder.simulation.playtest.tallies import TESTED
from hexadome_builder.simulation.playtest.verdicts import judge
from hexadome_builder.simulation.power.profile import power_profile

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from builder.checks.drafts import hexadome
from builder.simulation.power.planted import BLIND, PLANTED, SAMPLE, sample_pack

ORIGINAL, TWIN = "wild-bill", "twin/twin"
RUNS, SHORT = 100, 100
FEWEST_HELD = 90
"""With honest intervals, fewer would hold about one time in a hundred."""
CONDEMNED = ("strong", "weak")


def shown(entry):
    low, high = entry["interval"]
    return f"{entry['win_rate']:.0%} ({low:.0%} to {high:.0%}) in {entry['games']:,} games"


def verdicts_of(card, folder, sizes):
    pack = load_packs([sample_pack(folder, card)])
    for seed in range(sizes.seeds):
        with meter() as show:
            lumen = playtest(pack, Options(seed=seed, jobs=sizes.jobs), show).json()["characters"]
        yield lumen["lumen"]["verdict"], f"seed {seed}: {shown(lumen['lumen'])}"


def planted(folder, sizes, cards=PLANTED):
    for number, (name, (expected, card)) in enumerate(cards.items()):
        for found, figures in verdicts_of(card, folder / str(number), sizes):
            yield found == expected, f"With {name} it is {found}, {figures}."


def blind(folder, sizes):
    return planted(folder / "blind", sizes, BLIND)


def sample(folder, sizes):
    for found, figures in verdicts_of(SAMPLE, folder / "sample", sizes):
        yield found not in CONDEMNED, f"The sample is {found}, {figures}."


def renamed_copy(folder, original):
    """A pack with one character, made as a user would make it."""
    pack = folder / "twin"
    for words in (
        ["pack", pack, "--empty"],
        ["character", "Twin", "--from", original, "--pack", pack],
    ):
        made = hexadome("new", *words)
        assert made.exit_code == 0, made.output
    return load_packs([pack])


def published(folder, sizes):
    loaded = load_packs()
    whole, cards = baseline.shipped(baseline.key_of(Environment(loaded, Options()))), loaded.library
    if whole is None:
        sys.exit("The shipped baseline is stale. Run: make baseline")
    twins = {id: renamed_copy(folder / id, id) for id in cards.characters}
    for seed in range(sizes.seeds):
        condemned = []
        for id, twin in twins.items():
            others = whole._replace(
                characters={k: v for k, v in whole.characters.items() if k != id}
            )
            profile = power_profile(twin.library.characters[TWIN], twin.library, without=[id])
            options = Options(seed=seed, jobs=sizes.jobs)
            (trial,) = plan_for(twin, options).trials
            with meter() as show:
                ((tally,),), *_ = play_trials(
                    [trial], options, show, "", once_judged(others, profile)
                )
                evidence = evidence_of(trial.arms[0], tally, TWIN)._replace(profile=profile)
                bests, _ = at_their_best(
                    {TWIN: Played(trial, tally, evidence)}, others, options, show
                )
            found = judge(evidence._replace(best=bests.get(TWIN)), others)
            print(f"{id} is {found.verdict}: {shown(rate_of(tally.scores[TESTED]))}.", flush=True)
            condemned += [id] * (found.verdict in CONDEMNED)
        yield len(condemned) <= len(cards.characters) / 6, f"Seed {seed} condemns {condemned}."


def intervals(folder, sizes):
    (trial,) = plan_for(renamed_copy(folder, ORIGINAL), Options(games=SHORT)).trials
    trials = [replace(trial, seed=seed) for seed in range(1, RUNS + 1)]
    with meter() as show:
        tallies, stopped, _ = play_trials(trials, Options(jobs=sizes.jobs), show)
    assert not stopped and not any(tally.faults for (tally,) in tallies)
    runs = [tally.scores[TESTED] for (tally,) in tallies]
    together = sum(runs, Counter())
    held = sum(rate(run).low <= rate(together - run).value <= rate(run).high for run in runs)
    yield held >= FEWEST_HELD, f"{held} of {RUNS} runs hold the rate, {shown(rate_of(together))}."


def main():
    checks = {each.__name__: each for each in (planted, blind, sample, published, intervals)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checks", nargs="*", default=["planted", "sample"], help=", ".join(checks))
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--jobs", type=int)
    arguments, failures = parser.parse_args(), 0
    if unknown := set(arguments.checks) - set(checks):
        parser.error(f"There is no check {unknown.pop()}.")
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.checks:
            for passed, line in checks[name](Path(folder), arguments):
                print("ok    " if passed else "FAILED", line, flush=True)
                failures += not passed
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
