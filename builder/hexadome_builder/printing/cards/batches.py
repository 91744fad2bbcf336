"""Renders a batch of faces into one PDF, a face a page. This is what a worker process does."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from typing import TYPE_CHECKING

import pikepdf
from pikepdf import Dictionary, Name

from hexadome_builder.printing.base import fonts, images, markup
from hexadome_builder.printing.base.colours import NEUTRAL
from hexadome_builder.printing.base.errors import PictureError
from hexadome_builder.printing.base.options import CARD_SIZES, POINTS_PER_MM, Box
from hexadome_builder.printing.cards import pictures
from hexadome_builder.printing.cards.backdrop import SMALLEST_WINDOW, Backdrop, window_of
from hexadome_builder.printing.cards.faces import CardStock, Emblem, Face, Fault, Look
from hexadome_builder.printing.cards.pictures import Window
from hexadome_builder.printing.cards.sizing import Sizes, attempts, overflow
from hexadome_builder.printing.cards.themes import style_of
from hexadome_builder.printing.pdf import text_layout
from hexadome_builder.printing.pdf.canvas import Canvas
from hexadome_builder.printing.pdf.renderer import MM_PER_PIXEL
from hexadome_builder.printing.pdf.xobjects import FORM, image_xobject, name_font_subsets
from hexadome_builder.wording.rich_text import Icon, Words

if TYPE_CHECKING:
    from PIL import Image


@dataclass(frozen=True)
class RenderRequest:
    face: Face
    stock: CardStock
    picture: bytes = field(default=b"", repr=False)


@dataclass
class RenderResult:
    page: int | None = None
    """Its place in the batch's PDF, from 0. None if it could not be printed."""
    faults: list[Fault] = field(default_factory=list)


def render_batch(requests: Sequence[RenderRequest]) -> tuple[bytes, list[RenderResult]]:
    """Each page draws one form, `FORM`, in points from the bottom left of the trimmed card."""
    results = [RenderResult(faults=list(_glyph_faults(request.face))) for request in requests]
    printable = {at: request for at, request in enumerate(requests) if not results[at].faults}
    fitted = _fit(printable, results)
    if not fitted:
        return b"", results
    with_fonts, texts = text_layout.paint(list(fitted.values()))
    with pikepdf.open(BytesIO(with_fonts)) as pdf:
        resources = pdf.pages[0].obj.Resources
        del pdf.pages[0]
        name_font_subsets(resources)
        for (at, layout), text in zip(fitted.items(), texts, strict=True):
            try:
                form = _form(pdf, resources, requests[at], layout.boxes, text, results[at])
            except PictureError as error:
                results[at].faults.append(_picture_fault(requests[at].face, error))
                continue
            results[at].page = len(pdf.pages)
            pdf.pages.append(_page(pdf, form, requests[at].stock))
        saved = BytesIO()
        pdf.save(saved, deterministic_id=True)
    return saved.getvalue(), results


def warm_up() -> None:
    """Loads the libraries, fonts and templates, so that the first real batch is not slower."""
    words = (Words("a "), Icon("success"), Words("b", "name"))
    look = Look(NEUTRAL, Emblem("rosette", ""))
    face = Face("tactic", "tactic", look, "en", "a", timing=words, flavor="a")
    render_batch([RenderRequest(face, CardStock(CARD_SIZES["tactic"], 0, low_ink=False))])


def faults_without_pango(request: RenderRequest) -> list[Fault]:
    """What can be found without setting the text."""
    faults = list(_glyph_faults(request.face))
    if picture := request.face.look.picture:
        try:
            images.open_picture(picture.file, request.picture)
        except PictureError as error:
            faults.append(_picture_fault(request.face, error))
    return faults


def _glyph_faults(face: Face) -> Iterator[Fault]:
    for where, rich in face.passages():
        text = "".join(run.text for run in rich if isinstance(run, Words))
        if missing := fonts.missing_glyphs(text, face.fonts):
            yield Fault("error", "missing-glyph", where, fonts.lack_of(missing), fonts.GLYPH_HELP)


def _picture_fault(face: Face, error: PictureError) -> Fault:
    assert face.look.picture
    problem = f"the picture `{face.look.picture.file}` {error}"
    return Fault("error", "bad-picture", ("art",), problem, error.help)


def _fit(
    requests: Mapping[int, RenderRequest], results: Sequence[RenderResult]
) -> dict[int, text_layout.TextLayout]:
    """Lays each face out at ever smaller sizes until it fits."""
    fitted = {}
    waiting = {at: attempts(request.face, request.stock) for at, request in requests.items()}
    excess: dict[int, float] = {}
    while trying := {at: sizes.pop(0) for at, sizes in waiting.items() if sizes}:
        laid_out = text_layout.lay_out(
            [_html(requests[at], sizes) for at, sizes in trying.items()],
            [requests[at].face.fonts for at in trying],
        )
        for (at, sizes), layout in zip(trying.items(), laid_out, strict=True):
            needed = sizes.window
            if side := layout.boxes.get("side"):
                width, height = requests[at].stock.design_size(requests[at].face.kind)
                # A third of the face stays clear for a portrait's picture.
                needed = max(needed, side.bottom, height / 3 + side.width * side.height / width)
            excess[at] = needed - window_of(layout.boxes, 0).height
            if excess[at] <= 0:
                fitted[at] = layout
                del waiting[at]
    for at in waiting:
        request = requests[at]
        results[at].faults.append(overflow(request.face, request.stock, excess.get(at)))
    return dict(sorted(fitted.items()))


def _html(request: RenderRequest, sizes: Sizes) -> str:
    face, stock = request.face, request.stock
    return markup.fill(
        f"cards/{sizes.layout}.html.j2",
        face=face,
        card=stock.design_size(face.kind),
        sizes=sizes,
        style=style_of(face.look.theme, face.look.colour, face.look.accent, stock.low_ink),
        low_ink=stock.low_ink,
        ems=partial(fonts.width_in_ems, own=face.fonts),
        rich=partial(markup.rich_html, dice=face.dice, glyphs=face.glyphs, low_ink=stock.low_ink),
    )


def _form(
    pdf: pikepdf.Pdf,
    resources: pikepdf.Object,
    request: RenderRequest,
    boxes: Mapping[str, Box],
    text: bytes,
    result: RenderResult,
) -> pikepdf.Object:
    """The finished face: its backdrop, and its text on that."""
    face, stock = request.face, request.stock
    own: dict[str, pikepdf.Object] = {}

    def resource_for(image: "Image.Image") -> str:
        own[name := f"/Picture{len(own)}"] = image_xobject(pdf, image)
        return name

    backdrop = Backdrop(face, stock, boxes, resource_for)
    scale = stock.scale(face.kind) * POINTS_PER_MM
    width, height, bleed = (length * POINTS_PER_MM for length in (*stock.size, stock.bleed))

    canvas = Canvas()
    with canvas.transformed((scale, 0, 0, -scale, 0, height)):
        backdrop.paint(canvas, _picture(request, backdrop.window, result))
    with canvas.transformed((scale * MM_PER_PIXEL, 0, 0, -scale * MM_PER_PIXEL, 0, height)):
        canvas.append(text)

    if own:
        resources = Dictionary(dict(resources.items()))
        resources.XObject = Dictionary({**resources.get("/XObject", Dictionary()), **own})
    bounds = [-bleed, -bleed, width + bleed, height + bleed]
    return pdf.make_stream(
        bytes(canvas), Type=Name.XObject, Subtype=Name.Form, BBox=bounds, Resources=resources
    )


def _page(pdf: pikepdf.Pdf, form: pikepdf.Object, stock: CardStock) -> pikepdf.Page:
    page = Dictionary(
        Type=Name.Page,
        MediaBox=form.BBox,
        BleedBox=form.BBox,
        TrimBox=[0, 0, *(length * POINTS_PER_MM for length in stock.size)],
        Resources=Dictionary(XObject=Dictionary({FORM: form})),
        Contents=pdf.make_stream(f"{FORM} Do".encode()),
    )
    return pikepdf.Page(page)


def _picture(request: RenderRequest, window: Window, result: RenderResult) -> "Image.Image | None":
    """Of the window's whole area. It has no alpha channel if it hides all that is behind it."""
    face, picture = request.face, request.face.look.picture
    if picture is None:
        return None
    image = images.open_picture(picture.file, request.picture)
    if request.stock.low_ink:
        return None
    if window.stage.height < SMALLEST_WINDOW:
        problem = f"its text leaves no room for the picture `{picture.file}`, which is left out"
        help = "Shorten the text to make room."
        result.faults.append(Fault("warning", "picture-left-out", ("art",), problem, help))
        return None
    fitted = pictures.fit(image, picture, window, request.stock.scale(face.kind))
    if fitted.dpi < pictures.LOW_DPI and not images.is_drawing(picture.file):
        problem = f"the picture `{picture.file}` is small, and will look blurred"
        help = "Use a picture of at least 1200 x 1200 pixels."
        help += " Or use less `zoom`." * (picture.zoom > 1)
        result.faults.append(Fault("warning", "low-resolution", ("art",), problem, help))
    is_opaque = fitted.image.getchannel("A").getextrema() == (255, 255)
    return fitted.image.convert("RGB") if is_opaque else fitted.image
