"""The Python API does what the commands do, and its manual is true."""

import dataclasses
import inspect
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest

import hexadome as api
from builder.checks.drafts import SAMPLE, Draft, checked, hexadome

MANUAL = (SAMPLE.parents[2] / "docs" / "api.md").read_text(encoding="utf-8")


def test_the_manuals_sample_runs(no_documents, capsys):
    shutil.copytree(SAMPLE, "my-pack")
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.S)[1], {})
    assert capsys.readouterr().out.startswith("Lumen\n3\n[block][special]: Displace yourself.\n")
    with pikepdf.open("dist/night-shift/en/cards.pdf") as cards:
        assert [float(side) for side in cards.pages[0].mediabox][2:] == pytest.approx([612, 792])


@pytest.mark.parametrize("name", api.__all__)
def test_the_manual_has_every_name_argument_and_field(name):
    public = getattr(api, name)
    row = next(line for line in MANUAL.splitlines() if re.search(rf"(^\| |raise.*)`{name}\b", line))
    if inspect.isfunction(public):
        documented = re.findall(r"(?<=[(* ])\w+(?=[=,)])", row.split("`")[1])
        assert documented == list(inspect.signature(public).parameters)
    elif dataclasses.is_dataclass(public):
        fields = [each.name for each in dataclasses.fields(public) if each.name[0] != "_"]
        assert [each for each in fields if f"`{each}`" not in row] == []


def test_load_gives_fields_and_wording(sample):
    sample.edit("[green, blue]", "Green BLUE")
    pack = api.load(Path("night-shift"), lang="fr")
    lumen, blackout = pack.of_kind("characters")["lumen"], pack.of_kind("tactics")["blackout"]
    assert (pack.name, blackout.name) == ("Équipe de nuit", "Panne de courant")
    assert (lumen.id, lumen.fields["defense"]) == ("night-shift/lumen", ["green", "blue"])


def test_play_is_the_commands_game(sample):
    flags = ["--scenario", "conquest", "--seed", 5, "--format", "json"]
    told = json.loads(hexadome("play", "night-shift", *flags).stdout)
    game = api.play("night-shift", scenario="conquest", seed=5)
    assert json.loads(json.dumps(dataclasses.asdict(game))) == told


def test_faults_are_reported_by_check_and_raised_by_the_rest(sample):
    sample.edit("speed", "speeed")
    report = api.check("night-shift")
    (told,), (found,) = checked("night-shift")["diagnostics"], report.diagnostics
    assert not report
    assert {key: getattr(found, key) for key in told} == told | {"field_path": ("speeed",)}
    for function in (api.load, api.play, api.build):
        with pytest.raises(api.PackError, match="Did you mean `speed`") as raised:
            function("night-shift")
        assert raised.value.diagnostics == report.diagnostics
    assert not Path("dist").exists()


SENSELESS = "when: my-activation, do: [swap: {who: {all: allies}, with: {one: enemies}}]"


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("tactics/extra.yaml", f"{{name: Extra, {SENSELESS}}}"),
        ("tactics/extra.yaml", "{extends: core/dodge, art: art/lost.png}"),
        ("locales/es.yaml", 'choose: "escoge {quien}"'),
        ("examples/x.yaml", "{name: X, home: {lumen: [0, 0]}, shows: [blackout]}"),
    ],
    ids=["senseless", "picture", "locale", "example"],
)
def test_load_refuses_what_check_refuses(sample, no_documents, file, text):
    report = api.check(sample.write(file, text).path, games=0)
    with pytest.raises(api.PackError) as raised:
        api.load("night-shift")
    errors = [each for each in report.diagnostics if each.severity == "error"]
    assert errors and [each for each in raised.value.diagnostics if each in errors] == errors


def test_an_error_in_a_required_pack_stops_those_that_build_on_it(sample):
    sample.tactic(SENSELESS)
    Draft("extra").write("pack.yaml", "{format: 1, id: extra, name: X, requires: night-shift}")
    for function in (api.load, api.play, api.build):
        with pytest.raises(api.PackError, match="one piece at a time"):
            function("extra")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: api.load("cor"), "`core`"),
        (lambda: api.load(SAMPLE, lang="xx"), "no wording in `xx`"),
        (lambda: api.load(SAMPLE).of_kind("tactic"), "`tactics`"),
        (lambda: api.play(SAMPLE, scenario="asault"), "`assault`"),
        (lambda: api.play(SAMPLE, bot="rowdie"), "`rowdy`"),
        (lambda: api.build(SAMPLE, papre="a4"), "`paper`"),
    ],
)
def test_a_wrong_request_raises_with_a_hint(call, words):
    with pytest.raises(api.HexadomeError, match=words):
        call()


def test_python_dash_m_is_the_command():
    command = [sys.executable, "-m", "hexadome", "--version"]
    shown = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout
    assert shown == f"hexadome {api.__version__}\n"
