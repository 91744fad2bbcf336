"""Renders HTML with WeasyPrint, which may fetch only the bundled templates and given fonts."""

import atexit
import contextlib
import io
import logging
import platform
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from pathlib import PurePosixPath
from types import ModuleType
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit
from xml.etree.ElementTree import Element

from hexadome_builder.printing.base.assets import read_asset
from hexadome_builder.printing.base.errors import MissingPango, TemplateError, how_to_install_pango
from hexadome_builder.printing.base.icons import svg_at
from hexadome_builder.printing.base.options import Box
from hexadome_builder.printing.base.typefaces import BUNDLED, Typefaces
from hexadome_builder.printing.pdf.line_cache import reusing_lines

# Never contacted. A fixed address keeps this computer's paths out of the output.
_HOST = "hexadome.invalid"
_BASE_STYLESHEET = "cards/base.css"
_MEDIA_TYPES = {".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
_FIT_TOLERANCE = 0.05
MM_PER_PIXEL = 25.4 / 96

_lock = threading.RLock()
_failures: list[str] = []
_own_fonts: dict[str, bytes] = {}


@dataclass(frozen=True)
class Page:
    boxes: Mapping[str, Box]
    """Where each element with an id lies."""
    page: Any
    document: Any
    """These two are WeasyPrint's."""


def lay_out(
    html: str,
    folder: str = "",
    stylesheets: Sequence[str] = (),
    *,
    body: Iterable[Element] = (),
    defaults: str | None = None,
    own: Iterable[Typefaces] = (),
    reuse_lines: bool = False,
) -> list[Page]:
    """Relative addresses start from `folder`. It and the stylesheets are under templates/.

    `body` is more content, already parsed. `defaults` takes the place of WeasyPrint's own styles.
    Each of `own` sets the fonts of the elements that have its class.
    """
    weasyprint = require_pango()
    with _raising_on_failure(), reusing_lines() if reuse_lines else contextlib.nullcontext():
        source = weasyprint.HTML(
            string=html, base_url=f"https://{_HOST}/{folder}/", url_fetcher=_fetcher()
        )
        source.etree_element.find("body").extend(body)
        if defaults:
            source._ua_stylesheets = lambda *_: [_stylesheet(defaults)]
        document = source.render(
            font_config=_font_configuration(),
            stylesheets=[
                *map(_stylesheet, (_BASE_STYLESHEET, *stylesheets)),
                *(_own_stylesheet(each) for each in dict.fromkeys(own) if each.files),
            ],
        )
    return [Page(_boxes(page.anchors), page, document) for page in document.pages]


def write_pdf(pages: Sequence[Page], *, compress: bool = True) -> bytes:
    """The pages may come from several layouts."""
    document = pages[0].document.copy([page.page for page in pages])
    with _raising_on_failure():
        pdf: bytes = document.write_pdf(uncompressed_pdf=not compress)
    unbundled = {font.family for font in document.fonts.values() if not _is_bundled(font)}
    if unbundled:
        raise TemplateError(f"A template used a font that is not bundled: {min(unbundled)}.")
    return pdf


class Pages(NamedTuple):
    pdf: bytes
    """Empty if anything overflows."""
    overflowing: list[str]
    """Each NAME whose `fit:NAME` runs out of its `box:NAME`."""


PageRenderer = Callable[[str, str, Typefaces], Pages]
"""`render_pages`, here or in another process."""


def render_pages(html: str, folder: str, own: Typefaces = BUNDLED) -> Pages:
    """Renders a document. It needs no pack, so a worker process can do it."""
    # A parser gives the attributes of a later `html` tag to the first.
    pages = lay_out(f'{html}<html class="{own.css_class}">', folder, own=[own])
    overflowing = list(dict.fromkeys(_overflowing(pages)))
    return Pages(b"" if overflowing else write_pdf(pages), overflowing)


def _overflowing(pages: Sequence[Page]) -> Iterator[str]:
    placed: set[str] = set()
    for page in pages:
        for anchor, text in page.boxes.items():
            kind, _, name = anchor.partition(":")
            if kind != "fit":
                continue
            box = page.boxes[f"box:{name}"].grown(_FIT_TOLERANCE)
            inside = box.x <= text.x <= text.right <= box.right
            inside &= box.y <= text.y <= text.bottom <= box.bottom
            if name in placed or not inside:
                yield name
            placed.add(name)


@cache
def require_pango() -> ModuleType:
    """Imports WeasyPrint, which takes half a second, or raises `MissingPango`."""
    try:
        # WeasyPrint prints advice of its own before it fails.
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            module = import_module("weasyprint")
    except (OSError, ImportError) as error:
        command = how_to_install_pango(distribution=_distribution())
        raise MissingPango(
            f"Printing needs the Pango library, which this computer lacks. To get it: {command}"
        ) from error
    logging.getLogger("weasyprint").addHandler(_FailureLog(logging.WARNING))
    return module


def _distribution() -> str:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return ""
    return f"{release['ID']} {release.get('ID_LIKE', '')}"


class _FailureLog(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if record.levelno >= logging.ERROR or message.startswith((".notdef", "Font-face")):
            _failures.append(message)


@contextlib.contextmanager
def _raising_on_failure() -> Iterator[None]:
    """Raises for a missing image, font or letter, which WeasyPrint only logs."""
    with _lock:
        _failures.clear()
        yield
        if _failures:
            _stylesheet.cache_clear()
            _own_stylesheet.cache_clear()
            raise TemplateError(_failures[0])


def _fetch(url: str) -> tuple[bytes, str]:
    address = urlsplit(url)
    if address.netloc != _HOST:
        raise TemplateError(f"A template asked for {url}, which is not bundled.")
    if (svg := svg_at(address.path, address.query)) is not None:
        return svg.encode(), _MEDIA_TYPES[".svg"]
    path = unquote(address.path).lstrip("/")
    if path in _own_fonts:
        return _own_fonts[path], _MEDIA_TYPES[".ttf"]
    media_type = _MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
    return read_asset(path), media_type


@cache
def _fetcher() -> Any:
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class ConfinedFetcher(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url.startswith("data:"):
                return super().fetch(url)
            try:
                body, media_type = _fetch(url)
            except TemplateError as error:
                _failures.append(str(error))
                raise
            return URLFetcherResponse(url, body, {"Content-Type": media_type})

    return ConfinedFetcher(allowed_protocols=("data",))


@cache
def _font_configuration() -> Any:
    from weasyprint.text.fonts import FontConfiguration

    configuration = FontConfiguration()
    # It copies the fonts to a temporary folder, and may never be collected to remove that.
    atexit.register(configuration.__del__)
    return configuration


@cache
def _stylesheet(path: str) -> Any:
    return _parsed(read_asset(path).decode(), path)


@lru_cache(maxsize=8)
def _own_stylesheet(own: Typefaces) -> Any:
    """WeasyPrint fetches the fonts as it parses."""
    _own_fonts.update({file.digest: file.data for file in own.files})
    try:
        return _parsed(own.css(), "")
    finally:
        _own_fonts.clear()


def _parsed(css: str, path: str) -> Any:
    return require_pango().CSS(
        string=css,
        base_url=f"https://{_HOST}/{path}",
        url_fetcher=_fetcher(),
        font_config=_font_configuration(),
    )


def _is_bundled(font: Any) -> bool:
    return bool(font.family.startswith(("Hexadome", "Fira Sans Condensed", "Exo 2")))


def _boxes(anchors: Mapping[str, Sequence[float]]) -> dict[str, Box]:
    return {
        name: Box(*(length * MM_PER_PIXEL for length in (left, top, right - left, bottom - top)))
        for name, (left, top, right, bottom) in anchors.items()
    }
