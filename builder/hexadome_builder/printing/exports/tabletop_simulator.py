"""Tabletop Simulator: sheets of cards, and the saved object that deals them as decks."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import count, groupby
from pathlib import Path
from typing import Any

from PIL import Image

from hexadome_builder.common.cache import digest
from hexadome_builder.printing.base.options import CARD_SIZES, PrintOptions, Size
from hexadome_builder.printing.cards.designer import PrintedCard
from hexadome_builder.printing.cards.faces import Face
from hexadome_builder.printing.cards.render_queue import RenderQueue
from hexadome_builder.printing.exports.file_names import json_bytes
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


class Assets:
    """The files of a saved object, and the addresses at which the game will find them."""

    def __init__(self, hosted_at: str, folder: Path) -> None:
        # The game finds a local picture only by its whole path, which it writes without escapes.
        local = f"file:///{folder.resolve()}{os.sep}"
        self._base = f"{hosted_at.rstrip('/')}/" if hosted_at else local
        self.files: dict[str, bytes] = {}

    def add(self, data: bytes, name: str, suffix: str) -> str:
        # The game keeps a file by its address for ever, so new contents need a new one.
        file = f"{name}-{digest(data)[:8]}{suffix}"
        self.files[file] = data
        return f"{self._base}{file}"

    def add_picture(self, image: Image.Image, name: str) -> str:
        stream = BytesIO()
        image.save(stream, "PNG", compress_level=3)
        return self.add(stream.getvalue(), name, ".png")

    def add_save(self, name: str, title: str, objects: Sequence[Json]) -> None:
        self.files[f"{name}.json"] = json_bytes({"SaveName": title, "ObjectStates": objects})


def write_decks(
    run: PrintRun, queue: RenderQueue, options: PrintOptions, folder: Path, target: Path
) -> None:
    assets, title = Assets(options.tts_url, target), run.wording.text(run.pack.manifest.name)
    cards, decks = card_objects(list(run.counts), queue, options, assets), []
    for place, (kind, group) in enumerate(groupby(run.cards, key=lambda card: card.kind)):
        dealt = [cards[card] for card in group]
        name = f"{title}: {run.wording.label(f'card-deck-{kind}')}"
        decks.append(deck(name, dealt, {**dealt[0]["Transform"], "posX": place * 4}))
    assets.add_save(run.pack.manifest.id, title, decks)
    folder.mkdir()
    for file, data in assets.files.items():
        (folder / file).write_bytes(data)


def card_objects(
    cards: Sequence[PrintedCard], queue: RenderQueue, options: PrintOptions, assets: Assets
) -> dict[PrintedCard, Json]:
    sheets, numbers, objects = _Sheets(queue, options, assets), count(1), {}
    for kind in dict.fromkeys(card.kind for card in cards):
        alike = [card for card in cards if card.kind == kind]
        scale = round(options.size_of(kind).height / CARD_SIZES["tactic"].height, 3)
        for start in range(0, len(alike), _CARDS_ON_A_SHEET):
            on_sheet = alike[start : start + _CARDS_ON_A_SHEET]
            entry = sheets.write(on_sheet, f"{kind}-{next(numbers)}")
            number = _deck_number(entry)
            for cell, card in enumerate(on_sheet):
                objects[card] = {
                    "Name": "Card",
                    "Nickname": card.front.name,
                    "Transform": transform(scale, face_down=True),
                    "CardID": number * 100 + cell,
                    "CustomDeck": {str(number): entry},
                }
    return objects


def _deck_number(sheet: Json) -> int:
    """A deck keeps one sheet under each number, and players mix the decks of several packs."""
    pictures = digest(f"{sheet['FaceURL']} {sheet['BackURL']}".encode(errors="surrogatepass"))
    return _DECK_NUMBERS[int(pictures, 16) % len(_DECK_NUMBERS)]


def deck(name: str, cards: Sequence[Json], placed: Json) -> Json:
    if len(cards) == 1:
        # Tabletop Simulator can't load a deck of one.
        return {**cards[0], "Transform": placed}
    return {
        "Name": "DeckCustom",
        "Nickname": name,
        "Transform": placed,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {id: sheet for card in cards for id, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def transform(scale: float, face_down: bool = False) -> Json:
    position = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 * face_down}
    return {**position, "scaleX": scale, "scaleY": 1, "scaleZ": scale}


@dataclass(frozen=True)
class _Sheets:
    queue: RenderQueue
    options: PrintOptions
    assets: Assets

    def write(self, cards: Sequence[PrintedCard], name: str) -> Json:
        """Adds the pictures, and gives the entry that describes them."""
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
            "FaceURL": self.assets.add_picture(fronts, f"{name}-faces"),
            "BackURL": self.assets.add_picture(backs, f"{name}-backs"),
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


def _shape(cells: int, card: Size) -> tuple[int, int]:
    """The columns and rows, at least two of each, that give the sharpest cards."""
    shapes = [(wide, max(2, math.ceil(cells / wide))) for wide in range(2, _MOST_COLUMNS + 1)]
    possible = [shape for shape in shapes if shape[1] <= _MOST_ROWS]
    return max(possible, key=lambda shape: _pixels_per_mm(card, *shape))


def _pixels_per_mm(card: Size, columns: int, rows: int) -> float:
    return min(_MOST_PIXELS // columns / card.width, _MOST_PIXELS // rows / card.height)
