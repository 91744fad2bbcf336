"""Finds the `says` that wait for their author, and writes `confirmed` beside them."""

from collections.abc import Iterator
from typing import NamedTuple

from hexadome_builder.authoring.drafts import Draft
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.checks.static.own_words import compared, is_confirmed
from hexadome_builder.common.diagnostics import FieldPath
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.saving.changes import CannotSave
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.edit.yaml_file import CannotEdit, YamlFile
from hexadome_builder.packs.schema.fingerprint import fingerprint
from hexadome_builder.wording.own_words import Comparison


class Unconfirmed(NamedTuple):
    path: str
    """Its file, inside the pack."""
    field_path: FieldPath
    code: str
    texts: list[Comparison]


def unconfirmed_in(pack: LoadedPack) -> Iterator[Unconfirmed]:
    index, seen = PackIndex(pack), set()
    # What a card inherits unchanged is confirmed once, in its base.
    for file in sorted(pack.files.values(), key=lambda file: file.extends is not None):
        for part, texts in ((file.item and compared(index, file.item)) or {}).items():
            place = pack.places[part]
            code, is_here = (
                fingerprint(place),
                place.heading.file == pack.opened.source.shown(file.path),
            )
            key = place.entries["says"].node, place.entries.get("confirmed"), code
            if is_here and key not in seen and not is_confirmed(pack, part):
                seen.add(key)
                yield Unconfirmed(file.path, place.node.path, code, texts)


def confirm_in(draft: Draft, words: Unconfirmed) -> None:
    try:
        file = YamlFile(draft.files.get(words.path) or draft.original(words.path) or b"")
        file.put((*words.field_path, "confirmed"), words.code, beside="says")
    except CannotEdit:
        problem = (
            f"This can't be written into `{draft.folder.shown(words.path)}` without changing"
            f" something else. Type it beside `says`: confirmed: {words.code}"
        )
        raise CannotSave(terminal_safe(problem)) from None
    draft.files[words.path] = file.encoded()
