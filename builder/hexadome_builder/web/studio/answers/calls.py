"""What a route is given, and how a plain function becomes one."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from http import HTTPStatus
from typing import TypeVar

import msgspec
from anyio import CapacityLimiter, to_thread
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hexadome_builder.common import defaults
from hexadome_builder.web.page_words import preferred_language
from hexadome_builder.web.studio.files.open_packs import OpenedPack, OpenPacks
from hexadome_builder.wording import known_languages

T = TypeVar("T")


@dataclass
class Call:
    packs: OpenPacks
    query: QueryParams
    body: bytes
    has_secret: bool

    @cached_property
    def opened(self) -> OpenedPack:
        return self.packs.named(self.query.get("pack", ""))

    @property
    def language(self) -> str:
        wanted = self.query.get("lang", "")
        return wanted if wanted in known_languages(self.opened.loaded) else defaults.LANGUAGE

    def read(self, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(self.body, type=kind)
        except (msgspec.DecodeError, RecursionError) as error:
            raise HTTPException(HTTPStatus.BAD_REQUEST, str(error)) from None


Answer = Callable[[Call], object]
"""Gives a response, or else a value to send as JSON."""


def route(
    packs: OpenPacks, method: str, path: str, answer: Answer, most: int | None = None
) -> Route:
    """`most` is the size of the largest body, where that is not the server's usual one."""

    def respond(call: Call) -> Response:
        result = answer(call)
        if isinstance(result, Response):
            return result
        return Response(json.dumps(result), media_type="application/json")

    async def endpoint(request: Request) -> Response:
        query, language = request.query_params, request.headers.get("Accept-Language", "")
        if "lang" not in query and (preferred := preferred_language(language)) != defaults.LANGUAGE:
            query = QueryParams([*query.multi_items(), ("lang", preferred)])
        call = Call(packs, query, await request.body(), request.scope["has_secret"])
        # A thread each, outside the shared pool, which abandoned long polls would use up.
        return await to_thread.run_sync(respond, call, limiter=CapacityLimiter(1))

    return Route(path, endpoint, methods=[method], max_body_size=most)
