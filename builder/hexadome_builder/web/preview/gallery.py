"""Pictures of a pack's cards in one language, rendered exactly as for print."""

import time
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Literal

from hexadome_builder.checks.base.acceptances import unaccepted
from hexadome_builder.common.diagnostics import Diagnostic, has_errors
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base.kinds import CardKind
from hexadome_builder.printing.base.options import PrintOptions, Size
from hexadome_builder.printing.cards.designer import Designer, PrintedCard
from hexadome_builder.printing.cards.faces import Face
from hexadome_builder.printing.cards.render_queue import RenderQueue
from hexadome_builder.printing.exports.raster import picture_of
from hexadome_builder.printing.pdf.cache_keys import key_of
from hexadome_builder.printing.pdf.xobjects import RenderedPage
from hexadome_builder.printing.runs.print_run import PrintRun, deduplicated
from hexadome_builder.web.preview.pack_snapshot import Entry, PackSnapshot, Version

_ITEMS_IN_A_BATCH = 6
_SECONDS_AT_A_TIME = 0.3

State = Literal["current", "waiting", "outdated"]


@dataclass(frozen=True)
class Picture:
    key: str
    """Changes whenever the picture does."""
    rendered: RenderedPage
    size: Size

    def jpeg(self, dpi: int) -> bytes:
        width, height = (round(length * dpi / 25.4) for length in self.size)
        stream = BytesIO()
        image = picture_of(self.rendered, self.size, (width, height), dpi)
        image.save(stream, "JPEG", quality=92, subsampling=0)  # A PNG takes five times as long.
        return stream.getvalue()


@dataclass(frozen=True)
class GalleryState:
    """What each entry's cards look like. An entry with errors keeps its last good pictures."""

    pictures: Mapping[str, Mapping[CardKind, Sequence[Picture]]] = field(default_factory=dict)
    waiting: Collection[str] = ()
    failed: Collection[str] = ()
    findings: Sequence[Diagnostic] = ()

    def state_of(self, entry: Entry) -> State:
        if not entry.is_current or entry.key in self.failed:
            return "outdated"
        return "waiting" if entry.key in self.waiting else "current"


@dataclass(frozen=True)
class _Draft:
    """An entry's cards, laid out but not yet rendered."""

    entry: Entry
    sides: Mapping[str, tuple[PrintedCard, Face]]
    """By their pictures' keys."""


class Gallery:
    """Not thread-safe."""

    def __init__(self, language: str, options: PrintOptions) -> None:
        self._language, self._options = language, options
        self._snapshot: PackSnapshot | None = None
        self._designed: set[str] = set()
        self._designers: dict[LoadedPack, Designer | None] = {}
        self._pictures: dict[str, Mapping[CardKind, Sequence[Picture]]] = {}
        self._drawn: dict[str, Version | None] = {}
        self._without_findings: dict[str, Picture] = {}
        self._waiting: dict[str, _Draft] = {}
        self._failed: set[str] = set()
        self._findings: list[Diagnostic] = []
        self._by_key: dict[str, Picture] = {}

    def render(self, snapshot: PackSnapshot, only: Collection[str] | None = None) -> GalleryState:
        """Renders all entries, or `only` some, for a moment. The rest of them are `waiting`."""
        if snapshot is not self._snapshot:
            self._snapshot, self._designed, self._designers = snapshot, set(), {}
            self._waiting, self._failed, self._findings = {}, set(), []
        wanted = list(snapshot.entries if only is None else only)
        for key in wanted:
            if key not in self._designed:
                self._designed.add(key)
                self._design(snapshot.entries[key])
        deadline = time.monotonic() + _SECONDS_AT_A_TIME
        # Cards that already have a picture come first: the user has just edited those.
        order = sorted(
            filter(self._waiting.__contains__, wanted), key=lambda k: k not in self._pictures
        )
        while order and time.monotonic() < deadline:
            batch, order = order[:_ITEMS_IN_A_BATCH], order[_ITEMS_IN_A_BATCH:]
            self._render([self._waiting.pop(key) for key in batch])
        self._by_key = {
            picture.key: picture
            for cards in self._pictures.values()
            for sides in cards.values()
            for picture in sides
        }
        self._without_findings = {
            key: one for key, one in self._without_findings.items() if key in self._by_key
        }
        findings = deduplicated(self._findings)
        return GalleryState(dict(self._pictures), set(order), set(self._failed), findings)

    def picture(self, key: str) -> Picture | None:
        return self._by_key.get(key)

    def _design(self, entry: Entry) -> None:
        version = entry.good
        if version is None or not version.picks or self._drawn.get(entry.key) is version:
            return
        if version.pack not in self._designers:
            self._designers[version.pack] = self._designer(version.pack, entry)
        draft = self._draft(entry, version, self._designers[version.pack])
        if draft is None:
            self._failed.add(entry.key)
        elif draft.sides.keys() <= self._without_findings.keys():
            self._store(draft, self._without_findings)
        else:
            self._waiting[entry.key] = draft

    def _designer(self, pack: LoadedPack, entry: Entry) -> Designer | None:
        """None when a die can't be drawn, which stops every card."""
        run = PrintRun.of(pack, self._language, Counter())
        self._add_findings(entry, run.diagnostics)
        return None if has_errors(run.diagnostics) else Designer(pack, run.wording)

    def _draft(self, entry: Entry, version: Version, designer: Designer | None) -> _Draft | None:
        if designer is None:
            return None
        designer.diagnostics.clear()
        cards = [designer.card(*pick) for pick in version.picks]
        self._add_findings(entry, designer.diagnostics)
        options = self._options
        sides = {
            key_of(face, options.size_of(card.kind), options.low_ink): (card, face)
            for card in cards
            for face in ([card.front, card.back] if card.two_sided else [card.front])
        }
        return None if designer.diagnostics else _Draft(entry, sides)

    def _render(self, drafts: Sequence[_Draft]) -> None:
        queue = RenderQueue(self._options)
        known = self._without_findings
        new = [{key: side for key, side in d.sides.items() if key not in known} for d in drafts]
        with queue.rendering([side for sides in new for side in sides.values()]):
            pass
        for draft, sides in zip(drafts, new, strict=True):
            found = queue.diagnostics(sides.values())
            self._add_findings(draft.entry, found)
            if has_errors(found):
                self._failed.add(draft.entry.key)
                continue
            pictures = {
                key: Picture(key, queue.rendered(face), self._options.size_of(card.kind))
                for key, (card, face) in sides.items()
            }
            self._store(draft, known | pictures)
            # A warning's line may move, so a card with one is checked again after each save.
            self._without_findings |= {} if found else pictures

    def _store(self, draft: _Draft, pictures: Mapping[str, Picture]) -> None:
        cards: dict[CardKind, list[Picture]] = {}
        for key, (card, _) in draft.sides.items():
            cards.setdefault(card.kind, []).append(pictures[key])
        self._pictures[draft.entry.key] = cards
        self._drawn[draft.entry.key] = draft.entry.good

    def _add_findings(self, entry: Entry, findings: Sequence[Diagnostic]) -> None:
        """Drops the findings of an outdated version, whose line numbers no longer hold."""
        if entry.is_current and entry.good:
            self._findings += unaccepted(entry.good.pack, findings)
