"""The schemas that a pack carries, and the line that points an editor to them."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from hexadome_builder.authoring.drafts import Draft
from hexadome_builder.common.cache import digest
from hexadome_builder.common.saving.outputs import protect
from hexadome_builder.packs import LoadError
from hexadome_builder.packs.edit.saved_text import lines_of, with_lines
from hexadome_builder.packs.load.discovery import shipped_packs
from hexadome_builder.packs.load.loader import CORE
from hexadome_builder.packs.schema.json_schema import Schema, Schemas, as_file, file_name
from hexadome_engine.model.items import Pack
from hexadome_engine.model.library import KINDS

FOLDER = "schemas"
VS_CODE = {
    ".vscode/extensions.json": (
        json.dumps({"recommendations": ["redhat.vscode-yaml"]}) + "\n"
    ).encode()
}
_SCHEMA_LINE = re.compile(r"\s*#\s*yaml-language-server:\s*\$schema=(\S*)")
_STAMP = re.compile(rb'"\$comment": "Written by hexadome: (\w+)",')
_UNSTAMPED = """
    052f2e5d02aa 07376f42cc3b 0b9aa438589c 54de973fcac5 58c374d51c8c 5a1e21c94957 609836c32e73
    699685884f07 83807019e7f7 93ea9dfb279c 9ca1246fc8c4 a70417c1c63a b2654f1b0c58 b3d127a34ef4
    bd5a76ab4230 bfd91161c536 c22c6b0bfd4b e86be7325ee6 f4a24007391e f9a5c4c57676
"""
"""The checksums of the schemas that release 0.1 put in packs."""


@cache
def schema_files() -> Mapping[str, bytes]:
    """The published schemas, which here also offer the core box's dice, states and so on."""
    core = shipped_packs()[CORE]
    ids = {kind: sorted(file.stem for file in (core / kind).glob("*.yaml")) for kind in KINDS}
    files = Schemas(ids).files
    return {f"{FOLDER}/{name}": _stamped(schema) for name, schema in files.items()}


def _stamped(schema: Schema) -> bytes:
    """The checksum is inside the file, because packs go from one computer to another."""
    stamp = f"Written by hexadome: {_checksum(as_file(schema).encode())}"
    return as_file({"$comment": stamp, **schema}).encode()


def _checksum(data: bytes) -> str:
    """Line endings aside, which git may have changed."""
    return digest(b"".join(data.split()))[:12]


def _is_as_written(data: bytes) -> bool:
    if stamp := _STAMP.search(data):
        return stamp[1].decode() == _checksum(data.replace(stamp[0], b""))
    return _checksum(data) in _UNSTAMPED.split()


def schema_line(cls: type, path: str) -> str:
    return f"# yaml-language-server: $schema={'../' * path.count('/')}{FOLDER}/{file_name(cls)}"


def add_missing_schemas(draft: Draft) -> None:
    draft.files |= {path: data for path, data in schema_files().items() if not draft.original(path)}


def has_stale_schemas(draft: Draft) -> bool:
    """Line endings aside, which git may have changed."""
    held = ((draft.original(path), data) for path, data in schema_files().items())
    return any(old is not None and old.split() != new.split() for old, new in held)


def refresh(draft: Draft, force: bool) -> None:
    """Brings the schemas up to date, and points every file to its own."""
    held = {path: draft.original(path) for path in schema_files()}
    edited = (path for path, data in held.items() if data and not _is_as_written(data))
    protect(map(draft.folder.path_of, edited), force)
    draft.files |= schema_files()
    layout = draft.pack.opened.layout
    classes: dict[str, type] = {layout.manifest or "": Pack}
    classes |= {path: KINDS[kind] for (kind, _), path in layout.files.items() if kind in KINDS}
    for path, cls in classes.items():
        # A file that can't be read is `check`'s to report.
        with suppress(LoadError):
            draft.files[path] = with_schema_line(draft.original(path) or b"", cls, path)


def with_schema_line(data: bytes, cls: type, path: str) -> bytes:
    lines = lines_of(data)
    at = next((index for index, line in enumerate(lines) if _SCHEMA_LINE.match(line)), None)
    if at is None:
        lines.insert(0, schema_line(cls, path))
    else:
        lines[at] = schema_line(cls, path)
    return with_lines(data, lines)
