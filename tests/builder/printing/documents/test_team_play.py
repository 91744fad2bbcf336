"""Team play's booklets, score sheets and tokens, read back from their PDFs."""

import math
import re

import pytest

from builder.printing.documents.reading import printed, write_pack
from hexadome_builder.packs import load_packs
from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.options import PAPERS, PrintOptions
from hexadome_builder.printing.documents import MAKERS
from hexadome_builder.printing.documents.booklets import mission_maps
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.simulation.sight.sight_map import SightMap
from hexadome_builder.simulation.sight.terminal import terminal_map
from hexadome_builder.wording import Wording
from hexadome_engine.common.values import Coord

MANIFEST = "{format: 1, id: fan, name: Fan Pack, requires: [team-play, team-play-tabletop]}"
GOLD_RUSH = """
    extends: team-play/front-line
    name: Gold Rush
    rounds: 3
    format: trios
    mission:
      markers: [[3, 3], [-4, 1], [0, -4]]
      layouts: [{die: [1, 2, 3, 4, 5, 6], zone: "2"}]
      steal-on: 4
      secondaries: 1
      stone:
        - {die: [1, 2, 3], markers: [1], points: 17}
        - {die: [4, 5, 6], markers: [2, 3], points: 9}
"""
RAID = """
    extends: team-play-tabletop/last-breath
    name: Raid
    width: 61
    depth: 40
    zone-depth: 9
    mission: {markers: [[-20, 7], [11, -3], [0, 0]]}
"""


@pytest.fixture(scope="module")
def fan(tmp_path_factory):
    files = {
        "pack.yaml": MANIFEST,
        "formats/trios.yaml": "{name: Trios, characters: 3, command-points: 5}",
        "scenarios/gold-rush.yaml": GOLD_RUSH,
        "battles/raid.yaml": RAID,
        "objectives/vendetta.yaml": "{name: Vendetta, scoring: [{count: damage, per: 7}]}",
    }
    return write_pack(tmp_path_factory.mktemp("fan"), files)


@pytest.fixture(scope="module")
def booklet(fan):
    return printed("missions.pdf", fan)


@pytest.fixture(scope="module")
def tabletop():
    return load_packs(["team-play-tabletop"]).packs[0]


def diamonds(document, page, numbers):
    """Where each number is printed in white on a marker's colour, the largest first."""
    picture, colour = document.picture(page, 6), bytes.fromhex(maps.MARKER[1:])

    def is_on_a_marker(box):
        x, y = box.centre
        pixel = picture.getpixel((round((x - box.height * 0.7) * 6), round(y * 6)))
        return math.dist(pixel, colour) < 30

    found = ([box for box in document.find(page, n) if is_on_a_marker(box)] for n in numbers)
    return [max(boxes, key=lambda box: box.height).centre for boxes in found]


def test_a_fans_booklet_has_all_that_its_mission_draws_on(fan, booklet):
    for objective in fan.library.secondaries("hexadome"):
        assert objective.name.in_language("en") in booklet.text
    for words in ("Each player takes 3 characters", "starts with 5", "Hold and Destroy", "is ours"):
        assert words in booklet.text
    assert not re.search("Lending|No repeats|Entering|wounds|Raid", booklet.text)
    page = booklet.pages[booklet.bookmarks()["Gold Rush"]]
    for words in (
        "For four players: Trios.",
        "picks 1 secondary",
        "steals it on a 4+",
        "ends after round 3",
        "1, 2 or 3 marker 1 17 points",
        "4, 5 or 6 markers 2 and 3 9 points each",
        "zones 2 and 5",
        "You always have cover",
        "roll a D3",
        "Stand-in",
    ):
        assert words in page
    assert "zones 1 and 4" not in page


def test_the_booklet_says_who_has_each_trait(booklet):
    # Of the core box's characters, only these two have health 5.
    # The pack requires no expansion, but its players may bring their characters.
    shipped = load_packs(shipped_examples=False).library.characters.values()
    tough = sorted((c.name.in_language("en") for c in shipped if c.health >= 5), key=str.lower)
    assert len(tough) > 2 and f"Tough 5+ {', '.join(tough)} " in booklet.text


def test_markers_are_drawn_on_their_hexes(booklet):
    first, *others = diamonds(booklet, booklet.bookmarks()["Gold Rush"], "123")
    seen = [(x - first[0], y - first[1]) for x, y in others]
    # From 3,3 to -4,1 and to 0,-4, in columns and rows of flat-topped hexes.
    steps = [(-7 * 1.5, -5.5 * math.sqrt(3)), (-3 * 1.5, -8.5 * math.sqrt(3))]
    scale = seen[0][0] / steps[0][0]
    for (x, y), (across, down) in zip(seen, steps, strict=True):
        assert (x, y) == pytest.approx((across * scale, down * scale), abs=0.4)


def test_the_table_is_drawn_to_scale_and_measured_from_its_edges(fan):
    document = printed("missions-tabletop.pdf", fan)
    page = document.bookmarks()["Raid"]
    assert "Marker 1: 10½” from the left, 13” from the top." in document.pages[page]
    assert "61” by 40”" in document.pages[page]
    first, second, middle = diamonds(document, page, "123")
    scale = (middle[0] - first[0]) / 20
    assert first[1] - middle[1] == pytest.approx(-7 * scale, abs=0.4)
    assert second == pytest.approx((middle[0] + 11 * scale, middle[1] + 3 * scale), abs=0.4)


def test_quarters_are_drawn_as_the_rulings_cut_them(monkeypatch):
    pack, drawn = load_packs(["team-play"]).packs[0], []
    monkeypatch.setattr(
        mission_maps.drawings, "board_picture", lambda drawing, *_, **__: drawn.append(drawing)
    )
    job = Job(pack, Wording(pack), PrintOptions())
    list(mission_maps.layouts(job, pack.library.scenarios["team-play/last-breath"]))
    fills = drawn[0].fills
    # Zones 1 and 4 are at the foot and the head of column 0.
    cut = {at for at in fills if at.q == 0 or at.q + 2 * at.r == 0}
    assert {at for at in fills if fills[at] == maps.PAPER} == cut
    assert fills[Coord(2, 2)] == fills[Coord(-2, -2)] != fills[Coord(-2, 4)] == fills[Coord(2, -4)]


def test_a_score_sheet_has_a_place_for_everything_that_scores(fan):
    (page,) = printed("score-sheets.pdf", fan).pages
    assert re.findall(r"Round (\d)", page) == list("123123")
    assert page.count("At the end of") == 2 * 4
    for words in ("Player", "Captain", "Command points", "Named, and running count"):
        assert page.count(words) == 4
    assert "on a 1, 2 or 3, marker 1 (17 points)" in page
    assert "Vendetta" in page


def test_tokens_cover_the_markers_the_captains_and_each_players_command_points(tmp_path):
    files = {
        "pack.yaml": MANIFEST,
        "formats/trios.yaml": "{name: Trios, characters: 3, command-points: 5}",
        "scenarios/gold-rush.yaml": GOLD_RUSH,
    }
    text = printed("tokens.pdf", write_pack(tmp_path, files)).text
    assert "terrain there. 1 2 3 Team play" in text
    assert text.count("Captain") == 4
    assert (text.count("1 Command"), text.count("3 Command")) == (4 * 3, 4)


@pytest.mark.parametrize("language", ["en", "es", "fr"])
def test_a_tabletop_pack_prints_nothing_of_the_hexadome(tabletop, language):
    job = Job(tabletop, Wording(tabletop, language), PrintOptions())
    if language == "en":
        made = {name for name, make in MAKERS.items() if "tabletop" in name or make(job)}
        assert made - {"reference.pdf", "tokens.pdf"} == {n for n in MAKERS if "tabletop" in n}
    names = [name for name in MAKERS if "tabletop" in name]
    names += ["reference.pdf", "tokens.pdf"] * (language == "en")
    documents = [printed(name, tabletop, language) for name in names]
    assert [len(each.pages) for each in documents[:2]] == [6, 3]
    foreign = r"Aristeia|HexaDome|Underdog|Core Box|\b[Ff]rags?\b|Capit|[Cc]aptain|\bhex(es)?\b"
    assert re.findall(foreign, " ".join(each.text for each in documents)) == []


def test_the_fullest_mission_keeps_to_one_page_in_a_long_language(tmp_path):
    files = {"pack.yaml": MANIFEST, "scenarios/copy.yaml": "extends: team-play/front-line"}
    pack = write_pack(tmp_path, files)
    assert len(printed("score-sheets.pdf", pack, "fr", paper=PAPERS["a5"]).pages) == 1
    (page,) = printed("scenarios.pdf", pack, "fr", paper=PAPERS["letter"]).pages
    assert "Pour quatre joueurs : Deux contre deux." in page


def test_a_pack_with_one_secondary_gets_a_booklet_of_that_alone(tmp_path):
    objective = "{name: Vendetta, scoring: [{count: damage, per: 7}]}"
    pack = write_pack(tmp_path, {"pack.yaml": MANIFEST, "objectives/vendetta.yaml": objective})
    text = printed("missions.pdf", pack).text
    assert "1 point for every 7" in text
    assert "Headhunter" not in text


def test_sight_lists_the_markers(fan):
    drawing = maps.scenario_map(fan.library, fan.library.scenarios["fan/gold-rush"])
    shown = terminal_map(SightMap(drawing, Coord(3, 3), []))
    assert "* marker 1 at 3,3: you are on it" in shown
    assert "* marker 2 at -4,1: range 9," in shown
    assert shown.count("*") == 2 * 3
