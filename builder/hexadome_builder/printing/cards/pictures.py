"""Opens a card's picture, and crops it to the window that the text has left."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from typing import TYPE_CHECKING

from hexadome_builder.printing.base.errors import PictureError
from hexadome_builder.printing.base.options import Size
from hexadome_builder.printing.cards import svg

if TYPE_CHECKING:
    from PIL import Image

BEST_DPI = 450
LOW_DPI = 150

FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "HEIF", "GIF", "BMP", "TIFF")
MOST_PIXELS = 80_000_000
_SIDE_NEEDED = 1800
_ORIENTATION = 0x0112


@dataclass(frozen=True)
class Crop:
    jpeg: bytes
    pixels: tuple[int, int]
    dpi: float
    """What the original gives at the printed size."""


def screen(file: str, data: bytes) -> None:
    """Raises `PictureError` for what can be told without drawing or decoding the whole picture."""
    with _opened(file, data, svg.SKETCH):
        pass


def open_picture(file: str, data: bytes) -> "Image.Image":
    """Upright, in sRGB with transparency. Raises `PictureError`."""
    with _opened(file, data, svg.FULL) as image:
        # A JPEG decodes several times faster at a fraction of its size.
        image.draft(None, (_SIDE_NEEDED, _SIDE_NEEDED))
        image.load()
        return _upright_in_srgb(image)


@contextmanager
def _opened(file: str, data: bytes, tries: tuple[tuple[int, int], ...]) -> Iterator["Image.Image"]:
    # Imported late, as below: most cards have no picture.
    from PIL import Image, ImageFile
    from pillow_heif import register_heif_opener

    register_heif_opener()
    if file.lower().endswith((".svg", ".svgz")):
        data = svg.as_png(data, tries)
    # WeasyPrint turns this on, and half a picture would then print without a word.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError as error:
        help = f"Save it at under {MOST_PIXELS // 1_000_000} megapixels."
        raise PictureError("is too large to open", help) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        help = "Open it in a picture editor and save it again as PNG or JPEG."
        raise PictureError("is damaged, or is not a picture in a common format", help) from error


def crop(
    image: "Image.Image", size: Size, focus: tuple[float, float | None], background: str
) -> Crop:
    """Fills `size` millimetres, with the focus as near the middle as the picture's edges allow."""
    from PIL import Image

    per_mm = min(image.width / size.width, image.height / size.height)
    width, height = min(size.width * per_mm, image.width), min(size.height * per_mm, image.height)
    left = min(max(focus[0] * image.width - width / 2, 0), image.width - width)
    top = (0.4 if focus[1] is None else focus[1]) * image.height - height / 2
    # A tall picture (without its transparent margins) is probably a figure: keep its head.
    if focus[1] is None and (box := image.getbbox()) and box[3] - box[1] > 1.2 * (box[2] - box[0]):
        top = box[1] - height / 8
    top = min(max(top, 0), image.height - height)
    dpi = per_mm * 25.4
    printed_per_mm = min(max(dpi, LOW_DPI), BEST_DPI) / 25.4
    pixels = round(size.width * printed_per_mm), round(size.height * printed_per_mm)
    cropped = image.resize(
        pixels, Image.Resampling.LANCZOS, (left, top, left + width, top + height)
    )
    flat = Image.new("RGB", pixels, background)
    flat.paste(cropped, mask=cropped)
    jpeg = BytesIO()
    flat.save(jpeg, "JPEG", quality=92, subsampling=0)
    return Crop(jpeg.getvalue(), pixels, dpi)


def _upright_in_srgb(image: "Image.Image") -> "Image.Image":
    from PIL import ImageCms, ImageOps

    orientation, profile = None, image.info.get("icc_profile")
    with suppress(SyntaxError, ValueError, struct.error):
        orientation = image.getexif().get(_ORIENTATION)
    if image.mode.startswith("I"):
        # Converting 16-bit grey directly would clip it to white.
        image = image.convert("I").point(lambda level: level * (1 / 256)).convert("L")
    result = image.convert("RGBA")
    if profile:
        colours = image.convert({"L": "L", "LA": "L", "CMYK": "CMYK"}.get(image.mode, "RGB"))
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            if matched := ImageCms.profileToProfile(
                colours, BytesIO(profile), srgb, outputMode="RGB"
            ):
                matched.putalpha(result.getchannel("A"))
                result = matched
    # Pillow would write the other tags anew, and fails on one of the wrong type.
    result.info = {}
    result.getexif()[_ORIENTATION] = orientation
    ImageOps.exif_transpose(result, in_place=True)
    return result
