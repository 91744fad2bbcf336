"""Lays out an example's position, refusing one that the rules could never reach."""

from collections.abc import Iterator

from hexadome_engine.common.hints import advice
from hexadome_engine.common.values import Coord, short_id
from hexadome_engine.examples.failures import Place, nonsense
from hexadome_engine.examples.missions import lay_out_mission
from hexadome_engine.examples.notation import piece_named, with_id
from hexadome_engine.model.examples import (
    SIDES,
    Example,
    HeldState,
    StartingCharacter,
    StartingSide,
)
from hexadome_engine.rules import movement, scoring
from hexadome_engine.rules.actions import actions_of
from hexadome_engine.sequence import opening
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece, Seat, Token


def sides_of(example: Example) -> tuple[StartingSide, StartingSide]:
    return example.home or StartingSide(), example.away or StartingSide()


def players_of(example: Example, paired: bool) -> list[StartingSide]:
    """One for each seat."""
    players = []
    for side in sides_of(example):
        if side.partner and (side.partner.partner or not paired):
            message = "Only a side's first player, in two against two, has a partner."
            raise nonsense(Place(side, "partner"), message, "Name a `scenario` with a format.")
        players += [side, side.partner or StartingSide()] if paired else [side]
    return players


def lay_out(game: Game, example: Example) -> None:
    if example.round > (last := game.scenario.rounds):
        message = f"This scenario ends after round {last}."
        raise nonsense(Place(example, "round"), message, f"Write {last} or less.")
    starters: list[tuple[Piece, StartingCharacter]] = []
    players = players_of(example, game.format is not None)
    for seat, side in zip(game.seats, players, strict=True):
        starters += _add_pieces(game, seat, side)
        _deal(game, seat, side)
    _take_zones(game, example)
    lay_out_mission(game, players)
    for key, coords in example.terrain.items():
        terrain = game.library.terrain[key]
        for coord in coords:
            index = _hex(game, coord, Place(example, "terrain", key), fills=terrain.obstacle)
            movement.put_terrain(game, terrain, index)
    for piece, starter in starters:
        for held in starter.states:
            piece.tokens.append(_token(game, piece, held))
    game.active_effects.changed()
    for piece, starter in starters:
        _wound(game, piece, starter)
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
            raise nonsense(Place(side.partner, "zone"), message, help)
        if not side.zone:
            continue
        place = Place(side, "zone")
        if _zone(game, side.zone, place) not in opposite:
            message = f"No team starts in `{side.zone}`."
            raise nonsense(place, message, advice(side.zone, opposite))
        if (due := game.sides[index].zone) not in (None, side.zone):
            message = "The two sides deploy in opposite zones."
            raise nonsense(place, message, f"Write `{due}`, or remove this.")
        game.sides[index].zone, game.sides[1 - index].zone = side.zone, opposite[side.zone]


def _add_pieces(
    game: Game, seat: Seat, side: StartingSide
) -> Iterator[tuple[Piece, StartingCharacter]]:
    for key, starter in side.characters.items():
        character = game.library.characters[key]
        piece = opening.add_character(game, seat, character)
        game.sides[seat.side].order.append(piece)
        if isinstance(starter.at, Coord):
            game.set_hex(piece, _hex(game, starter.at, Place(starter, "at")))
        else:
            piece.where = starter.at
        if starter.flipped:
            if character.reverse is None:
                message = f"{piece.name} has no reverse."
                raise nonsense(Place(starter, "flipped"), message, "Remove `flipped`.")
            piece.profile = character.reverse
        yield piece, starter
    for minion, coords in side.minions.items():
        for coord in coords:
            index = _hex(game, coord, Place(side, "minions", minion))
            movement.put_minion(game, seat, game.library.minions[minion], index)


def _deal(game: Game, seat: Seat, side: StartingSide) -> None:
    seat.hand, seat.deck, seat.discards = (
        opening.give_cards(game, seat, [game.library.tactics[key] for key in pile])
        for pile in (side.hand, side.deck, side.discards)
    )
    # They go down as round 0's, so that they earn nothing in this round's Objectives or Recovery.
    scoring.award(game, seat, side.points, game.scenario.id)
    game.sides[seat.side].frags += side.frags
    for _ in range(side.frags):
        game.record("frag", seat)


def _hex(game: Game, coord: Coord, place: Place, fills: bool = True) -> int:
    index = game.grid.index.get(coord)
    if index is None:
        radius = game.library.boards[game.scenario.board].radius
        raise nonsense(place, f"{coord} is off the board.", f"Pick a hex within {radius} of 0,0.")
    if game.grid.blocked >> index & 1:
        fault = "is a blocked hex"
    elif fills and not game.is_free(index):
        fault = f"already holds {next(p.name for p in game.pieces if p.hex == index)}"
    else:
        return index
    free = [game.grid.labels[i] for i in game.grid.neighbours[index] if game.is_free(i)]
    help = f"Pick a free hex, such as {free[0]}." if free else "Pick a free hex."
    raise nonsense(place, f"{coord} {fault}.", help)


def _zone(game: Game, zone: str, place: Place) -> str:
    if zone not in game.grid.zones:
        raise nonsense(place, f"The board has no zone `{zone}`.", advice(zone, game.grid.zones))
    return zone


def _token(game: Game, piece: Piece, held: HeldState) -> Token:
    state, name = game.library.states[held.state], short_id(held.state)
    if piece.where == "infirmary":
        raise nonsense(Place(held), "Nobody has a state in the infirmary.", "Remove it.")
    if not state.stacks and any(token.state is state for token in piece.tokens):
        raise nonsense(Place(held), f"`{name}` doesn't stack.", "Remove one of the two.")
    if held.side == "blue" and state.leaves == "on-turning":
        raise nonsense(Place(held, "side"), f"`{name}` leaves as it turns blue.", "Remove `side`.")
    skills = piece.profile.skills if piece.profile else {}
    abilities = [*(action.key for action in actions_of(game, piece)), *skills]
    named = held.names
    if named and named not in abilities:
        named = with_id(game.library, named, abilities)
    if named and named not in abilities:
        message = f"{piece.name} has no action or skill `{held.names}`."
        raise nonsense(Place(held, "names"), message, advice(named, abilities))
    imposer = piece_named(game, held.by, Place(held, "by")) if held.by else None
    return Token(state, held.side == "blue", imposer, imposer.seat if imposer else None, named)


def _wound(game: Game, piece: Piece, starter: StartingCharacter) -> None:
    place = Place(starter, "damage")
    if starter.damage and piece.where != "board":
        raise nonsense(place, "Nobody has damage off the board.", "Remove `damage`.")
    piece.damage = starter.damage
    if piece.damage >= (health := game.attribute(piece, "health")):
        message = f"With {piece.damage} damage, {piece.name} would be in the infirmary."
        raise nonsense(place, message, f"Write {health - 1} or less.")
