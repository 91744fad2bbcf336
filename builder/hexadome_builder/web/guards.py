"""Middleware that keeps other sites away from every route, and limits what a page may load."""

from http import HTTPStatus
from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HOST = "127.0.0.1"

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self';"
        " img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none';"
        " frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class OwnPagesOnly:
    """Refuses DNS rebinding (by Host) and cross-site requests (by Origin and Sec-Fetch-Site).

    Starlette's TrustedHostMiddleware looks at neither the port nor the origin.
    """

    def __init__(self, app: ASGIApp, port: int) -> None:
        suffix = "" if port == 80 else f":{port}"
        self._app, self._address = app, f"http://{HOST}:{port}/"
        self._hosts = {f"{name}{suffix}" for name in (HOST, "localhost")}
        self._origins = {f"http://{host}" for host in self._hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        from_here = headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        by_link = scope.get("method") == "GET" and headers.get("Sec-Fetch-Dest") == "document"
        if (
            headers.get("Host", "").lower() in self._hosts
            and self._origins.issuperset(headers.getlist("Origin"))
            and (from_here or by_link)
        ):
            await self._app(scope, receive, send)
        else:
            reason = f"The preview answers only at {self._address}"
            await PlainTextResponse(reason, HTTPStatus.FORBIDDEN)(scope, receive, send)


class SecretToChange:
    """Lets a request that is not a GET through only with the secret, as Jupyter does.

    The address that `serve` opens has `?token=`, which is moved into a cookie. A page therefore
    needs to do nothing, and a route that changes anything need only not answer to GET.
    """

    def __init__(self, app: ASGIApp, port: int, secret: str) -> None:
        self._app, self._secret = app, secret
        self._cookie = f"hexadome-{port}"  # Servers on different ports share their cookies.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, answer = HTTPConnection(scope), self._app
        only_reads = scope.get("method") in ("GET", "HEAD")
        scope["has_secret"] = self._is_secret(request.cookies.get(self._cookie, ""))
        if only_reads and self._is_secret(request.query_params.get("token", "")):
            answer = RedirectResponse(request.url.remove_query_params("token"))
            answer.set_cookie(self._cookie, self._secret, httponly=True, samesite="strict")
        elif not (only_reads or scope["has_secret"]):
            reason = "To change anything, open the address that `hexadome serve` printed."
            answer = PlainTextResponse(reason, HTTPStatus.UNAUTHORIZED)
        await answer(scope, receive, send)

    def _is_secret(self, given: str) -> bool:
        return compare_digest(given.encode(errors="replace"), self._secret.encode())


def with_security_headers(app: ASGIApp) -> ASGIApp:
    """A header that a route sets itself is kept."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                # Only static files have an ETag. A browser may keep those, and asks before use.
                caching = "no-cache" if "ETag" in headers else "no-store"
                for name, value in {**_HEADERS, "Cache-Control": caching}.items():
                    headers.setdefault(name, value)
            await send(message)

        await app(scope, receive, send_with_headers)

    return guarded
