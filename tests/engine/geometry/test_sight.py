import json
from fractions import Fraction
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from hexadome_builder.packs import load_packs
from hexadome_engine.common.values import Coord
from hexadome_engine.geometry.hexes import distance, grid_of, mask_of
from hexadome_engine.geometry.sight import has_cover, sight

FIGURES = json.loads((Path(__file__).parents[2] / "figures/sight.json").read_text("utf-8"))["cases"]


@pytest.fixture(scope="module")
def library():
    return load_packs(["core"]).library


def judged(library, viewer, target, solid, obstacles):
    grid = grid_of(library.boards["core/hexadome"])
    stoppers, low = (mask_of(grid.index[at] for at in hexes) for hexes in (solid, obstacles))
    pair = grid.index[viewer], grid.index[target]
    return sight(grid, *pair, stoppers), has_cover(grid, *pair, stoppers, stoppers | low)


def test_the_known_figures(library):
    barriers = library.scenarios["core/assault"].terrain["core/barrier"]
    for case in FIGURES:
        viewer, target = Coord(*case["from"]), Coord(*case["to"])
        solid = [*library.boards["core/hexadome"].blocked, *map(Coord._make, case["characters"])]
        found = (distance(viewer, target), *judged(library, viewer, target, solid, barriers))
        assert found == (case["range"], case["sight"], case["cover"]), case


# The brute force works in cube coordinates times three, where a hex is the points that no other
# centre is nearer to. It cuts a line wherever it could cross an edge and looks at each piece.
CORNERS = [(2, -1, -1), (1, 1, -2), (-1, 2, -1), (-2, 1, 1), (-1, -1, 2), (1, -2, 1)]


def corners(at):
    return [(3 * at.q + x, 3 * at.r + y, -3 * (at.q + at.r) + z) for x, y, z in CORNERS]


def gaps(point):
    x, y, z = point
    return x - y, y - z, z - x


@cache
def crosses(start, end):
    """Whether a stretch of the line lies in the hex at the origin, or on its edge."""
    ends = list(zip(gaps(start), gaps(end), strict=True))
    if start == end or any(min(pair) > 3 or max(pair) < -3 for pair in ends):
        return False
    cuts = {Fraction(edge - a, b - a) for a, b in ends if a != b for edge in (-3, 3)}
    stops = sorted({0, 1} | {cut for cut in cuts if 0 < cut < 1})
    middles = (Fraction(low + high, 2) for low, high in pairwise(stops))
    return any(all(abs(a + t * (b - a)) <= 3 for a, b in ends) for t in middles)


def brute_force(viewer, target, solid, obstacles):
    def broken(i, j, hexes):
        return any(
            crosses(
                corners(Coord(viewer.q - at.q, viewer.r - at.r))[i],
                corners(Coord(target.q - at.q, target.r - at.r))[j],
            )
            for at in hexes
            if at not in (viewer, target)
        )

    seen = [sum(not broken(i, j, solid) for j in range(6)) for i in range(6)]
    quality = "clear" if 6 in seen else "limited" if max(seen) >= 2 else "blocked"
    screens = [at for at in (*solid, *obstacles) if distance(at, target) == 1]
    screened = all(any(broken(i, j, screens) for j in range(6)) for i in range(6) if seen[i] >= 2)
    return quality, quality != "blocked" and distance(viewer, target) >= 2 and screened


def test_sight_equals_a_brute_force_on_seeded_positions(library):
    coords = grid_of(library.boards["core/hexadome"]).coords
    random, met = Random(3), set()
    for _ in range(120):
        viewer, reach = random.choice(coords), random.choice((2, 4, 7, 18))
        target = random.choice([at for at in coords if 0 < distance(at, viewer) <= reach])
        apart = distance(viewer, target)
        between = [at for at in coords if distance(viewer, at) + distance(at, target) <= apart + 2]
        solid = random.sample(between, min(len(between), random.randint(1, 6)))
        obstacles = random.sample(between, 2)
        expected = brute_force(viewer, target, solid, obstacles)
        position = (viewer, target, solid, obstacles)
        assert judged(library, *position) == expected, position
        met.add(expected)
    assert len(met) == 5
