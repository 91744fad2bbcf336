"""Stickers that turn blank dice into the game's."""

from math import ceil, sqrt

from hexadome_builder.common import defaults
from hexadome_builder.printing.base.options import POINTS_PER_MM, Box, Size
from hexadome_builder.printing.documents.layout.artwork import Artwork, Label, label, print_sheets
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.layout.packing import Group, Piece, pack_sheets
from hexadome_builder.printing.documents.pieces.shapes import paint_cutout, text_colour_on
from hexadome_builder.printing.pdf.canvas import Canvas, chamfered
from hexadome_builder.wording.rich_text import Icon
from hexadome_engine.common.values import Symbol
from hexadome_engine.model.components import Die

SIZE = Size(14, 14)
"""For dice of 16 mm."""

_SYMBOLS = Box(1.2, 1, 11.6, 9.8)
_LETTER = Box(1, 10.6, 12, 2.9)
_DICE_WITHOUT_RULES = 3


def stickers(job: Job) -> bytes | None:
    """As many dice of each colour as one player can roll."""
    edition = job.inventory.edition or job.library.editions.get(defaults.RULES)
    copies = edition.dice_per_colour if edition else _DICE_WITHOUT_RULES
    pieces = []
    for die in job.inventory.of(Die):
        faces = {symbols: Piece(sticker(job, die, symbols)) for symbols in die.faces}
        pieces += [faces[symbols] for symbols in die.faces] * copies
    if not pieces:
        return None
    group = Group(pieces, "doc-cut-stickers", gap=1.5, in_sets_of=6)
    return print_sheets(job, job.title("stickers"), pack_sheets(job, [group], job.paper))


def sticker(job: Job, die: Die, symbols: tuple[Symbol, ...]) -> Artwork:
    ink = text_colour_on(die.colour, job.low_ink)
    labels = [label(_LETTER, job.wording.text(die.letter), 6.5, ink=ink)]
    columns = ceil(sqrt(len(symbols)))
    rows = [symbols[at : at + columns] for at in range(0, len(symbols), columns or 1)]
    for number, row in enumerate(rows):
        height = _SYMBOLS.height / len(rows)
        size = min(height / 1.14, _SYMBOLS.width / columns) * POINTS_PER_MM
        box = _SYMBOLS._replace(y=_SYMBOLS.y + number * height, height=height)
        labels.append(Label(box, tuple(map(Icon, row)), size, "text", ink))

    def paint(canvas: Canvas) -> None:
        box = Box(0, 0, *SIZE)
        paint_cutout(canvas, chamfered(box, 1.2), die.colour, job.low_ink)
        if job.low_ink:
            canvas.polygon(chamfered(box.grown(-0.45), 1), stroke=die.colour, width=0.5)

    return Artwork(SIZE, labels, paint, die)
