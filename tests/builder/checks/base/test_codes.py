"""Every code is explained, and the samples in its explanation are its tests."""

import ast
import io
import re
import zipfile
from pathlib import Path

import pytest
from PIL import Image

import hexadome_builder
import hexadome_engine
from builder.checks.drafts import checked, hexadome
from hexadome_builder.checks import static_checks
from hexadome_builder.checks.base.codes import all_codes
from hexadome_builder.packs import load_packs
from hexadome_builder.packs.yaml import limits

MANIFEST = "format: 1\nid: my-pack\nname: My Pack\n"
NEED_GAMES = ("endless-play", "never-fired", "cannot-set-up")
NOT_A_PACKS_FAULT = {
    "bad-sheet",
    "broken-invariant",
    "game-crash",
    "content-changed",
    "fit-skipped",
}
WITH_SAMPLES = [name for name, code in all_codes().items() if code.sample]


def picture(width):
    stream = io.BytesIO()
    Image.linear_gradient("L").resize((width, width)).save(stream, "PNG")
    return stream.getvalue()


def zipped():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("pack.yaml", MANIFEST)
    return stream.getvalue()


def first_half(data):
    return data[: len(data) // 2]


DESCRIBED = {
    r"\(a picture (\d+) pixels wide\)\n": lambda width: picture(int(width)),
    r"\(the first half of a picture\)\n": lambda: first_half(picture(1200)),
    r"\(a whole zip\)\n": zipped,
    r"\(the first half of a zip\)\n": lambda: first_half(zipped()),
    r"\(a zip with a damaged file in it\)\n": lambda: zipped().replace(b"My Pack", b"My Peck"),
    r"\((\d+) KB of comments\)": lambda size: b"#" * 1024 * int(size),
    r"\((\d+) words\)": lambda count: b"word " * int(count),
    r"\((\d+) unknown fields\)": lambda count: b"".join(b"x%d: 1\n" % n for n in range(int(count))),
}


def content_of(text):
    for pattern, make in DESCRIBED.items():
        if found := re.search(pattern, text):
            made = make(*found.groups())
            return text[: found.start()].encode() + made + text[found.end() :].encode()
    return text.encode()


def written(files, monkeypatch):
    """The targets for `check`."""
    if not any(path.startswith(("pack.yaml", "../my-pack.zip")) for path in files):
        files = {"pack.yaml": MANIFEST, **files}
    for path, text in files.items():
        if text == "(too many files)\n":
            monkeypatch.setattr(limits, "FILES", 1000)
            Path("my-pack", path).mkdir(parents=True)
            for number in range(1001):
                Path("my-pack", path, f"{number}.png").touch()
            continue
        file = Path(path.removeprefix("../")) if path.startswith("../") else Path("my-pack", path)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content_of(text))
    return sorted(path.name for path in Path().iterdir())


def findings(name, side, monkeypatch):
    code = all_codes()[name]
    targets = written(code.files(side), monkeypatch)
    loaded = load_packs(targets)
    found = [*loaded.diagnostics, *(each for p in loaded.packs for each in static_checks(p))]
    if code.is_static and name not in ("outside-pack", "missing-file"):
        return {(each.code, each.severity) for each in found}
    games = "2" if name in NEED_GAMES else "0"
    found = checked(*targets, "--games", games)["diagnostics"]
    # So few games leave other abilities unfired than the one that the sample is about.
    found = [each for each in found if each["code"] != "never-fired" or "Triage" in each["message"]]
    return {(each["code"], each["severity"]) for each in found}


@pytest.mark.parametrize("name", WITH_SAMPLES)
def test_the_wrong_sample_gets_its_code(name, monkeypatch, no_documents, short_patience):
    severities = {each for code, each in findings(name, "wrong", monkeypatch) if code == name}
    assert severities
    assert severities <= set(all_codes()[name].severities)


@pytest.mark.parametrize("name", WITH_SAMPLES)
def test_the_right_sample_is_quiet(name, monkeypatch, no_documents):
    assert findings(name, "right", monkeypatch) == set()


def test_only_faults_that_no_pack_causes_lack_samples():
    assert all_codes().keys() - WITH_SAMPLES == NOT_A_PACKS_FAULT


def codes_in_the_source():
    """Words that stand where a code does, in anything that makes a finding."""
    makers = re.compile(
        r"Diagnostic|[Mm]end|Misuse|Fault|refusal|_?error|_?warning|_?note|_?report"
    )
    for package in (hexadome_builder, hexadome_engine):
        for file in Path(package.__file__).parent.rglob("*.py"):
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call):
                    callee = ast.unparse(node.func).rpartition(".")[2]
                    if makers.fullmatch(callee):
                        yield from _code_among(node.args[: 3 if callee == "Misuse" else 2])


def _code_among(arguments):
    words = [each.value for each in arguments if isinstance(each, ast.Constant)]
    codes = [w for w in words if re.fullmatch(r"[a-z]+(-[a-z]+)*", str(w))]
    return [word for word in codes if word not in ("error", "warning", "note")][-1:]


def test_every_code_in_the_source_is_explained():
    emitted = set(codes_in_the_source())
    assert {"unknown-field", "wrong-moment", "text-overflow", "example-script"} <= emitted
    assert emitted - all_codes().keys() == set()


def test_explain_shows_both_samples():
    shown = hexadome("explain", "error[Too-Many-Dice]").stdout
    assert shown.index("Wrong:") < shown.index("blue, blue]") < shown.index("blue, green]")
    assert "accept:" not in shown
    assert "unusual-value: Your reason." in hexadome("explain", "unusual-value").stdout


def test_explain_lists_every_code():
    lines = hexadome("explain").stdout.splitlines()
    assert [line.split()[0] for line in lines] == list(all_codes())


def test_explain_suggests_a_near_code():
    result = hexadome("explain", "unpayble-switch")
    assert result.exit_code == 2
    assert "Did you mean `unpayable-switch`?" in result.stderr
