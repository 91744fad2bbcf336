"""The checked-in wording and the language's docs are what the product prints."""

import re
import runpy
from pathlib import Path

import pytest
import yaml

from generating import lab
from hexadome_builder.packs import parse_part
from hexadome_builder.wording import Wording
from hexadome_builder.wording.transcript import transcript
from hexadome_engine.effects.validation import misuses_in
from hexadome_engine.model.cards import Character, Tactic
from hexadome_engine.model.components import Minion, State, Terrain
from hexadome_engine.model.scenarios import Scenario

ROOT = Path(__file__).parents[2]
COOKBOOK = (ROOT / "docs" / "cookbook.md").read_text(encoding="utf-8")
RECIPES = re.findall(r"### \.\.\.(.+?)\n.*?```yaml\n(.*?)```\n\n((?:> [^\n]*\n)+)", COOKBOOK, re.S)
KINDS = {"when": Tactic, "red": State, "occupant": Terrain, "scoring": Scenario, "health": Minion}
BODY = "{initiative: 5, speed: 4, energy: 5, health: 3, defense: [], brawn: [], agility: []}"


def test_the_shipped_cards_text_is_checked_in():
    files = runpy.run_path(str(ROOT / "scripts" / "wording.py"))["files"]()
    assert set(files) == set((ROOT / "tests" / "content" / "wording").iterdir())
    for path, text in files.items():
        assert path.read_text(encoding="utf-8") == text, "run `make generated`, and read the change"


def test_the_language_reference_is_current():
    script = runpy.run_path(str(ROOT / "scripts" / "language_reference.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"](), "run `make generated`"


def test_every_recipe_is_found():
    assert len(RECIPES) == COOKBOOK.count("### ...")


@pytest.mark.parametrize(("source", "quote"), [r[1:] for r in RECIPES], ids=[r[0] for r in RECIPES])
def test_a_recipe_makes_sense_and_prints_what_the_cookbook_says(source, quote):
    pack, fields = lab(), yaml.safe_load(source)
    cls = next((KINDS[key] for key in fields if key in KINDS), Character)
    body = {Character: yaml.safe_load(BODY), Scenario: {"board": "core/hexadome"}}.get(cls, {})
    text = yaml.safe_dump({"name": "Sample", **body}) + source
    item = parse_part(cls, text, pack.library)
    assert list(misuses_in(item)) == []
    expected = [line.removeprefix("> ") for line in quote.splitlines()]
    lines = [line.strip() for line in transcript(item, Wording(pack))]
    lines = [line for line in lines if not line.startswith("The game ends")]
    assert lines[-len(expected) :] == expected
