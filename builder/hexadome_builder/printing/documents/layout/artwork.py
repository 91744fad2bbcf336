"""The artwork of pieces that are printed at true size, and the sheets that carry it.

Artwork is shapes, painted straight to PDF, under labels that are typeset once however many copies
are printed. Lengths are millimetres from the top left.
"""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from hexadome_builder.printing.base import fonts
from hexadome_builder.printing.base.colours import INK
from hexadome_builder.printing.base.fonts import Font
from hexadome_builder.printing.base.options import POINTS_PER_MM, Box, Size
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.pdf.canvas import Canvas
from hexadome_builder.printing.pdf.pdf_builder import PdfBuilder
from hexadome_builder.printing.pdf.xobjects import RenderedPage
from hexadome_builder.printing.sheets.grid import RULER
from hexadome_builder.wording.rich_text import Rich, Words
from hexadome_engine.common.values import short_id
from hexadome_engine.model.items import Item

Painter = Callable[[Canvas], None]

GUIDE = "#8b929c"
HAIRLINE = 0.15

_FOOT = 9.0
_CAPTION_HEIGHT = 5.0
SMALLEST = 6.0
LEADING = 1.1

_STEP = 0.94
_SLACK = 0.96
"""Pango's versions don't all break lines alike."""


@dataclass(frozen=True)
class Label:
    """Text in the middle of a box's height. It is an error for it not to fit."""

    box: Box
    text: Rich
    size: float
    font: Font = "heading"
    ink: str = INK
    align: str = "center"


@dataclass(frozen=True, eq=False)
class Artwork:
    size: Size
    labels: Sequence[Label] = ()
    paint: Painter | None = None
    item: Item | None = None
    """What to blame when a label doesn't fit."""
    picture: tuple[str, Box] | None = None
    """An address and its place, between the shapes and the labels."""


@dataclass(frozen=True)
class Placed:
    face: Artwork
    x: float
    y: float
    upside_down: bool = False
    scale: float = 1
    window: Box | None = None
    """The part of the sheet outside which it is not drawn."""


@dataclass
class Sheet:
    paper: Size
    placed: list[Placed] = field(default_factory=list)
    name: str = ""


def label(
    box: Box,
    text: str,
    largest: float,
    font: Font = "heading",
    ink: str = INK,
    align: str = "center",
) -> Label:
    """Words as large as will fit, in the narrow text font if nothing else will."""
    if not fits(text, box.size, font, SMALLEST):
        font = "text"
    return Label(box, (Words(text),), fitted_size(text, box.size, font, largest), font, ink, align)


def room_on(paper: Size, job: Job) -> Box:
    """What the printer can reach, less the caption and the ruler."""
    margin = job.options.margin
    return Box(margin, margin, paper.width - 2 * margin, paper.height - 2 * margin - _FOOT)


def print_sheets(job: Job, title: str, sheets: Sequence[Sheet]) -> bytes:
    pages = [
        [*sheet.placed, _caption(job, sheet, f"{title} · {number}/{len(sheets)}")]
        for number, sheet in enumerate(sheets, 1)
    ]
    rendered = _typeset(job, [placed.face for page in pages for placed in page])
    ruler = RenderedPage(job.typesetter.pdf("cards/ruler.html.j2", size=RULER))
    builder = PdfBuilder(title, job.wording.language)
    for sheet, page in zip(sheets, pages, strict=True):
        with builder.page(sheet.paper) as canvas:
            for placed in page:
                _draw(builder, canvas, placed, rendered.get(placed.face))
            margin = job.options.margin
            builder.draw(
                canvas, ruler, Box(margin, sheet.paper.height - margin - RULER.height, *RULER)
            )
    return builder.to_bytes()


def face_pages(job: Job, faces: Sequence[Artwork]) -> bytes:
    """A PDF with each face on a page of its own size."""
    rendered, builder = _typeset(job, faces), PdfBuilder("", job.wording.language)
    for face in faces:
        with builder.page(face.size) as canvas:
            _draw(builder, canvas, Placed(face, 0, 0), rendered.get(face))
    return builder.to_bytes()


def _caption(job: Job, sheet: Sheet, text: str) -> Placed:
    room = room_on(sheet.paper, job)
    notice = "doc-unofficial-tabletop" if job.inventory.is_tabletop else "doc-unofficial"
    text = " · ".join(filter(None, (sheet.name, text, job.wording.label(notice))))
    box = Box(0, 0, room.width, _CAPTION_HEIGHT)
    face = Artwork(box.size, [label(box, text, 7, "text", align="left")])
    return Placed(face, room.x, room.bottom + 1)


def _typeset(job: Job, faces: Sequence[Artwork]) -> dict[Artwork, RenderedPage]:
    with_text = [face for face in dict.fromkeys(faces) if face.labels or face.picture]
    owners = [face.item or job.pack.manifest for face in with_text]
    names = [
        [f"{short_id(owner.id)}~{page}{at:03}" for at in range(len(face.labels))]
        for page, (face, owner) in enumerate(zip(with_text, owners, strict=True))
    ]
    blame = {name: owner for owner, own in zip(owners, names, strict=True) for name in own}
    pdf = job.pdf("faces", blame, faces=with_text, names=names)
    return {face: RenderedPage(pdf, page) for page, face in enumerate(with_text)}


def _draw(
    builder: PdfBuilder, canvas: Canvas, placed: Placed, rendered: RenderedPage | None
) -> None:
    face, scale = placed.face, placed.scale
    matrix = (scale, 0, 0, scale, placed.x, placed.y)
    if placed.upside_down:
        right, bottom = placed.x + face.size.width * scale, placed.y + face.size.height * scale
        matrix = (-scale, 0, 0, -scale, right, bottom)
    window = canvas.clipped(placed.window) if placed.window else contextlib.nullcontext()
    with window, canvas.transformed(matrix):
        if face.paint:
            face.paint(canvas)
        if rendered:
            builder.draw(canvas, rendered, Box(0, 0, *face.size))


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
    for word in (fonts.width_in_ems(word, font) for word in fonts.words_of(text) if word):
        if word > width:
            return False
        used += space + word
        if used > width:
            lines, used = lines + 1, word
    return lines * LEADING * em <= room.height
