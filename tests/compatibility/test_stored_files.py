"""Files as users have stored them. Never change one to make a test pass: migrate it on reading.

The battle report is scored in tests/builder/scoring, and tests/builder/playing replays a game that
has its own rules and board.
"""

import json
import shutil
from pathlib import Path

import pytest

import hexadome
from builder.checks.drafts import hexadome as command

STORED = Path(__file__).parent / "format-1"


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path / "stored"))


def run(line):
    result = command(*line.split(), "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_the_pack_opens_whole():
    pack = hexadome.load("night-shift")
    assert {item.id.removeprefix("night-shift/") for item in pack.items} == {
        *("lumen", "lit-up", "blackout", "overcharge", "second-wind", "short-circuit")
    }
    lumen = pack.of_kind("characters")["lumen"].fields
    assert [lumen[key] for key in ("initiative", "speed", "energy", "health")] == [5, 4, 5, 3]
    assert [list(lumen[key]) for key in ("attacks", "actions", "skills")] == [
        *(["arc-lamp"], ["flare"], ["afterglow"])
    ]


def test_the_pack_prints_with_the_saved_settings():
    run("build night-shift --only second-wind --jobs 1")
    cards = json.loads(Path("dist/night-shift/en/manifest.json").read_text("utf-8"))["cards"]
    assert [(card["face"], card["box"][2:]) for card in cards] == [
        *(("front", [63.5, 88.9]), ("back", [63.5, 88.9]))
    ]


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("night-shift --team team.yaml", ["Night Owls", "  Lumen: Blackout, Short Circuit"]),
        (
            "team-play --scenario last-breath --team pair.yaml",
            ["  Two Owls 1 picks Headhunter.", "  Two Owls 1 picks Recon.", "Two Owls 2"],
        ),
    ],
)
def test_a_team_file_plays(line, shown):
    assert set(shown) <= set(run(f"play {line} --seed 1 --bot random")["log"])


@pytest.mark.parametrize("file", ["game.json", "mission.json"])
def test_a_replay_goes_as_it_did(file):
    saved = json.loads(Path(file).read_text("utf-8"))
    assert run(f"replay {file}").items() >= saved["ending"].items()


@pytest.mark.parametrize("file", ["cards.csv", "cards.xlsx"])
def test_an_exported_sheet_still_matches_its_pack(file):
    assert run(f"import {file} night-shift")["changes"] == []
