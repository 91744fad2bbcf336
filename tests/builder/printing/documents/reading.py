"""Packs to print, and ways to read a PDF as a player would."""

from collections.abc import Mapping
from pathlib import Path

import pypdfium2
from PIL import Image

from hexadome_builder.packs import LoadedPack, load_packs
from hexadome_builder.printing.base.options import POINTS_PER_MM, Box, PrintOptions
from hexadome_builder.printing.documents import MAKERS
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.wording import Wording

LONG_NAME = "Archduchess Wilhelmina of the Outer Rings"
ODD_NAME = "<b>{{ 7*7 }} & co"

FAN_PACK = {
    "pack.yaml": "{format: 1, id: fan, name: Fan Pack, requires: [core], colour: '#7A2E8E'}",
    "states/soaked.yaml": "{name: Soaked, red: {passive: [modify: {attribute: speed, by: -3}]}}",
    "states/odd.yaml": f"{{name: '{ODD_NAME}', red: {{passive: [deny-cover: {{who: self}}]}}}}",
    "terrain/crate.yaml": "{name: Crate, obstacle: true, stops-sight: true}",
    "minions/drone.yaml": "{name: Drone, health: 1, defense: [black]}",
    "dice/violet.yaml": """
        name: Violet
        letter: V
        colour: '#7A2E8E'
        faces: [[success], [], [block, block, special, special, success], [], [], [], [special], []]
    """,
    "characters/duchess.yaml": f"""
        name: {LONG_NAME}
        number: F1
        initiative: 5
        speed: 4
        energy: 5
        health: 3
        defense: [green]
        brawn: [blue]
        agility: [violet]
        actions:
          glare:
            name: Glare
            stand-in: The photo was blurred.
            cost: 1
            dice: [yellow]
            range: 1-3
            on-success: [impose: {{who: target, state: dazzled}}]
        skills:
          poise: {{name: Poise, unscripted: She never trips.}}
    """,
    "scenarios/docks.yaml": """
        name: The Docks
        flavor: Mind the cargo.
        board: hexadome
        terrain: {crate: [[1, 1], [2, 2]], barrier: [[-1, -1]]}
        scoring: [{points: 4, count: frags, is: each}]
        rules:
          slippery: {name: Slippery, passive: [modify: {attribute: speed, by: -1}]}
    """,
}


def write_pack(folder: Path, files: Mapping[str, str]) -> LoadedPack:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    loaded = load_packs([folder])
    assert not loaded.packs[0].broken, loaded.diagnostics
    return loaded.packs[0]


def printed(name: str, pack: LoadedPack, language: str = "en", **options: object) -> "Document":
    return Document(MAKERS[name](Job(pack, Wording(pack, language), PrintOptions(**options))))


class Document:
    """Pages count from 0, and lengths are millimetres from the top left."""

    def __init__(self, data: bytes) -> None:
        self.data, self.pdf = data, pypdfium2.PdfDocument(data)
        self.pages = [" ".join(p.get_textpage().get_text_range().split()) for p in self.pdf]
        self.text = " ".join(self.pages)

    def size(self, page: int) -> tuple[float, ...]:
        return tuple(length / POINTS_PER_MM for length in self.pdf[page].get_size())

    def bookmarks(self) -> dict[str, int]:
        return {m.get_title().strip(): m.get_dest().get_index() for m in self.pdf.get_toc()}

    def find(self, page: int, words: str) -> list[Box]:
        text, height = self.pdf[page].get_textpage(), self.size(page)[1]
        search, boxes = text.search(words, match_case=True), []
        while match := search.get_next():
            letters = [text.get_charbox(match[0] + at) for at in (0, match[1] - 1)]
            xs = [box[side] / POINTS_PER_MM for box in letters for side in (0, 2)]
            ys = [height - box[side] / POINTS_PER_MM for box in letters for side in (1, 3)]
            boxes.append(Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))
        return boxes

    def picture(self, page: int, per_mm: float) -> Image.Image:
        return self.pdf[page].render(scale=per_mm / POINTS_PER_MM).to_pil().convert("RGB")

    def ink(self) -> float:
        """The share of the darkest page that is covered, if all its ink were solid black."""
        pictures = (self.picture(page, 1).convert("L") for page in range(len(self.pages)))
        return max(1 - sum(each.tobytes()) / 255 / len(each.tobytes()) for each in pictures)
