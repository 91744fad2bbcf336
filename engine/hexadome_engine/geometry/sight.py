"""Lines of sight and cover, in exact integer geometry.

Stretching the plane keeps lines straight, so a hex's centre is put at (3q, 2r + q), where every
corner has whole coordinates. The 36 lines between two hexes' corners are the bits of one integer,
six bits for each corner of the viewer's hex.
"""

from functools import cache, lru_cache
from typing import Final, Literal

from hexadome_engine.geometry.hexes import Grid, mask_of

Sight = Literal["clear", "limited", "blocked"]
Point = tuple[int, int]

CORNERS: tuple[Point, ...] = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
# The hex is every point where a*x + b*y <= c, for each (a, b, c).
SIDES: Final = ((1, 1, 2), (0, 1, 1), (-1, 1, 2), (-1, -1, 2), (0, -1, 1), (1, -1, 2))
ONE_CORNER: Final = 0b111111
_ROW: Final = 128
"""A hex's place is q times this, plus r, so that places subtract as coordinates do."""


def sight(grid: Grid, viewer: int, target: int, stoppers: int) -> Sight:
    """How well one hex sees another, given the mask of the hexes that stop sight."""
    broken = _broken_lines(grid, viewer, target, stoppers)
    if not broken:
        return "clear"
    best = max(_corners_seen(broken, corner) for corner in range(6))
    return "clear" if best == 6 else "limited" if best >= 2 else "blocked"


def sees(grid: Grid, viewer: int, target: int, stoppers: int) -> bool:
    """Whether sight is anything but blocked."""
    broken = _broken_lines(grid, viewer, target, stoppers)
    return not broken or _leaves_sight(broken)


@lru_cache(maxsize=1 << 13)
def _leaves_sight(broken: int) -> bool:
    return any(_corners_seen(broken, corner) >= 2 for corner in range(6))


def watchers(grid: Grid, target: int) -> list[int]:
    """The hexes that see one when nothing but the board's blocked hexes stops sight."""
    return [viewer for viewer in grid.hexes if sees(grid, viewer, target, grid.blocked)]


def is_screened(grid: Grid, viewer: int, target: int, cover_givers: int) -> bool:
    """Whether anything next to the target breaks a line to it, without which it has no cover."""
    return bool(_broken_lines(grid, viewer, target, cover_givers & grid.around[target]))


def has_cover(grid: Grid, viewer: int, target: int, stoppers: int, cover_givers: int) -> bool:
    """Whether every corner that sees the target has a line broken by cover next to the target."""
    if grid.distance[viewer][target] < 2:
        return False
    screened = _broken_lines(grid, viewer, target, cover_givers & grid.around[target])
    if not screened:
        return False
    broken = _broken_lines(grid, viewer, target, stoppers)
    seeing = [corner for corner in range(6) if _corners_seen(broken, corner) >= 2]
    return bool(seeing) and all(_corners_seen(screened, corner) < 6 for corner in seeing)


def _corners_seen(broken: int, corner: int) -> int:
    return 6 - (broken >> 6 * corner & ONE_CORNER).bit_count()


def _broken_lines(grid: Grid, viewer: int, target: int, hexes: int) -> int:
    places, between = _lanes(grid)
    start = places[viewer]
    lines = _lines_by_place(places[target] - start)
    mask = between[viewer][target]
    if mask is None:
        index = _index_by_place(grid)
        mask = between[viewer][target] = mask_of(
            index[start + p] for p in lines if start + p in index
        )
    broken = 0
    hexes &= mask
    while hexes:
        crossed = hexes.bit_length() - 1
        hexes ^= 1 << crossed
        broken |= lines[places[crossed] - start]
    return broken


@lru_cache(maxsize=16)
def _lanes(grid: Grid) -> tuple[list[int], list[list[int | None]]]:
    """Each hex's place, and for each pair, once it is known, the mask of the hexes between."""
    return [q * _ROW + r for q, r in grid.coords], [[None] * len(grid.coords) for _ in grid.hexes]


@lru_cache(maxsize=16)
def _index_by_place(grid: Grid) -> dict[int, int]:
    return {place: index for index, place in enumerate(_lanes(grid)[0])}


@cache
def _lines_by_place(offset: int) -> dict[int, int]:
    dq = round(offset / _ROW)
    return {q * _ROW + r: lines for q, r, lines in _crossings(dq, offset - dq * _ROW)}


@cache
def _crossings(dq: int, dr: int) -> tuple[tuple[int, int, int], ...]:
    """Each hex that breaks lines from 0,0 to dq,dr, with the lines that it breaks."""
    if (dq, dr) != (0, 0) and not (dq > 0 and dr >= 0):
        # The other five sixths of the plane are this one, turned.
        return tuple((-r, q + r, _turned(lines)) for q, r, lines in _crossings(dq + dr, -dq))
    end_x, end_y = 3 * dq, 2 * dr + dq
    # Lines stray from the centres' line by a corner at most, and hexes reach as far again.
    stray = 2 * max(abs(end_x * y - end_y * x) for x, y in CORNERS)
    found = []
    for q in range(min(0, dq) - 1, max(0, dq) + 2):
        for r in range(min(0, dr) - 1, max(0, dr) + 2):
            x, y = 3 * q, 2 * r + q
            if (q, r) in ((0, 0), (dq, dr)) or abs(end_x * y - end_y * x) > stray:
                continue
            lines = 0
            for i, (from_x, from_y) in enumerate(CORNERS):
                for j, (to_x, to_y) in enumerate(CORNERS):
                    if _meets((from_x - x, from_y - y), (end_x + to_x - x, end_y + to_y - y)):
                        lines |= 1 << 6 * i + j
            if lines:
                found.append((q, r, lines))
    return tuple(found)


def _turned(lines: int) -> int:
    """The same lines after a sixth of a turn, which moves every corner on by one."""
    bits = (bit for bit in range(36) if lines >> bit & 1)
    return sum(1 << 6 * ((bit // 6 + 1) % 6) + (bit + 1) % 6 for bit in bits)


def _meets(start: Point, end: Point) -> bool:
    """Whether a line shares more than one point with the hex at the origin, edges included."""
    if start == end:
        return False
    # The stretch of the line inside the hex, as fractions of its length.
    enter, enter_over, leave, leave_over = 0, 1, 1, 1
    for a, b, c in SIDES:
        room = c - a * start[0] - b * start[1]
        rate = a * (end[0] - start[0]) + b * (end[1] - start[1])
        if rate == 0:
            if room < 0:
                return False
        elif rate > 0:
            if room * leave_over < leave * rate:
                leave, leave_over = room, rate
        elif -room * enter_over > enter * -rate:
            enter, enter_over = -room, -rate
    return enter * leave_over < leave * enter_over
