"""Packs being edited in the current folder, and the real command to check them with."""

import json
import shutil
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from hexadome_builder.checks import static_checks
from hexadome_builder.cli import main
from hexadome_builder.packs import load_packs

SAMPLE = Path(__file__).parents[2] / "packs" / "night-shift"
LUMEN = "characters/lumen.yaml"


def hexadome(*arguments):
    """An exception is not caught, so a traceback fails the test."""
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def checked(*arguments):
    result = hexadome("check", *arguments, "--jobs", "1", "--format", "json")
    document = json.loads(result.stdout)
    assert result.exit_code == (0 if document["passed"] else 1)
    return document


class Draft:
    def __init__(self, path):
        self.path = Path(path)

    @classmethod
    def of_sample(cls):
        return cls(shutil.copytree(SAMPLE, "night-shift"))

    def write(self, name, text):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(dedent(text), encoding="utf-8")
        return self

    def edit(self, old, new, name=LUMEN):
        text = (self.path / name).read_text(encoding="utf-8")
        assert old in text
        (self.path / name).write_text(text.replace(old, new, 1), encoding="utf-8")
        return self

    def add(self, section, **abilities):
        """Gives Lumen attacks, actions or skills, each written as the inside of `{ }`."""
        lines = (f"  {key}: {{name: {key.title()}, {body}}}\n" for key, body in abilities.items())
        return self.edit(f"\n{section}:\n", f"\n{section}:\n{''.join(lines)}")

    def tactic(self, body):
        """Takes the place of Overcharge, her only card that adds dice."""
        return self.write("tactics/overcharge.yaml", f"{{name: Trick, character: lumen, {body}}}")

    def load(self):
        loaded = load_packs([self.path])
        assert loaded.diagnostics == []
        return loaded.packs[0]

    def findings(self):
        return static_checks(self.load())

    def verdicts(self, *but):
        """Each static finding as `severity code`, less those with certain codes."""
        return [f"{f.severity} {f.code}" for f in self.findings() if f.code not in but]
