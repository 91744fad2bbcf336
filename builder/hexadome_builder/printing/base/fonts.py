"""Which letters the fonts have, and how wide those are."""

import unicodedata
from collections.abc import Mapping
from functools import cache
from io import BytesIO
from typing import Any, Literal

from hexadome_builder.printing.base.assets import read_asset
from hexadome_builder.printing.base.typefaces import BUNDLED, FontFile, Typefaces

Font = Literal["text", "heading", "title", "symbols"]

_FILES: Mapping[Font, str] = {
    "text": "FiraSansCondensed-Regular.ttf",
    "heading": "Exo2-Bold.ttf",
    "title": "Exo2-ExtraBoldItalic.ttf",
    "symbols": "HexadomeSymbols.ttf",
}
_UNITS_PER_EM = 1000
_KERNING_ALLOWANCE = 1.03

GLYPH_HELP = (
    "Remove it, or add a font that has it under `fonts: fallback` in pack.yaml. The bundled fonts"
    " have Latin, Greek and Cyrillic letters and common symbols, but no emoji."
)

# Spaces and hyphens that word processors insert, for which the fonts have an equal.
_EQUIVALENTS = str.maketrans(
    {"\u202f": "\u00a0", "\u2009": " ", "\u2011": "-", "\t": " ", "\r": None, "\u2060": None}
    # Phones put one of these after a heart or a star, to choose between plain and coloured.
    | dict.fromkeys("\ufe0e\ufe0f")
)


def normalised(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(_EQUIVALENTS)


def missing_glyphs(text: str, own: Typefaces = BUNDLED) -> list[str]:
    """The characters that would print as a box, or in whatever font the computer has."""
    # Every style of the text font has the same letters, and it backs the other two fonts.
    unusual = [c for c in dict.fromkeys(normalised(text)) if not (" " <= c <= "~" or c == "\n")]
    return [c for c in unusual if c < " " or not (_font_with(c, "text") or own.has(c))]


def lack_of(characters: list[str]) -> str:
    """A message that gives their Unicode names, since a terminal may lack them too."""
    names = [f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in characters]
    more = f" and {len(names) - 3} more" if len(names) > 3 else ""
    return f"The fonts can't print {', '.join(names[:3])}{more}."


def width_in_ems(text: str, font: Font, own: Typefaces = BUNDLED) -> float:
    """Without kerning, so it errs a little wide."""
    first: FontFile | None = getattr(own, font, None)
    widths = first.widths if first else {}
    return sum(widths.get(ord(c)) or _width(c, font) for c in text)


def surely_fits(text: str, ems: float) -> bool:
    """Whether it stays on a line that long in the bundled text font."""
    in_font = all(ord(c) in _glyph_names("text") for c in text)
    return in_font and width_in_ems(text, "text") * _KERNING_ALLOWANCE <= ems


def is_wide(character: str) -> bool:
    """Japanese, Chinese and Korean letters are square, and a line can break between any two."""
    return unicodedata.east_asian_width(character) in "WF"


def words_of(text: str) -> list[str]:
    """The stretches that a line can't break inside."""
    return "".join(f" {c} " if is_wide(c) else c for c in text).split(" ")


def outline(text: str, font: Font, size: float, x: float, baseline: float) -> str:
    """SVG path data for the text, centred on `x`."""
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    if any(_font_with(c, font) == "text" for c in text):
        font = "text"
    pen = SVGPathPen(_glyphs(font), ntos=lambda number: f"{number:.1f}")
    scale = size / _UNITS_PER_EM
    x -= width_in_ems(text, font) * size / 2
    for character in text:
        glyph = _glyph(character, font)
        glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, x, baseline)))
        x += glyph.width * scale
    return str(pen.getCommands())


def _font_with(character: str, first: Font) -> Font | None:
    """The first font that has the character, in the fallback order of base.css."""
    order: tuple[Font, ...] = (first, "text", "symbols")
    return next((font for font in order if ord(character) in _glyph_names(font)), None)


@cache
def _width(character: str, first: Font) -> float:
    if not _font_with(character, first):
        return 1 if is_wide(character) else 0.65
    return float(_glyph(character, first).width / _UNITS_PER_EM)


@cache
def _glyph(character: str, first: Font) -> Any:
    font = _font_with(character, first) or first
    return _glyphs(font)[_glyph_names(font).get(ord(character), "n")]


@cache
def _glyphs(font: Font) -> Any:
    return _open(font).getGlyphSet()


@cache
def _open(font: Font) -> Any:
    # Imported late: it is slow to load, and plain ASCII needs no font to be checked.
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(read_asset(f"fonts/{_FILES[font]}")), lazy=True)


@cache
def _glyph_names(font: Font) -> Mapping[int, str]:
    return dict(_open(font).getBestCmap())
