"""A review as one HTML page that needs no other file: each card beside what was found in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, get_args

from hexadome_builder.checks.base.codes import all_codes
from hexadome_builder.checks.review import Accepted, PackReview, Review
from hexadome_builder.common import defaults
from hexadome_builder.common.diagnostics import Diagnostic, Severity, Span, has_errors
from hexadome_builder.common.local_paths import LocalPaths
from hexadome_builder.common.reporting import verdict
from hexadome_builder.common.templating import environment_for
from hexadome_builder.packs.load.loaded import paths_of
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.web.reports.thumbnails import Thumbnail, thumbnails
from hexadome_engine.model.items import Card


class Replaced(Protocol):
    """Another pack's card that one of the packs replaces."""

    @property
    def headline(self) -> str: ...

    @property
    def lines(self) -> list[str]: ...


@dataclass
class _Entry:
    """One file."""

    title: str
    file: str
    thumbnail: Thumbnail = field(default_factory=Thumbnail)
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
        clean=[entry for entry in entries.values() if not (entry.findings or entry.accepted)],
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
    shown = [item for item in pack.items if isinstance(item, Card) or files[item] in flagged]
    looks = thumbnails(pack, shown, printing)
    entries = {
        files[item]: _Entry(item.name.in_language(defaults.LANGUAGE), files[item], looks[item])
        for item in shown
    }
    for accepted in review.accepted:
        assert accepted.finding.span
        entries[accepted.finding.span.file].accepted.append(accepted)
    return entries
