"""What team play needs on the table: numbered markers, captains and command points."""

from math import sqrt
from typing import get_args

from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.options import Box, Size
from hexadome_builder.printing.documents.layout.artwork import Artwork, label
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.layout.packing import Group, Piece
from hexadome_builder.printing.documents.pieces.markers import counter
from hexadome_builder.printing.documents.pieces.shapes import (
    SIDE_COLOURS,
    flat_hexagon,
    paint_cutout,
    text_colour_on,
)
from hexadome_builder.printing.pdf.canvas import Canvas, polar
from hexadome_builder.wording.rich_text import Icon, Words
from hexadome_engine.model.objectives import Form

_PLAYERS = 4
_SHARE_OF_A_HEX = 0.62
"""Small enough for the terrain under it to show."""
_DISC = 30
_COMMAND = "#f5b52e"
_MOST_SINGLES = 3


def mission_tokens(job: Job) -> list[Group]:
    games = {form: job.inventory.team_games(form) for form in get_args(Form)}
    groups = []
    for form, each in games.items():
        most = max((len(game.mission.markers) for game in each if game.mission), default=0)
        markers = [Piece(_marker(job, number, form)) for number in range(1, most + 1)]
        groups.append(Group(markers, f"team-cut-markers-{form}", gap=1))
    pieces = []
    if any(game.mission for game in games["hexadome"]):
        name = job.wording.label("team-sheet-captain")
        for colour in SIDE_COLOURS:
            pieces += [Piece(counter(job, colour, (Icon("star"),), name))] * 2
    spenders = (g for each in games.values() for g in each if g.mission and g.mission.stratagems)
    starts = [job.library.formats[game.format].command_points for game in spenders if game.format]
    if starts:
        # An army list's own number is unknown: these make any number up to 12.
        most = max(12 if start is None else start for start in starts)
        name = job.wording.label("team-token-command")
        triples = -(-max(most - _MOST_SINGLES, 0) // 3)
        for worth, copies in ((1, _MOST_SINGLES), (3, triples)):
            face = counter(job, _COMMAND, (Words(str(worth)),), name)
            pieces += [Piece(face)] * (copies * _PLAYERS)
    return [*groups, Group(pieces, "team-cut-tokens")]


def _marker(job: Job, number: int, form: Form) -> Artwork:
    height = _DISC if form == "tabletop" else job.options.hex_size * _SHARE_OF_A_HEX
    box = Box(0, 0, height if form == "tabletop" else height * 2 / sqrt(3), height)
    ink = text_colour_on(maps.MARKER, job.low_ink)

    def paint(canvas: Canvas) -> None:
        disc = [polar(box.centre, height / 2, 5 * step) for step in range(72)]
        paint_cutout(
            canvas, disc if form == "tabletop" else flat_hexagon(box), maps.MARKER, job.low_ink
        )
        diamond = [polar(box.centre, height * 0.45, 90 * corner) for corner in range(4)]
        canvas.polygon(diamond, stroke=ink, width=0.35)

    room = Box(box.centre[0] - height * 0.3, height * 0.2, height * 0.6, height * 0.6)
    return Artwork(
        Size(box.width, box.height), [label(room, str(number), height * 1.3, ink=ink)], paint
    )
