from dataclasses import replace
from functools import partial

import pytest

from builder.web.preview.sample_preview import Files, Preview
from hexadome_builder.printing.base.errors import MissingPango
from hexadome_builder.printing.pdf import renderer
from hexadome_builder.web.preview import matchups, playtests
from hexadome_builder.web.preview.published import published


@pytest.fixture(scope="session")
def preview_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("preview-cache")


@pytest.fixture
def files(tmp_path, preview_cache, monkeypatch):
    monkeypatch.setenv("HEXADOME_CACHE", str(preview_cache))
    return Files(tmp_path)


@pytest.fixture
def start(files):
    started = []

    def start(pack=files.pack, **options):
        started.append(Preview(pack, files.folder / "hexadome.yaml", **options))
        return started[-1]

    yield start
    for preview in started:
        preview.close()


@pytest.fixture
def preview(start):
    return start()


@pytest.fixture
def two_defenders(monkeypatch):
    """Counting against them all takes seconds."""
    ids = ("core/gata", "smoke-and-mirrors/taowu")
    few = replace(published(), characters={id: published().characters[id] for id in ids})
    monkeypatch.setattr(matchups, "published", lambda: few)


@pytest.fixture
def quick_bots(monkeypatch):
    monkeypatch.setattr(playtests, "Options", partial(playtests.Options, bot="rowdy", jobs=1))


@pytest.fixture
def no_pictures(monkeypatch):
    """Drawing the cards is most of the time that an edit takes."""

    def lacking():
        raise MissingPango("To get it: brew install pango")

    monkeypatch.setattr(renderer, "require_pango", lacking)
