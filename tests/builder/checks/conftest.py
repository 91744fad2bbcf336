import pytest

from builder.checks.drafts import Draft


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, shared_cache, monkeypatch):
    monkeypatch.setenv("HEXADOME_CACHE", str(shared_cache))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def sample():
    return Draft.of_sample()


@pytest.fixture
def no_documents(monkeypatch):
    """The documents are slow to lay out, and have tests of their own."""
    monkeypatch.setattr("hexadome_builder.printing.runs.print_run.documents", lambda *_: {})


@pytest.fixture
def short_patience(monkeypatch):
    """Playing a loop out to the engine's real cap takes seconds."""
    monkeypatch.setattr("hexadome_engine.state.game.MAX_EFFORT", 400)
