"""Serves Starlette routes on 127.0.0.1 with uvicorn, all of them behind the guards."""

import errno
import mimetypes
import secrets
import socket
import threading
from collections.abc import Sequence
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urlencode

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute

from hexadome_builder.web.guards import HOST, OwnPagesOnly, SecretToChange, with_security_headers
from hexadome_engine.common.errors import HexadomeError

USUAL_PORTS = range(8642, 8662)
LARGEST_BODY = 2_000_000

# The Windows registry may call these plain text, which a browser would refuse to use.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")


class PortError(HexadomeError):
    """The port can't be listened on."""


class Server:
    """Answers from a daemon thread until closed, so that Ctrl+C waits for no request."""

    def __init__(self, routes: Sequence[BaseRoute], port: int | None) -> None:
        """With no port, on the first usual one that is free."""
        self.socket = _listen(port)
        # asyncio does this only for sockets that it made. Without it, a response can lag 40 ms.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port: int = self.socket.getsockname()[1]
        self.address = f"http://{HOST}:{self.port}/"
        self.secret = secrets.token_urlsafe(24)
        handlers = {HexadomeError: _failure, Exception: _failure}
        app = Starlette(routes=routes, exception_handlers=handlers, max_body_size=LARGEST_BODY)
        # Around Starlette, not in its list of middleware, which its error pages would bypass.
        locked = SecretToChange(app, self.port, self.secret)
        guarded = with_security_headers(OwnPagesOnly(locked, self.port))
        config = uvicorn.Config(
            guarded, lifespan="off", proxy_headers=False, log_config=None, log_level="error"
        )
        self._uvicorn = uvicorn.Server(config)
        self._thread = threading.Thread(
            target=self._uvicorn.run, args=([self.socket],), daemon=True
        )
        self._thread.start()

    def link(self, path: str = "", **query: str) -> str:
        """An address with the secret. A browser that has opened it may change things."""
        return f"{self.address}{path}?{urlencode({**query, 'token': self.secret}, safe='/')}"

    def wait(self) -> None:
        # In short waits, since on Windows Ctrl+C can't interrupt one.
        while self._thread.is_alive():
            self._thread.join(0.5)

    def close(self) -> None:
        self._uvicorn.should_exit = True


def _listen(port: int | None) -> socket.socket:
    for candidate in USUAL_PORTS if port is None else ():
        with suppress(OSError):
            return socket.create_server((HOST, candidate))
    try:
        return socket.create_server((HOST, port or 0))
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        reason = "is in use, perhaps by another preview" if taken else "is not open to you"
        raise PortError(
            f"Port {port} {reason}. Choose another, or leave out --port to get a free one."
        ) from error


def _failure(request: Request, error: Exception) -> Response:
    """The page shows this text. uvicorn prints the traceback of an unexpected error."""
    if isinstance(error, HexadomeError):
        return PlainTextResponse(str(error).encode(errors="replace"), HTTPStatus.CONFLICT)
    return PlainTextResponse(f"hexadome failed here: {error!a}", HTTPStatus.INTERNAL_SERVER_ERROR)
