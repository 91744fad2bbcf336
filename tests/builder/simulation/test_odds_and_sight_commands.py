import json
import os
import shlex
import shutil
from functools import cache
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from hexadome_builder.cli import loading, main, odds, sight
from hexadome_builder.packs.load.discovery import shipped_packs

TESTS = Path(__file__).parents[2]
NIGHT_SHIFT = shlex.quote(str(TESTS / "packs/night-shift"))
loaded_once = cache(loading.load_with_shipped)


@pytest.fixture
def run(monkeypatch):
    for command in (odds, sight):
        monkeypatch.setattr(command, "load_with_shipped", loaded_once)

    def invoke(line, status=0):
        result = CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout) if "--format json" in line else result.output

    return invoke


def write_pack(folder, files):
    manifest = "{format: 1, id: fan, name: Fan, requires: [core]}"
    for name, text in {"pack.yaml": manifest, **files}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def figures(name):
    return json.loads((TESTS / f"figures/{name}.json").read_text("utf-8"))["cases"]


def test_pools_give_the_known_figures(run):
    for case in figures("odds"):
        found = run(f"odds '{case['attack']}' '{case['defense']}' --format json")
        assert found["to_defender"] == case["to_defender"]
        assert found["to_attacker"] == case["to_attacker"]


def test_the_table_has_fractions_and_bars(run):
    rows = [line.split() for line in run("odds orange black").splitlines()]
    assert ["1", "33.3%", "1/3", "█" * 10, "1+:", "41.7%"] in rows


def test_dice_over_the_limit_are_left_out_and_said_to_be(run):
    assert run("odds '5 Red' none --format json")["pools"]["attacker"] == {"red red red": "1"}
    assert "Left out: red red." in run("odds '5 red'")


@pytest.mark.parametrize(
    ("line", "success"),
    [
        ("orange", "2/3"),
        ("parvati.medikit", "2/3"),
        ("parvati.medikit --range 0", "2/3"),
        ("parvati.medikit --attacker-state focused", "7/9"),
        ("parvati.medikit --attacker-state focused:blue", "2/3"),
        ("success none --disengage --extra-enemies 2", "1/4"),
        ("parvati 'Wild Bill' --disengage", "11/36"),
        ("success none --cover", "1/2"),
    ],
)
def test_the_chance_of_a_success(run, line, success):
    assert run(f"odds {line} --format json")["success"] == success


def test_options_reach_the_cards(run):
    line = "odds parvati.contender hexx3r --range 5 --cover --defender-damage 2 --format json"
    found = run(f"{line} --rules original")
    assert (found["range"], found["pools"]["defender"]) == (5, {"blue yellow black": "1"})
    assert found["frag"]["defender"] == found["success"] != "0"
    charge = run("odds valkyrie none --moved 2 --format json")
    assert charge["pools"]["attacker"] == {"red orange orange": "1"}


def test_a_silenced_attack_loses_its_switches(run):
    line = "odds 8-ball.eat-my-fa-jing none --format json"
    chances = [
        {each["spend"][0]: each["affordable"] for each in run(line + more)["switches"]}["special"]
        for more in ("", " --attacker-state silenced")
    ]
    assert chances == ["5/9", "0"]


def test_a_fan_card_with_its_switches_in_words(run):
    text = run(f"odds lumen.arc-lamp black --pack {NIGHT_SHIFT} --defender-state lit-up --cover")
    assert "Lumen uses Arc Lamp on the defender at range 2." in text
    assert "rolls black." in text
    assert "Dazzled" in text


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("odds musashi.ken-no-sen maximus", "Did you mean `mushashi`?"),
        ("odds mushashi.ken-no-sem maximus", "Did you mean `ken-no-sen`?"),
        ("odds red maximos", "Did you mean `maximus`?"),
        ("odds 'red ornage' blue", "Did you mean `orange`?"),
        ("odds ornage", "Did you mean `orange`?"),
        ("odds red gata --defender-state stuned", "Did you mean `stunned`?"),
        ("odds red gata --defender-state silenced", "`feline-reflexes`"),
        ("odds red blue --rules orignal", "Did you mean `original`?"),
        ("odds '900 red' blue", "at most 24"),
        ("odds '' blue", "Write a pool as"),
        ("odds lunah.called-shot gata --range 2", "range 3-8, not 2"),
        ("odds red gata --range 99", "No board is wide enough"),
        ("odds mushashi gata --cover", "range 2 or more"),
        ("odds lunah gata --defender-state hidden", "can't see Gata at range 3"),
        ("odds lunah gata --defender-damage 2", "at most 1 damage"),
        ("odds lunah gata --action-points 2", "costs 3"),
        ("odds lunah.called-shot", "needs a defender"),
        ("odds murtair gata", "`murtair.bite`"),
        ("odds gata.freerun maximus", "rolls no dice"),
        ("odds gata maximus --disengage --attacker-state immobilized", "is Immobilized"),
        ("odds gata maximus --extra-enemies 1", "goes with --disengage"),
        ("sight asault --from=0,0", "Did you mean `assault`?"),
        ("sight assault --from=9,9", "off the board"),
        ("sight assault --from=0,0 --to=0,2", "blocked hex"),
        ("sight assault --from=0,0 --character=2,2", "obstacle"),
        ("sight assault --from=a1", "not a hex"),
        (f"sight assault --from=0,0 --svg {os.devnull}/map.svg", "can't be written"),
    ],
)
def test_wrong_usage_is_explained(run, line, message):
    assert message in " ".join(run(line, status=2).split())


def test_sight_gives_the_known_figures(run):
    for case in figures("sight"):
        hexes = [("from", case["from"]), ("to", case["to"])]
        hexes += [("character", at) for at in case["characters"]]
        options = " ".join(f"--{name}={q},{r}" for name, (q, r) in hexes)
        expected = {key: case[key] for key in ("range", "sight", "cover")}
        assert run(f"sight assault {options} --format json") == expected


def test_terrain_that_gives_cover(run):
    def cover(scenario, target):
        return run(f"sight {scenario} --from=1,-8 --to={target} --format json")["cover"]

    # The vapours on 2,-4 reach 3,-6, and not 1,-6.
    assert [cover("front-line", "3,-6"), cover("front-line", "1,-6")] == [True, False]
    assert not cover("last-breath", "3,-6")


def test_the_terminal_map_can_be_read_off_by_its_coordinates(run):
    line = "sight assault --from=1,1"
    rows = [row.ljust(80) for row in run(f"{line} --coordinates").splitlines()[2:42]]
    read = {}
    for above, below in pairwise(rows[1:]):
        for x in range(0, 76, 4):
            if above[x : x + 3].strip() and below[x : x + 3].strip(" -").isdigit():
                read[f"{int(rows[0][x : x + 3])},{int(below[x : x + 3])}"] = above[x : x + 3]
    assert (read["1,1"], read["0,2"], read["2,2"]) == (" @ ", "###", " = ")
    for at, verdict in run(f"{line} --format json")["hexes"].items():
        letter = {"clear": "o", "limited": "~", "blocked": "."}[verdict["sight"]]
        assert read[at] in (f"[{letter}]" if verdict["cover"] else f" {letter} ", " = ")


def test_a_fan_scenario_is_drawn_with_its_own_terrain(run, tmp_path):
    fog = "{extends: core/assault, name: Fog & Co, terrain: {smoke: [[0, 0]]}}"
    write_pack(tmp_path, {"scenarios/fog.yaml": fog})
    picture = tmp_path / "fog.svg"
    line = f"sight fog --from=-1,0 --to=1,0 --pack '{tmp_path}' --svg '{picture}' --format json"
    assert run(line) == {"range": 2, "sight": "blocked", "cover": False}
    words = [shape.text for shape in ElementTree.parse(picture).getroot()]
    assert "Fog & Co, seen from -1,0 to 1,0: range 2, no sight" in words
    assert "Smoke" in words


def test_a_fan_pack_with_two_sides_a_minion_and_prose(run, tmp_path):
    side = "initiative: 1, speed: 1, energy: 5, health: 2, brawn: [blue], agility: [blue]"
    write_pack(
        tmp_path,
        {
            "minions/imp.yaml": "{name: Imp, health: 1, defense: [black]}",
            "characters/janus.yaml": f"""{{name: Janus, {side}, defense: [blue],
              skills: {{luck: {{name: Luck, unscripted: Things go well.}}}},
              actions: {{mend: {{name: Mend, cost: 1, dice: [red], range: 1-2,
                targets: {{is: allies}}, on-success: [{{heal: {{who: target}}}}]}}}},
              reverse: {{name: Sunaj, {side}, defense: [block],
                attacks: {{jab: {{name: Jab, cost: 1, dice: [orange], range: 1}}}}}}}}""",
        },
    )
    options = f"--pack '{tmp_path}' --format json"
    assert run(f"odds janus.jab imp {options}")["frag"]["defender"] == "5/12"
    assert run(f"odds orange janus.reverse {options}")["success"] == "1/6"
    mending = run(f"odds janus.mend {options}")
    assert (mending["success"], mending["unscripted"]) == ("5/6", ["janus.luck"])


def test_a_broken_pack_is_reported(run, tmp_path):
    write_pack(tmp_path, {"minions/imp.yaml": "{name: Imp, health: 1, defense: [blak]}"})
    assert "imp.yaml" in run(f"odds red blue --pack '{tmp_path}'", status=1)


def test_a_working_copy_of_core_can_be_named_from_inside(tmp_path, monkeypatch):
    leave_out = shutil.ignore_patterns("examples")
    monkeypatch.chdir(shutil.copytree(shipped_packs()["core"], tmp_path / "core", ignore=leave_out))
    Path("dice/red.yaml").write_text(
        "{name: Red, letter: R, colour: '#CC0000', faces: [[success], [success]]}", "utf-8"
    )
    result = CliRunner().invoke(main, ["odds", "red", "special", "--pack", ".", "--format", "json"])
    assert json.loads(result.stdout)["to_defender"] == {"1": "1"}, result.output
