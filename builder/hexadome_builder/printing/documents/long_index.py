"""A card index of several pages. Each is set alone, to bound the memory and the cost of an edit."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO

import pikepdf

from hexadome_builder.printing.documents.job import Job
from hexadome_builder.printing.documents.listings import IndexGroup
from hexadome_builder.printing.forms import name_font_subsets

_CARDS_IN_A_BLOCK = 5
"""A block is never split between pages."""
_BLOCKS_IN_A_ROW = 4
_LETTERS_IN_A_LINE = 25
# Heights, in the rem of booklet.css. A wrong guess only costs paper: a page can run on.
_PAGE, _HEADING, _BLOCK, _LINE = 74, 3, 0.75, 1.28


def pages_of(job: Job, groups: Sequence[IndexGroup]) -> list[list[IndexGroup]]:
    """The blocks of each page."""
    blocks = [
        replace(group, cards=group.cards[start : start + _CARDS_IN_A_BLOCK])
        for group in groups
        for start in range(0, len(group.cards), _CARDS_IN_A_BLOCK)
    ]
    pages: list[list[IndexGroup]] = [[]]
    used: float = _HEADING
    for start in range(0, len(blocks), _BLOCKS_IN_A_ROW):
        row = blocks[start : start + _BLOCKS_IN_A_ROW]
        height = _BLOCK + _LINE * max(sum(_lines(job, block)) for block in row)
        if pages[-1] and used + height > _PAGE:
            pages.append([])
            used = 0
        pages[-1] += row
        used += height
    return pages


def continued(job: Job, reference: bytes, pages: Sequence[list[IndexGroup]]) -> bytes:
    output = BytesIO()
    with pikepdf.open(BytesIO(reference)) as whole:
        for blocks in pages:
            pdf = job.pdf("index", content=blocks, number=len(whole.pages) + 1)
            with pikepdf.open(BytesIO(pdf)) as more:
                name_font_subsets(more.pages[0].obj.Resources)
                whole.pages.extend(more.pages)
        whole.save(output, deterministic_id=True)
    return output.getvalue()


def _lines(job: Job, block: IndexGroup) -> Iterator[int]:
    yield math.ceil(len(block.heading) / _LETTERS_IN_A_LINE)
    for card in block.cards:
        sides = filter(None, (card, getattr(card, "reverse", None)))
        names = " / ".join(job.wording.text(side.name) for side in sides)
        yield math.ceil(len(f"{names} {card.number or ''}") / _LETTERS_IN_A_LINE)
