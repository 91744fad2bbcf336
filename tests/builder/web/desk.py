"""A copy of the sample pack to edit, with a preview of it on 127.0.0.1."""

import http.client
import shutil
import threading
import time
from pathlib import Path
from urllib.parse import urlencode

from hexadome_builder.web.preview.live_pack import LivePack
from hexadome_builder.web.preview.preview_page import Page
from hexadome_builder.web.server import HOST, listen

SAMPLE = Path(__file__).parents[2] / "packs" / "night-shift"
LUMEN = "characters/lumen.yaml"
BLACKOUT = "tactics/blackout.yaml"
PATIENCE = 180
"""Seconds before a test gives up. Only a failing one waits so long."""


class Files:
    def __init__(self, folder):
        self.folder, self.pack = folder, folder / "night shift é"
        shutil.copytree(SAMPLE, self.pack)

    def read(self, path):
        return (self.pack / path).read_text(encoding="utf-8")

    def write(self, path, text):
        (self.pack / path).parent.mkdir(parents=True, exist_ok=True)
        (self.pack / path).write_text(text, encoding="utf-8")

    def edit(self, path, old, new):
        assert old in self.read(path)
        self.write(path, self.read(path).replace(old, new))


class Preview:
    def __init__(self, pack, settings, full_checks=False):
        self.live = LivePack(pack, settings, full_checks)
        self.server = listen(self.live, 0)
        self.address = self.server.address
        self.live.start()
        threading.Thread(target=self.server.serve_forever, args=(0.05,), daemon=True).start()
        self.until(lambda page: page.now.is_read)

    def close(self):
        self.server.shutdown()
        self.server.server_close()
        self.live.close()

    def until(self, holds, **query):
        """The page's model, once it is as wanted."""
        deadline = time.monotonic() + PATIENCE
        while True:
            page = Page(self.live, {name: [value] for name, value in query.items()})
            if not page.proofs.waiting:
                if holds(page):
                    return page
                left = deadline - time.monotonic()
                assert self.live.wait_for_news(page.revision, left), page.findings

    def ask(self, path, form=None, headers=None):
        connection = http.client.HTTPConnection(HOST, self.server.port, timeout=PATIENCE)
        body = None if form is None else urlencode(form, doseq=True)
        connection.request("GET" if form is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response


def picture(page, key="characters/lumen"):
    """The key of an entry's first picture."""
    return next(iter(page.proofs.pictures[key].values()))[0].key


def states(page):
    return {key: page.proofs.state_of(entry) for key, entry in page.snapshot.entries.items()}


def codes(page):
    return [finding.code for finding in page.findings]
