"""Whatever is done to a pack, the whole of `check` gives diagnostics and nothing else."""

import os
import random
import re

import pytest

from builder.checks.drafts import checked
from builder.packs.load.test_hostile_packs import mutated
from hexadome_builder.checks.base.codes import all_codes
from hexadome_engine.effects.moments import MOMENTS

FIRST = int(os.environ.get("HEXADOME_FUZZ_SEED", "0"))
ROUNDS = int(os.environ.get("HEXADOME_FUZZ_ROUNDS", "12"))

MORE = {
    "minions/drone.yaml": "name: Drone\nhealth: 1\ndefense: [black]",
    "boards/pit.yaml": "name: Pit\nradius: 6\nblocked: [[1, 1]]\nzones:\n"
    "  centre: {centre: [0, 0]}\n  a: {centre: [0, -4], opposite: b}\n"
    "  b: {centre: [0, 4], opposite: a}",
    "scenarios/pit.yaml": "extends: core/assault\nboard: pit\nrounds: 2\n"
    "terrain: {barrier: [[2, 2]]}\nscoring: [{points: 2, count: characters, is: more}]",
}
# Noise seldom gets past the loader. One word for another of its kind does.
ALIKE = [
    ["0", "1", "2", "3", "4", "5", "6", "9", "20"],
    ["red", "orange", "yellow", "green", "blue", "black", "success", "critical-block", "special"],
    ["self", "target", "that", "active", "attacker"],
    ["enemies", "allies", "pieces", "obstacles", "minions"],
    ["dazzled", "lit-up", "poisoned", "silenced", "taunted", "focused"],
    ["heal", "damage", "displace"],
    ["movement-points", "action-points"],
    list(MOMENTS),
]
WORD = re.compile(r"[a-z][a-z-]*[a-z](?![\w-])|\d+")


def reworded(text, chance):
    words = [(found, kind) for found in WORD.finditer(text) for kind in ALIKE if found[0] in kind]
    if not words:
        return text
    found, kind = chance.choice(words)
    return text[: found.start()] + chance.choice(kind) + text[found.end() :]


@pytest.mark.parametrize("seed", range(FIRST, FIRST + ROUNDS))
def test_a_mutated_pack(sample, no_documents, short_patience, seed):
    chance = random.Random(seed)
    for name, text in MORE.items():
        sample.write(name, text)
    files = sorted(sample.path.rglob("*.yaml"))
    sizes = [file.stat().st_size for file in files]
    for file in chance.choices(files, sizes, k=3):
        file.write_text(reworded(file.read_text(encoding="utf-8"), chance), encoding="utf-8")
    if seed % 3 == 0:
        file = chance.choice(files)
        file.write_bytes(mutated(file.read_bytes(), chance))
    page = ("--html", "report.html") if seed % 4 == 0 else ()
    for found in checked(sample.path, "--games", "1", *page)["diagnostics"]:
        assert found["severity"] in all_codes()[found["code"]].severities
        assert found["code"] not in ("game-crash", "broken-invariant"), found
        assert found["help"]
        assert found["file"].startswith("night-shift")
