"""Everything round the compiled engine but the compiler, which `make test-compiled` runs."""

import shutil
import sys

import pytest
from click.testing import CliRunner

from hexadome_builder.cli import main
from hexadome_builder.common import compiled_engine
from hexadome_builder.packs import load_packs
from hexadome_builder.simulation import compiling
from hexadome_builder.simulation.playtest.baseline import trial_of
from hexadome_builder.simulation.playtest.environment import Environment
from hexadome_builder.simulation.playtest.options import Options
from hexadome_builder.simulation.playtest.playing import play_trials


def copy_of_the_engine(folder, ending=""):
    """It stands in for a compiled one. `ending` is added to the module that plays a game."""
    engine = folder / compiled_engine.SOURCE.name
    shutil.copytree(compiled_engine.SOURCE, engine)
    with (engine / "sequence" / "rounds.py").open("a", encoding="utf-8") as rounds:
        rounds.write(ending)
    return engine


def tally_with(cache):
    options = Options(bot="rowdy", jobs=1, cache=cache)
    trial = trial_of(Environment(load_packs(["core"]), options), 10)
    return play_trials([trial], options, lambda _: None)[0][0][0]


@pytest.fixture
def compile_(tmp_path, monkeypatch):
    monkeypatch.setenv("HEXADOME_CACHE", str(tmp_path))
    monkeypatch.setattr(compiling, "GAMES_COMPARED", 2)
    monkeypatch.setattr(compiling, "find_spec", lambda name: True)
    return lambda *words: CliRunner().invoke(main, ["compile", *words], catch_exceptions=False)


def test_an_engine_that_plays_the_same_is_kept(compile_, tmp_path, monkeypatch):
    monkeypatch.setattr(compiling, "_compile", lambda work, log: copy_of_the_engine(work))
    result = compile_()
    assert result.exit_code == 0 and str(compiled_engine.found_in(tmp_path)) in result.stdout
    assert compile_("--remove").exit_code == 0 and not compiled_engine.found_in(tmp_path)


@pytest.mark.parametrize(
    ("ending", "complaint"),
    [("objectives = lambda game: False\n", "plays differently"), ("1 / 0\n", "doesn't start")],
)
def test_an_engine_that_is_wrong_is_not_kept(compile_, tmp_path, monkeypatch, ending, complaint):
    monkeypatch.setattr(compiling, "_compile", lambda work, log: copy_of_the_engine(work, ending))
    result = compile_()
    assert result.exit_code == 2 and complaint in result.stderr
    assert list((tmp_path / "engines").iterdir()) == []


def test_it_says_what_is_missing(compile_, tmp_path, monkeypatch):
    monkeypatch.setattr(compiling, "_SETUP", "raise SystemExit('gcc: not found')")
    result, log = compile_(), tmp_path / "engines" / "compiler.log"
    assert result.exit_code == 2 and "C compiler" in result.stderr and str(log) in result.stderr
    assert "gcc: not found" in log.read_text(encoding="utf-8")
    monkeypatch.setattr(compiling, "find_spec", lambda name: None)
    assert 'pip install ".[fast]"' in compile_().stderr


def test_a_copy_is_not_found_once_the_engine_has_changed(tmp_path, monkeypatch):
    monkeypatch.setattr(compiled_engine, "SOURCE", engine := copy_of_the_engine(tmp_path))
    compiled_engine.place_in(tmp_path).mkdir(parents=True)
    assert compiled_engine.found_in(tmp_path)
    (engine / "bots" / "turn_order.py").write_text("", encoding="utf-8")
    assert compiled_engine.found_in(tmp_path) is None


def test_a_copy_is_not_found_by_another_build_of_python(tmp_path, monkeypatch):
    compiled_engine.place_in(tmp_path).mkdir(parents=True)
    assert compiled_engine.found_in(tmp_path)
    monkeypatch.setattr(sys, "version", f"{sys.version} patched")
    assert compiled_engine.found_in(tmp_path) is None


def test_playtests_use_the_copy_and_play_again_what_crashes_in_it(tmp_path):
    path, plain, mark = list(sys.path), tally_with(None), tmp_path / "used"
    crash = f"def set_up(game):\n    open({str(mark)!r}, 'w').close()\n    raise TypeError\n"
    copy_of_the_engine(compiled_engine.place_in(tmp_path), crash)
    assert tally_with(tmp_path) == plain and plain.pairs == 5
    assert mark.exists() and sys.path == path
