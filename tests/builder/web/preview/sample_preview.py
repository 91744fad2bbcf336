"""A copy of the sample pack to edit, with a preview of it on 127.0.0.1."""

import json
import shutil
import time
from pathlib import Path

from starlette.datastructures import QueryParams

from builder.web.client import PATIENCE, ask
from hexadome_builder.web.preview.preview_page import Page
from hexadome_builder.web.served_folder import ServedFolder
from hexadome_builder.web.server import Server
from hexadome_builder.web.studio.files.open_packs import OpenPacks
from hexadome_builder.web.studio.routes import studio_routes

SAMPLE = Path(__file__).parents[3] / "packs" / "night-shift"
LUMEN = "characters/lumen.yaml"
BLACKOUT = "tactics/blackout.yaml"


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
    def __init__(self, pack, settings, full_checks=False, name=""):
        """`pack` may be a folder of packs, of which `name` is then the one that is asked about."""
        self.packs = OpenPacks(ServedFolder(pack), settings, full_checks)
        self.server = Server(studio_routes(self.packs), 0)
        self.address, self.name = self.server.address, name
        if name or self.packs.folder.is_one_pack:
            self.live = self.packs.named(name).live
            self.until(lambda page: page.now.is_read)

    def close(self):
        self.server.close()
        self.packs.close()

    def until(self, holds, **query):
        """The page's model, once it is as wanted."""
        deadline = time.monotonic() + PATIENCE
        while True:
            page = Page(self.live, QueryParams(query))
            if not page.gallery.waiting:
                if holds(page):
                    return page
                left = deadline - time.monotonic()
                assert self.live.wait_for_change(page.revision, left), page.findings

    def ask(self, path, form=None, headers=None):
        return ask(self.server, path, form, headers)

    def post(self, path, value=None):
        """The response has the answer's `json`, if there is one."""
        response = self.ask(path, json.dumps({} if value is None else value).encode())
        response.json = json.loads(response.body) if response.status == 200 else None
        return response

    def pdf(self, cards=(), language="en", **options):
        made = self.post(f"/pdf?lang={language}", {"cards": cards, "options": options})
        return self.ask(f"/download?id={made.json['id']}") if made.json else made


def picture(page, key="characters/lumen"):
    """The key of an entry's first picture."""
    return next(iter(page.gallery.pictures[key].values()))[0].key


def states(page):
    return {key: page.gallery.state_of(entry) for key, entry in page.snapshot.entries.items()}


def codes(page):
    return [finding.code for finding in page.findings]
