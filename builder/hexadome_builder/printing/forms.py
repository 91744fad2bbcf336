"""Assembles a PDF from pages that are already rendered."""

import contextlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from io import BufferedWriter, BytesIO, FileIO
from pathlib import Path
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name

from hexadome_builder.printing.canvas import Canvas
from hexadome_builder.printing.options import POINTS_PER_MM, Box, Size
from hexadome_builder.printing.shelf import Shelved

FORM = "/Face"
_OPEN_SOURCES = 8
"""Faces come mostly in order. A source that is opened again only adds its fonts again."""


@dataclass(frozen=True)
class Rendered:
    """A page of a PDF. Many faces share one PDF."""

    pdf: Shelved = field(repr=False)
    page: int = 0


class Assembly:
    """A PDF that asks to be printed at its true size. Lengths are millimetres from the top left."""

    def __init__(self, title: str, language: str) -> None:
        self.pdf = pikepdf.new()
        self.pdf.docinfo[Name.Title] = title
        self.pdf.docinfo[Name.Creator] = "hexadome"
        self.pdf.Root.Lang = language
        self.pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"))
        self._sources: dict[Shelved, tuple[pikepdf.Pdf, list[pikepdf.Page]]] = {}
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
        if isinstance(target, BytesIO):
            self.pdf.save(target, deterministic_id=True, min_version="1.7")
            return
        with _PatientFile(target) as file:
            self.pdf.save(file, deterministic_id=True, min_version="1.7")
        if file.error:
            raise file.error

    def _form(self, rendered: Rendered) -> tuple[str, pikepdf.Object]:
        if rendered not in self._forms:
            page = self._pages_of(rendered.pdf)[rendered.page]
            form = page.obj.Resources.get("/XObject", Dictionary()).get(FORM)
            copy = self.pdf.copy_foreign(page.as_form_xobject() if form is None else form)
            self._forms[rendered] = f"/F{len(self._forms)}", copy
        return self._forms[rendered]

    def _pages_of(self, pdf: Shelved) -> list[pikepdf.Page]:
        opened = self._sources.pop(pdf, None)
        if opened is None:
            source = pikepdf.open(BytesIO(pdf if isinstance(pdf, bytes) else pdf()))
            opened = source, list(source.pages)
        self._sources[pdf] = opened
        if len(self._sources) > _OPEN_SOURCES:
            self._sources.pop(next(iter(self._sources)))[0].close()
        return opened[1]


class _PatientFile(BufferedWriter):
    """Keeps a full disk's error for later: raised inside pikepdf, it would end the process."""

    def __init__(self, path: Path) -> None:
        super().__init__(FileIO(path, "w"))
        self.error: OSError | None = None

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            self.error = error
            return len(data)

    def flush(self) -> None:
        try:
            super().flush()
        except OSError as error:
            self.error = error


def name_font_subsets(resources: pikepdf.Object) -> None:
    """WeasyPrint gives every subset of a font one name, and some printers then mix them up."""
    for _, font in resources.get("/Font", Dictionary()).items():
        descendant = font.DescendantFonts[0]
        descriptor = descendant.FontDescriptor
        digest = sha256(descriptor.FontFile2.read_raw_bytes()).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
        name = Name(f"/{tag}+{str(font.BaseFont).partition('+')[2]}")
        font.BaseFont = descendant.BaseFont = descriptor.FontName = name
