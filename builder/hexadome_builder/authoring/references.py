"""Finds where files name an item, and makes them name it by another id."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from hexadome_builder.common.saving.changes import CannotSave, Change
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.edit.saved_text import lines_of, with_lines
from hexadome_builder.packs.edit.yaml_writer import inline
from hexadome_builder.packs.load.item_reader import ItemFile
from hexadome_builder.packs.load.pack_files import Folder
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.scalars import forms_of
from hexadome_builder.packs.schema.scope import as_id
from hexadome_builder.packs.schema.typed_tree import Entries, Items, Leaf, Value
from hexadome_builder.packs.yaml.nodes import Node, Scalar
from hexadome_engine.common.values import short_id
from hexadome_engine.model.library import EXAMPLE_KINDS


def references(pack: LoadedPack, kind: str, id: str) -> dict[ItemFile, list[Scalar]]:
    """For each of the pack's files that names the item, the words that do."""
    found: dict[ItemFile, list[Scalar]] = {}
    for file in pack.files.values():
        nodes = list(_naming(file.fields, None, kind, id)) if file.fields else []
        nodes += [file.extends] if file.extends and (file.kind, file.base_id) == (kind, id) else []
        if file.kind in EXAMPLE_KINDS and file.fields:
            nodes += _in_scripts(file.fields, short_id(id))
        # What a file inherits is written in its base.
        own = (n for n in nodes if isinstance(n, Scalar))
        if words := [n for n in own if file.root and n.document.file == file.root.document.file]:
            found[file] = words
    return found


def _naming(value: Value, shape: shapes.Shape | None, kind: str, id: str) -> Iterator[Node]:
    if isinstance(value, Leaf) and shape:
        is_action = kind == "actions" and value.value == short_id(id)
        wanted = shapes.ABILITY if is_action else shapes.Reference(kind)
        if (is_action or value.value == id) and wanted in forms_of(shape):
            yield value.node
    elif isinstance(value, Items):
        for entry in value.entries:
            yield from _naming(entry, shape, kind, id)
    elif isinstance(value, Entries):
        holder = value.shape
        for key, entry in value.entries.items():
            inner = holder.fields[key].shape if isinstance(holder, shapes.Record) else None
            if isinstance(holder, shapes.MapOf):
                inner = holder.entry
                if key == id and entry.key and shapes.Reference(kind) in forms_of(holder.key):
                    yield entry.key
            yield from _naming(entry, inner, kind, id)


def _in_scripts(value: Value, name: str) -> Iterator[Scalar]:
    """A rule example names pieces and cards inside its lines, which the loader leaves as text."""
    words = [value.node] if isinstance(value, Leaf) and isinstance(value.value, str) else []
    if isinstance(value, Entries | Items):
        entries = value.entries.values() if isinstance(value, Entries) else value.entries
        yield from (word for entry in entries for word in _in_scripts(entry, name))
        if isinstance(value, Entries) and isinstance(value.shape, shapes.MapOf):
            words += filter(None, (entry.key for entry in entries))
    for word in (each for each in words if isinstance(each, Scalar) and each.on_one_line):
        found = re.finditer(rf"(?<![\w/-]){re.escape(name)}(?![\w/-])", word.text)
        yield from (word.piece(*each.span()) for each in found)


def repointed(packs: Iterable[LoadedPack], kind: str, id: str, name: str) -> list[Change]:
    """The changes after which these packs call the item `name`, which is a file's name."""
    changes = []
    for pack in packs:
        source = pack.opened.source
        for file, words in references(pack, kind, id).items() if isinstance(source, Folder) else ():
            assert isinstance(source, Folder)
            words = [each for each in words if as_id(each.text.rpartition("/")[2]) != name]
            if words:
                path, before = source.path_of(file.path), source.read(file.path)
                in_full = f"{id.partition('/')[0]}/{name}"
                changes.append(Change(path, before, _replaced(before, words, name, in_full)))
    return changes


def _replaced(data: bytes, words: list[Scalar], name: str, in_full: str) -> bytes:
    lines = lines_of(data)
    by_line: defaultdict[int, dict[int, Scalar]] = defaultdict(dict)
    for word in words:
        line = by_line[word.line]
        if not any(at <= word.column < each.end_column for at, each in line.items()):
            line[word.column] = word
        if not word.on_one_line or lines[word.line :][:1] != [word.document.line(word.line)]:
            file = word.document.file.rpartition("/")[2]
            raise CannotSave(f"`{file}` names it in a way that can't be followed. Try again.")
    for number, columns in by_line.items():
        for column, word in sorted(columns.items(), reverse=True):
            anchor = word.typed.partition(" ")[0] + " " if word.typed.startswith("&") else ""
            written = anchor + inline(in_full if "/" in word.text else name, in_brackets=True)
            lines[number] = lines[number][:column] + written + lines[number][word.end_column :]
    return with_lines(data, lines)
