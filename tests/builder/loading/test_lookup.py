"""Commands take an item by its id or, failing that, by the name that they print for it."""

import pytest

from hexadome_builder.loading import load_packs
from hexadome_builder.loading.lookup import UnknownItem, find, find_feature
from hexadome_builder.odds.reading import read_party


@pytest.fixture(scope="module")
def library():
    return load_packs(shipped_examples=False).library


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("Major Lunah", "core/lunah"),
        ("TÁOWÙ", "smoke-and-mirrors/taowu"),
        ("senor massacre", "soldiers-of-fortune/massacre"),
        ("Odin's Breath", "soldiers-of-fortune/odins-breath"),
        ("Dodge", "core/dodge"),
    ],
)
def test_a_card_is_found_by_its_printed_name(library, name, id):
    assert find_feature(library, name).id == id


def test_a_name_that_two_cards_bear_is_refused_with_their_ids(library):
    with pytest.raises(UnknownItem, match="`core/block-8-ball` or `core/block-maximus`"):
        find(library, "tactics", "Block")


def test_odds_tell_a_printed_name_from_a_pool(library):
    edition = library.editions["core/revised"]
    party = read_party("Major Lunah.Called Shot", "attacker", library, edition)
    assert party.action.id == "core/lunah.called-shot"
    assert read_party("Red", "attacker", library, edition).pool == ("core/red",)
