"""Lays out an example's position, refusing one that the rules could never reach."""

from collections.abc import Iterator, Sequence

from hexadome_engine.common.names import advice, listed
from hexadome_engine.common.spec import yaml_key
from hexadome_engine.common.values import Coord, short_id
from hexadome_engine.examples.notation import bad_example, piece_named, resolve_id
from hexadome_engine.missions.roster import naming_fault
from hexadome_engine.model.examples import (
    SIDES,
    Example,
    HeldState,
    StartingCharacter,
    StartingSide,
)
from hexadome_engine.model.faults import Place
from hexadome_engine.rules import movement, scoring
from hexadome_engine.rules.actions import actions_of
from hexadome_engine.sequence import mission_setup, opening
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import GroundToken, Piece, Seat, Token


def sides_of(example: Example) -> tuple[StartingSide, StartingSide]:
    return example.home or StartingSide(), example.away or StartingSide()


def players_of(example: Example, paired: bool) -> list[StartingSide]:
    """One for each seat."""
    players = []
    for side in sides_of(example):
        if side.partner and (side.partner.partner or not paired):
            message = "Only a side's first player, in two against two, has a partner."
            raise bad_example(Place(side, "partner"), message, "Name a `scenario` with a format.")
        players += [side, side.partner or StartingSide()] if paired else [side]
    return players


def lay_out(game: Game, example: Example) -> None:
    if example.round > (last := game.scenario.rounds):
        message = f"This scenario ends after round {last}."
        raise bad_example(Place(example, "round"), message, f"Write {last} or less.")
    starts: list[tuple[Piece, StartingCharacter]] = []
    players = players_of(example, game.format is not None)
    for seat, side in zip(game.seats, players, strict=True):
        starts += _add_pieces(game, seat, side)
        _deal(game, seat, side)
    _take_zones(game, example)
    lay_out_mission(game, players)
    for key, coords in example.terrain.items():
        terrain = game.library.terrain[key]
        for coord in coords:
            index = _hex(game, coord, Place(example, "terrain", key), fills=terrain.fills_its_hex)
            movement.put_terrain(game, terrain, index)
    for piece, start in starts:
        for held in start.states:
            piece.tokens.append(_token(game, piece, held))
        _equip(game, piece, start)
    game.active_effects.changed()
    for piece, start in starts:
        _wound(game, piece, start)
    game.underdog = SIDES.index(example.underdog)
    if example.scoring_zone:
        game.scoring_zone = _zone(game, example.scoring_zone, Place(example, "scoring_zone"))
    game.burnt = [_zone(game, zone, Place(example, "burnt")) for zone in example.burnt]


def _take_zones(game: Game, example: Example) -> None:
    opposite = game.grid.opposite
    for index, side in enumerate(sides_of(example)):
        if side.partner and side.partner.zone:
            message = "Partners share one deployment zone."
            help = "Give `zone` to the side's first player."
            raise bad_example(Place(side.partner, "zone"), message, help)
        if not side.zone:
            continue
        place = Place(side, "zone")
        if _zone(game, side.zone, place) not in opposite:
            message = f"No team starts in `{side.zone}`."
            raise bad_example(place, message, advice(side.zone, opposite))
        if (due := game.sides[index].zone) not in (None, side.zone):
            message = "The two sides deploy in opposite zones."
            raise bad_example(place, message, f"Write `{due}`, or remove this.")
        game.sides[index].zone, game.sides[1 - index].zone = side.zone, opposite[side.zone]


def _add_pieces(
    game: Game, seat: Seat, side: StartingSide
) -> Iterator[tuple[Piece, StartingCharacter]]:
    for key, start in side.characters.items():
        character = game.library.characters[key]
        piece = opening.add_character(game, seat, character)
        game.sides[seat.side].order.append(piece)
        if isinstance(start.at, Coord):
            game.set_hex(piece, _hex(game, start.at, Place(start, "at")))
        else:
            piece.where = start.at
        if start.flipped:
            if character.reverse is None:
                message = f"{piece.name} has no reverse."
                raise bad_example(Place(start, "flipped"), message, "Remove `flipped`.")
            piece.profile = character.reverse
        yield piece, start
    for minion, coords in side.minions.items():
        for coord in coords:
            index = _hex(game, coord, Place(side, "minions", minion))
            movement.put_minion(game, seat, game.library.minions[minion], index)


def _deal(game: Game, seat: Seat, side: StartingSide) -> None:
    seat.hand, seat.deck, seat.discards = (
        opening.give_cards(game, seat, [game.library.tactics[key] for key in pile])
        for pile in (side.hand, side.deck, side.discards)
    )
    # Recorded in round 0, they earn nothing in this round's Objectives or Recovery.
    scoring.award(game, seat, side.points, game.scenario.id)
    game.sides[seat.side].frags += side.frags
    for _ in range(side.frags):
        game.record("frag", seat)


def _hex(game: Game, coord: Coord, place: Place, fills: bool = True) -> int:
    index = game.grid.index.get(coord)
    if index is None:
        radius = game.library.boards[game.scenario.board].radius
        help = f"Pick a hex within {radius} of 0,0."
        raise bad_example(place, f"{coord} is off the board.", help)
    if game.blocked >> index & 1:
        fault = "is a blocked hex"
    elif fills and not game.is_free(index):
        fault = f"already holds {next(p.name for p in game.pieces if p.hex == index)}"
    else:
        return index
    free = [game.grid.labels[i] for i in game.grid.neighbours[index] if game.is_free(i)]
    help = f"Pick a free hex, such as {free[0]}." if free else "Pick a free hex."
    raise bad_example(place, f"{coord} {fault}.", help)


def _zone(game: Game, zone: str, place: Place) -> str:
    if zone not in game.grid.zones:
        raise bad_example(place, f"The board has no zone `{zone}`.", advice(zone, game.grid.zones))
    return zone


def _token(game: Game, piece: Piece, held: HeldState) -> Token:
    state, name = game.library.states[held.state], short_id(held.state)
    if piece.where == "infirmary":
        raise bad_example(Place(held), "Nobody has a state in the infirmary.", "Remove it.")
    if not state.stacks and any(token.state is state for token in piece.tokens):
        raise bad_example(Place(held), f"`{name}` doesn't stack.", "Remove one of the two.")
    if held.side == "blue" and state.leaves == "on-turning":
        message = f"`{name}` leaves as it turns blue."
        raise bad_example(Place(held, "side"), message, "Remove `side`.")
    skills = piece.profile.skills if piece.profile else {}
    abilities = [*(action.key for action in actions_of(game, piece)), *skills]
    named = held.names
    if named and named not in abilities:
        named = resolve_id(game.library, named, abilities)
    if named and named not in abilities:
        message = f"{piece.name} has no action or skill `{held.names}`."
        raise bad_example(Place(held, "names"), message, advice(named, abilities))
    imposer = piece_named(game, held.by, Place(held, "by")) if held.by else None
    return Token(state, held.side == "blue", imposer, imposer.seat if imposer else None, named)


def _equip(game: Game, piece: Piece, start: StartingCharacter) -> None:
    for id, amount in start.resources.items():
        if not 0 <= amount <= (cap := game.library.resources[id].cap):
            message = f"Nobody has {amount} of `{short_id(id)}`."
            raise bad_example(Place(start, "resources", id), message, f"Write 0 to {cap}.")
        piece.resources[id] = amount
    for terrain in (game.library.terrain[id] for id in start.carrying):
        if piece.hex is None or terrain.fills_its_hex:
            message = "Only a token that can lie under a piece is carried, and only on the board."
            raise bad_example(Place(start, "carrying"), message, "Remove `carrying`.")
        game.ground.append(GroundToken(terrain, piece.hex, carrier=piece))


def _wound(game: Game, piece: Piece, start: StartingCharacter) -> None:
    place = Place(start, "damage")
    if start.damage and piece.where == "infirmary":
        raise bad_example(place, "Nobody has damage in the infirmary.", "Remove `damage`.")
    piece.damage = start.damage
    if piece.damage >= (health := game.attribute(piece, "health")):
        message = f"With {piece.damage} damage, {piece.name} would be in the infirmary."
        raise bad_example(place, message, f"Write {health - 1} or less.")


def lay_out_mission(game: Game, players: Sequence[StartingSide]) -> None:
    if game.scorer is None:
        for player in players:
            for field in ("captain", "secondaries", "command_points"):
                if getattr(player, field) not in (None, {}):
                    message = f"`{yaml_key(field)}` means something only in a mission."
                    raise bad_example(Place(player, field), message, "Name one in `scenario`.")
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
        raise bad_example(Place(player, "captain"), message, advice(name, map(short_id, own)))


def _pick(game: Game, seat: Seat, player: StartingSide) -> None:
    assert game.scorer is not None
    roster, pool = game.scorer.roster, game.library.secondaries("hexadome")
    for id, named in player.secondaries.items():
        place, objective = Place(player, "secondaries", id), game.library.objectives[id]
        if objective not in pool:
            help = f"Pick among {listed(short_id(each.id) for each in pool)}."
            raise bad_example(place, f"`{short_id(id)}` is no HexaDome secondary.", help)
        if fault := naming_fault(roster, seat.index, objective, named):
            raise bad_example(place, fault.message, fault.help)
        mission_setup.pick(game, seat, objective, named)
