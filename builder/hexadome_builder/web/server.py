"""HTTP on 127.0.0.1, for this computer's own tabs and for no other site."""

import errno
import os
import socketserver
import traceback
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs

from hexadome_builder.web.preview.live_pack import LivePack
from hexadome_builder.web.preview.routes import NOT_FOUND, ROUTES, Reply, refusal
from hexadome_engine.common.errors import HexadomeError

HOST = "127.0.0.1"
USUAL_PORTS = range(8642, 8662)

_LARGEST_FORM = 2_000_000
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self';"
        " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class PortError(HexadomeError):
    """The port can't be listened on."""


class Server(socketserver.ThreadingTCPServer):
    """Not an HTTPServer, which asks the network for this computer's name."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, live: LivePack, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.live, self.port = live, self.server_address[1]
        self.address = f"http://{HOST}:{self.port}/"
        suffix = "" if self.port == 80 else f":{self.port}"
        self.hosts = {f"{name}{suffix}" for name in (HOST, "localhost")}


def listen(live: LivePack, port: int | None) -> Server:
    """With no port, on the first usual one that is free."""
    for candidate in USUAL_PORTS if port is None else ():
        with suppress(OSError):
            return Server(live, candidate)
    try:
        return Server(live, port or 0)
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        reason = "is in use, perhaps by another preview" if taken else "is not open to you"
        raise PortError(
            f"Port {port} {reason}. Choose another, or leave out --port to get a free one."
        ) from error


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def handle(self) -> None:
        # A tab may close at any moment.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        reply = self._refusal() or self._answer()
        self.send_response(reply.status)
        sent = {"Content-Type": reply.type, "Content-Length": str(len(reply.body))}
        for name, value in {**_HEADERS, **sent, **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    do_POST = do_GET

    def log_message(self, format: str, *args: object) -> None:
        """The terminal stays quiet."""

    def _refusal(self) -> Reply | None:
        """A site can point a name of its own at 127.0.0.1, or send a browser here unseen."""
        headers, hosts = self.headers, self.server.hosts
        named = [host.lower() for host in headers.get_all("Host", [])]
        origins = {f"http://{host}" for host in hosts}
        from_here = headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        by_link = self.command == "GET" and headers.get("Sec-Fetch-Dest") == "document"
        if (
            len(named) == 1
            and named[0] in hosts
            and origins.issuperset(headers.get_all("Origin", []))
            and (from_here or by_link)
        ):
            return None
        return refusal(HTTPStatus.FORBIDDEN, f"The preview answers only at {self.server.address}")

    def _answer(self) -> Reply:
        path, _, query = self.path.partition("?")
        route = ROUTES.get((self.command, path))
        if route is None:
            return NOT_FOUND
        if self.command == "POST":
            length = self.headers.get("Content-Length", "0")
            if not (length.isdecimal() and len(length) < 9 and int(length) <= _LARGEST_FORM):
                return refusal(HTTPStatus.BAD_REQUEST, "This form is too long to read.")
            query = self.rfile.read(int(length)).decode(errors="replace")
        try:
            return route(self.server.live, parse_qs(query))
        except HexadomeError as error:
            return refusal(HTTPStatus.CONFLICT, str(error))
        except Exception as error:
            traceback.print_exc()
            return refusal(HTTPStatus.INTERNAL_SERVER_ERROR, f"hexadome failed here: {error!r}")
