"""Several PDFs as one."""

from collections.abc import Iterable
from contextlib import ExitStack
from io import BytesIO
from typing import NamedTuple

import pikepdf

from hexadome_builder.printing.pdf.pdf_builder import PdfBuilder


class Section(NamedTuple):
    title: str
    """Its bookmark."""
    pdf: bytes
    blank_backs: bool = False
    """Whether a blank page follows each page, for a printer that uses both sides."""


def page_count(pdf: bytes) -> int:
    with pikepdf.open(BytesIO(pdf)) as document:
        return len(document.pages)


def joined(title: str, language: str, sections: Iterable[Section], duplex: bool = False) -> bytes:
    """With `duplex`, every section starts on a sheet of its own."""
    output = BytesIO()
    with ExitStack() as stack:
        whole = stack.enter_context(pikepdf.open(BytesIO(PdfBuilder(title, language).to_bytes())))
        with whole.open_outline() as outline:
            for section in sections:
                start = len(whole.pages)
                pages = stack.enter_context(pikepdf.open(BytesIO(section.pdf))).pages
                for number, page in enumerate(pages, 1):
                    whole.pages.append(page)
                    if section.blank_backs or (duplex and number == len(pages) and number % 2):
                        width, height = (float(length) for length in page.mediabox[2:])
                        whole.add_blank_page(page_size=(width, height))
                outline.root.append(pikepdf.OutlineItem(section.title, start))
        whole.save(output, deterministic_id=True)
    return output.getvalue()
