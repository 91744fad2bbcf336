"""Deployment zones, and putting characters in them."""

from collections.abc import Iterable, Sequence

from hexadome_engine.common.errors import SetupError
from hexadome_engine.geometry.hexes import mask_of
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece, Seat


def take_zones(game: Game, picker: int, zone: str) -> None:
    for index, name in ((picker, zone), (1 - picker, game.grid.opposite[zone])):
        game.sides[index].zone = name
        game.record("deployment-zone", game.sides[index].leader, what=name)
        if game.scenario.scoring_zone and game.scenario.scoring_zone.burns:
            game.burnt.append(name)


def deployment_area(game: Game, zone: str) -> Iterable[int]:
    """The free hexes in or next to a zone."""
    centre = game.library.boards[game.scenario.board].zones[zone].centre
    return filter(game.is_free, game.grid.within(centre, 2))


def benched(game: Game, seat: Seat) -> list[Piece]:
    return [piece for piece in game.characters if piece.seat is seat and piece.where == "bench"]


def deploy_one(game: Game, chooser: Seat, waiting: Sequence[Piece]) -> None:
    """`chooser` says which of them; its own player says where."""
    zone = game.sides[chooser.side].zone
    room = list(deployment_area(game, zone)) if zone else []
    if not room:
        raise SetupError(f"There is no room left to deploy in or next to zone {zone}.")
    piece = game.ask_piece(chooser, "piece", waiting, "deployment")
    assert piece.seat is not None
    game.set_hex(piece, game.ask_hex(piece.seat, room, "deployment"))
    game.record("entered", piece.seat, piece, at=piece.hex)


def deploy_all(game: Game, seats: Sequence[Seat]) -> None:
    for seat in seats:
        while waiting := benched(game, seat):
            deploy_one(game, seat, waiting)


def entries(game: Game, side: int) -> list[int]:
    """The hexes on which a side's character can come off the bench."""
    scoring, home = game.zone_hexes("scoring"), game.sides[side].zone
    hexes = game.zone_hexes("deployment")
    # Nobody enters in the scoring zone, so a side whose own zone that is may use any other.
    if home and game.format and game.format.enter_at_home and home != game.scoring_zone:
        hexes = game.grid.zones[home]
    closed = game.blocked | game.occupied | mask_of(scoring)
    return [index for index in hexes if not closed >> index & 1]
