"""`hexadome check`, from its arguments to its exit status."""

import json
import shutil
import subprocess
import sys
from html.parser import HTMLParser
from itertools import count
from pathlib import Path

import pytest
from PIL import Image

from builder.checks.drafts import LUMEN, SAMPLE, Draft, checked, hexadome
from hexadome_builder.printing.base.errors import MissingPango
from hexadome_engine.language.verbs.luck import Throw

QUICK = ("--games", "0", "--jobs", "1")
KEYS = {"severity", "code", "message", "help", "file", "line", "column", "field_path"}


def test_the_sample_passes_in_a_process_of_its_own():
    program = "from hexadome_builder.cli import main; main()"
    command = [sys.executable, "-c", program, "check", SAMPLE, "--strict", "--games", "8"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, "")
    assert "test games" in result.stdout
    assert result.stdout.splitlines()[-1].startswith("Passed")


@pytest.mark.parametrize(
    ("old", "new", "line", "fix"),
    [
        ("speed:", "speeed:", 4, "Did you mean `speed`?"),
        ("state: dazzled", "state: dazled", 25, "Did you mean `dazzled`?"),
        ("[red, orange, yellow]", "[red, red, red, red]", 20, "Keep 3 red dice."),
    ],
)
def test_a_fault_gives_file_line_and_fix(sample, old, new, line, fix):
    result = hexadome("check", sample.edit(old, new).path)
    assert result.exit_code == 1
    assert f"night-shift/{LUMEN}:{line}:" in result.stdout
    assert fix in result.stdout
    assert "Failed, with 1 error." in result.stdout
    (found,) = checked(sample.path)["diagnostics"]
    assert found.keys() >= KEYS
    assert (found["severity"], found["file"], found["line"]) == (
        "error",
        f"night-shift/{LUMEN}",
        line,
    )


def test_a_warning_fails_only_when_strict(sample, no_documents):
    sample.edit("health: 3", "health: 9")
    assert hexadome("check", sample.path, *QUICK).exit_code == 0
    assert hexadome("check", sample.path, *QUICK, "--strict").exit_code == 1


@pytest.mark.parametrize(
    "arguments",
    [
        ["no-such-pack"],
        [SAMPLE, "--format", "xml"],
        [SAMPLE, "--games", "-1"],
        [SAMPLE, "--rules", "revsed"],
        [SAMPLE, "--html", "."],
    ],
)
def test_wrong_usage(arguments):
    result = hexadome("check", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Error" in result.stderr


def test_annotations_are_all_that_github_is_told(sample):
    sample.edit("speed:", '"x\\n::stop-commands::y": 1\nspeed:')
    sample.edit("id: night-shift", 'id: "::error::z"', "pack.yaml")
    result = hexadome("check", sample.path, "--format", "github")
    assert result.exit_code == 1
    assert all(line.startswith("::error file=night-shift/") for line in result.stdout.splitlines())
    assert not any(line.lstrip().startswith("::") for line in result.stderr.splitlines())


def addition():
    pack = Draft("extra").write(
        "pack.yaml", "{format: 1, id: extra, name: X, requires: night-shift}"
    )
    return pack.write("characters/lumen.yaml", "{extends: night-shift/lumen, speed: 5}")


def test_zips_that_depend_on_each_other(sample, no_documents):
    zips = [
        shutil.make_archive(f"sent/{d.path} é", "zip", ".", d.path) for d in (addition(), sample)
    ]
    document = checked(*zips, "--games", "0")
    assert (document["diagnostics"], list(document["packs"])) == ([], ["night-shift", "extra"])


def test_a_required_pack_is_heard_of_only_for_its_errors(sample, no_documents):
    sample.edit("NS02", "NS01", "tactics/blackout.yaml")
    assert checked(addition().path, "--games", "0")["diagnostics"] == []
    sample.edit("[orange, special]", "[red, red, red, red]", "tactics/overcharge.yaml")
    (found,) = checked("extra")["diagnostics"]
    assert found["file"] == "night-shift/tactics/overcharge.yaml"


def test_a_crash_in_a_game_is_a_finding(sample, no_documents, monkeypatch):
    monkeypatch.setattr("hexadome_engine.sequence.rounds.play_turn", lambda game: 1 / 0)
    assert [each["code"] for each in checked(sample.path)["diagnostics"]] == ["game-crash"]


class Page(HTMLParser):
    def __init__(self, *arguments):
        super().__init__()
        self.tags, self.text = [], ""
        result = hexadome("check", *arguments, *QUICK, "--html", "out/r.html", "--format", "json")
        self.diagnostics = json.loads(result.stdout)["diagnostics"]
        self.feed(Path("out/r.html").read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    @property
    def pictures(self):
        return [
            attributes["alt"].partition(".")[0] for tag, attributes in self.tags if tag == "img"
        ]


def test_the_page_shows_findings_beside_real_cards_and_needs_no_other_file(sample):
    page = Page(sample.edit("[special, special]", "[critical-block]").path)
    assert page.pictures == ["Lumen", "Blackout", "Overcharge", "Second Wind", "Short Circuit"]
    assert page.text.index("can pay critical block") < page.text.index("Cards with no findings")
    addresses = [a[name] for _, a in page.tags for name in ("src", "href") if name in a]
    assert all(address.startswith(("data:image/webp;", "#")) for address in addresses)
    ids = {f"#{attributes['id']}" for _, attributes in page.tags if "id" in attributes}
    assert (
        {address for address in addresses if address[0] == "#"} == {"#code-unpayable-switch"} <= ids
    )


def test_a_broken_character_is_named_and_its_tactics_are_still_drawn(sample):
    page = Page(sample.edit("speed", "speeed").path)
    assert page.pictures == ["Blackout", "Overcharge", "Second Wind", "Short Circuit"]
    assert "Lumen It can’t be drawn until the errors in this file" in " ".join(page.text.split())


def test_a_scenarios_finding_has_its_map(sample):
    dock = "{name: Dock, board: hexadome, terrain: {barrier: [[3, 0]]}}"
    assert Page(sample.write("scenarios/dock.yaml", dock).path).pictures[0] == "Dock"


def test_pack_text_stays_text_on_the_page(sample):
    text = '<script>x</script> {{ 7*7 }} "><img src=x>'
    sample.edit("name: Lumen", f"name: '{text}'").edit("health: 3", f"health: 9 # {text}")
    sample.edit("version: 1.0.0", f"version: '{text}'\nauthor: '{text}'", "pack.yaml")
    sample.write("states/odd.yaml", f"'{text}': 1")
    page = Page(sample.path)
    assert "script" not in dict(page.tags)
    assert all(a["src"].startswith("data:") for tag, a in page.tags if tag == "img")
    assert page.text.count(text) >= 5


def test_without_pango_the_page_has_the_wording(sample, monkeypatch):
    def missing():
        raise MissingPango("Install Pango.")

    monkeypatch.setattr("hexadome_builder.printing.pdf.renderer.require_pango", missing)
    page = Page(sample.path)
    assert [each["code"] for each in page.diagnostics] == ["fit-skipped"]
    assert page.pictures == []
    assert "Arc Lamp" in page.text


def test_a_pack_that_cannot_be_opened_still_gets_a_page():
    Path("sent.zip").write_text("not a zip")
    assert "This is not a zip file" in Page("sent.zip").text


def test_a_picture_past_the_limits_is_refused_before_any_game(sample):
    (sample.path / "art").mkdir()
    Image.new("1", (10_000, 10_000)).save(sample.path / "art/huge.png")
    sample.write("art/spy.svg", '<svg><use href="../../private.svg#a"/></svg>')
    sample.write("art/echo.svg", '<svg><g id="a"><use href="#a"/><use href="#a"/></g></svg>')
    sample.write("art/fine.svg", '<svg><g id="a"><rect/></g><use href="#a"/></svg>')
    for art in (sample.path / "art").iterdir():
        sample.write(f"tactics/{art.stem}.yaml", f"extends: core/dodge\nart: art/{art.name}")
    document = checked(sample.edit("speed:", "speeed:").path)
    found = [(each["code"], Path(each["file"]).stem) for each in document["diagnostics"]]
    refused = [("bad-picture", name) for name in ("echo", "huge", "spy")]
    assert found == [("unknown-field", "lumen"), *refused]


@pytest.mark.parametrize(
    "steps",
    [
        "draw: {}, " * 31,
        f"all: [{'draw: {}, ' * 30}], " * 4,
        "heal: {who: " + "{one: allies, next-to: " * 7 + "self" + "}" * 8,
    ],
    ids=["list", "item", "depth"],
)
def test_effects_too_intricate_to_word_or_play(sample, steps):
    page = Page(sample.tactic(f"when: my-activation, do: [{steps}]").path)
    assert [each["code"] for each in page.diagnostics] == ["too-intricate"]


def test_a_rule_example_shows_that_a_rare_ability_takes_effect(sample, no_documents):
    def is_noted():
        found = checked(sample.path, "--games", 1)["diagnostics"]
        assert {each["severity"] for each in found} <= {"note"}
        return any(each["message"].startswith("Rare (Lumen) never") for each in found)

    seen = "{some: {one: enemies, with-state: hidden}}"
    sample.add("skills", rare=f"when: my-actions-start, if: {seen}, do: [score: {{}}]")
    assert is_noted()
    away = "{gata: {at: [0, 3], states: [hidden]}}"
    sample.write(
        "examples/x.yaml",
        f"{{name: X, home: {{lumen: [0, 0]}}, away: {away}, shows: [lumen.rare]}}",
    )
    assert not is_noted()


def test_what_is_sent_on_holds_no_local_path(sample, tmp_path, no_documents, short_patience):
    loop = "{name: Stretch, cost: 0, always: [gain: {movement-points: 1}]}"
    sample.write("characters/parvati.yaml", f"extends: core/parvati\nactions: {{stretch: {loop}}}")
    home = tmp_path / "ana-secret's packs"
    pack = shutil.copytree("night-shift", home / "sent")
    (home / "broken.zip").write_bytes(b"no zip")
    hexadome("check", pack, "--jobs", "1", "--html", "loop.html", "--replays", home / "games")
    hexadome("check", home / "broken.zip", "--html", "zip.html")
    hexadome("play", pack, "--seed", "1", "--bot", "random", "--save", "game.json")
    (loop_game,) = (home / "games").glob("*.json")
    for file, kept in (
        ("loop.html", "sent/characters/parvati.yaml"),
        ("loop.html", f"games/{loop_game.name}"),
        ("zip.html", "broken.zip"),
        ("game.json", '"sent"'),
        (loop_game, '"../sent"'),
    ):
        text = Path(file).read_text(encoding="utf-8")
        assert kept in text
        assert "ana-secret" not in text and tmp_path.name not in text


def test_nested_dice_are_not_tried_in_every_combination(no_documents, monkeypatch):
    steps = "draw: {tactics: that-much, if: {self: {damage: 9+}}}"
    for _ in range(4):
        steps = f"throw: {{sides: 20, below: 20, do: [{steps}]}}"
    pack = Draft("dice").write("pack.yaml", "{format: 1, id: dice, name: Dice}")
    pack.write("tactics/a.yaml", f"{{name: A, when: my-activation, do: [{steps}]}}")
    real, asked = Throw.results, count()

    def results(step, context):
        # Weighing the card once in full would take 1 + 19 + 19 ** 2 + 19 ** 3 of these.
        assert next(asked) < 7240
        return real(step, context)

    monkeypatch.setattr(Throw, "results", results)
    assert checked("dice", "--games", "2")["passed"]
    assert next(asked) > 0
