import pytest


@pytest.fixture(autouse=True)
def quick(no_pictures, monkeypatch):
    """Neither the published characters' figures nor the pause before a full reading is tested."""
    monkeypatch.setattr("hexadome_builder.web.preview.live_pack.published_values", dict)
    monkeypatch.setattr("hexadome_builder.web.preview.live_pack._SECONDS_OF_QUIET", 0.05)
