"""The schemas that a pack carries, and the line that points an editor to them."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from hexadome_builder.editing.drafts import Draft
from hexadome_builder.editing.saved_text import SavedText
from hexadome_builder.loading import LoadError
from hexadome_builder.loading.finding import shipped_packs
from hexadome_builder.loading.packs import CORE
from hexadome_builder.loading.schemas import Schemas, as_file, file_name
from hexadome_engine.content.items import Pack
from hexadome_engine.content.library import KINDS

FOLDER = "schemas"
VS_CODE = {
    ".vscode/extensions.json": (
        json.dumps({"recommendations": ["redhat.vscode-yaml"]}) + "\n"
    ).encode()
}
_SCHEMA_LINE = re.compile(r"\s*#\s*yaml-language-server:\s*\$schema=(\S*)")


@cache
def schema_files() -> Mapping[str, bytes]:
    """The published schemas, which here also offer the core box's dice, states and so on."""
    core = shipped_packs()[CORE]
    ids = {kind: sorted(file.stem for file in (core / kind).glob("*.yaml")) for kind in KINDS}
    files = Schemas(ids).files
    return {f"{FOLDER}/{name}": as_file(schema).encode() for name, schema in files.items()}


def schema_line(cls: type, path: str) -> str:
    return f"# yaml-language-server: $schema={'../' * path.count('/')}{FOLDER}/{file_name(cls)}"


def add_missing_schemas(draft: Draft) -> None:
    draft.files |= {path: data for path, data in schema_files().items() if not draft.original(path)}


def has_stale_schemas(draft: Draft) -> bool:
    """Line endings aside, which git may have changed."""
    held = ((draft.original(path), data) for path, data in schema_files().items())
    return any(old is not None and old.split() != new.split() for old, new in held)


def refresh(draft: Draft) -> None:
    """Brings the schemas up to date, and points every file to its own."""
    draft.files |= schema_files()
    layout = draft.pack.opened.layout
    classes: dict[str, type] = {layout.manifest or "": Pack}
    classes |= {path: KINDS[kind] for (kind, _), path in layout.files.items() if kind in KINDS}
    for path, cls in classes.items():
        # A file that can't be read is `check`'s to report.
        with suppress(LoadError):
            draft.files[path] = with_schema_line(draft.original(path) or b"", cls, path)


def with_schema_line(data: bytes, cls: type, path: str) -> bytes:
    text = SavedText.of(data)
    lines = list(text.lines)
    at = next((index for index, line in enumerate(lines) if _SCHEMA_LINE.match(line)), None)
    if at is None:
        lines.insert(0, schema_line(cls, path))
    else:
        lines[at] = schema_line(cls, path)
    return text.with_lines(lines).encoded()
