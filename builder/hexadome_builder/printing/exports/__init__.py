"""Cards for print shops, virtual tables and other programs."""

from pathlib import Path

from hexadome_builder.printing.exports.corpus import write_corpus
from hexadome_builder.printing.exports.files import write_json
from hexadome_builder.printing.options import PrintOptions
from hexadome_builder.printing.press import Press
from hexadome_builder.printing.runs import Run

__all__ = ["write_cards", "write_corpus", "write_json"]


def write_cards(run: Run, press: Press, options: PrintOptions, folder: Path, target: Path) -> None:
    """Writes into `folder` the exports that show cards. They will end up in `target`."""
    if not options.exports_faces:
        return
    # Imported late: most builds have no use for a rasteriser.
    from hexadome_builder.printing.exports import singles, tabletop

    if "png" in options.exports:
        singles.write_pngs(run, press, options, folder / "png")
    if "pdf" in options.exports:
        singles.write_pdfs(run, press, options, folder)
    if "tts" in options.exports:
        tabletop.write_decks(run, press, options, folder / "tts", target / "tts")
