"""One file of a pack, read as a value and changed with the least edits that give another value."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from http import HTTPStatus
from pathlib import Path

from starlette.exceptions import HTTPException

from hexadome_builder.authoring.copies import require
from hexadome_builder.authoring.references import repointed
from hexadome_builder.common.saving.changes import CannotSave, Change, writing
from hexadome_builder.packs import LoadError
from hexadome_builder.packs.edit.minimal_edits import rewrite
from hexadome_builder.packs.edit.saved_text import lines_of, with_lines
from hexadome_builder.packs.edit.yaml_file import CannotEdit, YamlFile
from hexadome_builder.packs.edit.yaml_writer import Plain, shortest_in
from hexadome_builder.packs.load.manifests import parse_fields
from hexadome_builder.packs.load.pack_files import Folder
from hexadome_builder.packs.load.rereading import with_file
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.normalise import Normaliser
from hexadome_builder.packs.schema.scope import PackNames, Scope
from hexadome_builder.packs.yaml import limits
from hexadome_builder.packs.yaml.load_errors import Faults
from hexadome_builder.web.studio.files.merging import Conflict, Merge, Side
from hexadome_builder.web.studio.files.open_packs import OpenedPack
from hexadome_builder.web.studio.forms.published_items import shipped
from hexadome_builder.web.studio.forms.values import as_written, value_of
from hexadome_engine.model.items import Pack
from hexadome_engine.model.library import KINDS

MANIFEST = "pack"
"""The key of pack.yaml, where an item's is `kind/name`."""

_SHARED = (
    "This can't be changed in the form without changing something else: the file may repeat it"
    " with `&` and `*`. Change it under Text."
)


class EditedFile:
    def __init__(self, opened: OpenedPack, key: str) -> None:
        self._opened, self.key, self.pack = opened, key, opened.loaded
        files = (each for each in self.pack.files.values() if f"{each.kind}/{each.name}" == key)
        self.file = next(files, None)
        if self.file is None and key != MANIFEST:
            raise HTTPException(HTTPStatus.GONE, "This item has been renamed or deleted.")
        self.record = shapes.record_of(KINDS[self.file.kind] if self.file else Pack)
        self._path = self.file.path if self.file else self.pack.opened.layout.manifest or ""
        self.shown = self.pack.opened.source.shown(self._path)

    @property
    def path(self) -> Path:
        source = self.pack.opened.source
        return source.path_of(self._path) if isinstance(source, Folder) else source.path

    @cached_property
    def data(self) -> bytes:
        """From the disk, so never behind a save."""
        if not isinstance(self.pack.opened.source, Folder):
            return self.pack.opened.source.read(self._path, limits.YAML_FILE_BYTES)
        if not self.path.is_file():
            raise HTTPException(HTTPStatus.GONE, "This item has been renamed or deleted.")
        with writing(self.path), self.path.open("rb") as stream:
            return stream.read(limits.YAML_FILE_BYTES + 1)

    @cached_property
    def lines(self) -> list[str] | None:
        """None if it is too large, or not text."""
        with suppress(LoadError):
            return lines_of(self.data) if len(self.data) <= limits.YAML_FILE_BYTES else None
        return None

    @cached_property
    def value(self) -> Plain:
        """None if it is not sound YAML."""
        file = self.file
        is_own = file and file.item and not file.extends
        if file and is_own and file.root and list(file.root.document.lines) == self.lines:
            return file.fields and value_of(file.fields, self.record)
        return self.value_in(self.data) if self.lines is not None else None

    def value_in(self, data: bytes) -> Plain:
        parsed = parse_fields(data, self.shown, Faults())
        if parsed is None or parsed.fixed:
            return None
        if self.file:
            fields = with_file(self.pack, self.file, data, Faults(), only_fields=True)[1].fields
            return fields and value_of(fields, self.record)
        with suppress(LoadError):
            typed = Normaliser(Scope(PackNames("")), Faults()).read(parsed.root, None, self.record)
            return value_of(typed, self.record)
        return None

    def save_value(
        self, base: Plain, mine: Plain, prefer: Side | None, gesture: str
    ) -> Sequence[Conflict]:
        """Nothing is saved if there are conflicts, unless a side is preferred."""
        if self.value is None:
            raise CannotSave("The file has a slip in its text. Mend that first, under Text.")
        merge = Merge(base, mine, self.value, prefer or "theirs")
        if merge.conflicts and not prefer:
            return merge.conflicts
        needed: list[str] = []
        data = self.rewritten(merge.value, needed)
        others = [*self._requiring(needed), *self._pinned(merge.value)]
        self._save(data, gesture, others)
        return ()

    def save_lines(self, base: list[str], mine: list[str], prefer: Side | None) -> list[Conflict]:
        merge = Merge(base, mine, self.lines, prefer or "theirs")
        if merge.conflicts and not prefer:
            return merge.conflicts
        if self.lines is None:
            raise CannotSave("This file is too large, or is not text.")
        self._save(with_lines(self.data, merge.value or [""]), "text", [])
        return []

    def _save(self, data: bytes, gesture: str, others: list[Change]) -> None:
        if len(data) > limits.YAML_FILE_BYTES:
            raise CannotSave(f"A file holds {limits.in_words(limits.YAML_FILE_BYTES)} at most.")
        if data != self.data:
            label = {"did": "edit", "name": self._title, "item": self.key}
            changes = [Change(self.path, self.data, data), *others]
            self._opened.save(changes, label, gesture and f"{self.key} {gesture}")

    @property
    def _title(self) -> str:
        item = self.file.item if self.file else self.pack.manifest
        return item.name.in_language("") if item else self.key.partition("/")[2]

    def rewritten(self, wanted: Plain, needed: list[str]) -> bytes:
        """Adds to `needed` the shipped packs that the value names, and the pack doesn't require."""
        scope = Scope(self.pack.names, [each.names for each in self.pack.requirements])
        known = {names.pack for names in scope.packs}

        def name(kind: str, id: str) -> str:
            pack = id.partition("/")[0]
            if pack not in known and any(each.manifest.id == pack for each in shipped()):
                needed.append(pack)
            return shortest_in(scope)(kind, id)

        def edited(data: bytes, old: Plain) -> bytes:
            text, inherits = YamlFile(data), "extends" in wanted and "extends" in old
            was, now = (as_written(each, self.record, name) for each in (old, wanted))
            for key in {**was, **now}:
                if key in now:
                    rewrite(text, (key,), was.get(key), now[key], inherits)
                elif text.node_at((key,)):
                    text.remove((key,))
                elif inherits:
                    text.put((key,), None)
            return text.encoded()

        try:
            data = edited(self.data, self.value)
            if data == self.data or needed:
                return data
            # What is taken out of a file that extends another is inherited, until it is `null`.
            same_base = "extends" in wanted and wanted["extends"] == self.value.get("extends")
            if same_base and (read := self.value_in(data)) not in (wanted, None):
                data = edited(data, read)
        except CannotEdit:
            raise CannotSave(_SHARED) from None
        return data

    def _requiring(self, packs: list[str]) -> list[Change]:
        if not packs:
            return []
        draft = self._opened.draft()
        require(draft, packs)
        return draft.changes()

    def _pinned(self, wanted: Plain) -> list[Change]:
        """Files that call the item by a printed name that is changing get its id instead."""
        if not self.file or wanted.get("name") == self.value.get("name"):
            return []
        changes = repointed([self.pack], self.file.kind, self.file.id, self.file.name)
        return [change for change in changes if change.path != self.path]
