"""The guards, tried on routes that know nothing of them."""

import asyncio
from contextlib import closing

import pytest
from starlette.responses import PlainTextResponse
from starlette.routing import Route

from builder.web.client import ask
from hexadome_builder.web import server as server_module
from hexadome_builder.web.guards import OwnPagesOnly
from hexadome_builder.web.server import LARGEST_BODY, Server
from hexadome_engine.common.errors import HexadomeError


async def private(request):
    await request.body()
    return PlainTextResponse("private")


def refuse(request):
    raise HexadomeError("Mend <b>this</b>.")


@pytest.fixture(scope="module")
def server():
    routes = [
        Route("/", private, methods=["GET", "POST"]),
        Route("/refuse", refuse),
        Route("/crash", lambda request: 1 / 0),
    ]
    with closing(Server(routes, 0)) as started:
        yield started


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.com"},
        {"Host": "example.com:{port}"},
        {"Host": "127.0.0.1.example.com:{port}"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://example.com"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ],
    ids=str,
)
def test_another_site_is_refused(server, headers):
    headers = {name: value.format(port=server.port) for name, value in headers.items()}
    for response in (ask(server, "/", None, headers), ask(server, "/", {}, headers)):
        assert (response.status, b"private" in response.body) == (403, False)


def test_our_own_pages_are_answered_and_a_link_may_only_read(server):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    own = {"Host": f"localhost:{server.port}", "Origin": f"http://localhost:{server.port}"}
    assert [ask(server, "/", None, each).status for each in ({}, own, link)] == [200] * 3
    assert [ask(server, "/", {}, each).status for each in ({}, own, link)] == [200, 200, 403]
    assert server.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    ("origin", "reaches"), [(b"http://localhost:8642", True), (b"http://example.com", False)]
)
def test_a_websocket_is_guarded_too(origin, reaches):
    reached = []

    async def app(scope, receive, send):
        reached.append(scope)

    async def send(message):
        pass

    scope = {"type": "websocket", "headers": [(b"host", b"localhost:8642"), (b"origin", origin)]}
    asyncio.run(OwnPagesOnly(app, 8642)(scope, None, send))
    assert bool(reached) == reaches


def test_only_a_browser_that_was_given_the_secret_may_change_anything(server):
    name = f"hexadome-{server.port}"
    for cookie in ("", f"{name}=", f"{name}=guess", f"{name}=\xe9", f"hexadome-1={server.secret}"):
        assert ask(server, "/", None, {"Cookie": cookie}).status == 200
        assert ask(server, "/", {}, {"Cookie": cookie}).status == 401
    assert ask(server, "/?token=guess", None, {"Cookie": ""}).getheader("Set-Cookie") is None

    link = server.link(item="a/b").removeprefix(server.address[:-1])
    opened = ask(server, link, None, {"Cookie": ""})
    assert opened.getheader("Location") == f"{server.address}?item=a%2Fb"
    cookie, *attributes = opened.getheader("Set-Cookie").split("; ")
    assert {"HttpOnly", "SameSite=strict"} <= set(attributes)
    assert ask(server, "/", {}, {"Cookie": cookie}).status == 200


def test_every_response_has_the_content_policy(server):
    responses = [ask(server, path) for path in ("/", "/nothing", "/refuse", "/crash")]
    responses.append(ask(server, "/", None, {"Origin": "null"}))
    assert [each.status for each in responses] == [200, 404, 409, 500, 403]
    for response in responses:
        policy = response.getheader("Content-Security-Policy")
        assert (policy.startswith("default-src 'none';"), "unsafe" in policy) == (True, False)
        assert response.getheader("Content-Type").startswith("text/plain")
        assert response.getheader("X-Content-Type-Options") == "nosniff"
        assert response.getheader("Cross-Origin-Resource-Policy") == "same-origin"
        assert response.getheader("Cache-Control") == "no-store"
    assert responses[2].body == b"Mend <b>this</b>."


@pytest.mark.parametrize(("length", "status"), [(-1, 400), (LARGEST_BODY + 1, 413)])
def test_a_body_of_a_wrong_length_is_refused_unread(server, length, status):
    assert ask(server, "/", {}, {"Content-Length": str(length)}).status == status


def test_a_usual_port_that_is_taken_is_passed_over(server, monkeypatch):
    monkeypatch.setattr(server_module, "USUAL_PORTS", [server.port])
    with closing(Server([], None)) as second:
        assert ask(second, "/").status == 404
