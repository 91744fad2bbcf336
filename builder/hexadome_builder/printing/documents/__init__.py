"""The documents that are printed beside a pack's cards."""

from collections.abc import Callable, Mapping
from functools import partial

from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base.errors import PrintError
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.documents.booklets.mission_booklets import booklet, score_sheets
from hexadome_builder.printing.documents.booklets.reference import reference, scenario_sheets
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.pieces.board import boards
from hexadome_builder.printing.documents.pieces.panel import panels
from hexadome_builder.printing.documents.pieces.stickers import stickers
from hexadome_builder.printing.documents.pieces.tokens import tokens
from hexadome_builder.printing.documents.tutorial.learn_to_play import learn_to_play
from hexadome_builder.printing.pdf.renderer import PageRenderer, render_pages
from hexadome_builder.wording import Wording

MAKERS: Mapping[str, Callable[[Job], bytes | None]] = {
    "reference.pdf": reference,
    "learn-to-play.pdf": learn_to_play,
    "scenarios.pdf": scenario_sheets,
    "missions.pdf": partial(booklet, "hexadome"),
    "score-sheets.pdf": partial(score_sheets, "hexadome"),
    "missions-tabletop.pdf": partial(booklet, "tabletop"),
    "score-sheets-tabletop.pdf": partial(score_sheets, "tabletop"),
    "tokens.pdf": tokens,
    "panel.pdf": panels,
    "stickers.pdf": stickers,
    "board.pdf": boards,
}
"""Each gives None when the pack has nothing for its document."""


def documents(
    pack: LoadedPack,
    wording: Wording,
    options: PrintOptions,
    page_renderer: PageRenderer = render_pages,
) -> Mapping[str, bytes]:
    """Each document by its file name. Raises `PrintError` with the faults of all of them."""
    job = Job(pack, wording, options, page_renderer)
    made: dict[str, bytes] = {}
    faults: list[Diagnostic] = []
    for name, make in MAKERS.items():
        try:
            if pdf := make(job):
                made[name] = pdf
        except PrintError as error:
            faults += error.diagnostics
    if faults:
        raise PrintError(dict.fromkeys(faults))
    return made
