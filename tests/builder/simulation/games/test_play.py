import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parents[3] / "packs" / "night-shift"
TEAM = "name: Pals\ncharacters:\n  anvil: [heave]\n  wren: [dart]\n"


def test_with_no_pack_the_starter_teams_play_and_the_log_agrees_with_the_result(hexadome):
    game = json.loads(hexadome("play", "--seed", 3, "--format", "json").stdout)
    log = "\n".join(game["log"])
    points, frags = game["points"], game["frags"]
    assert re.search(
        rf"Final score =+\nGreen team {points[0]} points?, {frags[0]} frags?;"
        rf" Orange team {points[1]} points?, {frags[1]} frags?\n",
        log,
    )
    verdicts = {0: "Green team wins", 1: "Orange team wins", None: "The game is a draw"}
    assert game["log"][-1].startswith(verdicts[game["winner"]])
    assert log.count("== Round") == log.count("End of round") == game["rounds"]
    assert re.findall(r"^Turn (\d)", log, re.MULTILINE) == list("1234") * game["rounds"]
    assert "Miyamoto Mushashi activates." in log
    assert not re.search(r"core/|wild-bill|None", log)


def test_with_a_pack_its_characters_and_tactics_play(hexadome):
    log = hexadome("play", SAMPLE, "--seed", 1).stdout
    assert re.search(r"^  Lumen: \w[\w ]+, \w", log, re.MULTILINE)
    assert "Lumen activates" in log.replace(" (Home)", "").replace(" (Away)", "")


def test_a_game_without_a_seed_says_which_it_had(yard):
    log = yard.play().stdout
    assert yard.play("--seed", log.partition("\n")[0].split()[-1]).stdout == log


def test_seeds_differ(yard):
    assert len({yard.play("--seed", seed).stdout.partition("\n")[2] for seed in (1, 2, 3)}) == 3


def test_a_seed_gives_the_same_game_whatever_the_hash_seed():
    code = "from hexadome_builder.cli import main; main()"
    command = [sys.executable, "-c", code, "play", "smoke-and-mirrors", "--seed", "5"]
    runs = [
        subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    ]
    first, second = (run.communicate()[0] for run in runs)
    assert b"Final score" in first
    assert first == second


def test_teams_by_id_by_file_in_a_pack_and_by_loose_file(yard):
    yard.write("teams/pals.yaml", TEAM)
    Path("loose.yaml").write_text(TEAM.replace("Pals", "Strays"))
    log = yard.play("--team", "loose.yaml", "--team", "pack/teams/pals.yaml").stdout
    assert log.index("\nStrays\n") < log.index("\nPals\n")
    log = yard.play("--team", "pals", "--team", "core/pals").stdout
    assert "\nPals 1\n" in log
    assert "Wren (Pals 2)" in log


def test_a_loose_team_file_can_extend_a_team(yard):
    yard.write("teams/pals.yaml", TEAM)
    Path("loose.yaml").write_text("extends: pals\nname: Strays\n")
    strays, pals = (
        yard.play("--team", team, "--seed", 1).stdout for team in ("loose.yaml", "pals")
    )
    assert strays.replace("Strays", "Pals") == pals != strays


def test_a_fault_in_a_loose_team_file_is_located(yard):
    Path("loose.yaml").write_text(TEAM.replace("wren", "wern"))
    result = yard.play("--team", "loose.yaml")
    assert result.exit_code == 1
    assert "loose.yaml:4:3" in result.stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--scenario", "scufle"], "Did you mean `scuffle`?"),
        (["--rules", "nope"], "Choose from `duel`"),
        (["--with", "anvill"], "Did you mean `anvil`?"),
        (["--with", "anvil,anvil,anvil"], "no room left for core/anvil"),
        (["--team", "nope"], "These packs have none."),
        (["--team", "absent.yaml"], "can't be read"),
        (["--team", "short.yaml"], "A team has 2 characters, and this has 1."),
        (["--team", "a", "--team", "b", "--team", "c"], "two sides"),
        (["--team", "a", "--draft"], "leave out --team or --draft"),
        (["--save", "short.yaml/game.json"], "can't be written"),
    ],
)
def test_wrong_usage_is_explained(yard, words, message):
    Path("short.yaml").write_text("name: Solo\ncharacters: {anvil: [heave]}\n")
    result = yard.play(*words)
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_pack_with_errors_is_not_played(yard):
    yard.edit("characters/wren.yaml", "speed:", "sped:")
    result = yard.play()
    assert result.exit_code == 1
    assert "wren.yaml:3" in result.stdout
    assert "Set-up" not in result.stdout


def test_names_stay_text_in_the_terminal(yard):
    for file, name in (
        ("characters/wren", "Wren"),
        ("dice/gold", "Gold"),
        ("tactics/dart", "Dart"),
    ):
        yard.edit(f"{file}.yaml", f"name: {name}", f'name: "{name}\u202e##[x]"')
    log = yard.play("--seed", 1).stdout
    assert "Wren\ufffd## [x]" in log
    assert "\u202e" not in log
