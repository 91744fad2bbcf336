"""Standees: a strip that folds into a tent, whose foot fits a hex whichever way it faces."""

import contextlib
from base64 import b64encode

from hexadome_builder.printing.base.colours import INK, WHITE, palette_of
from hexadome_builder.printing.base.errors import PictureError, PrintError
from hexadome_builder.printing.base.options import Box, Size
from hexadome_builder.printing.cards import art_files, pictures
from hexadome_builder.printing.cards.designer import look_of
from hexadome_builder.printing.cards.emblems import paint_badge, paint_field
from hexadome_builder.printing.documents.layout.artwork import GUIDE, HAIRLINE, Artwork, label
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.layout.packing import Piece
from hexadome_builder.printing.documents.pieces.shapes import (
    SIDE_COLOURS,
    paint_cutout,
    text_colour_on,
)
from hexadome_builder.printing.pdf.canvas import Canvas, corners
from hexadome_engine.model.cards import Character
from hexadome_engine.model.components import Minion

_LARGEST_HEX = 40
"""On larger hexes a standee grows no more, so that its strip fits any sheet."""
_MINIONS_A_SIDE = 3
_BAND = 3.6
_NAME_HEIGHT = 9.6


def standees(job: Job) -> list[Piece]:
    """Each for both players, since their teams may have the same character."""
    across = min(job.options.hex_size, _LARGEST_HEX)
    width = 0.8 * across
    foot = _foot(Size(width, 0.56 * across))
    pieces = []
    figures: list[Character | Minion] = [*job.inventory.of(Character), *job.inventory.of(Minion)]
    for figure in figures:
        is_minion = isinstance(figure, Minion)
        size = Size(width, width * (0.9 if is_minion else 1.15) + _NAME_HEIGHT + _BAND)
        window = Box(0, 0, width, size.height - _NAME_HEIGHT - _BAND)
        picture = None if job.low_ink else _picture(job, figure, window)
        for side in range(len(SIDE_COLOURS)):
            face = _face(job, figure, side, size, window, picture)
            pieces += [Piece(face, face, foot)] * (_MINIONS_A_SIDE if is_minion else 1)
    return pieces


def _face(
    job: Job, figure: Character | Minion, side: int, size: Size, window: Box, picture: str | None
) -> Artwork:
    look = look_of(figure, job.pack)
    palette, colour = palette_of(look.colour, look.accent), SIDE_COLOURS[side]
    band = Box(0, size.height - _BAND, size.width, _BAND)
    name = Box(0.6, window.bottom, size.width - 1.2, _NAME_HEIGHT)
    labels = [
        label(name, job.wording.text(figure.name), 10.5, "title", INK if job.low_ink else WHITE),
        label(band, "I" * (side + 1), 8, ink=text_colour_on(colour, job.low_ink)),
    ]

    def paint(canvas: Canvas) -> None:
        whole = corners(Box(0, 0, *size))
        paint_cutout(canvas, whole, palette.deep, job.low_ink)
        if job.low_ink:
            canvas.lines([[(0, band.y), (band.right, band.y)]], colour, 0.5)
        else:
            paint_field(canvas, window, window.centre, size.width * 0.8, look.emblem, palette)
            canvas.polygon(corners(band), colour)
            canvas.lines([[(0, window.bottom), (window.right, window.bottom)]], palette.accent, 0.5)
            canvas.polygon(whole, stroke=WHITE, width=HAIRLINE)
        radius = min(window.width * 0.47, window.height * 0.44)
        paint_badge(canvas, window.centre, radius, look.emblem, palette, job.low_ink)

    return Artwork(size, labels, paint, figure, (picture, window) if picture else None)


def _foot(size: Size) -> Artwork:
    outline = corners(Box(0, 0, *size))
    return Artwork(size, paint=lambda canvas: canvas.polygon(outline, stroke=GUIDE, width=HAIRLINE))


def _picture(job: Job, figure: Character | Minion, window: Box) -> str | None:
    owner = job.pack.owner(figure)
    # The figure's card reports a picture that can't be used, and stops the build.
    with contextlib.suppress(PictureError, PrintError):
        if found := art_files.picture_of(figure, owner):
            image = pictures.open_picture(found.file, art_files.read_picture(figure, owner))
            ground = palette_of(look_of(figure, job.pack).colour).deep
            crop = pictures.crop(image, Size(window.width, window.height), found.focus, ground)
            return f"data:image/jpeg;base64,{b64encode(crop.jpeg).decode()}"
    return None
