"""board.pdf: each of the pack's boards at playing size."""

from math import sqrt

from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.options import Box, Size
from hexadome_builder.printing.documents.layout import drawings
from hexadome_builder.printing.documents.layout.artwork import Artwork, Sheet, print_sheets
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.layout.tiling import tiled_sheets
from hexadome_engine.geometry.hexes import grid_of
from hexadome_engine.model.components import Board


def boards(job: Job) -> bytes | None:
    sheets = [sheet for board in job.inventory.of(Board) for sheet in _sheets(job, board)]
    return print_sheets(job, job.title("board"), sheets) if sheets else None


def board_face(job: Job, board: Board) -> Artwork:
    size = Size(*maps.extent(board, job.options.hex_size / sqrt(3)))
    return Artwork(size, picture=(drawings.arena(board, job.low_ink), Box(0, 0, *size)), item=board)


def _sheets(job: Job, board: Board) -> list[Sheet]:
    face, across = board_face(job, board), job.options.hex_size
    size, reach = face.size, across / sqrt(3)
    centres = [maps.centre(coord, reach) for coord in grid_of(board).coords]
    middles = [(x + size.width / 2, y + size.height / 2) for x, y in centres]

    def shows_a_hex(box: Box) -> bool:
        near = box.grown(reach * 1.3)
        return any(near.x < x < near.right and near.y < y < near.bottom for x, y in middles)

    note = job.wording.label(
        "doc-board-size",
        board=board.name,
        width=round(size.width / 10),
        height=round(size.height / 10),
        hex=f"{across:g}",
    )
    return tiled_sheets(job, face, note, shows_a_hex)
