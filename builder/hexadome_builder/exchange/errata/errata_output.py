"""Formats errata as plain text, Markdown or JSON."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.exchange.errata.icon_words import IconWords
from hexadome_builder.exchange.errata.item_changes import Change
from hexadome_builder.exchange.errata.pack_diff import Errata, Erratum
from hexadome_engine.model.library import EXAMPLE_KINDS

_SHORT = 36
_MARKUP = re.compile(r"[\\`*_<>#|~&]|(?<=\])\(")


def as_json(errata: Errata) -> dict[str, object]:
    items = [
        {**each._asdict(), "changes": [change._asdict() for change in each.changes]}
        for each in errata.items
    ]
    packs = {"old": errata.old.manifest, "new": errata.new.manifest}
    return {
        **{side: {"id": pack.id, "version": pack.version} for side, pack in packs.items()},
        "language": errata.wording.language,
        "items": items,
        "other_languages": errata.other_languages,
        "same_version": errata.keeps_its_version,
    }


def as_text(errata: Errata, markdown: bool) -> str:
    return "\n".join(map(terminal_safe, _Page(errata, markdown).lines()))


class _Page:
    def __init__(self, errata: Errata, markdown: bool) -> None:
        self._errata, self._markdown = errata, markdown
        self._say = errata.wording.label
        self._spelt = IconWords(errata.wording, errata.old.library, errata.new.library)

    def lines(self) -> Iterator[str]:
        errata, say = self._errata, self._say
        old, new = errata.old.manifest, errata.new.manifest
        yield self._heading(1, errata.title)
        if old.id == new.id and old.version != new.version:
            yield self._safe(say("errata-versions", old=old.version, new=new.version))
        told = [each for each in errata.items if each.kind not in EXAMPLE_KINDS]
        for erratum in told:
            yield ""
            yield from self._item(erratum)
        endings = {
            "errata-other-languages": ", ".join(errata.other_languages),
            "errata-examples": str(len(errata.items) - len(told) or ""),
        }
        if not (told or errata.other_languages):
            yield from ("", say("errata-none"))
        for key, value in endings.items():
            yield from ("", self._entry(say(key), value)) if value else ()

    def _item(self, erratum: Erratum) -> Iterator[str]:
        title = erratum.title
        if erratum.status != "changed":
            title = self._entry(self._say(f"errata-{erratum.status}"), title)
        yield self._heading(2, title)
        for change in erratum.changes:
            change = Change(*map(self._spelt, change)) if self._markdown else change
            if erratum.status == "added":
                yield from self._passage(0, change.label, self._safe(change.new))
            else:
                yield from self._change(change)
        if erratum.affects:
            affected = self._safe(", ".join(erratum.affects))
            yield from self._passage(0, self._say("errata-affects"), affected)

    def _change(self, change: Change) -> Iterator[str]:
        label, old, new = change
        depth = int(bool(label))
        if not (old or new):
            yield from self._passage(0, "", self._safe(label))
        elif label and max(len(old), len(new)) <= _SHORT and "\n" not in old + new:
            old, new = (self._safe(each or self._say("errata-nothing")) for each in (old, new))
            yield from self._passage(
                0, label, f"{old} → {self._bold(new)}" if self._markdown else f"{old} -> {new}"
            )
        else:
            yield from self._passage(0, "", self._safe(label)) if label else ()
            if old:
                word = self._say("errata-was" if new else "errata-removed")
                yield from self._passage(depth, word, self._safe(old))
            if new:
                word = self._say("errata-now" if old else "errata-added")
                yield from self._passage(depth, word, self._marked(old, new))

    def _passage(self, depth: int, label: str, text: str) -> Iterator[str]:
        margin = "  " * depth + ("- " if self._markdown else "  ")
        start = self._entry(self._safe(label), "x")[:-1] if label else ""
        lines = text.split("\n")
        hanging = " " * len(margin if self._markdown else margin + start)
        for index, line in enumerate(lines):
            line_break = "  " if self._markdown and index < len(lines) - 1 else ""
            yield (hanging if index else margin + start) + line + line_break

    def _marked(self, old: str, new: str) -> str:
        """In Markdown, the words that are new are bold."""
        before, after = (re.split(r"(\s+)", text) for text in (old, new))
        if not (self._markdown and old):
            return self._safe(new)
        pieces = []
        for tag, _, _, start, end in SequenceMatcher(None, before, after, False).get_opcodes():
            piece = self._safe("".join(after[start:end]))
            pieces.append(piece if tag == "equal" else self._bold(piece))
        return "".join(pieces)

    def _bold(self, text: str) -> str:
        return re.sub(r"\S(?:.*\S)?", r"**\g<0>**", text)

    def _entry(self, label: str, value: str) -> str:
        return self._say("errata-entry", label=label, value=value)

    def _heading(self, level: int, text: str) -> str:
        return f"{'#' * level} {self._safe(text)}" if self._markdown else text

    def _safe(self, text: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", text) if self._markdown else text
