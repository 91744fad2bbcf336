"""Chooses how large a face's text is.

A face's head grows down and its body grows up; the picture gets the window between them. Text is
set as large as leaves a good window. Then the window gives way, and last the text shrinks to 6 pt.
"""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from hexadome_builder.common.english import counted
from hexadome_builder.printing.base import fonts
from hexadome_builder.printing.base.kinds import CARD_KINDS, FITS
from hexadome_builder.printing.base.markup import rough_ems
from hexadome_builder.printing.base.options import POINTS_PER_MM
from hexadome_builder.printing.cards.faces import CardStock, Face, Fault, Field
from hexadome_builder.wording.rich_text import lines_of, plain

SMALLEST_POINTS = 6.0
_LEADING = 1.22
_SLACK = 1.0


@dataclass(frozen=True)
class Sizes:
    """Type sizes in points, before the face is scaled."""

    title: float
    text: float
    bar: float
    """The names of abilities, or a tactic's timing."""
    small: float
    window: float
    """The height that must be left between head and body."""


def attempts(face: Face, stock: CardStock) -> list[Sizes]:
    """The sizes to try, largest first. Empty when the text could not fit several cards."""
    fit = FITS[face.layout]
    width, height = stock.design_size(face.kind)
    smallest = SMALLEST_POINTS / min(stock.scale(face.kind), 1)
    title = _title_size(face.name, fit.title, width - fit.title_margins, smallest)
    bar = _bar_size(face, width - fit.text_margins)
    share = CARD_KINDS[face.kind].room

    def room_left(points: float) -> float:
        return height - fit.fixed_height * share - sum(_heights(face, points, width).values())

    if room_left(smallest) < -2 * height:
        return []
    # An estimate only picks where to start, which saves laying most cards out twice.
    likely = [
        Sizes(title, points, max(min(points, bar), smallest), smallest, max(window * share, _SLACK))
        for points, window in fit.steps
        if points > smallest and room_left(points) >= window * share - 2
    ]
    return [*likely, Sizes(title, smallest, smallest, smallest, _SLACK)]


def overflow(face: Face, stock: CardStock, excess: float | None) -> Fault:
    """Blames the field that takes the most room. `excess` is in millimetres, if measured."""
    heights = _heights(face, SMALLEST_POINTS, stock.design_size(face.kind).width)
    longest = max(heights, key=heights.__getitem__)
    lines = excess and math.ceil(excess / (SMALLEST_POINTS * _LEADING / POINTS_PER_MM))
    amount = f"about {counted(lines, 'line')}" if lines else "far"
    return Fault(
        "error",
        "text-overflow",
        longest,
        f"its text is {amount} too long for the {face.kind} card, even at {SMALLEST_POINTS:g} pt"
        f" ({face.language}); `{': '.join(longest)}` takes the most room",
        "Shorten or remove some text, or print this kind of card larger with --size.",
    )


def _title_size(name: str, largest: float, width: float, smallest: float) -> float:
    """On one line if that stays large, else on two."""
    one_line = width * POINTS_PER_MM / max(fonts.width_in_ems(name, "title"), 1)
    if one_line < largest * 0.68:
        longest_word = max(fonts.width_in_ems(word, "title") for word in [*name.split(), "m"])
        one_line = min(largest * 0.74, one_line * 1.7, width * POINTS_PER_MM / longest_word)
    return max(smallest, math.floor(min(largest, one_line) * 4) / 4)


def _bar_size(face: Face, width: float) -> float:
    """Keeps a timing, or each ability's bar, on one line if that stays readable."""
    if face.timing:
        one_line = width * POINTS_PER_MM / (fonts.width_in_ems(plain(face.timing), "text") * 1.05)
        return math.floor(one_line * 4) / 4 if 7.5 <= one_line < 8.75 else 8.5
    widest = max(
        (
            fonts.width_in_ems(ability.name, "heading")
            + rough_ems(ability.dice + ability.range) * 1.05
            + (6.2 if ability.cost else 2)
            + 1.3 * ability.stand_in
            for ability in face.abilities
        ),
        default=1,
    )
    return max(7.5, math.floor(width * POINTS_PER_MM / widest * 4) / 4)


def _heights(face: Face, points: float, width: float) -> Mapping[Field, float]:
    """Roughly the height of each field's text."""
    em = points / POINTS_PER_MM
    ems_per_line = (width - FITS[face.layout].text_margins) / em
    in_fixed_parts = {("name",), ("character",), ("number",), ("art",), ("pack", "name")}
    in_fixed_parts |= {(figure.icon,) for figure in (*face.figures, *face.pools)}
    heights: dict[Field, float] = defaultdict(float)
    for where, rich in face.passages():
        lines = sum(math.ceil(rough_ems(line) / ems_per_line) for _, line in lines_of(rich))
        if where in in_fixed_parts:
            lines = max(lines - 1, 0)
        heights[where] += (lines * _LEADING + (0.3 if lines else 0)) * em
    for ability in face.abilities:
        heights[f"{ability.kind}s", ability.id] += 0.5 * em
    return heights
