"""A card index of several pages, set a row at a time to bound the memory and an edit's cost."""

from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from itertools import count

import pikepdf

from hexadome_builder.printing.base.options import POINTS_PER_MM
from hexadome_builder.printing.documents.booklets.listings import IndexGroup
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.pdf.canvas import Canvas
from hexadome_builder.printing.pdf.xobjects import RenderedPage, Sources, name_font_subsets

_CARDS_IN_A_BLOCK = 5
"""A block is never split between pages."""
_BLOCKS_IN_A_ROW = 4
_MOST_ROWS_IF_SHORT = 6
_HEADING_REMS = 3.2

Page = list[tuple[RenderedPage, float]]
"""Its rows, each with how far below the top of the text it starts."""


def blocks_of(groups: Sequence[IndexGroup]) -> list[IndexGroup]:
    return [
        replace(group, cards=group.cards[start : start + _CARDS_IN_A_BLOCK])
        for group in groups
        for start in range(0, len(group.cards), _CARDS_IN_A_BLOCK)
    ]


def pages_of(job: Job, blocks: Sequence[IndexGroup]) -> list[Page]:
    """No pages for an index that is short enough to be set with the rest of the reference."""
    starts = range(0, len(blocks), _BLOCKS_IN_A_ROW)
    if len(starts) <= _MOST_ROWS_IF_SHORT:
        return []
    rows = {f"index~{start}": blocks[start : start + _BLOCKS_IN_A_ROW] for start in starts}
    longest_named = {
        name: max(
            (card for block in row for card in block.cards),
            key=lambda card: len(job.wording.text(card.name)),
        )
        for name, row in rows.items()
    }
    used = _HEADING_REMS * job.body_points / POINTS_PER_MM
    pages: list[Page] = [[]]
    for strip in job.strips("index", longest_named, rows=rows):
        if used + strip.depth > job.text_area.height:
            pages.append([])
            used = 0
        pages[-1].append((strip.rendered, used))
        used += strip.depth
    return pages


def laid_on(job: Job, reference: bytes, pages: Sequence[Page]) -> bytes:
    """The reference must end with as many pages, left empty."""
    output, area = BytesIO(), job.text_area
    with pikepdf.open(BytesIO(reference)) as whole:
        sources, numbers = Sources(), count()  # The pages share one list of names.
        for sheet, rows in zip(whole.pages[-len(pages) :], pages, strict=True):
            canvas = Canvas()
            for rendered, down in rows:
                name = f"/Row{next(numbers)}"
                form = whole.copy_foreign(sources.open(rendered.pdf).form(rendered.page))
                name_font_subsets(form.Resources)
                sheet.add_resource(form, pikepdf.Name.XObject, pikepdf.Name(name))
                corner = area.x, job.paper.height - area.bottom - down
                canvas.place(name, (1, 0, 0, 1, *(length * POINTS_PER_MM for length in corner)))
            sheet.contents_add(bytes(canvas) + b"\n", prepend=True)
        whole.save(output, deterministic_id=True)
    return output.getvalue()
