"""Targets, requirements, `extends`, and finding a value's place again."""

import shutil
from pathlib import Path

import pytest

from hexadome_builder.packs import LoadError, UnknownTarget, load_packs
from hexadome_builder.packs.load.discovery import shipped_packs

LUMEN = "night-shift/lumen"


def place(span):
    return span.file.rpartition("/")[2], span.source_line[span.column - 1 :][: span.length]


def test_no_target_means_every_shipped_pack():
    loaded = load_packs()
    assert loaded.diagnostics == []
    assert loaded.packs[0].manifest.id == "core"


def test_a_target_that_is_not_there():
    with pytest.raises(UnknownTarget, match="Did you mean `core`"):
        load_packs(["croe"])


def test_one_file_is_the_focus_and_paths_stay_as_typed(sample, monkeypatch):
    monkeypatch.chdir(sample.path.parent)
    (pack,) = load_packs(["night-shift/tactics/blackout.yaml"]).packs
    assert pack.focus.id == "night-shift/blackout"
    assert pack.locate(pack.focus).file == "night-shift/tactics/blackout.yaml"
    assert len(pack.items) == 6


def test_asking_for_a_skipped_file_is_no_pass(sample):
    draft = sample.write("_drafts/new.yaml", "speeed: 4").path / "_drafts/new.yaml"
    assert [found.code for found in load_packs([draft]).diagnostics] == ["unread-file"]


def test_locate(clean):
    lumen = clean.library.characters[LUMEN]
    lamp = lumen.attacks["arc-lamp"]
    assert place(clean.locate(lumen, "speed")) == ("lumen.yaml", "4")
    assert place(clean.locate(lamp, "dice", 1))[1] == "orange"
    assert place(clean.locate(lamp, "name", "fr"))[1] == "Lampe à arc"
    assert place(clean.locate(lamp, "needs_sight"))[1] == "arc-lamp"
    assert place(clean.locate(lamp.switches[0].do[0]))[1] == "impose"
    assert place(clean.locate(clean.manifest, "requires", 0)) == ("pack.yaml", "core")
    red = clean.library.dice["core/red"]
    assert place(clean.locate(red))[0] == "red.yaml"
    assert (clean.owner(red).manifest.id, clean.owner(lumen)) == ("core", clean)


def test_locales(sample):
    pack = sample.write("locales/de.yaml", "words:\n  no: Nein\n  a.b: 010\n").load()
    assert pack.locales == {"de": {"words": {"no": "Nein", "a.b": "010"}}}
    assert place(pack.locate_message("de", "words.a.b")) == ("de.yaml", "010")
    assert place(pack.locate_message("de", "words.absent")) == ("de.yaml", "words")
    assert 'win: "[success]"' in sample.write("locales/de.yaml", "win: [success]").fault().help


def test_read_gives_the_packs_own_files_and_names_a_near_one(sample):
    pack = sample.write("art/Lumen.png", b"picture").load()
    assert pack.read("art/Lumen.png") == pack.read(".\\art\\lumen.PNG") == b"picture"
    with pytest.raises(LoadError, match=r"Did you mean `art/Lumen\.png`"):
        pack.read("art/lumen.jpg")


def test_requires_is_met_by_a_sibling_or_another_target(sample, new_pack):
    addon = new_pack("addon", "night-shift")
    addon.write("teams/solo.yaml", "name: Solo\ncharacters: {lumen: [blackout]}")
    assert addon.load().items[0].characters == {LUMEN: ("night-shift/blackout",)}
    loaded = load_packs([addon.path, sample.edit("speed: 4", "speed: 9").zipped()])
    assert [pack.manifest.id for pack in loaded.packs] == ["night-shift", "addon"]
    assert ".zip/characters/" in loaded.packs[1].locate(loaded.library.characters[LUMEN]).file


def test_a_missing_pack_is_one_fault(sample, new_pack):
    addon = new_pack("addon", "nite-shift")
    found = addon.write("teams/solo.yaml", "name: Solo\ncharacters: {lumen: [blackout]}").fault()
    assert (found.code, place(found.span)) == ("missing-pack", ("pack.yaml", "nite-shift"))
    assert "`night-shift`" in found.help


def test_circular_requires(new_pack):
    new_pack("b", "a")
    assert "`a` requires `b` requires `a`" in new_pack("a", "b").fault().message


def test_a_newer_format_is_the_only_message(sample):
    sample.edit("format: 1", "format: 2", "pack.yaml").edit("speed:", "pace:")
    assert sample.fault().code == "newer-format"


def test_two_packs_with_one_id(sample):
    (found,) = load_packs([sample.path, sample.zipped()]).diagnostics
    assert found.code == "duplicate-pack"


def test_own_names_come_first_and_others_can_be_ambiguous(sample, new_pack):
    sample.write("states/dazzled.yaml", "name: Dazzled too")
    blackout = sample.load().library.tactics["night-shift/blackout"]
    assert blackout.do[0].state == "night-shift/dazzled"
    text = (sample.path / "tactics/blackout.yaml").read_bytes()
    found = new_pack("addon", "night-shift").write("tactics/again.yaml", text).fault()
    assert found.help == "Write `core/dazzled` or `night-shift/dazzled`."


@pytest.fixture
def errata(sample, new_pack):
    sample.edit("number: NS01", "number: NS01\nstand-in: A guess.")
    return new_pack("errata", "night-shift")


CHANGES = f"""extends: {LUMEN}
name: {{es: Luz}}
defense: [black]
attacks: {{arc-lamp: {{cost: 2}}}}
skills: {{afterglow: null}}
"""


def test_the_same_name_replaces(errata):
    errata.write("states/dazzled.yaml", "name: Not the one that Lumen means")
    pack = errata.write("characters/lumen.yaml", CHANGES).load()
    lumen = pack.library.characters[LUMEN]
    lamp = lumen.attacks["arc-lamp"]
    assert (lamp.cost, lamp.range, lumen.defense, lumen.skills) == (2, (2, 5), ("core/black",), {})
    assert lumen.name.by_language == {"en": "Lumen", "es": "Luz"}
    assert lamp.switches[0].do[0].state == "core/dazzled"
    assert lumen.stand_in is None
    assert lumen in pack.items
    assert "/errata/" in pack.locate(lamp, "cost").file
    assert "/night-shift/" in pack.locate(lamp, "range").file
    assert pack.requirements[-1].library.characters[LUMEN].attacks["arc-lamp"].cost == 3


def test_another_name_is_a_variant(errata):
    characters = errata.write("characters/luz.yaml", CHANGES).load().library.characters
    luz = characters["errata/luz"]
    assert (luz.extends, luz.attacks["arc-lamp"].id) == (LUMEN, "errata/luz.arc-lamp")
    assert luz.stand_in.in_language("en") == "A guess."
    assert characters[LUMEN].attacks["arc-lamp"].cost == 3


def test_every_shipped_item_can_be_extended(new_pack):
    copies, core = new_pack("copies"), load_packs(["core"]).packs[0]
    firsts = dict(reversed(core.files))
    for kind, id in firsts.items():
        copies.write(f"{kind}/copy.yaml", f"extends: {id}\nname: Copy")
    assert {type(item) for item in copies.load().items} == {type(item) for item in core.items}


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("extends: night-shift/lumne", "unknown-reference", f"`{LUMEN}`"),
        ("extends: errata/luz", "circular-extends", "`luz` extends `luz`"),
        ("extends: lumen\nattacks: {arc-lmap: {cost: 1}}", "unknown-entry", "`arc-lamp`"),
        ("extends: lumen\nskills: {afterglo: null}", "unknown-entry", "`afterglow`"),
        ("extends: lumen\nspeed: null", "missing-value", "whole number"),
        ("extends: lumen\nswitches:", "missing-value", "list"),
        ("extends: lumen\nspeed: 99", "out-of-range", "at most 20"),
        ("extend: lumen\nspeed: 3", "unknown-field", "`extends`"),
    ],
)
def test_faults_of_extending(errata, text, code, words):
    found = errata.write("characters/luz.yaml", text).fault()
    assert found.code == code
    assert words in found.message + found.help


def test_a_fault_in_the_base_is_told_once(sample, errata):
    sample.edit("speed: 4", "speed: 44")
    loaded = load_packs([errata.write("characters/luz.yaml", CHANGES).path])
    assert [found.code for found in loaded.diagnostics] == ["out-of-range"]
    assert (loaded.packs[0].broken, loaded.packs[0].items) == (True, [])


def test_replacements_stack_or_are_called_rivals(errata, new_pack):
    errata.write("characters/lumen.yaml", "extends: lumen\nspeed: 6")
    house = new_pack("house", "errata").write("characters/lumen.yaml", "extends: lumen\nhealth: 9")
    assert (house.lumen().speed, house.lumen().health) == (6, 9)
    house.edit("errata", "night-shift", "pack.yaml")
    (found,) = load_packs([errata.path, house.path]).diagnostics
    assert (found.severity, found.code) == ("warning", "rival-replacements")


def test_a_shipped_packs_examples_are_read_only_if_they_are_needed(sample):
    assert sample.load().library.examples == {}
    base = next(iter(load_packs(["core"]).library.examples))
    sample.write("examples/again.yaml", f"extends: {base}")
    assert "night-shift/again" in sample.load().library.examples


def test_a_change_to_the_core_box_is_seen_by_the_next_load(sample, tmp_path, monkeypatch):
    shipped = shipped_packs()["core"]
    core = shutil.copytree(shipped, tmp_path / "core", ignore=shutil.ignore_patterns("examples"))
    monkeypatch.setattr("hexadome_builder.packs.load.loader.shipped_packs", lambda: {"core": core})
    first, second = (sample.load().library.characters["core/gata"] for _ in range(2))
    assert first is second
    file = core / "characters/gata.yaml"
    file.write_bytes(file.read_bytes().replace(b"health: 2", b"health: 3"))
    assert sample.load().library.characters["core/gata"].health == 3


def test_a_folder_or_zip_of_several_packs_stands_for_all(sample, new_pack, tmp_path_factory):
    new_pack("addition", "night-shift").write("tactics/again.yaml", "extends: blackout")
    folder = sample.path.parent
    archive = shutil.make_archive(tmp_path_factory.mktemp("sent") / "both", "zip", folder)
    for target in (folder, archive):
        loaded = load_packs([target])
        assert loaded.diagnostics == []
        assert [pack.manifest.id for pack in loaded.packs] == ["night-shift", "addition"]


@pytest.mark.skipif(not Path("/proc/self/fd").is_dir(), reason="It lists the open files.")
def test_a_loaded_zip_is_not_held_open(sample):
    (pack,) = load_packs([zipped := sample.zipped()]).packs
    assert b"night-shift" in pack.read("pack.yaml")
    assert zipped not in [each.resolve() for each in Path("/proc/self/fd").iterdir()]
