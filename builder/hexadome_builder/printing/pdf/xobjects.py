"""Rendered pages as form XObjects, which is how one PDF draws a page of another."""

from dataclasses import dataclass, field
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING

import pikepdf
from pikepdf import Dictionary, Name

if TYPE_CHECKING:
    from PIL import Image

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


def image_xobject(pdf: pikepdf.Pdf, image: "Image.Image") -> pikepdf.Object:
    """A JPEG, with any transparency as its soft mask."""
    image.convert("RGB").save(jpeg := BytesIO(), "JPEG", quality=92, subsampling=0)
    shared = {"Type": Name.XObject, "Subtype": Name.Image, "BitsPerComponent": 8}
    shared |= {"Width": image.width, "Height": image.height}
    stream = pdf.make_stream(
        jpeg.getvalue(), ColorSpace=Name.DeviceRGB, Filter=Name.DCTDecode, **shared
    )
    if image.mode == "RGBA":
        alpha = image.getchannel("A").tobytes()
        stream.SMask = pdf.make_stream(alpha, ColorSpace=Name.DeviceGray, **shared)
    return stream


def name_font_subsets(resources: pikepdf.Object) -> None:
    """WeasyPrint gives every subset of a font one name, and some printers then mix them up."""
    for _, font in resources.get("/Font", Dictionary()).items():
        descendant = font.DescendantFonts[0]
        descriptor = descendant.FontDescriptor
        file = descriptor.FontFile2 if "/FontFile2" in descriptor else descriptor.FontFile3
        digest = sha256(file.read_raw_bytes()).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
        name = Name(f"/{tag}+{str(font.BaseFont).partition('+')[2]}")
        font.BaseFont = descendant.BaseFont = descriptor.FontName = name
