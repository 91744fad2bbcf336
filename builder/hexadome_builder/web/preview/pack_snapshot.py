"""A pack as it is on disk now, with the last good version of each item that has errors."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from hexadome_builder.checks import static_checks
from hexadome_builder.checks.base.acceptances import unaccepted
from hexadome_builder.checks.printed.before_printing import picture_checks
from hexadome_builder.checks.printed.translations import translation_checks
from hexadome_builder.checks.static.card_rules import TACTIC_COUNT
from hexadome_builder.checks.static.suite import item_checks
from hexadome_builder.common import defaults
from hexadome_builder.common.diagnostics import Diagnostic, errors_in, has_errors
from hexadome_builder.packs import LoadedPack, load_packs
from hexadome_builder.packs.load.discovery import shipped_packs
from hexadome_builder.packs.load.layout import LOCALES
from hexadome_builder.packs.load.rereading import with_file
from hexadome_builder.packs.yaml.load_errors import Faults
from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.selection import Pick, Selection, picks
from hexadome_builder.printing.cards.designer import Designer
from hexadome_builder.wording import Wording
from hexadome_builder.wording.phrase_renderer import MessageError
from hexadome_builder.wording.transcript import transcript
from hexadome_engine.model.items import Item
from hexadome_engine.model.scenarios import Scenario

_HIDDEN_KINDS = ("examples", "reports")


@dataclass(frozen=True, eq=False)
class Version:
    """An item that had no errors, with the pack as it then was."""

    item: Item
    pack: LoadedPack
    picks: Counter[Pick]
    """Its cards."""
    serial: int = field(default_factory=count().__next__)


@dataclass(frozen=True)
class Entry:
    """One item's file."""

    kind: str
    name: str
    path: str
    """Inside the pack."""
    file: str
    """As findings give it."""
    good: Version | None
    is_current: bool
    """Whether `good` is what the file says now."""

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.name}"

    def title(self, language: str) -> str:
        return self.good.item.name.in_language(language) if self.good else self.name


@dataclass(frozen=True, eq=False)
class PackSnapshot:
    pack: LoadedPack | None = None
    """The latest that could be opened."""
    entries: Mapping[str, Entry] = field(default_factory=dict)
    findings: Sequence[Diagnostic] = ()
    trouble: str = ""
    """Why the pack could not be read at all, when no finding says."""
    remembered: Mapping[str, Version] = field(default_factory=dict)
    """Also of files that have gone: some editors remove a file before they write it."""
    all_broken: bool = False
    """Whether something that every card depends on has errors."""

    @property
    def is_valid(self) -> bool:
        return self.pack is not None and not self.trouble and not has_errors(self.findings)

    def outdated(self, findings: Sequence[Diagnostic] = (), trouble: str = "") -> "PackSnapshot":
        entries = {key: replace(entry, is_current=False) for key, entry in self.entries.items()}
        return replace(self, entries=entries, findings=findings, trouble=trouble)


def read(path: Path, earlier: PackSnapshot) -> PackSnapshot:
    """Loads the pack, and runs only the quick checks."""
    if not path.exists():
        return earlier.outdated(trouble=f"`{path}` is gone. It will be read again when it is back.")
    loaded = load_packs([path])
    if len(loaded.packs) > 1:
        return earlier.outdated(trouble=several_packs(each.manifest.id for each in loaded.packs))
    if not loaded.packs:
        return earlier.outdated(loaded.diagnostics)
    (pack,) = loaded.packs
    inherited = _errors_in_requirements(pack)
    findings = [*loaded.diagnostics, *inherited, *static_checks(pack), *picture_checks(pack)]
    if not has_errors(findings):
        findings += unaccepted(pack, translation_checks(pack))
    faulty = {error.span.file for error in _stopping(findings) if error.span}
    all_broken = bool(inherited) or _breaks_every_card(pack, faulty)

    versions = {} if all_broken else _versions(pack, faulty)
    entries, remembered = {}, dict(earlier.remembered)
    for file in pack.files.values():
        key, version = f"{file.kind}/{file.name}", versions.get(file.item) if file.item else None
        if file.kind in _HIDDEN_KINDS:
            continue
        if version:
            remembered[key] = version
        shown = pack.opened.source.shown(file.path)
        good = remembered.get(key)
        entries[key] = Entry(file.kind, file.name, file.path, shown, good, version is not None)
    return PackSnapshot(pack, entries, list(dict.fromkeys(findings)), "", remembered, all_broken)


def read_one(snapshot: PackSnapshot, entry: Entry, data: bytes) -> PackSnapshot:
    """With one file read again and checked by itself, to show it before `read` has run."""
    assert snapshot.pack
    old = next(file for file in snapshot.pack.files.values() if file.path == entry.path)
    faults = Faults()
    pack, file = with_file(snapshot.pack, old, data, faults)
    found = faults.in_order()
    if file.item:
        found += [*item_checks(pack, file.item), *picture_checks(pack, [file.item])]
    lines, codes = file.root.document.lines if file.root else (), {each.code for each in found}

    def still_holds(finding: Diagnostic) -> bool:
        """Only `read` finds some warnings, which would blink if each save dropped them."""
        if finding.span is None or finding.span.file != entry.file:
            return True
        is_untouched = finding.span.source_line in lines and finding.code not in codes
        return finding.severity != "error" and is_untouched

    version = None
    if file.item and not (snapshot.all_broken or _stopping(found)):
        version = Version(file.item, pack, _own_cards(pack, file.item))
        wording = Wording(pack, defaults.LANGUAGE)
        if pack.broken and not _can_be_shown(version, wording, Designer(pack, wording)):
            version = None
    entry = replace(entry, good=version or entry.good, is_current=version is not None)
    return replace(
        snapshot,
        pack=pack,
        entries={**snapshot.entries, entry.key: entry},
        findings=[*filter(still_holds, snapshot.findings), *found],
        remembered={**snapshot.remembered, **({entry.key: version} if version else {})},
    )


def _stopping(findings: Iterable[Diagnostic]) -> list[Diagnostic]:
    """A character is worth looking at before its tactics are written."""
    return [each for each in errors_in(findings) if each.code != TACTIC_COUNT.name]


def _own_cards(pack: LoadedPack, item: Item) -> Counter[Pick]:
    copies = picks(pack, None, Selection()).items()
    return Counter({pick: count for pick, count in copies if pick[1] is item})


def several_packs(names: Iterable[str]) -> str:
    return f"This holds several packs: {', '.join(names)}. Serve one pack's folder at a time."


def _errors_in_requirements(pack: LoadedPack) -> list[Diagnostic]:
    shipped = shipped_packs().values()
    own = (each for each in pack.requirements if each.opened.source.path not in shipped)
    return errors_in(found for each in own for found in static_checks(each))


def _breaks_every_card(pack: LoadedPack, faulty: set[str]) -> bool:
    """Every card depends on the manifest, the locales and the required packs."""
    layout, shown = pack.opened.layout, pack.opened.source.shown
    shared = [path for (kind, _), path in layout.files.items() if kind == LOCALES]
    return any(each.broken for each in pack.requirements) or any(
        shown(path) in faulty for path in (layout.manifest or "", *shared)
    )


def _versions(pack: LoadedPack, faulty: set[str]) -> dict[Item, Version]:
    cards: defaultdict[Item, Counter[Pick]] = defaultdict(Counter)
    for pick, copies in picks(pack, None, Selection()).items():
        cards[pick[1]][pick] = copies
    versions = [
        Version(item, pack, cards[item])
        for file, item in pack.items_by_file.items()
        if file not in faulty
    ]
    if faulty:
        wording = Wording(pack, defaults.LANGUAGE)
        designer = Designer(pack, wording)
        versions = [each for each in versions if _can_be_shown(each, wording, designer)]
    return {version.item: version for version in versions}


def _can_be_shown(version: Version, wording: Wording, designer: Designer) -> bool:
    """An item can't be shown while it names another that failed to load."""
    try:
        for pick in version.picks:
            designer.card(*pick)
        if not version.picks:
            transcript(version.item, wording)
        if isinstance(version.item, Scenario):
            maps.scenario_map(version.pack.library, version.item)
    except (KeyError, MessageError):
        return False
    return True
