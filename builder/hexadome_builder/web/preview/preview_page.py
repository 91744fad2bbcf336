"""Renders the preview's HTML, which live.js fetches again whenever something changes."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from typing import NamedTuple, get_args
from urllib.parse import urlencode

from jinja2 import Environment
from markupsafe import Markup
from starlette.datastructures import QueryParams

from hexadome_builder.checks.base.codes import all_codes
from hexadome_builder.checks.base.pack_index import sides_of
from hexadome_builder.common import defaults
from hexadome_builder.common.cache import digest
from hexadome_builder.common.diagnostics import Diagnostic, Severity, Span
from hexadome_builder.common.templating import environment_for
from hexadome_builder.packs.load.loaded import by_number
from hexadome_builder.printing.base.icons import die_url, icon_svg
from hexadome_builder.printing.base.options import PAPERS, Backs
from hexadome_builder.printing.cards.designer import dice_looks
from hexadome_builder.simulation.odds.odds_output import percent
from hexadome_builder.simulation.playtest import remarks
from hexadome_builder.simulation.playtest.meter import in_words
from hexadome_builder.simulation.power.profile import PowerProfile, power_profile
from hexadome_builder.web.page_words import fault_namer, labeller, page_language, translator
from hexadome_builder.web.preview import board_view, cards_pdf
from hexadome_builder.web.preview.live_pack import LivePack
from hexadome_builder.web.preview.matchups import Odds
from hexadome_builder.web.preview.pack_snapshot import Entry, PackSnapshot, Version
from hexadome_builder.web.preview.playtests import is_testable
from hexadome_builder.web.preview.published import with_published
from hexadome_builder.web.preview.rankings import Ranking, power_rankings, rankings
from hexadome_builder.wording import Wording, known_languages
from hexadome_builder.wording.inline_icons import with_icons
from hexadome_builder.wording.own_words import comparisons
from hexadome_builder.wording.rich_text import Rich
from hexadome_builder.wording.transcript import transcript
from hexadome_engine.model.cards import Character, Profile, Tactic
from hexadome_engine.model.library import KINDS
from hexadome_engine.model.scenarios import Scenario
from hexadome_engine.odds.weights import mean

_FIRST_KINDS = ("characters", "tactics", "minions", "scenarios", "states")
_SEVERITIES: Sequence[Severity] = get_args(Severity)
_KIND_OF_ABILITY = re.compile(r"^(attack|action|skill|event): ")
"""A transcript has these in English, whatever its language."""
_BEFORE_AN_ICON = re.compile(r"(?<=\d) (?=\[)")


class Section(NamedTuple):
    lead: Entry | None
    """The character, if this is a character's section."""
    kind: str
    entries: Sequence[Entry]


def sections(snapshot: PackSnapshot) -> list[Section]:
    """Each character with its tactics, then the rest by kind, those with cards first."""
    entries = sorted(snapshot.entries.values(), key=_by_number)
    families = {
        entry.good.item.id: [entry]
        for entry in entries
        if entry.good and isinstance(entry.good.item, Character)
    }
    rest: dict[str, list[Entry]] = {kind: [] for kind in (*_FIRST_KINDS, *KINDS)}
    for entry in entries:
        item = entry.good.item if entry.good else None
        if isinstance(item, Tactic) and item.character and item.character in families:
            families[item.character].append(entry)
        elif not isinstance(item, Character):
            rest[entry.kind].append(entry)
    others = [Section(None, kind, each) for kind, each in rest.items() if each]
    others.sort(key=lambda section: not any(not e.good or e.good.picks for e in section.entries))
    return [*(Section(each[0], "characters", each) for each in families.values()), *others]


def _by_number(entry: Entry) -> tuple[object, ...]:
    return (*by_number(entry.good.item), entry.name) if entry.good else (True, [], entry.name)


def language_in(query: QueryParams, live: LivePack) -> str:
    pack, wanted = live.now.snapshot.pack, query.get("lang", "")
    return wanted if pack and wanted in known_languages(pack) else defaults.LANGUAGE


class Page:
    """The view model of templates/preview/."""

    def __init__(self, live: LivePack, query: QueryParams, can_edit: bool = False) -> None:
        # Taken first, so that a change during rendering makes the tab fetch the page again.
        self.revision = live.revision
        self.live, self.now, self._query = live, live.now, query
        self.snapshot, self.pack = self.now.snapshot, self.now.snapshot.pack
        self.language = language_in(query, live)
        self.languages = known_languages(self.pack) if self.pack else []
        self.name = self.pack.manifest.name.in_language(self.language) if self.pack else ""
        self.name = self.name or live.path.name
        self.wanted = query.get("item", "")
        entries = self.snapshot.entries.values()
        self.entry = next((each for each in entries if self.wanted in (each.key, each.path)), None)
        self.sections = sections(self.snapshot)
        self.order = [entry for section in self.sections for entry in section.entries]
        led = (
            section.entries
            for section in self.sections
            if section.lead and section.lead is self.entry
        )
        self.in_view = next(led, [self.entry] if self.entry else [])
        self.can_edit = can_edit and self.pack is not None
        self.tabs = self._tabs()
        self.tab = query.get("tab", "") if query.get("tab") in self.tabs else self.tabs[0]
        self.keys_in_view = [each.key for each in self.in_view]
        drawn = None if self.tab == "cards" else self.keys_in_view
        self.gallery = live.render(self.now, self.language, drawn)
        self.running = live.playtests.running
        self.card_ids = cards_pdf.card_ids(self.snapshot)

    def _tabs(self) -> list[str]:
        if self.entry:
            has_figures = not self.can_edit or is_testable(self.entry)
            tabs = {"design": self.can_edit, "balance": has_figures, "text": self.can_edit}
        else:
            tabs = {"cards": True, "share": self.pack is not None, "settings": self.can_edit}
            tabs["text"] = self.can_edit and self._query.get("tab") == "text"
        return [name for name, is_there in tabs.items() if is_there]

    def html(self, studio: Mapping[str, object] | None = None) -> str:
        """`studio` is for the page's scripts."""
        return rendered("page.html.j2", self.language, page=self, studio=studio or {})

    def link(self, entry: Entry | None = None, language: str = "", tab: str = "") -> str:
        language = language or (self.language if "lang" in self._query else "")
        return self.at("/", item=entry.key if entry else "", tab=tab, lang=language)

    def at(self, path: str, **query: object) -> str:
        """An address that is about this pack."""
        given = {k: v for k, v in {"pack": self._query.get("pack"), **query}.items() if v}
        return f"{path}?{urlencode(given, safe='/')}".removesuffix("?")

    @property
    def names_version(self) -> str:
        """Changes with what the forms can name."""
        names = [(entry.key, entry.title(self.language)) for entry in self.order]
        abilities = sorted(self.pack.names.abilities) if self.pack else []
        return digest(ascii((names, abilities)).encode())[:12]

    def neighbour(self, step: int) -> Entry:
        assert self.entry
        return self.order[(self.order.index(self.entry) + step) % len(self.order)]

    @cached_property
    def findings(self) -> list[Diagnostic]:
        later = self.now.check.findings if self.now.check else ()
        found = dict.fromkeys((*self.snapshot.findings, *self.gallery.findings, *later))
        own = {entry.file for entry in self.in_view}

        def position(finding: Diagnostic) -> tuple[int, bool, str, int]:
            span = finding.span or Span("")
            return _SEVERITIES.index(finding.severity), span.file not in own, span.file, span.line

        return sorted(found, key=position)

    @property
    def findings_in_view(self) -> list[Diagnostic]:
        """An error anywhere stops the pack from printing, so it shows everywhere."""
        own = {entry.file for entry in self.in_view}
        in_form = self.entry.file if self.entry and self.tab == "design" else None
        return [
            each
            for each in self.findings
            if not own or each.severity == "error" or (each.span and each.span.file in own)
            if not (each.span and each.span.file == in_form)
        ]

    def worst(self, entry: Entry) -> str:
        return next((each.severity for each in self._by_file.get(entry.file, ())), "")

    def entry_at(self, span: Span) -> Entry | None:
        return next((entry for entry in self.order if entry.file == span.file), None)

    def short(self, file: str) -> str:
        """A file's path from the pack's folder, or from beside it."""
        for pack in (self.pack, *self.pack.requirements) if self.pack else ():
            source = pack.opened.source
            if file.startswith(f"{source.label}/"):
                inside = file.removeprefix(f"{source.label}/")
                return inside if pack is self.pack else f"{source.path.name}/{inside}"
        return file.removeprefix(f"{self.live.path.as_posix()}/")

    def wording(self, version: Version) -> Wording:
        return Wording(version.pack, self.language)

    def lines(self, version: Version) -> list[Rich]:
        item, wording = version.item, self.wording(version)
        said = [_KIND_OF_ABILITY.sub("", line) for line in transcript(item, wording)]
        if isinstance(item, Scenario) and item.mission and item.mission.stone:
            rows = (
                at for at, line in enumerate(said) if line.startswith(wording.label("team-stone"))
            )
            said.insert(next(rows, len(said)), wording.label("team-stone-note"))
        if item.stand_in:
            said.append(f"{wording.label('card-stand-in')}: {wording.text(item.stand_in)}")
        return self._with_icons(said, version)

    def own_words(self, version: Version) -> list[tuple[str, list[list[Rich]]]]:
        """For each `says`: a heading, then its lines and the generated ones."""
        return [
            (each.heading, [self._with_icons(text.split("\n"), version) for text in each.texts])
            for each in comparisons(version.item, version.pack, self.language)
        ]

    def _with_icons(self, said: Sequence[str], version: Version) -> list[Rich]:
        joined = (_BEFORE_AN_ICON.sub("\N{NO-BREAK SPACE}", line) for line in said)
        return [with_icons(line, version.pack.library) for line in joined]

    def die_icons(self, version: Version) -> Mapping[str, str]:
        looks = dice_looks(with_published(version.pack.library), self.wording(version))
        return {die: die_url(look) for die, look in looks.items()}

    @cached_property
    def board(self) -> board_view.BoardView | None:
        """While it is being painted, the map shows what is there, even if that is at fault."""
        if not (self.entry and self.pack):
            return None
        item = self.pack.items_by_file.get(self.entry.file) if self.tab == "design" else None
        painted = item and Version(item, self.pack, Counter())
        viewer, others = self._query.get("from", ""), self._query.getlist("with")
        for version in filter(None, (painted, self.entry.good)):
            with suppress(KeyError):
                if drawing := board_view.map_of(version):
                    return board_view.board_view(drawing, viewer, others, self.language)
        return None

    def odds(self, version: Version) -> Odds | None:
        if not isinstance(version.item, Character):
            return None
        return self.live.matchups.of(version.item, version.pack)

    def rankings(self, version: Version) -> list[tuple[Profile, list[Ranking]]]:
        assert isinstance(version.item, Character)
        library = with_published(version.pack.library)
        return [(side, rankings(side, library)) for side in sides_of(version.item)]

    def power(self, version: Version) -> tuple[PowerProfile, list[tuple[Ranking, bool]]]:
        assert isinstance(version.item, Character)
        profile = power_profile(version.item, version.pack.library)
        return profile, power_rankings(profile)

    @cached_property
    def _by_file(self) -> Mapping[str, Sequence[Diagnostic]]:
        by_file = defaultdict(list)
        for finding in self.findings:
            by_file[finding.span.file if finding.span else ""].append(finding)
        return by_file


def rendered(template: str, language: str, **values: object) -> str:
    words = {"_": translator(language), "label": labeller(language), "fault": fault_namer(language)}
    return (
        _environment()
        .get_template(template)
        .render(words, language=language, spoken=page_language(language), **values)
    )


@cache
def _icon(name: str) -> Markup:
    """Drawn in the page, so that it takes the colour of the text around it."""
    opening = Markup('<svg class="icon" role="img" aria-label="{}"').format(name)
    return opening + Markup(icon_svg(name, "currentColor").strip().removeprefix("<svg"))


@cache
def _environment() -> Environment:
    environment = environment_for("preview")
    environment.filters |= {"percent": percent, "mean": mean, "in_words": in_words}
    environment.globals |= {"icon": _icon, "codes": all_codes(), "map_of": board_view.map_of}
    environment.globals |= {"papers": PAPERS, "backs": get_args(Backs), "say": remarks}
    # The form shows abilities in the order of their file.
    environment.policies["json.dumps_kwargs"] = {"sort_keys": False}
    environment.tests["testable"] = is_testable
    return environment
