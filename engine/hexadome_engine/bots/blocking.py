"""Where in a site a character shuts out those who have yet to come, enemies or allies."""

from collections.abc import Iterator
from typing import Final

from hexadome_engine.bots.position import Position
from hexadome_engine.state.pieces import Piece

_GETS_IN: Final = (0.2, 0.62, 0.81, 0.93, 1.0)
"""By the hexes of the site that it can walk to: the chance that it will end in one."""
_SHUTTING_OUT, _IN_THE_WAY = 0.81, 0.7
"""How much of what an enemy, and an ally, would score hangs on that chance."""


def blocking_layers(position: Position, piece: Piece) -> Iterator[tuple[float, int]]:
    """For each hex that the active character could score on, what standing there gains its side."""
    bitboard, stride = position.bitboard, position.strides[piece][1]
    assert piece.hex is not None
    free = position.free() | bitboard.bit[piece.hex]
    goal = position.scoring_region(piece) & free & bitboard.near[piece.hex][min(20, stride)]
    if goal.bit_count() < 2:
        return
    worths = dict.fromkeys(bitboard.hexes(goal), 0.0)
    for side, pieces in enumerate(position.on_board):
        is_enemy, stops = side != piece.side, 0
        for holder in position.on_board[1 - side]:
            stops |= 0 if holder is piece else bitboard.near[holder.hex or 0][1]
        for other in pieces:
            start, steps = other.hex or 0, position.strides[other][1]
            is_near = other is not piece and bitboard.near[start][min(20, steps)] & goal
            if not is_near or other in position.holders or not steps:
                continue
            pull, site = position.pulls(other)[0], position.scoring_region(other)
            reached = bitboard.spread(bitboard.bit[start], free, steps, stops)[-1]
            before = _GETS_IN[min(4, (reached & site).bit_count())]
            for index in worths if pull > 0.25 and reached & site else ():
                left = reached & ~bitboard.bit[index]
                if is_enemy and reached & bitboard.near[index][1]:
                    halts = stops | bitboard.near[index][1]
                    left = bitboard.spread(bitboard.bit[start], left, steps, halts)[-1]
                lost = pull * (before - _GETS_IN[min(4, (left & site).bit_count())])
                worths[index] += _SHUTTING_OUT * lost if is_enemy else -_IN_THE_WAY * lost
    regions: dict[int, int] = {}
    for index, worth in worths.items():
        level = round(20 * worth)
        regions[level] = regions.get(level, 0) | bitboard.bit[index]
    # Against the worst of them, so that every layer is one to seek, and none outweighs the site.
    least = min(regions)
    yield from (
        ((level - least) / 20, region) for level, region in regions.items() if level > least
    )
