"""Errata tell every change that reaches the table, in the cards' words, and nothing else."""

import json
import re
import shutil
from pathlib import Path

import pytest

from builder.checks.drafts import LUMEN, SAMPLE, Draft, hexadome
from hexadome_builder.exchange.errata.pack_diff import compare
from hexadome_builder.packs import load_packs
from hexadome_builder.packs.load.loader import load_unsaved
from hexadome_engine.model.library import KINDS


def diff(old="old", new="night-shift", *flags):
    result = hexadome("diff", old, new, *flags)
    assert result.exit_code == 0, result.output
    return result.stdout.replace("\N{NO-BREAK SPACE}", " ")


def items(old="old", new="night-shift"):
    return {each["id"]: each for each in json.loads(diff(old, new, "--format", "json"))["items"]}


def changes(item):
    return [tuple(change.values()) for change in item["changes"]]


@pytest.fixture
def sample(sample):
    shutil.copytree(sample.path, "old")
    return sample


def test_errata_read_like_the_cards(sample):
    sample.edit("1.0.0", "1.1.0", "pack.yaml").edit("health: 3", "health: 4")
    sample.edit("cost: 3", "cost: 2").edit("amount: 1", "amount: 2")
    sample.write("tactics/jog.yaml", "name: Jog\nwhen: my-activation\ndo: draw\n")
    (sample.path / "tactics/overcharge.yaml").unlink()
    assert diff().splitlines() == [
        "Changes to Night Shift",
        "From version 1.0.0 to 1.1.0.",
        "",
        "Lumen (NS01)",
        "  Health: 3 -> 4",
        "  Arc Lamp · Cost: 3 -> 2",
        "  Afterglow · Effect",
        "    Was: At the start of your activation, you may heal 1 [damage].",
        "    Now: At the start of your activation, you may heal 2 [damage].",
        "",
        "New: Jog",
        "  When to play it: During your activation",
        "  Effect: Draw 1 tactic.",
        "",
        "Removed: Overcharge (NS03)",
    ]
    french = diff("old", "night-shift", "--lang", "FR", "--format", "markdown")
    assert "- Lampe à arc · Coût : 3 → **2**" in french
    assert "retirer **2** dégât" in french and "[" not in french


def test_what_no_player_sees_is_no_change(sample):
    sample.edit("[green, blue]", "Green BLUE  # why").edit("  flare:", "  signal:")
    sample.edit("id: night-shift", "id: night-shift-2", "pack.yaml")
    (sample.path / "states/lit-up.yaml").rename(sample.path / "states/lit.yaml")
    sample.edit("lit-up", "lit").edit("lit-up", "lit", "tactics/short-circuit.yaml")
    shutil.make_archive("old", "zip", ".", "old")
    assert diff("old.zip").endswith("\nNothing has changed for players.\n")


def test_a_change_reaches_cards_through_states_and_extends(sample):
    for pack in (sample, Draft("old")):
        pack.write("characters/twin.yaml", "extends: lumen\nname: Twin\nnumber: NS09\n")
        pack.write(
            "states/glare.yaml", "name: Glare\non-turning: {impose: {state: lit-up, who: self}}"
        )
        pack.tactic("when: my-activation, do: {impose: {state: glare, who: {one: enemies}}}")
    sample.edit("by: -2", "by: -3", "states/lit-up.yaml").edit("speed: 4", "speed: 5")
    found = items()
    assert changes(found["night-shift/twin"]) == [("Speed", "4", "5")]
    affected = {"Lumen (NS01)", "Twin (NS09)", "Short Circuit (NS05)", "Glare", "Trick"}
    assert set(found["night-shift/lit-up"]["affects"]) == affected


def test_a_change_in_a_required_pack_is_found():
    for version in ("v1", "v2"):
        shutil.copytree(SAMPLE, f"{version}/night-shift")
        fan = Draft(f"{version}/fan").write("tactics/t.yaml", "extends: blackout\nname: T\n")
        fan.write("pack.yaml", "format: 1\nid: fan\nname: Fan\nrequires: night-shift\n")
    Draft("v2/night-shift").edit("1-2", "1-3", "tactics/blackout.yaml")
    ((_, old, new),) = changes(items("v1/fan", "v2/fan")["fan/t"])
    assert (old[-4:], new[-4:]) == ("1–2.", "1–3.")


def test_a_new_correction_is_set_against_the_original(sample):
    sample.write("states/dazzled.yaml", "extends: core/dazzled\nstacks: true\n")
    item = items()["core/dazzled"]
    assert changes(item) == [("", "", "A character can have several of these tokens.")]
    assert {"Lumen (NS01)", "Blackout (NS02)"} <= set(item["affects"])
    assert items("night-shift", "old")["core/dazzled"]["status"] == "changed"


def test_what_has_no_wording_is_told_beside_what_has():
    house = Draft("house").write("pack.yaml", "format: 1\nid: house\nname: House\n")
    house.write(
        "scenarios/assault.yaml", "extends: assault\nrounds: 4\nterrain: {barrier: [[1, 1]]}"
    )
    house.write("editions/revised.yaml", "extends: revised\ncover: blue\n")
    found = items("core", "house")
    assert list(found) == ["core/revised", "core/assault"]
    assert changes(found["core/revised"]) == [("Cover adds", "[black]", "[blue]")]
    ending, barriers = changes(found["core/assault"])
    assert "after round 4" in ending[2]
    assert (barriers[0], barriers[2]) == ("Terrain · Barrier", "(1,1)")


def test_the_order_of_markers_matters_and_that_of_barriers_does_not():
    hexadome("new", "pack", "old", "--empty")
    hexadome("new", "mission", "Rush")
    mission = Draft(shutil.copytree("old", "new"))
    mission.edit("[-3, 3], [3, -3]", "[3, -3], [-3, 3]", "scenarios/rush.yaml")
    assert items("old", "new") == {}
    mission.edit("[0, 0], [2, -4]", "[2, -4], [0, 0]", "scenarios/rush.yaml")
    assert list(items("old", "new")) == ["old/rush"]


def test_pictures_locales_and_other_languages(sample):
    for pack, picture in ((sample, "new"), (Draft("old"), "old")):
        pack.write("art/l.png", picture).edit("speed: 4", "speed: 4\nart: art/l.png")
    sample.write("locales/en.yaml", 'add: "toss {dice} into {roll}"\n').edit("Bengala", "Luz")
    text = diff()
    assert "  The picture has changed.\n" in text
    assert "Now: Toss [orange][special] into your roll." in text
    assert text.endswith("Texts have also changed in: es\n")


def test_an_item_of_any_kind_is_compared():
    library = load_packs().library
    required = ", ".join(sorted({item.id.partition("/")[0] for item in library.items()}))
    chosen = {kind: next(iter(library.of_kind(kind)), None) for kind in KINDS}
    for side in ("old", "new"):
        pack = Draft(side).write("pack.yaml", f"format: 1\nid: p\nname: P\nrequires: [{required}]")
        for kind, id in chosen.items():
            if id:
                pack.write(f"{kind}/{kind}.yaml", f"extends: {id}\nname: {side}\n")
    found = items("old", "new")
    assert {id: changes(item)[0] for id, item in found.items()} == {
        f"p/{kind}": ("Name", "old", "new") for kind, id in chosen.items() if id
    }


@pytest.mark.parametrize(
    ("root", "files"),
    [
        (SAMPLE, [LUMEN, "states/lit-up.yaml"]),
        (SAMPLE.parent / "proving-ground", ["scenarios/salvage.yaml", "minions/drone.yaml"]),
    ],
)
def test_no_changed_digit_goes_untold(root, files):
    folder = Path(shutil.copytree(root, "pack", ignore=shutil.ignore_patterns("examples")))
    old, tried = load_packs([folder]).packs[0], 0
    for file in files:
        text = (folder / file).read_text(encoding="utf-8")
        for digit in re.finditer(r"(?<![#\w])\d", re.sub(r"# .*", lambda c: " " * len(c[0]), text)):
            edited = f"{text[: digit.start()]}{int(digit[0]) + 1}{text[digit.end() :]}"
            loaded = load_unsaved(folder, {file: edited.encode()})
            if not loaded.diagnostics:
                tried += 1
                assert compare(old, loaded.packs[0], "en").items, (file, digit)
    assert tried > 3


def test_markdown_spells_out_the_icons(sample):
    sample.add("actions", hop="cost: 1, range: 1-2, always: [displace: {who: target}]")
    text = diff("old", "night-shift", "--format", "markdown")
    assert "range 1–2" in text and "Always: Displace" in text and "[" not in text


def test_markdown_shows_a_strangers_name_as_text(sample):
    sample.edit("name: Lumen", 'name: "<b>*x*</b> [a](b)"')
    assert r"\<b\>\*x\*\</b\> [a]\(b)" in diff("old", "night-shift", "--format", "markdown")


def test_a_pack_with_errors_is_reported_not_compared(sample):
    result = hexadome("diff", "old", sample.edit("speed", "speeed").path)
    assert result.exit_code == 1
    assert "lumen.yaml:4:1" in result.stdout
