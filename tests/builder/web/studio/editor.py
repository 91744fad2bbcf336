"""Edits a served pack as the page does, without a browser."""

import html
import json
import re
from copy import deepcopy
from urllib.parse import quote

LUMEN_KEY = "characters/lumen"


def page_state(preview, key="", tab=""):
    body = preview.ask(f"/?pack={quote(preview.name)}&item={key}&tab={tab}").body.decode()
    return json.loads(html.unescape(re.search(r'data-studio="([^"]*)"', body)[1]))


class Tab:
    """One tab's view of an item."""

    def __init__(self, preview, key=LUMEN_KEY):
        self.preview, self.key = preview, key
        self.base = page_state(preview, key)["file"]["value"]
        self.value = deepcopy(self.base)

    def post(self, path, body):
        return self.preview.post(f"{path}?pack={quote(self.preview.name)}", body)

    def save(self, **more):
        edit = {"item": self.key, "base": self.base, "value": self.value, **more}
        response = self.post("/value", edit)
        if response.json and not response.json["conflicts"]:
            self.base, self.value = response.json["value"], deepcopy(response.json["value"])
        return response

    def ask(self, about, *path, **more):
        question = {"item": self.key, "value": self.value, "about": about, "path": path, **more}
        return self.post("/ask", question).json

    @property
    def findings(self):
        return page_state(self.preview, self.key)["file"]["findings"]


def contents(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.*") if p.is_file()
    }


def text_of(runs):
    return "".join(run.get("text") or f"[{run.get('icon') or run['die']}]" for run in runs)
