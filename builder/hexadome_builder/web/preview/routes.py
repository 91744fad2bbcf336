"""What each address answers. None of them names a file: all is looked up in what was made."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from http import HTTPStatus

from hexadome_builder.common.data import data_folder
from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.icons import DieLook
from hexadome_builder.web.preview.board_view import map_of
from hexadome_builder.web.preview.live_pack import LivePack
from hexadome_builder.web.preview.preview_page import Page, Query, asked, language_in

_SECONDS_TO_WAIT = 120
_DPI = {"small": 150, "large": 260}
_TYPES = {".css": "text/css; charset=utf-8", ".js": "text/javascript", ".ttf": "font/ttf"}
_HTML, _SVG = "text/html; charset=utf-8", "image/svg+xml"
# A report holds its style and script, and narrows this with a policy of its own.
_SELF_CONTAINED = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:;"
        " font-src data:; frame-ancestors 'none'; sandbox allow-scripts"
    )
}
_FOR_EVER = {"Cache-Control": "max-age=31536000, immutable"}
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")


@dataclass(frozen=True)
class Reply:
    body: bytes = b""
    type: str = "text/plain; charset=utf-8"
    status: HTTPStatus = HTTPStatus.OK
    headers: Mapping[str, str] = field(default_factory=dict)


def refusal(status: HTTPStatus, reason: str) -> Reply:
    return Reply(reason.encode(errors="replace"), status=status)


NOT_FOUND = refusal(HTTPStatus.NOT_FOUND, "There is nothing at this address.")


def _page(live: LivePack, query: Query) -> Reply:
    return Reply(Page(live, query).html().encode(errors="replace"), _HTML)


def _news(live: LivePack, query: Query) -> Reply:
    """Answers only once there is news, so that an idle tab costs nothing."""
    has_news = live.wait_for_news(asked(query, "after"), _SECONDS_TO_WAIT)
    return Reply(b"yes" if has_news else b"no")


def _card(live: LivePack, query: Query) -> Reply:
    dpi = _DPI.get(asked(query, "size"))
    png = live.png(asked(query, "key"), dpi) if dpi else None
    return Reply(png, "image/png", headers=_FOR_EVER) if png else NOT_FOUND


def _map(live: LivePack, query: Query) -> Reply:
    entry = live.now.snapshot.entries.get(asked(query, "item"))
    drawing = map_of(entry.good) if entry and entry.good else None
    return Reply(maps.board_svg(drawing).encode(), _SVG) if drawing else NOT_FOUND


def _die(live: LivePack, query: Query) -> Reply:
    look = DieLook(asked(query, "letter")[:20], asked(query, "colour"))
    svg = live.die(look) if _COLOUR.fullmatch(look.colour) else None
    return Reply(svg.encode(), _SVG, headers=_FOR_EVER) if svg else NOT_FOUND


def _asset(live: LivePack, query: Query) -> Reply:
    templates = data_folder("templates")
    files = (*(templates / "preview").iterdir(), *(templates / "fonts").iterdir())
    file = next((each for each in files if each.name == asked(query, "name")), None)
    if file is None or file.suffix not in _TYPES:
        return NOT_FOUND
    headers = {"Cache-Control": "max-age=86400"} if file.suffix == ".ttf" else {}
    return Reply(file.read_bytes(), _TYPES[file.suffix], headers=headers)


def _pdf(live: LivePack, query: Query) -> Reply:
    chosen = {name: value for name in ("paper", "backs") if (value := asked(query, name))}
    pdf = live.pdf(query.get("card", ()), language_in(query, live), chosen)
    return Reply(pdf, "application/pdf")


def _playtest(live: LivePack, query: Query) -> Reply:
    games = asked(query, "games")
    if not re.fullmatch(r"[0-9]{0,6}", games):
        return refusal(HTTPStatus.BAD_REQUEST, "That is not a number of games.")
    live.playtests.start(live.now.snapshot, asked(query, "item"), int(games) if games else None)
    return Reply()


def _stop_playtest(live: LivePack, query: Query) -> Reply:
    live.playtests.stop()
    return Reply()


def _report(live: LivePack, query: Query) -> Reply:
    if asked(query, "finished") and (page := live.playtests.finished(asked(query, "item"))):
        return Reply(page, _HTML, headers=_SELF_CONTAINED)
    test = live.playtests.latest.get(asked(query, "item"))
    if test is None or test.result is None:
        return refusal(HTTPStatus.NOT_FOUND, "There is no report here now. Run a playtest.")
    return Reply(test.result.html.encode(errors="replace"), _HTML, headers=_SELF_CONTAINED)


ROUTES: Mapping[tuple[str, str], Callable[[LivePack, Query], Reply]] = {
    ("GET", "/"): _page,
    ("GET", "/news"): _news,
    ("GET", "/card"): _card,
    ("GET", "/map"): _map,
    ("GET", "/die"): _die,
    ("GET", "/asset"): _asset,
    ("GET", "/report"): _report,
    ("POST", "/pdf"): _pdf,
    ("POST", "/playtest"): _playtest,
    ("POST", "/playtest/stop"): _stop_playtest,
}
