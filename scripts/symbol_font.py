"""Makes templates/fonts/HexadomeSymbols.ttf: the symbols of DejaVu Sans 2.37, under a new name.

python scripts/symbol_font.py path/to/DejaVuSans.ttf
"""

import sys
import unicodedata
from pathlib import Path

from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

FONTS = Path(__file__).resolve().parents[1] / "templates/fonts"
BLOCKS = ((0x2010, 0x205E), (0x20A0, 0x20BF), (0x2100, 0x24FF), (0x2580, 0x27FF), (0x2B00, 0x2BFF))
NAMES = {1: "Hexadome Symbols", 3: "HexadomeSymbols", 4: "Hexadome Symbols", 6: "HexadomeSymbols"}


def is_plain(character: str) -> bool:
    """Hands and the wide signs are emoji, for which Pango takes the computer's own font."""
    is_emoji = character in "☝✌✍" or unicodedata.east_asian_width(character) == "W"
    return character.isprintable() and not is_emoji


def main(source: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    options = Options(hinting=False, layout_features=[], name_IDs=[0, 2, 13, *NAMES])
    options.drop_tables += ["MATH", "FFTM"]
    subsetter = Subsetter(options)
    codes = (code for first, last in BLOCKS for code in range(first, last + 1))
    # Pango sets a space in the font of the sign before it.
    subsetter.populate(unicodes=[code for code in codes if is_plain(chr(code))], text=" \u00a0")
    subsetter.subset(font)
    # printing/base/fonts.py draws outlines, and assumes one scale and no composite glyphs.
    glyphs = font.getGlyphSet()
    for name in font.getGlyphOrder():
        outline, pen = DecomposingRecordingPen(glyphs), TTGlyphPen(None)
        glyphs[name].draw(outline)
        outline.replay(pen)
        font["glyf"][name] = pen.glyph()
    scale_upem(font, 1000)
    for record in font["name"].names:
        record.string = NAMES.get(record.nameID, record.string)
    font.save(FONTS / "HexadomeSymbols.ttf")


if __name__ == "__main__":
    main(*sys.argv[1:])
