"""The table in headless Chromium, played only by clicking."""

from random import Random
from typing import get_args

import pytest
from msgspec import convert, structs
from playwright.sync_api import expect

from builder.web.table.seats import GAMES, NAME, PACKS, from_the_middle
from hexadome_builder.simulation.games.matches import play_match
from hexadome_builder.simulation.replays.saved_games import library_as_saved
from hexadome_builder.web.table.new_tables import GameRequest, new_table
from hexadome_engine.bots.random_bot import RowdyBot
from hexadome_engine.state.questions import Topic
from javascript import javascript


def open_table(page, room, **query):
    page.emulate_media(reduced_motion="reduce")
    page.set_viewport_size({"width": 1000, "height": 620})
    page.goto(room.server.link("table/", **query))


def click_through(page, random, until=lambda topics: False):
    """Clicks anything that is on offer, until the game is over. Gives the kinds of question."""
    topics = set()
    while (offer := page.evaluate(javascript("table-offers")))["topic"] != "ending":
        if until(topics):
            break
        assert offer["refusal"] is None
        topics.add(offer["topic"])
        if offer["order"]:
            clicks = [*random.sample(offer["order"], len(offer["order"]) - 1), ".confirm"]
        elif offer["targets"] or (offer["hexes"] and random.random() < 0.6) or not offer["buttons"]:
            hexes = offer["targets"] or random.choices(offer["hexes"], k=8)
            clicks = [f'[data-hex="{min(hexes, key=from_the_middle)}"]']
        else:
            clicks = [random.choice(offer["buttons"])]
        for selector in clicks:
            # Unforced, each click would first wait for two frames to be drawn.
            page.click(selector, force=selector.startswith("[data-hex"))
    return topics


@pytest.fixture
def cards_as_text(monkeypatch):
    """As without Pango. Rendering them would take most of a game's time."""
    monkeypatch.setattr("hexadome_builder.web.table.routes.card_picture", lambda *_: None)


def assert_shows_the_replays_ending(page, room):
    ending = room.assert_ends_as_its_replay(page.url.partition("game=")[2])
    assert page.locator(".points").all_inner_texts() == list(map(str, ending.points))


@pytest.mark.usefixtures("cards_as_text")
def test_a_short_game_from_the_lobby_to_its_replay(room, page):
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
@pytest.mark.usefixtures("cards_as_text")
def test_every_scenario_is_played_by_clicking(room, page):
    for request in room.long_run():
        open_table(page, room, game=room.ask("games", request)["id"])
        click_through(page, Random(request["seed"]))
        assert_shows_the_replays_ending(page, room)


class Listener(RowdyBot):
    def __init__(self, seed, topics):
        super().__init__(seed, 0)
        self.topics = topics

    def choose(self, question, look):
        self.topics.append(question.topic)
        return super().choose(question, look)


@pytest.mark.skipif(not GAMES, reason="a long run: set HEXADOME_TABLE_GAMES")
@pytest.mark.usefixtures("cards_as_text")
def test_every_kind_of_question_is_answered_by_clicking(room, page):
    """Some are rare, so bots look for a game that asks each, and people take it over there."""
    shelf, wanted = room.tables.shelves.open(PACKS), set(get_args(Topic))
    requests = list(room.long_run())
    for seed in range(1000):
        request = requests[seed % len(requests)] | {"seed": seed, "draft": seed % 4 == 0}
        request["players"] = ["person"] * len(request["players"])
        saved, asked = new_table(convert(request, GameRequest), shelf), []
        bots = [Listener(seed, asked)] * len(saved.players)
        game, _ = play_match(library_as_saved(saved.content, shelf.library), saved.match(), bots)
        for topic in sorted(wanted & set(asked)):
            taken = structs.replace(saved, answers=game.answers[: asked.index(topic)])
            open_table(page, room, game=room.tables.add(taken))
            wanted -= click_through(page, Random(seed), until=lambda topics: topics - {"cover"})
        if not wanted:
            break
    assert wanted == set()
