"""The tutorial, followed from top to bottom: its commands, its edits and what it says they show."""

import re
import shlex
import shutil
from pathlib import Path

import pypdfium2

from builder.checks.drafts import SAMPLE, hexadome

TUTORIAL = (SAMPLE.parents[2] / "docs" / "by-hand.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"(?:`([^`\n]+)`:\n\n)?```(\w+)\n(.*?)```", TUTORIAL, re.DOTALL)
SPARING = {
    "check": ["--games", "2", "--jobs", "1"],
    "playtest": ["--games", "2", "--jobs", "1", "--bot", "rowdy"],
    "build": ["--jobs", "1"],
    "serve": ["--port", "0"],
}


def run(line):
    program, *words = shlex.split(line)
    if program == "cp":
        shutil.copytree(*words[1:])
        return None
    assert program == "hexadome"
    return hexadome(*words, *SPARING.get(words[0], ()))


def edit(file, block):
    text, lines = Path(file).read_text(encoding="utf-8"), block.splitlines()
    for old, new in zip(lines[::2], lines[1::2], strict=True):
        assert text.count(f"\n{old[1:]}") == 1, old
        text = text.replace(f"\n{old[1:]}", f"\n{new[1:]}")
    Path(file).write_text(text, encoding="utf-8")


def printed():
    pages = pypdfium2.PdfDocument("dist/my-pack/en/cards.pdf")
    return " ".join(page.get_textpage().get_text_range() for page in pages).lower()


def test_the_tutorial(monkeypatch):
    # The server stops as soon as it has started. Its page has tests of its own.
    monkeypatch.setattr("hexadome_builder.web.server.Server.wait", lambda _: None)
    statuses, shown = [], ""
    for file, kind, block in BLOCKS:
        if kind == "sh":
            results = [result for line in block.splitlines() if (result := run(line))]
            statuses += [result.exit_code for result in results]
            shown = "".join(result.stdout for result in results).replace("\\", "/")
        elif kind == "diff":
            edit(file, block)
        elif kind == "text":
            assert block.strip() in shown
        else:
            assert "pip install" in block
    assert [status for status in statuses if status] == [1], "only the first check fails"
    assert Path("dist/playtest/my-pack/playtest.html").is_file()
    assert {"tokens.pdf", "reference.pdf"} <= {f.name for f in Path("dist/my-pack/en").iterdir()}
    assert [word for word in ("iron moth", "wing blades", "dusted") if word not in printed()] == []
