"""Draws an SVG with resvg, in a process of its own that reads no file and has limits.

Shapes and filters are counted, so the same drawing is refused on any computer. The limit on
processor time is only for what the counts miss, and is far above what they allow.
"""

import gzip
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache
from io import BytesIO
from math import prod
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring, tostring

from hexadome_builder.common.data import data_folder
from hexadome_builder.printing.base.errors import PictureError

MOST_SHAPES = 50_000
MOST_PASSES = 50
"""Of filters. A pass is one step, such as a blur, over the whole picture."""
MOST_MEMORY = 230 * 2**20
Tries = tuple[tuple[int, int], ...]
SKETCH, ICON, FULL = ((64, 1),), ((400, 10),), ((1800, 60), (1000, 60))
"""Attempts, as (pixels a side, multiple of the time allowed). A sketch soon finds one too slow."""

_MOST_BYTES = 50 * 2**20
_PASSES_AT_FULL_SIZE = 6
_REFUSED = 3
_FONTS = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_REFERENCE = re.compile(r"""(?:^|url\(\s*["']?)#([^\s"')]+)""")
_INSIDE = re.compile(r"#[^/\\]*$|data:image/(png|jpe?g|gif|webp);base64,")
_OUTSIDE = re.compile(r"""url\(\s*["']?\s*(?![\s"'#]|data:)[^)]*\)?""", re.IGNORECASE)
_LEFT_OUT = re.compile(rb"No fonts with a .*|Failed to (decode|load).*|Image has an invalid size")
_NUMBER = re.compile(r"\d*\.?\d+(?:[eE][-+]?\d{1,2})?")
_CSS_FILTER = re.compile(r"\b(?:blur|drop-shadow)\((?:[^()]|\([^()]*\))*\)")
_UNPAINTED = "fill:#000;fill-opacity:0;stroke:none;opacity:1;clip-path:none;mask:none"
_TOO_MANY_SHAPES = f"it has over {MOST_SHAPES:,} shapes, counting repeats"
_TOO_MANY_PASSES = f"its filters take over {MOST_PASSES} passes over the whole picture"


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


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _reject_unsupported(root: Element) -> None:
    with_fallback = set(root.iterfind(".//{*}switch/{*}foreignObject"))
    for element in root.iter():
        tag = _tag(element)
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
        count += len(inside) + len(element.get("d", element.get("points", ""))) // 200
        if _tag(element) in ("text", "tspan", "textPath"):
            count += len("".join(element.itertext()).strip())
        if count > MOST_SHAPES:
            raise ValueError(_TOO_MANY_SHAPES)
    return count


def _passes_in(root: Element) -> float:
    """Adds up each filter's steps times the share of the picture that it covers.

    Only the renderer knows where a filter lands. So it draws a copy in which nothing is painted,
    and each filter tints its region by one level of opacity for each step.
    """
    if root.find(".//{*}filter") is None and not _CSS_FILTER.search(tostring(root, "unicode")):
        return 0
    from PIL import Image, ImageStat

    probe, space = deepcopy(root), root.tag.removesuffix("svg")
    side = max(_numbers(root, "viewBox")[2:] or _numbers(root, "width") or [100]) or 100
    SubElement(SubElement(probe, f"{space}filter", id="a-css-filter"), f"{space}feGaussianBlur")
    for element in list(probe.iter()):
        own = element.get("style", "").strip("; \n")
        element.set("style", f"{own};{_UNPAINTED}" if own else _UNPAINTED)
        if _tag(element) == "image":
            element.tag, element.attrib = f"{space}rect", {
                name: value for name, value in element.items() if not name.endswith("href")
            }  # fmt: skip
        elif _tag(element) == "filter" and len(element):
            if (steps := sum(_steps_in(each, side) for each in element)) > 255:
                raise ValueError(_TOO_MANY_PASSES)
            element[:] = []
            SubElement(element, f"{space}feFlood", {"flood-opacity": str(steps / 255)})
            SubElement(element, f"{space}feComposite", in2="SourceGraphic")
    drawn = _render(_CSS_FILTER.sub("url(#a-css-filter)", tostring(probe, "unicode")), 16)
    return ImageStat.Stat(Image.open(BytesIO(drawn)).convert("RGBA")).mean[3]


def _steps_in(primitive: Element, side: float) -> float:
    """Its work, as a number of blurs. These ratios were measured with resvg at the full size."""
    match _tag(primitive):
        case "feTurbulence":
            return max([1, *_numbers(primitive, "numOctaves")])
        case "feConvolveMatrix":
            return 1 + prod((_numbers(primitive, "order") * 2)[:2]) / 25
        case "feMorphology":
            return 1 + prod(500 * r / side for r in (_numbers(primitive, "radius") * 2)[:2])
    return 1


def _numbers(element: Element, name: str) -> list[float]:
    return [float(each) for each in _NUMBER.findall(element.get(name, "")[:200])]


def _limit_resources(seconds: float) -> None:
    if sys.platform != "win32":
        import resource

        signal.setitimer(signal.ITIMER_PROF, seconds)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def _draw(data: bytes, pixels: int, patience: int) -> bytes:
    _limit_resources(10 * patience)
    if data.startswith(b"\x1f\x8b"):
        data = gzip.open(BytesIO(data)).read(_MOST_BYTES + 1)  # noqa: SIM115
    if len(data) > _MOST_BYTES:
        raise ValueError(f"it unpacks to over {_MOST_BYTES >> 20} MB")
    if data.count(b"<") > 3 * MOST_SHAPES:
        raise ValueError(_TOO_MANY_SHAPES)
    root = fromstring(data)
    shapes = _shapes_in(root)
    _reject_unsupported(root)
    if (passes := _passes_in(root)) > MOST_PASSES:
        raise ValueError(_TOO_MANY_PASSES)
    if pixels > 1000 and passes > _PASSES_AT_FULL_SIZE:
        pixels = round(pixels * (_PASSES_AT_FULL_SIZE / passes) ** 0.5)
    # Several times what ordinary shapes, filters and embedded photos take.
    _limit_resources(patience * (0.5 + shapes / 600 + passes / 50 + len(data) / 2_000_000))
    return _render(tostring(root, "unicode"), pixels)


def _render(drawing: str, pixels: int) -> bytes:
    from resvg_py import svg_to_bytes

    return svg_to_bytes(
        drawing,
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
