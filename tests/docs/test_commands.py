"""Every `hexadome` command in the manual is parsed as written, and run in a scratch folder.

HEXADOME_WHOLE_DOCS=1 prints all that the commands ask for, and not just one kind of card.
"""

import os
import re
import shlex
import shutil
from pathlib import Path

import click
import pytest
import yaml

from builder.checks.conftest import (  # noqa: F401 (fixtures)
    no_documents,
    scratch_folder,
    shared_cache,
)
from builder.checks.drafts import SAMPLE, Draft, hexadome
from docs.manual import PAGES, ROOT, blocks, prose
from hexadome_builder.cli import main

WHOLE = bool(os.environ.get("HEXADOME_WHOLE_DOCS"))
# Of an option that takes one value, the last given counts.
SPARING = {
    "check": "--games 0 --jobs 1",
    "playtest": "--games 2 --jobs 1 --bot rowdy",
    "play": "--bot rowdy",
    "build": "--jobs 1",
    "kit": "--jobs 1",
    "share": "--games 0 --jobs 1",
    "serve": "--port 0 --no-open",
}
# By pack, where it has no initiative cards, which are the quickest to print.
QUICK_KINDS = {"team-play": "stratagem", "house-rules": "tactic"}
# Also as a step of a workflow, or of a hook.
COMMAND = re.compile(r"^ *(?:- run: |entry: |exec |\$ )?((?:hexadome|cd) .*)", re.MULTILINE)


def in_blocks(text):
    return [line for block in blocks(text) for line in COMMAND.findall(block)]


def in_sentences(text):
    """A command's name alone is a mention, and no command."""
    return re.findall(r"`(hexadome [a-z]+ [^`]+)`", prose(text).replace("\n", " "))


def words_of(line):
    words = shlex.split(line, comments=True)[1:]
    return words[: words.index(">")] if ">" in words else words


def parse(line):
    """Raises a UsageError for an unknown option, a bad value or an argument too many."""
    name, *arguments = words_of(line)
    context = click.Context(main)
    _, command, _ = main.resolve_command(context, [name])
    if "--help" not in arguments:
        command.make_context(name, arguments, parent=context)


def spared(words):
    name, *arguments = words
    more = SPARING.get(name, "").split()
    if name == "build" and not WHOLE and "--kind" not in arguments:
        more += ["--kind", QUICK_KINDS.get(arguments[0], "initiative")]
    return [*words, *more]


def lay_out_what_is_assumed(text):
    """The reader's own files, apart from those that the page has them make."""
    if "new pack my-pack" not in text:
        Draft(shutil.copytree(SAMPLE, "my-pack")).edit("night-shift", "my-pack", "pack.yaml")
        shutil.make_archive("my-pack", "zip", "my-pack")
    old = Draft(shutil.copytree(SAMPLE, "first-edition")).edit("health: 3", "health: 4")
    old.edit("night-shift", "my-pack", "pack.yaml")
    shutil.make_archive("old-pack", "zip", "first-edition")
    club = Draft("club").write("pack.yaml", "{format: 1, id: club, name: Club}")
    club.edit("}", ", requires: [team-play-tabletop]}", "pack.yaml")
    if "--save game.json" not in text:
        shutil.copy(ROOT / "tests/compatibility/format-1/mission.json", "game.json")
    Path("sunday.yaml").write_text(blocks(PAGES["docs/scoring.md"], "yaml")[0], encoding="utf-8")


def save_the_pages_files(text):
    """A sample whose first line is a comment such as `# my-pack/teams/friday.yaml`."""
    for block in blocks(text, "yaml"):
        named = re.match(r"# ([\w-]+)/(\S+/\S+\.yaml)\n", block)
        if named and Path(named[1]).is_dir():
            Draft(named[1]).write(named[2], block)


def run(line, monkeypatch):
    if line.startswith("cd "):
        monkeypatch.chdir(*words_of(line))
        return
    parse(line)
    words = words_of(line)
    # The cluster has tests of its own, and `make test-compiled` takes minutes to compile.
    if "--scheduler" in words or words[0] == "compile":
        return
    with monkeypatch.context() as patch:
        if words[:2] == ["check", "."] and not Path("pack.yaml").exists():
            patch.chdir("my-pack")
        result = hexadome(*spared(words))
    assert result.exit_code == 0, f"{line}\n{result.output}"


# The tutorial has edits between its commands, and a test of its own.
@pytest.mark.parametrize(
    "page", [page for page in PAGES if in_blocks(PAGES[page]) and page != "docs/by-hand.md"]
)
def test_the_commands_of_a_page_run_in_order(page, monkeypatch, request):
    # The server stops as soon as it has started.
    monkeypatch.setattr("hexadome_builder.web.server.Server.wait", lambda _: None)
    if not WHOLE:
        request.getfixturevalue("no_documents")
    lay_out_what_is_assumed(PAGES[page])
    for line in in_blocks(PAGES[page]):
        save_the_pages_files(PAGES[page])
        run(line, monkeypatch)


def test_the_commands_in_sentences_and_tables_parse():
    lines = [line for text in PAGES.values() for line in in_sentences(text)]
    assert "hexadome check my-pack" in lines
    for line in lines:
        parse(line)


def test_the_table_of_odds_runs(monkeypatch):
    lines = in_sentences(PAGES["docs/odds-and-sight.md"])
    assert lines
    for line in lines:
        run(line, monkeypatch)


def test_the_sample_sweeps_run(monkeypatch):
    text = PAGES["docs/playtesting.md"]
    sweeps = re.findall(r'^--sweep (?:".*?"|\S+)', text, re.MULTILINE)
    assert sweeps
    lay_out_what_is_assumed(text)
    run(f"hexadome playtest my-pack {' '.join(sweeps)}", monkeypatch)


def test_every_flag_that_the_manual_names_exists():
    context = click.Context(main)
    commands = [main, *(main.get_command(context, name) for name in main.list_commands(context))]
    options = [option for command in commands for option in command.get_params(context)]
    known = {flag for option in options for flag in (*option.opts, *option.secondary_opts)}
    named = {flag for text in PAGES.values() for flag in re.findall(r"`(--[a-z-]+)", prose(text))}
    assert "--paper" in named
    assert named - known == set()


@pytest.mark.parametrize(
    "line",
    [
        "hexadome biuld core",
        "hexadome build core --papre letter",
        "hexadome play --bot sensibel",
        "hexadome playtest my-pack --games none --scheduler tcp://HOST:8786",
        "hexadome diff core",
    ],
)
def test_a_slip_in_a_command_is_seen(line, monkeypatch):
    (found,) = in_blocks(f"```sh\n{line}  # a remark\n```")
    with pytest.raises(click.UsageError):
        run(found, monkeypatch)


def test_the_hook_and_the_workflow_avoid_what_broke_them():
    workflow, hook = map(yaml.safe_load, blocks(PAGES["docs/checking.md"], "yaml")[-2:])
    # pre-commit would run pip for any other language, inside the commit that is being made.
    (repo,) = hook["repos"]
    assert (repo["repo"], [each["language"] for each in repo["hooks"]]) == ("local", ["system"])
    # The first version of each that runs on Node 24.
    oldest = {"actions/checkout": 5, "actions/setup-python": 6, "actions/upload-artifact": 6}
    used = [
        step["uses"].split("@v") for step in workflow["jobs"]["check"]["steps"] if "uses" in step
    ]
    assert [name for name, version in used if int(version) >= oldest[name]] == list(oldest)
