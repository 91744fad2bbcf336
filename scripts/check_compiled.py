"""Compiles the engine in an empty cache, and sees that it plays odd cards as the plain one does.

python scripts/check_compiled.py [--games N]

`hexadome compile` itself compares only games between the published cards. This adds the test packs
and the lookahead bot.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from hexadome_builder.common import compiled_engine
from hexadome_builder.common.cache import default_folder
from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.compiling import make_in, process_using
from hexadome_builder.simulation.games.pickling import packed
from hexadome_builder.simulation.playtest.options import Options
from hexadome_builder.simulation.playtest.plans import plan_for
from hexadome_builder.simulation.playtest.trials import batches_of, play_batch, play_sent

PACKS = Path(__file__).parents[1] / "tests" / "packs"


def runs(games):
    for pack in ("corner-cases", "proving-ground", "twenty"):
        yield pack, plan_for(load_packs([PACKS / pack]), Options(games=games)).trials
    missions = load_packs(["team-play"])
    yield "team-play", plan_for(missions, Options(games=games)).trials
    slow = Options(games=2, bot="lookahead", only=("lumen",))
    yield "lookahead", plan_for(load_packs([PACKS / "night-shift"]), slow).trials


def differences(folder, games):
    with process_using(folder) as pool:
        for name, trials in runs(games):
            content, batches = packed(trials), list(batches_of(trials))
            theirs = [pool.submit(play_sent, content, batch) for batch in batches]
            ours = [play_batch(trials[batch.trial], batch.pairs) for batch in batches]
            unlike = sum(own != other.result() for own, other in zip(ours, theirs, strict=True))
            played = sum(trial.games for trial in trials)
            print(f"{name}: {played} games, and {unlike} batches differ.", flush=True)
            yield unlike


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=40, help="for each pack")
    parser.add_argument("--reuse", action="store_true", help="the engine in the usual cache")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as empty:
        cache = default_folder() if arguments.reuse else Path(empty)
        folder = compiled_engine.found_in(cache) or make_in(cache)
        sys.exit(sum(differences(folder, arguments.games)) > 0)


if __name__ == "__main__":
    main()
