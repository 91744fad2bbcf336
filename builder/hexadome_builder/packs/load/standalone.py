"""Reads what is in no pack: a file that a command names, or a string in a test or a doc."""

from pathlib import Path
from typing import Any

from hexadome_builder.common.diagnostics import Span
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs.load.item_reader import (
    ItemFile,
    report_unknown_ability,
    resolve_abilities,
)
from hexadome_builder.packs.load.loaded import Loaded, LoadedPack, files_of
from hexadome_builder.packs.load.manifests import extends_in, parse_fields, written
from hexadome_builder.packs.load.pack_files import file_name, manifest_in
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.inherit import inherit, no_single_base
from hexadome_builder.packs.schema.instantiate import SourceMap, build
from hexadome_builder.packs.schema.normalise import Normaliser
from hexadome_builder.packs.schema.scope import Scope
from hexadome_builder.packs.schema.typed_tree import Entries
from hexadome_builder.packs.schema.validation import validate
from hexadome_builder.packs.yaml import limits
from hexadome_builder.packs.yaml.load_errors import Faults, LoadError, refusal
from hexadome_builder.packs.yaml.nodes import Node, Scalar
from hexadome_builder.packs.yaml.reader import read_yaml
from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import KINDS, Library


class StandaloneFile:
    """Raises LoadError, here or in `item`, if the file has faults."""

    def __init__(self, data: bytes, path: Path) -> None:
        self._path, self._faults = path, Faults()
        if len(data) > limits.YAML_FILE_BYTES:
            message = f"This file is over {limits.in_words(limits.YAML_FILE_BYTES)}."
            raise refusal("too-big", message, "Check that it is the right one.", Span(str(path)))
        parsed = parse_fields(data, str(path), self._faults)
        if parsed is None:
            raise LoadError(*self._faults.in_order())
        self._root = parsed.root

    def written(self, key: str) -> Node | None:
        return written(self._root, key)

    def item(self, kind: str, loaded: Loaded, library: Library) -> tuple[Item, SourceMap]:
        """The item may refer only to what is in `library`, which may be less than is loaded."""
        faults, scope = self._faults, Scope.of_library(library)
        record = shapes.record_of(KINDS[kind])
        extends = extends_in(self._root)
        base = extends and _base(kind, extends, loaded, scope)
        try:
            value = Normaliser(scope, faults).read(self._root, None, record, base is not None)
        except LoadError as error:
            raise LoadError(*faults.in_order(), *error.diagnostics) from None
        if base and isinstance(value, Entries):
            value = inherit(base, value, False, faults)
        validate(value, record, faults)
        places: SourceMap = {}
        item = None if faults.errors else build(value, self._path.stem, places, faults)
        if faults.errors or not isinstance(item, Item):
            raise LoadError(*faults.in_order())
        return item, places


def _base(kind: str, extends: Scalar, loaded: Loaded, scope: Scope) -> Entries:
    found = scope.named(kind, extends.text)
    if len(found) != 1:
        raise LoadError(no_single_base(kind, extends, found, scope))
    packs = (each for pack in loaded.packs for each in (*pack.requirements, pack))
    fields = files_of(dict.fromkeys(packs))[kind, found[0]].fields
    assert fields is not None
    return fields


def parse_part(hint: Any, yaml_text: str, library: Library, id: str = "sample/sample") -> Any:
    """A value of any type that a field can have. Raises LoadError if the text has faults."""
    faults, shape, scope = Faults(), shapes.shape_of(hint), Scope.of_library(library)
    part = None
    if parsed := read_yaml(yaml_text.encode(), "<text>", faults):
        normaliser = Normaliser(scope, faults)
        value = normaliser.read(parsed.root, None, shape)
        validate(value, shape, faults)
        known = scope.abilities() | normaliser.abilities_declared
        for node in resolve_abilities(normaliser.abilities_named, known, scope):
            report_unknown_ability(node, known, scope, faults)
        if not faults.errors:
            part = build(value, id, {}, faults)
    if faults.errors:
        raise LoadError(*faults.in_order())
    return part


class FileError(HexadomeError):
    """A file can't be read."""


def read_up_to(path: Path, limit: int) -> bytes:
    """Reads at most `limit + 1` bytes, so that the caller can tell a file that is too big."""
    try:
        with path.open("rb") as stream:
            return stream.read(limit + 1)
    except OSError as error:
        raise FileError(terminal_safe(f"`{path}` can't be read: {error.strerror}.")) from None


def pack_holding(path: Path) -> Path | None:
    folders = (*path.parents, *path.absolute().parents)
    return next((folder for folder in folders if manifest_in(folder)), None)


def is_at(path: Path, pack: LoadedPack, file: ItemFile) -> bool:
    """Whether `path` is this item's file. Both are normalised as the loader does it."""
    folder, wanted = (file_name(p.resolve().as_posix()) for p in (pack.opened.source.path, path))
    return f"{folder}/{file.path}" == wanted
