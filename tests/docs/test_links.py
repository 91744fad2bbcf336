"""The manual's links lead somewhere, and so do the paths that it names."""

import re

import pytest

from docs.manual import PAGES, ROOT, prose

SOURCE_FOLDERS = "builder|content|docs|engine|scripts|templates|tests"


def links(text):
    without_code = re.sub(r"`[^`\n]*`", "", prose(text))
    return [link for link in re.findall(r"\]\(([^)]+)\)", without_code) if "://" not in link]


def anchors(text):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(text), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    file = (ROOT / page).parent / path if path else ROOT / page
    return file.exists() and (not anchor or anchor in anchors(file.read_text(encoding="utf-8")))


@pytest.mark.parametrize("page", PAGES)
def test_every_link_resolves(page):
    assert [link for link in links(PAGES[page]) if not resolves(page, link)] == []


def test_a_dead_link_is_seen():
    text = "[a\nb](packs.md#limits), [c](packs.md#limit), [`d`](pack.md), [e](#none), `[f](code)`"
    dead = [link for link in links(text) if not resolves("docs/api.md", link)]
    assert dead == ["packs.md#limit", "pack.md", "#none"]


def test_the_readmes_table_has_every_page():
    table = PAGES["README.md"].partition("\n## Docs\n")[2]
    assert PAGES.keys() - set(links(table)) == {"README.md"}


@pytest.mark.parametrize("page", PAGES)
def test_every_path_into_the_project_exists(page):
    paths = re.findall(rf"(?<![\w/.-])(?:{SOURCE_FOLDERS})/[\w./*<>-]*[\w/]", PAGES[page])
    patterns = {re.sub(r"<\w+>", "*", path).rstrip("/") for path in paths}
    assert [pattern for pattern in patterns if not any(ROOT.glob(pattern))] == []
