"""Team play on paper: for each form of the game, a mission booklet and its score sheets."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from hexadome_builder.printing.documents.booklets.banners import Banner
from hexadome_builder.printing.documents.booklets.mission_maps import LayoutMap, layouts
from hexadome_builder.printing.documents.booklets.scenario_pages import page_of
from hexadome_builder.printing.documents.layout.inventory import ItemT
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.wording.mission_wording import MissionWording
from hexadome_builder.wording.objective_phrases import ObjectivePhrases, meaning_of
from hexadome_builder.wording.rich_text import Rich
from hexadome_engine.common.spec import walk
from hexadome_engine.effects.phrases import listing
from hexadome_engine.missions.roster import has_trait
from hexadome_engine.model.battles import Battle
from hexadome_engine.model.missions import Format, Mission, Stratagem
from hexadome_engine.model.objectives import Form, Naming, Objective, Trait, UnitFilter
from hexadome_engine.model.scenarios import Scenario


@dataclass(frozen=True)
class TraitRow:
    trait: Trait
    meaning: Rich
    characters: list[str]


@dataclass(frozen=True)
class SheetRow:
    """One way for a side to score, and the columns in which it can: rounds, or 0 for the end."""

    text: Rich
    columns: list[int]


class Contents:
    """The pack's own items of one form, and all that its missions draw on from other packs."""

    def __init__(self, job: Job, form: Form) -> None:
        self._job, self._form, library = job, form, job.library
        self.games = sorted(job.inventory.team_games(form), key=lambda g: (not g.mission, g.id))
        self.missions = [game.mission for game in self.games if game.mission]
        formats = (library.formats[game.format] for game in self.games if game.format)
        own_formats = (each for each in job.inventory.of(Format) if each.form == form)
        self.formats = list(dict.fromkeys([*formats, *own_formats]))
        objectives = [each for each in job.inventory.of(Objective) if each.form == form]
        objectives += [library.objectives[id] for each in self.missions for id in each.primaries]
        if any(mission.secondaries for mission in self.missions):
            objectives += job.inventory.secondaries(form)
        self.primaries = self._in_order(each for each in objectives if each.primary)
        self.secondaries = self._in_order(each for each in objectives if not each.primary)
        stratagems = [each for each in job.inventory.of(Stratagem) if each.form == form]
        stratagems += [library.stratagems[id] for each in self.missions for id in each.stratagems]
        self.stratagems = self._in_order(stratagems)

    def traits(self) -> list[TraitRow]:
        job, ids = self._job, list[str]()
        for item in (*self.primaries, *self.secondaries, *self.games):
            for part in walk(item):
                ids += (*part.with_, *part.without) if isinstance(part, UnitFilter) else ()
                ids += part.traits if isinstance(part, Naming) else ()
        characters = (
            job.by_name(job.inventory.playable()) if ids and self._form == "hexadome" else []
        )
        return [
            TraitRow(
                trait,
                job.wording.phrase(meaning_of(trait)),
                [job.wording.text(each.name) for each in characters if has_trait(each, trait)],
            )
            for trait in job.by_name(job.library.traits[id] for id in dict.fromkeys(ids))
        ]

    def _in_order(self, cards: Iterable[ItemT]) -> list[ItemT]:
        """As each pack prints them, the required packs first."""
        pack, wanted = self._job.pack, dict.fromkeys(cards)
        ids = [item.id for each in (*pack.requirements, pack) for item in each.items]
        return sorted(wanted, key=lambda card: ids.index(card.id))


def booklet(form: Form, job: Job) -> bytes | None:
    contents = Contents(job, form)
    if not (contents.formats or contents.primaries or contents.secondaries or contents.stratagems):
        return None
    banner = Banner(job, form == "tabletop")
    pages = [page_of(job, game) for game in contents.games]
    return banner.painted_on(
        job.pdf("missions", banner=banner, pages=pages, **mission_rules(form, job))
    )


def mission_rules(form: Form, job: Job) -> dict[str, Any]:
    """What mission-rules.html.j2 is filled with."""
    contents, words = Contents(job, form), MissionWording(job.wording, form)
    # Each mission sets its own range for holding a marker. If all agree, it is stated once.
    holding = {words.holding(mission) for mission in contents.missions if mission.markers}
    traits = contents.traits()
    return {
        "tabletop": form == "tabletop",
        "words": words,
        "contents": contents,
        "holding": list(holding) if len(holding) == 1 else [],
        "traits": traits,
        "quarters": _quarters(job, contents),
        "keywords": listing("and", (row.trait.name for row in traits)),
    }


def _quarters(job: Job, contents: Contents) -> list[LayoutMap]:
    """Large maps of the quarters, if the missions share a board and an objective counts them."""
    scenarios = [game for game in contents.games if isinstance(game, Scenario) and game.mission]
    rules = (rule for each in contents.primaries + contents.secondaries for rule in each.scoring)
    if len({each.board for each in scenarios}) == 1 and any(r.count == "quarters" for r in rules):
        return list(layouts(job, replace(scenarios[0], mission=Mission())))
    return []


def score_sheets(form: Form, job: Job, first_page: int = 1) -> bytes | None:
    contents = Contents(job, form)
    games = [game for game in contents.games if game.mission]
    if not games:
        return None
    return job.pdf(
        "score-sheets",
        first_page=first_page,
        tabletop=form == "tabletop",
        words=MissionWording(job.wording, form),
        games=games,
        secondaries=contents.secondaries,
        rows=partial(_sheet_rows, job, form),
    )


def _sheet_rows(job: Job, form: Form, game: Scenario | Battle, mission: Mission) -> list[SheetRow]:
    wording, phrases = job.wording, ObjectivePhrases(form, job.library.traits)
    rounds, rows = range(1, game.rounds + 1), []
    for objective in (job.library.objectives[id] for id in mission.primaries):
        for rule in objective.scoring:
            due = [0] if rule.when == "game-ends" else rounds
            columns = [n for n in due if not n or rule.holds_in(n, game.rounds)]
            text = wording.phrase(listing("sentences", phrases.rule(rule, objective)))
            rows.append(SheetRow(text, columns))
    if isinstance(game, Scenario):
        for own, (points, deed) in zip(game.scoring, wording.scenario(game).scoring, strict=True):
            columns = [n for n in rounds if not own.rounds or own.rounds.covers(n)]
            rows.append(SheetRow(wording.say("reminder", name=points, text=deed), columns))
    return rows
