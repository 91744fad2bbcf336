"""Times a rebuild of `core` after one character's edit, against release 0.1's.

HEXADOME_RELEASE=FOLDER python tests/benchmarks/rebuild_speed.py [RUNS]

FOLDER is a checkout of release 0.1. Without it, only today's figure is measured.
"""

import re
import sys
import tempfile
from pathlib import Path

import pypdfium2
from measuring import Checkout, Cost, middle, print_against_release, today_and_release

RUNS = 7
TARGET = 1.25
BUILD = ("build", "core", "--lang", "en")


def rebuild_as(checkout: Checkout, name: str) -> Cost:
    """A new name changes all of a character's cards, its standee and the reference."""
    file = checkout.folder / "content/core/characters/maximus.yaml"
    file.write_text(re.sub("(?m)^name: .*", f"name: {name}", file.read_text("utf-8")), "utf-8")
    cost = checkout.run(*BUILD)
    pdf = pypdfium2.PdfDocument((checkout.folder / "dist/core/en/cards.pdf").read_bytes())
    if not any(name in page.get_textpage().get_text_range() for page in pdf):
        sys.exit(f"The cards that were built in {checkout.folder} don't say {name}.")
    return cost


def compare(folder: Path, runs: int) -> None:
    checkouts = today_and_release(folder)
    for each in checkouts.values():
        each.run(*BUILD)
    # They take turns, so that a machine that slows down slows both.
    turns = [[rebuild_as(each, f"Draft{n}") for each in checkouts.values()] for n in range(runs)]
    costs = dict(zip(checkouts, map(middle, zip(*turns, strict=True)), strict=True))
    print_against_release("Rebuild of `core`", costs, TARGET)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compare(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else RUNS)
