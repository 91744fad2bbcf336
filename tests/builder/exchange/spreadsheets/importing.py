"""Runs `export` and `import` as a user would."""

import json
from pathlib import Path

from builder.checks.drafts import hexadome
from folders import snapshot

SAVED = Path(__file__).parent / "sheets"
"""Saved by LibreOffice 7.4. `edited` is an export of the sample, with Lumen's speed made 5."""


def imported(sheet, pack="night-shift", status=0, prefer=None):
    """`sheet` is a file, or the text or bytes of one."""
    if not isinstance(sheet, Path):
        Path("in.csv").write_bytes(sheet.encode() if isinstance(sheet, str) else sheet)
        sheet = "in.csv"
    before = snapshot(pack)
    flags = ["--prefer", prefer] if prefer else []
    result = hexadome("import", sheet, pack, "--yes", "--format", "json", *flags)
    assert result.exit_code == status, result.output
    document = json.loads(result.stdout)
    assert (snapshot(pack) != before) == document.get("written", False)
    return document


def faults(sheet):
    found = imported(sheet, status=1)["diagnostics"]
    return [f"{each['message']} {each['help']}" for each in found if each["severity"] == "error"]


def exported(pack, name):
    assert hexadome("export", pack, name).exit_code == 0
    return Path(name)


def lumen(draft):
    return draft.load().library.characters["night-shift/lumen"]
