"""Turns rendered faces into pixels."""

from contextlib import closing

import pypdfium2
from PIL import Image

from hexadome_builder.printing.base.options import POINTS_PER_MM, Box, Size
from hexadome_builder.printing.pdf.pdf_builder import PdfBuilder
from hexadome_builder.printing.pdf.xobjects import RenderedPage


def picture_of(face: RenderedPage, card: Size, pixels: tuple[int, int], dpi: float) -> Image.Image:
    """Exactly `pixels` large, with the card in the middle and its bleed in any room to spare."""
    page = Size(*(count * 25.4 / dpi for count in pixels))
    builder = PdfBuilder("", "")
    with builder.page(page) as canvas:
        trim = Box((page.width - card.width) / 2, (page.height - card.height) / 2, *card)
        builder.draw(canvas, face, trim)
    with closing(pypdfium2.PdfDocument(builder.to_bytes())) as document:
        # Slightly less, since the size in pixels is rounded up.
        bitmap = document[0].render(scale=dpi / 25.4 / POINTS_PER_MM * (1 - 1e-5))
        image: Image.Image = bitmap.to_pil().convert("RGB")
    return image
