"""Lays pieces to be cut out in rows, so that they come apart with straight cuts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hexadome_builder.printing.base.options import Box, Size
from hexadome_builder.printing.documents.layout.artwork import (
    GUIDE,
    Artwork,
    Placed,
    Sheet,
    label,
    room_on,
)
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.pdf.canvas import Canvas

_ROW_GAP = 2.5
_HEADING_HEIGHT = 13
_TOLERANCE = 1e-6


@dataclass(frozen=True)
class Piece:
    """One face; or two, head to head across a fold, so that they end up back to back."""

    front: Artwork
    back: Artwork | None = None
    foot: Artwork | None = None
    """A flap below each face, on which the piece stands."""

    @property
    def column(self) -> list[tuple[Artwork, bool]]:
        """From the top: each face, and whether it is upside down."""
        faces = ((self.foot, True), (self.back, True), (self.front, False), (self.foot, False))
        return [(face, upside_down) for face, upside_down in faces if face]

    @property
    def size(self) -> Size:
        return Size(self.front.size.width, sum(face.size.height for face, _ in self.column))


@dataclass(frozen=True)
class Group:
    pieces: Sequence[Piece]
    heading: str = ""
    """The key of a message whose `term` is the title, and which says what to do with scissors."""
    gap: float = 0
    in_sets_of: int = 1
    """A row holds whole sets where it can."""


def pack_sheets(job: Job, groups: Sequence[Group], paper: Size) -> list[Sheet]:
    room = room_on(paper, job)
    sheets: list[Sheet] = []
    y = room.bottom
    for group in groups:
        heading = _heading(job, group.heading, room.width) if group.heading else None
        for number, row in enumerate(_rows(group, room.width)):
            height = max(piece.size.height for piece in row)
            lead = heading.size.height if heading and number == 0 else 0
            if y + lead + height > room.bottom + _TOLERANCE:
                sheets.append(Sheet(paper))
                y = room.y
            if heading and lead:
                sheets[-1].placed.append(Placed(heading, room.x, y))
            x = room.x
            for piece in row:
                sheets[-1].placed += _place(piece, x, y + lead)
                x += piece.size.width + group.gap
            y += lead + height + _ROW_GAP
    return sheets


def _rows(group: Group, width: float) -> Iterator[Sequence[Piece]]:
    rest = group.pieces
    while rest:
        count, used = 1, rest[0].size.width
        for piece in rest[1:]:
            used += group.gap + piece.size.width
            if used > width + _TOLERANCE:
                count = count - count % group.in_sets_of or count
                break
            count += 1
        yield rest[:count]
        rest = rest[count:]


def _place(piece: Piece, x: float, y: float) -> Iterator[Placed]:
    folds = []
    for face, upside_down in piece.column:
        yield Placed(face, x, y, upside_down)
        y += face.size.height
        folds.append(y)
    yield from (Placed(_fold(piece.size.width), x, at) for at in folds[:-1])


def _fold(width: float) -> Artwork:
    def paint(canvas: Canvas) -> None:
        # Dark dashes on white show on any colour.
        canvas.lines([[(0, 0), (width, 0)]], "#ffffff", 0.35)
        canvas.lines([[(0, 0), (width, 0)]], GUIDE, 0.25, dash=1)

    return Artwork(Size(width, 0), paint=paint)


def _heading(job: Job, key: str, width: float) -> Artwork:
    title, note = job.wording.label(key, term=True), job.wording.label(key)
    labels = [
        label(Box(0, 0.5, width, 5.5), title, 13, "title", job.palette.strong, "left"),
        label(Box(0, 6, width, 6.5), note, 8, "text", align="left"),
    ]
    return Artwork(Size(width, _HEADING_HEIGHT), labels)
