"""Generated artwork for cards without a picture: an emblem on a glowing field of hexes.

Only `Random.random` is used, since Python promises the same numbers from it in every version.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from hexadome_builder.printing.base.colours import Palette
from hexadome_builder.printing.base.options import Box
from hexadome_builder.printing.cards.faces import Emblem
from hexadome_builder.printing.pdf.canvas import Canvas, Point, hexagon, polar

Facet = tuple[int, Sequence[Point]]
"""A tone from 0 (lightest) to 2, and a shape inside the unit hexagon."""

_ROOT_3 = math.sqrt(3)


def paint_field(
    canvas: Canvas, area: Box, centre: Point, reach: float, emblem: Emblem, palette: Palette
) -> None:
    """Hexes that are brightest and largest near the centre, and fade out beyond `reach`."""
    random = Random(f"field {emblem.seed}").random
    plain = emblem.style == "arena"
    radius = 3.0 if plain else 2.3 + 1.1 * random()
    wave = _rings if plain else _WAVES[int(random() * len(_WAVES))]
    phase = 0 if plain else random() * math.tau
    across, down = radius * _ROOT_3, radius * 1.5
    shades = len(palette.glow) - 1
    cells = defaultdict(list)
    for row in _steps(area.y - centre[1], area.bottom - centre[1], down):
        for column in _steps(area.x - centre[0], area.right - centre[0], across):
            x, y = (column + row % 2 / 2) * across, row * down
            glow = 1.12 - 0.72 * math.hypot(x, y) / reach + 0.2 * wave(x / reach, y / reach, phase)
            glow = min(max(glow + (0 if plain else 0.26 * (random() - 0.5)), 0.1), 1)
            size = radius * min(0.5 + 0.62 * glow, 0.94)
            cells[round(glow * shades)].append((centre[0] + x, centre[1] + y, size))
    with canvas.clipped(area):
        for shade, group in cells.items():
            canvas.hexagons(group, palette.glow[shade])


def paint_badge(
    canvas: Canvas, centre: Point, radius: float, emblem: Emblem, palette: Palette, low_ink: bool
) -> None:
    """The emblem in its hexagonal frame."""
    if low_ink:
        canvas.polygon(hexagon(centre, radius * 0.93), stroke=palette.strong, width=radius / 40)
    else:
        canvas.polygon(hexagon(centre, radius), palette.deep)
        canvas.polygon(hexagon(centre, radius * 0.9), palette.well, palette.accent, radius / 34)
        points = hexagon(centre, radius * 0.9)
        brackets = [
            [_towards(point, points[at - 1]), point, _towards(point, points[at - 5])]
            for at, point in enumerate(points)
        ]
        canvas.lines(brackets, palette.accent, radius / 13)
    paint_emblem(canvas, centre, radius * 0.72, emblem, palette, low_ink)


def paint_emblem(
    canvas: Canvas, centre: Point, radius: float, emblem: Emblem, palette: Palette, low_ink: bool
) -> None:
    facets = facets_of(emblem)
    with canvas.transformed((radius, 0, 0, radius, *centre)):
        for tone, colour in enumerate(palette.facets):
            shapes = [shape for its_tone, shape in facets if its_tone == tone]
            if low_ink:
                canvas.polygons(shapes, stroke=palette.strong, width=round(0.15 / radius, 3))
            else:
                canvas.polygons(shapes, colour)


def paint_seal(canvas: Canvas, centre: Point, radius: float, emblem: Emblem, ink: str) -> None:
    with canvas.transformed((radius, 0, 0, radius, *centre)):
        canvas.polygons([shape for _, shape in facets_of(emblem)], ink)


@lru_cache(maxsize=64)
def facets_of(emblem: Emblem) -> list[Facet]:
    random = Random(f"emblem {emblem.seed}").random
    return {"crest": _crest, "rosette": _rosette, "arena": _arena}[emblem.style](random)


def _crest(random: Callable[[], float]) -> list[Facet]:
    """Grown along one of several skeletons and mirrored, so it reads as a mask or a creature."""
    half = [
        tuple(_turned(point, 60 * sector) for point in triangle)
        for sector in range(3)
        for triangle in _sector(4)
    ]
    skeleton = _SKELETONS[int(random() * len(_SKELETONS))]
    way_up = 1 if random() < 0.75 else -1
    score = {}
    for one in half:
        x, y = _middle(one)
        score[one] = 0.2 * random() - skeleton(x, y * way_up)
    grown = sorted(half, key=score.__getitem__)[-int(27 + random() * 6) :]
    grown = [one for one in grown if sum(_adjacent(one, other) for other in grown) > 1]
    heights = [y for triangle in grown for _, y in triangle]
    centred = [[(x, y - (min(heights) + max(heights)) / 2) for x, y in one] for one in grown]
    extent = max(_hex_distance(*point) for one in centred for point in one) / (_ROOT_3 / 2)
    light = random() - 0.7
    facets: list[Facet] = []
    for shape in centred:
        triangle = [(x / extent, y / extent) for x, y in shape]
        x, y = _middle(triangle)
        tone = min(int(math.hypot(x, y - light) * 1.7 + random() * 0.9), 2)
        facets += [(tone, triangle), (tone, _mirrored(triangle))]
    return facets


def _rosette(random: Callable[[], float]) -> list[Facet]:
    """A random wedge, mirrored and rotated. Mirror symmetry rules out swastika-like shapes."""
    repeats, rows = (6, 5) if random() < 0.45 else (3, 4)
    wedge = [one for one in _sector(rows) if repeats == 3 or _bearing(_middle(one)) < 30.1]
    wedge.sort(key=lambda _: random())
    kept = wedge[: round(len(wedge) * 0.64)]
    # Tones run from light to dark, outwards or inwards, so that neighbours merge into shapes.
    kept.sort(key=lambda one: math.hypot(*_middle(one)) + 0.25 * random(), reverse=random() < 0.35)
    return [
        (index * 3 // len(kept), shape)
        for index, triangle in enumerate(kept)
        for shape in _reflections(triangle, repeats)
    ]


@lru_cache
def _reflections(triangle: tuple[Point, ...], repeats: int) -> list[tuple[Point, ...]]:
    return [
        tuple(_turned(point, 360 / repeats * turn) for point in shape)
        for shape in (triangle, _mirrored(triangle))
        for turn in range(repeats)
    ]


def _arena(_: Callable[[], float]) -> list[Facet]:
    """A zone of the board: a hex and its six neighbours."""
    around = [(1, hexagon(polar((0, 0), 0.63, 30 + 60 * side), 0.32)) for side in range(6)]
    return [(0, hexagon((0, 0), 0.32)), *around]


@lru_cache
def _sector(rows: int) -> Sequence[tuple[Point, ...]]:
    """The triangles between the unit hexagon's middle and its upper right side."""

    def point(up: int, right: int) -> Point:
        return right * _ROOT_3 / 2 / rows, -(up + right / 2) / rows

    cells = [(up, right) for up in range(rows) for right in range(rows - up)]
    return [(point(u, r), point(u + 1, r), point(u, r + 1)) for u, r in cells] + [
        (point(u + 1, r), point(u + 1, r + 1), point(u, r + 1))
        for u, r in cells
        if u + r < rows - 1
    ]


def _turned(point: Point, degrees: float) -> Point:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return round(point[0] * cos - point[1] * sin, 4), round(point[0] * sin + point[1] * cos, 4)


def _mirrored(shape: Sequence[Point]) -> list[Point]:
    return [(-x, y) for x, y in reversed(shape)]


def _bearing(point: Point) -> float:
    return math.degrees(math.atan2(point[0], -point[1]))


def _middle(triangle: Sequence[Point]) -> Point:
    (ax, ay), (bx, by), (cx, cy) = triangle
    return (ax + bx + cx) / 3, (ay + by + cy) / 3


def _adjacent(one: Sequence[Point], other: Sequence[Point]) -> bool:
    return math.dist(_middle(one), _middle(other)) < 0.16


def _towards(start: Point, end: Point) -> Point:
    return start[0] + (end[0] - start[0]) * 0.22, start[1] + (end[1] - start[1]) * 0.22


def _steps(low: float, high: float, step: float) -> range:
    return range(math.floor(low / step) - 1, math.ceil(high / step) + 1)


def _hex_distance(x: float, y: float) -> float:
    return max(abs(x), abs(x) / 2 + abs(y) * _ROOT_3 / 2)


def _rings(x: float, y: float, phase: float) -> float:
    return math.cos(_hex_distance(x, y) * 14 + phase)


_WAVES: Sequence[Callable[[float, float, float], float]] = (
    _rings,
    lambda x, y, phase: math.cos(math.atan2(y, x) * 6 + phase),
    lambda x, y, phase: math.cos((x * 0.5 + y * 0.866) * 11 + phase),
    lambda x, y, phase: math.cos((abs(x) * 0.866 - y * 0.5) * 12 + phase),
    lambda x, y, phase: math.cos(math.atan2(y, x) * 3 + math.hypot(x, y) * 7 + phase),
)

_SKELETONS: Sequence[Callable[[float, float], float]] = (
    lambda x, y: abs(y - 0.45 + 1.1 * x),
    lambda x, y: min(abs(y - 0.58 * x), abs(y + 0.58 * x)),
    lambda x, y: min(abs(_hex_distance(x, y) - 0.7) + max(-y - 0.35, 0), math.hypot(x, y)),
    lambda x, y: min(abs(y - 0.8 + 0.58 * x), abs(y + 0.05 + 0.58 * x)),
    lambda x, y: min(abs(x - 0.62) + max(y - 0.2, 0), abs(y - 0.55 + 0.58 * x)),
    lambda x, y: abs(x + 0.58 * abs(y) - 0.55),
    lambda x, y: 0.25 * _hex_distance(x, y) + max(0.34 - math.hypot(x - 0.38, y + 0.1), 0) * 2,
    lambda x, y: min(abs(y + 0.1 + 0.58 * x), math.hypot(x, y - 0.35) - 0.2),
)
"""Each gives a point's distance from the right half of a shape: a V, an X, a claw, horns..."""
