"""Paints what lies behind a face's text: frame, artwork and plates (coloured text backgrounds).

The template decides where things go. An element with the id `PLATE` or `PLATE-ANYTHING` gets that
plate painted behind it, and the artwork fills the window between `head` and `body`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from hexadome_builder.printing.base.colours import WHITE, Palette, palette_of
from hexadome_builder.printing.base.options import Box
from hexadome_builder.printing.cards import emblems
from hexadome_builder.printing.cards.faces import CardStock, Emblem, Face, Look
from hexadome_builder.printing.pdf.canvas import Canvas, Point, chamfered, corners, hexagon, polar

PICTURE = "/Picture"
SMALLEST_WINDOW = 8.0

_NOTCH = 2.2
_LEAN = 0.2
"""Plates lean as far as the title's italics."""
_ABILITY_COLOURS = {"attack": "#b8232b", "action": "#18753f", "skill": "#f5b52e"}
_MISSION_STYLES = ("target", "chevrons")
_SQUARE = 4.5


def window_of(boxes: Mapping[str, Box], width: float) -> Box:
    top = boxes["head"].bottom
    return Box(0, top, width, boxes["body"].y - top)


@dataclass(frozen=True)
class Backdrop:
    face: Face
    stock: CardStock
    boxes: Mapping[str, Box]

    @property
    def card(self) -> Box:
        return Box(0, 0, *self.stock.design_size(self.face.kind))

    @property
    def sheet(self) -> Box:
        """The card with its bleed."""
        return self.card.grown(self.stock.bleed / self.stock.scale(self.face.kind))

    @property
    def window(self) -> Box:
        return window_of(self.boxes, self.card.width)

    @property
    def art_area(self) -> Box:
        """The window, running on under the edges of the head and body, and into the bleed."""
        top, bottom = self.window.y - _NOTCH, self.window.bottom + self._overlap
        return Box(self.sheet.x, top, self.sheet.width, bottom - top)

    @property
    def _overlap(self) -> float:
        shelf = self.boxes.get("shelf") or self.boxes.get("timing")
        return shelf.height / 2 if shelf else 0

    def paint(self, canvas: Canvas, with_picture: bool) -> None:
        if not self.stock.low_ink:
            canvas.polygon(corners(self.sheet), self._palette.deep)
        if self.face.layout == "back":
            self._paint_back(canvas)
        else:
            self._paint_art(canvas, with_picture)
            self._paint_edges(canvas)
        for name, box in self.boxes.items():
            self._paint_plate(canvas, name.partition("-")[0], box)

    @property
    def _palette(self) -> Palette:
        return palette_of(self.face.look.colour, self.face.look.accent)

    def _paint_art(self, canvas: Canvas, with_picture: bool) -> None:
        area, window = self.art_area, self.window
        if with_picture:
            canvas.place(PICTURE, (area.width, 0, 0, -area.height, area.x, area.bottom))
            return
        look, palette, low_ink = self.face.look, self._palette, self.stock.low_ink
        if not low_ink:
            canvas.polygon(corners(area), palette.glow[0])
            reach = max(window.width * 0.56, window.height * 0.6)
            paint_field(canvas, area, window.centre, reach, look, palette)
        if window.height >= SMALLEST_WINDOW:
            radius = min(window.height * 0.45, window.width * 0.36)
            paint_badge(canvas, window.centre, radius, look, palette, low_ink)

    def _paint_edges(self, canvas: Canvas) -> None:
        """The head's lower edge, which steps up near its end, and the edge under the artwork."""
        sheet, low, step = self.sheet, self.window.y, self.card.width * 0.72
        edge = [
            (sheet.x, low),
            (step, low),
            (step + _NOTCH * 0.7, low - _NOTCH * 0.55),
            (sheet.right, low - _NOTCH * 0.55),
        ]
        if self.stock.low_ink:
            canvas.lines([edge], self._palette.strong, 0.3)
            return
        canvas.polygon([*edge, (sheet.right, sheet.y), (sheet.x, sheet.y)], self._palette.deep)
        bottom = self.art_area.bottom
        canvas.lines([edge, [(sheet.x, bottom), (sheet.right, bottom)]], self._palette.accent, 0.4)

    def _paint_back(self, canvas: Canvas) -> None:
        card, palette, emblem = self.card, self._palette, self.face.look.emblem
        frame = card.grown(-4)
        if not self.stock.low_ink:
            emblems.paint_field(canvas, frame, card.centre, card.height * 0.46, emblem, palette)
            # Hides the field's square corners.
            canvas.polygon(chamfered(frame.grown(1), 4.6), stroke=palette.deep, width=3.4)
        ink = palette.strong if self.stock.low_ink else palette.accent
        canvas.polygon(chamfered(frame, 4), stroke=ink, width=0.4)
        radius = min(card.width, card.height) * 0.31
        emblems.paint_badge(canvas, card.centre, radius, emblem, palette, self.stock.low_ink)

    def _paint_plate(self, canvas: Canvas, plate: str, box: Box) -> None:
        palette, low_ink = self._palette, self.stock.low_ink
        if plate == "seal" and self.face.look.seal and not low_ink:
            seal = self.face.look.seal
            emblems.paint_emblem(canvas, box.centre, box.height / 2, seal, palette, low_ink)
        plates: Mapping[str, tuple[Callable[[Box], list[Point]], str, str | None]] = {
            "panel": (partial(chamfered, cut=1.5), palette.paper, None),
            "timing": (_leaning, palette.strong, palette.accent),
            "figure": (_leaning, palette.strong, palette.accent),
            "health": (_leaning, _ABILITY_COLOURS["attack"], WHITE),
            "pool": (partial(chamfered, cut=0.9), palette.pale, None),
            "chip": (_leaning, WHITE, None),
            "letter": (_leaning, WHITE, palette.accent),
            "cost": (_leaning, _ABILITY_COLOURS["skill"], WHITE),
            "price": (_leaning, palette.pale, palette.bright),
            **{
                kind: (partial(chamfered, cut=0.7), colour, None)
                for kind, colour in _ABILITY_COLOURS.items()
            },
        }
        if plate not in plates:
            return
        shape, fill, trim = plates[plate]
        if not low_ink:
            canvas.polygon(shape(box), fill, trim, 0.15 if plate == "price" else 0.3)
        elif plate in _ABILITY_COLOURS:
            canvas.polygon(shape(box), stroke=palette.strong, width=0.35)
        elif plate not in ("chip", "panel"):
            canvas.polygon(shape(box), stroke=palette.strong, width=0.2)


def _leaning(box: Box) -> list[Point]:
    lean = min(box.height, 8) * _LEAN / 2
    return [
        (box.x + lean, box.y),
        (box.right + lean, box.y),
        (box.right - lean, box.bottom),
        (box.x - lean, box.bottom),
    ]


def paint_field(
    canvas: Canvas, area: Box, centre: Point, reach: float, look: Look, palette: Palette
) -> None:
    if not look.squared:
        emblem = Emblem("arena", "") if look.emblem.style in _MISSION_STYLES else look.emblem
        emblems.paint_field(canvas, area, centre, reach, emblem, palette)
        return
    count = int(max(area.width, area.height) / _SQUARE) + 1
    steps = [step * _SQUARE for step in range(-count, count + 1)]
    down = [[(centre[0] + step, area.y), (centre[0] + step, area.bottom)] for step in steps]
    across = [[(area.x, centre[1] + step), (area.right, centre[1] + step)] for step in steps]
    with canvas.clipped(area):
        canvas.polygon(_circle(centre, area.width + area.height), palette.glow[6])
        canvas.lines(down + across, palette.glow[-1], 0.3)


def paint_badge(
    canvas: Canvas, centre: Point, radius: float, look: Look, palette: Palette, low_ink: bool
) -> None:
    if look.emblem.style not in _MISSION_STYLES:
        emblems.paint_badge(canvas, centre, radius, look.emblem, palette, low_ink)
        return
    outline = _circle if look.squared else hexagon
    ink, trim = (palette.strong, palette.strong) if low_ink else (WHITE, palette.accent)
    width = radius / (40 if low_ink else 12)
    if not low_ink:
        canvas.polygon(outline(centre, radius), palette.deep)
    canvas.polygon(outline(centre, radius * 0.88), stroke=trim, width=width / 2)
    if look.emblem.style == "target":
        canvas.polygon(outline(centre, radius * 0.5), stroke=ink, width=width)
        arms = [[polar(centre, radius * at, 90 * n) for at in (0.32, 0.7)] for n in range(4)]
        canvas.lines(arms, ink, width)
        shapes = [outline(centre, radius * 0.15)]
    else:
        shapes = [_chevron(centre, radius, top) for top in (-0.58, -0.26, 0.06)]
    canvas.polygons(shapes, None if low_ink else ink, ink if low_ink else None, width)


def _circle(centre: Point, radius: float) -> list[Point]:
    return [polar(centre, radius, 6 * step) for step in range(60)]


def _chevron(centre: Point, radius: float, top: float) -> list[Point]:
    points = ((0, 0), (0.42, 0.26), (0.42, 0.46), (0, 0.2), (-0.42, 0.46), (-0.42, 0.26))
    return [(centre[0] + x * radius, centre[1] + (top + y) * radius) for x, y in points]
