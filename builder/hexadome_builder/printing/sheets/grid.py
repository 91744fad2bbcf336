"""Where cards go on a sheet. Cards keep their size; only their number gives way."""

import math
from dataclasses import dataclass

from hexadome_builder.printing.base.errors import OptionError
from hexadome_builder.printing.base.kinds import CardKind
from hexadome_builder.printing.base.options import Box, PrintOptions, Size

MARK_ROOM = 2.0
"""Kept clear around the cards for cut marks."""
RULER = Size(92, 2.8)
_FOLD_GAP = 3.0
_ROUNDING = 1e-6


@dataclass(frozen=True)
class Grid:
    paper: Size
    fronts: tuple[Box, ...]
    """Each card's trim box, in reading order."""
    ruler: Box


@dataclass(frozen=True)
class Placement:
    box: Box
    turn: int = 0


def grid_for(kind: CardKind, count: int, options: PrintOptions) -> Grid:
    """Turns the paper only if that saves a sheet, and never under a two-sided printer."""
    papers = [options.paper]
    if not options.duplex:
        papers.append(Size(options.paper.height, options.paper.width))
    grids = [
        grid
        for paper in papers
        for ruler_beside in (False, True)
        if (grid := _grid(paper, options.size_of(kind), options, ruler_beside))
    ]
    if not grids:
        raise OptionError(
            f"No {kind} card ({options.size_of(kind)}) fits on {options.paper} paper with these"
            " options. Choose larger paper, or less --bleed or --margin."
        )
    return min(grids, key=lambda grid: math.ceil(count / len(grid.fronts)))


def behind(front: Box, paper: Size, options: PrintOptions) -> Placement:
    """Where a back must be printed to end up behind its front."""
    portrait, (right, down) = paper.height >= paper.width, options.back_offset
    if options.backs == "fold":
        return Placement(front._replace(x=paper.width - front.right))
    if (options.backs == "long-edge") == portrait:
        return Placement(Box(paper.width - front.right + right, front.y + down, *front.size))
    return Placement(
        Box(front.x + right, paper.height - front.bottom + down, *front.size), turn=180
    )


def _grid(paper: Size, card: Size, options: PrintOptions, ruler_beside: bool) -> Grid | None:
    """The cards are centred, so that the backs have the same room as the fronts."""
    margin, bleed = options.margin, options.bleed
    room_x = paper.width - 2 * (margin + MARK_ROOM + (RULER.height if ruler_beside else 0))
    room_y = paper.height - 2 * (margin + MARK_ROOM + (0 if ruler_beside else RULER.height))
    if options.backs == "fold":
        room_x = room_x / 2 - _FOLD_GAP
    pitch = Size(card.width + 2 * bleed, card.height + 2 * bleed)
    columns = math.floor(room_x / pitch.width + _ROUNDING)
    rows = math.floor(room_y / pitch.height + _ROUNDING)
    if ruler_beside:
        ruler = Box(margin, (paper.height - RULER.width) / 2, RULER.height, RULER.width)
    else:
        ruler = Box((paper.width - RULER.width) / 2, paper.height - margin - RULER.height, *RULER)
    if columns < 1 or rows < 1 or min(ruler.x, ruler.y) < margin:
        return None
    if options.backs == "fold":
        left = paper.width / 2 - _FOLD_GAP - columns * pitch.width
    else:
        left = (paper.width - columns * pitch.width) / 2
    top = (paper.height - rows * pitch.height) / 2
    fronts = tuple(
        Box(left + column * pitch.width + bleed, top + row * pitch.height + bleed, *card)
        for row in range(rows)
        for column in range(columns)
    )
    return Grid(paper, fronts, ruler)
