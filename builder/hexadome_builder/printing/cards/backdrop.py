"""Paints what lies behind a face's text: frame, artwork and plates (coloured text backgrounds).

The template decides where things go. An element with the id `PLATE` or `PLATE-ANYTHING` gets the
theme's plate of that name painted behind it. The artwork fills the window between `head` and
`body`, and a portrait's stands clear of `side`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from hexadome_builder.printing.base.colours import INK
from hexadome_builder.printing.base.glyphs import Glyph
from hexadome_builder.printing.base.options import Box
from hexadome_builder.printing.cards import emblems, scenery
from hexadome_builder.printing.cards.faces import CardStock, Face
from hexadome_builder.printing.cards.pictures import Window
from hexadome_builder.printing.cards.themes import Plate, Style, style_of
from hexadome_builder.printing.pdf.canvas import Canvas, chamfered, corners

if TYPE_CHECKING:
    from PIL import Image

SMALLEST_WINDOW = 8.0

_NOTCH = 1.3
_INSET = 3.2
_FROM_THE_LEFT = ("stat", "dice")
"""These plates run off a portrait's left edge."""


def window_of(boxes: Mapping[str, Box], width: float) -> Box:
    top = boxes["head"].bottom if "head" in boxes else 0
    return Box(0, top, width, boxes["body"].y - top)


@dataclass(frozen=True)
class Backdrop:
    face: Face
    stock: CardStock
    boxes: Mapping[str, Box]
    resource_for: Callable[["Image.Image"], str]
    """Adds a picture to the face's resources, and gives its name there."""

    @cached_property
    def style(self) -> Style:
        look = self.face.look
        return style_of(look.theme, look.colour, look.accent, self.stock.low_ink)

    @cached_property
    def card(self) -> Box:
        return Box(0, 0, *self.stock.design_size(self.face.kind))

    @cached_property
    def sheet(self) -> Box:
        """The card with its bleed."""
        return self.card.grown(self.stock.bleed / self.stock.scale(self.face.kind))

    @cached_property
    def window(self) -> Window:
        card, sheet = self.card, self.sheet
        if self.face.layout == "back":
            return Window(sheet, card, card.grown(-6), full_length=True)
        stage = window_of(self.boxes, card.width)
        # The artwork runs on behind the upper half of the plates below it.
        shelf = next(
            (self.boxes[id] for id in ("shelf", "timing", "name") if id in self.boxes), None
        )
        bottom = shelf.centre[1] if shelf else stage.bottom
        if side := self.boxes.get("side"):
            area = sheet._replace(height=bottom - sheet.y)
            stage = Box(side.right + 0.5, 2, card.width - side.right - 3, stage.bottom - 2)
            return Window(area, card._replace(height=bottom), stage)
        if self.style.window:
            top = stage.y - 3 * ("head" in self.style.plates)
            area = seen = Box(_INSET, top, card.width - 2 * _INSET, bottom - top)
            stage = stage._replace(x=area.x, width=area.width)
        else:
            seen = Box(0, stage.y - _NOTCH, card.width, bottom - stage.y + _NOTCH)
            area = seen._replace(x=sheet.x, width=sheet.width)
        return Window(area, seen, stage, full_length=self.face.layout == "poster")

    def paint(self, canvas: Canvas, picture: "Image.Image | None") -> None:
        """The picture is of the window's whole area."""
        if self.style.frame:
            canvas.polygon(corners(self.sheet), self.style.frame)
        if self.face.layout == "back":
            self._paint_back(canvas, picture)
            return
        is_framed = self.style.window and "side" not in self.boxes
        if self.style.window and is_framed:
            if self.window.stage.height >= SMALLEST_WINDOW / 2:
                with canvas.clipped(self.style.window.shape(self.window.area)):
                    self._paint_art(canvas, picture)
                _paint_plate(canvas, self.style.window, self.window.area)
        else:
            self._paint_art(canvas, picture)
            self._paint_edges(canvas)
        for name, box in self.boxes.items():
            self._paint_behind(canvas, name.partition("-")[0], box)

    def _paint_art(self, canvas: Canvas, picture: "Image.Image | None") -> None:
        window, look = self.window, self.face.look
        if picture is None or picture.mode == "RGBA":
            scenery.paint_backdrop(canvas, window.area, window.stage, look, self.style)
        if picture:
            self._place(canvas, picture, window.area)
        elif window.stage.height >= SMALLEST_WINDOW:

            def place_glyph(glyph: Glyph, ink: str, box: Box) -> None:
                width, height = box.width * min(glyph.aspect, 1), box.height / max(glyph.aspect, 1)
                x, y = box.centre
                at = Box(x - width / 2, y - height / 2, width, height)
                self._place(canvas, glyph.image(ink), at)

            scenery.paint_emblems(canvas, window.stage, look, self.style, place_glyph)

    def _place(self, canvas: Canvas, picture: "Image.Image", box: Box) -> None:
        canvas.place(self.resource_for(picture), (box.width, 0, 0, -box.height, box.x, box.bottom))

    def _paint_edges(self, canvas: Canvas) -> None:
        """The edge under the artwork, and the head, whose lower edge steps up near its end."""
        sheet, style, bottom = self.sheet, self.style, self.window.area.bottom
        if style.backdrop:
            line = style.window or Plate(corners, None, style.trim, 0.4)
            under = [(sheet.x, bottom), (sheet.right, bottom)]
            canvas.lines([under], line.edge or style.trim, line.width)
        if "head" not in self.boxes:
            return
        low, step = self.boxes["head"].bottom, self.card.width * 0.72
        edge = [
            (sheet.x, low),
            (step, low),
            (step + 1.5, low - _NOTCH),
            (sheet.right, low - _NOTCH),
        ]
        if fill := style.plates["head"].fill:
            top = [(sheet.right, sheet.y), (sheet.x, sheet.y)]
            canvas.polygon([*edge, *top], style.frame)
            edge = [(x, y - 0.9) for x, y in edge]
            canvas.polygon([*edge, *top], fill)
        canvas.lines([edge], style.trim, 0.3)

    def _paint_back(self, canvas: Canvas, picture: "Image.Image | None") -> None:
        card, style, look = self.card, self.style, self.face.look
        if picture is None or picture.mode == "RGBA":
            frame = chamfered(card.grown(-4), 4)
            with canvas.clipped(frame):
                scenery.paint_backdrop(canvas, card, card, look, style)
            canvas.polygon(frame, stroke=style.trim, width=0.5)
        if picture:
            self._place(canvas, picture, self.window.area)
        else:
            radius = min(card.size) * 0.31
            scenery.paint_badge(
                canvas, card.centre, radius, look, style.palette, not style.backdrop
            )

    def _paint_behind(self, canvas: Canvas, name: str, box: Box) -> None:
        style, seal = self.style, self.face.look.seal
        if name == "seal" and seal:
            emblems.paint_seal(canvas, box.centre, box.height / 2, seal, style.highlight())
        if name not in style.plates or (name == "head" and not style.window):
            return
        if name == "head":
            box = Box(_INSET - 0.4, _INSET, box.width - 2 * _INSET + 0.4, box.height - _INSET - 0.8)
        elif name in _FROM_THE_LEFT:
            box = box._replace(x=self.sheet.x - 2, width=box.right - self.sheet.x + 2)
        _paint_plate(canvas, style.plates[name], box)


def _paint_plate(canvas: Canvas, plate: Plate, box: Box) -> None:
    if plate.shadow:
        canvas.polygon(
            plate.shape(box._replace(x=box.x + plate.shadow, y=box.y + plate.shadow)), INK
        )
    if plate.surround:
        canvas.polygon(plate.shape(box), stroke=plate.surround, width=1.3)
    canvas.polygon(plate.shape(box), plate.fill, plate.edge, plate.width)
