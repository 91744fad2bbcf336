"""Fits a picture to its window: a photo fills it, a figure stands in it, an icon shows whole."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from hexadome_builder.printing.base import cut_outs
from hexadome_builder.printing.base.colours import INK, WHITE
from hexadome_builder.printing.base.options import Box
from hexadome_builder.printing.cards.faces import Picture

if TYPE_CHECKING:
    from PIL import Image

BEST_DPI = 450
LOW_DPI = 150

_TALL = 1.15
_RIM = 0.3
"""The line around a cut-out, in millimetres."""


@dataclass(frozen=True)
class Window:
    """In millimetres."""

    area: Box
    """All that is painted, with the bleed."""
    seen: Box
    """What is left after the cut."""
    stage: Box
    """The part that nothing covers, where the subject goes."""
    full_length: bool = False
    """A figure is shown down to its feet."""


@dataclass(frozen=True)
class Fitted:
    image: "Image.Image"
    """Of the window's whole area, and transparent where the backdrop shows."""
    dpi: float
    """What the original gives at the printed size."""


@dataclass(frozen=True)
class _Subject:
    kind: Literal["scene", "figure", "icon"]
    box: Box
    """In the picture's pixels."""
    ground: tuple[int, ...] | None = None
    """The plain colour around it, unless that is transparent."""
    is_cut_off: bool = False
    """It runs out of the picture's lower edge, as a bust does."""


def fit(image: "Image.Image", picture: Picture, window: Window, scale: float = 1) -> Fitted:
    """`scale` is that of the card, when it is not printed at its published size."""
    from PIL import Image

    subject, area = _subject_of(image), window.area
    place = _place(image, subject, picture, window)
    dpi = image.width / place.width * 25.4 / scale
    per_mm = min(max(dpi, 2 * LOW_DPI), BEST_DPI) / 25.4 * scale
    size = round(area.width * per_mm), round(area.height * per_mm)
    layer = Image.new("RGBA", size, subject.ground or 0)
    at = Box(*(per_mm * mm for mm in (place.x - area.x, place.y - area.y, *place.size)))
    drawn = _paste(layer, image, at)
    if subject.kind != "scene" and not subject.ground:
        return Fitted(_raised(layer, _RIM * per_mm, cut_outs.is_dark(layer)), dpi)
    if subject.kind == "scene" and picture.fit != "contain" and picture.zoom >= 1:
        _extend(layer, drawn, place.width < window.seen.width - 0.1)
    return Fitted(layer, dpi)


def _subject_of(image: "Image.Image") -> _Subject:
    """Where in doubt it is an icon, since nothing is lost by showing a picture whole."""
    from PIL import Image

    small = image.resize((160, 160), Image.Resampling.NEAREST)
    mask, ground = small.getchannel("A"), None
    if sum(mask.histogram()[:32]) < 0.03 * 160**2:
        ground = cut_outs.plain_ground(small) if mask.getextrema() == (255, 255) else None
        if ground is None:
            return _Subject("scene", Box(0, 0, *image.size))
        mask = cut_outs.unlike(small, ground).point(lambda level: 255 * (level > 12))
    mask = mask.point(lambda level: 255 * (level > 64))
    left, top, right, bottom = mask.getbbox() or (0, 0, 160, 160)
    across, down = image.width / 160, image.height / 160
    box = Box(left * across, top * down, (right - left) * across, (bottom - top) * down)
    colours, aspect = cut_outs.count_colours(small, mask), box.height / box.width
    is_cut_off = mask.crop((0, 159, 160, 160)).histogram()[255] > 0.25 * (right - left)
    is_figure = (colours > 4 and (is_cut_off or aspect > _TALL)) or (colours > 1 and aspect > 2.2)
    return _Subject("figure" if is_figure else "icon", box, ground, is_cut_off and is_figure)


def _place(image: "Image.Image", subject: _Subject, picture: Picture, window: Window) -> Box:
    """Where the whole picture lies on the card."""
    stage, box, (across, down) = window.stage, subject.box, picture.focus
    if picture.fit == "cover" or (picture.fit == "auto" and subject.kind == "scene"):
        return _covering(image, subject, picture, window)
    x = box.x + across * box.width
    if subject.kind == "figure" and (subject.is_cut_off or picture.fit == "auto"):
        whole = window.full_length or picture.fit == "contain"
        per_pixel = _figure_scale(subject, stage, whole) * picture.zoom
        # It stands on the window's lower edge, unless that would lift its head out.
        feet = window.seen.bottom if subject.is_cut_off else stage.bottom - stage.height * 0.02
        top = max(feet - box.height * per_pixel, stage.y + stage.height * 0.04)
        y, at = (box.y, top) if down is None else (down * image.height, stage.centre[1])
    else:
        room = window.stage if subject.kind == "scene" else stage.grown(-0.09 * min(stage.size))
        per_pixel = min(room.width / box.width, room.height / box.height) * picture.zoom
        y, at = box.y + (0.5 if down is None else down) * box.height, stage.centre[1]
        if picture.zoom <= 1:
            x, y = box.centre
    size = image.width * per_pixel, image.height * per_pixel
    return Box(stage.centre[0] - x * per_pixel, at - y * per_pixel, *size)


def _figure_scale(subject: _Subject, stage: Box, whole: bool) -> float:
    """As large as the stage's width allows, and down to the waist or, on a low stage, the chest."""
    box, least = subject.box, 0.56 if stage.height > 0.7 * stage.width else 0.44
    if subject.is_cut_off:
        # The squatter a bust is, the more of it is head.
        least = max(least, 1.7 - 0.62 * box.height / box.width)
    least = 1 if whole else min(least, 1)
    standing = 0.94 * stage.height / box.height
    largest = min(standing / least, 0.97 * stage.width / box.width)
    # Rather than lose only its feet, it is shown whole.
    return min(standing, largest) if largest < 1.18 * standing else largest


def _covering(image: "Image.Image", subject: _Subject, picture: Picture, window: Window) -> Box:
    """With the focus as near the stage's middle as the picture's edges allow."""
    seen, (across, down) = window.seen, picture.focus
    per_pixel = max(seen.width / image.width, seen.height / image.height)
    is_tall = subject.box.height > _TALL * subject.box.width
    if picture.fit == "auto" and down is None:
        # A low window would show only a band of a face, so the picture is set narrower instead.
        least = 0.74 * image.width if is_tall else 0.5 * image.height
        if (narrower := window.stage.height / min(least, image.height)) < 0.92 * per_pixel:
            per_pixel = narrower
    per_pixel *= picture.zoom
    width, height = image.width * per_pixel, image.height * per_pixel
    x, y = window.stage.centre
    left, top = x - across * width, y - (0.4 if down is None else down) * height
    if down is None and is_tall:
        top = seen.y - max(subject.box.y * per_pixel - seen.height / 12, 0.03 * height)

    def clamped(start: float, length: float, low: float, high: float, middle: float) -> float:
        fills = length >= high - low - 1e-6
        return max(min(start, low), high - length) if fills else middle - length / 2

    left = clamped(left, width, seen.x, seen.right, x)
    return Box(left, clamped(top, height, seen.y, seen.bottom, y), width, height)


def _paste(layer: "Image.Image", image: "Image.Image", at: Box) -> tuple[int, int, int, int]:
    """Resamples only the part that lands on the layer, and returns where that is."""
    from PIL import Image

    left, top = max(round(at.x), 0), max(round(at.y), 0)
    right, bottom = min(round(at.right), layer.width), min(round(at.bottom), layer.height)
    if right > left and bottom > top:
        step = image.width / at.width
        xs = [min(max((x - at.x) * step, 0), image.width) for x in (left, right)]
        ys = [min(max((y - at.y) * step, 0), image.height) for y in (top, bottom)]
        size, source = (right - left, bottom - top), (xs[0], ys[0], xs[1], ys[1])
        layer.paste(image.resize(size, Image.Resampling.LANCZOS, source), (left, top))
    return left, top, right, bottom


def _extend(layer: "Image.Image", drawn: tuple[int, int, int, int], is_narrow: bool) -> None:
    """Fills the bleed with a photo's mirror image, and a wider window with a blur of its sides."""
    from PIL import Image, ImageOps

    (left, top, right, bottom), sharp = drawn, layer.crop(drawn)
    if is_narrow:
        small = sharp.resize((12, 8), Image.Resampling.BOX)
        for column, x in ((0, 0), (11, (left + right) // 2)):
            side = small.crop((column, 0, column + 1, 8))
            layer.paste(
                side.resize((layer.width, sharp.height), Image.Resampling.BICUBIC), (x, top)
            )
        fading = Image.new("L", (14, 1))
        fading.paste(255, (1, 0, 13, 1))
        layer.paste(sharp, (left, top), fading.resize(sharp.size, Image.Resampling.BILINEAR))
    else:
        for x in (left - sharp.width, right):
            layer.paste(ImageOps.mirror(sharp), (x, top))
    band = ImageOps.flip(layer.crop((0, top, layer.width, bottom)))
    for y in (top - band.height, bottom):
        layer.paste(band, (0, y))


def _raised(layer: "Image.Image", rim: float, is_dark: bool) -> "Image.Image":
    """A cut-out with a light rim and a shadow, which part it from a backdrop of any colour."""
    from PIL import Image, ImageFilter

    rimmed = cut_outs.outlined(layer, WHITE, rim * (1.4 if is_dark else 1))
    small = rimmed.getchannel("A").reduce(4).filter(ImageFilter.GaussianBlur(rim * 0.8))
    shadow = Image.new("RGBA", layer.size, INK)
    shadow.putalpha(small.point(lambda level: level * 0.6).resize(layer.size))
    return Image.alpha_composite(shadow, rimmed)
