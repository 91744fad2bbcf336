"""Writes shapes straight to PDF, which costs a fraction of laying them out as HTML or SVG."""

import contextlib
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain

from hexadome_builder.printing.base.colours import channels
from hexadome_builder.printing.base.options import Box

Point = tuple[float, float]


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def hexagon(centre: Point, radius: float) -> list[Point]:
    return [polar(centre, radius, 60 * corner) for corner in range(6)]


def corners(box: Box) -> list[Point]:
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


def chamfered(box: Box, cut: float) -> list[Point]:
    """A rectangle without its corners."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return [
        *((left + cut, top), (right - cut, top), (right, top + cut), (right, bottom - cut)),
        *((right - cut, bottom), (left + cut, bottom), (left, bottom - cut), (left, top + cut)),
    ]


def rounded(box: Box, radius: float) -> list[Point]:
    inner = corners(box.grown(-min(radius, box.width / 2, box.height / 2)))
    reach = inner[0][0] - box.x
    return [
        polar(corner, reach, 90 * (at - 1) + 15 * step)
        for at, corner in enumerate(inner)
        for step in range(7)
    ]


def circle(centre: Point, radius: float) -> list[Point]:
    return [polar(centre, radius, 6 * step) for step in range(60)]


class Canvas:
    """Coordinates are the caller's: it sets the matrix that maps them to the page."""

    def __init__(self) -> None:
        self._operators: list[str] = []

    def polygons(
        self,
        shapes: Iterable[Sequence[Point]],
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 0.25,
    ) -> None:
        path = " h ".join(map(_path, shapes))
        if path and (fill or stroke):
            paint = "b" if fill and stroke else "f" if fill else "s"
            self._operators.append(f"{_inks(fill, stroke, width)} {path} {paint}")

    def polygon(
        self,
        points: Sequence[Point],
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 0.25,
    ) -> None:
        self.polygons([points], fill, stroke, width)

    def lines(
        self, lines: Iterable[Sequence[Point]], stroke: str, width: float, dash: float = 0
    ) -> None:
        if path := " ".join(map(_path, lines)):
            dashes = f"[{dash:g}] 0 d" if dash else ""
            self._operators.append(f"q {dashes} {_inks(None, stroke, width)} {path} S Q")

    def hexagons(self, cells: Iterable[tuple[float, float, float]], fill: str) -> None:
        """Each cell is a centre and a radius. One path under many matrices compresses well."""
        self._operators.append(_inks(fill, None, 0))
        self._operators += [_HEXAGON % (radius, radius, x, y) for x, y, radius in cells]

    def svg_path(self, data: str, fill: str | None, stroke: str | None, width: float) -> None:
        """Filled by the even-odd rule. The stroke lies under the fill."""
        path = _operators_of(data)
        if stroke:
            self._operators.append(f"{_inks(None, stroke, width)} {path} S")
        if fill:
            self._operators.append(f"{_inks(fill, None, 0)} {path} f*")

    def place(self, name: str, matrix: Sequence[float]) -> None:
        """Draws an image or form from the resources."""
        with self.transformed(matrix):
            self._operators.append(f"{name} Do")

    @contextlib.contextmanager
    def transformed(self, matrix: Sequence[float]) -> Iterator[None]:
        self._operators.append(f"q {' '.join(f'{number:.6f}' for number in matrix)} cm")
        yield
        self._operators.append("Q")

    @contextlib.contextmanager
    def clipped(self, shape: Box | Sequence[Point]) -> Iterator[None]:
        points = corners(shape) if isinstance(shape, Box) else shape
        self._operators.append(f"q {_path(points)} h W n")
        yield
        self._operators.append("Q")

    def append(self, operators: bytes) -> None:
        self._operators.append(operators.decode("latin-1"))

    def __bytes__(self) -> bytes:
        return "\n".join(self._operators).encode("latin-1")


def _path(points: Sequence[Point]) -> str:
    return ("%.3f %.3f m" + " %.3f %.3f l" * (len(points) - 1)) % tuple(chain(*points))


@cache
def _operators_of(svg_path: str) -> str:
    from fontTools.pens.qu2cuPen import Qu2CuPen
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    drawn = RecordingPen()
    parse_path(svg_path, Qu2CuPen(drawn, max_err=0.05, all_cubic=True))
    operators = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "closePath": "h", "endPath": "h"}
    return " ".join(
        " ".join((*(f"{number:.1f}" for number in chain(*points)), operators[name]))
        for name, points in drawn.value
    )


@cache
def _inks(fill: str | None, stroke: str | None, width: float) -> str:
    def numbers(colour: str) -> str:
        return " ".join(f"{channel:.3f}" for channel in channels(colour))

    filling = f"{numbers(fill)} rg" if fill else ""
    return f"{filling} {numbers(stroke)} RG {width:.3f} w 1 j" if stroke else filling


_HEXAGON = (
    "q %.2f 0 0 %.2f %.2f %.2f cm 0 -1 m .866 -.5 l .866 .5 l 0 1 l -.866 .5 l -.866 -.5 l f Q"
)
