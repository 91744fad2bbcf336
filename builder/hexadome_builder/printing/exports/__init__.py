"""Cards for print shops, virtual tables and other programs."""

from dataclasses import replace
from pathlib import Path

from hexadome_builder.common.diagnostics import errors_in
from hexadome_builder.printing.base.errors import PrintError
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.cards.render_queue import RenderQueue
from hexadome_builder.printing.exports.card_json import write_corpus
from hexadome_builder.printing.exports.file_names import write_json
from hexadome_builder.printing.exports.shops import ORDER_FILE, order_text, products_for
from hexadome_builder.printing.runs.print_run import PrintRun

__all__ = ["write_cards", "write_corpus", "write_json"]


def write_cards(
    run: PrintRun, queue: RenderQueue, options: PrintOptions, folder: Path, target: Path
) -> None:
    """Writes into `folder` the exports that show cards. They will end up in `target`."""
    if not options.exports_faces:
        return
    # Imported late: most builds have no use for a rasteriser.
    from hexadome_builder.printing.exports import single_cards, tabletop_simulator

    if "tts" in options.exports:
        tabletop_simulator.write_decks(run, queue, options, folder / "tts", target / "tts")
    if options.shop != "none" and {"png", "pdf"} & set(options.exports):
        products = products_for(dict.fromkeys(card.kind for card in run.counts), options)
        (folder / ORDER_FILE).write_bytes(order_text(products, options.shop).encode())
        options = replace(options, sizes={kind: one.size for kind, one in products.items()})
        queue = _render_again(run, options)
    if "png" in options.exports:
        single_cards.write_pngs(run, queue, options, folder / "png")
    if "pdf" in options.exports:
        single_cards.write_pdfs(run, queue, options, folder)


def _render_again(run: PrintRun, options: PrintOptions) -> RenderQueue:
    """The cards are laid out to fill a shop's products, and keep their own size on the sheets."""
    queue, sides = RenderQueue(options), run.sides(with_backs=True)
    with queue.rendering(sides):
        pass
    if errors := errors_in(queue.diagnostics(sides)):
        raise PrintError(errors)
    return queue
