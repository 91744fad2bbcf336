"""The themes: how one colour becomes a card's frame, plates and inks.

The chosen colour is used as it is. Whatever is written on a plate takes the ink that reads on it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Literal

from hexadome_builder.printing.base.colours import (
    INK,
    WHITE,
    Palette,
    contrast,
    mixed,
    palette_of,
    readable_on,
    tones_of,
)
from hexadome_builder.printing.base.options import Box
from hexadome_builder.printing.pdf.canvas import Point, chamfered, corners, rounded

Shape = Callable[[Box], list[Point]]

_BARS = {"attack": "#b8232b", "action": "#18753f", "skill": "#f5b52e"}
_LEAN = 0.2
"""Plates lean as far as the title's italics."""


@dataclass(frozen=True)
class Plate:
    """What is painted behind a piece of text."""

    shape: Shape
    fill: str | None
    edge: str | None = None
    width: float = 0.3
    shadow: float = 0
    """How far its hard shadow falls."""
    surround: str | None = None
    """A broad line outside its edge, which parts it from artwork of its own colour."""


@dataclass(frozen=True)
class Style:
    frame: str | None
    """None is bare paper."""
    trim: str
    plates: Mapping[str, Plate]
    palette: Palette
    """Its `glow` is the backdrop's tones, and `deep`, `well` and `facets` are a badge's."""
    backdrop: Literal["hexes", "rays"] | None
    """Behind a character."""
    title: Literal["title", "heading"] = "title"
    window: Plate | None = None
    """Around the artwork. With none, that runs off the card's sides."""

    def ink(self, plate: str = "") -> str:
        """For text on a plate, or else on the frame."""
        return readable_on(self._ground(plate))

    def highlight(self, plate: str = "") -> str:
        """For a label there: coloured, if that can be read."""
        return readable_on(self._ground(plate), self.trim, self.palette.strong, self.palette.bright)

    def _ground(self, plate: str) -> str:
        return (plate in self.plates and self.plates[plate].fill) or self.frame or WHITE


@cache
def style_of(theme: str, colour: str, accent: str | None, low_ink: bool = False) -> Style:
    return (_outlines if low_ink else _THEMES[theme])(colour, accent)


def _arena(colour: str, accent: str | None) -> Style:
    palette = replace(palette_of(colour, accent), glow=tones_of(colour))
    trim, cut = accent or palette.bright, partial(chamfered, cut=0.8)
    solid = Plate(leaning, colour, trim, surround=palette.deep)
    plates = {
        **dict.fromkeys(("head", "name", "timing", "figure"), solid),
        "stat": Plate(leaning, palette.deep, trim),
        "panel": Plate(partial(chamfered, cut=1.5), palette.paper),
        "health": Plate(leaning, _BARS["attack"], WHITE, 0.4),
        "pool": Plate(cut, palette.pale),
        "dice": Plate(leaning, palette.paper, palette.deep),
        "chip": Plate(leaning, WHITE),
        "letter": Plate(leaning, WHITE, palette.deep),
        "cost": Plate(leaning, _BARS["skill"], WHITE),
        "price": Plate(leaning, palette.pale, palette.bright, 0.15),
        **{kind: Plate(cut, fill) for kind, fill in _BARS.items()},
    }
    return Style(palette.deep, trim, plates, replace(palette, accent=trim), "hexes")


def _comic(colour: str, accent: str | None) -> Style:
    cream, shades = "#fffaeb", palette_of(colour)
    # A black line would be lost on a very dark frame.
    line = INK if contrast(colour, INK) > 1.5 else cream
    second = accent or ("#ffd93b" if contrast(colour, "#ffd93b") > 1.6 else WHITE)
    tones = tones_of(shades.glow[-1] if contrast(colour, WHITE) > 5 else colour)
    glow = tuple(
        mixed(tone, cream, 0.016 * step * (1 + (step > 9))) for step, tone in enumerate(tones)
    )
    facets = (WHITE, second, colour if line == INK else shades.bright)
    palette = replace(shades, glow=glow, deep=INK, well=INK, accent=second, facets=facets)

    def inked(fill: str, width: float = 0.4, shadow: float = 0, shape: Shape = corners) -> Plate:
        return Plate(shape, fill, INK, width, shadow)

    plates = {
        **dict.fromkeys(("head", "name"), inked(second, 0.55, 0.8, leaning)),
        "timing": Plate(leaning, INK, line, 0.3),
        "figure": inked(second, shape=leaning),
        "stat": inked(second, 0.45, 0.5),
        "panel": inked(cream, 0.55, 0.7),
        "health": inked(_BARS["attack"], 0.55, 0, leaning),
        "pool": inked(cream),
        "dice": inked(cream, 0.45, 0.5),
        "chip": Plate(corners, WHITE),
        "letter": inked(WHITE, shape=leaning),
        "cost": inked(WHITE, shape=leaning),
        "price": inked(WHITE, 0.2),
        **{kind: inked(fill, 0.3) for kind, fill in _BARS.items()},
    }
    return Style(colour, second, plates, palette, "rays", window=Plate(corners, None, line, 0.6))


def _light(colour: str, accent: str | None) -> Style:
    shades, soft, pill = (
        palette_of(colour),
        partial(rounded, radius=1.3),
        partial(rounded, radius=9),
    )
    # Too pale a colour can't draw a line on white.
    line = colour if contrast(colour, WHITE) > 1.35 else shades.strong
    glow = tuple(mixed(WHITE, line, 0.02 + 0.022 * step) for step in range(12))
    facets = (shades.deep, line, mixed(line, WHITE, 0.5))
    palette = replace(shades, glow=glow, deep=line, well=WHITE, accent=WHITE, facets=facets)
    trim = accent or line
    outline, solid = Plate(soft, WHITE, trim), Plate(pill, colour, None if line == colour else line)
    plates = {
        "timing": solid,
        "name": replace(solid, shape=partial(rounded, radius=2.2)),
        "figure": replace(solid, shape=partial(rounded, radius=3.4)),
        **dict.fromkeys(("stat", "dice", "pool", "letter", "cost"), outline),
        "health": Plate(pill, WHITE, _BARS["attack"], 0.5),
        "chip": Plate(pill, WHITE),
        "price": Plate(soft, None, line, 0.2),
        **{kind: Plate(pill, mixed(WHITE, fill, 0.16), fill, 0.25) for kind, fill in _BARS.items()},
    }
    window = Plate(partial(rounded, radius=2.4), None, trim, 0.45)
    return Style(None, trim, plates, palette, "hexes", "heading", window)


def _outlines(colour: str, accent: str | None) -> Style:
    """`--low-ink`, whatever the theme."""
    palette = palette_of(colour)
    plates = {
        name: Plate(plate.shape, None, palette.strong, 0.35 if name in _BARS else 0.2)
        for name, plate in _arena(colour, accent).plates.items()
        if name not in ("chip", "panel")
    }
    return Style(None, palette.strong, plates, palette, None)


_THEMES: Mapping[str, Callable[[str, str | None], Style]] = {
    "arena": _arena,
    "comic": _comic,
    "light": _light,
}


def leaning(box: Box) -> list[Point]:
    lean = min(box.height, 10) * _LEAN / 2
    return [
        (box.x + lean, box.y),
        (box.right + lean, box.y),
        (box.right - lean, box.bottom),
        (box.x - lean, box.bottom),
    ]
