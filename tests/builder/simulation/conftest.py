import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from hexadome_builder.cli import main

FROZEN = Path(__file__).parent / "frozen"


class Yard:
    """A copy of the frozen pack, whose games are short, in a scratch working folder."""

    def __init__(self, folder):
        self.path = Path(shutil.copytree(FROZEN / "pack", folder / "pack"))

    def write(self, name, text):
        (self.path / name).parent.mkdir(exist_ok=True)
        (self.path / name).write_text(text, encoding="utf-8")

    def append(self, name, text):
        self.write(name, (self.path / name).read_text(encoding="utf-8") + text)

    def edit(self, name, old, new):
        text = (self.path / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new, 1))

    def play(self, *words):
        return run("play", "pack", "--scenario", "scuffle", "--rules", "duel", *words)


def run(*words):
    result = CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
    assert "Traceback" not in result.output
    return result


@pytest.fixture
def hexadome():
    return run


@pytest.fixture
def yard(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Yard(tmp_path)
