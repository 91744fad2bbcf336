"""Times `hexadome check` on generated packs, each with an empty print cache.

python tests/benchmarks/check_speed.py [CHARACTERS...]
"""

import json
import random
import sys
import tempfile
from pathlib import Path

from measuring import COST_HEADINGS, HEXADOME, compile_sources, measure, print_headings, print_row

SIZES = (4, 40, 400)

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


def main() -> None:
    compile_sources()
    print_headings("Characters", "Files", "Test games", *COST_HEADINGS)
    for characters in map(int, sys.argv[1:] or SIZES):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            generate(folder / "bench", characters)
            command = (*HEXADOME, "check", "bench", "--strict", "--format", "json")
            cost = measure(command, folder, HEXADOME_CACHE=folder / "cache")
        games = json.loads(cost.output)["packs"]["bench"]["games"]
        print_row(characters, 6 * characters + 1, games, *cost.cells)


if __name__ == "__main__":
    main()
