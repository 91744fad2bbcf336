"""The addresses under /table. Whatever changes a game is a POST, which needs a secret."""

from collections.abc import Callable
from http import HTTPStatus
from typing import NamedTuple, TypeVar

import msgspec
from anyio import to_thread
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from hexadome_builder.common import defaults
from hexadome_builder.common.data import data_folder
from hexadome_builder.web.table.card_pictures import card_picture
from hexadome_builder.web.table.lobby import catalogue_of, games_in
from hexadome_builder.web.table.new_tables import GameRequest, new_sandbox, new_table
from hexadome_builder.web.table.play.example_files import example_file, save_example
from hexadome_builder.web.table.play.gestures import Move
from hexadome_builder.web.table.play.hints import hint
from hexadome_builder.web.table.play.positions import Position, position_of
from hexadome_builder.web.table.play.session import Table
from hexadome_builder.web.table.play.shelf import TableError
from hexadome_builder.web.table.screen.reach import Reach
from hexadome_builder.web.table.screen.screen import screen_of
from hexadome_builder.web.table.tables import Tables
from hexadome_builder.web.table.view.words import page_words, table_languages

T = TypeVar("T")
_FOLDER = data_folder("templates") / "table"
_IMMUTABLE = {"Cache-Control": "max-age=31536000, immutable"}


class Call(NamedTuple):
    tables: Tables
    path: dict[str, str]
    query: QueryParams
    body: bytes

    @property
    def language(self) -> str:
        asked = self.query.get("lang", "")
        return asked if asked in table_languages() else defaults.LANGUAGE

    def read(self, shape: type[T]) -> T:
        try:
            return msgspec.json.decode(self.body, type=shape)
        except msgspec.DecodeError as error:
            raise HTTPException(HTTPStatus.BAD_REQUEST, f"That can't be read: {error}") from None

    def screen(self, table: Table) -> object:
        frames = self.query.get("frames", "")
        held = int(frames) if frames.isdecimal() and len(frames) < 9 else 0
        return screen_of(table, self.language, self.query.get("epoch", ""), held)


class _Hold(msgspec.Struct):
    id: str
    held: bool


class _Face(msgspec.Struct):
    number: int
    face: int


class _Example(msgspec.Struct):
    name: str
    pack: str | None = None


_CHANGES: dict[str, Callable[[Table, Call], None]] = {
    "move": lambda table, call: table.move(call.read(Move)),
    "undo": lambda table, _: table.undo(),
    "reveal": lambda table, _: table.reveal(),
    "hold": lambda table, call: table.hold(*msgspec.structs.astuple(call.read(_Hold))),
    "delegate": lambda table, _: table.delegate_set_up(),
    "leave-guide": lambda table, _: table.leave_guide(),
    "position": lambda table, call: table.set_position(call.read(Position)),
    "again": lambda table, _: table.set_position(),
    "face": lambda table, call: table.set_face(*msgspec.structs.astuple(call.read(_Face))),
}


def table_routes(tables: Tables) -> Mount:
    def route(method: str, path: str, answer: Callable[[Call], object]) -> Route:
        async def endpoint(request: Request) -> Response:
            call = Call(tables, request.path_params, request.query_params, await request.body())
            result = await to_thread.run_sync(answer, call)
            if isinstance(result, Response):
                return result
            return Response(msgspec.json.encode(result), media_type="application/json")

        return Route(path, endpoint, methods=[method])

    return Mount(
        "/table",
        routes=[
            route("GET", "/", lambda _: FileResponse(_FOLDER / "page.html")),
            route("GET", "/lobby", _lobby),
            route("POST", "/games", _new),
            route("POST", "/replays", _open_replay),
            route("GET", "/games/{id}", _screen),
            route("GET", "/games/{id}/reach", _reach),
            route("GET", "/games/{id}/hint", _hint),
            route("GET", "/games/{id}/card", _card),
            route("GET", "/games/{id}/replay", _replay),
            route("POST", "/games/{id}/sandbox", _to_sandbox),
            route("POST", "/games/{id}/example", _example),
            route("POST", "/games/{id}/delete", lambda call: tables.delete(call.path["id"])),
            route("POST", "/games/{id}/{change}", _change),
            Mount("/static", StaticFiles(directory=_FOLDER / "static")),
            Mount("/fonts", StaticFiles(directory=data_folder("templates") / "fonts")),
        ],
    )


def _lobby(call: Call) -> object:
    """A pack with errors is left out, and the lobby says why."""
    tables, language, trouble = call.tables, call.language, None
    served = list(tables.folder.packs())
    packs = (
        [name for name in call.query.getlist("pack") if name] if "pack" in call.query else served
    )
    try:
        shelf = tables.shelves.open(packs)
    except TableError as error:
        shelf, packs, trouble = tables.shelves.open([]), [], str(error)
    return catalogue_of(shelf, language) | {
        "served": served,
        "packs": packs,
        "trouble": trouble,
        "games": games_in(tables.saves, shelf, language),
        "words": page_words(language),
        "languages": {code: page_words(code)["language"] for code in table_languages()},
    }


def _new(call: Call) -> object:
    request = call.read(GameRequest)
    shelf = call.tables.shelves.open([] if request.mode == "tutorial" else request.packs)
    return {"id": call.tables.add(new_table(request, shelf))}


def _open_replay(call: Call) -> object:
    return call.tables.open_replay(call.body, call.query.get("name", "replay")[:80])


def _screen(call: Call) -> object:
    with call.tables.at(call.path["id"]) as table:
        if table.saved.mode == "sandbox":
            shelf = call.tables.shelves.open(table.saved.packs)
            if shelf.version != table.shelf.version:
                table.reshelve(shelf)
        return call.screen(table)


def _change(call: Call) -> object:
    """A click on a question that has passed, as in a second tab, changes nothing."""
    if (change := _CHANGES.get(call.path["change"])) is None:
        raise HTTPException(HTTPStatus.NOT_FOUND)
    with call.tables.at(call.path["id"]) as table:
        if call.query.get("turn") == table.turn:
            change(table, call)
            call.tables.save(call.path["id"], table)
        return call.screen(table)


def _reach(call: Call) -> object:
    with call.tables.at(call.path["id"]) as table:
        game = table.game
        for piece in game.pieces:
            if game.key(piece) == call.query.get("piece"):
                reach = Reach(game, *table.shelf.voices(call.language))
                return reach.of(piece, table.side, call.query.get("to"))
        raise HTTPException(HTTPStatus.NOT_FOUND)


def _hint(call: Call) -> object:
    with call.tables.at(call.path["id"]) as table:
        return hint(table)


def _card(call: Call) -> Response:
    with call.tables.at(call.path["id"]) as table:
        shelf = table.shelf
    query = call.query
    if picture := card_picture(shelf, query.get("item", ""), query.get("face", ""), call.language):
        return Response(picture, media_type="image/webp", headers=_IMMUTABLE)
    raise HTTPException(HTTPStatus.NOT_FOUND)


def _replay(call: Call) -> Response:
    with call.tables.at(call.path["id"]) as table:
        headers = {"Content-Disposition": 'attachment; filename="game.json"'}
        return Response(
            call.tables.replay_of(table), media_type="application/json", headers=headers
        )


def _to_sandbox(call: Call) -> object:
    with call.tables.at(call.path["id"]) as table:
        saved, position = table.saved, position_of(table.game, table.side)
        return {
            "id": call.tables.add(new_sandbox(position, saved.scenario, saved.rules, saved.packs))
        }


def _example(call: Call) -> object:
    """With no pack to put it in, the page offers the text as a download."""
    asked, folder = call.read(_Example), call.tables.folder
    with call.tables.at(call.path["id"]) as table:
        id, text = example_file(table, asked.name)
    pack = folder.packs().get(asked.pack or "")
    return {"id": id, "text": text, "path": pack and save_example(folder, pack, id, text)}
