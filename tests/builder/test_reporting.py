import json

import pytest

from hexadome_builder.diagnostics import Diagnostic, Span, has_errors, near
from hexadome_builder.reporting import report, tally

SPAN = Span("my pack/a,b.yaml", 12, 8, 6, "dice: [oragne]")
ERROR = Diagnostic("error", "unknown-reference", "No die `oragne`.", "Try `orange`.", SPAN)
WARNING = Diagnostic("warning", "odd", "100% odd", "", None)


def test_text(capsys):
    report([ERROR, WARNING], "text")
    assert capsys.readouterr().out == (
        "error[unknown-reference]: No die `oragne`.\n"
        "  --> my pack/a,b.yaml:12:8\n"
        "   |\n"
        "12 | dice: [oragne]\n"
        "   |        ^^^^^^\n"
        "   = help: Try `orange`.\n\n"
        "warning[odd]: 100% odd\n\n"
    )


def test_the_caret_stays_under_its_word_in_a_long_line(capsys):
    line = "x" * 500 + " here " + "y" * 500
    report([Diagnostic("note", "c", "m", "", Span("f", 1, 502, 4, line))], "text")
    source, caret = capsys.readouterr().out.splitlines()[3:5]
    assert source.index("here") == caret.index("^^^^")
    assert len(source) < 140


def test_json(capsys):
    report([ERROR], "json", {"games": 3})
    place = {"file": "my pack/a,b.yaml", "line": 12, "column": 8}
    words = {"code": "unknown-reference", "message": "No die `oragne`.", "help": "Try `orange`."}
    assert json.loads(capsys.readouterr().out) == {
        "diagnostics": [{"severity": "error", **words, **place}],
        "games": 3,
    }


def test_github(capsys):
    report([ERROR, WARNING], "github")
    assert capsys.readouterr().out.splitlines() == [
        "::error file=my pack/a%2Cb.yaml,line=12,col=8,endColumn=13,title=unknown-reference"
        "::No die `oragne`.%0ATry `orange`.",
        "::warning title=odd::100%25 odd",
    ]


@pytest.mark.parametrize(("format", "commands"), [("text", 0), ("json", 0), ("github", 1)])
def test_pack_text_stays_text(capsys, format, commands):
    hostile = "[red]\x1b[2J\x9b\u202e\r\n::error::forged"
    report([Diagnostic("error", "c", hostile, hostile, Span(hostile, 1, 1, 1, hostile))], format)
    out = capsys.readouterr().out
    assert "[red]" in out
    assert not set(out) & set("\x1b\x9b\u202e\r")
    assert sum(line.lstrip().startswith("::") for line in out.splitlines()) == commands


def test_warnings_fail_only_when_strict():
    assert has_errors([ERROR])
    assert (has_errors([WARNING]), has_errors([WARNING], strict=True)) == (False, True)
    assert tally([WARNING, ERROR, ERROR]) == "2 errors, 1 warning"


@pytest.mark.parametrize(
    ("word", "meant"), [("oragne", "orange"), ("RDE", "red"), ("blu", "blue"), ("pink", None)]
)
def test_near(word, meant):
    assert near(word, ["red", "orange", "blue", "black"]) == meant
