"""Pages that are already rendered, as forms that another PDF can draw."""

from dataclasses import dataclass, field
from hashlib import sha256
from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

from hexadome_builder.printing.pdf.pdf_file import Copies
from hexadome_builder.printing.pdf.shelf import Shelved

FORM = "/Face"
_OPEN_SOURCES = 8
"""Faces come mostly in order. A source that is opened again only adds its fonts again."""


@dataclass(frozen=True)
class RenderedPage:
    """A page of a PDF. Many faces share one PDF."""

    pdf: Shelved = field(repr=False)
    page: int = 0


class Source:
    def __init__(self, pdf: Shelved) -> None:
        stream = BytesIO(pdf if isinstance(pdf, bytes) else pdf())
        self.pdf = pikepdf.open(stream, inherit_page_attributes=False)
        self.copies = Copies()
        self._pages = list(self.pdf.pages)

    def form(self, number: int) -> pikepdf.Object:
        page = self._pages[number]
        form = page.obj.Resources.get("/XObject", Dictionary()).get(FORM)
        return page.as_form_xobject() if form is None else form


class Sources:
    """Keeps open the few PDFs that were used last."""

    def __init__(self) -> None:
        self._open: dict[Shelved, Source] = {}

    def open(self, pdf: Shelved) -> Source:
        self._open[pdf] = self._open.pop(pdf) if pdf in self._open else Source(pdf)
        if len(self._open) > _OPEN_SOURCES:
            self._open.pop(next(iter(self._open))).pdf.close()
        return self._open[pdf]


def name_font_subsets(resources: pikepdf.Object) -> None:
    """WeasyPrint gives every subset of a font one name, and some printers then mix them up."""
    for _, font in resources.get("/Font", Dictionary()).items():
        descendant = font.DescendantFonts[0]
        descriptor = descendant.FontDescriptor
        digest = sha256(descriptor.FontFile2.read_raw_bytes()).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
        name = Name(f"/{tag}+{str(font.BaseFont).partition('+')[2]}")
        font.BaseFont = descendant.BaseFont = descriptor.FontName = name
