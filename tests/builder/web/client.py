"""Sends one request to a test's own server."""

import http.client
from contextlib import closing
from urllib.parse import urlencode

PATIENCE = 180
"""Seconds before a test gives up. Only a failing one waits so long."""


def ask(server, path, form=None, headers=None):
    """A GET, or with a form or bytes a POST, from a browser that has been given the secret."""
    headers = {"Cookie": f"hexadome-{server.port}={server.secret}", **(headers or {})}
    body = urlencode(form, doseq=True) if isinstance(form, dict) else form
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as client:
        client.request("GET" if form is None else "POST", path, body, headers)
        response = client.getresponse()
        response.body = response.read()
    return response
