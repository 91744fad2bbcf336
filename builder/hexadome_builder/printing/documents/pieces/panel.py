"""panel.pdf: each player's control panel."""

from hexadome_builder.printing.base.colours import WHITE, palette_of
from hexadome_builder.printing.base.options import Box, Size
from hexadome_builder.printing.cards.emblems import paint_field
from hexadome_builder.printing.cards.faces import Emblem
from hexadome_builder.printing.documents.layout.artwork import (
    Artwork,
    Label,
    label,
    print_sheets,
    room_on,
)
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.layout.packing import Group, Piece, pack_sheets
from hexadome_builder.printing.documents.layout.tiling import tiled_sheets
from hexadome_builder.printing.documents.pieces.markers import COUNTER
from hexadome_builder.printing.documents.pieces.shapes import (
    SIDE_COLOURS,
    paint_cutout,
    text_colour_on,
)
from hexadome_builder.printing.pdf.canvas import Canvas, chamfered, corners
from hexadome_engine.model.scenarios import Scenario

_WIDTH = 190
_EDGE, _GAP = 3.0, 1.6
_HEAD, _STRIP, _TRAY = 20.5, 6, 31
_TRAYS = ("doc-infirmary", "doc-bench", "doc-token-points", "doc-frag-tray")


def panels(job: Job) -> bytes | None:
    """For the base game, and for rules whose teams don't fit its panel."""
    edition = job.inventory.edition
    inherited = {each.team_size for each in job.inventory.inherited_editions}
    if edition is None or edition.team_size in inherited:
        return None
    faces = [panel_face(job, side, edition.team_size) for side in range(len(SIDE_COLOURS))]
    title, size = job.title("panel"), faces[0].size
    for paper in (job.paper, Size(job.paper.height, job.paper.width)):
        room = room_on(paper, job)
        if size.width <= room.width and size.height <= room.height:
            group = Group([Piece(face) for face in faces], gap=_EDGE)
            return print_sheets(job, title, pack_sheets(job, [group], paper))
    note = job.wording.label("doc-panel")
    return print_sheets(job, title, [s for face in faces for s in tiled_sheets(job, face, note)])


def panel_face(job: Job, side: int, team_size: int) -> Artwork:
    say, low_ink = job.wording.label, job.low_ink
    palette, card = palette_of(SIDE_COLOURS[side]), job.options.size_of("initiative")
    width = max(_WIDTH, team_size * (card.width + _GAP) - _GAP + 2 * _EDGE)
    slots = _row(team_size, width, _HEAD + _STRIP, card.height, card.width)
    trays = _row(len(_TRAYS), width, slots[0].bottom + 2 * _GAP, _TRAY)
    whole = Box(0, 0, width, trays[0].bottom + _EDGE)
    track = _round_track(job, width)
    on_dark = palette.deep if low_ink else WHITE

    name_width = track[0].x - 2 * _EDGE - 26
    labels: list[Label] = [
        label(Box(_EDGE + 1, 2.5, name_width, 10), say("doc-panel"), 24, "title", on_dark, "left"),
        label(
            Box(_EDGE + 1, 12.5, name_width, 5),
            say("doc-player", number="I" * (side + 1)),
            11,
            ink=on_dark,
            align="left",
        ),
        label(
            Box(track[0].x - 26, track[0].y, 24, track[0].height),
            say("doc-round"),
            11,
            ink=on_dark,
            align="right",
        ),
        label(
            Box(0, _HEAD, width, _STRIP - 1),
            say("doc-running-order"),
            10,
            ink=text_colour_on(SIDE_COLOURS[side], low_ink),
        ),
    ]
    for boxes, largest in ((track, 18), (slots, 64)):
        for number, box in enumerate(boxes, 1):
            labels.append(label(box, str(number), largest, "title", palette.strong))
    for key, tray in zip(_TRAYS, trays, strict=True):
        labels.append(label(tray._replace(height=8), say(key), 12, "title", palette.strong))

    def paint(canvas: Canvas) -> None:
        paint_cutout(canvas, corners(whole), palette.deep, low_ink)
        if not low_ink:
            emblem = Emblem("arena", "")
            paint_field(
                canvas, whole, (width * 0.62, whole.height * 0.6), width * 0.4, emblem, palette
            )
            canvas.polygon(corners(Box(0, _HEAD, width, _STRIP - 1)), SIDE_COLOURS[side])
        plates = [chamfered(box, min(2.5, box.width / 8)) for box in (*track, *slots, *trays)]
        if low_ink:
            canvas.polygons(plates, stroke=palette.strong, width=0.4)
        else:
            canvas.polygons(plates, palette.paper, palette.accent, 0.5)

    return Artwork(whole.size, labels, paint)


def _row(count: int, across: float, y: float, height: float, width: float = 0) -> list[Box]:
    """Boxes spread evenly; with no width given, they share the row."""
    step = (across - 2 * _EDGE + _GAP) / count
    width = width or step - _GAP
    inset = (step - _GAP - width) / 2
    return [Box(_EDGE + inset + at * step, y, width, height) for at in range(count)]


def _round_track(job: Job, across: float) -> list[Box]:
    """Spaces that the round marker covers. A long game's are narrower."""
    scenarios = job.library.scenarios.values()
    rounds = max((scenario.rounds for scenario in scenarios), default=Scenario.rounds)
    step = min(COUNTER + 1, across * 0.48 / rounds)
    left = across - _EDGE - rounds * step + step / 16
    return [Box(left + at * step, 2, step * 15 / 16, COUNTER) for at in range(rounds)]
