"""An import never reverts an edit that was made since the export."""

import csv
import io
import os
import shutil
from pathlib import Path

import pytest

from builder.checks.drafts import LUMEN, Draft
from builder.exchange.spreadsheets.importing import SAVED, exported, faults, imported, lumen

RELEASE_0_1 = Path(__file__).parents[3] / "compatibility/format-1"


def retype(sheet, id, **cells):
    """Changes a row of a CSV file, and turns the order of the rows round."""
    rows = list(csv.DictReader(io.StringIO(sheet.read_text(encoding="utf-8-sig"))))
    with sheet.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, list(rows[0]))
        writer.writeheader()
        writer.writerows(row | cells if row["id"] == id else row for row in reversed(rows))
    return sheet


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "ods", "xls"])
def test_edits_on_both_sides_are_merged(sample, suffix):
    sheet = SAVED / f"edited.{suffix}"
    sample.edit("health: 3", "health: 2").edit("2-5", "2-6").edit("Fusée", "Étoile")
    (change,) = imported(sheet)["changes"]
    assert change["fields"] == [{"field": "speed", "old": "4", "new": "5"}]
    assert (lumen(sample).health, lumen(sample).attacks["arc-lamp"].range) == (2, (2, 6))


@pytest.mark.parametrize(("prefer", "health"), [("sheet", 4), ("pack", 2)])
def test_a_conflict_shows_both_values_and_waits_to_be_settled(sample, prefer, health):
    sheet = retype(exported("night-shift", "out.csv"), "lumen", health="4", speed="5")
    sample.edit("health: 3", "health: 2").edit("2-5", "2-6")
    (fault,) = faults(sheet)
    assert "The sheet has `4`, and night-shift/characters/lumen.yaml has `2`" in fault
    imported(sheet, prefer=prefer)
    now = lumen(sample)
    assert (now.health, now.speed, now.attacks["arc-lamp"].range) == (health, 5, (2, 6))
    assert imported(sheet)["changes"] == []


def test_one_sheet_is_edited_and_imported_again_and_again(sample):
    sheet = exported("night-shift", "out.csv")
    imported(retype(sheet, "lumen", health="4"))
    imported(retype(sheet, "lumen", health="2"))
    sample.edit("health: 2", "health: 3")
    assert imported(sheet)["changes"] == []
    assert "Conflict" in faults(Path(shutil.copy(sheet, "out (1).csv")))[0]
    sheet.unlink()
    imported(retype(exported("night-shift", "out.csv"), "lumen", health="2"))
    assert lumen(sample).health == 2


def test_an_older_copy_does_not_undo_an_import(sample):
    sheet = exported("night-shift", "out.csv")
    old = sheet.read_bytes()
    imported(retype(sheet, "lumen", health="4"))
    assert imported(old)["changes"] == []
    sheet.write_bytes(old)
    assert "Conflict" in faults(sheet)[0]


def test_a_deleted_card_stays_deleted(sample):
    sheet = exported("night-shift", "out.csv")
    (sample.path / "tactics/blackout.yaml").unlink()
    assert imported(sheet)["changes"] == []
    assert "no such card" in faults(retype(sheet, "blackout", name="Brownout"))[0]


def test_a_variant_follows_a_change_to_its_base(sample):
    sample.write("characters/twin.yaml", "extends: lumen\nname: Twin\nnumber: NS09\n")
    imported(retype(exported("night-shift", "out.csv"), "lumen", health="4"))
    assert sample.load().library.characters["night-shift/twin"].health == 4


def test_a_typed_sheet_reverts_nothing(sample):
    Path("old.csv").write_text("id,speed\nlumen,3\n")
    os.utime("old.csv", (1e9, 1e9))
    assert "Conflict" in faults(Path("old.csv"))[0]
    imported("id,speed,health\nlumen,5,3\n")
    sample.edit("speed: 5", "speed: 6")
    imported("id,speed,health\nlumen,5,4\n")
    assert (lumen(sample).speed, lumen(sample).health) == (6, 4)


@pytest.mark.parametrize("name", ["cards.csv", "cards.xlsx"])
def test_a_sheet_of_release_0_1_reverts_nothing(name):
    pack = Draft(shutil.copytree(RELEASE_0_1 / "night-shift", "night-shift"))
    pack.edit("health: 3", "health: 2")
    sheet = Path(shutil.copy(RELEASE_0_1 / name, name))
    os.utime(pack.path / LUMEN, (4e9, 4e9))
    os.utime(sheet, (4.1e9, 4.1e9))
    assert "The sheet has `3`" in faults(sheet)[0]
    if name == "cards.xlsx":  # It tells when it was exported, and this file is older.
        os.utime(pack.path / LUMEN, (1e9, 1e9))
    imported(sheet, prefer="sheet" if name == "cards.csv" else None)
    assert lumen(pack).health == 3
