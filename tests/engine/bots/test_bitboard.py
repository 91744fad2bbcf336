"""The bots' regions say what the engine's own geometry does."""

import pytest

from botgames import shipped
from hexadome_engine.bots.bitboard import bitboard_of
from hexadome_engine.geometry import sight
from hexadome_engine.geometry.hexes import grid_of

GRID = grid_of(shipped().boards["core/hexadome"])
CHART = bitboard_of(GRID)


def test_growing_a_hex_gives_its_neighbours_even_at_the_edge():
    for index in GRID.hexes:
        grown = CHART.grown(CHART.bit[index]) & CHART.board
        assert set(CHART.hexes(grown)) == {index, *GRID.neighbours[index]}


@pytest.mark.parametrize("index", [0, 57, 135, 270])
def test_rings_and_watchers(index):
    ring = {other for other in GRID.hexes if 3 <= GRID.distance[index][other] <= 8}
    assert set(CHART.hexes(CHART.ring(index, 3, 8))) == ring
    seeing = {i for i in GRID.hexes if sight.sight(GRID, i, index, GRID.blocked) != "blocked"}
    assert set(CHART.hexes(CHART.watchers(index))) == seeing
