"""How a mission begins: captains, secondaries, deployment and who goes first."""

from collections.abc import Sequence

from hexadome_engine.common.errors import SetupError
from hexadome_engine.common.values import DIE_SIDES
from hexadome_engine.missions.events import Pick, partner_of
from hexadome_engine.missions.roster import unit_of
from hexadome_engine.model.cards import Team
from hexadome_engine.model.missions import Mission
from hexadome_engine.model.objectives import Objective
from hexadome_engine.rules.referee import tell, throw
from hexadome_engine.sequence import deployment
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import Nominate, PickName, PickSeat, item_options
from hexadome_engine.state.pieces import Piece, Seat, Side


def prepare(game: Game, mission: Mission, teams: Sequence[Team]) -> None:
    for seat, team in zip(game.seats, teams, strict=True):
        own = [piece for piece in game.characters if piece.seat is seat]
        given = [piece for piece in own if piece.item.id == team.captain]
        appoint(game, game.ask_piece(seat, "piece", given or own, "captain"))
    enlist(game)
    for seat, team in zip(game.seats, teams, strict=True):
        promised = teams[partner_of(seat.index)].secondaries
        for place in range(mission.secondaries):
            given_id = team.secondaries[place : place + 1]
            ids = given_id or _open_secondaries(game, seat, [*promised, *team.secondaries])
            objective = game.library.objectives[game.ask(seat, "secondary", item_options(ids))]
            pick(game, seat, objective, _name(game, seat, objective))
    picker = _roll_off(game)
    zone = game.ask(picker.leader, "zone", [PickName(z) for z in _zones(game, mission, picker)])
    deployment.take_zones(game, picker.index, zone)
    first_done = _deploy(game, mission, 1 - picker.index)
    _settle_first_turn(game, mission, game.sides[first_done])


def appoint(game: Game, captain: Piece) -> None:
    captain.is_captain = True
    game.record("captain", captain.seat, captain)


def enlist(game: Game) -> None:
    for piece in game.characters:
        assert piece.seat is not None
        card = game.library.characters[piece.item.id]
        tell(game, unit_of(piece.name, piece.seat.index, card, piece.is_captain, game.library))


def pick(game: Game, seat: Seat, objective: Objective, named: Sequence[str]) -> None:
    game.record("picked", seat, what=objective.id)
    for piece in (piece for piece in game.characters if piece.name in named):
        game.record("named", seat, piece, what=objective.id)
    tell(game, Pick(seat.index, objective.id, tuple(named)))
    game.active_effects.changed()


def _open_secondaries(game: Game, seat: Seat, promised: Sequence[str]) -> list[str]:
    assert game.scorer is not None and game.format is not None
    holders = game.sides[seat.side].seats if "secondaries" in game.format.unshared else [seat]
    taken = [p.objective.id for each in holders for p in game.scorer.of(each.index)]
    ids = [each.id for each in game.library.secondaries("hexadome")]
    if left := [id for id in ids if id not in taken and id not in promised]:
        return left
    raise SetupError("There are too few secondaries for every player to pick from.")


def _name(game: Game, seat: Seat, objective: Objective) -> list[str]:
    assert game.scorer is not None
    naming, roster = objective.names, game.scorer.roster
    named: dict[str, str] = {}
    while naming and len(named) < naming.count:
        left = [name for name in roster.nameable(seat.index, naming) if name not in named]
        options = [Nominate(name) for name in left]
        if naming.traits:
            options = [
                Nominate(name, trait)
                for name in left
                for trait in naming.traits
                if trait in roster.units[name].traits and trait not in named.values()
            ]
        elif len(left) <= naming.count - len(named):
            return [*named, *left]
        if not options:
            break
        name, trait = game.ask(seat, "nominee", options, objective.id)
        named[name] = trait
    return list(named)


def _roll_off(game: Game) -> Side:
    while True:
        first, second = (
            sum(throw(game, seat, DIE_SIDES, "roll-off") for seat in side.seats)
            for side in game.sides
        )
        if first != second:
            return game.sides[second > first]


def _zones(game: Game, mission: Mission, picker: Side) -> list[str]:
    if not mission.layouts:
        return list(game.grid.opposite)
    die = throw(game, picker.leader, DIE_SIDES, "layout")
    zone = next((layout.zone for layout in mission.layouts if die in layout.die), None)
    if zone not in game.grid.opposite or zone is None:
        raise SetupError(f"The mission's `layouts` give no deployment zone for a {die}.")
    return [zone, game.grid.opposite[zone]]


def _deploy(game: Game, mission: Mission, side: int) -> int:
    """Gives the side that finishes first."""
    finished: list[int] = []
    while len(finished) < 2:
        own = game.sides[side]
        waiting = [p for p in game.characters if p.side == side and p.where == "bench"]
        if mission.deploy_by == "player" and waiting:
            seats = [PickSeat(piece.seat) for piece in waiting if piece.seat]
            seat = game.ask(own.leader, "player", seats, "deployment")
            deployment.deploy_all(game, [seat])
        elif mission.deploy_by == "side":
            deployment.deploy_all(game, own.seats)
        elif waiting:
            deployment.deploy_one(game, own.leader, waiting)
        if side not in finished and all(piece.where != "bench" for piece in waiting):
            finished.append(side)
        side = 1 - side
    return finished[0]


def _settle_first_turn(game: Game, mission: Mission, chooser: Side) -> None:
    """Going first is holding the Underdog token in round 1."""
    game.underdog = game.ask_who_starts(chooser.leader, "first-turn")
    rival = game.sides[1 - chooser.index]
    contested = mission.steal_on is not None and game.underdog == chooser.index
    if contested and throw(game, rival.leader, DIE_SIDES, "steal") >= (mission.steal_on or 0):
        game.underdog = rival.index
    game.record("underdog", game.underdog_seat)
