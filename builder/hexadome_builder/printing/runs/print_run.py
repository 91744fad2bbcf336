"""A print run is one pack in one language. `build` and `check` render runs in the same way."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base import fonts
from hexadome_builder.printing.base.errors import PrintError
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.selection import Pick
from hexadome_builder.printing.cards.designer import Designer, PrintedCard
from hexadome_builder.printing.cards.render_queue import RenderQueue, Side
from hexadome_builder.printing.documents import documents
from hexadome_builder.printing.documents.layout.typesetter import Typesetter
from hexadome_builder.printing.sheets.grid import RULER
from hexadome_builder.wording import Wording


@dataclass(eq=False)
class PrintRun:
    pack: LoadedPack
    wording: Wording
    counts: dict[PrintedCard, int]
    """The copies of each card, in printing order."""
    diagnostics: list[Diagnostic]
    with_documents: bool = True
    is_repeat: bool = False
    """Only changed cards were wanted, and there are none."""
    documents: Mapping[str, bytes] = field(default_factory=dict)
    ruler: bytes = b""
    calibration: bytes = b""
    """`render_runs` sets these three, where they are needed."""

    @staticmethod
    def of(pack: LoadedPack, language: str, picks: Counter[Pick]) -> "PrintRun":
        wording = Wording(pack, language)
        designer = Designer(pack, wording)
        counts = {designer.card(*pick): count for pick, count in picks.items()}
        return PrintRun(
            pack, wording, counts, [*designer.diagnostics, *_dice_faults(pack, wording)]
        )

    @property
    def cards(self) -> list[PrintedCard]:
        return [card for card, count in self.counts.items() for _ in range(count)]

    def sides(self, with_backs: bool) -> list[Side]:
        backs = [card for card in self.counts if with_backs or card.two_sided]
        return [(card, card.front) for card in self.counts] + [(card, card.back) for card in backs]


def render_runs(
    runs: Sequence[PrintRun], queue: RenderQueue, options: PrintOptions, with_backs: bool
) -> list[Diagnostic]:
    """Renders every face and document, and says what is wrong with them."""
    found = [diagnostic for run in runs for diagnostic in run.diagnostics]
    # A die that can't be drawn, or a font that can't be read, would stop every card that has it.
    stoppers = ("missing-glyph", "bad-font")
    runs = [run for run in runs if all(fault.code not in stoppers for fault in run.diagnostics)]
    sides = [side for run in runs for side in run.sides(with_backs)]
    with queue.rendering(sides) as page_renderer:
        for run in runs:
            try:
                if run.with_documents:
                    run.documents = documents(run.pack, run.wording, options, page_renderer)
                if run.counts:
                    typesetter = Typesetter(run.pack, run.wording, options, page_renderer)
                    run.ruler = typesetter.pdf("cards/ruler.html.j2", size=RULER)
                    if options.duplex:
                        run.calibration = typesetter.pdf("cards/calibration.html.j2")
            except PrintError as error:
                found += error.diagnostics
    return deduplicated([*queue.diagnostics(sides), *found])


def deduplicated(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """The same fault is found on every card and in every language that has it."""
    return list(dict.fromkeys(diagnostics))


def _dice_faults(pack: LoadedPack, wording: Wording) -> Iterable[Diagnostic]:
    for die in pack.library.dice.values():
        if missing := fonts.missing_glyphs(wording.text(die.letter).replace("\n", "\0")):
            span = pack.locate(die, "letter")
            yield Diagnostic(
                "error", "missing-glyph", fonts.lack_of(missing), fonts.GLYPH_HELP, span
            )
