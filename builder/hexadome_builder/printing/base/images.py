"""Reads a pack's pictures: bitmaps with Pillow, and SVG as `svg` draws it."""

import struct
import warnings
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import TYPE_CHECKING

from hexadome_builder.printing.base.errors import PictureError
from hexadome_builder.printing.base.svg import FULL, SKETCH, Tries, as_png

if TYPE_CHECKING:
    from PIL import Image

FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "HEIF", "GIF", "BMP", "TIFF")
MOST_PIXELS = 80_000_000
_SIDE_NEEDED = 1800
_ORIENTATION = 0x0112


def is_drawing(file: str) -> bool:
    return file.lower().endswith((".svg", ".svgz"))


def screen(file: str, data: bytes) -> None:
    """Raises `PictureError` for what can be told without drawing or decoding the whole picture."""
    with _opened(file, data, SKETCH):
        pass


def open_picture(file: str, data: bytes, tries: Tries = FULL) -> "Image.Image":
    """Upright, in sRGB with transparency. Raises `PictureError`."""
    with _opened(file, data, tries) as image:
        # A JPEG decodes several times faster at a fraction of its size.
        image.draft(None, (_SIDE_NEEDED, _SIDE_NEEDED))
        image.load()
        return _upright_in_srgb(image)


@contextmanager
def _opened(file: str, data: bytes, tries: Tries) -> Iterator["Image.Image"]:
    # Imported late, as below: most cards have no picture.
    from PIL import Image, ImageFile
    from pillow_heif import register_heif_opener

    register_heif_opener()
    if is_drawing(file):
        data = as_png(data, tries)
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


def without_metadata(file: str, data: bytes) -> bytes:
    """Cameras and editors record places, names and paths. A picture with none stays as it is."""
    with _opened(file, data, FULL) as image:
        image.load()
        if not (image.getexif() or image.info.get("xmp") or getattr(image, "text", None)):
            return data
        format = "JPEG" if image.format == "MPO" else image.format
        bare, output = _upright_in_srgb(image), BytesIO()
    bare = bare.convert("RGB" if format == "JPEG" else "RGBA")
    bare.info.clear()
    options = {"compression": "tiff_lzw"} if format == "TIFF" else {"quality": 95}
    bare.save(output, format, **options)
    return output.getvalue()


def png_of(image: "Image.Image") -> bytes:
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()


def data_url(image: "Image.Image") -> str:
    return f"data:image/png;base64,{b64encode(png_of(image)).decode()}"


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
