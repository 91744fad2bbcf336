"""Times a playtest of the sample pack, with default options, against release 0.1's.

HEXADOME_RELEASE=FOLDER python tests/benchmarks/playtest_speed.py

FOLDER is a checkout of release 0.1. Without it, only today's figure is measured.
"""

import tempfile
from pathlib import Path

from measuring import ROOT, print_against_release, today_and_release

SAMPLE = ROOT / "tests" / "packs" / "night-shift"
TARGET = 0.25

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        checkouts = today_and_release(Path(scratch))
        costs = {name: each.run("playtest", SAMPLE) for name, each in checkouts.items()}
    print_against_release("Playtest of the sample", costs, TARGET)
