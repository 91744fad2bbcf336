"""Builds a PDF from shapes and from pages that are already rendered."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

from hexadome_builder.printing.base.options import POINTS_PER_MM, Box, Size
from hexadome_builder.printing.pdf.canvas import Canvas
from hexadome_builder.printing.pdf.xobjects import RenderedPage, form_of


class PdfBuilder:
    """A PDF that asks to be printed at its true size. Lengths are millimetres from the top left."""

    def __init__(self, title: str, language: str) -> None:
        self._pdf = pikepdf.new()
        self._pdf.Root.Lang = language
        self._pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"))
        self._pdf.docinfo.Title = title
        self._pdf.docinfo.Creator = "hexadome"
        # Each source is opened once, so that its fonts are copied once.
        self._sources: dict[bytes, pikepdf.Pdf] = {}
        self._forms: dict[RenderedPage, pikepdf.Object] = {}
        self._forms_on_page: dict[str, pikepdf.Object] = {}

    @contextmanager
    def page(self, size: Size, trim: Box | None = None) -> Iterator[Canvas]:
        canvas = Canvas()
        self._forms_on_page = {}
        width, height = (length * POINTS_PER_MM for length in size)
        with canvas.transformed((POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, height)):
            yield canvas
        page = Dictionary(
            Type=Name.Page,
            MediaBox=[0, 0, width, height],
            Resources=Dictionary(XObject=Dictionary(self._forms_on_page)),
            Contents=self._pdf.make_stream(bytes(canvas)),
        )
        if trim:
            edges = (trim.x, size.height - trim.bottom, trim.right, size.height - trim.y)
            page.TrimBox = [edge * POINTS_PER_MM for edge in edges]
            page.BleedBox = page.MediaBox
        self._pdf.pages.append(pikepdf.Page(page))

    def draw(self, canvas: Canvas, rendered: RenderedPage, box: Box, turn: int = 0) -> None:
        """Draws the page in `box` at its own size, turned by 0, 90 or 180 degrees."""
        form = self._form(rendered)
        name = f"/F{form.objgen[0]}"
        self._forms_on_page[name] = form
        unit = 1 / POINTS_PER_MM
        matrices = {
            0: (unit, 0, 0, -unit, box.x, box.bottom),
            90: (0, -unit, -unit, 0, box.right, box.bottom),
            180: (-unit, 0, 0, unit, box.right, box.y),
        }
        canvas.place(name, matrices[turn])

    def to_bytes(self) -> bytes:
        # Not saved straight to a file, since qpdf can abort the process when a disk fills.
        output = BytesIO()
        self._pdf.save(output, deterministic_id=True, min_version="1.7")
        return output.getvalue()

    def _form(self, rendered: RenderedPage) -> pikepdf.Object:
        if rendered.pdf not in self._sources:
            self._sources[rendered.pdf] = pikepdf.open(BytesIO(rendered.pdf))
        if rendered not in self._forms:
            page = self._sources[rendered.pdf].pages[rendered.page]
            self._forms[rendered] = self._pdf.copy_foreign(form_of(page))
        return self._forms[rendered]
