"""A small game to stand in for the published packs: six characters, two a side, short games."""

import shutil
from pathlib import Path

from click.testing import CliRunner

from hexadome_builder.cli import main
from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.playtest.options import Options
from hexadome_builder.simulation.playtest.running import playtest

FROZEN = Path(__file__).parents[1] / "frozen" / "pack"
NIGHT_SHIFT = Path(__file__).parents[3] / "packs" / "night-shift"
PUBLISHED = ("anvil", "heron", "lark", "mule", "ox", "wren")
MANIFEST = "format: 1\nid: fan\nname: Fan\n"
FOX = """\
name: Fox
initiative: 5
speed: 4
energy: 5
health: 3
defense: [grey]
brawn: [grey]
agility: [gold]
switches:
  - spend: [block]
    do: [displace: {who: self}]
attacks:
  bite:
    name: Bite
    cost: 2
    dice: [gold, gold]
    range: 1-3
    switches:
      - spend: [special]
        do: [impose: {state: winded, who: target}]
skills:
  lick:
    name: Lick
    when: my-activation-starts
    may: [heal: {who: self, amount: 1}]
"""


def tactic(name, character=None):
    owner = f"character: {character}\n" if character else ""
    return f"name: {name}\n{owner}when: my-activation\ndo: [gain: {{movement-points: 2}}]\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def publish(content):
    """Fills a folder that takes the place of content/."""
    files = {
        "editions/revised.yaml": "extends: duel\nname: Usual rules\n",
        "scenarios/melee.yaml": "extends: scuffle\nname: Melee\nrounds: 2\n",
    }
    variants = {"ox": "anvil", "mule": "anvil", "heron": "wren", "lark": "wren"}
    for health, (id, base) in enumerate(variants.items(), start=2):
        card = (FROZEN / "characters" / f"{base}.yaml").read_text(encoding="utf-8")
        card = card.replace(base.title(), id.title()).replace("energy: 5", "energy: 4")
        files[f"characters/{id}.yaml"] = card.replace("health: ", "#") + f"health: {health}\n"
        files[f"tactics/{id}-hop.yaml"] = tactic(f"{id.title()} Hop", id)
    write(shutil.copytree(FROZEN, content / "core"), files)


def fan_pack(files=None, folder="fan", fox=FOX):
    own = {"characters/fox.yaml": fox, "tactics/dash.yaml": tactic("Dash", "fox")} if fox else {}
    return write(Path(folder), {"pack.yaml": MANIFEST, **own, **(files or {})})


def loaded(*packs):
    result = load_packs(packs)
    errors = [each.message for each in result.diagnostics if each.severity == "error"]
    assert not errors, errors
    return result


def run(pack, progress=lambda _: None, **options):
    usual = {"games": 8, "jobs": 1, "bot": "rowdy"}
    return playtest(loaded(pack), Options(**usual | options), progress)


def command(*words):
    words = ["playtest", "--bot", "rowdy", "--jobs", "1", "--games", "4", *map(str, words)]
    return CliRunner().invoke(main, words, catch_exceptions=False)
