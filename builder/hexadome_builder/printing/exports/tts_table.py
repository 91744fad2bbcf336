"""Tabletop Simulator: a whole table as one saved object, from the artwork that is printed."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from math import ceil
from random import Random
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageOps

from hexadome_builder.common.diagnostics import errors_in
from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.colours import channels
from hexadome_builder.printing.base.errors import PrintError
from hexadome_builder.printing.base.options import POINTS_PER_MM, Size
from hexadome_builder.printing.base.selection import Pick
from hexadome_builder.printing.cards.render_queue import RenderQueue
from hexadome_builder.printing.documents.booklets import game_rules
from hexadome_builder.printing.documents.layout.artwork import Artwork, face_pages
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.layout.packing import Piece
from hexadome_builder.printing.documents.pieces import board, panel, stickers, tokens
from hexadome_builder.printing.documents.pieces.shapes import SIDE_COLOURS
from hexadome_builder.printing.exports.tabletop_simulator import (
    Assets,
    Json,
    card_objects,
    deck,
    transform,
)
from hexadome_builder.printing.runs.print_run import PrintRun
from hexadome_builder.wording.rich_text import Words, plain
from hexadome_engine.common.values import DIE_SIDES, Coord
from hexadome_engine.geometry.hexes import grid_of
from hexadome_engine.model.components import Die
from hexadome_engine.model.scenarios import Scenario

_BOARD = 26.0
"""The side of the board's square, in the game's units. A tile of scale 1 is 2 across."""
_CARD = Size(2.2, 3.1)
"""A card of scale 1."""
_WING, _GAP = 14.0, 0.4
"""The width beside the board that each side has."""
_BOARD_PIXELS, _PIECE_PIXELS_PER_MM, _DIE_CELL = 3000, 12, 340
_NUMBERED_DICE = (4, 8, 10, 12, 20)
_SHUFFLE_ONCE = (
    'function onLoad(state) if state == "" then self.shuffle() end end\n'
    'function onSave() return "shuffled" end'
)


class Pile(NamedTuple):
    name: str
    cards: Sequence[Pick]
    side: int | None = None
    is_secret: bool = False
    """It lies face down, and is shuffled when the table is first loaded."""


def table_objects(
    job: Job, scenario: Scenario, piles: Sequence[Pile], assets: Assets
) -> list[Json]:
    """The objects of a table for the job's inventory. Their pictures are added to `assets`."""
    table = _Table(job, scenario, assets)
    table.add_cards(piles)
    table.add_figures()
    table.add_tokens()
    table.add_dice()
    pdf = assets.add(game_rules.rules(job, scenario), "rules", ".pdf")
    rules = _object("Custom_PDF", job.wording.label("kit-part-rules", term=True), 1.5)
    rules["CustomPDF"] = {"PDFUrl": pdf, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    table.put(rules, Size(5, 7), side=0)
    return table.objects


class _Shelf:
    """Fills a strip of the table with rows, from the far left."""

    def __init__(self, left: float, top: float, width: float) -> None:
        self._left, self._right = left, left + width
        self._x, self._top, self._bottom = left, top, top

    def take(self, size: Size) -> tuple[float, float]:
        if self._x > self._left and self._x + size.width > self._right:
            self._x, self._top = self._left, self._bottom - _GAP
        x, self._x = self._x, self._x + size.width + _GAP
        self._bottom = min(self._bottom, self._top - size.height)
        return x + size.width / 2, self._top - size.height / 2


class _Table:
    def __init__(self, job: Job, scenario: Scenario, assets: Assets) -> None:
        self._job, self._scenario, self._assets = job, scenario, assets
        edge, far = _BOARD / 2 + _GAP, _BOARD / 2 + 4
        self._wings = [_Shelf(-edge - _WING, far, _WING), _Shelf(edge, far, _WING)]
        self._supply = _Shelf(-edge + _GAP, far + 0.4, _BOARD)
        self._front = _Shelf(-edge + _GAP, -edge, _BOARD)
        arena = job.library.boards[scenario.board]
        face = board.board_face(job, arena)
        self._per_mm = _BOARD / max(face.size)
        self._reach = _BOARD / max(maps.extent(arena, 1))
        (picture,) = self._pictures([face], _BOARD_PIXELS / max(face.size))
        square = ImageOps.pad(picture, (max(picture.size),) * 2, color=maps.PAPER)
        tile = self._tile(job.wording.text(arena.name), square, square, _BOARD / 2)
        # Snap points are in the tile's own measure, and the hexes are alike under a half turn.
        points = ((2 * n / _BOARD for n in self._at(coord)) for coord in grid_of(arena).coords)
        tile["AttachedSnapPoints"] = [
            {"Position": {"x": round(x, 4), "y": 0.1, "z": round(z, 4)}} for x, z in points
        ]
        self.objects = [{**tile, "Locked": True}]

    def put(self, thing: Json, size: Size, side: int | None = None) -> None:
        shelf = self._front if side is None else self._wings[side]
        self._set_down(thing, *shelf.take(size))

    def add_cards(self, piles: Sequence[Pile]) -> None:
        job = self._job
        run = PrintRun.of(
            job.pack, job.wording.language, Counter(p for e in piles for p in e.cards)
        )
        queue, sides = RenderQueue(job.card_options), run.sides(with_backs=True)
        with queue.rendering(sides):
            pass
        if errors := errors_in([*run.diagnostics, *queue.diagnostics(sides)]):
            raise PrintError(errors)
        objects = card_objects(list(run.counts), queue, job.card_options, self._assets)
        by_pick = {(card.kind, card.item): each for card, each in objects.items()}
        for pile in (each for each in piles if each.cards):
            cards = [by_pick[pick] for pick in pile.cards]
            scale = cards[0]["Transform"]["scaleX"]
            if pile.is_secret:
                Random(pile.name).shuffle(cards)
            stack = deck(pile.name, cards, transform(scale=scale, face_down=pile.is_secret))
            if pile.is_secret and cards[1:]:
                stack["LuaScript"] = _SHUFFLE_ONCE
            self.put(stack, Size(_CARD.width * scale, _CARD.height * scale), pile.side)

    def add_figures(self) -> None:
        job, figures = self._job, self._job.inventory.figures()
        faces = {each: tokens.standee_face(job, *each) for each in dict.fromkeys(figures)}
        pictures = dict(zip(faces, self._pictures(list(faces.values())), strict=True))
        assert job.inventory.edition
        panels = [panel.panel_face(job, side, job.inventory.edition.team_size) for side in (0, 1)]
        for side, picture in enumerate(self._pictures(panels, 6)):
            standees = []
            for figure in (each for each in figures if each[1] == side):
                url = self._assets.add_picture(pictures[figure], "standee")
                standee = _object("Figurine_Custom", job.wording.text(figure[0].name), self._reach)
                standee["CustomImage"] = {"ImageURL": url, "ImageSecondaryURL": url}
                standees.append(standee | _tinted(SIDE_COLOURS[side]))
            bag = _object("Bag", job.wording.label("doc-cut-standees", term=True), 0.7)
            self.put(
                {**bag, **_tinted(SIDE_COLOURS[side]), "ContainedObjects": standees},
                Size(2, 2),
                side,
            )
            # It is as large beside the cards as on paper.
            size = Size(*(mm * _CARD.height / 88 for mm in panels[side].size))
            name = job.wording.label("doc-panel")
            self.put(self._tile(name, picture, picture, size.height / 2), size, side)

    def add_tokens(self) -> None:
        job, scenario = self._job, self._scenario
        groups = tokens.token_groups(job)
        pieces = list(dict.fromkeys(each for group in groups for each in group.pieces))
        faces = [face for piece in pieces for face in (piece.front, piece.back or piece.front)]
        pictures = dict(zip(faces, self._pictures(faces), strict=True))
        tiles: dict[object, Json] = {}
        for piece in pieces:
            name, (width, height) = _name_of(piece), piece.front.size
            is_hex = 1.1 < width / height < 1.2
            front, back = (
                ImageOps.fit(image, (image.height,) * 2) if is_hex else image
                for image in (pictures[piece.front], pictures[piece.back or piece.front])
            )
            tile = self._tile(name, front, back, height * self._per_mm / 2, is_round=is_hex)
            if piece.back and _name_of(Piece(piece.back)).startswith("?"):
                # It lies face down, and its tooltip would give it away.
                tile = {**tile, "Nickname": "", "Transform": tile["Transform"] | {"rotZ": 180}}
            tiles[piece.front.item or name] = tile
            bag = {**_object("Infinite_Bag", name, 0.45), "ContainedObjects": [tile]}
            self._set_down(bag, *self._supply.take(Size(1.3, 1.3)))
        starts: list[tuple[object, Coord]] = [
            (job.library.terrain[id], at) for id, hexes in scenario.terrain.items() for at in hexes
        ]
        if scenario.scoring_zone:
            zone = job.library.boards[scenario.board].zones[scenario.scoring_zone.starts]
            starts.append((job.wording.label("doc-token-scoring"), zone.centre))
        markers = scenario.mission.markers if scenario.mission else ()
        starts += [(str(number), at) for number, at in enumerate(markers, 1)]
        stacked = Counter[Coord]()
        for key, at in starts:
            stacked[at] += 1
            self._set_down(tiles[key], *self._at(at), height=1 + 0.3 * stacked[at])

    def add_dice(self) -> None:
        job, edition = self._job, self._job.inventory.edition
        assert edition
        dice = [self._die(die) for die in job.by_name(job.inventory.of(Die))]
        for side in range(len(self._wings)):
            for die in (each for each in dice for _ in range(edition.dice_per_colour)):
                self.put(die, Size(1, 1), side)
        for sides in job.inventory.plain_dice():
            self.put(self._numbered(f"D{sides}", [str(n) for n in range(1, sides + 1)]), Size(1, 1))

    def _die(self, die: Die) -> Json:
        job, name = self._job, self._job.wording.text(die.name)
        if DIE_SIDES % len(die.faces):
            faces = [plain(job.wording.pool(face)) or "–" for face in die.faces]
            return self._numbered(name, faces) | _tinted(die.colour)
        # The game's template is three cells by three, and has the faces in the lower six.
        sheet = Image.new("RGB", (3 * _DIE_CELL,) * 2, die.colour)
        drawn = self._pictures([stickers.sticker(job, die, face) for face in die.faces], 20)
        for cell, picture in enumerate(drawn * (DIE_SIDES // len(drawn)), 3):
            face = ImageOps.crop(picture, ceil(picture.width * 0.055))
            inset = (_DIE_CELL - face.width) // 2
            sheet.paste(face, (cell % 3 * _DIE_CELL + inset, cell // 3 * _DIE_CELL + inset))
        url = self._assets.add_picture(sheet, "die")
        image = {"ImageURL": url, "ImageSecondaryURL": "", "CustomDice": {"Type": 1}}
        return {**_object("Custom_Dice", name), "CustomImage": image}

    def _numbered(self, name: str, faces: Sequence[str]) -> Json:
        """One of the game's own dice, which says in its tooltip what each number stands for."""
        sides = min(n for n in (DIE_SIDES, *_NUMBERED_DICE) if n >= len(faces))
        again = self._job.wording.label("kit-roll-again")
        meanings = enumerate([*faces, *[again] * (sides - len(faces))], 1)
        key = "\n".join(f"{n}: {face}" for n, face in meanings if face != str(n))
        # The game reads square brackets as formatting.
        return {
            **_object(f"Die_{sides}", name),
            "Description": key.replace("[", "(").replace("]", ")"),
        }

    def _tile(
        self, name: str, front: Image.Image, back: Image.Image, scale: float, is_round: bool = False
    ) -> Json:
        tile = _object("Custom_Tile", name, scale)
        tile["Transform"]["scaleY"] = 1
        shape = {
            "Type": 2 if is_round else 0,
            "Thickness": 0.1,
            "Stackable": False,
            "Stretch": True,
        }
        urls = [self._assets.add_picture(image, "tile") for image in (front, back)]
        image = {"ImageURL": urls[0], "ImageSecondaryURL": urls[1], "CustomTile": shape}
        return {**tile, "CustomImage": image}

    def _at(self, coord: Coord) -> tuple[float, float]:
        """Down the picture is towards the near edge of the table."""
        x, y = maps.centre(coord, self._reach)
        return x, -y

    def _set_down(self, thing: Json, x: float, z: float, height: float = 1.5) -> None:
        place = {"posX": round(x, 3), "posY": height, "posZ": round(z, 3)}
        self.objects.append({**thing, "Transform": thing["Transform"] | place})

    def _pictures(
        self, faces: Sequence[Artwork], per_mm: float = _PIECE_PIXELS_PER_MM
    ) -> list[Image.Image]:
        if not faces:
            return []
        with closing(pypdfium2.PdfDocument(face_pages(self._job, faces))) as document:
            scale = per_mm / POINTS_PER_MM
            return [page.render(scale=scale).to_pil().convert("RGB") for page in document]


def _object(kind: str, name: str, scale: float = 1) -> Json:
    placed = {**transform(scale=round(scale, 3)), "scaleY": round(scale, 3)}
    return {"Name": kind, "Nickname": name, "Transform": placed, **_tinted(maps.PAPER)}


def _tinted(colour: str) -> Json:
    return {"ColorDiffuse": {c: round(n, 3) for c, n in zip("rgb", channels(colour), strict=True)}}


def _name_of(piece: Piece) -> str:
    """A counter's figure and name. A state's figure and a track's numbers are left out."""
    labels = piece.front.labels
    labels = labels[:1] if piece.back or labels[2:] else labels
    words = (run.text for each in labels for run in each.text if isinstance(run, Words))
    return " ".join(filter(None, words))
