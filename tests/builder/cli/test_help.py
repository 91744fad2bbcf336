"""Every command explains itself, and the Tab key knows its words."""

import re
import shlex
from importlib.metadata import version
from pathlib import Path

import click
import pytest
from click.shell_completion import ShellComplete

from builder.checks.drafts import hexadome
from hexadome_builder.cli import COMMANDS, main


def command(name):
    return main.get_command(click.Context(main), name)


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_examples_whose_options_exist(name):
    shown = hexadome(name, "--help").stdout
    examples = re.findall(rf"^ +(?:Example: )?hexadome {name}\b([^>|\n]*)", shown, re.MULTILINE)
    assert examples, "End the docstring with a \\b line, and then examples, one to a line."
    chosen = command(name)
    for example in examples:
        parser = chosen.make_parser(click.Context(chosen))
        _, left_over, _ = parser.parse_args(shlex.split(example))
        assert left_over == []


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_has_help(name):
    options = [each for each in command(name).params if isinstance(each, click.Option)]
    assert [each.name for each in options if not (each.help or each.hidden)] == []


def test_the_overview_sums_up_every_command_in_a_whole_sentence():
    listing = hexadome("--help").stdout.partition("Commands:\n")[2].partition("\n\n")[0]
    assert [line.split()[0] for line in listing.splitlines()] == list(COMMANDS)
    assert [line for line in listing.splitlines() if line.endswith("...")] == []


def test_version():
    assert hexadome("--version").stdout == f"hexadome {version('hexadome')}\n"


def test_a_mistyped_command_gets_the_near_one():
    result = hexadome("chekc")
    assert result.exit_code == 2
    assert "Did you mean 'check'?" in result.stderr


def test_naming_no_pack_inside_ones_own_gets_a_reminder(sample, monkeypatch):
    monkeypatch.chdir("night-shift/tactics")
    assert "For yours, add: .." in hexadome("play", "--scenario", "none").stderr


def offered(line):
    *words, last = line.split(" ")
    items = ShellComplete(main, {}, "hexadome", "").get_completions(words, last)
    return [item.value if item.type == "plain" else f"<{item.type}>" for item in items]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("che", ["check"]),
        ("check --str", ["--strict"]),
        ("check smo", ["smoke-and-mirrors"]),
        ("check my", ["<file>"]),
        ("build core --lang e", ["en", "es"]),
        ("build core --paper le", ["letter", "legal"]),
        ("build core --backs lo", ["long-edge"]),
        ("play --scenario conq", ["conquest"]),
        ("explain too-many-d", ["too-many-dice"]),
    ],
)
def test_tab_offers(line, expected):
    assert offered(line) == expected


def test_a_folder_of_ones_own_comes_before_a_shipped_pack():
    Path("cold-snap").mkdir()
    assert offered("check co") == ["<file>"]


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish", "powershell"])
def test_the_script_calls_back_into_hexadome(shell):
    script = hexadome("completion", shell).stdout
    assert "_HEXADOME_COMPLETE" in script
    assert f"{shell}_complete" in script
