"""Runs a command as a user would, and says what it cost. Needs Linux or macOS."""

import compileall
import json
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import hexadome_builder
import hexadome_engine
from hexadome_builder.common.process_pool import cores

ROOT = Path(__file__).resolve().parents[2]
HEXADOME = (sys.executable, "-P", "-c", "from hexadome_builder.cli import main; main()")

# A small process stands between, since a child's peak memory starts from its parent's.
_METER = """
import json, resource, subprocess, sys, time
started = time.perf_counter()
result = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE)
wall, used = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
print(json.dumps([wall, used.ru_utime + used.ru_stime, megabytes, result.stdout.decode()]))
sys.exit(result.returncode)
"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    """Seconds, in all its processes together."""
    megabytes: float
    """The peak resident memory of its largest process."""
    output: str
    load: float
    """The machine's load average as it ended, itself included."""

    @property
    def cells(self) -> list[str]:
        return [f"{self.wall:.2f}", f"{self.cpu:.2f}", f"{self.megabytes:.0f}", f"{self.load:.1f}"]


COST_HEADINGS = ("Wall s", "CPU s", "Peak MB a process", "Load")


def measure(command: Sequence[object], folder: Path, **environment: object) -> Cost:
    result = subprocess.run(
        [sys.executable, "-I", "-S", "-c", _METER, *map(str, command)],
        cwd=folder,
        env=os.environ | {name: str(value) for name, value in environment.items()},
        capture_output=True,
        check=False,
    )
    if result.returncode:
        said = (result.stdout[:2000] + result.stderr[-2000:]).decode(errors="replace")
        sys.exit(f"This failed: {command}\n{said}")
    return Cost(*json.loads(result.stdout), os.getloadavg()[0])


class Checkout:
    """A copy of a checkout, with a cache of its own, whose commands are measured."""

    def __init__(self, checkout: Path, folder: Path) -> None:
        self.folder = folder
        for name in ("builder", "engine", "content", "schemas", "templates"):
            shutil.copytree(checkout / name, folder / name)
        shutil.copy(checkout / "pyproject.toml", folder)
        compileall.compile_dir(folder, quiet=2)

    def run(self, *words: object) -> Cost:
        return measure(
            (*HEXADOME, *words),
            self.folder,
            HEXADOME_CACHE=self.folder / "cache",
            PYTHONPATH=os.pathsep.join(str(self.folder / name) for name in ("engine", "builder")),
        )


def today_and_release(folder: Path) -> dict[str, Checkout]:
    """The latter only if HEXADOME_RELEASE names a checkout of release 0.1."""
    checkouts = {"Today": Checkout(ROOT, folder / "today")}
    if release := os.environ.get("HEXADOME_RELEASE"):
        checkouts["Release 0.1"] = Checkout(Path(release), folder / "release")
    return checkouts


def print_against_release(work: str, costs: dict[str, Cost], target: float) -> None:
    print_headings(f"{work} ({machine()})", *COST_HEADINGS)
    for name, cost in costs.items():
        print_row(name, *cost.cells)
    print()
    print_headings("Ratio", "Measured", "Target", "Verdict")
    today, *release = costs.values()
    ratio = release and today.wall / release[0].wall
    figure, result = (f"{ratio:.2f}", verdict(ratio <= target)) if ratio else ("–", "not measured")
    print_row("Today to release 0.1, wall time", figure, f"at most {target}", result)


def middle(costs: Iterable[Cost]) -> Cost:
    """The run with the median wall time."""
    ordered = sorted(costs)
    return ordered[len(ordered) // 2]


def compile_sources() -> None:
    """As installing does, so that no run is timed compiling them."""
    for package in (hexadome_builder, hexadome_engine):
        compileall.compile_dir(package.__path__[0], quiet=2)


def machine() -> str:
    system = f"{platform.system()} {platform.machine()}"
    return f"{cores()} cores, {system}, Python {platform.python_version()}"


def print_headings(*headings: str) -> None:
    print_row(*headings)
    print("|---" * len(headings) + "|")


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"
