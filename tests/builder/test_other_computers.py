"""The real command, in a new process, on computers that are unlike the developers'."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
WINDOWS_DEVICES = {"con", "prn", "aux", "nul"}
WINDOWS_DEVICES |= {f"{port}{number}" for port in ("com", "lpt") for number in range(10)}


def hexadome(folder, *arguments, **environment):
    return subprocess.run(
        [Path(sys.executable).with_name("hexadome"), *arguments],
        cwd=folder,
        env={**os.environ, "PYTHONSAFEPATH": "", "HEXADOME_CACHE": str(folder / "_cache")}
        | environment,
        capture_output=True,
        check=False,
    )


@pytest.fixture
def pack(tmp_path):
    return shutil.copytree(ROOT / "tests/packs/night-shift", tmp_path / "Turno de noche ñ")


def test_python_files_in_the_current_folder_are_not_run(pack):
    for name in ("signal", "random", "multiprocessing"):
        (pack / f"{name}.py").write_bytes(b"open('it-ran', 'w').close()")
    result = hexadome(pack, "build", ".", "--kind", "tactic", "--jobs", "2", "--out", "_out")
    assert (result.returncode, result.stderr) == (0, b"")
    assert not (pack / "it-ran").exists()


def test_accents_in_file_names_and_in_the_temporary_folder_need_no_utf8_locale(pack):
    (pack / os.fsdecode("tactics/señal.yaml".encode())).write_bytes(
        "name: Señal\nwhen: my-activation\ndo: [draw: {}]\n".encode()
    )
    command = ("build", ".", "--kind", "tactic", "--jobs", "1")
    result = hexadome(pack, *command, **ASCII, TMPDIR=str(pack))
    assert result.returncode == 0, result
    manifest = json.loads((pack / "dist/night-shift/en/manifest.json").read_bytes())
    assert ("señal", "Señal") in [(card["id"], card["name"]) for card in manifest["cards"]]


def test_a_game_with_accents_in_its_paths_is_saved_and_replayed_in_any_locale(pack):
    folder = pack.rename(pack.with_name(f"{pack.name}\u00a02")).parent
    team = Path(f"{pack.name}\u00a02", "teams", "señores.yaml")
    (folder / team).parent.mkdir(exist_ok=True)
    shutil.copy(ROOT / "content/core/teams/green.yaml", folder / team)
    options = ("--team", team, "--bot", "random", "--seed", "1", "--save", "game.json")
    played = hexadome(folder, "play", team.parts[0], *options, **ASCII)
    assert played.returncode == 0, played
    saved = json.loads((folder / "game.json").read_bytes())
    assert saved["packs"][-1] == {"id": "night-shift", "path": team.parts[0]}
    assert saved["sides"][0][0]["id"] == "night-shift/señores"
    assert hexadome(folder, "replay", "game.json", **ASCII).stdout == played.stdout


def test_files_with_accents_are_copied_made_and_scored_in_any_locale(pack):
    report = ROOT / "content/team-play-tabletop/reports/worked-example.yaml"
    (pack / "reports").mkdir(exist_ok=True)
    shutil.copy(report, pack / "reports/sábado.yaml")
    (pack / "pack.yaml").write_bytes(b"format: 1\nid: a\nname: A\nrequires: [team-play-tabletop]")
    for command in (
        ("new", "pack", "copy", "--from", pack.name),
        ("new", "tactic", "Удар", "--pack", "copy"),
        ("score", "copy/reports/sábado.yaml"),
    ):
        result = hexadome(pack.parent, *command, **ASCII)
        assert result.returncode == 0, result
    assert "name: Удар" in (pack.parent / "copy/tactics/удар.yaml").read_text(encoding="utf-8")


def test_the_projects_own_files_can_be_unpacked_on_windows_and_macos():
    folders = ("builder", "engine", "content", "templates", "schemas", "tests/packs", "docs")
    files = [path.relative_to(ROOT) for name in folders for path in (ROOT / name).rglob("*")]
    assert len({str(file).casefold() for file in files}) == len(files) > 500
    for file in files:
        assert file.name.partition(".")[0].lower() not in WINDOWS_DEVICES
        assert file.name.isascii() and not set(file.name) & set('<>:"|?*\\'), file
        assert len(str(file)) < 130, "a whole path there has 260 letters"
