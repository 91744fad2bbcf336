"""Reads a pack's pictures: bitmaps with Pillow, and SVG with a confined resvg."""

import gzip
import os
import re
import signal
import struct
import subprocess
import sys
import warnings
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from io import BytesIO
from itertools import accumulate
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from hexadome_builder.common.data import data_folder
from hexadome_builder.printing.base.errors import PictureError

if TYPE_CHECKING:
    from PIL import Image

FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "HEIF", "GIF", "BMP", "TIFF")
MOST_PIXELS = 80_000_000
_SIDE_NEEDED = 1800
_ORIENTATION = 0x0112
MOST_SHAPES = 50_000
MOST_MEMORY = 260 * 2**20
Tries = tuple[tuple[int, int], ...]
SKETCH, ICON, FULL = ((100, 1),), ((400, 10),), ((1800, 30), (1000, 30))
"""Attempts, as (pixels a side, CPU seconds). A tiny sketch quickly finds a drawing too slow."""

_REFUSED = 3
_FONTS = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_REFERENCE = re.compile(r"""(?:^|url\(\s*["']?)#([^\s"')]+)""")
_INSIDE = re.compile(r"#[^/\\]*$|data:image/(png|jpe?g|gif|webp);base64,")
_OUTSIDE = re.compile(r"""url\(\s*["']?\s*(?![\s"'#]|data:)[^)]*\)?""", re.IGNORECASE)
_LEFT_OUT = re.compile(rb"No fonts with a .*|Failed to (decode|load).*|Image has an invalid size")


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


def png_of(image: "Image.Image") -> bytes:
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()


def data_url(image: "Image.Image") -> str:
    return f"data:image/png;base64,{b64encode(png_of(image)).decode()}"


def plain_ground(image: "Image.Image") -> tuple[int, ...] | None:
    """The colour all round the picture's edge, if it has only one."""
    from PIL import Image, ImageStat

    small = image.convert("RGB").resize((64, 64), Image.Resampling.BOX)
    edge = Image.new("L", small.size, 255)
    edge.paste(0, (1, 1, 63, 63))
    around = ImageStat.Stat(small, edge)
    return tuple(around.median) if max(around.stddev) < 2.5 else None


def unlike(image: "Image.Image", ground: tuple[int, ...]) -> "Image.Image":
    """How far each pixel is from the ground's colour, from 0 to 255."""
    from PIL import Image, ImageChops

    red, green, blue = ImageChops.difference(
        image.convert("RGB"), Image.new("RGB", image.size, ground)
    ).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def count_colours(image: "Image.Image", mask: "Image.Image") -> int:
    """How many colours make up nearly all of the masked part: few for an icon, many for a photo."""
    from PIL import Image, ImageOps

    colours, solid = (
        each.resize((96, 96), Image.Resampling.NEAREST)
        for each in (image, mask.point(lambda level: 255 * (level > 200)))
    )
    coarse = ImageOps.posterize(colours.convert("RGB"), 3)
    coarse.putalpha(solid)
    found: Any = coarse.getcolors(96 * 96)
    counts = sorted((count for count, pixel in found if pixel[3]), reverse=True)
    return sum(before < 0.96 * sum(counts) for before in accumulate(counts, initial=0))


def is_dark(image: "Image.Image") -> bool:
    from PIL import ImageStat

    return ImageStat.Stat(image.convert("L"), image.getchannel("A")).median[0] < 90


def outlined(image: "Image.Image", colour: str, width: float) -> "Image.Image":
    """With a line of `width` pixels around all that is not transparent."""
    from PIL import Image, ImageFilter

    spread = image.getchannel("A").filter(ImageFilter.GaussianBlur(width / 1.5))
    line = Image.new("RGBA", image.size, colour)
    line.putalpha(spread.point(lambda level: min(max(level - 8, 0) * 12, 255)))
    return Image.alpha_composite(line, image)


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


@lru_cache(maxsize=32)
def as_png(data: bytes, tries: Tries) -> bytes:
    for limits in tries:
        command = [sys.executable, "-P", "-X", "utf8", "-m", __name__, *map(str, limits)]
        drawn = subprocess.run(command, input=data, capture_output=True, check=False)
        if drawn.returncode != -signal.SIGABRT:  # which means that memory ran out
            break
    if drawn.returncode == _REFUSED:
        problem = drawn.stdout.decode()
    elif drawn.returncode:
        problem = "is too complex to draw"
    elif warning := _LEFT_OUT.search(drawn.stderr):
        problem = f"would lose a part ({warning[0].decode(errors='replace').strip('. ')})"
    else:
        return drawn.stdout
    help = "Embed its images and convert its text to paths, or export it as PNG and use that."
    raise PictureError(problem, help)


def _reject_unsupported(root: Element) -> None:
    with_fallback = set(root.iterfind(".//{*}switch/{*}foreignObject"))
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        is_prose = tag in ("flowRoot", "foreignObject") and "".join(element.itertext()).strip()
        if tag == "meshgradient" or (is_prose and element not in with_fallback):
            raise ValueError(f"its <{tag}> is not standard SVG")
        for name, value in element.attrib.items():
            is_link = name.endswith("href") and tag not in ("a", "script", "color-profile")
            if not _INSIDE.match(value) and (is_link or _OUTSIDE.search(value)):
                raise ValueError(f"it refers to `{value[:80]}`, which is outside it")


def _shapes_in(root: Element) -> int:
    """Counts shapes with references expanded: nested `<use>` can take hours to draw."""
    by_id = {element.get("id"): element for element in root.iter()}
    waiting, count = [root], 1
    while waiting:
        element = waiting.pop()
        named = (id for value in element.attrib.values() for id in _REFERENCE.findall(value))
        # A gradient that many shapes share adds no shapes.
        repeated = (by_id[id] for id in named if id in by_id and "Gradient" not in by_id[id].tag)
        waiting += (inside := [*element, *repeated])
        count += len(inside) + len(element.get("d", "")) // 500 + 20 * ("}fe" in element.tag)
        if count > MOST_SHAPES:
            raise ValueError(f"it has over {MOST_SHAPES:,} shapes, counting repeats")
    return count


def _limit_resources(seconds: float) -> None:
    if sys.platform != "win32":
        import resource

        signal.setitimer(signal.ITIMER_PROF, seconds)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def _draw(data: bytes, pixels: int, seconds: int) -> bytes:
    from resvg_py import svg_to_bytes

    _limit_resources(10 * seconds)
    root = fromstring(gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data)
    shapes = _shapes_in(root)
    _reject_unsupported(root)
    # Several times what ordinary shapes and embedded photos take.
    _limit_resources(seconds * (1 + shapes / 300 + len(data) / 500_000))
    return svg_to_bytes(
        tostring(root, "unicode"),
        width=pixels,
        height=pixels,
        dpi=96,
        resources_dir=os.devnull,
        log_information=True,
        skip_system_fonts=True,
        font_files=sorted(map(str, data_folder("templates").glob("fonts/*.ttf"))),
        **{f"{kind}_family": "Fira Sans Condensed" for kind in _FONTS},  # type: ignore[arg-type]
    )


if __name__ == "__main__":
    with os.fdopen(os.dup(1), "wb") as result:
        os.dup2(2, 1)  # resvg prints its warnings to stdout.
        try:
            result.write(_draw(sys.stdin.buffer.read(), *map(int, sys.argv[1:])))
        except (ParseError, ValueError, LookupError, OSError, EOFError) as error:
            result.write(f"can't be drawn: {error}".encode())
            sys.exit(_REFUSED)
