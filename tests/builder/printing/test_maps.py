from dataclasses import replace
from math import dist, sqrt
from xml.etree import ElementTree

import pytest

from hexadome_builder.packs import load_packs
from hexadome_builder.printing.base import maps
from hexadome_engine.common.values import Coord
from hexadome_engine.geometry.hexes import DIRECTIONS


@pytest.fixture(scope="module")
def assault():
    library = load_packs(["core"]).library
    return maps.scenario_map(library, library.scenarios["core/assault"])


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_neighbours_share_exactly_one_side(direction):
    own, other = maps.corners(Coord(0, 0), 10), maps.corners(Coord(*direction), 10)
    assert sum(dist(a, b) < 1e-9 for a in own for b in other) == 2


def test_q_grows_to_the_right_and_r_downwards():
    assert maps.centre(Coord(2, -1), 10) == pytest.approx((30, 0))
    assert maps.centre(Coord(0, 1), 10) == pytest.approx((0, 10 * sqrt(3)))


def test_a_scenario_shows_its_board(assault):
    picture = ElementTree.fromstring(maps.board_svg(assault))
    fills = [shape.get("fill") for shape in picture for _ in range(shape.get("d", "").count("Z"))]
    counts = [fills.count(fill) for fill in (maps.BLOCKED, maps.OBSTACLE, maps.SCORING, maps.ZONE)]
    assert counts == [28, 5, 7, 42]
    assert [shape.text for shape in picture if shape.text] == list("123456")
    assert picture.get("width") == "592.00"


def test_marks_are_text_and_never_markup(assault):
    drawing = replace(assault, marks={Coord(1, 1): maps.Mark("<&")}, coordinates=True)
    texts = [shape.text for shape in ElementTree.fromstring(maps.board_svg(drawing))]
    assert {"<&", "-9,0", "1,1"} <= set(texts)
