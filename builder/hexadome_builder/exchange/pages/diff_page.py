"""Errata as a page, with the old and the new card side by side."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.templating import environment_for
from hexadome_builder.exchange.errata.icon_words import IconWords
from hexadome_builder.exchange.errata.item_changes import Change
from hexadome_builder.exchange.errata.pack_diff import Errata, replacements_in
from hexadome_builder.exchange.pages.thumbnails import Thumbnail, thumbnails
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import EXAMPLE_KINDS


class _Pair(NamedTuple):
    title: str
    status: str
    old: Thumbnail | None
    new: Thumbnail | None
    changes: Sequence[Change]
    affects: Sequence[str] = ()


def diff_page(errata: Errata, options: PrintOptions) -> str:
    old, new, language = errata.old, errata.new, errata.wording.language

    def looks(pack: LoadedPack, items: Sequence[Item | None]) -> dict[Item | None, Thumbnail]:
        return dict(thumbnails(pack, list(filter(None, items)), options, language).items())

    told = [each for each in errata.items if each.kind not in EXAMPLE_KINDS]
    items = [errata.versions.get((each.kind, each.id), (None, None)) for each in told]
    replaced = replacements_in([new], language)
    corrected = [new.library.of_kind(each.kind)[each.id] for each in replaced]
    before = looks(old, [was for was, _ in items])
    after = looks(new, [*(now for _, now in items), *corrected])
    changed = [
        _Pair(each.title, each.status, before.get(was), after.get(now), each.changes, each.affects)
        for each, (was, now) in zip(told, items, strict=True)
    ]
    published: dict[Item | None, Thumbnail] = {}
    for holder in dict.fromkeys(each.holder for each in replaced):
        published |= looks(holder, [each.old for each in replaced if each.holder is holder])
    replacing = [
        _Pair(each.title, "replaced", published[each.old], after[item], each.changes)
        for each, item in zip(replaced, corrected, strict=True)
    ]
    # A card that is replaced for the first time is a change too. It is shown once.
    ids = {(each.kind, each.id) for each in replaced}
    changed = [
        pair
        for pair, each, (was, _) in zip(changed, told, items, strict=True)
        if (each.kind, each.id) not in ids or (was in old.items and not errata.corrects)
    ]
    environment = environment_for()
    environment.finalize = _safe
    environment.filters["spelt"] = IconWords(errata.wording, old.library, new.library)
    return environment.get_template("share/diff.html.j2").render(
        errata=errata,
        label=errata.wording.label,
        changed=changed,
        replacing=replacing,
        examples=len(errata.items) - len(told),
        marked=_marked,
    )


def _safe(value: object) -> object:
    return "\n".join(map(terminal_safe, value.split("\n"))) if type(value) is str else value


def _marked(text: str, other: str) -> Iterator[tuple[str, bool]]:
    """Each stretch of the text, and whether the other version lacks it."""
    ours, theirs = (re.split(r"(\s+)", each) for each in (text, other))
    for tag, start, end, _, _ in SequenceMatcher(None, ours, theirs, False).get_opcodes():
        if start < end:
            yield "".join(ours[start:end]), tag != "equal" and bool(other)
