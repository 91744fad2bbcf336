"""Rendered pages as form XObjects, which is how one PDF draws a page of another."""

from dataclasses import dataclass, field
from hashlib import sha256

import pikepdf
from pikepdf import Dictionary, Name

FORM = "/Face"
"""The name of the form that each page of card faces draws."""


@dataclass(frozen=True)
class RenderedPage:
    """A page of a PDF. Many card faces share one PDF."""

    pdf: bytes = field(repr=False)
    page: int = 0


def form_of(page: pikepdf.Page) -> pikepdf.Object:
    """A card face has a form already. One made from its page would be cropped to the trim box."""
    form = page.obj.Resources.get("/XObject", Dictionary()).get(FORM)
    return page.as_form_xobject() if form is None else form


def name_font_subsets(resources: pikepdf.Object) -> None:
    """WeasyPrint gives every subset of a font one name, and some printers then mix them up."""
    for _, font in resources.get("/Font", Dictionary()).items():
        descendant = font.DescendantFonts[0]
        descriptor = descendant.FontDescriptor
        digest = sha256(descriptor.FontFile2.read_raw_bytes()).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
        name = Name(f"/{tag}+{str(font.BaseFont).partition('+')[2]}")
        font.BaseFont = descendant.BaseFont = descriptor.FontName = name
