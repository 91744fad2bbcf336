import pytest

from hexadome_builder.checks import static_checks
from hexadome_builder.checks.played.examples import example_checks
from hexadome_builder.packs import load_packs


@pytest.fixture(scope="session")
def library():
    return load_packs(["team-play", "soldiers-of-fortune", "smoke-and-mirrors"]).library


@pytest.fixture
def fan_pack(tmp_path):
    """Writes files into a pack that requires team play. Gives it, and what `check` would say."""

    def make(files):
        manifest = "format: 1\nid: fan\nname: Fan\nrequires: [team-play]\n"
        for name, text in {"pack": manifest, **files}.items():
            path = tmp_path / "fan" / f"{name}.yaml"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        loaded = load_packs([tmp_path / "fan"])
        (pack,) = loaded.packs
        found = loaded.diagnostics or static_checks(pack) or list(example_checks(pack))
        return pack, found

    return make
