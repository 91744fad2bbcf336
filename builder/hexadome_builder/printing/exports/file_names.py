"""Names and writes exported files."""

import json
import re
import unicodedata
from pathlib import Path

_LONGEST_NAME = 80


def write_json(path: Path, value: object) -> None:
    path.write_bytes(json_bytes(value))


def json_bytes(value: object) -> bytes:
    return f"{json.dumps(value, indent=2, ensure_ascii=False)}\n".encode()


def safe_name(wanted: str, taken: set[str]) -> str:
    """Lower-case ASCII letters, digits and hyphens, and not yet in `taken`, which gains it."""
    plain = unicodedata.normalize("NFKD", wanted).encode("ascii", "ignore").decode().lower()
    stem = re.sub(r"[^a-z0-9]+", "-", plain)[:_LONGEST_NAME].strip("-")
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem}-{number}"
    taken.add(name)
    return name
