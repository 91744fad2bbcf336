"""Times `hexadome build` against protograf, and on ten times the cards.

python tests/benchmarks/build_speed.py [CARDS [FOLDER]]

With a folder, the decks and both programs' PDFs are left there to look at.
"""

import csv
import html
import math
import shutil
import sys
import tempfile
from pathlib import Path

import decks
import pypdfium2
from measuring import (
    COST_HEADINGS,
    HEXADOME,
    ROOT,
    Cost,
    compile_sources,
    machine,
    measure,
    middle,
    print_headings,
    print_row,
    verdict,
)

from hexadome_builder.packs import load_packs
from hexadome_builder.printing.base import icons
from hexadome_builder.printing.cards.designer import dice_looks
from hexadome_builder.wording import Wording
from hexadome_builder.wording.rich_text import Icon, Words, plain

CARDS = 520
RUNS = 3
PEER_PYTHON = ROOT / "build/protograf/bin/python"
PEER_SCRIPT = Path(__file__).with_name("protograf_deck.py")


class Ours:
    def __init__(self, folder: Path, cards: int) -> None:
        self._folder, self._cards = folder, cards
        self.pack = folder / decks.PACK
        decks.write_deck(self.pack, cards)

    def cold(self) -> Cost:
        for name in ("cache", "dist"):
            shutil.rmtree(self._folder / name, ignore_errors=True)
        command = (*HEXADOME, "build", self.pack, "--strict")
        cost = measure(command, self._folder, HEXADOME_CACHE=self._folder / "cache")
        _check_output(self._folder / "dist" / decks.PACK / "en/cards.pdf", self._cards)
        return cost


class Peer:
    def __init__(self, folder: Path, pack: Path, cards: int) -> None:
        self._folder, self._cards = folder, cards
        folder.mkdir()
        shutil.copy(PEER_SCRIPT, folder)
        rows = list(self._worded(pack))
        self._write(rows[:1])
        self._run()  # So that no timed run includes its first look at the computer's fonts.
        self._write(rows)

    def cold(self) -> Cost:
        cost = self._run()
        _check_output(self._folder / "cards.pdf", self._cards)
        return cost

    def _run(self) -> Cost:
        return measure((PEER_PYTHON, PEER_SCRIPT.name), self._folder, HOME=self._folder)

    def _write(self, rows) -> None:
        with (self._folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("title", "timing", "rules", "flavor", "footer"), *rows])

    def _worded(self, folder: Path):
        (pack,) = load_packs([folder]).packs
        wording = Wording(pack)
        dice = dice_looks(pack.library, wording)
        for tactic in pack.items:
            text = wording.tactic(tactic)
            rules = "".join(self._html(run, dice) for line in text.lines for run in line.text)
            footer = f"Standard   Benchmark {tactic.number}"
            yield text.name, plain(text.timing), rules, wording.text(tactic.flavor), footer

    def _html(self, run, dice) -> str:
        if isinstance(run, Words):
            return ("<b>{}</b>" if run.style == "name" else "{}").format(html.escape(run.text))
        file = self._folder / f"{plain((run,)).strip('[]')}.svg"
        if not file.exists():
            is_icon = isinstance(run, Icon)
            svg = icons.icon_svg(run.name) if is_icon else icons.die_svg(dice[run.die])
            file.write_text(svg, encoding="utf-8")
        return f'<img src="{file.name}" height=8>'


def _check_output(path: Path, cards: int) -> None:
    """A run that printed something else would prove nothing."""
    pdf = pypdfium2.PdfDocument(path.read_bytes())
    last_page = pdf[len(pdf) - 1].get_textpage().get_text_range()
    if len(pdf) != math.ceil(cards / 9) or f"T{cards}" not in last_page:
        sys.exit(f"{path} should have {cards} cards, nine to a sheet, and end with T{cards}.")


def compare(folder: Path, cards: int) -> None:
    ours = Ours(folder / "hexadome", cards)
    peer = Peer(folder / "protograf", ours.pack, cards) if PEER_PYTHON.exists() else None
    # They take turns, so that a machine that slows down slows them all.
    turns = [(ours.cold(), peer and peer.cold()) for _ in range(RUNS)]
    cold, theirs = (runs[0] and middle(runs) for runs in zip(*turns, strict=True))
    large = Ours(folder / "large", cards * 10).cold()

    print_headings(f"Work ({machine()})", *COST_HEADINGS)
    print_row(f"protograf, {cards} cards", *(theirs.cells if theirs else ["not installed"] * 4))
    print_row(f"Cold build, {cards} cards", *cold.cells)
    print_row(f"Cold build, {cards * 10:,} cards", *large.cells)
    print()
    print_headings("Ratio", "Measured", "Target", "Verdict")
    for name, figure, most in (
        ("Cold build to protograf, wall time", theirs and cold.wall / theirs.wall, 0.45),
        ("Cold build's peak MB a process", cold.megabytes, 300),
        ("Ten times the cards, wall time", large.wall / cold.wall, 11),
    ):
        if figure:
            print_row(name, f"{figure:.3g}", f"at most {most:.3g}", verdict(figure <= most))


if __name__ == "__main__":
    compile_sources()
    with tempfile.TemporaryDirectory() as scratch:
        kept = Path(sys.argv[2] if sys.argv[2:] else scratch).resolve()
        compare(kept, int(sys.argv[1]) if sys.argv[1:] else CARDS)
