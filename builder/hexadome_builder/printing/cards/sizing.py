"""The layouts and type sizes to try for a face, from an estimate of its text."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from hexadome_builder.common.english import counted
from hexadome_builder.printing.base import fonts
from hexadome_builder.printing.base.kinds import CARD_KINDS, FITS, Layout
from hexadome_builder.printing.base.markup import rough_ems
from hexadome_builder.printing.base.options import POINTS_PER_MM
from hexadome_builder.printing.cards.faces import CardStock, Face, Fault, Field
from hexadome_builder.wording.rich_text import lines_of, plain

SMALLEST_POINTS = 6.0
_LEADING = 1.22

_Lengths = Sequence[tuple[Field, Sequence[float]]]
"""Each text's field, and about how long its paragraphs are in ems."""


@dataclass(frozen=True)
class Sizes:
    """Type sizes in points, before the face is scaled."""

    layout: Layout
    title: float
    text: float
    bar: float
    """The names of abilities, or a tactic's timing."""
    small: float
    window: float
    """The height that must be left between head and body."""


def attempts(face: Face, stock: CardStock) -> list[Sizes]:
    """The sizes to try, largest first. Empty when the text could not fit several cards."""
    if face.second_choice is None:
        return _attempts(face, stock)
    # With no picture to show, the room is better given to the text.
    first = [] if stock.low_ink else _attempts(face, stock)
    return first + _attempts(replace(face, layout=face.second_choice), stock)


def _attempts(face: Face, stock: CardStock) -> list[Sizes]:
    fit = FITS[face.layout]
    width, height = stock.design_size(face.kind)
    smallest = SMALLEST_POINTS / min(stock.scale(face.kind), 1)
    title = _title_size(face, fit.title, width - fit.title_margins - 1, smallest)
    bar = _bar_size(face, width - fit.text_margins)
    share = CARD_KINDS[face.kind].room
    lengths = _lengths(face)

    def room_left(points: float) -> float:
        heights = _heights(face, lengths, points, width)
        return height - fit.fixed_height * share - sum(heights.values())

    if room_left(smallest) < -2 * height:
        return []
    # An estimate only picks where to start, which saves laying most cards out twice.
    steps = ((points, max(window * share, fit.least_window)) for points, window in fit.steps)
    likely = [step for step in steps if step[0] > smallest and room_left(step[0]) >= step[1] - 2]
    return [
        Sizes(face.layout, title, points, max(min(points, bar), smallest), smallest, window)
        for points, window in (*likely, (smallest, fit.least_window))
    ]


def overflow(face: Face, stock: CardStock, excess: float | None) -> Fault:
    """Blames the field that takes the most room. `excess` is in millimetres, if measured."""
    heights = _heights(face, _lengths(face), SMALLEST_POINTS, stock.design_size(face.kind).width)
    longest = max(heights, key=heights.__getitem__)
    lines = excess and math.ceil(excess / (SMALLEST_POINTS * _LEADING / POINTS_PER_MM))
    amount = f"about {counted(lines, 'line')}" if lines else "far"
    return Fault(
        "error",
        "text-overflow",
        longest,
        f"its text is {amount} too long for the {face.kind} card, even at {SMALLEST_POINTS:g} pt"
        f" ({face.language}); `{': '.join(longest)}` takes the most room",
        "Write `layout: banner`, which has more room, or shorten the text."
        if face.layout == "portrait" and not face.second_choice
        else "Shorten or remove some text, or print this kind of card larger with --size.",
    )


def _title_size(face: Face, largest: float, width: float, smallest: float) -> float:
    """On one line if that stays large, else on two."""
    one_line = width * POINTS_PER_MM / max(fonts.width_in_ems(face.name, "title", face.fonts), 1)
    if one_line < largest * 0.68:
        words = [*fonts.words_of(face.name), "m"]
        longest_word = max(fonts.width_in_ems(word, "title", face.fonts) for word in words)
        one_line = min(largest * 0.74, one_line * 1.7, width * POINTS_PER_MM / longest_word)
    return max(smallest, math.floor(min(largest, one_line) * 4) / 4)


def _bar_size(face: Face, width: float) -> float:
    """Keeps a timing, or each ability's bar, on one line if that stays readable."""
    if face.timing:
        ems = fonts.width_in_ems(plain(face.timing), "text", face.fonts)
        one_line = width * POINTS_PER_MM / (ems * 1.05)
        return math.floor(one_line * 4) / 4 if 7.5 <= one_line < 8.75 else 8.5
    widest = max(
        (
            fonts.width_in_ems(ability.name, "heading", face.fonts)
            + rough_ems(ability.dice + ability.range) * 1.05
            + (6.2 if ability.cost else 2)
            + 1.3 * ability.stand_in
            for ability in face.abilities
        ),
        default=1,
    )
    return max(7.5, math.floor(width * POINTS_PER_MM / widest * 4) / 4)


def _lengths(face: Face) -> _Lengths:
    return [
        (where, [rough_ems(line) for _, line in lines_of(rich)]) for where, rich in face.passages()
    ]


def _heights(face: Face, lengths: _Lengths, points: float, width: float) -> Mapping[Field, float]:
    """Roughly the height of each field's text."""
    em = points / POINTS_PER_MM
    ems_per_line = (width - FITS[face.layout].text_margins) / em
    in_fixed_parts = {("name",), ("character",), ("number",), ("art",), ("pack", "name")}
    in_fixed_parts |= {(figure.icon,) for figure in (*face.figures, *face.pools)}
    heights: dict[Field, float] = defaultdict(float)
    for where, paragraphs in lengths:
        lines = sum(math.ceil(ems / ems_per_line) for ems in paragraphs)
        if where in in_fixed_parts:
            lines = max(lines - 1, 0)
        heights[where] += (lines * _LEADING + (0.3 if lines else 0)) * em
    for ability in face.abilities:
        heights[f"{ability.kind}s", ability.id] += (0.2 if face.layout == "portrait" else 0.5) * em
    return heights
