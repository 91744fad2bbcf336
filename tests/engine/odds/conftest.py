import pytest

from hexadome_builder.packs import load_packs
from hexadome_engine.model.library import Library


@pytest.fixture(scope="session")
def library() -> Library:
    return load_packs([]).library
