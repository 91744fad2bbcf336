"""Sets a document's HTML as a PDF. It needs no pack, so a worker process can do it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hexadome_builder.printing.pdf import renderer

_TOLERANCE = 0.05


class Pages(NamedTuple):
    pdf: bytes
    """Empty if anything overflows."""
    overflowing: list[str]
    """Each NAME whose `fit:NAME` runs out of its `box:NAME`."""


PageRenderer = Callable[[str, str], Pages]
"""`render_pages`, here or in another process."""


def render_pages(html: str, folder: str) -> Pages:
    pages = renderer.lay_out(html, folder)
    overflowing = list(dict.fromkeys(_overflowing(pages)))
    return Pages(b"" if overflowing else renderer.write_pdf(pages), overflowing)


def _overflowing(pages: Sequence[renderer.Page]) -> Iterator[str]:
    placed: set[str] = set()
    for page in pages:
        for anchor, text in page.boxes.items():
            kind, _, name = anchor.partition(":")
            if kind != "fit":
                continue
            box = page.boxes[f"box:{name}"].grown(_TOLERANCE)
            inside = box.x <= text.x <= text.right <= box.right
            inside &= box.y <= text.y <= text.bottom <= box.bottom
            if name in placed or not inside:
                yield name
            placed.add(name)
