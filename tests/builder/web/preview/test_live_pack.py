"""The preview keeps up with the files, whatever happens to them."""

import itertools
import shutil
import threading
import zipfile

import pypdfium2
import pytest

from builder.web.preview.sample_preview import BLACKOUT, LUMEN, codes, picture, states
from hexadome_builder.web.preview import file_watcher, live_pack
from hexadome_builder.web.preview.live_pack import LivePack

FAR_TOO_LONG = "flavor: " + "On and on it goes. " * 150 + "\n"


def health(page):
    good = page.snapshot.entries["characters/lumen"].good
    return good and good.item.health


def is_well(page):
    return set(states(page).values()) == {"current"} and not page.findings


def test_a_save_changes_its_own_card_and_no_other(files, preview):
    before = preview.until(is_well)
    files.edit(LUMEN, "health: 3", "health: 4")
    after = preview.until(lambda page: health(page) == 4)
    assert picture(after) != picture(before)
    assert picture(after, "tactics/blackout") == picture(before, "tactics/blackout")
    assert after.now.saved.key == "characters/lumen"


def test_a_save_by_rename_or_in_two_halves_is_followed(files, preview):
    text = files.read(LUMEN)
    files.write("characters/.lumen.yaml.tmp", text.replace("health: 3", "health: 4"))
    (files.pack / "characters/.lumen.yaml.tmp").replace(files.pack / LUMEN)
    good = picture(preview.until(lambda page: health(page) == 4 and is_well(page)))

    (files.pack / LUMEN).unlink()
    preview.until(lambda page: "characters/lumen" not in page.snapshot.entries)
    files.write(LUMEN, text[:70])
    half = preview.until(lambda page: "characters/lumen" in page.snapshot.entries)
    assert (picture(half), states(half)["characters/lumen"]) == (good, "outdated")
    files.write(LUMEN, text)
    preview.until(lambda page: health(page) == 3 and is_well(page))


@pytest.mark.parametrize(
    ("path", "old", "new", "held_up"),
    [
        (BLACKOUT, "dazzled", "dazled", {"blackout"}),
        (BLACKOUT, "number:", FAR_TOO_LONG + "number:", {"blackout"}),
        (BLACKOUT, "number:", "art: art/none.png\nnumber:", {"blackout"}),
        ("states/lit-up.yaml", "name:", "nmae:", {"lit-up", "lumen", "short-circuit"}),
        ("pack.yaml", "name:", "nmae:", "all"),
    ],
    ids=["loading", "overflow", "picture", "an item that others name", "manifest"],
)
def test_an_error_keeps_the_last_good_cards(files, preview, path, old, new, held_up):
    before, text = preview.until(is_well), files.read(path)
    files.edit(path, old, new)
    outdated = {k for k in states(before) if held_up == "all" or k.split("/")[1] in held_up}
    # The saved file shows first, and the cards that need it a moment later.
    after = preview.until(
        lambda page: {key for key, state in states(page).items() if state == "outdated"} == outdated
    )
    assert after.findings[0].severity == "error"
    assert after.short(after.findings[0].span.file) == path
    assert all(picture(after, key) == picture(before, key) for key in before.gallery.pictures)
    files.write(path, text)
    preview.until(is_well)


def test_the_last_good_card_can_be_seen_in_another_language(files, preview):
    files.edit(LUMEN, "speed: 4", "speeed: 4")
    english = preview.until(lambda page: page.findings)
    spanish = preview.until(lambda page: True, lang="es")
    assert picture(spanish) != picture(english)
    assert states(spanish)["characters/lumen"] == "outdated"


def test_files_are_added_renamed_and_removed(files, preview):
    files.write("minions/new/moth.yaml", "name: Moth\nhealth: 1\ndefense: [black]\n")
    preview.until(lambda page: "minions/moth" in page.gallery.pictures)
    (files.pack / BLACKOUT).rename(files.pack / "tactics/lights-out.yaml")
    page = preview.until(lambda page: "tactics/lights-out" in page.gallery.pictures)
    assert "tactics/blackout" not in page.snapshot.entries

    (files.pack / "tactics/lights-out.yaml").unlink()
    page = preview.until(lambda page: codes(page) == ["tactic-count"])
    assert states(page)["characters/lumen"] == "current", "it shows while it lacks tactics"


def test_the_folder_goes_away_and_comes_back(files, preview):
    before = preview.until(is_well)
    shutil.copytree(files.pack, files.folder / "copy")
    shutil.rmtree(files.pack)
    gone = preview.until(lambda page: "is gone" in page.snapshot.trouble)
    assert "is gone" in gone.html()

    (files.folder / "copy").rename(files.pack)
    assert picture(preview.until(is_well)) == picture(before)
    files.edit(LUMEN, "health: 3", "health: 4")
    preview.until(lambda page: health(page) == 4)


def test_a_pack_that_is_broken_from_the_start(files, start):
    manifest = files.read("pack.yaml")
    (files.pack / "pack.yaml").unlink()
    files.edit(LUMEN, "speed: 4", "speeed: 4")
    preview = start()
    assert "There is no pack.yaml here." in preview.ask("/").body.decode()
    files.write("pack.yaml", manifest)
    preview.until(lambda page: page.snapshot.entries)
    assert b"once the errors are mended" in preview.ask("/?item=characters/lumen").body
    files.edit(LUMEN, "speeed: 4", "speed: 4")
    preview.until(is_well)


def test_a_required_pack_appears_changes_and_breaks(files, start):
    files.edit("pack.yaml", "[core]", "[core, lamps]")
    files.edit(BLACKOUT, "dazzled", "lamps/glare")
    preview = start()
    assert "missing-pack" in codes(preview.until(lambda page: True))

    state = "../lamps/states/glare.yaml"
    files.write(state, "name: Glare\nred:\n  passive: [modify: {attribute: speed, by: -1}]\n")
    files.write("../lamps/pack.yaml", "{format: 1, id: lamps, name: Lamps}")
    first = picture(preview.until(is_well), "tactics/blackout")
    files.edit(state, "Glare", "Dazzle")
    second = preview.until(lambda page: picture(page, "tactics/blackout") != first)
    files.edit(state, "speed", "sped")
    broken = preview.until(lambda page: page.findings)
    assert broken.short(broken.findings[0].span.file) == "lamps/states/glare.yaml"
    assert picture(broken, "tactics/blackout") == picture(second, "tactics/blackout")


def test_a_zip_is_followed_too(files, start):
    def zip_up():
        with zipfile.ZipFile(files.folder / "pack.zip", "w") as archive:
            for path in files.pack.rglob("*.yaml"):
                archive.write(path, path.relative_to(files.folder))

    zip_up()
    preview = start(files.folder / "pack.zip")
    preview.until(lambda page: health(page) == 3)
    files.edit(LUMEN, "health: 3", "health: 4")
    zip_up()
    preview.until(lambda page: health(page) == 4)


def test_saved_print_options_are_followed(files, preview):
    coloured = picture(preview.until(is_well))
    files.write("../hexadome.yaml", "low-ink: true\n")
    outlined = picture(preview.until(lambda page: picture(page) != coloured))
    files.write("../hexadome.yaml", "low-ink: true\npaper: leter\n")
    page = preview.until(lambda page: page.now.notices)
    assert "Did you mean `letter`?" in page.now.notices[0]
    assert picture(page) == outlined


def test_litter_and_idleness_cause_no_work(files, preview):
    revision = preview.until(is_well).revision
    files.write("characters/.lumen.yaml.swp", "x")
    files.write(".git/index", "x")
    assert not preview.live.wait_for_change(revision, 0.8)


def test_a_crash_is_shown_and_the_next_save_is_followed(files, preview, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(live_pack, "read", lambda *_: 1 / 0)
        files.edit(LUMEN, "health: 3", "health: 4")
        page = preview.until(lambda page: "division by zero" in page.snapshot.trouble)
        assert set(states(page).values()) == {"outdated"}
    files.edit(LUMEN, "health: 4", "health: 3")
    preview.until(is_well)


def test_without_pango_cards_are_shown_as_text(start, no_pictures):
    html = start().ask("/").body.decode()
    assert "brew install pango" in html
    assert "Gain 2 movement points." in html
    assert "/card?" not in html


def test_the_full_check_adds_what_takes_longer_to_find(files, start):
    shutil.rmtree(files.pack / "characters")
    shutil.rmtree(files.pack / "tactics")
    shutil.rmtree(files.pack / "states")
    example = "name: Wrong\nhome: {gata: [0, 0]}\naway: {parvati: [1, 0]}\nscript: []\n"
    files.write("examples/wrong.yaml", example + "expect: {damage: {parvati: 2}}\n")
    preview = start(full_checks=True)
    page = preview.until(lambda page: not page.now.check.is_running)
    assert page.now.check.failure == ""
    (error,) = [finding for finding in page.findings if finding.severity == "error"]
    assert page.short(error.span.file) == "examples/wrong.yaml"
    assert error not in page.snapshot.findings


def test_a_language_that_the_pack_brings_is_offered(files, preview):
    files.write("locales/pt-BR.yaml", "card-speed: Velocidade\n")
    page = preview.until(lambda page: page.language == "pt-BR", lang="pt-BR")
    assert picture(page) != picture(preview.until(lambda page: True))
    assert 'href="/?lang=pt-BR"' in page.html()


def test_the_pdf_has_a_save_that_the_watcher_has_not_seen(files):
    live = LivePack(files.pack, files.folder / "hexadome.yaml", full_checks=False)
    live._reload(())
    files.edit(BLACKOUT, "Blackout", "Brownout")
    pdf = pypdfium2.PdfDocument(live.pdf(["tactics/blackout:tactic"], "en", {}))
    assert "brownout" in pdf[0].get_textpage().get_text_bounded().lower()


def test_a_save_is_seen_on_a_drive_that_reports_none(files, monkeypatch):
    monkeypatch.setattr("watchfiles.watch", lambda *_, **__: itertools.repeat(set(), 100))
    found = file_watcher.changes(lambda: file_watcher.Watched([files.pack]), threading.Event())
    assert next(found) == set()
    files.edit(BLACKOUT, "Blackout", "Lights Out")
    assert next(found) == {files.pack.resolve() / BLACKOUT}


def test_no_page_is_kept_waiting_once_the_studio_stops(preview):
    live = preview.live
    preview.close()
    assert live.wait_for_change(live.revision, 0)
