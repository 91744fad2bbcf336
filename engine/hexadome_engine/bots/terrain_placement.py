"""Where terrain and minions do some good: on the way of a shot, or of a walk to a site."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Final

from hexadome_engine.bots.bitboard import FAR
from hexadome_engine.geometry.hexes import mask_of
from hexadome_engine.language.base.worth import TRIFLE
from hexadome_engine.model.components import Minion, Terrain
from hexadome_engine.rules.vision import sees
from hexadome_engine.state.context import Context
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece

if TYPE_CHECKING:
    from hexadome_engine.bots.appraiser import Appraiser


REAL_SHARE: Final = 0.5
"""How many of a rival's face-down tokens are taken to be no decoys."""


def face_down_kinds(game: Game) -> list[Terrain]:
    """What a face-down token could be."""
    return [terrain for terrain in game.library.terrain.values() if terrain.face_down]


def ground_worths(judge: Appraiser, side: int, thing: Terrain | Minion) -> Mapping[int, float]:
    """By hex: what the side gains by the thing's being there."""
    worths: dict[int, float] = defaultdict(float)
    fills = isinstance(thing, Minion) or thing.fills_its_hex
    stops_sight = isinstance(thing, Minion) or thing.stops_sight or thing.blocked
    found = list(_screens(judge, side, 0.25 if stops_sight else 0.08))
    if fills:
        found += _roadblocks(judge, side)
    elif isinstance(thing, Terrain) and thing.face_down:
        fills, found = True, list(_ambushes(judge, side, thing))
    elif isinstance(thing, Terrain):
        found = found if thing.stops_sight else []
        found += _underfoot(judge, side, thing)
        if thing.occupant and thing.occupant.triggers:
            found += [(at, gain / 2) for at, gain in _ambushes(judge, side, thing)]
    for index, worth in found:
        worths[index] += worth
    game = judge.game
    taken = game.blocked | (game.occupied if fills else 0)
    if not judge.is_lifting:
        taken |= mask_of(token.hex for token in game.ground if token.terrain is thing)
    return {index: worth for index, worth in worths.items() if not taken >> index & 1}


def hazards(judge: Appraiser, piece: Piece) -> list[tuple[float, int]]:
    """The regions where terrain would do something to a character, and what that is worth."""
    game, bitboard, found = judge.game, judge.position.bitboard, []
    for token in game.ground:
        terrain = token.terrain
        if terrain.occupant and terrain.occupant.triggers and piece.seat:
            context = Context(game, piece.seat, terrain.id, piece)
            worth = judge.token_side(piece, terrain.occupant, context)
            found.append((worth, bitboard.ring(token.hex, 0, terrain.reach)))
    unknown = [token for token in game.face_down if token.side != piece.side]
    kinds = face_down_kinds(game) if unknown else []
    for terrain in kinds:
        if terrain.occupant and piece.seat:
            context = Context(game, piece.seat, terrain.id, piece)
            worth = REAL_SHARE * judge.token_side(piece, terrain.occupant, context) / len(kinds)
            found += [(worth, bitboard.ring(token.hex, 0, terrain.reach)) for token in unknown]
    return found


def _screens(judge: Appraiser, side: int, share: float) -> Iterator[tuple[int, float]]:
    """The hex in front of each character that an enemy could shoot."""
    grid, bit = judge.game.grid, judge.position.bitboard.bit
    for owner, pieces in enumerate(judge.position.on_board):
        for piece in pieces:
            if piece.hex is None:
                continue
            for enemy, loss, direct, _ in judge.field(piece).threats():
                if enemy.hex is None or not direct & bit[piece.hex]:
                    continue
                apart = grid.distance[enemy.hex]
                if apart[piece.hex] > 1 and (judge.is_lifting or sees(judge.game, enemy, piece)):
                    front = min(grid.neighbours[piece.hex], key=apart.__getitem__)
                    yield front, (1 if owner == side else -1) * share * loss * judge.life(piece)


def _roadblocks(judge: Appraiser, side: int) -> Iterator[tuple[int, float]]:
    """The next hex of each character's way to the nearest site."""
    position, grid = judge.position, judge.game.grid
    for owner, pieces in enumerate(position.on_board):
        for piece in pieces:
            if (at := piece.hex) is None:
                continue
            steps = min((site.steps for site in position.sites), key=lambda each: each[at])
            ahead = min(grid.neighbours[at], key=steps.__getitem__)
            yield ahead, (-1 if owner == side else 1) * (TRIFLE + judge.mobility(piece) / 8)


def _ambushes(judge: Appraiser, side: int, trap: Terrain) -> Iterator[tuple[int, float]]:
    """Each enemy's way to the nearest site, and the site itself, by what the trap would do."""
    game, position = judge.game, judge.position
    for enemy in position.on_board[1 - side]:
        assert enemy.hex is not None and enemy.seat is not None
        at, context = enemy.hex, Context(game, enemy.seat, trap.id, enemy)
        harm = TRIFLE + max(0.0, -judge.token_side(enemy, trap.occupant, context))
        gaps = {site: (not site.now, site.steps[at]) for site in position.sites}
        goal = min(gaps, key=gaps.__getitem__)
        for index in position.bitboard.hexes(goal.region):
            yield index, 0.2 * harm
        while 0 < goal.steps[at] < FAR:
            at = min(game.grid.neighbours[at], key=goal.steps.__getitem__)
            yield at, 0.4 * harm


def _underfoot(judge: Appraiser, side: int, terrain: Terrain) -> Iterator[tuple[int, float]]:
    game, bitboard = judge.game, judge.position.bitboard
    for piece in game.characters:
        if piece.hex is None or piece.seat is None or terrain.occupant is None:
            continue
        context = Context(game, piece.seat, terrain.id, piece)
        worth = judge.token_side(piece, terrain.occupant, context)
        goes_off = bool(terrain.occupant.triggers)
        # It can walk out, at a price. An ally would rather not have to.
        if piece.side != side if goes_off else any(judge.position.strides.get(piece, ())):
            worth /= 2
        if piece.side != side:
            # It also sets up the many cards that ask for an enemy in terrain.
            worth = TRIFLE - worth
        for index in bitboard.hexes(bitboard.ring(piece.hex, 0, terrain.reach)):
            yield index, worth
