"""Assembles a PDF from pages that are already rendered."""

import contextlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pikepdf
from pikepdf import Dictionary, Name

from hexadome_builder.printing.canvas import Canvas
from hexadome_builder.printing.options import POINTS_PER_MM, Box, Size

FORM = "/Face"


@dataclass(frozen=True)
class Rendered:
    """A page of a PDF. Many faces share one PDF."""

    pdf: bytes = field(repr=False)
    page: int = 0


class Assembly:
    """A PDF that asks to be printed at its true size. Lengths are millimetres from the top left."""

    def __init__(self, title: str, language: str) -> None:
        self.pdf = pikepdf.new()
        self.pdf.docinfo[Name.Title] = title
        self.pdf.docinfo[Name.Creator] = "hexadome"
        self.pdf.Root.Lang = language
        self.pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"))
        self._sources: dict[bytes, tuple[pikepdf.Pdf, list[pikepdf.Page]]] = {}
        self._forms: dict[Rendered, tuple[str, pikepdf.Object]] = {}
        self._on_page: dict[str, pikepdf.Object] = {}

    @contextlib.contextmanager
    def page(self, size: Size, trim: Box | None = None) -> Iterator[Canvas]:
        canvas = Canvas()
        self._on_page = {}
        width, height = (length * POINTS_PER_MM for length in size)
        with canvas.transformed((POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, height)):
            yield canvas
        page = Dictionary(
            Type=Name.Page,
            MediaBox=[0, 0, width, height],
            Resources=Dictionary(XObject=Dictionary(self._on_page)),
            Contents=self.pdf.make_stream(bytes(canvas)),
        )
        if trim:
            edges = (trim.x, size.height - trim.bottom, trim.right, size.height - trim.y)
            page.TrimBox = [edge * POINTS_PER_MM for edge in edges]
            page.BleedBox = page.MediaBox
        self.pdf.pages.append(pikepdf.Page(page))

    def draw(self, canvas: Canvas, rendered: Rendered, box: Box, turn: int = 0) -> None:
        """Draws the page in `box` at its own size, turned by 0, 90 or 180 degrees."""
        name, form = self._form(rendered)
        self._on_page[name] = form
        unit = 1 / POINTS_PER_MM
        matrices = {
            0: (unit, 0, 0, -unit, box.x, box.bottom),
            90: (0, -unit, -unit, 0, box.right, box.bottom),
            180: (-unit, 0, 0, unit, box.right, box.y),
        }
        canvas.place(name, matrices[turn])

    def add_pages(self, pages: Iterable[Rendered], size: Size) -> None:
        for rendered in pages:
            with self.page(size) as canvas:
                self.draw(canvas, rendered, Box(0, 0, *size))

    def save(self, target: Path | BytesIO) -> None:
        # A path is written by Python, so that a full disk is a plain OSError.
        written = target if isinstance(target, BytesIO) else BytesIO()
        self.pdf.save(written, deterministic_id=True, min_version="1.7")
        if isinstance(target, Path):
            target.write_bytes(written.getbuffer())

    def _form(self, rendered: Rendered) -> tuple[str, pikepdf.Object]:
        if rendered not in self._forms:
            if rendered.pdf not in self._sources:
                source = pikepdf.open(BytesIO(rendered.pdf))
                self._sources[rendered.pdf] = source, list(source.pages)
            page = self._sources[rendered.pdf][1][rendered.page]
            form = page.obj.Resources.get("/XObject", Dictionary()).get(FORM)
            copy = self.pdf.copy_foreign(page.as_form_xobject() if form is None else form)
            self._forms[rendered] = f"/F{len(self._forms)}", copy
        return self._forms[rendered]


def name_font_subsets(resources: pikepdf.Object) -> None:
    """WeasyPrint gives every subset of a font one name, and some printers then mix them up."""
    for font in resources.get("/Font", Dictionary()).values():
        descendant = font.DescendantFonts[0]
        descriptor = descendant.FontDescriptor
        digest = sha256(descriptor.FontFile2.read_raw_bytes()).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
        name = Name(f"/{tag}+{str(font.BaseFont).partition('+')[2]}")
        font.BaseFont = descendant.BaseFont = descriptor.FontName = name
