"""What a resource is counted with: tokens, or a track and its marker."""

from dataclasses import replace

from hexadome_builder.printing.base.colours import WHITE
from hexadome_builder.printing.base.glyphs import glyph_of
from hexadome_builder.printing.base.options import Box
from hexadome_builder.printing.documents.layout.artwork import Artwork, label
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.layout.packing import Piece
from hexadome_builder.printing.documents.pieces.markers import counter
from hexadome_builder.printing.documents.pieces.shapes import paint_cutout, text_colour_on
from hexadome_builder.printing.documents.pieces.state_tokens import initials
from hexadome_builder.printing.pdf.canvas import Canvas, corners
from hexadome_builder.wording.rich_text import Words
from hexadome_engine.model.components import Resource

_FILL = "#17695f"
_SPACE, _SPACES_IN_A_ROW, _TITLE = 17.5, 7, 8
_MOST_SINGLES = 5


def resource_tokens(job: Job) -> list[Piece]:
    pieces = []
    for resource in job.by_name(job.inventory.of(Resource)):
        holders, one = job.inventory.supply(resource), Piece(_token(job, resource, 1))
        if resource.prints_as == "track":
            pieces += [Piece(_track(job, resource))] * holders + [one] * holders
        elif resource.cap <= _MOST_SINGLES:
            pieces += [one] * holders * resource.cap
        else:
            three = Piece(_token(job, resource, 3))
            pieces += [one] * holders * 2 + [three] * holders * (resource.cap // 3)
    return sorted(pieces, key=lambda piece: -piece.size.height)


def _token(job: Job, resource: Resource, worth: int) -> Artwork:
    """A track's marker has no number."""
    name, glyph = job.wording.text(resource.name), glyph_of(resource)
    number = "" if resource.prints_as == "track" else str(worth)
    figure = number if glyph else number or initials(name)
    face = counter(job, _FILL, (Words(figure),), name)
    if not glyph:
        return replace(face, item=resource)
    place = Box(8.3 if number else 4.9, 2.6, 6.7, 6.7)
    labels = [replace(face.labels[0], box=Box(1.5, 1.9, 7, 8)), *face.labels[1:]]
    picture = glyph.url(text_colour_on(_FILL, job.low_ink)), place
    return replace(face, labels=labels, item=resource, picture=picture)


def _track(job: Job, resource: Resource) -> Artwork:
    rows = -(-(resource.cap + 1) // _SPACES_IN_A_ROW)
    across = -(-(resource.cap + 1) // rows)
    spaces = [
        Box(1 + n % across * _SPACE, _TITLE + n // across * _SPACE, _SPACE, _SPACE).grown(-0.4)
        for n in range(resource.cap + 1)
    ]
    box = Box(0, 0, across * _SPACE + 2, _TITLE + rows * _SPACE + 1)
    ink, glyph = text_colour_on(_FILL, job.low_ink), glyph_of(resource)
    title = Box(_TITLE, 0.8, box.width - 2 * _TITLE, _TITLE - 1.2)
    labels = [label(title, job.wording.text(resource.name), 13, "title", ink)]
    labels += [label(space, str(n), 20, "title", _FILL) for n, space in enumerate(spaces)]

    def paint(canvas: Canvas) -> None:
        paint_cutout(canvas, corners(box), _FILL, job.low_ink)
        for space in spaces:
            canvas.polygon(corners(space), WHITE, stroke=_FILL, width=0.3)

    picture = (glyph.url(ink), Box(1.5, 1, 6, 6)) if glyph else None
    return Artwork(box.size, labels, paint, resource, picture)
