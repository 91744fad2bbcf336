"""Counters for damage and the score, and the tokens that lie on hexes."""

from math import sqrt

from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.colours import WHITE, palette_of
from hexadome_builder.printing.base.glyphs import glyph_of
from hexadome_builder.printing.base.options import Box
from hexadome_builder.printing.documents.layout.artwork import SMALLEST, Artwork, Label, fits, label
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.layout.packing import Piece
from hexadome_builder.printing.documents.pieces.shapes import (
    SIDE_COLOURS,
    flat_hexagon,
    paint_cutout,
    paint_tile,
    text_colour_on,
)
from hexadome_builder.printing.pdf.canvas import Canvas
from hexadome_builder.wording.rich_text import Icon, Rich, Words
from hexadome_engine.model.components import Terrain
from hexadome_engine.model.items import Item
from hexadome_engine.model.scenarios import Scenario

COUNTER = 16.5
HEX_SHARE = 0.9
"""How much of a hex its token covers."""

_LEAST_WITH_RINGS = 20


def counters(job: Job) -> list[Piece]:
    say = job.wording.label
    damage, point = say("doc-token-damage"), say("doc-token-points")
    kinds: list[tuple[int, str, Rich, str]] = [
        (27, "#d8402f", (Words("1"), Icon("damage")), damage),
        (12, "#6e1420", (Words("3"), Icon("damage")), damage),
        (12, "#ffe08a", (Words("1"),), say("doc-token-point")),
        (5, "#e9a21b", (Words("3"),), point),
        (10, "#2b3644", (Icon("attack"),), say("doc-token-frag")),
        (5, "#6b4bb0", (Icon("skill"),), say("doc-token-reminder")),
        (1, "#1b8fd0", (Icon("initiative"),), say("doc-round")),
    ]
    pieces = []
    for copies, fill, figure, name in kinds:
        pieces += [Piece(counter(job, fill, figure, name))] * copies
    return [*pieces, Piece(_underdog(job))]


def hex_tokens(job: Job) -> list[Piece]:
    """Those with one face first, since a row is as tall as its tallest."""
    pieces = []
    if job.inventory.is_base_game:
        pieces += _zone_markers(job)
    for terrain in job.by_name(job.inventory.of(Terrain)):
        if terrain.fades or not terrain.face_down:
            pieces += [_terrain_token(job, terrain)] * job.inventory.supply(terrain)
    return sorted(pieces, key=lambda piece: piece.back is not None)


def face_down_tokens(job: Job) -> list[Piece]:
    """A set for each side, all with one back, which says only whose they are."""
    faces, say = [], job.wording.label
    for terrain in job.by_name(job.inventory.of(Terrain)):
        if terrain.face_down:
            decoys, supply = job.inventory.decoys(terrain), job.inventory.supply(terrain)
            faces += [_terrain_token(job, terrain).front] * supply
            faces += [_hex_face(job, say("doc-token-decoy"), WHITE)] * decoys * supply
    backs = [
        _hex_face(job, f"? {'I' * side}", colour) for side, colour in enumerate(SIDE_COLOURS, 1)
    ]
    return [Piece(face, back) for back in backs for face in faces]


def counter(job: Job, fill: str, figure: Rich, name: str) -> Artwork:
    ink, trim = text_colour_on(fill, job.low_ink), _trim(fill)
    labels = [
        Label(Box(1.5, 1.9, COUNTER - 3, 8), figure, 19, "title", ink),
        label(Box(1.5, 9.8, COUNTER - 3, 5), name, 7, ink=ink),
    ]
    box = Box(0, 0, COUNTER, COUNTER)
    return Artwork(
        box.size, labels, lambda canvas: paint_tile(canvas, box, fill, trim, job.low_ink)
    )


def _underdog(job: Job) -> Artwork:
    box, fill = Box(0, 0, 3 * COUNTER, COUNTER), job.palette.deep
    name = job.wording.label("doc-token-underdog")
    return Artwork(
        box.size,
        [label(box.grown(-2.5), name, 24, "title", text_colour_on(fill, job.low_ink))],
        lambda canvas: paint_tile(canvas, box, fill, maps.SCORING, job.low_ink),
    )


def _zone_markers(job: Job) -> list[Piece]:
    zoned = [(s, s.scoring_zone) for s in job.inventory.of(Scenario) if s.scoring_zone]
    burning = [job.library.boards[scenario.board] for scenario, zone in zoned if zone.burns]
    scoring = _hex_face(job, job.wording.label("doc-token-scoring"), maps.SCORING, rings=2)
    burnt = _hex_face(job, job.wording.label("doc-token-burnt"), "#4a2a22")
    most_burnt = max((len(board.zones) for board in burning), default=0)
    return [Piece(scoring)] * bool(zoned) + [Piece(burnt)] * most_burnt


def _terrain_token(job: Job, terrain: Terrain) -> Piece:
    name = job.wording.text(terrain.name)
    if terrain.blocked:
        return Piece(_hex_face(job, name, "#2b3644", terrain, rings=2))
    if terrain.obstacle:
        return Piece(_hex_face(job, name, "#c4561d", terrain, rings=3))
    if not terrain.fades:
        return Piece(_hex_face(job, name, maps.GROUND, terrain))
    faded = _hex_face(job, name, "#e6e9ee", terrain, dashed=True)
    return Piece(_hex_face(job, name, "#566273", terrain), faded)


def _hex_face(
    job: Job, name: str, fill: str, item: Item | None = None, rings: int = 1, dashed: bool = False
) -> Artwork:
    height = job.options.hex_size * HEX_SHARE
    box = Box(0, 0, height * 2 / sqrt(3), height)
    if height < _LEAST_WITH_RINGS:
        rings = 1
    inner = 0.96 - 0.06 * rings
    width = box.width * inner * 0.76
    room = Box(box.centre[0] - width / 2, height * 0.27, width, height * 0.46)
    ink = text_colour_on(fill, job.low_ink)

    def paint(canvas: Canvas) -> None:
        paint_cutout(canvas, flat_hexagon(box), fill, job.low_ink)
        for ring in range(rings):
            points = flat_hexagon(box, 0.92 - 0.06 * ring)
            line = ink if job.low_ink else _trim(fill)
            canvas.lines([[*points, points[0]]], line, 0.35, dash=1 if dashed else 0)

    picture = None
    # A token too small for both keeps its name.
    lower = Box(box.centre[0] - width * 0.44, height * 0.58, width * 0.88, height * 0.24)
    if item and (glyph := glyph_of(item)) and fits(name, lower.size, "text", SMALLEST):
        size, room = height * 0.4, lower
        picture = glyph.url(ink), Box(box.centre[0] - size / 2, height * 0.17, size, size)
    labels = [label(room, name, height * (0.34 if picture else 0.46), "title", ink)]
    return Artwork(box.size, labels, paint, item, picture)


def _trim(fill: str) -> str:
    palette = palette_of(fill)
    return palette.bright if text_colour_on(fill, False) == "#ffffff" else palette.strong
