import re
from math import sqrt

import pytest
from PIL import Image, ImageChops

from builder.printing.documents.reading import Document, printed
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.options import PAPERS
from hexadome_builder.printing.documents.layout.tiling import OVERLAP
from hexadome_engine.geometry.hexes import grid_of

PER_MM = 2
MARGIN, FOOT = 5, 9


def windows(document: Document) -> dict[tuple[int, int], Image.Image]:
    """What each sheet shows of the board, by the row and column in its caption."""
    found = {}
    for page, text in enumerate(document.pages[1:], 1):
        row, column = re.search(r"([A-Z])(\d+) · Core Box", text).groups()
        width, height = document.size(page)
        edges = (MARGIN, MARGIN, width - MARGIN, height - MARGIN - FOOT)
        picture = document.picture(page, PER_MM).convert("L")
        found[ord(row) - ord("A"), int(column) - 1] = picture.crop([e * PER_MM for e in edges])
    return found


def glued(document: Document) -> Image.Image:
    """The sheets cut and joined as their instructions say, then trimmed."""
    sheets, seam = windows(document), round(OVERLAP / 2 * PER_MM)
    across, down = (length - 2 * seam for length in next(iter(sheets.values())).size)
    table = Image.new("L", (1200 * PER_MM, 1200 * PER_MM), 255)
    for (row, column), sheet in sheets.items():
        table.paste(sheet.crop((seam, seam, *sheet.size)), (column * across, row * down))
    return table.crop(table.point(lambda shade: shade < 75).getbbox())


@pytest.mark.parametrize(("paper", "hex_size"), [("a4", 30), ("a5", 21)])
def test_the_sheets_join_into_the_whole_board_at_true_size(
    core: LoadedPack, paper: str, hex_size: float
) -> None:
    document = printed("board.pdf", core, paper=PAPERS[paper], hex_size=hex_size)
    table, board = glued(document), core.library.boards["core/hexadome"]
    reach = hex_size / sqrt(3)
    assert table.height / PER_MM == pytest.approx(19 * hex_size + reach / 2, abs=1)
    for coord in grid_of(board).coords:
        x, y = maps.centre(coord, reach)
        spot = (table.width / 2 + x * PER_MM, table.height / 2 + y * PER_MM)
        near = table.crop(
            [round(at + way * 0.3 * hex_size * PER_MM) for way in (-1, 1) for at in spot]
        )
        shade = sorted(near.tobytes())[near.width * near.height // 2]
        assert (shade < 90) if coord in board.blocked else (150 < shade < 250), coord
    assert f"hexes {hex_size} mm" in document.pages[0]
    assert all("50 mm" in page for page in document.pages)


def test_neighbours_show_the_same_strip_and_the_map_names_them_all(core: LoadedPack) -> None:
    document = printed("board.pdf", core, paper=PAPERS["a3"], low_ink=True)
    sheets, strip = windows(document), round(OVERLAP * PER_MM)
    left, right = sheets[0, 0], sheets[0, 1]
    ours = left.crop((left.width - strip, 0, *left.size))
    theirs = right.crop((0, 0, strip, right.height))
    differing = ImageChops.difference(ours, theirs).point(lambda gap: gap > 100).tobytes()
    inked = ours.point(lambda shade: shade < 155).tobytes()
    assert sum(differing) < sum(inked) / 4
    assert all(f"{chr(65 + row)}{column + 1}" in document.pages[0] for row, column in sheets)
    assert document.ink() < 0.1
