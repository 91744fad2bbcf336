"""The board in a recorded example: where everyone stands, and numbered arrows for what they did."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import dist

from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.colours import ink_on
from hexadome_builder.printing.base.options import Box
from hexadome_builder.printing.documents.layout import drawings
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.pieces.shapes import SIDE_COLOURS
from hexadome_builder.printing.documents.tutorial.narration import Step
from hexadome_builder.printing.documents.tutorial.recording import Recording, Snapshot, Standing
from hexadome_engine.common.values import Coord
from hexadome_engine.geometry.hexes import distance
from hexadome_engine.model.components import Terrain
from hexadome_engine.state.pieces import Piece

_AIM = "#c4162a"
_DASHED = 'stroke-dasharray="5 5"'
_LEAST_VIEW = 11 * maps.SIZE
_DISC = 0.72 * maps.SIZE

Table = Mapping[Piece, Standing]


def initials(job: Job, game: Recording) -> dict[Piece, str]:
    """Two letters for each character, different from the others'."""
    marks: dict[Piece, str] = {}
    for piece in game.characters:
        words = job.wording.text(piece.item.name).split()
        first, *rest = [letter for letter in words[-1] if letter.isalnum()] or ["?"]
        choices = (first.upper() + each.lower() for each in (*rest, *"123456789"))
        marks[piece] = next(mark for mark in choices if mark not in marks.values())
    return marks


def whole_board(job: Job, game: Recording, now: Snapshot) -> str:
    figures = _figures(job, game, now.pieces)
    return drawings.board_picture(_map(job, game, now), job.low_ink, over=figures)


def close_up(job: Job, game: Recording, before: Snapshot, steps: Mapping[int, Step]) -> str:
    """Where the steps leave everyone, with the scoring zone in view to steer by."""
    arrows: list[str] = []
    numbers: list[str] = []
    seen = [game.library.boards[game.scenario.board].zones[before.scoring_zone or ""].centre]
    table, fallen = before.pieces, {}
    for number, step in steps.items():
        is_numbered = False
        for now in step.snapshots:
            if now.entry.kind == "frag":
                victim = game.named(now.entry.piece)
                fallen[victim] = table[victim]
            if route := _route(game, table, now):
                arrows.append(_arrow(route, now.entry.kind))
                numbers += [] if is_numbered else [_number(route, number)]
                seen += route
                is_numbered = True
            table = now.pieces
    xs, ys = zip(*map(maps.centre, seen), strict=True)
    width = max(max(xs) - min(xs) + 4 * maps.SIZE, _LEAST_VIEW)
    height = max(max(ys) - min(ys) + 3 * maps.SIZE, width * 0.5)
    left, top = (max(xs) + min(xs) - width) / 2, (max(ys) + min(ys) - height) / 2
    view = Box(left, top, width, height).grown(maps.SIZE)
    centres = {at: maps.centre(at) for at in game.grid.coords}
    shown = [
        at for at, (x, y) in centres.items() if view.x < x < view.right and view.y < y < view.bottom
    ]
    drawing = replace(_map(job, game, before), only_hexes=shown)
    shapes = [
        *maps.board_shapes(drawing),
        *drawings.blocked_marks([at for at in drawing.board.blocked if at in shown], job.low_ink),
        *arrows,
        *_figures(job, game, table),
        *_figures(job, game, fallen, are_fallen=True),
        *numbers,
    ]
    return drawings.address(shapes, (left, top, width, height), job.low_ink)


def _map(job: Job, game: Recording, now: Snapshot) -> maps.Map:
    terrain = {
        standing.at: piece.item
        for piece, standing in now.pieces.items()
        if isinstance(piece.item, Terrain) and standing.at
    }
    board = maps.scenario_map(job.library, game.scenario)
    return replace(board, terrain=terrain, scoring_zone=now.scoring_zone)


def _figures(job: Job, game: Recording, table: Table, are_fallen: bool = False) -> Iterator[str]:
    for piece, mark in initials(job, game).items():
        if piece in table and (at := table[piece].at):
            x, y = maps.centre(at)
            fill = maps.PAPER if are_fallen else SIDE_COLOURS[piece.side or 0]
            yield _disc((x, y), _DISC, fill)
            yield maps.text((x, y + 5.2), mark, 15, ink_on(fill), bold=True)
            if are_fallen:
                cross = [[(x - 12, y - 12 * s), (x + 12, y + 12 * s)] for s in (1, -1)]
                yield maps.lines(cross, _AIM, 1.6)


def _route(game: Recording, table: Table, now: Snapshot) -> list[Coord]:
    """The hexes that an entry's arrow joins; none if it has no arrow."""
    entry = now.entry
    if entry.kind not in ("action", "disengaging", "walked", "displaced", "placed"):
        return []
    piece = game.named(entry.piece)
    start, end = table[piece].at, now.pieces[piece].at
    if entry.kind in ("action", "disengaging"):
        # Obstacles share a name, so an action on one has no arrow.
        target = game.named(entry.other) if entry.other else None
        end = table[target].at if target and target.kind == "character" else None
    if start is None or end is None or start == end:
        return []
    if entry.kind in ("walked", "displaced"):
        return _path(game, table, piece, end, keeps_clear=entry.kind == "walked")
    return [start, end]


def _path(
    game: Recording, table: Table, piece: Piece, end: Coord, keeps_clear: bool
) -> list[Coord]:
    """A shortest way over free hexes. A walk doesn't pass an enemy, which would call for a roll."""
    grid, start = game.grid, table[piece].at
    assert start
    closed = {*game.library.boards[game.scenario.board].blocked, *(s.at for s in table.values())}
    enemies = [s.at for each, s in table.items() if s.at and each.is_enemy_of(piece.side)]
    paths = deque([[start]])
    while (path := paths.popleft())[-1] != end:
        if not (keeps_clear and path[1:] and any(distance(path[-1], at) == 1 for at in enemies)):
            around = [grid.coords[index] for index in grid.neighbours[grid.index[path[-1]]]]
            paths += [[*path, at] for at in around if at not in closed]
            closed.update(around)
    return path


def _arrow(route: Sequence[Coord], kind: str) -> str:
    points = [maps.centre(at) for at in route]
    (x1, y1), (x2, y2), length = points[-2], points[-1], dist(*points[-2:])
    dx, dy = (x2 - x1) / length, (y2 - y1) / length
    x, y = x2 - dx * _DISC * 0.9, y2 - dy * _DISC * 0.9
    head = [
        (x - 8 * dx - 5 * dy, y - 8 * dy + 5 * dx),
        (x, y),
        (x - 8 * dx + 5 * dy, y - 8 * dy - 5 * dx),
    ]
    is_aim = kind in ("action", "disengaging")
    ink, dash = _AIM if is_aim else maps.INK, _DASHED if is_aim else ""
    start = "" if is_aim else _disc(points[0], 3.5, maps.PAPER)
    return (
        maps.lines([[*points[:-1], (x, y)]], ink, 2.2, dash) + maps.lines([head], ink, 2.2) + start
    )


def _number(route: Sequence[Coord], number: int) -> str:
    half = (len(route) - 1) // 2
    (x1, y1), (x2, y2) = maps.centre(route[half]), maps.centre(route[half + 1])
    # Beside the arrow, and to alternate sides, as two steps may share a line.
    aside = (9 if number % 2 else -9) / dist((x1, y1), (x2, y2))
    x, y = (x1 + x2) / 2 + (y2 - y1) * aside, (y1 + y2) / 2 - (x2 - x1) * aside
    return _disc((x, y), 6.5, maps.PAPER) + maps.text((x, y + 3.8), str(number), 11, bold=True)


def _disc(at: maps.Point, radius: float, fill: str) -> str:
    return (
        f'<circle cx="{at[0]:.2f}" cy="{at[1]:.2f}" r="{radius:.2f}" fill="{fill}"'
        f' stroke="{maps.INK}" stroke-width="1.2"/>'
    )
