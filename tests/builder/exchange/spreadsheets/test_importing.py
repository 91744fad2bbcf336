"""Sheets go out and come back with no loss, and a bad one changes nothing."""

import csv
import datetime
import io
import json
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

from builder.checks.drafts import LUMEN, SAMPLE, Draft, hexadome
from builder.exchange.spreadsheets.importing import SAVED, exported, faults, imported, lumen
from hexadome_builder.cli import main
from hexadome_builder.common.data import data_folder
from hexadome_builder.simulation.games.mechanics import mechanics
from hexadome_builder.wording import Wording
from hexadome_builder.wording.transcript import transcript

NOVA = (
    "Name,Initiative,Speed,Energy,Health,Defense,Brawn,Agility\n"
    "Nóva,5,4,5,3,Green + Blue,none,orange\n"
)


def workbook(*rows, edit=None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if edit:
        edit(book.active)
    book.save("in.xlsx")
    return Path("in.xlsx")


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@pytest.mark.parametrize("source", [data_folder("content") / "core", SAMPLE.parent / "twenty"])
def test_a_round_trip_changes_no_byte(source, suffix):
    shutil.copytree(source, "copy", ignore=shutil.ignore_patterns("examples"))
    document = imported(exported("copy", f"out.{suffix}"), "copy")
    assert document == {"diagnostics": [], "changes": [], "written": False}


@pytest.mark.parametrize(
    ("source", "suffix"),
    [(data_folder("content") / "smoke-and-mirrors", "csv"), (SAMPLE.parent / "twenty", "xlsx")],
)
def test_a_sheet_alone_brings_the_cards_back(source, suffix):
    shutil.copytree(source, "copy", ignore=shutil.ignore_patterns("examples"))
    sheet, was = exported("copy", f"out.{suffix}"), Draft("copy").load()
    shutil.rmtree("copy/characters")
    shutil.rmtree("copy/tactics")
    imported(sheet, "copy")
    now = Draft("copy").load()
    assert [item.id for item in now.items] == [item.id for item in was.items]
    for old, new in zip(was.items, now.items, strict=True):
        assert mechanics(new) == mechanics(old)
        assert transcript(new, Wording(now, "fr")) == transcript(old, Wording(was, "fr"))
        assert getattr(new, "number", None) == getattr(old, "number", None)


def test_only_the_changed_values_are_rewritten(sample):
    sample.edit("health: 3", "Health:   3   # tough enough?").edit(
        "      - impose: {state: lit-up", "      # the point of her\n      - impose: {state: lit-up"
    )
    file = sample.path / LUMEN
    before = file.read_text(encoding="utf-8").replace("\n", "\r\n")
    file.write_bytes(before.encode("cp1252"))
    text = exported("night-shift", "out.csv").read_text(encoding="utf-8")
    edits = [("5,4,5,3,", "5,4,5,4,"), ("2 to 5", "2 to 6"), ("Fusée", "Étoile")]
    for old, new in [*edits, ("state: lit-up, who: target", "state: marked, who: target")]:
        text = text.replace(old, new)
    changes = imported(text)["changes"]
    for old, new in [("3   #", "4   #"), ("2-5", "2-6"), edits[2], ("lit-up", "marked")]:
        before = before.replace(old, new)
    assert file.read_bytes() == before.encode("cp1252")
    assert changes[0] == {
        "file": "night-shift/characters/lumen.yaml",
        "kind": "character",
        "id": "lumen",
        "action": "update",
        "fields": [{"field": "health", "old": "3", "new": "4"}],
    }


@pytest.mark.parametrize(
    "data",
    [
        NOVA.encode("utf-8-sig"),
        NOVA.replace(",", ";").encode("cp1252"),
        NOVA.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        ("sep=;\nMy cards, second draft\n;;\n" + NOVA.replace(",", ";") + ";;;\n").encode(),
        NOVA.replace(",3,", ',"3,0",').replace(",", ", ", 7).encode(),
        (NOVA + "# Average,5,4,5,3,,,\n").encode(),
    ],
)
def test_a_designers_own_sheet_however_it_was_saved(sample, data):
    (warning,) = (each for each in imported(data)["diagnostics"] if each["code"] != "bad-encoding")
    assert (warning["severity"], warning["code"]) == ("warning", "tactic-count")
    nova = sample.load().library.characters["night-shift/nova"]
    assert nova.name.in_language("en") == "Nóva"
    assert (nova.health, nova.defense, nova.brawn) == (3, ("core/green", "core/blue"), ())
    assert imported(data)["changes"] == []


def test_a_sheet_in_another_windows_encoding_is_read_and_the_guess_is_shown(sample):
    found = imported(NOVA.replace("Nóva", "Paweł Żółć").encode("cp1250"))["diagnostics"]
    assert "bad-encoding" in [each["code"] for each in found]
    characters = sample.load().library.characters.values()
    assert "Paweł Żółć" in [each.name.in_language("en") for each in characters]


def test_stacked_tables_name_a_new_character_by_its_name(sample):
    imported(
        f"{NOVA}\nkind,character,name,cost,dice,range\nattack,Nóva,Zap,2,red,1-3\n\n"
        "character,name,when,do\n"
        'Nóva,Blackout,my-activation,"draw: {}\ngain: {action-points: 1}"\n'
    )
    library = sample.load().library
    assert library.characters["night-shift/nova"].attacks["zap"].range == (1, 3)
    (tactic,) = library.tactics_of("night-shift/nova")
    assert (tactic.id, len(tactic.do)) == ("night-shift/nova-blackout", 2)
    assert len(library.tactics_of("night-shift/lumen")) == 4


def test_an_empty_cell_takes_an_optional_field_away(sample):
    imported("id,flavor,flavor (es),flavor_fr,name (fr)\nsecond-wind,,,,\n")
    tactic = sample.load().library.tactics["night-shift/second-wind"]
    assert (tactic.flavor, list(tactic.name.by_language)) == (None, ["en", "es"])


def test_a_variant_keeps_only_what_differs(sample):
    sheet = "id,extends,health,speed\ngata,core/gata,3,5\ntwin,lumen,3,\nlumen,,4,4\n"
    imported(sheet)
    written = {
        id: [line.partition("  #")[0] for line in lines if line and not line.startswith("#")]
        for id in ("gata", "twin")
        for lines in [(sample.path / f"characters/{id}.yaml").read_text("utf-8").splitlines()]
    }
    assert written == {
        "gata": ["extends: core/gata", "health: 3"],
        "twin": ["extends: lumen", "health: 3"],
    }
    imported("kind,character,id,cost\naction,gata,freerun,1\n")
    gata = sample.load().library.characters["core/gata"]
    assert (gata.actions["freerun"].cost, gata.actions["misdirection"].cost) == (1, 1)
    assert imported(exported("night-shift", "out.csv"))["changes"] == []


RISKY = [
    "=SUM(A1)",
    "+1 Card",
    "-2 Energy",
    "@home",
    "1:30",
    "3-4",
    "May 5",
    "TRUE",
    "#REF!",
    "'=x",
]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_risky_text_stays_text_and_comes_back(sample, suffix):
    names = [*RISKY, "<r><t>&</t></r>", "_x0041_", "'Tis", "Name", "12", "'12"]
    for index, name in enumerate(names):
        fields = {
            "name": name,
            "number": f"{index + 200:04}",
            "when": "my-activation",
            "do": "draw",
        }
        sample.write(f"tactics/t{index}.yaml", json.dumps(fields))
    sheet = exported("night-shift", f"out.{suffix}")
    if suffix == "csv":
        rows = list(csv.DictReader(io.StringIO(sheet.read_text(encoding="utf-8-sig"))))
        assert {f"'{name}" for name in RISKY} <= {row["name"] for row in rows}
        assert "'0200" in {row["number"] for row in rows}
    else:
        tab = openpyxl.load_workbook(sheet)["Tactics"]
        cells = [cell for row in tab.iter_rows(min_row=2) for cell in row if cell.value]
        assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}
        assert "=SUM(A1)" in [cell.value for cell in cells]
    for index in range(len(names)):
        (sample.path / f"tactics/t{index}.yaml").unlink()
    imported(sheet, prefer="sheet")
    tactics = [each for each in sample.load().items if each.id.startswith("night-shift/t")]
    assert [tactic.name.in_language("en") for tactic in tactics] == names
    assert tactics[0].number == "0200"


@pytest.mark.parametrize(
    "cell", ["03-Jan", "Mar-01", "1-mars", "3-ene", "01/03/2026", "3.1.26", "2026-01-03 00:00:00"]
)
def test_a_range_that_became_a_date_is_read_with_a_warning(sample, cell):
    (warning,) = imported(f"id,range\narc-lamp,{cell}\n")["diagnostics"]
    assert "read as 1-3" in warning["message"]
    assert lumen(sample).attacks["arc-lamp"].range == (1, 3)


def test_lost_zeros_are_no_change(sample):
    sample.edit("NS01", "009")
    assert imported("id,number\nlumen,9\n")["changes"] == []
    (warning,) = imported("id,number\nlumen,99\n")["diagnostics"]
    assert "'099" in warning["help"]
    assert imported("id,number\nlumen,'98\n")["diagnostics"] == []
    assert lumen(sample).number == "98"


def test_a_workbooks_own_types_and_merged_cells(sample):
    def edit(tab):
        tab.merge_cells("A1:E1")
        tab.merge_cells("B3:B4")

    rows = [["Draft 2"], ["name", "character", "number", "range", "needs sight", "cost"]]
    rows += [["Blackout", "Lumen", 777], ["Overcharge", None, "NS03"]]
    rows += [["Flare", None, None, datetime.date(2026, 3, 1), True, 3.0]]
    imported(workbook(*rows, edit=edit))
    deck = sample.load().library.tactics_of("night-shift/lumen")
    assert sorted(tactic.number for tactic in deck) == ["777", "NS03", "NS04", "NS05"]
    flare = lumen(sample).actions["flare"]
    assert (flare.range, flare.needs_sight, flare.cost) == ((1, 3), True, 3)


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("id,health\nlumen,many\n", ["cell B2", "whole number"]),
        ("id,speed,health\nlumen,5,0\n", ["cell C2", "at least 1"]),
        ("id,speed,health\nlumen,5,\n", ["row 2", "lacks `health`"]),
        ("id,dice\narc-lamp,red oragne\n", ["cell B2", "`orange`"]),
        ("id,dice\narc-lamp,red red red red\n", ["cell B2", "4 red dice"]),
        ("id,do\nblackout,damage: {who: target}\n", ["cell B2", "target"]),
        ("id,do\nblackout,draw: {tactics: 1\n", ["cell B2", "bracket"]),
        ("id,speed,helth\nlumen,5,4\n", ["cell C1", "Did you mean `health`"]),
        ("id,speed,Speed\nlumen,5,4\n", ["cell C1", "cell B1"]),
        ("id,speed\nlumen,5\nLumen,3\n", ["row 3", "also in row 2"]),
        ("name,speed\nLumne,5\n", ["row 2", "lacks `initiative`"]),
        ("id,speed,cost\nlumen,5,2\n", ["cell C2", "row of its own"]),
        ("id,name\nlumen,Lumen, the Bright\n", ["row 2", "more cells"]),
        ("id,name,flavor\nsecond-wind,Second W", ["row 2", "fewer cells"]),
        ('id,name\nlumen,"Lu\nblackout,B\n', ["row 2", "quote"]),
        ("id,name\nlumen,#NAME?\n", ["cell B2", "formula failed"]),
        ("kind,name,character,cost\nattack,Zap,lumne,1\n", ["cell C2", "`lumen`"]),
        ("kind,id\nweapon,zap\n", ["cell A2", "`attack`"]),
        ("just,some\nwords,here\n", ["No row of headings"]),
        ("id,name\nlumen,猫\n", ["cell B2", "fonts can't print"]),
        ("id,name\n", ["no row below"]),
        ("", ["No row of headings"]),
        (b"PK\x03\x04 and no more", ["damaged"]),
        (b"\xd0\xcf\x11\xe0 from 1997", [".xlsx"]),
    ],
)
def test_a_fault_is_placed_and_nothing_is_written(sample, sheet, words):
    (fault,) = faults(sheet)
    assert [word for word in words if word not in fault] == []


def test_every_bad_row_is_told_and_the_good_one_waits(sample):
    found = faults("id,cost,copies\narc-lamp,2,\nflare,x,\nblackout,,0\n")
    assert [fault[:10] for fault in found] == ["In cell B3", "In cell C4"]


@pytest.mark.parametrize(
    ("value", "words"),
    [("=A1&B1", "result was not saved"), (datetime.time(1, 30), "date or a time")],
)
def test_a_workbooks_cell_that_cannot_be_trusted(sample, value, words):
    (fault,) = faults(workbook(["id", "flavor"], ["second-wind", value]))
    assert "cell B2 of Sheet" in fault
    assert words in fault


def test_a_shared_value_is_left_to_its_file(sample):
    sample.edit("brawn: [blue]", "brawn: &both [blue]").edit("[orange, yellow]", "*both")
    (fault,) = faults("id,brawn\nlumen,red\n")
    assert "without changing something else" in fault


def test_a_new_card_does_not_take_over_a_name_in_use(sample):
    sample.write("tactics/duck.yaml", "extends: swerve\nname: Duck\ncharacter: null\n")
    (fault,) = faults("name,when,do\nSwerve,my-activation,draw\n")
    assert "would come to mean this one" in fault


def with_sheet_xml(old, new):
    source = zipfile.ZipFile(io.BytesIO(workbook(["id", "speed"], ["lumen", 5]).read_bytes()))
    with zipfile.ZipFile("in.xlsx", "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            data = source.read(name)
            assert old in data or "sheet1" not in name
            target.writestr(name, data.replace(old, new) if "sheet1" in name else data)
    return Path("in.xlsx")


END = b"</sheetData>"
WIDE = b"".join(b'<row r="%d"><c r="XFD%d"><v>1</v></c></row>' % (n, n) for n in range(3, 30))


@pytest.mark.parametrize(
    "cells",
    [
        b'<row r="30000"><c r="A30000"><v>1</v></c></row>',
        WIDE,
        b'<row r="2000"><c r="XFD2000"><v>1</v></c></row>',
        b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>',
    ],
    ids=["far", "wide", "a-gigabyte", "last-cell"],
)
def test_a_workbook_that_would_fill_the_memory_is_refused(sample, cells):
    (fault,) = faults(with_sheet_xml(END, cells + END))
    assert "over a limit" in fault


def test_a_far_column_is_read_or_refused(sample):
    imported(workbook(["id", *[None] * 300, "speed"], ["lumen", *[None] * 300, 5]))
    imported(f"id{',' * 300}health\nlumen{',' * 300}4\n")
    assert (lumen(sample).speed, lumen(sample).health) == (5, 4)
    (fault,) = faults(f"id,speed{',' * 1000}health\nlumen,5{',' * 1000}2\n")
    assert "1,000 columns" in fault
    sheet = workbook(["id", "speed"], ["lumen", 5, *[None] * 300, 2])
    (warning,) = imported(sheet)["diagnostics"]
    assert "cell KQ2 of Sheet: This column has no heading" in warning["message"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'ref="A1:B2"', b'ref="A1:A1"'),
        (b'ref="A1:B2"', b'ref="A1:XFD1048576"'),
        (END, END + b'<mergeCells><mergeCell ref="D1:XFD1048576"/></mergeCells>'),
    ],
)
def test_what_a_workbook_says_of_its_size_is_not_believed(sample, old, new):
    imported(with_sheet_xml(old, new))
    assert lumen(sample).speed == 5


@pytest.mark.parametrize(
    ("flags", "answer", "status", "speed"),
    [([], "y\n", 0, 5), ([], "n\n", 0, 4), ([], "", 2, 4), (["--dry-run", "--yes"], "", 0, 4)],
)
def test_it_shows_the_change_and_asks(sample, flags, answer, status, speed):
    Path("in.csv").write_text("id,speed,Notes\nlumen,5,faster\n")
    result = CliRunner().invoke(main, ["import", "in.csv", *flags], input=answer)
    assert "Character Lumen\n    speed: 4 -> 5\n" in result.stdout
    assert "`Notes` is not imported" in result.stdout
    assert (result.exit_code, lumen(sample).speed) == (status, speed)


def test_export_replaces_a_sheet_only_when_told_to(sample):
    Path("out.csv").write_text("my formulas")
    assert "--force" in hexadome("export", "night-shift", "out.csv").stderr
    assert Path("out.csv").read_text() == "my formulas"
    assert hexadome("export", "night-shift", "out.csv", "--force", "--separator=;").exit_code == 0
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbfkind;id;")


def test_an_ods_file_with_merged_cells_is_not_read_as_empty_ones(sample):
    (fault,) = faults(SAVED / "merged.ods")
    assert "merged down a column" in fault


def test_a_new_step_leaves_comments_on_their_lines(sample):
    steps = "do:  # all\n  # first\n  - draw: {}  # one\n  - gain: {action-points: 1}  # two\n"
    sample.write("tactics/jog.yaml", f"name: Jog\nwhen: my-activation\n{steps}")
    imported('id,do\njog,"draw: {}\ngain: {movement-points: 1}\ngain: {action-points: 2}"\n')
    steps = steps.replace("1}", "2}").replace("one\n", "one\n  - gain: {movement-points: 1}\n")
    assert (sample.path / "tactics/jog.yaml").read_text().endswith(steps)


@pytest.mark.parametrize(
    ("headings", "row", "count", "last"),
    [
        ("name,health", "Junk {},lots", 1, "over 1,000 cards and abilities"),
        ("name,kind", "Junk {},rubbish", 101, "the rest of it was not checked"),
    ],
)
def test_a_sheet_of_junk_is_not_read_to_its_end(sample, headings, row, count, last):
    found = faults("\n".join((headings, *map(row.format, range(1500)))))
    assert (len(found), last in found[-1]) == (count, True)
