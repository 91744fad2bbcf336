"""A row that is missing from the tables would leave a card out in silence."""

from typing import get_args

from hexadome_builder.common.data import data_folder
from hexadome_builder.packs.load.loader import load_one
from hexadome_builder.printing.base.kinds import CARD_KINDS, FITS, CardKind, Layout
from hexadome_builder.wording import Wording
from hexadome_engine.model.items import Card
from hexadome_engine.model.library import KINDS


def test_every_item_that_is_a_card_prints_as_one():
    folders = {folder for folder, cls in KINDS.items() if issubclass(cls, Card)}
    assert {kind.folder for kind in CARD_KINDS.values()} == folders
    assert tuple(CARD_KINDS) == get_args(CardKind)


def test_every_layout_has_measures_and_a_template():
    assert set(FITS) == set(get_args(Layout))
    for layout in FITS:
        assert (data_folder("templates") / "cards" / f"{layout}.html.j2").is_file()


def test_every_kind_has_its_messages():
    wording = Wording(load_one("core"))
    for name, kind in CARD_KINDS.items():
        for key in filter(None, (f"card-deck-{name}", kind.index_heading)):
            assert wording.label(key) not in ("", key)
