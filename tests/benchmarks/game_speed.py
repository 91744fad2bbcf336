"""Games a second as `playtest` plays them: plain, compiled, and at earlier revisions.

python tests/benchmarks/game_speed.py [REVISION]

Given a git revision, it only sets the working tree against that, and fails unless both play the
same games.
"""

import io
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from measuring import machine, print_headings, print_row, verdict

from hexadome_builder.common import compiled_engine
from hexadome_builder.common.cache import default_folder
from hexadome_builder.simulation.compiling.making import CannotCompile, make_in

ROOT = Path(__file__).resolve().parents[2]
EARLIER = {
    "0a1e372^": "before any tuning",
    "0a1e372": "tuned once",
    "7ab8c3e": "with today's stronger bot",
}
"""The stronger bot plays other games, so the tuning is measured on each side of that change."""
PAIRS = 4
"""In a batch: one of each scenario."""
WARM_UP, BATCHES = 4, 30
GAMES_A_SECOND, RATIO, GROWTH = 20, 2, 1.1
MEASURES = {
    "Games a CPU second": f"at least {GAMES_A_SECOND}",
    "Gain from both tunings, each on the same games": f"at least {RATIO}",
    "Pace to the untuned engine's, each with its own bot": f"at least {RATIO}",
    "Memory, for twice the games": f"at most {GROWTH}",
}

# It is given as text because an old revision has to run it too.
PLAYER = """
import hashlib, json, resource, sys, time
from hexadome_builder.loading import load_packs
from hexadome_builder.playtest.baseline import trial_of
from hexadome_builder.playtest.options import Options
from hexadome_builder.playtest.stage import Stage
from hexadome_builder.playtest.trials import play_batch

trial = trial_of(Stage(load_packs(), Options()), 2)
for line in sys.stdin:
    started = time.process_time()
    (tally,) = play_batch(trial, range(*json.loads(line)))
    seconds = time.process_time() - started
    assert not tally.faults, tally.faults
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak /= 1e6 if sys.platform == "darwin" else 1e3
    digest = hashlib.sha256(repr(sorted(tally.counts.items())).encode()).hexdigest()
    print(json.dumps([seconds, digest, peak]), flush=True)
"""


class Version:
    """A process that plays batches of games with one version of the project."""

    def __init__(self, root: Path, engine: Path | None = None) -> None:
        paths = os.pathsep.join(map(str, (engine or root / "engine", root / "builder")))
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
        first = PAIRS * len(self.seconds)
        print([first, first + PAIRS], file=self.process.stdin, flush=True)
        if not (line := self.process.stdout.readline()):
            sys.exit("A version failed to play.")
        for record, value in zip(
            (self.seconds, self.digests, self.megabytes), json.loads(line), strict=True
        ):
            record.append(value)

    @property
    def pace(self) -> float:
        timed = self.seconds[WARM_UP:]
        return 2 * PAIRS * len(timed) / sum(timed)

    @property
    def memory(self) -> tuple[float, float]:
        """Its peak halfway through, and at the end."""
        return self.megabytes[len(self.megabytes) // 2 - 1], self.megabytes[-1]


def at_revision(revision: str, folder: Path) -> Version | None:
    archive = subprocess.run(
        ["git", "-C", ROOT, "archive", "--format=zip", revision], capture_output=True, check=False
    )
    if archive.returncode:
        return None
    with zipfile.ZipFile(io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)
    return Version(folder)


def compiled() -> Version | None:
    cache = default_folder()
    try:
        return Version(ROOT, compiled_engine.found_in(cache) or make_in(cache))
    except CannotCompile as error:
        print(error, file=sys.stderr)
        return None


def play(versions: list[Version], batches: int) -> None:
    for _ in range(batches):
        for version in versions:
            version.play_a_batch()
    for version in versions:
        version.process.communicate()


def gain(before: Version, after: Version) -> float | None:
    return after.pace / before.pace if before.digests == after.digests else None


def benchmark(folder: Path) -> None:
    earlier = {f"`{at}`, {what}": at_revision(at, folder / at) for at, what in EARLIER.items()}
    plain, fast = Version(ROOT), compiled()
    rows = {**earlier, "Today, plain": plain, "Today, compiled": fast}
    play([each for each in rows.values() if each], BATCHES)
    if fast and fast.digests != plain.digests:
        sys.exit("The compiled engine plays other games than the plain one.")
    memory = f"Peak MB after {PAIRS * BATCHES} and {2 * PAIRS * BATCHES} games"
    print_headings(f"Engine ({machine()})", "Games a CPU second", memory)
    for name, version in rows.items():
        if version:
            print_row(name, f"{version.pace:.1f}", "{:.0f} and {:.0f}".format(*version.memory))
    print()
    print_headings("Measure", "Target", "Plain", "Compiled")
    columns = [cells(each, *earlier.values()) for each in (plain, fast)]
    for measure, *figures in zip(MEASURES.items(), *columns, strict=True):
        print_row(*measure, *figures)
    print(f"\nLoad {os.getloadavg()[0]:.1f}.")


def cells(
    today: Version | None, untuned: Version | None, tuned: Version | None, retuned: Version | None
) -> list[str]:
    """One for each of the MEASURES."""
    if today is None:
        return ["not measured"] * len(MEASURES)
    direct = chained = "no such revision"
    if untuned and tuned and retuned:
        ratio = today.pace / untuned.pace
        direct = f"{ratio:.2f}, {verdict(ratio >= RATIO)}"
        first, second = gain(untuned, tuned), gain(retuned, today)
        chained = "it plays other games"
        if first and second:
            ratio = first * second
            chained = f"{first:.2f} then {second:.2f}: {ratio:.2f}, {verdict(ratio >= RATIO)}"
    half, whole = today.memory
    pace = f"{today.pace:.1f}, {verdict(today.pace >= GAMES_A_SECOND)}"
    return [pace, chained, direct, f"{whole / half:.2f}, {verdict(whole <= GROWTH * half)}"]


def compare(revision: str, folder: Path) -> None:
    if (before := at_revision(revision, folder)) is None:
        sys.exit(f"git has no revision {revision}.")
    play([before, after := Version(ROOT)], BATCHES // 2)
    if (ratio := gain(before, after)) is None:
        sys.exit("The two versions play different games, so their speeds don't compare.")
    print(f"The same games, {ratio:.2f} times as fast.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        if len(sys.argv) > 1:
            compare(sys.argv[1], Path(temporary))
        else:
            benchmark(Path(temporary))
