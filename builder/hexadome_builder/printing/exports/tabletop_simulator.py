"""Tabletop Simulator: sheets of cards, and the saved object that deals them as decks."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, groupby
from pathlib import Path
from typing import Any

from PIL import Image

from hexadome_builder.common.cache import digest
from hexadome_builder.printing.base.options import CARD_SIZES, PrintOptions, Size
from hexadome_builder.printing.cards.designer import PrintedCard
from hexadome_builder.printing.cards.faces import Face
from hexadome_builder.printing.cards.render_queue import RenderQueue
from hexadome_builder.printing.exports.file_names import write_json
from hexadome_builder.printing.exports.raster import picture_of
from hexadome_builder.printing.runs.print_run import PrintRun

_MOST_COLUMNS, _MOST_ROWS = 10, 7
_MOST_PIXELS = 4096
_MOST_DPI = 300
_CARDS_ON_A_SHEET = _MOST_COLUMNS * _MOST_ROWS - 1
"""The last cell of a sheet is what other players see of a card in a hand."""
_DECK_NUMBERS = range(10_000, 10_000_000)
"""Higher than the game's own deck numbers. A card's id, 100 times this, must fit in 32 bits."""

Json = dict[str, Any]


def write_decks(
    run: PrintRun, queue: RenderQueue, options: PrintOptions, folder: Path, target: Path
) -> None:
    folder.mkdir()
    # The game finds a local picture only by its whole path, which it writes without escapes.
    local = f"file:///{target.resolve()}{os.sep}"
    base = f"{options.tts_url.rstrip('/')}/" if options.tts_url else local
    sheets = _Sheets(queue, options, folder, base)
    title = run.wording.text(run.pack.manifest.name)
    numbers = count(1)
    objects = []
    for place, (kind, group) in enumerate(groupby(run.counts, key=lambda card: card.kind)):
        cards = list(group)
        size = options.size_of(kind)
        scale = round(size.height / CARD_SIZES["tactic"].height, 3)
        transform = _transform(place * 4, scale)
        dealt: list[Json] = []
        for start in range(0, len(cards), _CARDS_ON_A_SHEET):
            on_sheet = cards[start : start + _CARDS_ON_A_SHEET]
            entry = sheets.write(on_sheet, f"{kind}-{next(numbers)}")
            number = _deck_number(entry)
            sheet = {str(number): entry}
            for cell, card in enumerate(on_sheet):
                one: Json = {"Name": "Card", "Nickname": card.front.name, "Transform": transform}
                one |= {"CardID": number * 100 + cell, "CustomDeck": sheet}
                dealt += [one] * run.counts[card]
        name = f"{title}: {run.wording.label(f'card-deck-{kind}')}"
        objects.append(_deck(name, dealt, transform))
    write_json(
        folder / f"{run.pack.manifest.id}.json", {"SaveName": title, "ObjectStates": objects}
    )


def _deck_number(sheet: Json) -> int:
    """A deck keeps one sheet under each number, and players mix the decks of several packs."""
    pictures = digest(f"{sheet['FaceURL']} {sheet['BackURL']}".encode(errors="surrogatepass"))
    return _DECK_NUMBERS[int(pictures, 16) % len(_DECK_NUMBERS)]


def _deck(name: str, cards: Sequence[Json], transform: Json) -> Json:
    if len(cards) == 1:
        # Tabletop Simulator can't load a deck of one.
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": name,
        "Transform": transform,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {id: sheet for card in cards for id, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _transform(x: float, scale: float) -> Json:
    position = {"posX": x, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    return {**position, "scaleX": scale, "scaleY": 1, "scaleZ": scale}


@dataclass(frozen=True)
class _Sheets:
    queue: RenderQueue
    options: PrintOptions
    folder: Path
    base_url: str

    def write(self, cards: Sequence[PrintedCard], name: str) -> Json:
        """Writes the pictures, and gives the entry that describes them."""
        size = self.options.size_of(cards[0].kind)
        columns, rows = _shape(len(cards) + 1, size)
        shared_back = cards[0].back.layout == "back"
        hidden = cards[0].back if shared_back else None
        fronts = self._sheet([card.front for card in cards], hidden, columns, rows)
        if shared_back:
            backs = self._sheet([cards[0].back], None, 1, 1)
        else:
            backs = self._sheet([card.back for card in cards], None, columns, rows)
        return {
            "FaceURL": self._save(fronts, f"{name}-faces"),
            "BackURL": self._save(backs, f"{name}-backs"),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": not shared_back,
        }

    def _sheet(
        self, faces: Sequence[Face], hidden: Face | None, columns: int, rows: int
    ) -> Image.Image:
        size = self.options.size_of(faces[0].kind)
        per_mm = min(_pixels_per_mm(size, columns, rows), _MOST_DPI / 25.4)
        width, height = int(size.width * per_mm), int(size.height * per_mm)
        sheet = Image.new("RGB", (width * columns, height * rows))
        cells = dict(enumerate(faces)) | ({columns * rows - 1: hidden} if hidden else {})
        for cell, face in cells.items():
            image = picture_of(self.queue.rendered(face), size, (width, height), per_mm * 25.4)
            sheet.paste(image, (cell % columns * width, cell // columns * height))
        return sheet

    def _save(self, image: Image.Image, name: str) -> str:
        # Tabletop Simulator keeps a picture by its address for ever, so new cards need a new one.
        file = f"{name}-{digest(image.tobytes())[:8]}.png"
        image.save(self.folder / file, compress_level=3)
        return f"{self.base_url}{file}"


def _shape(cells: int, card: Size) -> tuple[int, int]:
    """The columns and rows, at least two of each, that give the sharpest cards."""
    shapes = [(wide, max(2, math.ceil(cells / wide))) for wide in range(2, _MOST_COLUMNS + 1)]
    possible = [shape for shape in shapes if shape[1] <= _MOST_ROWS]
    return max(possible, key=lambda shape: _pixels_per_mm(card, *shape))


def _pixels_per_mm(card: Size, columns: int, rows: int) -> float:
    return min(_MOST_PIXELS // columns / card.width, _MOST_PIXELS // rows / card.height)
