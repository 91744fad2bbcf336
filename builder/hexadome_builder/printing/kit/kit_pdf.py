"""kit.pdf: a checklist, the rules of one game, each player's cards, and the pieces."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from math import ceil
from typing import NamedTuple

from hexadome_builder.printing.base.options import Extra
from hexadome_builder.printing.base.selection import Pick
from hexadome_builder.printing.cards.designer import PrintedCard
from hexadome_builder.printing.cards.render_queue import RenderQueue
from hexadome_builder.printing.documents.booklets import game_rules, rules_pages
from hexadome_builder.printing.documents.booklets.mission_booklets import score_sheets
from hexadome_builder.printing.documents.booklets.reference import tally
from hexadome_builder.printing.documents.layout.inventory import Token
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.pieces.board import boards
from hexadome_builder.printing.documents.pieces.panel import panels
from hexadome_builder.printing.documents.pieces.stickers import stickers
from hexadome_builder.printing.documents.pieces.tokens import tokens
from hexadome_builder.printing.kit.contents import GameContents, Missing, player_name
from hexadome_builder.printing.pdf.joining import Section, joined, page_count
from hexadome_builder.printing.pdf.pdf_builder import PdfBuilder
from hexadome_builder.printing.pdf.xobjects import RenderedPage
from hexadome_builder.printing.runs.print_run import PrintRun
from hexadome_builder.printing.sheets.grid import RULER
from hexadome_builder.printing.sheets.imposition import CardSheets
from hexadome_builder.wording.rich_text import Rich
from hexadome_engine.common.values import DieId
from hexadome_engine.effects.phrases import listing
from hexadome_engine.model.components import Board, Die
from hexadome_engine.model.items import Card

_EXTRAS = {"panel": panels, "dice": stickers, "board": boards}


class Row(NamedTuple):
    """A line of the checklist."""

    title: str
    note: str
    first: int
    last: int
    """Pages of the file."""
    sheets: int
    two_sided: bool


@dataclass(frozen=True)
class KitPdf:
    pdf: bytes
    rows: list[Row]
    sheets: int
    cut_files: Mapping[str, bytes]
    advice: list[str]


class KitMaker:
    def __init__(
        self,
        job: Job,
        game: GameContents,
        missing: Missing,
        run: PrintRun,
        queue: RenderQueue,
        extras: Collection[Extra],
    ) -> None:
        """`job` is for the whole game, and `run` has its rendered cards."""
        self._job, self._game, self._missing, self._extras = job, game, missing, extras
        self._label, self._duplex = job.wording.label, job.options.duplex
        self._owners = [player_name(job, game, player) for player in game.players]
        self._owners.append(self._label("kit-shared-cards"))
        printed: dict[Pick, PrintedCard] = {(card.kind, card.item): card for card in run.counts}
        groups = [[printed[pick] for pick in cards] for cards in missing.card_groups]
        self._cards = CardSheets(groups, job.card_options)
        self._cards_pdf = self._imposed(run, queue)
        made = {"tokens": tokens(job.with_inventory(missing))}
        made |= {name: make(job) for name, make in _EXTRAS.items() if name in extras}
        self._pieces = {name: pdf for name, pdf in made.items() if pdf}

    def whole(self) -> KitPdf:
        # The checklist gives page numbers, which depend on its own length.
        length = 1
        while True:
            sections, rows, first_card_page = self._laid_out(length)
            sheets = self._sheets(rows[-1].last)
            checklist = self._checklist(rows, sheets)
            if self._sheets(page_count(checklist)) <= self._sheets(length):
                break
            length = page_count(checklist)
        sections.insert(0, Section(self._label("kit-checklist"), checklist))
        pdf = joined(self._job.title("kit"), self._job.wording.language, sections, self._duplex)
        cut_files = self._cards.cut_files(first_card_page)
        return KitPdf(pdf, rows, sheets, cut_files, self._cards.advice())

    def _sheets(self, pages: int) -> int:
        return ceil(pages / 2) if self._duplex else pages

    def _laid_out(self, checklist_pages: int) -> tuple[list[Section], list[Row], int]:
        job, label, sides = self._job, self._label, 1 + self._duplex
        sections: list[Section] = []
        rows: list[Row] = []
        page = 1 + sides * self._sheets(checklist_pages)

        def add(name: str, pdf: bytes, is_read: bool) -> None:
            nonlocal page
            title, pages = label(f"kit-part-{name}", term=True), page_count(pdf)
            sheets = self._sheets(pages) if is_read else pages
            both = self._duplex and is_read and pages > 1
            note = label(f"kit-part-{name}")
            rows.append(Row(title, note, page, page + sheets * sides - 1, sheets, both))
            sections.append(Section(title, pdf, blank_backs=self._duplex and not is_read))
            page += sheets * sides

        scenario = self._game.lineup.scenario
        known = [each for each in self._game.items if self._missing.owns(each)]
        add("rules", game_rules.rules(job, scenario, page, known), is_read=True)
        if score_sheet := score_sheets("hexadome", job, page):
            add("score", score_sheet, is_read=True)
        first_card_page = page
        if self._cards.grids:
            rows += self._card_rows(page)
            sections.append(Section(label("kit-part-cards", term=True), self._cards_pdf))
            page += sides * len(self._cards.grids)
        for name, pdf in self._pieces.items():
            add(name, pdf, is_read=False)
        return sections, rows, first_card_page

    def _card_rows(self, page: int) -> Iterator[Row]:
        sides, grids = 1 + self._duplex, self._cards.grids
        for group, cards in enumerate(self._missing.card_groups):
            own = [n for n, grid in enumerate(grids) if any(b.group == group for b in grid.blocks)]
            if own:
                shares = any(b.group != group for n in own for b in grids[n].blocks)
                folded = self._job.options.backs == "fold"
                note = self._label("kit-part-cards", count=len(cards), shares=shares, fold=folded)
                first, last = page + own[0] * sides, page + (own[-1] + 1) * sides - 1
                yield Row(self._owners[group], note, first, last, len(own), self._duplex)

    def _imposed(self, run: PrintRun, queue: RenderQueue) -> bytes:
        if not self._cards.grids:
            return b""
        names = [
            " / ".join(self._owners[group] for group, _ in groupby(b.group for b in grid.blocks))
            for grid in self._cards.grids
        ]
        captions = self._job.pdf("captions", captions=names, size=RULER)
        builder = PdfBuilder("", self._job.wording.language)
        self._cards.add_to(builder, queue.rendered, RenderedPage(run.ruler), captions)
        return builder.to_bytes()

    def _checklist(self, rows: list[Row], sheets: int) -> bytes:
        job, game = self._job, self._game
        return job.pdf(
            "checklist",
            rows=rows,
            sheets=sheets,
            game=game,
            figures=rules_pages.arguments_of(job, game.lineup.edition),
            tally=partial(tally, job),
            players=[(self._owners[at], each.team) for at, each in enumerate(game.players)],
            from_boxes=self._from_boxes(),
            to_bring=list(self._to_bring()),
        )

    def _from_boxes(self) -> list[str]:
        """What the game needs, and this file leaves out, wholly or in part."""
        game, missing, job = self._game, self._missing, self._job
        wanted = Counter(pick for each in game.players for pick in each.cards)
        wanted.update(game.shared_cards)
        wanted -= Counter(pick for cards in missing.card_groups for pick in cards)
        kinds = Counter(kind for kind, _ in wanted.elements())
        said = [f"{self._label(f'card-deck-{kind}')} ×\u00a0{n}" for kind, n in kinds.items()]
        if figures := len(game.figures()) - len(missing.figures()):
            said.append(f"{self._label('doc-cut-standees', term=True)} ×\u00a0{figures}")
        pieces = [
            item for item in game.items if isinstance(item, Token) and not isinstance(item, Card)
        ]
        boxed = (each for each in pieces if missing.supply(each) < game.supply(each))
        said += [job.wording.text(each.name) for each in job.by_name(boxed)]
        said += [] if missing.is_base_game else [self._label("doc-cut-counters", term=True)]
        if game.lineup.scenario.mission and not missing.team_games("hexadome"):
            said.append(self._label("kit-mission-tokens"))
        return said

    def _to_bring(self) -> Iterator[Rich]:
        game, say, options = self._game, self._job.wording.say, self._job.options
        lineup = game.lineup
        if "board" not in self._extras:
            yield say("kit-bring-board", board=game.of(Board)[0].name)
        dice = self._job.wording.pool(
            tuple(DieId(die.id) for die in self._job.by_name(game.of(Die)))
        )
        count = lineup.edition.dice_per_colour
        yield say("kit-bring-dice", dice=dice, count=count, blank="dice" in self._extras)
        if "panel" not in self._extras:
            yield say("kit-bring-panels")
        if plain := game.plain_dice():
            yield say("kit-bring-plain-dice", sides=listing("and", map(str, plain)))
        # No printed back looks like those of the cards in a box.
        if self._cards.grids and (options.backs == "none" or self._missing.owned):
            yield say("kit-bring-sleeves")
        yield say("kit-bring-tools")
