"""Opens a card's picture, and crops it to the window that the text has left."""

import warnings
from dataclasses import dataclass
from io import BytesIO
from typing import TYPE_CHECKING

from hexadome_builder.printing import svg
from hexadome_builder.printing.errors import PictureError
from hexadome_builder.printing.options import Size

if TYPE_CHECKING:
    from PIL import Image

BEST_DPI = 450
LOW_DPI = 150

FORMATS = ("PNG", "JPEG", "WEBP")
MOST_PIXELS = 80_000_000
_LONGEST_SIDE_NEEDED = 2400


@dataclass(frozen=True)
class Crop:
    jpeg: bytes
    pixels: tuple[int, int]
    dpi: float
    """What the original gives at the printed size."""


def open_picture(file: str, data: bytes) -> "Image.Image":
    """Upright, in sRGB with transparency. Raises `PictureError`."""
    # Imported late, as below: most cards have no picture.
    from PIL import Image, ImageFile, ImageOps

    if file.lower().endswith(".svg"):
        data = svg.as_png(data)
    # WeasyPrint turns this on, and half a picture would then print without a word.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = Image.open(BytesIO(data), formats=FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            # A JPEG decodes several times faster at a fraction of its size.
            image.draft(None, (_LONGEST_SIDE_NEEDED * 3 // 4,) * 2)
            image.load()
            return _in_srgb(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError as error:
        raise PictureError(
            "is too large to open", f"Save it at under {MOST_PIXELS // 1_000_000} megapixels."
        ) from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise PictureError(
            "is damaged, or is not a PNG, JPEG, WebP or SVG picture",
            "Open it in a picture editor and save it again as PNG or JPEG.",
        ) from error


def crop(image: "Image.Image", size: Size, focus: tuple[float, float], background: str) -> Crop:
    """Fills `size` millimetres, with the focus as near the middle as the picture's edges allow."""
    from PIL import Image

    per_mm = min(image.width / size.width, image.height / size.height)
    width, height = min(size.width * per_mm, image.width), min(size.height * per_mm, image.height)
    left = min(max(focus[0] * image.width - width / 2, 0), image.width - width)
    top = min(max(focus[1] * image.height - height / 2, 0), image.height - height)
    dpi = per_mm * 25.4
    printed_per_mm = min(max(dpi, LOW_DPI), BEST_DPI) / 25.4
    pixels = round(size.width * printed_per_mm), round(size.height * printed_per_mm)
    cropped = image.resize(
        pixels, Image.Resampling.LANCZOS, (left, top, left + width, top + height)
    )
    flat = Image.new("RGB", pixels, background)
    flat.paste(cropped, mask=cropped if cropped.mode == "RGBA" else None)
    jpeg = BytesIO()
    flat.save(jpeg, "JPEG", quality=92, subsampling=0)
    return Crop(jpeg.getvalue(), pixels, dpi)


def _in_srgb(image: "Image.Image") -> "Image.Image":
    from PIL import ImageCms

    if image.mode.startswith("I"):
        # Converting 16-bit grey directly would clip it to white.
        image = image.convert("I").point(lambda level: level * (1 / 256))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    profile = image.info.get("icc_profile")
    if profile and image.mode in ("RGB", "RGBA", "CMYK"):
        try:
            converted = ImageCms.profileToProfile(
                image, BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode
            )
        except ImageCms.PyCMSError:
            converted = None
        image = converted or image
    return image.convert(mode)
