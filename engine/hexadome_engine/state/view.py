"""What one seat may know of a game: no deck's order, nor the rival's hand, order or secrets."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from hexadome_engine.common.values import Coord
from hexadome_engine.state.dice import Rolled
from hexadome_engine.state.ledger import Entry
from hexadome_engine.state.pieces import GroundToken, Piece, Seat, Side, Whereabouts

if TYPE_CHECKING:
    from hexadome_engine.state.game import Game


class PieceView(NamedTuple):
    name: str
    item: str
    side: int | None
    where: Whereabouts
    at: Coord | None
    damage: int
    tokens: tuple[tuple[str, bool], ...]
    """Each token's state, and whether it is blue."""
    resources: tuple[tuple[str, int], ...]


class FaceDownView(NamedTuple):
    at: Coord
    side: int | None
    terrain: str | None
    """None for a rival's. A side sees its own, and `decoy` for a decoy."""


class SeatView(NamedTuple):
    hand: tuple[str | None, ...]
    """None for each card that is hidden."""
    deck_size: int
    discards: tuple[str, ...]
    aside: tuple[str, ...]


class SideView(NamedTuple):
    points: int
    frags: int
    order: tuple[str | None, ...]
    """None for each initiative card that is hidden."""


class View(NamedTuple):
    seat: int
    side: int
    round: int
    underdog: int
    scoring_zone: tuple[Coord, ...]
    active: str | None
    action_points: int
    movement_points: int
    pieces: tuple[PieceView, ...]
    terrain: tuple[tuple[str, Coord], ...]
    face_down: tuple[FaceDownView, ...]
    seats: tuple[SeatView, ...]
    sides: tuple[SideView, ...]
    dice: tuple[tuple[str, tuple[str, ...]], ...]
    """Each roller of the roll under way, with its dice as they lie."""
    history: tuple[Entry, ...]


@dataclass(eq=False, slots=True)
class Look:
    """What comes with a question. Calling it gives the seat's view.

    A view is too slow for a bot that weighs every option, so such a bot reads `game` itself, and
    is held by tests to what the view shows.
    """

    game: Game
    seat: Seat

    def __call__(self) -> View:
        return view_for(self.game, self.seat)


def view_for(game: Game, seat: Seat) -> View:
    coords, activation = game.grid.coords, game.activation
    rollers = game.roll.rollers if game.roll else []
    return View(
        seat=seat.index,
        side=seat.side,
        round=game.round,
        underdog=game.underdog,
        scoring_zone=tuple(coords[i] for i in game.zone_hexes("scoring")),
        active=activation.piece.name if activation else None,
        action_points=activation.action_points if activation else 0,
        movement_points=activation.movement_points if activation else 0,
        pieces=tuple(_piece(game, piece) for piece in game.pieces),
        terrain=tuple((token.terrain.id, coords[token.hex]) for token in game.ground),
        face_down=tuple(_face_down(game, token, seat.side) for token in game.face_down),
        seats=tuple(_seat(other, other.side == seat.side) for other in game.seats),
        sides=tuple(_side(game, side, side.index == seat.side) for side in game.sides),
        dice=tuple((each.piece.name, tuple(map(Rolled.label, each.dice))) for each in rollers),
        history=tuple(game.ledger),
    )


def _piece(game: Game, piece: Piece) -> PieceView:
    at = None if piece.hex is None else game.grid.coords[piece.hex]
    tokens = tuple((token.state.id, token.blue) for token in piece.tokens)
    resources = tuple(piece.resources.items())
    return PieceView(
        piece.name, piece.item.id, piece.side, piece.where, at, piece.damage, tokens, resources
    )


def _face_down(game: Game, token: GroundToken, side: int) -> FaceDownView:
    what = "decoy" if token.is_decoy else token.terrain.id
    return FaceDownView(
        game.grid.coords[token.hex], token.side, what if token.side == side else None
    )


def _seat(seat: Seat, allied: bool) -> SeatView:
    hand = tuple(card.tactic.id if allied else None for card in seat.hand)
    discards, aside = (tuple(c.tactic.id for c in pile) for pile in (seat.discards, seat.aside))
    return SeatView(hand, len(seat.deck), discards, aside)


def _side(game: Game, side: Side, allied: bool) -> SideView:
    order = tuple(
        piece.name if allied or slot < game.revealed else None
        for slot, piece in enumerate(side.order)
    )
    return SideView(side.points, side.frags, order)
