"""Commands take an item by its id or, failing that, by the name that they print for it."""

from types import SimpleNamespace

import pytest

from hexadome_builder.checks.played.examples import example_checks
from hexadome_builder.packs import load_packs
from hexadome_builder.packs.load.lookup import UnknownItem, find, find_feature, listed_in
from hexadome_builder.printing.base.selection import Selection, named_items
from hexadome_builder.simulation.odds.parties import read_party, with_states
from hexadome_builder.simulation.playtest.what_ifs import Sweep
from hexadome_engine.common.names import bearing
from hexadome_engine.common.spec import walk
from hexadome_engine.odds.roll_setup import HeldToken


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


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("pawel", ["a"]),
        ("L'OEIL", ["b"]),
        ("lʼœil", ["b"]),
        ("−2 speed", ["c"]),
        ("+2 Speed", []),
        ("papá", ["e"]),
        ("pápa", ["d", "e"]),
        ("?", []),
    ],
)
def test_how_a_name_may_be_typed(typed, ids):
    printed = {"a": ["Paweł"], "b": ["Eye", "L’Œil"], "c": ["-2 Speed"], "d": ["Papa"]}
    assert bearing(printed | {"e": ["Papá"], "f": ["!"]}, typed) == ids


def test_only_takes_names_and_lists(sample):
    sample.write("tactics/go.yaml", "extends: core/dodge\nname: {en: 'Ready, Go', es: Ya}\n")
    pack = sample.load()

    def chosen(*only):
        return [item.id for item in named_items([pack], Selection(only))[0][1]]

    assert chosen("gata,lunah") == chosen("GATA", "major lunah") == ["core/gata", "core/lunah"]
    assert chosen("gata, ready, go, core/Major Lunah") == [
        "core/gata",
        "night-shift/go",
        "core/lunah",
    ]
    assert chosen("ya") == ["night-shift/go"]
    assert listed_in(["ready,steady"], pack.items) == ("ready", "steady")
    with pytest.raises(UnknownItem, match="`core/block-8-ball` or `core/block-maximus`"):
        chosen("Block")


def test_odds_take_names_with_dots_and_in_any_language(sample):
    sample.edit("name: Lumen", "name: Dr. Lux").edit("en: Arc Lamp", "en: Mk. II, de: Éclat")
    library = sample.load().library
    edition = library.editions["core/revised"]
    for text in ("Dr. Lux.Mk. II", "lumen.eclat", "dr lux.arc-lamp"):
        party = read_party(text, "attacker", library, edition)
        assert party.action.id == "night-shift/lumen.arc-lamp"
    assert (
        read_party("Dr. Lux", "defender", library, edition).fighter.card.id == "night-shift/lumen"
    )
    (token,) = with_states(party, ["Silenced:Mk. II"], library, edition).fighter.tokens
    assert token == HeldToken(library.states["core/silenced"], False, "arc-lamp")


def test_files_refer_to_items_and_abilities_by_printed_name(sample, tmp_path):
    sample.write("states/wet.yaml", "extends: Dazzled\nname: {en: Soaked, es: Empapado}\n")
    sample.edit("state: dazzled", "state: empapado").edit("en: Arc Lamp", "en: Flash")
    sample.write("tactics/zap.yaml", "extends: core/dodge\nname: Zap\ncharacter: Major Lunah\n")
    sample.write(
        "tactics/pow.yaml", "{name: Pow, do: [perform: {who: self, except: [Flash, Twin Pistols]}]}"
    )
    tactics = sample.load().library.tactics
    assert tactics["night-shift/zap"].character == "core/lunah"
    assert tactics["night-shift/pow"].do[0].except_ == ("arc-lamp", "twin-pistols")
    assert "night-shift/wet" in [getattr(part, "state", "") for part in walk(sample.lumen())]

    sample.edit("Empapado", "Mojado", "states/wet.yaml")
    (found,) = load_packs([sample.path]).diagnostics
    assert found.code == "unknown-reference"


def test_a_printed_name_that_two_bear_is_an_error_in_a_file(sample):
    found = sample.write("tactics/wall.yaml", "extends: Block\n").fault()
    assert found.help == "Write `core/block-8-ball` or `core/block-maximus`."


def test_a_rule_example_takes_printed_names(sample):
    example = """name: Names
home: {Miyamoto Mushashi: [0, 0]}
away: {PARVATI: [1, 0]}
play: [Miyamoto Mushashi]
shows: [Miyamoto Mushashi.Ken No Sen]
script:
  - offered: [Ken No Sen]
  - not-offered: [MediKit]
  - Ken No Sen > Párvati
  - roll: red S, orange SD, blue blank
  - roll: green D, blue blank
  - buy switches-1
  - pass
expect: {damage: {Parvati: DAMAGE}, active: Miyamoto Mushashi}
"""
    assert not example_checks(
        sample.write("examples/a.yaml", example.replace("DAMAGE", "2")).load()
    )
    assert example_checks(sample.write("examples/a.yaml", example.replace("DAMAGE", "1")).load())


def test_a_shipped_pack_is_found_by_its_printed_name(new_pack):
    (pack,) = load_packs(["SMOKE & MIRRORS"], shipped_examples=False).packs
    assert pack.manifest.id == "smoke-and-mirrors"
    required = new_pack("mine", "Smoke & Mirrors").load().requirements
    assert "smoke-and-mirrors" in [each.manifest.id for each in required]


def test_a_sweep_takes_printed_names(library):
    lunah = library.characters["core/lunah"]
    main = SimpleNamespace(library=library, lineup=SimpleNamespace(decks={}))
    (arm,) = Sweep.parse("Major Lunah.Called Shot.cost=1").arms(main, lunah)
    assert arm.library.characters["core/lunah"].attacks["called-shot"].cost == 1
