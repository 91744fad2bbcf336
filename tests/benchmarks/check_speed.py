"""Times `hexadome check` on generated packs, each with an empty print cache.

python tests/benchmarks/check_speed.py [CHARACTERS...]
"""

import compileall
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import hexadome_builder
import hexadome_engine

SIZES = (4, 40, 400)
PROGRAM = "from hexadome_builder.cli import main; main()"

CHARACTER = """\
name: {name}
number: B{index}-0
initiative: {initiative}
speed: {speed}
energy: 5
health: {health}
defense: [green, blue]
brawn: [blue]
agility: [orange, yellow]
switches:
  - spend: [block, special]
    do:
      - displace: {{who: self}}
attacks:
  strike-{index}:
    name: {name}'s Strike
    cost: 3
    dice: [red, orange, yellow]
    range: 1-{reach}
    switches:
      - spend: [special, special]
        do:
          - impose: {{state: dazzled, who: target}}
actions:
  hex-{index}:
    name: {name}'s Hex
    cost: 2
    dice: [orange, yellow]
    range: 1-{reach}
    on-success:
      - impose: {{state: hexed-{index}, who: target}}
skills:
  rally-{index}:
    name: {name}'s Rally
    when: my-activation-starts
    may:
      - heal: {{who: self, amount: 1}}
"""
STATE = """\
name: Hexed by {name}
red:
  passive:
    - modify: {{attribute: initiative, by: -2}}
"""
TACTICS = (
    "when: my-activation\ndo:\n  - impose: {state: dazzled, who: {all: enemies, range: 1-3}}",
    "when: before-my-roll\ndo:\n  - add: {dice: [orange, special]}",
    "when: my-activation\ndo:\n  - gain: {movement-points: 2}",
    "when: my-activation\ndo:\n  - damage: {who: {one: enemies, range: 1-4}}\n  - draw: {}",
)


def generate(folder: Path, characters: int) -> None:
    """Characters like the sample pack's, each with four tactics and a state. No cards match."""
    files = {"pack.yaml": "format: 1\nid: bench\nname: Benchmark\n"}
    for index in range(characters):
        chance, name = random.Random(index), f"Fighter {index}"
        files[f"characters/fighter-{index}.yaml"] = CHARACTER.format(
            name=name,
            index=index,
            initiative=chance.randint(3, 7),
            speed=chance.randint(3, 5),
            health=chance.randint(3, 6),
            reach=chance.randint(3, 6),
        )
        files[f"states/hexed-{index}.yaml"] = STATE.format(name=name)
        for number, body in enumerate(TACTICS, start=1):
            files[f"tactics/trick-{index}-{number}.yaml"] = (
                f"name: Trick {number} of {name}\nnumber: B{index}-{number}\n"
                f"character: fighter-{index}\n{body}\n"
            )
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")


def measure(characters: int) -> tuple[int, float, float]:
    """Games played, seconds on the clock, and seconds of CPU in all processes."""
    with tempfile.TemporaryDirectory() as scratch:
        pack = Path(scratch, "bench")
        generate(pack, characters)
        command = [sys.executable, "-c", PROGRAM, "check", pack, "--strict", "--format", "json"]
        environment = os.environ | {"HEXADOME_CACHE": str(Path(scratch, "cache"))}
        before, started = os.times(), time.perf_counter()
        result = subprocess.run(
            command, env=environment, capture_output=True, text=True, check=False
        )
        wall, after = time.perf_counter() - started, os.times()
    if result.returncode:
        sys.exit(f"The generated pack failed:\n{result.stdout[:2000]}{result.stderr[-2000:]}")
    cpu = sum(after[2:4]) - sum(before[2:4])
    return json.loads(result.stdout)["packs"]["bench"]["games"], wall, cpu


def main() -> None:
    for package in (hexadome_builder, hexadome_engine):
        # As installing it does, so that no run is timed compiling it.
        compileall.compile_dir(package.__path__[0], quiet=2)
    print("| Characters | Files | Games | Wall s | CPU s | CPU s a character | Load |")
    print("|---|---|---|---|---|---|---|")
    for characters in map(int, sys.argv[1:] or SIZES):
        games, wall, cpu = measure(characters)
        load = f"{os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else "?"
        figures = (characters, 6 * characters + 1, games, f"{wall:.1f}", f"{cpu:.1f}")
        print(
            "|", " | ".join(map(str, (*figures, f"{cpu / characters:.2f}", load))), "|", flush=True
        )


if __name__ == "__main__":
    main()
