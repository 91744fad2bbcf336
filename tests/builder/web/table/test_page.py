"""The table in headless Chromium, played only by clicking."""

from random import Random

import pytest
from playwright.sync_api import expect

from builder.web.table.seats import GAMES, NAME, from_the_middle
from javascript import javascript


def open_table(page, room, **query):
    page.goto(room.server.link("table/", **query))


def click_through(page, random):
    """Clicks anything that is on offer, until the game is over. Gives the kinds of question."""
    topics = set()
    while (offer := page.evaluate(javascript("table-offers")))["topic"] != "ending":
        topics.add(offer["topic"])
        if offer["order"]:
            for selector in random.sample(offer["order"], len(offer["order"]) - 1):
                page.click(selector)
            page.click(".confirm")
        elif offer["targets"] or (offer["hexes"] and random.random() < 0.6):
            hexes = offer["targets"] or random.choices(offer["hexes"], k=8)
            page.click(f'[data-hex="{min(hexes, key=from_the_middle)}"]')
        else:
            page.click(random.choice(offer["buttons"] or [f'[data-hex="{offer["hexes"][0]}"]']))
        assert page.locator("#toast:visible").count() == 0, page.inner_text("#toast")
    return topics


def assert_shows_the_replays_ending(page, room):
    ending = room.assert_ends_as_its_replay(page.url.partition("game=")[2])
    assert page.locator(".points").all_inner_texts() == list(map(str, ending.points))


def test_a_short_game_from_the_lobby_to_its_replay(room, page, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 7)
    open_table(page, room)
    page.get_by_label("Scenario").select_option("fan/sprint")
    page.locator(".side-0 select").last.select_option("picked")
    page.get_by_role("button", name=NAME).click()
    page.get_by_role("button", name="Start the game").click()
    page.get_by_role("button", name="Let the bot finish my set-up").click()
    assert {"plan", "activation"} <= click_through(page, Random(1))
    assert_shows_the_replays_ending(page, room)
    assert NAME in page.inner_text(".sides")
    assert page.locator("#planted").count() == 0

    page.click(".scrubber .back")
    expect(page.locator(".latest")).not_to_contain_text("wins")
    page.set_viewport_size({"width": 340, "height": 700})
    assert page.evaluate(javascript("page-width")) == 340


def test_a_designer_sets_a_position_and_forces_a_die(room, page):
    open_table(page, room, sandbox="characters/fan/fox", pack="fan")
    page.click('[data-hex="1,0"]')
    page.get_by_role("button", name="Damage +1").click()
    expect(page.locator(".stepper b")).to_have_text("1")
    page.get_by_label("Add a state…").select_option("states/core/poisoned")
    expect(page.locator(".sides .token")).to_have_text("Poisoned")
    page.click('[data-hex="0,2"]')
    expect(page.locator("#toast")).to_have_text("0,2 is a blocked hex.")

    page.click('[data-label="fox"]')
    page.click('[data-action$="bite"]')
    expect(page.locator(".chance").first).to_contain_text("%")
    page.click('[data-hex="1,0"]')
    page.click('[data-thrown="0"]')
    page.locator("dialog .die", has=page.get_by_label("special")).first.click()
    expect(page.locator(".choice.lit")).to_contain_text("Dazzled")
    expect(page.locator(".in-focus img")).not_to_have_js_property("naturalWidth", 0)


@pytest.mark.skipif(not GAMES, reason="a long run: set HEXADOME_TABLE_GAMES")
def test_every_scenario_is_played_by_clicking(room, page):
    topics = set()
    for request in room.long_run():
        open_table(page, room, game=room.ask("games", request)["id"])
        topics |= click_through(page, Random(request["seed"]))
        assert_shows_the_replays_ending(page, room)
    print(sorted(topics))
