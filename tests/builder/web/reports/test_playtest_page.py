"""The report, in headless Chromium."""

import json

import pytest

from builder.simulation.playtest.world import FOX, fan_pack, run
from hexadome_builder.printing.base import maps
from hexadome_builder.simulation.playtest.offer_recorder import play_recorded
from hexadome_builder.web.reports.charts import HEAT
from hexadome_builder.web.reports.playtest_page import write_report
from hexadome_builder.web.reports.replay_steps import sample_games
from hexadome_engine.common.values import Coord
from javascript import javascript

NAME = "</script><b id=planted>F&x</b>"


@pytest.fixture
def report(world, page, tmp_path):
    card = FOX.replace("name: Fox", f"name: '{NAME}'").replace("name: Bite", f"name: '{NAME}'")
    made = run(fan_pack(fox=card), worth=True, sweeps=("health=2..3",))
    page.goto(write_report(made, tmp_path / "out").as_uri())
    return made


def test_the_page_shows_the_figures_and_fits_a_phone(report, page):
    summary = report.json()
    fox = summary["characters"]["fox"]
    assert page.inner_text(".hero h2") == NAME
    assert page.locator("#planted").count() == 0
    assert page.text_content(".verdict") == fox["verdict"]

    row = page.locator(".row.own")
    ticks = row.locator("xpath=..").locator(".scale small")
    low, high = (int(tick.inner_text()) / 100 for tick in (ticks.first, ticks.last))
    track = row.locator(".track").bounding_box()
    for part, ends in ((".interval", fox["interval"]), (".band", summary["baseline"]["range"])):
        box = row.locator(part).bounding_box()
        shares = [(x - track["x"]) / track["width"] for x in (box["x"], box["x"] + box["width"])]
        assert [low + share * (high - low) for share in shares] == pytest.approx(ends, abs=0.01)

    stood = next(iter(summary["scenarios"].values()))["heat"]["stood"]
    hottest = Coord(*map(int, max(stood, key=stood.get).split(",")))
    reddest = page.locator("figure").first.locator(f"path[fill='{HEAT[-1]}']")
    corner = "M{:.2f} {:.2f}L".format(*maps.corners(hottest)[0])
    assert corner in reddest.get_attribute("d")

    page.set_viewport_size({"width": 340, "height": 700})
    assert page.evaluate(javascript("page-width")) == 340


def test_the_replay_steps_through_the_games_that_were_played(report, page):
    for index, sample in enumerate(sample_games(report.results)):
        page.select_option("#game", index=index)
        assert page.locator(".standee.character").count() == 4
        first = int(page.input_value(".scrubber input"))
        page.click(".next")
        page.keyboard.press("ArrowRight")
        page.click(".back")
        assert page.inner_text(".moment").startswith(f"Step {first + 2} of")
        page.click(".next-round")
        assert page.inner_text(".clock").startswith("Round 2")
        while page.is_enabled(".next-round"):
            page.click(".next-round")

        game, result, _ = play_recorded(sample.library, sample.match)
        fox = next(piece for piece in game.characters if piece.item.id == "fan/fox")
        verb = {fox.side: "wins", None: "draws"}.get(result.winner, "loses")
        assert sample.title.startswith(f"{NAME} {verb}")
        assert page.locator(".points").all_inner_texts() == [str(s.points) for s in game.sides]
        drawn = [each.get_attribute("data-at") for each in page.locator(".piece").all()]
        hexes = [game.grid.labels[piece.hex] for piece in game.pieces if piece.hex is not None]
        assert sorted(drawn) == sorted(hexes)
        assert page.locator(".ground").count() == len(game.ground)
        assert page.locator(".coordinates text:visible").count() == len(game.grid.hexes)
        assert NAME in page.inner_text(".sides")
        assert page.locator("#planted").count() == 0

    page.click(".play")
    page.locator(".moment", has_text="Step 2 of").wait_for()
    assert page.inner_text(".play") == "Pause"

    frames = [f for each in json.loads(page.text_content("#replays")) for f in each["frames"]]
    scoring = [frame for frame in frames if " scores " in json.dumps(frame["lines"])]
    assert scoring and not any("zone" in frame for frame in scoring)
    rolls = [line for frame in frames for line in frame["lines"] if " rolls " in line["runs"]]
    assert rolls and all("face" in line["runs"][-1] for line in rolls)
