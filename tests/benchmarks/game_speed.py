"""Games a second with the default bot, and two versions of the project side by side.

python tests/benchmarks/game_speed.py [OLD [NEW]]

OLD and NEW are git revisions; NEW is the working tree if only OLD is given. With neither they are
the commit that tuned the engine and its parent. Both must play the same games, or this fails.
"""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from measuring import machine, print_headings, print_row, verdict

ROOT = Path(__file__).resolve().parents[2]
TUNING = "0a1e372"
BATCH = 8
"""Two games of each scenario."""
WARM_UP, TIMED, LONG = 3, 5, 20
"""Batches."""
GAMES_A_SECOND, RATIO, GROWTH = 20, 2, 1.1

# It is given as text because an old revision has to run it too.
PLAYER = """
import hashlib, json, resource, sys, time
from hexadome_builder.loading import load_packs
from hexadome_engine.bots import BOTS
from hexadome_engine.game import Game, Setup
from hexadome_engine.lineups import random_teams
from hexadome_engine.rounds import play

library = load_packs().library
edition = library.editions["core/revised"]
scenarios = [each for id, each in sorted(library.scenarios.items()) if id.startswith("core/")]
for line in sys.stdin:
    started, answers = time.process_time(), []
    for seed in json.loads(line):
        home, away = random_teams(library, edition, seed)
        setup = Setup(library, scenarios[seed % len(scenarios)], edition, ((home,), (away,)), seed)
        game = Game(setup, [BOTS["sensible"](seed, seat) for seat in (0, 1)])
        answers.append((play(game), game.answers))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak /= 1e6 if sys.platform == "darwin" else 1e3
    digest = hashlib.sha256(repr(answers).encode()).hexdigest()
    print(json.dumps([time.process_time() - started, digest, peak]), flush=True)
"""


class Version:
    """A process that plays batches of games with one version of the project."""

    def __init__(self, root: Path) -> None:
        paths = os.pathsep.join(str(root / folder) for folder in ("engine", "builder"))
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", PLAYER],
            env=os.environ | {"PYTHONPATH": paths},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.seconds: list[float] = []
        self.digests: list[str] = []
        self.megabytes: list[float] = []

    def play_a_batch(self) -> None:
        first = BATCH * len(self.seconds)
        print(list(range(first, first + BATCH)), file=self.process.stdin, flush=True)
        if not (line := self.process.stdout.readline()):
            sys.exit("A version failed to play.")
        for record, value in zip(
            (self.seconds, self.digests, self.megabytes), json.loads(line), strict=True
        ):
            record.append(value)

    def games_a_second(self, first: int = WARM_UP) -> float:
        return BATCH * len(self.seconds[first:]) / sum(self.seconds[first:])


def checked_out(revision: str | None, folder: Path) -> Path | None:
    if revision is None:
        return ROOT
    archive = subprocess.run(
        ["git", "-C", ROOT, "archive", revision], capture_output=True, check=False
    )
    if archive.returncode:
        return None
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


def play(versions: list[Version], batches: int) -> None:
    for _ in range(batches):
        for version in versions:
            version.play_a_batch()
    for version in versions:
        version.process.communicate()


def alone() -> None:
    play([version := Version(ROOT)], LONG)
    speed, peaks = version.games_a_second(), version.megabytes
    figure = f"{speed:.1f} ({version.games_a_second(first=0):.1f} from cold)"
    print_row("Games a CPU second", figure, GAMES_A_SECOND, verdict(speed >= GAMES_A_SECOND))
    half, whole = peaks[LONG // 2 - 1], peaks[-1]
    what = f"Peak MB after {LONG // 2 * BATCH} and {LONG * BATCH} games"
    print_row(what, f"{half:.0f} and {whole:.0f}", "flat", verdict(whole <= GROWTH * half))


def side_by_side(old: str, new: str | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        roots = [checked_out(each, Path(folder, str(n))) for n, each in enumerate((old, new))]
        what = f"`{new or 'working tree'}` against `{old}`"
        if None in roots:
            print_row(what, "git doesn't have them", f"{RATIO} times", "not measured")
            return
        before, after = versions = [Version(root) for root in roots]
        play(versions, WARM_UP + TIMED)
    if before.digests != after.digests:
        sys.exit("The two versions play different games, so their speeds don't compare.")
    fast, slow = after.games_a_second(), before.games_a_second()
    figure = f"{fast / slow:.2f} times ({fast:.1f} against {slow:.1f}), the same games"
    print_row(what, figure, f"{RATIO} times", verdict(fast >= RATIO * slow))


def main(revisions: list[str]) -> None:
    print_headings("Measure", "Figure", "Target", "")
    if not revisions:
        alone()
    old, new, *_ = [*revisions, None] if revisions else (f"{TUNING}^", TUNING)
    side_by_side(old, new)
    print(f"\n{machine()}; load {os.getloadavg()[0]:.1f}.")


if __name__ == "__main__":
    main(sys.argv[1:])
