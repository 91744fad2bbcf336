"""The manual lists the ids that a user has to type."""

import re

import pytest

from docs.manual import PAGES, ROOT

SECTION = PAGES["docs/packs.md"].partition("## The shipped packs")[2].partition("\n## ")[0]
LISTED = set(re.findall(r"`([a-z0-9-]+)`", SECTION))


@pytest.mark.parametrize(
    "pattern", ["*", "*/characters/*", "*/states/*", "*/dice/*", "core/teams/*", "core/scenarios/*"]
)
def test_the_page_on_packs_names_what_is_shipped(pattern):
    shipped = {path.stem for path in (ROOT / "content").glob(pattern)}
    assert shipped
    assert shipped - LISTED == set()
