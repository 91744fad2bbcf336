"""The manual's pages, as text."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = {
    file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8")
    for file in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
}
_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def blocks(text, *kinds):
    """With no kinds, every code block."""
    return [body for kind, body in _BLOCK.findall(text) if not kinds or kind in kinds]


def prose(text):
    return _BLOCK.sub("", text)
