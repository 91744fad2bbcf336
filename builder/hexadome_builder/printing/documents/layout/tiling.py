"""Spreads artwork that is larger than the paper over sheets that overlap."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import ceil

from hexadome_builder.printing.base.colours import INK, WHITE
from hexadome_builder.printing.base.options import Box, Size
from hexadome_builder.printing.documents.layout.artwork import (
    Artwork,
    Placed,
    Sheet,
    label,
    room_on,
)
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.pdf.canvas import Canvas, Point, corners

OVERLAP = 10.0
"""What two neighbouring sheets both show. They meet along its middle."""

_SEAM = "#c2185b"
_GREY = "#737c89"
"""For what stays on the finished board: it shows on light hexes and on dark ones."""
_CROSS_EVERY = 50
_CROSS_ARM = 3.0
_TAG = Size(8, 4.2)


@dataclass(frozen=True)
class Tile:
    row: int
    column: int
    shown: Box
    """The part of the face that it shows."""

    @property
    def name(self) -> str:
        return f"{chr(ord('A') + self.row)}{self.column + 1}"

    @property
    def kept(self) -> Box:
        """The part between its seams."""
        return self.shown.grown(-OVERLAP / 2)


def tiled_sheets(
    job: Job, face: Artwork, note: str, is_needed: Callable[[Box], bool] = lambda _: True
) -> list[Sheet]:
    """A map of the tiles, then the tiles, on the paper turned whichever way takes fewer."""
    papers = (job.paper, Size(job.paper.height, job.paper.width))
    plans = {
        paper: [tile for tile in _grid(face.size, room_on(paper, job)) if is_needed(tile.kept)]
        for paper in papers
    }
    paper, tiles = min(plans.items(), key=lambda plan: len(plan[1]))
    sheets = [_sheet(job, face, paper, tile, tiles) for tile in tiles]
    return [_map(job, face, tiles, note), *sheets] if len(sheets) > 1 else sheets


def _grid(size: Size, room: Box) -> Iterator[Tile]:
    across, down = room.width - OVERLAP, room.height - OVERLAP
    columns, rows = ceil(size.width / across), ceil(size.height / down)
    left = (size.width - columns * across - OVERLAP) / 2
    top = (size.height - rows * down - OVERLAP) / 2
    for row in range(rows):
        for column in range(columns):
            shown = Box(left + column * across, top + row * down, room.width, room.height)
            yield Tile(row, column, shown)


def _sheet(job: Job, face: Artwork, paper: Size, tile: Tile, tiles: list[Tile]) -> Sheet:
    room = room_on(paper, job)
    x, y = room.x - tile.shown.x, room.y - tile.shown.y
    sheet = Sheet(paper, [Placed(face, x, y, window=room)], tile.name)
    top_left, top_right, bottom_right, bottom_left = corners(tile.kept)
    edges = {
        (-1, 0): (top_left, top_right),
        (1, 0): (bottom_left, bottom_right),
        (0, -1): (top_left, bottom_left),
        (0, 1): (top_right, bottom_right),
    }
    for other in tiles:
        down, across = other.row - tile.row, other.column - tile.column
        if edge := edges.get((down, across)):
            sheet.placed.append(Placed(_seam(*edge), x, y, window=room))
            # The neighbour's name lies beyond the seam, where it is cut off or covered.
            middle_x = (edge[0][0] + edge[1][0]) / 2 + across * OVERLAP / 4
            middle_y = (edge[0][1] + edge[1][1]) / 2 + down * OVERLAP / 4
            size = Size(OVERLAP / 2 - 0.4, _TAG.height) if across else _TAG
            at = (x + middle_x - size.width / 2, y + middle_y - size.height / 2)
            sheet.placed.append(Placed(_tag(other.name, size, 8), *at))
    return sheet


def _seam(start: Point, end: Point) -> Artwork:
    """A dashed line with slanted crosses, each of which is whole only when two sheets line up."""
    (x1, y1), (x2, y2) = start, end
    count = 2 * ceil((x2 - x1 + y2 - y1) / _CROSS_EVERY / 2)
    shares = [(number + 0.5) / count for number in range(count)]
    centres = [(x1 + (x2 - x1) * share, y1 + (y2 - y1) * share) for share in shares]
    arms = [
        [(x - _CROSS_ARM, y - slant * _CROSS_ARM), (x + _CROSS_ARM, y + slant * _CROSS_ARM)]
        for x, y in centres
        for slant in (-1, 1)
    ]

    def paint(canvas: Canvas) -> None:
        canvas.lines([[start, end]], _GREY, 0.15, dash=2)
        canvas.lines(arms, _GREY, 0.15)

    return Artwork(Size(0, 0), paint=paint)


def _tag(name: str, size: Size, largest: float) -> Artwork:
    box = Box(0, 0, *size)
    return Artwork(
        size,
        [label(box, name, largest, ink=INK)],
        lambda canvas: canvas.polygon(corners(box), WHITE, _SEAM, 0.2),
    )


def _map(job: Job, face: Artwork, tiles: list[Tile], note: str) -> Sheet:
    room, say = room_on(job.paper, job), job.wording.label
    steps = say("doc-tiles", count=len(tiles), overlap=int(OVERLAP))
    labels = [
        label(
            Box(0, 0, room.width, 12),
            say("doc-tiles", term=True),
            24,
            "title",
            job.palette.deep,
            "left",
        ),
        label(Box(0, 12, room.width, 11), note, 11, "heading", job.palette.strong, "left"),
        label(Box(0, 23, room.width, 20), steps, 10, "text", align="left"),
    ]
    text = Artwork(Size(room.width, 46), labels)
    sheet = Sheet(job.paper, [Placed(text, room.x, room.y)])

    left, top = min(tile.kept.x for tile in tiles), min(tile.kept.y for tile in tiles)
    width = max(tile.kept.right for tile in tiles) - left
    height = max(tile.kept.bottom for tile in tiles) - top
    scale = min((room.width - 1) / width, (room.height - text.size.height - 1) / height)
    x = room.centre[0] - (left + width / 2) * scale
    y = room.y + text.size.height - top * scale
    outlines = [corners(tile.kept) for tile in tiles]
    seams = Artwork(
        face.size, paint=lambda c: c.polygons(outlines, stroke=_SEAM, width=0.4 / scale)
    )
    sheet.placed += [Placed(each, x, y, scale=scale) for each in (face, seams)]
    for tile in tiles:
        size = Size(min(12, tile.kept.width * scale), min(7, tile.kept.height * scale))
        at = (x + tile.kept.x * scale, y + tile.kept.y * scale)
        sheet.placed.append(Placed(_tag(tile.name, size, 14), *at))
    return sheet
