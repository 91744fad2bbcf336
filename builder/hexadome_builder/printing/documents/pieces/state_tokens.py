"""State tokens: a red face and a blue one that fold back to back."""

from typing import get_args

from hexadome_builder.printing.base.colours import palette_of
from hexadome_builder.printing.base.icons import icon_url
from hexadome_builder.printing.base.options import Box, Size
from hexadome_builder.printing.cards.emblems import Facet, facets_of
from hexadome_builder.printing.cards.faces import Emblem
from hexadome_builder.printing.documents.layout.artwork import Artwork, Label, label
from hexadome_builder.printing.documents.layout.drawings import address
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.layout.packing import Piece
from hexadome_builder.printing.documents.pieces.shapes import paint_cutout, text_colour_on
from hexadome_builder.printing.pdf.canvas import Canvas, chamfered, corners
from hexadome_builder.wording.rich_text import Icon, Rich, Words
from hexadome_engine.common.spec import written_fields
from hexadome_engine.common.values import Attribute
from hexadome_engine.language.passives.figures import Modify
from hexadome_engine.model.components import State, StateSide

SIZE = Size(22, 22)

# Red is dark and blue is light, so that they differ in grey; in low ink, blue's frame is dashed.
_RED, _BLUE = "#b3202c", "#bfdcfa"
_BLUE_LINE = "#17559e"
_BADGE = Box(2, 2.2, 18, 10.6)
_NAME = Box(1.7, 13, 18.6, 7.2)


def state_tokens(job: Job) -> list[Piece]:
    pieces = []
    for state in job.by_name(job.inventory.of(State)):
        token = Piece(_face(job, state, red=True), _face(job, state, red=False))
        pieces += [token] * job.inventory.supply(state)
    return pieces


def state_picture(state: State, low_ink: bool) -> str:
    """The picture on its token, for the reference to show beside its rule."""
    if figure := _figure(state.red):
        return next(icon_url(run.name, _RED) for run in figure if isinstance(run, Icon))
    tones = (_RED, "#d4535c", "#7d121c")
    shapes = []
    for tone, shape in _crest(state):
        points = " ".join(f"{50 * x:.1f},{50 * y:.1f}" for x, y in shape)
        ink = f'fill="none" stroke="{_RED}"' if low_ink else f'fill="{tones[tone]}"'
        shapes.append(f'<polygon points="{points}" {ink}/>')
    return address(shapes, (-50, -50, 100, 100), low_ink)


def _crest(state: State) -> list[Facet]:
    return facets_of(Emblem("crest", state.id))


def _face(job: Job, state: State, red: bool) -> Artwork:
    fill, line = (_RED, _RED) if red else (_BLUE, _BLUE_LINE)
    ink = text_colour_on(fill, job.low_ink)
    figure = _figure(state.red if red else state.blue)
    labels = [label(_NAME, job.wording.text(state.name), 9, ink=ink)]
    labels += [Label(_BADGE, figure, 20, "title", ink)] if figure else []
    light = palette_of(fill).bright
    tones = ("#ffffff", "#ffd3cd", light) if red else (line, "#3f7dc4", "#74a7df")

    def paint(canvas: Canvas) -> None:
        box = Box(0, 0, *SIZE)
        paint_cutout(canvas, corners(box), fill, job.low_ink)
        frame = chamfered(box.grown(-1), 1.8)
        if red:
            canvas.polygon(frame, stroke=line if job.low_ink else light, width=0.55)
        else:
            canvas.lines([[*frame, frame[0]]], line, 0.3, dash=0.9)
        if figure:
            return
        radius = _BADGE.height / 2
        with canvas.transformed((radius, 0, 0, radius, *_BADGE.centre)):
            for tone, shape in _crest(state):
                if job.low_ink:
                    canvas.polygon(shape, stroke=line, width=0.025)
                else:
                    canvas.polygon(shape, tones[tone])

    return Artwork(SIZE, labels, paint, state)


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
