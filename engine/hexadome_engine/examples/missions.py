"""An example's captains, secondaries and command points."""

from collections.abc import Sequence

from hexadome_engine.common.hints import advice, listed
from hexadome_engine.common.spec import yaml_key
from hexadome_engine.common.values import short_id
from hexadome_engine.examples.failures import Place, nonsense
from hexadome_engine.missions.roster import naming_fault
from hexadome_engine.model.examples import StartingSide
from hexadome_engine.sequence import mission_setup
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Seat


def lay_out_mission(game: Game, players: Sequence[StartingSide]) -> None:
    if game.scorer is None:
        for player in players:
            for field in ("captain", "secondaries", "command_points"):
                if getattr(player, field) not in (None, {}):
                    message = f"`{yaml_key(field)}` means something only in a mission."
                    raise nonsense(Place(player, field), message, "Name one in `scenario`.")
        return
    if game.sides[0].zone is None:
        game.sides[0].zone, game.sides[1].zone = next(iter(game.grid.opposite.items()))
    for seat, player in zip(game.seats, players, strict=True):
        _appoint(game, seat, player)
        if player.command_points is not None:
            seat.command_points = player.command_points
    mission_setup.enlist(game)
    for seat, player in zip(game.seats, players, strict=True):
        _pick(game, seat, player)


def _appoint(game: Game, seat: Seat, player: StartingSide) -> None:
    own = {piece.item.id: piece for piece in game.characters if piece.seat is seat}
    if player.captain in own:
        mission_setup.appoint(game, own[player.captain])
    elif player.captain:
        name = short_id(player.captain)
        message = f"`{name}` is not one of this player's characters."
        raise nonsense(Place(player, "captain"), message, advice(name, map(short_id, own)))


def _pick(game: Game, seat: Seat, player: StartingSide) -> None:
    assert game.scorer is not None
    roster, pool = game.scorer.roster, game.library.secondaries("hexadome")
    for id, named in player.secondaries.items():
        place, objective = Place(player, "secondaries", id), game.library.objectives[id]
        if objective not in pool:
            help = f"Pick among {listed(short_id(each.id) for each in pool)}."
            raise nonsense(place, f"`{short_id(id)}` is no HexaDome secondary.", help)
        if fault := naming_fault(roster, seat.index, objective, named):
            raise nonsense(place, fault.message, fault.help)
        mission_setup.pick(game, seat, objective, named)
