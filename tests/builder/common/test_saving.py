"""No command loses a file of the user's, whatever stops it."""

import json
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from builder.checks.conftest import (  # noqa: F401 (fixtures)
    no_documents,
    scratch_folder,
    shared_cache,
)
from builder.checks.drafts import hexadome
from hexadome_builder.authoring.saved_settings import save_settings
from hexadome_builder.common.saving.changes import CannotSave
from hexadome_builder.common.saving.outputs import free_name, require_replaceable, write_files

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals, limits and links")
PACK = Path(__file__).parents[2] / "packs" / "night-shift"


def tree():
    return {path.as_posix(): path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.usefixtures("no_documents")
@pytest.mark.parametrize(
    "command",
    [
        "sight assault --from=0,0 --svg mine.csv",
        "play --seed 1 --save mine.csv",
        "check fan --games 0 --jobs 1 --html mine.csv",
        "export fan mine.csv",
    ],
)
def test_a_command_replaces_only_its_own_untouched_file(command):
    Path("fan").mkdir()
    Path("fan/pack.yaml").write_bytes(b"{format: 1, id: fan, name: Fan}")
    file = Path("mine.csv")
    file.write_bytes(b"mine")
    refused = hexadome(*command.split())
    assert (refused.exit_code, file.read_bytes()) == (2, b"mine")
    assert "`mine.csv`" in refused.stderr and "--force" in refused.stderr
    assert hexadome(*command.split(), "--force").exit_code == 0
    assert file.read_bytes() != b"mine"
    require_replaceable([file], force=False)


def test_a_playtest_stops_at_the_users_file_before_it_plays():
    Path("playtest.html").write_bytes(b"mine")
    result = hexadome("playtest", str(PACK), "--out", ".")
    assert (result.exit_code, result.stdout, tree()) == (2, "", {"playtest.html": b"mine"})


def test_an_edit_protects_a_file_and_those_written_with_it(monkeypatch):
    a, b = Path("a"), Path("b")
    write_files({a: "1", b: "1"})
    monkeypatch.setenv("HEXADOME_CACHE", "cleared")
    write_files({a: "2", b: "2"})
    b.write_bytes(b"edited")
    with pytest.raises(CannotSave, match="`b` is already there"):
        write_files({a: "3", b: "3"})
    assert tree() == {"a": b"2", "b": b"edited"}
    assert (free_name(a), free_name(b)) == (a, Path("b-2"))


def test_an_account_without_a_home_can_write_the_same_file_twice(monkeypatch):
    Path("home").write_bytes(b"")
    monkeypatch.setenv("HEXADOME_STATE", "home/state")
    for _ in range(2):
        write_files({Path("a"): "1"})
    assert tree() == {"a": b"1", "home": b""}


@posix
def test_a_link_is_written_through():
    Path("link").symlink_to("real")
    for text in "12":
        write_files({Path("link"): text})
    assert Path("link").is_symlink() and Path("real").read_bytes() == b"2"


KILLED = """
import contextlib, os, signal, sys
from pathlib import Path
from hexadome_builder.common.saving import journal
from hexadome_builder.common.saving.changes import Change, save

method, calls, watched = sys.argv[1], int(sys.argv[2]), sys.argv[3] == "True"
real = getattr(Path, method)

def fatal(path, *more, **options):
    global calls
    if path.name.startswith(".hexadome") and not (calls := calls - 1):
        os.kill(os.getpid(), signal.SIGKILL)
    return real(path, *more, **options)

setattr(Path, method, fatal)
if not watched:
    journal._watchdog = contextlib.nullcontext
save([
    Change(Path("gone"), b"old", None),
    Change(Path("deep/made"), None, b"new"),
    *(Change(Path(name), b"old", b"new") for name in "abc"),
])
"""
OLD = dict.fromkeys(("a", "b", "c", "gone"), b"old")
NEW = {"deep": False} | dict.fromkeys(("a", "b", "c", "deep/made"), b"new")


def kill_at(method, calls, watched=False):
    for name, data in OLD.items():
        Path(name).write_bytes(data)
    killed = subprocess.run([sys.executable, "-c", KILLED, method, str(calls), str(watched)])
    assert killed.returncode == -signal.SIGKILL


@posix
@pytest.mark.parametrize(
    ("method", "calls", "after"), [("open", 3, OLD), ("replace", 3, OLD), ("unlink", 2, NEW)]
)
def test_the_next_command_settles_a_killed_change(method, calls, after):
    kill_at(method, calls)
    assert tree() != after
    assert hexadome("completion", "--help").exit_code == 0
    assert tree() == after


@posix
def test_an_edit_made_after_the_kill_stays():
    kill_at("replace", 3)
    Path("a").write_bytes(b"edited")
    hexadome("completion", "--help")
    assert tree() == OLD | {"a": b"edited"}


@posix
def test_a_killed_change_is_undone_with_no_further_command(tmp_path_factory, monkeypatch):
    state = tmp_path_factory.mktemp("state")
    monkeypatch.setenv("HEXADOME_STATE", str(state))
    kill_at("replace", 3, watched=True)
    deadline = time.monotonic() + 60
    while any(state.glob("*.journal")) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert tree() == OLD


@posix
def test_a_full_disk_gives_a_message_and_changes_nothing():
    shutil.copytree(PACK, "night-shift")
    before = tree()
    limited = ["sh", "-c", 'ulimit -f 2; exec "$@"', "sh", sys.executable, "-B", "-m", "hexadome"]
    result = subprocess.run(
        [*limited, "export", "night-shift", "cards.xlsx"], capture_output=True, text=True
    )
    assert result.returncode == 2 and "Traceback" not in result.stderr
    assert "can't be written" in result.stderr and tree() == before


def test_a_new_pack_is_written_with_its_character_or_not_at_all(monkeypatch):
    real = Path.replace

    def refused(path, target):
        if target.name == "rookie.yaml":
            raise PermissionError(13, "Permission denied")
        return real(path, target)

    monkeypatch.setattr(Path, "replace", refused)
    assert "rookie.yaml` can't be written" in hexadome("new", "pack", "deep/fan").stderr
    assert tree() == {}


def test_schemas_are_replaced_unasked_only_as_they_were_written(monkeypatch):
    hexadome("new", "pack", "fan", "--empty")
    newer = {"schemas/pack.schema.json": b'{"title": "Newer"}'}
    monkeypatch.setattr("hexadome_builder.authoring.editor_help.schema_files", lambda: newer)
    file = Path("fan/schemas/pack.schema.json")
    written = file.read_bytes()
    file.write_bytes(written.replace(b'"Pack"', b'"Mine"'))
    assert "pack.schema.json" in hexadome("schemas", "fan").stderr
    file.write_bytes(written.replace(b"\n", b"\r\n"))
    assert hexadome("schemas", "fan").exit_code == 0
    assert json.loads(file.read_bytes()) == {"title": "Newer"}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "# Ours\r\npaper: a4  # the tray\r\n# bleed: 2\r\n",
            "# Ours\r\npaper: letter  # the tray\r\nsize: [tactic=poker]\r\n# bleed: 2\r\n",
        ),
        ("# Only this", "# Only this\npaper: letter\nsize: [tactic=poker]\n"),
        (
            "paper: a4\nsize:\n  # sleeves\n  tactic: mini  # old\n",
            "paper: letter\nsize:\n  # sleeves\n  tactic: poker  # old\n",
        ),
    ],
)
def test_saving_settings_keeps_comments(before, after):
    file = Path("hexadome.yaml")
    file.write_bytes(before.encode())
    save_settings({"paper": "letter", "size": ["tactic=poker"]}, file)
    assert file.read_bytes().decode().replace('"', "") == after
