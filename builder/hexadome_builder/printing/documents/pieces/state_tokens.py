"""State tokens: a red face and a blue one that fold back to back."""

from typing import get_args

from hexadome_builder.printing.base import fonts, maps
from hexadome_builder.printing.base.colours import palette_of
from hexadome_builder.printing.base.glyphs import glyph_of
from hexadome_builder.printing.base.options import Box, Size
from hexadome_builder.printing.documents.layout.artwork import Artwork, Label, label
from hexadome_builder.printing.documents.layout.drawings import address
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.layout.packing import Piece
from hexadome_builder.printing.documents.pieces.shapes import paint_cutout, text_colour_on
from hexadome_builder.printing.pdf.canvas import Canvas, chamfered, corners
from hexadome_builder.wording.rich_text import Icon, Rich, Words
from hexadome_engine.common.spec import written_fields
from hexadome_engine.common.values import Attribute, short_id
from hexadome_engine.language.passives.figures import Modify
from hexadome_engine.model.components import State, StateSide

SIZE = Size(22, 22)

# Red is dark and blue is light, so that they differ in grey; in low ink, blue's frame is dashed.
_RED, _BLUE = "#b3202c", "#bfdcfa"
_BLUE_LINE = "#17559e"
_BADGE = Box(2, 2.2, 18, 10.6)
_ICON = Box(6, 3, 10, 10)
_BESIDE = Box(9.2, 2.7, 11.6, 10.6)
_NAME = Box(1.7, 13, 18.6, 7.2)


def state_tokens(job: Job) -> list[Piece]:
    pieces = []
    for state in job.by_name(job.inventory.of(State)):
        token = Piece(_face(job, state, red=True), _face(job, state, red=False))
        pieces += [token] * job.inventory.supply(state)
    return pieces


def state_picture(state: State, low_ink: bool, name: str = "") -> str:
    """The picture on its token, for the reference to show beside its rule."""
    if glyph := glyph_of(state):
        return glyph.url(_RED)
    letters = maps.text((0, 22), initials(name or short_id(state.id)), 62, _RED, bold=True)
    return address([letters], (-50, -50, 100, 100), low_ink)


def initials(name: str) -> str:
    """What stands in for an icon: `LU` for Lit Up, and `Fr` for Frozen."""
    words = name.split()
    letters = "".join(word[0] for word in words[:2]).upper() if words[1:] else name[:2]
    return letters[:1] if any(map(fonts.is_wide, letters)) else letters


def _face(job: Job, state: State, red: bool) -> Artwork:
    fill, line = (_RED, _RED) if red else (_BLUE, _BLUE_LINE)
    ink, name = text_colour_on(fill, job.low_ink), job.wording.text(state.name)
    figure, glyph = _figure(state.red if red else state.blue), glyph_of(state)
    labels, picture = [label(_NAME, name, 9, ink=ink)], None
    if glyph and figure:
        labels.append(Label(_BESIDE, figure, 12, "title", ink))
        picture = glyph.url(ink), _ICON._replace(x=2.2, width=7)
    elif glyph:
        picture = glyph.url(ink), _ICON
    else:
        labels.append(
            Label(_BADGE, figure, 20, "title", ink)
            if figure
            else label(_BADGE, initials(name), 24, "title", ink)
        )

    def paint(canvas: Canvas) -> None:
        box = Box(0, 0, *SIZE)
        paint_cutout(canvas, corners(box), fill, job.low_ink)
        frame = chamfered(box.grown(-1), 1.8)
        if red:
            canvas.polygon(
                frame, stroke=line if job.low_ink else palette_of(fill).bright, width=0.55
            )
        else:
            canvas.lines([[*frame, frame[0]]], line, 0.3, dash=0.9)

    return Artwork(SIZE, labels, paint, state, picture)


def _figure(side: StateSide | None) -> Rich:
    """`−2 [energy]`, for a side that does nothing else."""
    if side is None or side.triggers or len(side.passive) != 1:
        return ()
    step = side.passive[0]
    if not isinstance(step, Modify) or step.attribute not in get_args(Attribute):
        return ()
    details = (field for field in written_fields(Modify) if field.name not in ("attribute", "by"))
    is_plain = all(getattr(step, field.name) == field.default for field in details)
    if not is_plain or not isinstance(step.by, int) or abs(step.by) > 9:
        return ()
    return Words(f"{step.by:+}".replace("-", "−")), Icon(step.attribute)
