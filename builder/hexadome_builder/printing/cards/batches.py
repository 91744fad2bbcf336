"""Renders a batch of faces into one PDF, a face a page. This is what a worker process does."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

from hexadome_builder.common.english import counted
from hexadome_builder.printing.base import fonts, markup
from hexadome_builder.printing.base.colours import INK, NEUTRAL, WHITE, palette_of
from hexadome_builder.printing.base.errors import PictureError
from hexadome_builder.printing.base.kinds import CARD_KINDS, FITS
from hexadome_builder.printing.base.markup import rough_ems
from hexadome_builder.printing.base.options import CARD_SIZES, POINTS_PER_MM, Box, Size
from hexadome_builder.printing.cards import pictures
from hexadome_builder.printing.cards.backdrop import PICTURE, SMALLEST_WINDOW, Backdrop, window_of
from hexadome_builder.printing.cards.faces import CardStock, Emblem, Face, Fault, Field, Look
from hexadome_builder.printing.pdf import text_layout
from hexadome_builder.printing.pdf.canvas import Canvas
from hexadome_builder.printing.pdf.renderer import MM_PER_PIXEL
from hexadome_builder.printing.pdf.xobjects import FORM, name_font_subsets
from hexadome_builder.wording.rich_text import Icon, Words, lines_of, plain

SMALLEST_POINTS = 6.0
_LEADING = 1.22
_SLACK = 1.0


@dataclass(frozen=True)
class Sizes:
    """Type sizes in points, before the face is scaled."""

    title: float
    text: float
    bar: float
    """The names of abilities, or a tactic's timing."""
    small: float
    window: float
    """The height that must be left between head and body."""


def attempts(face: Face, stock: CardStock) -> list[Sizes]:
    """The sizes to try, largest first. Empty when the text could not fit several cards."""
    fit = FITS[face.layout]
    width, height = stock.design_size(face.kind)
    smallest = SMALLEST_POINTS / min(stock.scale(face.kind), 1)
    title = _title_size(face.name, fit.title, width - fit.title_margins, smallest)
    bar = _bar_size(face, width - fit.text_margins)
    share = CARD_KINDS[face.kind].room

    def room_left(points: float) -> float:
        return height - fit.fixed_height * share - sum(_heights(face, points, width).values())

    if room_left(smallest) < -2 * height:
        return []
    # An estimate only picks where to start, which saves laying most cards out twice.
    likely = [
        Sizes(title, points, max(min(points, bar), smallest), smallest, max(window * share, _SLACK))
        for points, window in fit.steps
        if points > smallest and room_left(points) >= window * share - 2
    ]
    return [*likely, Sizes(title, smallest, smallest, smallest, _SLACK)]


def overflow(face: Face, stock: CardStock, excess: float | None) -> Fault:
    """Blames the field that takes the most room. `excess` is in millimetres, if measured."""
    heights = _heights(face, SMALLEST_POINTS, stock.design_size(face.kind).width)
    longest = max(heights, key=heights.__getitem__)
    lines = excess and math.ceil(excess / (SMALLEST_POINTS * _LEADING / POINTS_PER_MM))
    amount = f"about {counted(lines, 'line')}" if lines else "far"
    return Fault(
        "error",
        "text-overflow",
        longest,
        f"its text is {amount} too long for the {face.kind} card, even at {SMALLEST_POINTS:g} pt"
        f" ({face.language}); `{': '.join(longest)}` takes the most room",
        "Shorten or remove some text, or print this kind of card larger with --size.",
    )


def _title_size(name: str, largest: float, width: float, smallest: float) -> float:
    """On one line if that stays large, else on two."""
    one_line = width * POINTS_PER_MM / max(fonts.width_in_ems(name, "title"), 1)
    if one_line < largest * 0.68:
        longest_word = max(fonts.width_in_ems(word, "title") for word in [*name.split(), "m"])
        one_line = min(largest * 0.74, one_line * 1.7, width * POINTS_PER_MM / longest_word)
    return max(smallest, math.floor(min(largest, one_line) * 4) / 4)


def _bar_size(face: Face, width: float) -> float:
    """Keeps a timing, or each ability's bar, on one line if that stays readable."""
    if face.timing:
        one_line = width * POINTS_PER_MM / (fonts.width_in_ems(plain(face.timing), "text") * 1.05)
        return math.floor(one_line * 4) / 4 if 7.5 <= one_line < 8.75 else 8.5
    widest = max(
        (
            fonts.width_in_ems(ability.name, "heading")
            + rough_ems(ability.dice + ability.range) * 1.05
            + (6.2 if ability.cost else 2)
            + 1.3 * ability.stand_in
            for ability in face.abilities
        ),
        default=1,
    )
    return max(7.5, math.floor(width * POINTS_PER_MM / widest * 4) / 4)


def _heights(face: Face, points: float, width: float) -> Mapping[Field, float]:
    """Roughly the height of each field's text."""
    em = points / POINTS_PER_MM
    ems_per_line = (width - FITS[face.layout].text_margins) / em
    in_fixed_parts = {("name",), ("character",), ("number",), ("art",), ("pack", "name")}
    in_fixed_parts |= {(figure.icon,) for figure in (*face.figures, *face.pools)}
    heights: dict[Field, float] = defaultdict(float)
    for where, rich in face.passages():
        lines = sum(math.ceil(rough_ems(line) / ems_per_line) for _, line in lines_of(rich))
        if where in in_fixed_parts:
            lines = max(lines - 1, 0)
        heights[where] += (lines * _LEADING + (0.3 if lines else 0)) * em
    for ability in face.abilities:
        heights[f"{ability.kind}s", ability.id] += 0.5 * em
    return heights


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
            pictures.open_picture(picture.file, request.picture)
        except PictureError as error:
            faults.append(_picture_fault(request.face, error))
    return faults


def _glyph_faults(face: Face) -> Iterator[Fault]:
    for where, rich in face.passages():
        text = "".join(run.text for run in rich if isinstance(run, Words))
        if missing := fonts.missing_glyphs(text):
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
        laid_out = text_layout.lay_out([_html(requests[at], sizes) for at, sizes in trying.items()])
        for (at, sizes), layout in zip(trying.items(), laid_out, strict=True):
            excess[at] = sizes.window - window_of(layout.boxes, 0).height
            if excess[at] <= 0:
                fitted[at] = layout
                del waiting[at]
    for at in waiting:
        request = requests[at]
        results[at].faults.append(overflow(request.face, request.stock, excess.get(at)))
    return dict(sorted(fitted.items()))


def _html(request: RenderRequest, sizes: Sizes) -> str:
    face, stock = request.face, request.stock
    palette = palette_of(face.look.colour, face.look.accent)
    return markup.fill(
        f"cards/{face.layout}.html.j2",
        face=face,
        card=stock.design_size(face.kind),
        sizes=sizes,
        palette=palette,
        low_ink=stock.low_ink,
        on_dark=INK if stock.low_ink else WHITE,
        trim=palette.strong if stock.low_ink else palette.accent,
        rich=partial(markup.rich_html, dice=face.dice, low_ink=stock.low_ink),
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
    backdrop = Backdrop(face, stock, boxes)
    scale = stock.scale(face.kind) * POINTS_PER_MM
    width, height, bleed = (length * POINTS_PER_MM for length in (*stock.size, stock.bleed))

    image = _picture(pdf, request, backdrop, result)
    if image is not None:
        resources = Dictionary(dict(resources.items()))
        resources.XObject = Dictionary({**resources.get("/XObject", Dictionary()), PICTURE: image})

    canvas = Canvas()
    with canvas.transformed((scale, 0, 0, -scale, 0, height)):
        backdrop.paint(canvas, image is not None)
    with canvas.transformed((scale * MM_PER_PIXEL, 0, 0, -scale * MM_PER_PIXEL, 0, height)):
        canvas.append(text)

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


def _picture(
    pdf: pikepdf.Pdf, request: RenderRequest, backdrop: Backdrop, result: RenderResult
) -> pikepdf.Object | None:
    face, picture = request.face, request.face.look.picture
    if picture is None:
        return None
    image = pictures.open_picture(picture.file, request.picture)
    if request.stock.low_ink:
        return None
    if backdrop.window.height < SMALLEST_WINDOW:
        problem = f"its text leaves no room for the picture `{picture.file}`, which is left out"
        help = "Shorten the text to make room."
        result.faults.append(Fault("warning", "picture-left-out", ("art",), problem, help))
        return None
    scale = request.stock.scale(face.kind)
    size = Size(backdrop.art_area.width * scale, backdrop.art_area.height * scale)
    crop = pictures.crop(image, size, picture.focus, palette_of(face.look.colour).glow[5])
    if crop.dpi < pictures.LOW_DPI:
        problem = f"the picture `{picture.file}` is small, and will look blurred"
        help = "Use a picture of at least 1200 x 1200 pixels."
        result.faults.append(Fault("warning", "low-resolution", ("art",), problem, help))
    return pdf.make_stream(
        crop.jpeg,
        Type=Name.XObject,
        Subtype=Name.Image,
        Width=crop.pixels[0],
        Height=crop.pixels[1],
        ColorSpace=Name.DeviceRGB,
        BitsPerComponent=8,
        Filter=Name.DCTDecode,
    )
