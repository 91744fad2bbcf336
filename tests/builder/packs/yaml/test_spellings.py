"""What people type and save is read as they meant it."""

import codecs
from typing import Literal

import pytest

from hexadome_builder.packs import LoadError, parse_part, read_plain
from hexadome_engine.common.values import UNLIMITED, AbilityKey, Coord, Pool, Range, Text


def test_the_sample_has_the_values_written_in_it(clean):
    lumen = clean.library.characters["night-shift/lumen"]
    lamp = lumen.attacks["arc-lamp"]
    assert (lumen.initiative, lumen.speed, lumen.energy, lumen.health) == (5, 4, 5, 3)
    assert lumen.defense == ("core/green", "core/blue")
    assert (lamp.range, lamp.name.in_language("es")) == (Range(2, 5), "Lámpara de arco")
    assert lamp.id == "night-shift/lumen.arc-lamp"
    assert lumen.actions["flare"].needs_sight is False
    assert [item.id.removeprefix("night-shift/") for item in clean.items] == [
        *("lit-up", "lumen", "blackout", "overcharge", "second-wind", "short-circuit")
    ]


@pytest.mark.parametrize("name", ["No", "1:30", "010", "Null", "1e3", "C#", "=SUM(A1)", "Non\xa0!"])
def test_a_name_is_kept_as_typed(sample, name):
    assert sample.edit("name: Lumen", f"name: {name}").lumen().name == Text({"": name})


def test_numbers_that_are_text_are_kept_as_typed(sample):
    sample.edit("NS01", "010").edit("NS02", "009", "tactics/blackout.yaml")
    pack = sample.edit("1.0.0", "1.10", "pack.yaml").load()
    assert [item.number for item in pack.items[1:3]] == ["010", "009"]
    assert pack.manifest.version == "1.10"


def test_lenient_spellings_give_the_same_pack(sample, assert_is_the_sample):
    for old, new in [
        ("health: 3", 'health: "3"'),
        ("speed: 4", "Speed: 4 #fast"),
        ("defense: [green, blue]", "defence: [Green, BLUE]"),
        ("brawn: [blue]", "brawn: core/blue"),
        ("agility: [orange, yellow]", "agility: orange yellow"),
        ("dice: [red, orange, yellow]", "dice: red, orange yellow"),
        ("range: 2-5", "range: 2 - 5"),
        ("range: 1-4", "range: 1–4"),
        ("needs-sight: false", "Needs Sight: No"),
        ("state: lit-up", "state: Lit Up"),
        ("name: Lumen", "name: Lumen # the lamplighter"),
        ("      - heal:", "      heal:"),
    ]:
        sample.edit(old, new)
    sample.edit("by: -2", "by: −2", "states/lit-up.yaml")
    assert_is_the_sample(sample.path)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace(" ", "\xa0").encode(),
        lambda text: text.replace("é", "e\u0301").encode(),
        lambda text: f"---\n{text}---\n".encode(),
        lambda text: f"```yaml\n{text}```\n".encode(),
    ],
    ids=["bom", "u16", "u16be", "u16bare", "1252", "crlf", "nbsp", "nfd", "doc", "chat"],
)
def test_however_it_is_saved(sample, assert_is_the_sample, save):
    for file in sample.path.rglob("*.yaml"):
        file.write_bytes(save(file.read_text(encoding="utf-8")))
    assert_is_the_sample(sample.path)


def test_litter_and_loose_file_names(sample, assert_is_the_sample):
    for name in [
        *(".DS_Store", "characters/Thumbs.db", "__MACOSX/characters/._lumen.yaml", "README.md"),
        *("characters/lumen.yaml~", "characters/lumen.yaml.bak", "characters/#lumen.yaml#"),
        *("art/lumen.png", ".github/workflows/check.yml", "_drafts/x.yaml", "tactics/README.md"),
        "hexadome.yaml",
    ]:
        sample.write(name, b"\x00\xff")
    for old, new in [
        ("pack.yaml", "pack.yml"),
        ("tactics/second-wind.yaml", "tactics/Second Wind.YML"),
        ("states", "States"),
    ]:
        (sample.path / old).rename(sample.path / new)
    assert_is_the_sample(sample.path.rename(sample.path.with_name("Équipe de nuit (2)")))


@pytest.mark.parametrize("prefix", ["", "Équipe de nuit/", "night-shift\\"])
def test_a_zip(sample, assert_is_the_sample, prefix):
    assert_is_the_sample(sample.zipped(prefix, [("__MACOSX/x/._pack.yaml", b"\0")]))


def test_anchors_aliases_and_merge_keys(sample):
    sample.edit("  arc-lamp:", "  arc-lamp: &lamp")
    lumen = sample.edit("\nactions:", "  torch: {<<: *lamp, cost: 1}\nactions:").lumen()
    assert [(one.cost, one.range) for one in lumen.attacks.values()] == [(3, (2, 5)), (1, (2, 5))]


@pytest.mark.parametrize(
    ("hint", "text", "value"),
    [
        (Range, "1", Range(1, 1)),
        (Range, "2+", Range(2, UNLIMITED)),
        (Range, "5-2", Range(5, 2)),
        (Coord, "[1, -2]", Coord(1, -2)),
        (tuple[Coord, ...], '["1,-2", [0, 3]]', (Coord(1, -2), Coord(0, 3))),
        (tuple[Coord, ...], "[1, 2]", (Coord(1, 2),)),
        (Pool, "Critical Success", ("critical-success",)),
        (Pool, "red success", ("core/red", "success")),
        (int | Literal["all"], "ALL", "all"),
        (int | Literal["all"], "010", 10),
        (Text, "{no: Nei, EN: No}", Text({"no": "Nei", "en": "No"})),
        (AbilityKey, "arc-lamp", "arc-lamp"),
        (AbilityKey, "move", "move"),
    ],
)
def test_values(clean, hint, text, value):
    assert parse_part(hint, text, clean.library) == value


@pytest.mark.parametrize(
    ("hint", "text", "help"),
    [
        (tuple[Coord, ...], "[1,2, 3,4]", "[[1, 2], [3, 4]]"),
        (Range, "[2, 5]", "`2-5`"),
        (int, "2.5", "whole number"),
        (AbilityKey, "arc-lmap", "`arc-lamp`"),
    ],
)
def test_values_that_are_not_guessed_at(clean, hint, text, help):
    with pytest.raises(LoadError) as raised:
        parse_part(hint, text, clean.library)
    (found,) = raised.value.diagnostics
    assert help in found.help


def test_plain_files_are_all_text(tmp_path):
    file = tmp_path / "en.yaml"
    file.write_text("no: No\nlist: [010, {a: 1.10}]\n")
    assert read_plain(file) == {"no": "No", "list": ["010", {"a": "1.10"}]}
    file.write_text("a: one\na: two\n")
    with pytest.raises(LoadError, match="lines 1 and 2"):
        read_plain(file)
    file.write_text("a: {who}\n")
    with pytest.raises(LoadError, match=r'a: "\{who}"'):
        read_plain(file)
