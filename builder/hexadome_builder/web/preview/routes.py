"""The preview's addresses. None takes the path of a user's file: items are looked up by key."""

import re
from collections.abc import Callable
from http import HTTPStatus

from anyio import CapacityLimiter, to_thread
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from hexadome_builder.common.data import data_folder
from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.icons import DieLook
from hexadome_builder.web.preview.board_view import map_of
from hexadome_builder.web.preview.live_pack import LivePack
from hexadome_builder.web.preview.preview_page import Page, language_in

_LONG_POLL_SECONDS = 120
_DPI = {"small": 150, "large": 260}
_SVG = "image/svg+xml"
# A report holds its style and script, and narrows this with a policy of its own.
_SELF_CONTAINED = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:;"
        " font-src data:; frame-ancestors 'none'; sandbox allow-scripts"
    )
}
_IMMUTABLE = {"Cache-Control": "max-age=31536000, immutable"}


def preview_routes(live: LivePack) -> list[BaseRoute]:
    def route(method: str, path: str, answer: Callable[[LivePack, QueryParams], Response]) -> Route:
        async def endpoint(request: Request) -> Response:
            query = QueryParams(await request.body()) if method == "POST" else request.query_params
            # A thread each, outside the shared pool, which abandoned long polls would use up.
            return await to_thread.run_sync(answer, live, query, limiter=CapacityLimiter(1))

        return Route(path, endpoint, methods=[method])

    templates = data_folder("templates")
    return [
        route("GET", "/", _page),
        route("GET", "/changes", _changes),
        route("GET", "/card", _card),
        route("GET", "/map", _map),
        route("GET", "/die", _die),
        route("GET", "/report", _report),
        route("POST", "/pdf", _pdf),
        route("POST", "/playtest", _playtest),
        route("POST", "/playtest/stop", _stop_playtest),
        Mount("/static", StaticFiles(directory=templates / "preview" / "static")),
        Mount("/fonts", StaticFiles(directory=templates / "fonts")),
    ]


def _page(live: LivePack, query: QueryParams) -> Response:
    return HTMLResponse(Page(live, query).html().encode(errors="replace"))


def _changes(live: LivePack, query: QueryParams) -> Response:
    """A long poll: it answers once the page has changed, so that an idle tab costs nothing."""
    changed = live.wait_for_change(query.get("after", ""), _LONG_POLL_SECONDS)
    return PlainTextResponse("yes" if changed else "no")


def _card(live: LivePack, query: QueryParams) -> Response:
    dpi = _DPI.get(query.get("size", ""))
    if dpi and (png := live.png(query.get("key", ""), dpi)):
        return Response(png, media_type="image/png", headers=_IMMUTABLE)
    raise HTTPException(HTTPStatus.NOT_FOUND)


def _map(live: LivePack, query: QueryParams) -> Response:
    entry = live.now.snapshot.entries.get(query.get("item", ""))
    if entry and entry.good and (drawing := map_of(entry.good)):
        return Response(maps.board_svg(drawing), media_type=_SVG)
    raise HTTPException(HTTPStatus.NOT_FOUND)


def _die(live: LivePack, query: QueryParams) -> Response:
    look = DieLook(query.get("letter", "")[:20], query.get("colour", ""))
    if re.fullmatch(r"#[0-9a-fA-F]{6}", look.colour) and (svg := live.die(look)):
        return Response(svg, media_type=_SVG, headers=_IMMUTABLE)
    raise HTTPException(HTTPStatus.NOT_FOUND)


def _pdf(live: LivePack, query: QueryParams) -> Response:
    chosen = {name: value for name in ("paper", "backs") if (value := query.get(name))}
    pdf = live.pdf(query.getlist("card"), language_in(query, live), chosen)
    return Response(pdf, media_type="application/pdf")


def _playtest(live: LivePack, query: QueryParams) -> Response:
    games = query.get("games", "")
    if not re.fullmatch(r"[0-9]{0,6}", games):
        raise HTTPException(HTTPStatus.BAD_REQUEST, "That is not a number of games.")
    live.playtests.start(live.now.snapshot, query.get("item", ""), int(games) if games else None)
    return Response()


def _stop_playtest(live: LivePack, query: QueryParams) -> Response:
    live.playtests.stop()
    return Response()


def _report(live: LivePack, query: QueryParams) -> Response:
    key = query.get("item", "")
    if query.get("finished") and (page := live.playtests.finished(key)):
        return HTMLResponse(page, headers=_SELF_CONTAINED)
    test = live.playtests.latest.get(key)
    if test is None or test.result is None:
        raise HTTPException(HTTPStatus.NOT_FOUND, "There is no report here now. Run a playtest.")
    return HTMLResponse(test.result.html.encode(errors="replace"), headers=_SELF_CONTAINED)
