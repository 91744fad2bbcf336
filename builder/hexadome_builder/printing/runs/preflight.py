"""The checks that need a pack to be laid out."""

from collections.abc import Sequence

from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base.errors import MissingPango
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.selection import Selection, named_items, picks
from hexadome_builder.printing.cards.batches import faults_without_pango
from hexadome_builder.printing.cards.render_queue import RenderQueue
from hexadome_builder.printing.pdf import renderer
from hexadome_builder.printing.runs.print_run import PrintRun, deduplicated, render_runs


def print_checks(
    pack: LoadedPack, languages: Sequence[str], options: PrintOptions
) -> list[Diagnostic]:
    """Finds text that overflows, letters that the fonts lack and pictures that can't be used.

    The pack must have loaded without errors. Without Pango, a note says that fit was not checked.
    """
    ((_, items),) = named_items([pack], Selection())
    runs = [PrintRun.of(pack, language, picks(pack, items, Selection())) for language in languages]
    for run in runs:
        run.with_documents = items is None
    queue = RenderQueue(options)
    try:
        renderer.require_pango()
    except MissingPango as error:
        found = [diagnostic for run in runs for diagnostic in run.diagnostics]
        for card, face in (side for run in runs for side in run.sides(with_backs=False)):
            faults = faults_without_pango(queue.request(card, face))
            found += [card.diagnose(face, fault) for fault in faults]
        message = "The checks that text fits its card were skipped."
        return deduplicated([*found, Diagnostic("note", "fit-skipped", message, str(error))])
    return render_runs(runs, queue, options, with_backs=True)
