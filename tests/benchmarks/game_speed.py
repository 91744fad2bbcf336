"""Games a second as `playtest` plays them: plain and compiled.

python tests/benchmarks/game_speed.py [REVISION]

Given a git revision, it compares the working tree with that instead, and fails unless both play
the same games.
"""

import io
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from measuring import ROOT, machine, print_headings, print_row, verdict

from hexadome_builder.common import compiled_engine
from hexadome_builder.common.cache import default_folder
from hexadome_builder.simulation.compiling import CannotCompile, make_in

PAIRS = 4
"""In a batch: one of each scenario."""
WARM_UP, BATCHES = 4, 30
GAMES_A_SECOND, GROWTH = 20, 1.1

# It is given as text because each version runs it with its own modules.
PLAYER = """
import hashlib, json, resource, sys, time
from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.playtest.baseline import trial_of
from hexadome_builder.simulation.playtest.environment import Environment
from hexadome_builder.simulation.playtest.options import Options
from hexadome_builder.simulation.playtest.trials import play_batch

trial = trial_of(Environment(load_packs(), Options()), 2)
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


def benchmark() -> None:
    plain, fast = Version(ROOT), compiled()
    versions = {"Plain": plain, "Compiled": fast} if fast else {"Plain": plain}
    play(list(versions.values()), BATCHES)
    if fast and fast.digests != plain.digests:
        sys.exit("The compiled engine plays other games than the plain one.")
    print_headings(
        f"Engine ({machine()})",
        "Games a CPU second",
        f"At least {GAMES_A_SECOND}",
        f"Peak MB after {PAIRS * BATCHES} and {2 * PAIRS * BATCHES} games",
        f"Grows by at most {GROWTH - 1:.0%}",
    )
    for name, version in versions.items():
        half, whole = version.memory
        pace = f"{version.pace:.1f}", verdict(version.pace >= GAMES_A_SECOND)
        print_row(name, *pace, f"{half:.0f} and {whole:.0f}", verdict(whole <= GROWTH * half))
    print(f"\nLoad {os.getloadavg()[0]:.1f}.")


def compare(revision: str, folder: Path) -> None:
    if (before := at_revision(revision, folder)) is None:
        sys.exit(f"git has no revision {revision}.")
    play([before, after := Version(ROOT)], BATCHES // 2)
    if before.digests != after.digests:
        sys.exit("The two versions play different games, so their speeds don't compare.")
    print(f"The same games, {after.pace / before.pace:.2f} times as fast.")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        with tempfile.TemporaryDirectory() as temporary:
            compare(sys.argv[1], Path(temporary))
    else:
        benchmark()
