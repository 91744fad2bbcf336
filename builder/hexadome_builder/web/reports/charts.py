"""The page's charts as positions along an axis, and its heat maps."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import ceil, floor, sqrt
from typing import NamedTuple

from hexadome_builder.printing.base import maps
from hexadome_builder.simulation.playtest.metrics import Json
from hexadome_engine.geometry.hexes import grid_of
from hexadome_engine.model.library import Library

HEAT = ("#fbfaf7", "#fef3d6", "#fde0a6", "#fcc57c", "#f9a25c", "#f27c48", "#e3543c", "#c92a36")
"""From nothing to the most. It darkens all the way, so it needs no sense of colour."""
_STEPS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.25, 0.5)
_MOST_STEPS = 5


class Axis(NamedTuple):
    low: float
    high: float
    ticks: Sequence[float] = ()

    def at(self, value: float) -> str:
        return f"{100 * (value - self.low) / (self.high - self.low):.2f}%"

    def over(self, interval: Sequence[float]) -> str:
        """As CSS."""
        return f"left:{self.at(interval[0])};width:{self.at(self.low + interval[1] - interval[0])}"


def axis_for(rows: Iterable[Json | None], *also: float) -> Axis:
    """With round ends, and room for every row's interval."""
    values = [*also, *(end for row in rows if row for end in row["interval"])]
    low, high = min(values), max(values)
    for step in _STEPS:
        first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
        if last - first <= _MOST_STEPS:
            break
    ticks = [n * step for n in range(first, max(last, first + 1) + 1)]
    return Axis(ticks[0], ticks[-1], ticks)


def axis_from_zero(values: Iterable[float]) -> Axis:
    return Axis(0, 1.04 * max(values, default=0) or 1)


def map_of(library: Library, id: str) -> maps.Map:
    scenario = library.scenarios[id]
    drawing = maps.scenario_map(library, scenario)
    markers = enumerate(scenario.mission.markers if scenario.mission else (), start=1)
    return replace(drawing, marks={**{at: maps.Mark(str(n)) for n, at in markers}, **drawing.marks})


def heat_map(library: Library, scenario: str, counts: Mapping[str, int]) -> str:
    """An SVG. Shades go by the square root, or a few hexes would leave the rest blank."""
    drawing = map_of(library, scenario)
    most = max(counts.values(), default=1)
    fills = {
        coord: HEAT[ceil((len(HEAT) - 1) * sqrt(counts.get(str(coord), 0) / most))]
        for coord in grid_of(drawing.board).coords
    }
    return maps.board_svg(replace(drawing, fills=fills))
