"""The cards of other packs that a pack replaces, and how."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from hexadome_builder.common import defaults
from hexadome_builder.common.diagnostics import Span
from hexadome_builder.exchange.errata.field_diff import Differ
from hexadome_builder.exchange.errata.item_changes import Change, changes_to
from hexadome_builder.exchange.errata.versions import Version
from hexadome_builder.packs import LoadedPack
from hexadome_engine.model.library import is_example


class Replacement(NamedTuple):
    pack: str
    """The id of the pack that replaces it."""
    kind: str
    id: str
    title: str
    changes: list[Change]
    span: Span

    @property
    def headline(self) -> str:
        return f"Pack {self.pack} replaces {self.title}, `{self.id}`"

    @property
    def lines(self) -> list[str]:
        return [_line(each) for each in self.changes] or ["Nothing that a player reads differs."]

    def as_json(self) -> dict[str, Any]:
        return {
            **{"pack": self.pack, "kind": self.kind, "id": self.id, "title": self.title},
            "changes": tuple(change._asdict() for change in self.changes),
            "file": self.span.file,
        }


def replacements_in(packs: list[LoadedPack]) -> list[Replacement]:
    return [each for pack in packs for each in _replacements(pack)]


def _replacements(pack: LoadedPack) -> Iterator[Replacement]:
    language = defaults.LANGUAGE
    holders = {key: each for each in pack.requirements for key in each.files}
    for key, file in pack.files.items():
        new, old = file.item, holders[key].files[key].item if key in holders else None
        if old and new and not is_example(new):
            was, now = Version(holders[key], language), Version(pack, language)
            changes = changes_to(old, new, was, now, Differ(language, {}))
            span = pack.locate(new, "extends")
            yield Replacement(pack.manifest.id, file.kind, new.id, was.title(old), changes, span)


def _line(change: Change) -> str:
    label, old, new = (" ".join(each.split()) for each in change)
    if old and new:
        text = f"{old} -> {new}"
    else:
        text = f"added: {new}" if new else old and f"removed: {old}"
    return ": ".join(filter(None, (label, text)))
