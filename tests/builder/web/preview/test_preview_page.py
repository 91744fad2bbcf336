"""The page itself, in a browser."""

import json
import re

import pypdfium2
import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from builder.web.preview.sample_preview import BLACKOUT, LUMEN, PATIENCE
from hexadome_builder.cli import main
from javascript import javascript

pytestmark = pytest.mark.usefixtures("two_defenders")
expect.set_options(timeout=PATIENCE * 1000)

BLACKOUT_CARD = '[id="card-tactics/blackout:tactic"]'
SCENARIO = "extends: core/assault\nname: Graveyard\n"


def loading(page):
    """A page's scripts are running once it listens for changes."""
    return page.expect_request("**/changes?*", timeout=PATIENCE * 1000)


def test_two_tabs_follow_saves_and_keep_their_place(files, preview, page):
    page.goto(preview.server.link())
    other = page.context.new_page()
    other.goto(f"{preview.address}?item=tactics/blackout&lang=es&tab=balance")
    cards = [tab.locator(f"{BLACKOUT_CARD} img") for tab in (page, other)]
    tick = page.get_by_label("Print Overcharge, tactic")
    tick.check()
    good = [card.get_attribute("src") for card in cards]
    assert good[0] != good[1]

    files.edit(BLACKOUT, "dazzled", "dazled")
    for tab, card, source in zip((page, other), cards, good, strict=True):
        expect(tab.locator(".finding .message")).to_have_text("There is no state dazled.")
        expect(tab.locator(f"{BLACKOUT_CARD} .ribbon")).to_be_visible()
        assert card.get_attribute("src") == source

    files.edit(BLACKOUT, "dazled", "stunned")
    for tab, card, source in zip((page, other), cards, good, strict=True):
        expect(card).not_to_have_attribute("src", source)
        expect(tab.locator(".finding, .ribbon")).to_have_count(0)
        assert card.evaluate(javascript("picture-width")) > 300
    expect(tick).to_be_checked()
    expect(tick).to_be_focused()

    preview.close()
    expect(page.locator("#offline")).to_contain_text("The studio has stopped")


def test_all_of_it_works_from_the_keyboard(preview, page):
    with loading(page):
        page.goto(preview.server.link())
    with loading(page):
        page.keyboard.press("j")
    expect(page.locator("h1")).to_have_text("Lumen")
    page.get_by_role("link", name="Balance").press("Enter")
    expect(page.locator(".odds tr.exact")).to_have_count(2)
    expect(page.locator(".rankings li").first).to_contain_text("Health 3")
    page.keyboard.press("l")
    expect(page.locator(".odds h2")).to_have_text("Lámpara de arco")
    expect(page.locator(".rankings li").first).to_contain_text("3")

    def tab_to(selector):
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab never reaches {selector}")

    tab_to(f"{BLACKOUT_CARD} .tick")
    page.keyboard.press("Space")
    with loading(page):
        page.keyboard.press("Escape")
    expect(page.locator("#section-states")).to_be_visible()
    expect(page.locator("#print")).to_contain_text(" 1 ")
    tab_to("#print")
    page.keyboard.press("Enter")
    expect(page.locator(".sheets img")).to_have_count(1)
    tab_to("#download")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.suggested_filename == "night-shift-es.pdf"
    (sheet,) = pypdfium2.PdfDocument(download.value.path().read_bytes())
    text = sheet.get_textpage().get_text_bounded()
    assert ("NS02" in text, "NS03" in text) == (True, False)


def test_a_click_on_the_map_shows_sight_and_cover(files, start, page):
    files.write("scenarios/graveyard.yaml", SCENARIO)
    address = start().server.link(item="scenarios/graveyard", tab="balance")
    with loading(page):
        page.goto(address)
    page.locator('[data-hex="0,7"]').click()
    expect(page.locator("#board-help")).to_contain_text("Seen from 0,7.")
    page.locator('[data-hex="2,4"]').click(modifiers=["Shift"])
    expect(page.locator("#legend")).to_contain_text("Character")

    arguments = ["sight", "assault", "--from=0,7", "--character=2,4", "--format", "json"]
    hexes = json.loads(CliRunner().invoke(main, arguments).stdout)["hexes"]
    shown = dict(page.locator("[data-free]").evaluate_all(javascript("hex-readouts")))
    assert shown.pop("0,7") == "0,7: you are here"
    words = {"clear": "clear sight", "limited": "limited sight", "blocked": "no sight"}
    for at, says in shown.items():
        assert says.startswith(f"{at}: range {hexes[at]['range']}, {words[hexes[at]['sight']]}")
        assert ("in cover" in says) == hexes[at]["cover"]
    assert len(shown) == len(hexes) - 5, "all but the five barriers"

    for key in ("ArrowRight", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#readout")).to_have_text("3,3: you are here")
    page.locator('[data-hex="2,2"]').click()
    expect(page.locator("#readout")).to_contain_text("nobody can stand here")

    files.write("scenarios/graveyard.yaml", SCENARIO + "terrain: {barrier: [[3, 3]]}\n")
    expect(page.locator("#board-help")).to_contain_text("Click a hex")


def test_html_in_a_pack_is_only_text_and_a_phone_shows_all(files, start, page):
    name = "<i id=x>\"'&{{7*7}}"
    written = json.dumps(name)
    files.write("pack.yaml", f"format: 1\nid: night-shift\nname: {written}\n")
    files.edit(LUMEN, "name: Lumen", f"name: {written}")
    files.edit(LUMEN, "en: Arc Lamp", f"en: {written}")
    files.write("terrain/wall.yaml", f"name: {written}\nobstacle: true\n")
    files.write("scenarios/graveyard.yaml", f"extends: core/assault\nname: {written}\n")
    files.write("states/odd.yaml", f"name: Odd\n{written}: {'long' * 50}\n")
    preview = start()
    page.set_viewport_size({"width": 360, "height": 740})
    for query in ("", "?item=characters/lumen", "?item=scenarios/graveyard&from=0,0"):
        page.goto(preview.server.link())
        page.goto(preview.address + query)
        expect(page.locator("h1")).to_have_text(name)
        expect(page.locator(".finding").first).to_contain_text(name)
        assert page.locator("#x").count() == 0
        assert page.evaluate(javascript("page-width")) == 360
        for control in ("#print", "#languages", ".pill"):
            expect(page.locator(control)).to_be_in_viewport(ratio=0.99)


@pytest.mark.usefixtures("quick_bots")
def test_a_playtest_shows_progress_and_can_be_stopped_for_its_report(files, preview, page):
    with loading(page):
        page.goto(preview.server.link(item="tactics/blackout", tab="balance"))
    page.get_by_label("How many games").select_option("10000")
    page.get_by_role("button", name="Run playtest").click()
    expect(page.locator("progress")).to_have_attribute("value", re.compile("^[1-9]"))
    assert preview.post("/playtest", {"item": "characters/lumen"}).status == 409
    page.keyboard.press("Enter")
    expect(page.locator("#playtest")).to_contain_text("games, stopped early")
    expect(page.locator("#playtest .verdict")).to_contain_text("Blackout. In place of")

    with page.expect_popup() as report:
        page.get_by_role("link", name="Open the full report").click()
    expect(report.value.locator("body")).to_contain_text("Blackout")

    files.edit(BLACKOUT, "dazzled", "dazled")
    expect(page.locator("#playtest")).to_contain_text("The pack has changed since")
    expect(page.locator("#play")).to_be_disabled()
    assert b"Mend the pack" in preview.post("/playtest", {}).body
