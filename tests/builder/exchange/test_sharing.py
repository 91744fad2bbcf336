"""What `share` writes opens on another computer, and tells nothing about this one."""

import json
import shutil
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from pillow_heif import register_heif_opener

from builder.checks.drafts import Draft, hexadome
from builder.printing.documents.reading import Document
from hexadome_builder.exchange.pages.gallery_page import UnusablePlaytest, verdicts_in
from hexadome_builder.exchange.sharing import pack_zip
from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.games.mechanics import joint_fingerprint

QUICK = ("--games", 0, "--jobs", 1)
SCRIPT = "<script>x</script>"
DRAWING = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
    ' inkscape:export-filename="{}/lamp.png" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'
)
FOLDER = Path("dist/share/night-shift")


def playtest_of(pack, folder="dist/playtest/night-shift"):
    lumen = {"id": "night-shift/lumen", "name": "Lumen", "verdict": "strong"}
    report = {
        "fingerprints": {"night-shift": joint_fingerprint(pack.items)},
        "characters": {"lumen": {**lumen, "win_rate": 0.614, "games": 1000}},
    }
    return Draft(folder).write("playtest.json", json.dumps(report)).path / "playtest.json"


def test_a_shared_pack_is_whole_searchable_and_names_no_local_path(sample, no_documents, page):
    here = Path.cwd()
    sample.write("art/lamp.svg", DRAWING.format(here)).write("LICENSE.txt", "Ours.")
    sample.edit("name: Lumen", "name: Lumen\nart: {file: art/lamp.svg, artist: Ana Ruiz}")
    sample.edit("Blackout", f"Bláckout {SCRIPT}", "tactics/blackout.yaml")
    sample.write("dist/night-shift/en/tts/night-shift.json", f"file:///{here}").write(
        "art/unused.png", ""
    )
    Draft(".").write("hexadome.yaml", "export: tts")
    playtest_of(sample.load())
    assert hexadome("share", sample.path.resolve(), *QUICK).exit_code == 0

    files = {path.suffix: path for path in FOLDER.glob("night-shift-1.0.0.*")}
    assert sorted(files) == [".html", ".jpg", ".pdf", ".zip"] and not (FOLDER / "tts").exists()
    with ZipFile(files[".zip"]) as archive:
        zipped = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
    assert {name for name in zipped if not name.endswith(".yaml")} == {
        "art/lamp.svg",
        "LICENSE.txt",
    }
    for data in (*zipped.values(), *(path.read_bytes() for path in FOLDER.iterdir())):
        assert here.name.encode() not in data
    unchanged = hexadome("diff", sample.path, files[".zip"], "--format", "json")
    # Only the drawing differs, which has lost the path.
    assert [each["id"] for each in json.loads(unchanged.stdout)["items"]] == ["night-shift/lumen"]
    with Image.open(files[".jpg"]) as picture:
        assert picture.width > picture.height > 800

    page.goto(Path(shutil.copy(files[".html"], "alone.html")).resolve().as_uri())
    text = page.inner_text("body")
    assert SCRIPT in text and "Ana Ruiz" in text and "[" not in text
    assert "strong" in text and "61% of 1000" in text
    for words, found in (("blackout", "Bláckout"), ("ARC  range", "Lumen"), ("zebra", None)):
        page.fill("#search", words)
        shown = page.locator("article:visible h3").all_inner_texts()
        assert [title.split()[0] for title in shown] == ([found] if found else [])
    assert page.locator("#nothing").is_visible()
    with page.expect_download() as download:
        page.click("text=Download the PDF")
    assert "Arc Lamp" in Document(Path(download.value.path()).read_bytes()).text


def test_a_pack_with_an_error_is_not_shared(sample):
    result = hexadome("share", sample.edit("speed", "speeed").path, *QUICK)
    assert (result.exit_code, "speeed" in result.stdout, Path("dist").exists()) == (1, True, False)


@pytest.mark.parametrize("address", ["file:///home/me/tts", "/home/me/tts", "C:\\tts"])
def test_a_local_address_for_the_simulator_is_refused(sample, address):
    result = hexadome("share", sample.path, "--tts-url", address)
    assert (result.exit_code, "web address" in result.stderr) == (2, True)


def test_verdicts_are_taken_only_for_the_cards_that_were_tested(sample):
    file = playtest_of(sample.load())
    assert verdicts_in(file, sample.edit("name: Lumen", "name: Lux").load())[0].verdict == "strong"
    with pytest.raises(UnusablePlaytest, match="Playtest it again"):
        verdicts_in(file, sample.edit("health: 3", "health: 4").load())
    file.write_text("[1]")
    with pytest.raises(UnusablePlaytest, match="is not a playtest"):
        verdicts_in(file, sample.load())


def test_a_review_shows_both_versions_and_calls_out_the_number(sample, page):
    shutil.copytree(sample.path, "old")
    sample.edit("health: 3", "health: 4").write(
        "characters/gata.yaml", "extends: core/gata\nhealth: 4"
    )
    (sample.path / "tactics/overcharge.yaml").rename(sample.path / "tactics/renamed.yaml")
    result = hexadome("diff", "old", sample.path, "--html", "changes.html")
    assert "both versions are numbered 1.0.0" in result.stderr
    page.goto(Path("changes.html").resolve().as_uri())
    assert "numbered 1.0.0" in page.inner_text("header") and "Gata" in page.inner_text("header")
    assert page.locator("article h3").all_inner_texts() == ["Lumen (NS01)", "Gata (004)"]
    for card in page.locator("article").all():
        old, new = card.locator("img").all()
        assert old.get_attribute("src") != new.get_attribute("src")
        assert old.bounding_box()["y"] == new.bounding_box()["y"]
    assert page.locator("del, ins").all_inner_texts() == ["3", "4", "2", "4"]
    assert hexadome("diff", "old", sample.edit("1.0.0", "1.1.0", "pack.yaml").path).stderr == ""


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "heic", "avif", "tiff"])
def test_a_shared_photo_is_upright_and_does_not_say_where_it_was_taken(sample, suffix):
    register_heif_opener()
    exif, photo = Image.Exif(), f"art/me.{suffix}"
    exif[Base.Orientation], exif[Base.Artist] = 6, "Jane Private"
    exif.get_ifd(IFD.GPSInfo)[GPS.GPSLatitude] = (43.0, 21.0, 0.0)
    (sample.path / "art").mkdir(exist_ok=True)
    Image.new("RGB", (90, 60), "red").save(sample.path / photo, exif=exif.tobytes())
    assert b"Jane Private" in (sample.path / photo).read_bytes()
    sample.write("minions/me.yaml", f"{{name: Me, health: 1, defense: [], art: {photo}}}")
    (pack,) = load_packs([sample.path]).packs
    shared = ZipFile(BytesIO(pack_zip(pack))).read(f"night-shift/{photo}")
    with Image.open(BytesIO(shared)) as picture:
        assert picture.size == (60, 90)
        assert IFD.GPSInfo not in picture.getexif()
    assert b"Jane Private" not in shared
