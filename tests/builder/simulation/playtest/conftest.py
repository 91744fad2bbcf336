import pytest

from builder.simulation.playtest.world import publish
from hexadome_builder.packs.load import discovery
from hexadome_builder.simulation.games.published import published_library
from hexadome_builder.simulation.playtest import baseline


@pytest.fixture(scope="session")
def small_content(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    publish(folder / "content")
    return folder


@pytest.fixture
def world(small_content, tmp_path, monkeypatch):
    """The small game is what is published. The tests share a cache, and so their baselines."""
    monkeypatch.setattr(discovery, "data_folder", lambda name: small_content / name)
    monkeypatch.setenv("HEXADOME_CACHE", str(small_content / "cache"))
    monkeypatch.setattr(baseline, "_PROBE_GAMES", 1)
    monkeypatch.chdir(tmp_path)
    published_library.cache_clear()
    yield
    published_library.cache_clear()
