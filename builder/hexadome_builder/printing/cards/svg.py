"""Turns an untrusted SVG into a PNG with resvg, refusing any that refers to another file.

resvg has no limits of its own, so this module runs it in a subprocess, from stdin to stdout. The
limit is on CPU time, so a busy computer accepts the same drawings.
"""

import gzip
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from functools import lru_cache
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from hexadome_builder.common.data import data_folder
from hexadome_builder.printing.base.errors import PictureError

MOST_SHAPES = 50_000
MOST_MEMORY = 260 * 2**20
SKETCH, FULL = ((100, 1),), ((1800, 30), (1000, 30))
"""Attempts, as (pixels a side, CPU seconds). A tiny sketch quickly finds a drawing too slow."""

_REFUSED = 3
_FONTS = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_REFERENCE = re.compile(r"""(?:^|url\(\s*["']?)#([^\s"')]+)""")
_INSIDE = re.compile(r"#[^/\\]*$|data:image/(png|jpe?g|gif|webp);base64,")
_OUTSIDE = re.compile(r"""url\(\s*["']?\s*(?![\s"'#]|data:)[^)]*\)?""", re.IGNORECASE)
_LEFT_OUT = re.compile(rb"No fonts with a .*|Failed to (decode|load).*|Image has an invalid size")


@lru_cache(maxsize=32)
def as_png(data: bytes, tries: tuple[tuple[int, int], ...]) -> bytes:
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
