"""Times a rebuild of `core` after one character's edit, against release 0.1's.

HEXADOME_RELEASE=FOLDER python tests/benchmarks/rebuild_speed.py [RUNS]

FOLDER is a checkout of release 0.1. Without it, only today's figure is measured.
"""

import compileall
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

import pypdfium2
from measuring import (
    COST_HEADINGS,
    HEXADOME,
    ROOT,
    Cost,
    machine,
    measure,
    middle,
    print_headings,
    print_row,
    verdict,
)

RUNS = 7
TARGET = 1.25


class Version:
    """A copy of a checkout, whose own `core` is edited and built."""

    def __init__(self, checkout: Path, folder: Path) -> None:
        self._folder = folder
        for name in ("builder", "engine", "content", "schemas", "templates"):
            shutil.copytree(checkout / name, folder / name)
        shutil.copy(checkout / "pyproject.toml", folder)
        compileall.compile_dir(folder, quiet=2)
        self._build()

    def rebuild_as(self, name: str) -> Cost:
        """A new name changes all of a character's cards, its standee and the reference."""
        file = self._folder / "content/core/characters/maximus.yaml"
        file.write_text(re.sub("(?m)^name: .*", f"name: {name}", file.read_text("utf-8")), "utf-8")
        cost = self._build()
        pdf = pypdfium2.PdfDocument((self._folder / "dist/core/en/cards.pdf").read_bytes())
        if not any(name in page.get_textpage().get_text_range() for page in pdf):
            sys.exit(f"The cards that were built in {self._folder} don't say {name}.")
        return cost

    def _build(self) -> Cost:
        return measure(
            (*HEXADOME, "build", "core", "--lang", "en"),
            self._folder,
            HEXADOME_CACHE=self._folder / "cache",
            PYTHONPATH=os.pathsep.join(str(self._folder / name) for name in ("engine", "builder")),
        )


def compare(folder: Path, runs: int) -> None:
    versions = {"Today": Version(ROOT, folder / "today")}
    if release := os.environ.get("HEXADOME_RELEASE"):
        versions["Release 0.1"] = Version(Path(release), folder / "release")
    # They take turns, so that a machine that slows down slows both.
    turns = [[each.rebuild_as(f"Draft{n}") for each in versions.values()] for n in range(runs)]
    costs = [middle(each) for each in zip(*turns, strict=True)]

    print_headings(f"Rebuild of `core` ({machine()})", *COST_HEADINGS)
    for name, cost in zip(versions, costs, strict=True):
        print_row(name, *cost.cells)
    print()
    print_headings("Ratio", "Measured", "Target", "Verdict")
    ratio = release and costs[0].wall / costs[1].wall
    figure, result = (f"{ratio:.2f}", verdict(ratio <= TARGET)) if ratio else ("–", "not measured")
    print_row("Today to release 0.1, wall time", figure, f"at most {TARGET}", result)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compare(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else RUNS)
