"""The forms, in a browser. HEXADOME_WHOLE_STUDIO=1 also rebuilds the hard characters."""

import os
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from builder.web.client import PATIENCE
from builder.web.preview.sample_preview import BLACKOUT, LUMEN
from builder.web.studio.editor import LUMEN_KEY
from builder.web.studio.form_filler import FormFiller, saved
from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.games.mechanics import mechanics
from hexadome_builder.web.studio.files.editing import EditedFile
from hexadome_builder.web.studio.forms.published_items import shipped

expect.set_options(timeout=PATIENCE * 1000)
long = pytest.mark.skipif(not os.environ.get("HEXADOME_WHOLE_STUDIO"), reason="takes a minute")


@pytest.fixture(autouse=True)
def no_power_profile(page):
    page.context.route("**/power?*", lambda route: route.fulfill(status=404))


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def in_english(value):
    if isinstance(value, dict):
        kept = {k: in_english(v) for k, v in value.items() if k not in ("stand-in", "accept")}
        return value.get("en", kept)
    return [in_english(each) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize(
    "id",
    [
        "core/hexx3r",
        pytest.param("smoke-and-mirrors/taowu", marks=long),
        pytest.param("smoke-and-mirrors/kozmo", marks=long),
        pytest.param("soldiers-of-fortune/laxmee", marks=long),
    ],
)
def test_a_published_character_is_rebuilt_through_the_forms_alone(id, tmp_path, start, page):
    (pack,) = (each for each in shipped() if ("characters", id) in each.files)
    published = EditedFile(SimpleNamespace(loaded=pack), f"characters/{id.partition('/')[2]}")
    (tmp_path / "home").mkdir()
    page.goto(start(tmp_path / "home").server.link(), wait_until="networkidle")
    page.locator("#new-pack").click()
    button(page, "Create").click()
    page.wait_for_selector(".step")
    wanted = in_english(published.value) | {"name": "Rookie", "number": "MP01"}
    FormFiller(page).record((), published.record, wanted)
    saved(page)
    rebuilt = load_packs([tmp_path / "home" / "my-pack"]).library.characters["my-pack/rookie"]
    assert mechanics(rebuilt) == mechanics(published.file.item)


def test_a_change_outlasts_the_server_and_the_tab(files, start, page):
    preview = start()
    page.goto(preview.server.link(item=LUMEN_KEY))
    page.wait_for_selector(".step")
    page.context.route("**/value?*", lambda route: route.abort())
    button(page, "More: Health").click()
    expect(page.locator("#notices")).to_contain_text("Your change is kept here")
    other = page.context.new_page()
    page.close()
    assert "health: 3" in files.read(LUMEN)
    other.context.unroute("**/value?*")
    files.edit(LUMEN, "health: 3", "health: 6")
    other.goto(f"{preview.address}?item={LUMEN_KEY}")
    expect(other.locator("#notices td")).to_have_text(["4", "6"])
    button(other, "Keep mine").click()
    expect(other.get_by_label("Health", exact=True)).to_have_value("4")
    assert "health: 4" in files.read(LUMEN)
    other.reload()
    button(other, "Undo").click()
    expect(other.get_by_label("Health", exact=True)).to_have_value("6")


def test_a_step_is_mended_found_in_plain_words_nested_and_moved(files, start, page):
    files.write(
        BLACKOUT,
        "name: B\nwhen: my-activation\ndo:\n  - impose: {state: dazled, who: self}  # ow\n",
    )
    page.goto(start().server.link(item="tactics/blackout"))
    button(page, "Use Dazzled").click()
    expect(page.locator(".step .sentence")).to_have_text("Impose Dazzled on yourself.")
    button(page, "+ Add a step").click()
    page.locator("dialog input").fill("cure")
    page.keyboard.press("Enter")
    button(page, "Put inside…").click()
    FormFiller(page).pick("You may")
    button(page, "Move up").last.click()
    expect(page.locator(".step .sentence")).to_have_count(3)
    saved(page)
    steps = files.read(BLACKOUT).partition("do:\n")[2]
    assert "may" in steps.splitlines()[0]
    assert steps.endswith("  - impose: {state: dazzled, who: self}  # ow\n")


def test_terrain_is_painted_on_the_map(files, start, page):
    files.write("scenarios/yard.yaml", "name: Yard\nboard: hexadome\nscoring: []\n")
    page.goto(start().server.link(item="scenarios/yard"))
    for brush, hexes in (("Barrier", ["1,0", "2,-1", "3,0", "1,1"]), ("Smoke", ["1,0"])):
        button(page.locator("#brushes"), brush).click()
        for each in hexes:
            page.locator(f'[data-hex="{each}"]').click()
    button(page.locator("#brushes"), "Scoring zone").click()
    page.locator('[data-hex="0,6"]').click()
    saved(page)
    yard = load_packs([files.pack]).library.scenarios["night-shift/yard"]
    assert yard.terrain == {"core/barrier": ((2, -1), (1, 1)), "core/smoke": ((1, 0),)}, (
        "3,0 is blocked"
    )
    assert yard.scoring_zone.starts == "1"
