import shutil
from itertools import count
from pathlib import Path

import pytest

from builder.web.table.seats import Room, write_pack


@pytest.fixture(scope="session")
def table_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("table-cache")


@pytest.fixture(autouse=True)
def cache(table_cache, monkeypatch):
    monkeypatch.setenv("HEXADOME_CACHE", str(table_cache))


@pytest.fixture(autouse=True)
def seeded_games(monkeypatch):
    seeds = count(7)
    monkeypatch.setattr("secrets.randbelow", lambda _: next(seeds))


@pytest.fixture(scope="session")
def room(tmp_path_factory, state_folder):
    """One server for all tests, since loading its packs takes a second. Don't edit its files."""
    served = tmp_path_factory.mktemp("served")
    write_pack(served / "fan")
    shutil.copytree(Path(__file__).parents[3] / "packs/language-lab", served / "language-lab")
    opened = Room(served)
    yield opened
    opened.close()
