import shutil
import zipfile
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

from hexadome_builder.packs import load_packs

SAMPLE = Path(__file__).parents[2] / "packs" / "night-shift"


class Draft:
    """A pack being edited in a scratch folder."""

    def __init__(self, path):
        self.path = path

    def write(self, name, content):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return self

    def edit(self, old, new, name="characters/lumen.yaml"):
        text = (self.path / name).read_text(encoding="utf-8")
        assert old in text
        return self.write(name, text.replace(old, new, 1))

    def zipped(self, prefix="", extra=()):
        target = self.path.parent / "sent.zip"
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
            for file in self.path.rglob("*.yaml"):
                archive.writestr(prefix + file.relative_to(self.path).as_posix(), file.read_bytes())
            for name, content in extra:
                archive.writestr(name, content)
        return target

    def load(self):
        loaded = load_packs([self.path])
        assert loaded.diagnostics == []
        assert not loaded.packs[0].broken
        return loaded.packs[0]

    def lumen(self):
        return self.load().library.characters["night-shift/lumen"]

    def faults(self):
        return load_packs([self.path]).diagnostics

    def fault(self):
        """The one and only diagnostic."""
        (found,) = self.faults()
        return found


def comparable(value):
    """Parts compare by identity, and this by content."""
    if is_dataclass(value):
        return type(value), {
            one.name: comparable(getattr(value, one.name)) for one in fields(value)
        }
    if isinstance(value, Mapping):
        return {key: comparable(entry) for key, entry in value.items()}
    return [comparable(entry) for entry in value] if isinstance(value, list | tuple) else value


@pytest.fixture
def sample(tmp_path):
    return Draft(shutil.copytree(SAMPLE, tmp_path / "night-shift"))


@pytest.fixture
def new_pack(tmp_path):
    def make(id, requires="core"):
        manifest = f"format: 1\nid: {id}\nname: {id}\nrequires: [{requires}]\n"
        return Draft(tmp_path / id).write("pack.yaml", manifest)

    return make


@pytest.fixture(scope="session")
def clean():
    return load_packs([SAMPLE]).packs[0]


@pytest.fixture(scope="session")
def assert_is_the_sample(clean):
    def check(target):
        loaded = load_packs([target])
        found = {(each.severity, each.code) for each in loaded.diagnostics}
        assert found <= {("note", "bad-encoding")}
        (pack,) = loaded.packs
        assert comparable([pack.manifest, pack.items]) == comparable([clean.manifest, clean.items])

    return check
