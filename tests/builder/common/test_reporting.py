import json
import sys
from types import SimpleNamespace

import pytest

from hexadome_builder.common.diagnostics import Diagnostic, Span, closest_match, has_errors
from hexadome_builder.common.reporting import report, tally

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
    place = {"file": "my pack/a,b.yaml", "line": 12, "column": 8, "field_path": []}
    words = {"code": "unknown-reference", "message": "No die `oragne`.", "help": "Try `orange`."}
    assert json.loads(capsys.readouterr().out) == {
        "diagnostics": [{"severity": "error", **words, **place}],
        "games": 3,
    }


def test_github(capsys):
    report([ERROR, WARNING], "github")
    assert capsys.readouterr().out.splitlines() == [
        "::error file=my pack/a%2Cb.yaml,line=12,col=8,endColumn=13,title=unknown-reference"
        "::my pack/a,b.yaml:12:8: No die `oragne`.%0ATry `orange`.",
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


@pytest.mark.parametrize("is_classic", [False, True])
def test_colour_goes_to_windows_classic_console_by_its_own_calls(capsys, monkeypatch, is_classic):
    drawn = []
    calls = SimpleNamespace(
        LegacyWindowsTerm=lambda file: None,
        legacy_windows_render=lambda segments, _: drawn.extend(each.text for each in segments),
    )
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    if is_classic:
        monkeypatch.setattr("rich.console.WINDOWS", True)
        monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
        monkeypatch.setattr("rich.console.get_fileno", lambda file: 1)
        monkeypatch.setitem(sys.modules, "rich._win32_console", calls)
        monkeypatch.setitem(sys.modules, "rich._windows_renderer", calls)
    report([ERROR])
    shown = capsys.readouterr().out + "".join(drawn)
    assert "No die `oragne`." in shown
    assert ("\x1b[" in shown) is not is_classic


def test_warnings_fail_only_when_strict():
    assert has_errors([ERROR])
    assert (has_errors([WARNING]), has_errors([WARNING], strict=True)) == (False, True)
    assert tally([WARNING, ERROR, ERROR]) == "2 errors, 1 warning"


@pytest.mark.parametrize(
    ("word", "meant"), [("oragne", "orange"), ("RDE", "red"), ("blu", "blue"), ("pink", None)]
)
def test_near(word, meant):
    assert closest_match(word, ["red", "orange", "blue", "black"]) == meant
