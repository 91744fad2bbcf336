"""A review as one HTML page that needs no other file: each card beside what was found in it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, get_args

from hexadome_builder.checks.base.codes import all_codes
from hexadome_builder.checks.base.complexity_limits import can_be_worded
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.checks.review import Accepted, PackReview, Review
from hexadome_builder.checks.static.own_words import compared
from hexadome_builder.common import defaults
from hexadome_builder.common.diagnostics import Diagnostic, Severity, Span, has_errors
from hexadome_builder.common.local_paths import LocalPaths
from hexadome_builder.common.reporting import verdict
from hexadome_builder.common.templating import environment_for
from hexadome_builder.exchange.pages.thumbnails import Thumbnail, thumbnails, written_name
from hexadome_builder.packs.load.loaded import paths_of
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.wording.own_words import Comparison, with_own_words
from hexadome_builder.wording.phrase_renderer import MessageError
from hexadome_engine.model.items import Card
from hexadome_engine.model.library import KINDS


class Replaced(Protocol):
    """Another pack's card that one of the packs replaces."""

    @property
    def headline(self) -> str: ...

    @property
    def lines(self) -> list[str]: ...


@dataclass(eq=False)
class _Entry:
    """One file."""

    title: str
    file: str
    thumbnail: Thumbnail = field(default_factory=Thumbnail)
    own_words: list[Comparison] = field(default_factory=list)
    no_card: str = ""
    """Why there is no picture, for a file that should have one."""
    findings: list[Diagnostic] = field(default_factory=list)
    accepted: list[Accepted] = field(default_factory=list)

    @property
    def worst(self) -> str:
        found = {finding.severity for finding in self.findings}
        return next((each for each in get_args(Severity) if each in found), "accepted")


def page_of(
    review: Review,
    strict: bool,
    printing: PrintOptions,
    replaced: Sequence[Replaced] = (),
    paths: Sequence[Path] = (),
) -> str:
    """`paths` are others than the packs' own that a finding may name, and the page must not."""
    local = LocalPaths([*paths, *paths_of(each.pack for each in review.packs)])
    entries: dict[str, _Entry] = {}
    for each in review.packs:
        entries |= _entries_of(each, review.diagnostics, printing)
    for finding in review.diagnostics:
        file = finding.span.file if finding.span else ""
        entry = entries.setdefault(file, _Entry(file.rpartition("/")[2] or "In general", file))
        entry.findings.append(finding)
    for entry in entries.values():
        entry.findings.sort(key=lambda finding: (finding.span or Span("")).line)
        entry.file = local.text(entry.file)
        entry.findings = [local.finding(finding) for finding in entry.findings]
        entry.accepted = [Accepted(local.finding(found), why) for found, why in entry.accepted]
    order = [*get_args(Severity), "accepted"]
    flagged = [entry for entry in entries.values() if entry.findings or entry.accepted]
    codes = {finding.code for finding in review.diagnostics}
    template = environment_for("report").get_template("report.html.j2")
    return template.render(
        names=[each.pack.manifest.name.in_language(defaults.LANGUAGE) for each in review.packs],
        packs=review.packs,
        replaced=replaced,
        failed=has_errors(review.diagnostics, strict),
        verdict=verdict(review.diagnostics, strict),
        flagged=sorted(flagged, key=lambda entry: order.index(entry.worst)),
        worded=[entry for entry in entries.values() if entry.own_words],
        clean=[
            e
            for e in entries.values()
            if e not in flagged and (e.no_card or e.thumbnail != Thumbnail())
        ],
        codes=[code for name, code in all_codes().items() if name in codes],
    )


def _entries_of(
    review: PackReview, diagnostics: Sequence[Diagnostic], printing: PrintOptions
) -> dict[str, _Entry]:
    pack = review.pack
    flagged = {
        finding.span.file
        for finding in (*diagnostics, *(each.finding for each in review.accepted))
        if finding.span
    }
    files = {item: file for file, item in pack.items_by_file.items()}
    shown = [
        item
        for item in pack.items
        if isinstance(item, Card) or files[item] in flagged or with_own_words(item)
    ]
    looks = thumbnails(pack, shown, printing)
    index, entries = PackIndex(pack), {}
    for item in shown:
        entry = _Entry(item.name.in_language(defaults.LANGUAGE), files[item], looks[item])
        with suppress(KeyError, MessageError):
            by_part = compared(index, item) if can_be_worded(index, item) else None
            entry.own_words = [each for both in (by_part or {}).values() for each in both]
        if isinstance(item, Card) and not (looks[item].pictures or looks[item].wording):
            entry.no_card = "this file" if files[item] in flagged else "a file that it names"
        entries[files[item]] = entry
    for file in (each for each in pack.files.values() if each.item is None):
        path = pack.opened.source.shown(file.path)
        entry = entries[path] = _Entry(written_name(file), path)
        if issubclass(KINDS[file.kind], Card):
            entry.no_card = "this file" if path in flagged else "a file that it builds on"
    for accepted in review.accepted:
        assert accepted.finding.span
        entries[accepted.finding.span.file].accepted.append(accepted)
    return entries
