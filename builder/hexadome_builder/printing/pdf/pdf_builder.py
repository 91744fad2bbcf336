"""Assembles a PDF from pages that are already rendered."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from io import BytesIO
from pathlib import Path

from pikepdf import Name, String

from hexadome_builder.printing.base.options import POINTS_PER_MM, Box, Size
from hexadome_builder.printing.pdf.canvas import Canvas
from hexadome_builder.printing.pdf.pdf_file import PdfFile, Reference
from hexadome_builder.printing.pdf.xobjects import RenderedPage, Sources


class PdfBuilder:
    """A PDF that asks to be printed at its true size. Lengths are millimetres from the top left."""

    def __init__(self, title: str, language: str) -> None:
        self._title, self._language = title, language
        self._file = PdfFile()
        self._tree = self._file.reserve()
        self._pages: list[Reference] = []
        self._sources = Sources()
        self._forms: dict[RenderedPage, Reference] = {}
        self._on_page: dict[str, Reference] = {}

    @contextmanager
    def page(self, size: Size, trim: Box | None = None) -> Iterator[Canvas]:
        canvas = Canvas()
        self._on_page = {}
        width, height = (length * POINTS_PER_MM for length in size)
        with canvas.transformed((POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, height)):
            yield canvas
        page = {
            "/Type": Name.Page,
            "/Parent": self._tree,
            "/MediaBox": [0, 0, width, height],
            "/Resources": {"/XObject": self._on_page},
            "/Contents": self._file.put_stream(bytes(canvas)),
        }
        if trim:
            edges = (trim.x, size.height - trim.bottom, trim.right, size.height - trim.y)
            page["/TrimBox"] = [edge * POINTS_PER_MM for edge in edges]
            page["/BleedBox"] = page["/MediaBox"]
        self._pages.append(self._file.put(page))

    def draw(self, canvas: Canvas, rendered: RenderedPage, box: Box, turn: int = 0) -> None:
        """Draws the page in `box` at its own size, turned by 0, 90 or 180 degrees."""
        if rendered not in self._forms:
            source = self._sources.open(rendered.pdf)
            self._forms[rendered] = self._file.copy(source.form(rendered.page), source.copies)
        name = f"/F{self._forms[rendered].number}"
        self._on_page[name] = self._forms[rendered]
        unit = 1 / POINTS_PER_MM
        matrices = {
            0: (unit, 0, 0, -unit, box.x, box.bottom),
            90: (0, -unit, -unit, 0, box.right, box.bottom),
            180: (-unit, 0, 0, unit, box.right, box.y),
        }
        canvas.place(name, matrices[turn])

    def add_pages(self, pages: Iterable[RenderedPage], size: Size) -> None:
        for rendered in pages:
            with self.page(size) as canvas:
                self.draw(canvas, rendered, Box(0, 0, *size))

    def save(self, target: Path | BytesIO) -> None:
        """Only once."""
        put = self._file.put
        put({"/Type": Name.Pages, "/Kids": self._pages, "/Count": len(self._pages)}, self._tree)
        catalogue = {
            "/Type": Name.Catalog,
            "/Pages": self._tree,
            "/Lang": String(self._language),
            "/ViewerPreferences": {"/PrintScaling": Name("/None")},
        }
        info = {"/Title": String(self._title), "/Creator": String("hexadome")}
        with target.open("wb") if isinstance(target, Path) else nullcontext(target) as file:
            self._file.save(file, put(catalogue), put(info))
