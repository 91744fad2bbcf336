import pytest

from hexadome_builder.loading import load_packs
from hexadome_engine.content.library import Library


@pytest.fixture(scope="session")
def library() -> Library:
    return load_packs([]).library
