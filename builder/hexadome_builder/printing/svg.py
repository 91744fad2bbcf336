"""Turns a stranger's SVG into a PNG: plain shapes only, nothing fetched, under a time limit.

Run as a program, it reads the SVG from stdin and writes the PNG to stdout.
"""

import base64
import re
import subprocess
import sys
from io import BytesIO
from xml.etree import ElementTree

from hexadome_builder.printing import renderer
from hexadome_builder.printing.errors import PictureError

SECONDS_ALLOWED = 30.0

_PIXELS_ON_SHORT_SIDE = 1800
_SVG = "{http://www.w3.org/2000/svg}"
_DRAWN = frozenset(
    {
        *("svg", "g", "defs", "use", "symbol", "style", "title", "desc", "metadata"),
        *("path", "rect", "circle", "ellipse", "line", "polyline", "polygon"),
        *("linearGradient", "radialGradient", "stop", "pattern", "clipPath", "mask", "marker"),
    }
)
_OUTSIDE = re.compile(r"""url\(\s*["']?\s*(?![\s"'#])[^)]*\)?|@import[^;]*""", re.IGNORECASE)
_USE_PNG = "Export the picture as PNG, and use that."


def as_png(data: bytes) -> bytes:
    """Raises `PictureError`, or `MissingPango` for a picture that passes every other check."""
    root = vetted(data)
    renderer.require_pango()
    try:
        drawing = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=ElementTree.tostring(root),
            capture_output=True,
            timeout=SECONDS_ALLOWED,
            check=True,
        )
    except subprocess.TimeoutExpired as error:
        raise PictureError("takes too long to draw", _USE_PNG) from error
    except (subprocess.CalledProcessError, RecursionError) as error:
        raise PictureError("can't be drawn", _USE_PNG) from error
    return drawing.stdout


def vetted(data: bytes) -> ElementTree.Element:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise PictureError(f"is damaged ({error})", _USE_PNG) from error
    if root.tag not in (f"{_SVG}svg", "svg"):
        raise PictureError("is not an SVG picture", _USE_PNG)
    for element in root.iter():
        # Editors keep their own notes in other namespaces, which are never drawn.
        tag = element.tag.removeprefix(_SVG)
        if tag not in _DRAWN and not tag.startswith("{"):
            mend = "Convert its text to paths." if tag == "text" else _USE_PNG
            raise PictureError(f"has a <{tag}> element, which can't be printed faithfully", mend)
        if address := _outside_address(element):
            raise PictureError(f"refers to `{address[:80]}`, which is outside it", _USE_PNG)
    return root


def _outside_address(element: ElementTree.Element) -> str | None:
    for name, value in element.attrib.items():
        if name.rpartition("}")[2] == "href" and not value.startswith("#"):
            return value
    found = _OUTSIDE.search(" ".join([*element.attrib.values(), element.text or ""]))
    return found[0] if found else None


def _draw(svg: bytes) -> bytes:
    import pypdfium2

    address = f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"
    (page,) = renderer.lay_out(
        "<style>@page { size: 1000mm; margin: 0 } body { margin: 0 }"
        " img { display: block; width: 100mm }</style>"
        f'<img id="picture" src="{address}">'
    )
    box = page.boxes["picture"]
    if not 10 <= box.height <= 1000:
        raise ValueError("the picture is a sliver")
    sheet = pypdfium2.PdfDocument(renderer.write_pdf([page]))[0]
    points_per_mm = sheet.get_width() / 1000
    longest = (
        min(max(box.width, box.height) / min(box.width, box.height), 3) * _PIXELS_ON_SHORT_SIDE
    )
    bitmap = sheet.render(
        scale=longest / max(box.width, box.height) / points_per_mm,
        crop=(0, (1000 - box.height) * points_per_mm, (1000 - box.width) * points_per_mm, 0),
        fill_color=(0, 0, 0, 0),
    )
    png = BytesIO()
    bitmap.to_pil().save(png, "PNG", compress_level=1)
    return png.getvalue()


if __name__ == "__main__":
    sys.stdout.buffer.write(_draw(sys.stdin.buffer.read()))
