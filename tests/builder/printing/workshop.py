"""A small pack to edit and print, and ways to measure what comes out."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pikepdf
import pypdfium2
from PIL import Image, ImageChops

from hexadome_builder.packs import LoadedPack, load_packs
from hexadome_builder.printing.base.options import POINTS_PER_MM, Box, PrintOptions
from hexadome_builder.printing.base.selection import Selection
from hexadome_builder.printing.building import Build, build

PROFILE = "{initiative: 5, speed: 4, energy: 5, health: 3, defense: [green], brawn: [], agility: []"
PACK = {
    "pack.yaml": "{format: 1, id: fan, name: Fan Pack}",
    "dice/green.yaml": "{name: Green, letter: G, colour: '#00A040', faces: [[block], []]}",
    "characters/vex.yaml": PROFILE + ", name: Vex, number: F1, colour: '#C02020'}",
}


def tactic(name: str, number: str, more: str = "") -> str:
    return f"name: {name}\nnumber: {number}\nwhen: before-my-roll\n{more or ADD_A_DIE}"


ADD_A_DIE = "do: [add: {dice: [green]}]\n"


class Workshop:
    """The pack stands alone, so that it loads in a few milliseconds."""

    def __init__(self, folder: Path, cache: Path) -> None:
        self.pack, self.out, self.cache = folder / "fan", folder / "out", cache
        self.folder = self.out / "fan" / "en"
        for path, text in PACK.items():
            self.write(path, text)
        self.write("tactics/feint.yaml", tactic("Feint", "F2") + "character: vex\n")
        self.write("tactics/brace.yaml", tactic("Brace", "F3") + "copies: 3\n")

    def write(self, path: str, content: str | bytes) -> None:
        file = self.pack / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)

    def load(self) -> LoadedPack:
        loaded = load_packs([self.pack])
        assert not loaded.packs[0].broken, loaded.diagnostics
        return loaded.packs[0]

    def build(self, selection: Selection | None = None, **options: object) -> Build:
        chosen = PrintOptions(**{"cache": self.cache, **options})
        return build([self.load()], ["en"], self.out, chosen, selection or Selection())

    def print(self, selection: Selection | None = None, **options: object) -> "Printout":
        assert self.build(selection, **options).diagnostics == []
        return Printout(self.folder)

    def snapshot(self) -> dict[Path, bytes]:
        files = (path for path in self.out.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in files}


@dataclass(frozen=True)
class Placed:
    id: str
    kind: str
    face: str
    page: int
    box: Box


class Printout:
    def __init__(self, folder: Path) -> None:
        self.bytes = (folder / "cards.pdf").read_bytes()
        self.pdf = pypdfium2.PdfDocument(self.bytes)
        self.cards = [
            Placed(card["id"], card["kind"], card["face"], card["page"], Box(*card["box"]))
            for card in json.loads((folder / "manifest.json").read_bytes())["cards"]
        ]

    def fronts(self) -> list[tuple[str, str]]:
        return [(card.kind, card.id) for card in self.cards if card.face == "front"]

    def find(self, id: str, face: str = "front") -> Placed:
        return next(card for card in self.cards if (card.id, card.face) == (id, face))

    def paper(self, page: int) -> tuple[float, ...]:
        return tuple(length / POINTS_PER_MM for length in self.pdf[page - 1].get_size())

    def text(self, card: Placed) -> str:
        box, height = card.box, self.paper(card.page)[1]
        bounds = (box.x, height - box.bottom, box.right, height - box.y)
        page = self.pdf[card.page - 1].get_textpage()
        return " ".join(page.get_text_bounded(*(mm * POINTS_PER_MM for mm in bounds)).split())

    def picture(self, page: int, box: Box | None = None, per_mm: float = 4) -> Image.Image:
        width, height = self.paper(page)
        box = box or Box(0, 0, width, height)
        crop = (box.x, height - box.bottom, width - box.right, box.y)
        bitmap = self.pdf[page - 1].render(
            scale=per_mm / POINTS_PER_MM, crop=[mm * POINTS_PER_MM for mm in crop]
        )
        return bitmap.to_pil().convert("RGB")

    def inked(self, page: int, within: Box | None = None, per_mm: float = 10) -> Box | None:
        """The bounds of whatever is not white paper."""
        picture = self.picture(page, within, per_mm).convert("L")
        found = ImageChops.invert(picture).point(lambda ink: 255 * (ink > 60)).getbbox()
        if not found:
            return None
        left, top, right, bottom = (pixels / per_mm for pixels in found)
        x, y = within[:2] if within else (0, 0)
        return Box(x + left, y + top, right - left, bottom - top)


def type_sizes(pdf: Path) -> Iterator[float]:
    """The size in points at which each piece of text is printed."""

    def within(holder: pikepdf.Object, scale: float) -> Iterator[float]:
        saved = []
        for operands, operator in pikepdf.parse_content_stream(holder, "q Q cm Tf Do"):
            match str(operator):
                case "q":
                    saved.append(scale)
                case "Q":
                    scale = saved.pop()
                case "cm":
                    scale *= abs(complex(float(operands[0]), float(operands[1])))
                case "Tf":
                    yield float(operands[1]) * scale
                case "Do" if (form := holder.Resources.XObject[operands[0]]).Subtype == "/Form":
                    yield from within(form, scale)

    with pikepdf.open(pdf) as document:
        for page in document.pages:
            yield from within(page.obj, 1)
