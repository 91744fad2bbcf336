"""Creating, renaming and deleting items and packs, and where the page may not write."""

import io
import json
import os
import shutil
import zipfile

import pytest
from PIL import Image

from builder.web.preview.sample_preview import BLACKOUT, LUMEN
from builder.web.studio.editor import LUMEN_KEY, Tab, contents, page_state
from hexadome_builder.checks import static_report
from hexadome_builder.checks.played.examples import run_examples
from hexadome_builder.common.data import data_folder
from hexadome_builder.common.diagnostics import errors_in
from hexadome_builder.packs import load_packs
from hexadome_builder.web.studio.forms.declaration import declaration

EXAMPLE = """name: Lumen walks
home: {lumen: [0, 0]}
away: {gata: [4, -2]}
play: [lumen]
script: [end]
expect: {damage: {lumen: 0}}
"""


def errors(*packs):
    return errors_in(static_report(load_packs(packs)))


def png():
    stream = io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(stream, "PNG")
    return stream.getvalue()


def test_every_kind_of_item_can_be_made_and_has_a_form(files, preview):
    """All of them with HEXADOME_WHOLE_STUDIO=1, and otherwise one that is made in each way."""
    every = [each["word"] for each in declaration()["newItems"]]
    for word in every if os.environ.get("HEXADOME_WHOLE_STUDIO") else ("minion", "team", "die"):
        made = preview.post("/create", {"word": word, "name": f"My {word}"})
        assert made.status == 200, (word, made.body)
        assert Tab(preview, made.json["item"]).ask("notes")
        preview.post("/history", "undo")


def test_a_copy_takes_a_free_id_and_brings_its_tactics(files, preview):
    made = preview.post("/create", {"word": "character", "name": "Lumen", "source": "core/gata"})
    assert made.json == {"item": "characters/lumen-2"}
    assert len(load_packs([files.pack]).library.tactics_of("night-shift/lumen-2")) == 4


def test_references_follow_a_rename_in_every_served_pack(files, start):
    files.edit(BLACKOUT, "character: lumen", "character: 'Lumen'  # hers")
    files.write("examples/walk.yaml", EXAMPLE)
    files.write("../more/pack.yaml", "{format: 1, id: more, name: More, requires: [night-shift]}")
    files.write("../more/characters/twin.yaml", "extends: night-shift/lumen\nname: Twin\n")
    preview = start(files.folder, name=files.pack.name)
    renamed = Tab(preview).post("/rename", {"item": LUMEN_KEY, "name": "Fiat Lux"})
    assert renamed.json == {"item": "characters/fiat-lux"}
    assert "character: fiat-lux  # hers" in files.read(BLACKOUT)
    assert "extends: night-shift/fiat-lux" in files.read("../more/characters/twin.yaml")
    assert ((files.pack / LUMEN).exists(), errors(files.pack)) == (False, [])
    assert not run_examples(load_packs([files.pack]).packs[0]).diagnostics


def test_changing_a_printed_name_keeps_the_files_that_used_it(files, start):
    files.edit(LUMEN, "name: Lumen", "name: Lady Light")
    files.edit(BLACKOUT, "character: lumen", "character: Lady Light")
    tab = Tab(start())
    tab.value["name"] = "Lord Light"
    tab.save()
    assert errors(files.pack) == []


def test_deleting_says_what_depends_on_it(preview):
    def users(key):
        found = json.loads(preview.ask(f"/dependants?item={key}").body)
        return {each["key"]: each["own"] for each in found}

    assert users("states/lit-up") == {LUMEN_KEY: False, "tactics/short-circuit": False}
    assert list(users(LUMEN_KEY).values()) == [True] * 4
    assert users("tactics/blackout") == {}


def test_a_shipped_pack_is_never_changed(files, start):
    preview, core = start(files.folder, name="core"), data_folder("content") / "core"
    before = contents(core)
    assert page_state(preview, "characters/gata")["file"] is None
    for path, body in (
        ("/value", {"item": "characters/gata", "base": {"health": 2}, "value": {"health": 3}}),
        ("/create", {"word": "state", "name": "Wet"}),
        ("/rename", {"item": "characters/gata", "name": "Cat"}),
        ("/delete", ["characters/gata"]),
    ):
        assert preview.post(f"{path}?pack=core", body).status == 409, path
    assert preview.ask("/upload?pack=core&name=a.png", png()).status == 409
    assert contents(core) == before


def test_an_upload_stays_in_the_pack_and_replaces_nothing(files, preview):
    files.write("art/me.png", "mine")

    def sent(name, data):
        response = preview.ask(f"/upload?name={name}", data)
        return json.loads(response.body)["file"] if response.status == 200 else response.status

    assert sent("../../me.png", png()) == "art/me-2.png"
    assert sent("me.png", png()) == "art/me-2.png", "the same picture is kept once"
    assert sent("pack.yaml", png()) == "art/pack.png"
    assert sent("notes.png", b"words") == 409
    assert files.read("art/me.png") == "mine"
    assert preview.ask("/upload?name=a.png", b"", {"Content-Length": f"{60 * 2**20}"}).status == 413
    for name in ("../pack.yaml", "pack.yaml", "art/me.png"):
        assert preview.ask(f"/picture?file={name}").status == 409


def test_the_home_page_makes_a_pack_opens_a_zip_and_searches(files, start, tmp_path):
    stranger = shutil.make_archive(str(tmp_path / "theirs"), "zip", files.pack)
    (tmp_path / "home").mkdir()
    preview = start(tmp_path / "home")
    made = preview.post("/new-pack", {"name": "Core", "character": "Éa"}).json
    assert made == {"pack": "core-2", "item": "characters/ea"}
    assert errors(tmp_path / "home" / "core-2") == []

    with open(stranger, "rb") as file:  # noqa: PTH123
        assert json.loads(preview.ask("/open-zip?name=x.zip", file.read()).body) == {
            "pack": "x.zip"
        }
    empty = io.BytesIO()
    zipfile.ZipFile(empty, "w").close()
    assert b"no pack.yaml" in preview.ask("/open-zip?name=y.zip", empty.getvalue()).body
    assert [path.name for path in (tmp_path / "home" / "received").iterdir()] == ["x.zip"]
    found = preview.ask("/?q=arc+LAMP").body.decode()
    assert ("pack=x.zip&amp;item=characters/lumen" in found, "gata" in found) == (True, False)


def test_a_sheet_is_imported_only_as_it_was_shown(files, preview):
    sheet = b"kind,id,health\ncharacter,lumen,5\n"
    plan = json.loads(preview.ask("/import?name=a.csv", sheet).body)
    assert "    health: 3 -> 5" in plan["lines"]
    preview.ask(f"/import?name=a.csv&agreed={plan['token']}", sheet.replace(b"5", b"6"))
    assert "health: 3" in files.read(LUMEN)
    preview.ask(f"/import?name=a.csv&agreed={plan['token']}", sheet)
    assert "health: 5" in files.read(LUMEN)


@pytest.mark.parametrize("path", ["/value", "/text", "/ask", "/create", "/delete", "/history"])
def test_a_body_of_the_wrong_form_is_refused(files, start, path):
    preview = start()
    assert {preview.ask(path, body).status for body in (b"", b"[]", b'{"item": 1}')} == {400}
