"""Every shipped rule example holds, and every shipped ability has one."""

import re
from pathlib import Path

import pytest

from hexadome_builder.checks.played.examples import check_example
from hexadome_builder.common.reporting import as_text
from hexadome_builder.packs import LoadedPack, load_packs
from hexadome_engine.common.spec import walk
from hexadome_engine.common.values import short_id
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.components import State
from hexadome_engine.model.examples import Example

ROOT = Path(__file__).parents[2]
FOLDERS = [
    *sorted(ROOT.glob("content/*/examples")),
    *sorted(ROOT.glob("tests/packs/*/examples")),
]
LOADED = load_packs([str(folder.parent) for folder in FOLDERS])


def examples_of(pack: LoadedPack) -> list[Example]:
    return [item for item in pack.items if isinstance(item, Example)]


def test_every_example_loads() -> None:
    assert not LOADED.diagnostics, "\n".join(map(as_text, LOADED.diagnostics))
    files = [file for folder in FOLDERS for file in folder.rglob("*.yaml")]
    assert len(files) == len(LOADED.library.examples) > 0


@pytest.mark.parametrize(
    ("pack", "example"),
    [pytest.param(pack, each, id=each.id) for pack in LOADED.packs for each in examples_of(pack)],
)
def test_example(pack: LoadedPack, example: Example) -> None:
    if diagnostics := check_example(pack, example):
        pytest.fail("\n".join(map(as_text, diagnostics)), pytrace=False)


@pytest.mark.parametrize("pack", LOADED.packs, ids=lambda pack: pack.manifest.id)
def test_every_ability_tactic_and_state_is_shown(pack: LoadedPack) -> None:
    examples = examples_of(pack)
    unshown = [
        part.id
        for item in pack.items
        for part in walk(item)
        if isinstance(part, Action | Skill | Switch | Tactic | State)
        and not any({part.id, short_id(part.id)} & set(example.shows) for example in examples)
    ]
    assert unshown == []


def test_every_ruling_names_examples_that_exist() -> None:
    page = (ROOT / "docs" / "rulings.md").read_text(encoding="utf-8")
    rulings = page[page.index("\n## ") : page.index("\n## Stand-ins")]
    rows = [row for row in rulings.splitlines() if re.match(r"\| (?!Ruling \|)", row)]
    known = {short_id(example) for example in LOADED.library.examples}
    assert rows
    for row in rows:
        named = set(re.findall(r"`(.+?)`", row.split("|")[-2]))
        assert named and named <= known, row
