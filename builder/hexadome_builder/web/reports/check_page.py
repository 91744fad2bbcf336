"""A review as one HTML page that needs no other file: each card beside what was found in it."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import NamedTuple, Protocol, get_args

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
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.load.loaded import paths_of
from hexadome_builder.printing.base.errors import MissingPango
from hexadome_builder.printing.base.kinds import CardKind
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.selection import kinds_of
from hexadome_builder.wording import Wording
from hexadome_builder.wording.own_words import Comparison, with_own_words
from hexadome_builder.wording.phrase_renderer import MessageError
from hexadome_builder.wording.transcript import transcript
from hexadome_engine.model.items import Card, Item

_DPI = 170
"""Sharp on a dense screen at the size that the page shows a card."""


class Picture(NamedTuple):
    kind: CardKind
    address: str
    """A `data:` URL."""


@dataclass
class Thumbnail:
    wording: list[str] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    own_words: list[Comparison] = field(default_factory=list)


def thumbnails(
    pack: LoadedPack, items: Sequence[Item], options: PrintOptions
) -> dict[Item, Thumbnail]:
    wording, index = Wording(pack), PackIndex(pack)
    found = {item: Thumbnail() for item in items}
    cards = []
    for item in items:
        # An effect that makes no sense has no wording. Nor has one that names an item which failed
        # to load, and so is not in the library.
        with suppress(KeyError, MessageError):
            if can_be_worded(index, item):
                found[item].wording = transcript(item, wording)
                by_part = compared(index, item) or {}
                found[item].own_words = [each for both in by_part.values() for each in both]
                cards += [item] if isinstance(item, Card) else []
    with suppress(MissingPango):
        for card, picture in _pictures(pack, wording, cards, options):
            found[card].pictures.append(picture)
    return found


def _pictures(
    pack: LoadedPack, wording: Wording, items: Sequence[Card], options: PrintOptions
) -> Iterator[tuple[Card, Picture]]:
    # Imported late: the PDF libraries would slow the start of every command that explains a code.
    from hexadome_builder.printing.base import fonts
    from hexadome_builder.printing.cards.designer import Designer
    from hexadome_builder.printing.cards.render_queue import RenderQueue, Side
    from hexadome_builder.printing.exports.raster import picture_of
    from hexadome_builder.printing.pdf import renderer

    renderer.require_pango()
    if any(fonts.missing_glyphs(wording.text(die.letter)) for die in pack.library.dice.values()):
        return
    designer, queue = Designer(pack, wording), RenderQueue(options)
    sides: list[Side] = []
    for item in items:
        with suppress(KeyError, MessageError):
            card = designer.card(kinds_of(item)[0], item)
            sides += [(card, card.front), *([(card, card.back)] if card.two_sided else [])]
    with queue.rendering(sides):
        pass
    for card, face in sides:
        if all(found.severity != "error" for found in queue.diagnostics([(card, face)])):
            size = options.size_of(card.kind)
            pixels = round(size.width * _DPI / 25.4), round(size.height * _DPI / 25.4)
            stream = BytesIO()
            picture_of(queue.rendered(face), size, pixels, _DPI).save(stream, "WEBP", quality=82)
            address = f"data:image/webp;base64,{b64encode(stream.getvalue()).decode()}"
            yield card.item, Picture(card.kind, address)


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
        worded=[entry for entry in entries.values() if entry.thumbnail.own_words],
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
    shown = [
        item
        for item in pack.items
        if isinstance(item, Card) or files[item] in flagged or with_own_words(item)
    ]
    looks = thumbnails(pack, shown, printing)
    entries = {
        files[item]: _Entry(item.name.in_language(defaults.LANGUAGE), files[item], looks[item])
        for item in shown
    }
    for accepted in review.accepted:
        assert accepted.finding.span
        entries[accepted.finding.span.file].accepted.append(accepted)
    return entries
