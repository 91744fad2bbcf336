"""`hexadome score`, on files by themselves, files in packs and saved games."""

import json
import re
from pathlib import Path

import pytest
import yaml

from builder.checks.drafts import Draft, hexadome
from hexadome_builder.checks.played.examples import example_checks
from hexadome_builder.printing.documents.layout.inventory import Inventory

ROOT = Path(__file__).parents[3]
FROZEN = ROOT / "tests/compatibility/format-1/report.yaml"
TEXT = FROZEN.read_text(encoding="utf-8")
UNEXPECTANT = TEXT[: TEXT.index("# Only a rule example")]


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(text, name="game.yaml"):
    Path(name).write_text(text, encoding="utf-8")
    return name


def scored(*arguments, status=0):
    result = hexadome("score", *arguments, "--format", "json")
    assert result.exit_code == status, result.output
    return json.loads(result.stdout)


def test_a_format_1_report_scores_as_it_always_has():
    document = scored(FROZEN)
    assert {key: document.pop(key) for key in ("mission", "sides", "players", "diagnostics")} == {
        "mission": "team-play-tabletop/front-line",
        "sides": ["Red", "Blue"],
        "players": ["Ana", "Bo", "Cy", "Di"],
        "diagnostics": [],
    }
    assert [document[k] for k in ("rounds", "finished", "points", "winner")] == [
        4,
        True,
        [24, 17],
        0,
    ]
    assert {
        "side": 1,
        "seat": 3,
        "source": "team-play-tabletop/old-school",
        "points": 4,
    } in document["scores"]
    assert document["awards"][-1] == {
        **{"round": 4, "side": 0, "seat": None, "source": "stone", "points": 6, "units": []},
        **{"markers": [4], "borrowed": False, "text": "holds marker 4"},
        "rule": "The die shows 6: 6 points for holding marker 4.",
    }
    assert document["missed"][0].keys() == {"side", "seat", "source", "text"}


def test_the_text_explains_every_point_and_ends_with_the_result():
    shown = hexadome("score", "worked-example").stdout
    assert sum(map(int, re.findall(r"^ +\+(\d+) ", shown, re.MULTILINE))) == 24 + 17
    assert "Bo, Engineers: sappers attacked in the turn (round 3)." in shown
    assert "  Ana\n    Kingslayer .....................  4\n" in shown
    assert shown.endswith("Red 24 points; Blue 17 points\nWinner: Red.\n")


@pytest.mark.parametrize(
    ("stop", "points", "said"),
    [
        ("turns:", [0, 0], "The army lists and the secondaries are legal."),
        ("  - round: 2\n    side: blue", [10, 3], "goes on after the turn of Red in round 2."),
        ("stone: 6", [18, 17], "The stone is still to be found"),
    ],
)
def test_a_game_under_way_is_tallied_so_far(stop, points, said):
    document = scored(saved(TEXT[: TEXT.index(stop)]))
    assert (document["points"], document["winner"], document["finished"]) == (points, None, False)
    assert said in hexadome("score", "game.yaml").stdout


def test_a_tie_is_a_draw():
    assert hexadome("score", "draw").stdout.endswith("It is a draw.\n")


def test_a_report_can_be_json_with_its_keys_in_any_order():
    text = json.dumps(yaml.safe_load(UNEXPECTANT), sort_keys=True)
    document = scored(saved(text, "game.json"))
    assert dict(zip(document["sides"], document["points"], strict=True)) == {"Red": 24, "Blue": 17}


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("hits: tyrant, wounds: 5", "hits: tyrant, wounds: 50", "impossible-event"),
        ("hits: tyrant, wounds: 5", "hits: tyrant, wonds: 5", "unknown-field"),
        ("mission: front-line", "mission: front-lines-2", "unknown-reference"),
        ("format: 1", "format: 2\nnovelty: 1", "newer-format"),
        ("{red: 24,", "{red: 25,", "example-outcome"),
    ],
)
def test_an_error_has_its_file_and_line(old, new, code):
    (found,) = scored(saved(TEXT.replace(old, new)), status=1)["diagnostics"]
    line = TEXT[: TEXT.index(old)].count("\n") + 1
    assert (found["code"], found["file"], found["line"]) == (code, "game.yaml", line)


@pytest.mark.parametrize("text", ["", "- 1", "sides: [", "\0"])
def test_what_is_no_report_gets_an_error(text):
    assert scored(saved(text), status=1)["diagnostics"][0]["file"] == "game.yaml"


@pytest.mark.parametrize("name", ["absent.yaml", "worked-exampel", "."])
def test_what_cannot_be_found_is_wrong_usage(name):
    assert hexadome("score", name).exit_code == 2


@pytest.fixture
def club():
    """Its secondary looks back on a round's deeds, as no shipped one does."""
    draft = Draft("club")
    draft.write("pack.yaml", "{format: 1, id: club, name: Club, requires: [team-play-tabletop]}")
    draft.write("battles/skirmish.yaml", "{extends: last-breath, rounds: 1, mission: {stone: []}}")
    rule = "{when: round-ends, count: frags, is: each}"
    draft.write(
        "objectives/cull.yaml", f"{{name: Cull, form: tabletop, starred: true, scoring: [{rule}]}}"
    )
    return draft.write("reports/monday.yaml", MONDAY)


MONDAY = """
extends: armies
mission: skirmish
sides: {red: {ana: {secondaries: [cull, recon]}}}
turns:
  - round: 1
    side: blue
    events:
      - {by: bo, destroys: mites}
      - {by: ana, uses: tactical-coordination}
      - {by: bo, destroys: bikers}
      - {by: ana, destroys: chariot}
expect: {scores: {ana: {cull: 2}}, winner: red}
"""


def test_a_fans_mission_and_secondary(club):
    assert scored(saved(MONDAY), "--pack", "club")["finished"]
    assert scored("game.yaml", status=1)["diagnostics"][0]["code"] == "unknown-reference"


def test_a_report_in_a_pack_is_scored_whatever_slips_the_others_have(club):
    club.write("reports/tuesday.yaml", "mision: skirmish")
    assert scored("club/reports/monday.yaml")["winner"] == 0
    found = scored("club/reports/tuesday.yaml", status=1)["diagnostics"]
    assert {each["file"] for each in found} == {"club/reports/tuesday.yaml"}


def test_check_holds_a_report_to_what_it_expects_and_it_is_not_printed(club):
    assert example_checks(club.load()) == []
    pack = club.edit("cull: 2", "cull: 3", "reports/monday.yaml").load()
    (found,) = example_checks(pack)
    assert found.message == "The points of `ana` from `cull`: expected 3, got 2."
    assert {item.id for item in Inventory(pack).items} == {"club/skirmish", "club/cull"}


def test_a_saved_mission_scores_as_it_was_played():
    arguments = "team-play", "--scenario", "front-line", "--save", "game.json", "--format", "json"
    played, document = json.loads(hexadome("play", *arguments).stdout), scored("game.json")
    assert all(document[key] == played[key] for key in ("points", "winner", "scores", "rounds"))
    assert sum(each["points"] for each in document["awards"]) == sum(played["points"]) > 0
    assert all(each["text"] and each["rule"] for each in document["awards"])


def test_a_saved_game_that_is_no_mission_gives_its_result():
    file = ROOT / "tests/builder/simulation/frozen/game.json"
    assert scored(file)["points"] == json.loads(file.read_bytes())["ending"]["points"]
    assert "is no mission" in hexadome("score", file).stdout


def test_the_report_in_the_docs_scores_as_they_say():
    page = (ROOT / "docs/scoring.md").read_text(encoding="utf-8")
    report, shown = (
        re.search(rf"```{kind}\n(.*?)```", page, re.DOTALL)[1] for kind in ("yaml", "text")
    )
    output = hexadome("score", saved(report)).stdout
    assert all(part in output for part in shown.split("...\n"))
