from pathlib import Path

import pytest

from builder.printing.workshop import Workshop
from hexadome_builder.printing.runs import print_run


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def shop(tmp_path: Path, shared_cache: Path, monkeypatch: pytest.MonkeyPatch) -> Workshop:
    monkeypatch.setenv("HEXADOME_CACHE", str(shared_cache))
    monkeypatch.chdir(tmp_path)
    # The real documents are slow, and have tests of their own.
    monkeypatch.setattr(
        print_run, "documents", lambda pack, *_: {"reference.pdf": pack.manifest.version.encode()}
    )
    return Workshop(tmp_path, shared_cache)
