"""tokens.pdf: everything that is cut out and goes on the board or on a card."""

from math import sqrt
from typing import get_args

from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.colours import WHITE
from hexadome_builder.printing.base.images import data_url
from hexadome_builder.printing.base.options import Box, Size
from hexadome_builder.printing.cards.scenery import paint_backdrop, paint_badge
from hexadome_builder.printing.cards.standees import standee_look, standee_picture
from hexadome_builder.printing.cards.themes import style_of
from hexadome_builder.printing.documents.layout.artwork import (
    GUIDE,
    HAIRLINE,
    Artwork,
    label,
    print_sheets,
)
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.layout.packing import Group, Piece, pack_sheets
from hexadome_builder.printing.documents.pieces.markers import (
    counter,
    counters,
    face_down_tokens,
    hex_tokens,
)
from hexadome_builder.printing.documents.pieces.resource_tokens import resource_tokens
from hexadome_builder.printing.documents.pieces.shapes import (
    SIDE_COLOURS,
    flat_hexagon,
    paint_cutout,
    text_colour_on,
)
from hexadome_builder.printing.documents.pieces.state_tokens import state_tokens
from hexadome_builder.printing.pdf.canvas import Canvas, corners, polar
from hexadome_builder.wording.rich_text import Icon, Words
from hexadome_engine.model.cards import Character
from hexadome_engine.model.components import Minion
from hexadome_engine.model.objectives import Form

_PLAYERS = 4
_SHARE_OF_A_HEX = 0.62
"""Small enough for the terrain under it to show."""
_DISC = 30
_COMMAND = "#f5b52e"
_MOST_SINGLES = 3
_LARGEST_HEX = 40
"""On larger hexes a standee grows no more, so that its strip fits any sheet."""
_BAND = 3.6
_NAME_HEIGHT = 9.6


def tokens(job: Job) -> bytes | None:
    groups = [*token_groups(job), Group(standees(job), "doc-cut-standees")]
    sheets = pack_sheets(job, groups, job.paper)
    return print_sheets(job, job.title("tokens"), sheets) if sheets else None


def token_groups(job: Job) -> list[Group]:
    return [
        Group(state_tokens(job), "doc-cut-states"),
        Group(counters(job) if job.inventory.is_base_game else [], "doc-cut-counters"),
        Group(hex_tokens(job), "doc-cut-hexes", gap=1),
        Group(face_down_tokens(job), "doc-cut-face-down", gap=1),
        Group(resource_tokens(job), "doc-cut-resources"),
        *mission_tokens(job),
    ]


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
    return Artwork(box.size, [label(room, str(number), height * 1.3, ink=ink)], paint)


def standees(job: Job) -> list[Piece]:
    across = min(job.options.hex_size, _LARGEST_HEX)
    foot = _foot(Size(0.8 * across, 0.56 * across))
    figures = job.inventory.figures()
    faces = {each: standee_face(job, *each) for each in dict.fromkeys(figures)}
    return [Piece(faces[each], faces[each], foot) for each in figures]


def standee_face(job: Job, figure: Character | Minion, side: int) -> Artwork:
    width = 0.8 * min(job.options.hex_size, _LARGEST_HEX)
    window = Box(0, 0, width, width * (0.9 if isinstance(figure, Minion) else 1.15))
    size = Size(width, window.height + _NAME_HEIGHT + _BAND)
    picture = None if job.low_ink else _picture(job, figure, window)
    look, colour = standee_look(figure, job.pack), SIDE_COLOURS[side]
    style = style_of(look.theme, look.colour, look.accent, job.low_ink)
    band = Box(0, size.height - _BAND, size.width, _BAND)
    name = Box(0.6, window.bottom, size.width - 1.2, _NAME_HEIGHT)
    labels = [
        label(name, job.wording.text(figure.name), 10.5, "title", style.ink()),
        label(band, "I" * (side + 1), 8, ink=text_colour_on(colour, job.low_ink)),
    ]

    def paint(canvas: Canvas) -> None:
        whole = corners(Box(0, 0, *size))
        paint_cutout(canvas, whole, style.frame or WHITE, job.low_ink)
        if job.low_ink:
            canvas.lines([[(0, band.y), (band.right, band.y)]], colour, 0.5)
        else:
            paint_backdrop(canvas, window, window, look, style)
            canvas.polygon(corners(band), colour)
            canvas.lines([[(0, window.bottom), (window.right, window.bottom)]], style.trim, 0.5)
            canvas.polygon(whole, stroke=WHITE if style.frame else GUIDE, width=HAIRLINE)
        if not picture:
            radius = min(window.width * 0.47, window.height * 0.44)
            paint_badge(canvas, window.centre, radius, look, style.palette, job.low_ink)

    return Artwork(size, labels, paint, figure, (picture, window) if picture else None)


def _foot(size: Size) -> Artwork:
    outline = corners(Box(0, 0, *size))
    return Artwork(size, paint=lambda canvas: canvas.polygon(outline, stroke=GUIDE, width=HAIRLINE))


def _picture(job: Job, figure: Character | Minion, window: Box) -> str | None:
    image = standee_picture(figure, job.pack, window.size)
    return data_url(image) if image else None
