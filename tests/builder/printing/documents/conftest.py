import pytest

from builder.printing.documents.reading import FAN_PACK, write_pack
from hexadome_builder.packs import LoadedPack, load_packs


@pytest.fixture(scope="session")
def core() -> LoadedPack:
    return load_packs(["core"]).packs[0]


@pytest.fixture(scope="session")
def fan(tmp_path_factory: pytest.TempPathFactory) -> LoadedPack:
    return write_pack(tmp_path_factory.mktemp("fan"), FAN_PACK)
