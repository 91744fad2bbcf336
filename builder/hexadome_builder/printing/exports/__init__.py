"""Cards for print shops, virtual tables and other programs."""

from dataclasses import replace
from pathlib import Path

from hexadome_builder.common.diagnostics import errors_in
from hexadome_builder.printing.base.errors import PrintError
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.cards.render_queue import Press
from hexadome_builder.printing.exports.corpus import write_corpus
from hexadome_builder.printing.exports.files import write_json
from hexadome_builder.printing.exports.shops import ORDER_FILE, order_text, products_for
from hexadome_builder.printing.proofs.runs import Run

__all__ = ["write_cards", "write_corpus", "write_json"]


def write_cards(run: Run, press: Press, options: PrintOptions, folder: Path, target: Path) -> None:
    """Writes into `folder` the exports that show cards. They will end up in `target`."""
    if not options.exports_faces:
        return
    # Imported late: most builds have no use for a rasteriser.
    from hexadome_builder.printing.exports import singles, tabletop

    if "tts" in options.exports:
        tabletop.write_decks(run, press, options, folder / "tts", target / "tts")
    if options.shop != "none" and {"png", "pdf"} & set(options.exports):
        products = products_for(dict.fromkeys(card.kind for card in run.counts), options)
        (folder / ORDER_FILE).write_bytes(order_text(products, options.shop).encode())
        options = replace(options, sizes={kind: one.size for kind, one in products.items()})
        press = _rendered_anew(run, options)
    if "png" in options.exports:
        singles.write_pngs(run, press, options, folder / "png")
    if "pdf" in options.exports:
        singles.write_pdfs(run, press, options, folder)


def _rendered_anew(run: Run, options: PrintOptions) -> Press:
    """The cards are laid out to fill a shop's products, and keep their own size on the sheets."""
    press, sides = Press(options), run.sides(with_backs=True)
    with press.rendering(sides):
        pass
    if errors := errors_in(press.diagnostics(sides)):
        raise PrintError(errors)
    return press
