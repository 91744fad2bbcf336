import json
import os
import signal
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from builder.simulation.playtest.test_running import LOOP
from builder.simulation.playtest.world import FOX, command, fan_pack, loaded, tactic
from hexadome_builder.simulation.playtest.options import Options, PlaytestError
from hexadome_builder.simulation.playtest.plans import plan_for

pytestmark = pytest.mark.usefixtures("world")

CHATTY = """
import pathlib, sys
from hexadome_builder.packs.load import discovery
from hexadome_builder.simulation.playtest import meter
from hexadome_builder.cli import main
content = pathlib.Path(sys.argv.pop(1))
discovery.data_folder = lambda name: content / name
meter._SECONDS_BETWEEN_LINES = 0
main()
"""


def test_json_has_the_promised_keys_and_is_saved_with_the_page():
    result = command(fan_pack(), "--format", "json", "--seed", 3, "--out", "a/b")
    summary = json.loads(result.stdout)
    fox = summary["characters"]["fox"]
    assert (result.exit_code, summary["games"], summary["seed"]) == (0, 4, 3)
    assert fox["interval"][0] <= fox["win_rate"] <= fox["interval"][1]
    assert fox["verdict"] == "unsure"
    assert json.loads(Path("a/b/playtest.json").read_text(encoding="utf-8")) == summary
    assert "Fox" in Path("a/b/playtest.html").read_text(encoding="utf-8")


def test_options_are_read_as_people_type_them(monkeypatch):
    def only_plan(loaded, options, progress):
        plan = plan_for(loaded, options)
        seen.extend((options.games, options.bot, plan.environment.roster_arm.lineup.scenarios))
        seen.extend(subject.item.id for subject in plan.subjects)
        raise PlaytestError("That will do.")

    seen = []
    monkeypatch.setattr(import_module("hexadome_builder.cli.playtest"), "run_playtest", only_plan)
    only = ("--only", "“Character: Fox”; TACTIC:dash,", "--only", "'ox'")
    command(fan_pack(), *only, "--scenario", "‘Melee’", "--games", "1,200", "--bot", "Random")
    assert seen == [1200, "random", ("core/melee",), "fan/fox", "fan/dash", "core/ox"]


def test_an_id_goes_before_a_printed_name():
    packs = loaded(fan_pack({"tactics/scrum.yaml": tactic("Melee")}))
    (subject,) = plan_for(packs, Options(only=("Melee",))).subjects
    assert subject.item.id == "core/melee"


def test_the_summary_is_printed_and_one_file_is_tested_alone():
    pack = fan_pack({"scenarios/brawl.yaml": "extends: melee\nname: Brawl\n"})
    result = command(pack / "characters" / "fox.yaml")
    assert "Fox: UNSURE" in result.stdout
    assert "Brawl" not in result.stdout
    assert str(Path("dist/playtest/fan/playtest.html")) in result.stderr


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--only", "fax"], "Did you mean `fox`?"),
        (["--only", "zzz"], "Choose from `dash`, `fox`, "),
        (["--games", "1.000"], "not a valid whole number"),
        (["--scenario", "mele"], "Did you mean `melee`?"),
        (["--rules", "none"], "no edition called"),
        (["--sweep", "health"], "FIELD=VALUES"),
        (["--compare", "nowhere"], "no folder, zip, file or shipped pack"),
        (["--games", "0"], "--games"),
        (["--out", "fan/pack.yaml/report"], "can't be written"),
        (["--rules", "crowd"], "can't fill the teams"),
    ],
)
def test_wrong_usage_is_explained_before_any_game(words, message):
    pack = fan_pack({"editions/crowd.yaml": "extends: duel\nname: Crowd\nteam-size: 4\n"})
    result = command(pack, *words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert not Path("dist").exists()


@pytest.mark.parametrize(
    ("card", "code"), [(FOX + "helth: 3\n", "unknown-field"), (FOX + LOOP, "endless-play")]
)
def test_faulty_content_gives_status_1(card, code):
    result = command(fan_pack(fox=card), "--games", 12, "--format", "json")
    assert result.exit_code == 1
    assert code in [each["code"] for each in json.loads(result.stdout)["diagnostics"]]


@pytest.mark.skipif(os.name == "nt", reason="It signals a process group, as a terminal does.")
def test_ctrl_c_keeps_the_results_so_far(small_content):
    words = ["playtest", fan_pack(), "--games", "100000", "--jobs", "2", "--bot", "rowdy"]
    process = subprocess.Popen(
        [sys.executable, "-c", CHATTY, small_content, *words, "--format", "json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background has Ctrl-C ignored, and would hand that down.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        assert any(line.endswith(" left\n") for line in process.stderr)
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=120)
    finally:
        process.kill()
    summary = json.loads(output)
    assert (process.returncode, summary["complete"]) == (130, False)
    assert 0 < summary["games"] == summary["characters"]["fox"]["games"] < 100_000
    assert "Traceback" not in errors
    assert Path("dist/playtest/fan/playtest.html").exists()
