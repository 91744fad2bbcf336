"""Turns any one colour into the shades of a card, so that its text stays readable.

Shades are made in the Oklab space, where equal lightness looks equal whatever the hue.
"""

import math
import re
import zlib
from dataclasses import dataclass
from functools import cache
from operator import mul

INK = "#14171f"
WHITE = "#ffffff"
NEUTRAL = "#4f7396"
"""For cards that belong to no character, in a pack with no colour."""

AS_CHOSEN = 9

_GOLDEN_ANGLE = 137.508


@dataclass(frozen=True)
class Palette:
    deep: str
    """The frame. White text is readable on this and on `strong`."""
    strong: str
    bright: str
    pale: str
    paper: str
    """Behind rules text."""
    accent: str
    """Light enough to show on `deep`."""
    glow: tuple[str, ...]
    """Even steps from `deep` to the colour at its most vivid."""
    well: str
    """Inside a badge."""
    facets: tuple[str, str, str]
    """An emblem's tones there, the clearest first."""


@cache
def palette_of(colour: str, accent: str | None = None) -> Palette:
    lightness, chroma, hue = _to_oklch(colour)
    chroma = min(chroma, 0.19)
    top = min(max(lightness, 0.56), 0.76)

    def shade(level: float, vividness: float) -> str:
        # Dark yellow looks muddy, so yellows shift towards amber as they darken.
        lean = max(0.0, 1 - abs(hue - 100) / 35) * max(0.0, 0.8 - level) * 75
        return _from_oklch(level, chroma * vividness, hue - lean)

    bright = shade(0.82, 0.85)
    steps = [step / 11 for step in range(12)]
    # A dark yellow or orange would be brown, so those get charcoal.
    tint = min(1, 0.1 + (abs(hue - 80) / 55) ** 4)
    return Palette(
        well=shade(0.29, 0.4 * tint),
        facets=(WHITE, bright, colour if 0.55 < lightness < 0.8 else shade(0.62, 1)),
        deep=shade(0.23, 0.3 * tint),
        strong=shade(0.46, 0.9) if lightness < 0.7 else shade(0.34 + 0.12 * tint, 0.9 * tint),
        bright=bright,
        pale=shade(0.91, 0.25),
        paper=shade(0.982, 0.035),
        accent=_light_enough(accent) if accent else bright,
        glow=tuple(shade(0.25 + (top - 0.25) * t, 0.36 + 0.64 * t**0.7) for t in steps),
    )


@cache
def tones_of(colour: str) -> tuple[str, ...]:
    """Twelve steps from darker than the colour to a little lighter. `AS_CHOSEN` is the colour."""
    lightness, chroma, hue = _to_oklch(colour)
    # A light colour is darkened less, and a yellow towards amber, so that neither turns to mud.
    drop = 0.13 if lightness > 0.66 else min(0.22, lightness * 0.45)
    amber = max(0.0, 1 - abs(hue - 95) / 35) * 150
    lighter = 0.03 if lightness > 0.35 else 0.07

    def tone(step: int) -> str:
        if step >= AS_CHOSEN:
            return _from_oklch(min(lightness + lighter * (step - AS_CHOSEN), 0.99), chroma, hue)
        down = drop * (1 - step / AS_CHOSEN)
        return _from_oklch(
            lightness - down, chroma * (1 - down * (drop > 0.13)), hue - down * amber
        )

    return tuple(colour if step == AS_CHOSEN else tone(step) for step in range(12))


def mixed(colour: str, other: str, share: float) -> str:
    """`share` is the other's."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + "".join(f"{round(255 * (a + (b - a) * share)):02x}" for a, b in pairs)


@cache
def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    dark, light = sorted(
        sum(map(mul, (0.2126, 0.7152, 0.0722), _linear(colour))) for colour in (one, other)
    )
    return float((light + 0.05) / (dark + 0.05))


def readable_on(ground: str, *wanted: str) -> str:
    """The first of the wanted inks that small text can be read in; else white or black."""
    # On a mid-tone, white is easier to read than black of the same ratio.
    plain = WHITE if contrast(WHITE, ground) >= 3.8 else INK
    return next((ink for ink in wanted if contrast(ink, ground) >= 4.5), plain)


def derived_colour(item_id: str, number: str | None) -> str:
    """A colour that stays with a character. Near numbers in a pack get hues far apart."""
    digits = re.search(r"\d{1,6}", number or "")
    source, turns = (item_id.partition("/")[0], int(digits[0])) if digits else (item_id, 0)
    hue = (zlib.crc32(source.encode()) + turns * _GOLDEN_ANGLE) % 360
    return _from_oklch(0.78 if 55 < hue < 120 else 0.52, 0.16, hue)


def ink_on(colour: str) -> str:
    """Black or white, whichever reads better on the colour."""
    return INK if _to_oklch(colour)[0] > 0.66 else WHITE


def channels(colour: str) -> tuple[float, float, float]:
    red, green, blue = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    return red, green, blue


def _light_enough(colour: str) -> str:
    lightness, chroma, hue = _to_oklch(colour)
    return colour if lightness >= 0.72 else _from_oklch(0.72, chroma, hue)


def _linear(colour: str) -> list[float]:
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(colour)]


def _to_oklch(colour: str) -> tuple[float, float, float]:
    r, g, b = _linear(colour)
    long = math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b)
    medium = math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b)
    short = math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b)
    lightness = 0.2104542553 * long + 0.7936177850 * medium - 0.0040720468 * short
    x = 1.9779984951 * long - 2.4285922050 * medium + 0.4505937099 * short
    y = 0.0259040371 * long + 0.7827717662 * medium - 0.8086757660 * short
    return lightness, math.hypot(x, y), math.degrees(math.atan2(y, x)) % 360


def _from_oklch(lightness: float, chroma: float, hue: float) -> str:
    """Reduces the chroma until the colour is inside the sRGB gamut."""
    while True:
        x, y = chroma * math.cos(math.radians(hue)), chroma * math.sin(math.radians(hue))
        long = (lightness + 0.3963377774 * x + 0.2158037573 * y) ** 3
        medium = (lightness - 0.1055613458 * x - 0.0638541728 * y) ** 3
        short = (lightness - 0.0894841775 * x - 1.2914855480 * y) ** 3
        linear = (
            4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short,
            -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short,
            -0.0041960863 * long - 0.7034186147 * medium + 1.7076147010 * short,
        )
        if all(0 <= c <= 1 for c in linear):
            break
        chroma *= 0.95
    encoded = (12.92 * c if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in linear)
    return "#" + "".join(f"{round(c * 255):02x}" for c in encoded)
