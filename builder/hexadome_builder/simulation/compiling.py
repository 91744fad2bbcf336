"""Compiles a copy of the engine, and keeps it only if it plays exactly as the plain one does."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from hexadome_builder.common import compiled_engine
from hexadome_builder.common.process_pool import ProcessPool
from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.games.pickling import packed
from hexadome_builder.simulation.playtest import baseline
from hexadome_builder.simulation.playtest.environment import Environment
from hexadome_builder.simulation.playtest.options import Options
from hexadome_builder.simulation.playtest.trials import behaviour_digest, behaviour_digest_of_sent
from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.state import game

GAMES_COMPARED = 24

_FOLDERS = ("geometry", "state", "rules", "sequence", "bots")
"""Not those that declare content: it is read through its annotations, which mypyc drops."""
_SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup

modules = mypycify(sys.argv[1:], opt_level="2", debug_level="0", group_name="hexadome_engine.all")
setup(name="engine", packages=[], ext_modules=modules, script_args=["build_ext", "--inplace"])
"""
_NO_HARM = "Playtests work as before, at their usual pace."


class CannotCompile(HexadomeError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"{reason}\n{_NO_HARM}")


def make_in(cache: Path) -> Path:
    if not (find_spec("mypyc") and find_spec("setuptools")):
        raise CannotCompile('This needs mypyc. In hexadome\'s folder, run: pip install ".[fast]"')
    place = compiled_engine.place_in(cache)
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=place.parent) as work:
            _compile(Path(work), log=place.parent / "compiler.log")
            (made := Path(work, "made")).mkdir()
            Path(work, compiled_engine.SOURCE.name).rename(made / compiled_engine.SOURCE.name)
            compare(made)
            made.rename(place)
    except OSError as error:
        raise CannotCompile(f"Can't work in {place.parent}: {error.strerror}.") from None
    return place


def remove_from(cache: Path) -> None:
    """Every copy, whichever version of hexadome or Python it is for."""
    shutil.rmtree(cache / "engines", ignore_errors=True)


def compare(folder: Path) -> None:
    """Games of every published scenario must come out the same, decision for decision."""
    loaded = load_packs()
    environment = Environment(loaded, Options(scenarios=tuple(loaded.library.scenarios)))
    trial = baseline.trial_of(environment, GAMES_COMPARED)
    try:
        with process_using(folder) as pool:
            theirs = pool.submit(behaviour_digest_of_sent, packed([trial]), GAMES_COMPARED)
            ours = behaviour_digest(trial.arms[0], GAMES_COMPARED)
            is_alike = ours == theirs.result()
            is_used = Path(pool.submit(_rules_file).result()).is_relative_to(folder)
    except BrokenExecutor:
        raise CannotCompile("The compiled engine doesn't start, so it was not kept.") from None
    if not is_used:
        raise CannotCompile("Other processes don't import the compiled engine.")
    if not is_alike:
        raise CannotCompile("The compiled engine plays differently, so it was not kept.")


@contextmanager
def process_using(folder: Path) -> Iterator[ProcessPool]:
    """One other process, which imports the engine from that folder."""
    with compiled_engine.handed_down(folder), ProcessPool(1) as pool:
        yield pool


def _rules_file() -> str:
    return game.__file__


def _compile(work: Path, log: Path) -> None:
    engine = work / compiled_engine.SOURCE.name
    shutil.copytree(compiled_engine.SOURCE, engine, ignore=shutil.ignore_patterns("__pycache__"))
    files = sorted(file for folder in _FOLDERS for file in engine.glob(f"{folder}/[!_]*.py"))
    command = [sys.executable, "-P", "-c", _SETUP, *(str(f.relative_to(work)) for f in files)]
    with log.open("wb") as output:
        failed = subprocess.call(command, cwd=work, stdout=output, stderr=subprocess.STDOUT)
    if failed:
        raise CannotCompile(
            "The engine didn't compile. It needs a C compiler and Python's headers; on Debian and"
            f" Ubuntu, run: sudo apt install gcc python3-dev\nThe compiler's own words are in {log}"
        )
    log.unlink()
