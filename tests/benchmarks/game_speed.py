"""Games a second as `playtest` plays them: plain, compiled, and at an earlier revision.

python tests/benchmarks/game_speed.py [REVISION]

Given a git revision, it only sets the working tree against that, and fails unless both play the
same games.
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

from hexadome_builder import compiled_engine
from hexadome_builder.cache import default_folder
from hexadome_builder.compiling.making import CannotCompile, make_in

ROOT = Path(__file__).resolve().parents[2]
UNTUNED = "7ab8c3e"
"""Today's bot, before the engine was last tuned."""
PAIRS = 4
"""In a batch: one of each scenario."""
WARM_UP, BATCHES = 4, 30
GAMES_A_SECOND, RATIO, GROWTH = 20, 2, 1.1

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


def at_revision(revision: str, folder: Path) -> Version | None:
    archive = subprocess.run(
        ["git", "-C", ROOT, "archive", revision], capture_output=True, check=False
    )
    if archive.returncode:
        return None
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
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


def cells(version: Version, before: Version | None) -> list[str]:
    pace = f"{version.pace:.1f}, {verdict(version.pace >= GAMES_A_SECOND)}"
    ratio = "no such revision" if before is None else "it plays other games"
    if before and before.digests == version.digests:
        ratio = f"{version.pace / before.pace:.2f}, {verdict(version.pace >= RATIO * before.pace)}"
    half, whole = version.megabytes[BATCHES // 2 - 1], version.megabytes[-1]
    return [pace, ratio, f"{half:.0f} and {whole:.0f}, {verdict(whole <= GROWTH * half)}"]


def benchmark(folder: Path) -> None:
    fast, plain, before = compiled(), Version(ROOT), at_revision(UNTUNED, folder)
    play([each for each in (before, plain, fast) if each], BATCHES)
    if fast and fast.digests != plain.digests:
        sys.exit("The compiled engine plays other games than the plain one.")
    print_headings(
        "Engine",
        f"Games a CPU second (target {GAMES_A_SECOND})",
        f"Times `{UNTUNED}`'s pace (target {RATIO})",
        f"Peak MB after {PAIRS * BATCHES} and {2 * PAIRS * BATCHES} games (target flat)",
    )
    print_row("Plain", *cells(plain, before))
    print_row("Compiled", *(cells(fast, before) if fast else ["not measured"] * 3))
    print(f"\n{machine()}; load {os.getloadavg()[0]:.1f}.")


def compare(revision: str, folder: Path) -> None:
    if (before := at_revision(revision, folder)) is None:
        sys.exit(f"git has no revision {revision}.")
    play([before, after := Version(ROOT)], BATCHES // 2)
    if before.digests != after.digests:
        sys.exit("The two versions play different games, so their speeds don't compare.")
    print(f"The same games, {after.pace / before.pace:.2f} times as fast.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        if len(sys.argv) > 1:
            compare(sys.argv[1], Path(temporary))
        else:
            benchmark(Path(temporary))
