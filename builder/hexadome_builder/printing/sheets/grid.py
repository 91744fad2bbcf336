"""Where cards go on sheets. Cards keep their size; only their number and their bleed give way.

A sheet is a stack of blocks. A block is a grid of cards of one size and one owner, so a sheet comes
apart with straight cuts: first between its blocks, then through each.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple

from hexadome_builder.printing.base.errors import OptionError
from hexadome_builder.printing.base.kinds import CardKind
from hexadome_builder.printing.base.options import Box, PrintOptions, Size

MARK_ROOM = 2.0
"""Kept clear around a block for cut marks."""
RULER = Size(92, 2.8)
LEAST_BLEED = 1.0
"""What bleed may shrink to, where that saves a sheet."""
_FOLD_GAP = 3.0
_ROUNDING = 1e-6


class Slot(NamedTuple):
    card: int
    """Its place in its group."""
    box: Box
    inked: Box
    inked_behind: Box
    """How far the colour runs on the front and on the back, both as seen from the front."""


class Block(NamedTuple):
    group: int
    slots: list[Slot]


@dataclass(frozen=True)
class Frame:
    """The paper, turned one way, and what is left of it for cards."""

    paper: Size
    room: Box
    ruler: Box

    @property
    def caption(self) -> Box:
        """The strip opposite the ruler."""
        ruler = self.ruler
        return Box(self.paper.width - ruler.right, self.paper.height - ruler.bottom, *ruler.size)


class Grid(NamedTuple):
    frame: Frame
    blocks: list[Block]


@dataclass(frozen=True)
class Placement:
    box: Box
    turn: int = 0


def plan_sheets(groups: Sequence[Sequence[CardKind]], options: PrintOptions) -> list[Grid]:
    """Each group's cards come on consecutive sheets. Two groups share one only to save paper."""
    plans = (_packed(groups, options, sharing) for sharing in (False, True))
    return [_grid(sheet, options) for sheet in min(plans, key=len)]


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


class _Rows(NamedTuple):
    group: int
    cards: Sequence[int]
    size: Size
    columns: int

    @property
    def depth(self) -> int:
        return math.ceil(len(self.cards) / self.columns)


@dataclass(eq=False)
class _Sheet:
    frame: Frame
    stack: list[_Rows] = field(default_factory=list)

    def height(self, bleed: float) -> float:
        blocks = (rows.depth * (rows.size.height + 2 * bleed) for rows in self.stack)
        return sum(blocks) + 2 * MARK_ROOM * (len(self.stack) - 1)

    def columns(self, size: Size, bleed: float) -> int:
        return math.floor(self.frame.room.width / (size.width + 2 * bleed) + _ROUNDING)

    def places(self, size: Size, bleed: float) -> int:
        """How many more cards of this size it can take."""
        left = self.frame.room.height - self.height(bleed) - 2 * MARK_ROOM
        rows = math.floor(left / (size.height + 2 * bleed) + _ROUNDING)
        return max(rows, 0) * self.columns(size, bleed)


def _packed(
    groups: Sequence[Sequence[CardKind]], options: PrintOptions, sharing: bool
) -> list[_Sheet]:
    sheets: list[_Sheet] = []
    least = min(options.bleed, LEAST_BLEED)
    for group, kinds in enumerate(groups):
        first_own, first_open = len(sheets), max(len(sheets) - sharing, 0)
        sizes = [options.size_of(kind) for kind in kinds]
        for size in sorted(dict.fromkeys(sizes), key=lambda size: -size.height):
            cards = [at for at, each in enumerate(sizes) if each == size]
            kind = kinds[cards[0]]
            spare = [(sheet, sheet.places(size, least)) for sheet in sheets[first_open:]]
            left_over = max(len(cards) - sum(places for _, places in spare), 0)
            fewest = _best_use(kind, left_over, options)
            if fewest.sheets < (use := _best_use(kind, len(cards), options)).sheets:
                use, wanted = fewest, len(cards) - fewest.sheets * fewest.places
                # The latest sheets are filled first, and the cards stay in order.
                shares = []
                for sheet, places in reversed(spare):
                    shares.append((sheet, min(places, max(wanted, 0))))
                    wanted -= places
                for sheet, share in (each for each in reversed(shares) if each[1]):
                    columns = sheet.columns(size, least)
                    sheet.stack.append(_Rows(group, cards[:share], size, columns))
                    cards = cards[share:]
            for start in range(0, len(cards), use.places):
                rows = _Rows(group, cards[start : start + use.places], size, use.columns)
                sheets.append(_Sheet(use.frame, [rows]))
        if sharing and sheets[first_own:]:
            # The emptiest goes last, where the next group can use it.
            emptiest = min(reversed(sheets[first_own:]), key=lambda sheet: sheet.height(least))
            sheets.remove(emptiest)
            sheets.append(emptiest)
    return sheets


class _Use(NamedTuple):
    """Fresh sheets for cards of one size."""

    sheets: int
    places: int
    columns: int
    frame: Frame


def _best_use(kind: CardKind, count: int, options: PrintOptions) -> _Use:
    """Turns the paper or shrinks the bleed only if that saves a sheet."""
    size, bleeds = options.size_of(kind), (options.bleed, min(options.bleed, LEAST_BLEED))
    uses = [
        _Use(math.ceil(count / places), places, _Sheet(frame).columns(size, bleed), frame)
        for bleed, frame in product(bleeds, _frames(options))
        if (places := _Sheet(frame).places(size, bleed))
    ]
    if not uses:
        raise OptionError(
            f"No {kind} card ({size}) fits on {options.paper} paper with these"
            " options. Choose larger paper, or less --bleed or --margin."
        )
    return min(uses, key=lambda use: use.sheets)


def _frames(options: PrintOptions) -> Iterator[Frame]:
    """The room is centred, so that the backs have as much. A two-sided sheet is never turned."""
    margin, upright = options.margin, options.paper
    papers = [upright] if options.duplex else [upright, Size(upright.height, upright.width)]
    for paper, ruler_beside in product(papers, (False, True)):
        left = margin + MARK_ROOM + (RULER.height if ruler_beside else 0)
        top = margin + MARK_ROOM + (0 if ruler_beside else RULER.height)
        right = paper.width / 2 - _FOLD_GAP if options.backs == "fold" else paper.width - left
        if ruler_beside:
            ruler = Box(margin, (paper.height - RULER.width) / 2, RULER.height, RULER.width)
        else:
            ruler = Box(
                (paper.width - RULER.width) / 2, paper.height - margin - RULER.height, *RULER
            )
        if min(ruler.x, ruler.y) >= margin and right > left:
            yield Frame(paper, Box(left, top, right - left, paper.height - 2 * top), ruler)


def _grid(sheet: _Sheet, options: PrintOptions) -> Grid:
    """Gives the cards as much of the bleed as the sheet has room for."""
    room, stack = sheet.frame.room, sheet.stack
    down = min(options.bleed, (room.height - sheet.height(0)) / 2 / sum(r.depth for r in stack))
    # A sheet that is partly filled starts where a full one does, which leaves its foot clean.
    first_pitch = stack[0].size.height + 2 * down
    spare = min(room.height - sheet.height(down), (room.height + _ROUNDING) % first_pitch)
    y, blocks = room.y + spare / 2, []
    for rows in stack:
        across = min(options.bleed, (room.width / rows.columns - rows.size.width) / 2)
        pitch = Size(rows.size.width + 2 * across, rows.size.height + 2 * down)
        free = room.width - rows.columns * pitch.width
        x = room.x + (free if options.backs == "fold" else free / 2)
        cells = [
            Box(x + at % rows.columns * pitch.width, y + at // rows.columns * pitch.height, *pitch)
            for at in range(len(rows.cards))
        ]
        # A back has no marks around it, and is the side that drifts: its outer bleed stays whole.
        more = 0 if options.backs == "fold" else options.bleed
        outer = (max(more - across, 0), min(max(more - down, 0), MARK_ROOM))
        slots = [
            Slot(card, Box(c.x + across, c.y + down, *rows.size), c, _spread(c, cells, *outer))
            for card, c in zip(rows.cards, cells, strict=True)
        ]
        blocks.append(Block(rows.group, slots))
        y += rows.depth * pitch.height + 2 * MARK_ROOM
    return Grid(sheet.frame, blocks)


def _spread(cell: Box, block: Sequence[Box], across: float, down: float) -> Box:
    """Grows a cell on the sides where it is at the edge of its block."""
    left = across * (cell.x == block[0].x)
    right = across * (cell.x == max(each.x for each in block))
    top, bottom = down * (cell.y == block[0].y), down * (cell.y == block[-1].y)
    return Box(cell.x - left, cell.y - top, cell.width + left + right, cell.height + top + bottom)


def costly_settings(groups: Sequence[Sequence[CardKind]], options: PrintOptions) -> list[str]:
    """A sentence for each setting without which the cards would take a fifth less paper."""
    usual, sheets = PrintOptions(), len(plan_sheets(groups, options))
    plainer = {
        "without --bleed": replace(options, bleed=0),
        f"with --margin {usual.margin:g}": replace(options, margin=usual.margin),
        "without --size": replace(options, sizes={}),
    }
    if options.backs == "fold":
        plainer["with --backs long-edge"] = replace(options, backs="long-edge")
    advice = []
    for change, other in (each for each in plainer.items() if each[1] != options):
        with suppress(OptionError):
            if (fewer := len(plan_sheets(groups, other))) <= min(sheets * 0.8, sheets - 2):
                advice.append(f"The cards take {sheets} sheets, and would take {fewer} {change}.")
    return advice
