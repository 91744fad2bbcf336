"""Chooses a type size for a name in a fixed space. The typesetter then checks the fit."""

from hexadome_builder.printing.base import fonts
from hexadome_builder.printing.base.options import POINTS_PER_MM, Size

SMALLEST = 6.0
LEADING = 1.1

_STEP = 0.94
_SLACK = 0.96
"""Pango's versions don't all break lines alike."""


def fitted_size(text: str, room: Size, font: fonts.Font, largest: float) -> float:
    """The largest size, in points, at which the text fits with no word broken; else the least."""
    size = largest
    while size > SMALLEST and not fits(text, room, font, size):
        size *= _STEP
    return round(max(size, SMALLEST), 2)


def fits(text: str, room: Size, font: fonts.Font, size: float) -> bool:
    em = size / POINTS_PER_MM
    width, space = room.width * _SLACK / em, fonts.width_in_ems(" ", font)
    lines, used = 1, -space
    for word in (fonts.width_in_ems(word, font) for word in text.split(" ")):
        if word > width:
            return False
        used += space + word
        if used > width:
            lines, used = lines + 1, word
    return lines * LEADING * em <= room.height
