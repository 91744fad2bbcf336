"""What programs may rely on. Later releases can add to these lists, and never take from them."""

import inspect
import json
import shutil
from fractions import Fraction
from pathlib import Path

import click
import pytest

import hexadome
from builder.checks.drafts import hexadome as command
from hexadome_builder.cli import main

HERE = Path(__file__).parent
PROMISED = json.loads((HERE / "commands.json").read_text("utf-8"))
"""Each command's options, with the words that an option takes if it has a fixed set."""


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(HERE / "format-1" / "night-shift", "pack")


def run(*words, status=0):
    result = command(*words, "--format", "json")
    assert result.exit_code == status, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize("name", PROMISED)
def test_a_command_keeps_its_options(name):
    found = main
    for word in name.split():
        found = found.get_command(click.Context(found), word)
    offered = {
        flag: set(getattr(parameter.type, "choices", ()))
        for parameter in found.params
        for flag in (*parameter.opts, *parameter.secondary_opts)
    }
    for flag, words in PROMISED[name].items():
        assert flag in offered and offered[flag] >= set(words), flag


def test_check():
    file = Path("pack/characters/lumen.yaml")
    file.write_text(file.read_text("utf-8").replace("health:", "helth:"), "utf-8")
    (found,) = run("check", "pack", status=1)["diagnostics"]
    assert {"code", "message", "help", "file"} <= {key for key in found if found[key]}
    assert (found["severity"], found["line"], found["column"]) == ("error", 6, 1)
    assert command("check", "--no-such-flag").exit_code == 2


def test_build():
    run("build", "pack", "--only", "blackout", "--backs", "long-edge", "--jobs", "1")
    folder = Path("dist/night-shift/en")
    front, back = json.loads((folder / "manifest.json").read_text("utf-8"))["cards"]
    wanted = {"id": "blackout", "kind": "tactic", "face": "front", "page": 1}
    assert front.items() >= wanted.items() and front["box"][2:] == [63, 88]
    assert (back["face"], back["page"]) == ("back", 2) and (folder / "cards.pdf").is_file()


@pytest.mark.parametrize("rollers", [("red orange", "green"), ("lunah.called-shot", "gata")])
def test_odds(rollers):
    odds = run("odds", *rollers)
    for side in ("to_defender", "to_attacker"):
        assert sum(map(Fraction, odds[side].values())) == 1 and "0" in odds[side]


def test_sight():
    seen = run("sight", "assault", "--from=0,0", "--to=1,0")
    assert seen.items() >= {"range": 1, "sight": "clear", "cover": False}.items()


def test_play_and_replay():
    for result in (run("play", "--seed", 1, "--save", "game.json"), run("replay", "game.json")):
        assert result["rounds"] in range(1, 6) and result["winner"] in (0, 1, None)
        assert len(result["points"]) == len(result["frags"]) == 2


def test_playtest():
    result = run("playtest", "pack", "--games", 2, "--jobs", 1, "--bot", "random")
    lumen = result["characters"]["lumen"]
    low, high = lumen["interval"]
    assert result["games"] == 2 and low <= lumen["win_rate"] <= high
    assert lumen["verdict"] == "unsure"


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("load", "pack lang"),
        ("check", "packs strict games seed"),
        ("play", "packs scenario seed rules bot"),
        ("build", "packs out lang only strict options"),
        ("Pack", "id name version path items of_kind"),
        ("Item", "kind id name text fields"),
        ("Report", "passed diagnostics"),
        ("Diagnostic", "severity code message help file line column"),
        ("Game", "seed rounds points frags winner log"),
        ("Build", "files diagnostics"),
    ],
)
def test_the_python_api_keeps_its_names(name, parts):
    thing = getattr(hexadome, name)
    assert set(parts.split()) <= {*inspect.signature(thing).parameters, *dir(thing)}


def test_the_python_apis_errors():
    assert issubclass(hexadome.PackError, hexadome.HexadomeError)
    assert hexadome.__version__ in command("--version").stdout
